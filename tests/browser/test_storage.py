"""What a visitor has made survives dead workers, bad storage, other tabs and other devices."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.arbitrary import json_values
from tests.browser.coder import editor, stored, write
from tests.browser.shelf import backed_up, play_cat, queries, seeds, upload
from tests.browser.visitor import Visitor
from tests.fixtures import BACKUP, V2

BLOCKED = """for (const store of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, store, {get() { throw new Error('blocked'); }})"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException('', 'QuotaExceededError');
}"""
FAILS_LATE = """() => {
  let [put, count] = [IDBObjectStore.prototype.put, 0];
  IDBObjectStore.prototype.put = function (...values) {
    if (++count > 228) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  };
}"""
DATABASE_FULL = FULL.removeprefix("Storage.prototype.setItem = ")


def sabotage(visitor, statement):
    """Make Python run this in place of its next answer, and ask for one."""
    visitor.python(f"import os; ToyHost.answer = lambda *_: {statement}")
    visitor["board"].dispatch_event("pointerleave")


def test_a_dead_worker_is_replaced_and_the_board_restored(visitor):
    play_cat(visitor, 77)
    with visitor.page.expect_worker():
        visitor.page.workers[0].evaluate("setTimeout(close)")
    expect(visitor["notice"]).to_contain_text("restarted")
    assert b"seed=77" in visitor.wait().download("save-board")[1]


def test_a_board_that_keeps_killing_python_stays_on_the_shelf(visitor):
    play_cat(visitor, 77)
    with visitor.page.expect_worker():
        sabotage(visitor, "os.abort()")
    assert b"seed=77" in visitor.wait().download("save-board")[1]

    sabotage(visitor, "os.abort()")
    expect(visitor["boot-message"]).to_contain_text("stopped again")
    visitor["retry"].click()
    expect(visitor.wait()["seed"]).not_to_have_value("77")
    assert seeds(visitor) == [77]
    visitor.errors.clear()  # Pyodide reports its own end.


def test_a_python_that_hangs_is_replaced(visitor):
    visitor.page.clock.install()
    play_cat(visitor, 77)
    sabotage(visitor, "all(iter(lambda: True, False))")
    visitor.page.clock.run_for(100)
    with visitor.page.expect_worker():
        visitor.page.clock.fast_forward(31_000)
    assert b"seed=77" in visitor.wait().download("save-board")[1]


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_toy_works_warns_and_can_be_backed_up(visitor, arrive, fault):
    visitor.page.add_init_script(fault)
    play_cat(visitor, 78)
    expect(visitor["unsaved"]).to_be_visible()
    expect(visitor.open("")["unsaved"]).to_contain_text("full or blocked")
    elsewhere = arrive().open("")
    upload(elsewhere, visitor.download("rescue")[1])
    expect(elsewhere["notice"]).to_contain_text("is restored")
    assert seeds(elsewhere) == [78]

    upload(visitor, BACKUP.read_bytes())
    expect(visitor["notice"]).to_contain_text("Nothing was restored. Storage is full")


def test_boards_that_the_database_refuses_are_listed_as_last_changed_and_stored_later(visitor):
    visitor.page.add_init_script(f"if (!sessionStorage.mended) {DATABASE_FULL}")
    visitor.open("life?pattern=blank").click_at(0.5, 0.5)
    expect(visitor["population"]).to_have_text("1")
    expect(visitor.open("shelf").reload()["shelf-item"]).to_have_count(1)
    expect(visitor["unsaved"]).to_be_visible()
    visitor.open("life").click_at(2.5, 0.5)
    expect(visitor["population"]).to_have_text("2")
    visitor.open("life?pattern=glider").open("shelf")["shelf-item"].click()
    expect(visitor.wait()["population"]).to_have_text("2")

    visitor.open("").page.evaluate("sessionStorage.mended = true")
    expect(visitor.reload().open("life")["population"]).to_have_text("2")
    expect(visitor["unsaved"]).to_be_hidden()
    assert visitor.page.evaluate("localStorage.length") == 0


def test_a_spoilt_board_that_is_deleted_and_restored_is_as_the_backup_had_it(visitor):
    visitor.open("life?pattern=blank").click_at(0.5, 0.5)
    expect(visitor["population"]).to_have_text("1")
    backup = json.dumps(backed_up(visitor)).encode()
    visitor.open("life").click_at(2.5, 0.5)
    expect(visitor["population"]).to_have_text("2")
    visitor.open("shelf")["shelf-delete"].click()
    expect(visitor["empty-shelf"]).to_be_visible()
    upload(visitor.open(""), backup)
    expect(visitor["notice"]).to_contain_text("is restored")
    expect(visitor.open("life")["population"]).to_have_text("1")


def test_saves_of_version_1_move_to_the_shelf_even_if_damaged(visitor):
    items = {"save/cat": "seed=1&v=1&state=!!!", "save/maze": "seed=79&v=1"}
    visitor.page.add_init_script(
        f"for (const [k, v] of Object.entries({items})) localStorage['gridarium/1/' + k] = v"
    )
    expect(visitor.open("cat")["problem"]).to_contain_text("damaged")
    expect(visitor.open("maze")["seed"]).to_have_value("79")
    assert sorted(queries(visitor)) == sorted(items.values())
    assert visitor.page.evaluate("localStorage.length") == 0


def test_two_tabs_on_one_board_keep_both_versions(visitor):
    visitor.open("life?pattern=blank").click_at(0.5, 0.5)
    expect(visitor["population"]).to_have_text("1")
    other = Visitor(visitor.context, visitor.address).open("life")
    expect(other["population"]).to_have_text("1")
    other.drag((2.5, 0.5), (3.5, 0.5))
    expect(other["population"]).to_have_text("3")
    visitor.click_at(0.5, 2.5)
    expect(visitor["population"]).to_have_text("2")
    expect(visitor.reload()["population"]).to_have_text("2")
    expect(other.reload()["population"]).to_have_text("3")
    assert len(queries(visitor)) == 2


def test_a_backup_of_each_version_restores_and_moves_on_to_another_device(arrive):
    first, second = arrive(), arrive()
    for backup in (BACKUP, V2 / "backup.json", BACKUP):
        upload(first.open(""), backup.read_bytes())
        expect(first["notice"]).to_contain_text("is restored")
    play_cat(first, 84)
    backup = backed_up(first)
    old = json.loads(BACKUP.read_bytes())["items"]
    saves = [old.pop(key) for key in list(old) if key.startswith("save/")]
    saves += [it["query"] for it in json.loads((V2 / "backup.json").read_bytes())["boards"]]
    assert sorted(board["query"] for board in backup["boards"][1:]) == sorted(saves)
    assert {f"record/{it['key']}": it["text"] for it in backup["records"]}.items() >= old.items()

    text = json.dumps(backup, indent=1).replace("\n", "\r\n")
    upload(second.open(""), text.encode("utf-8-sig"))
    expect(second["notice"]).to_contain_text("is restored")
    expect(second.open("cat")["seed"]).to_have_value("84")
    assert queries(second) == [board["query"] for board in backup["boards"]]


@pytest.mark.usefixtures("without_python")
def test_anything_but_a_whole_backup_is_refused_and_stores_nothing(visitor):
    whole = {"format": "gridarium-backup", "version": 1, "items": {"save/cat": "seed=1"}}
    text = json.dumps(whole)
    cut = st.integers(0, len(text) - 1).map(lambda length: text[:length])
    changes = st.dictionaries(st.sampled_from(list(whole)), json_values, min_size=1).filter(
        lambda changed: changed not in ({"items": {}}, {"version": 1}, {"items": {}, "version": 1})
    )
    visitor.open("")

    @settings(max_examples=30)
    @given(st.text() | cut | changes.map(lambda changed: json.dumps(whole | changed)))
    @example(json.dumps(whole | {"items": "text"}))
    @example(json.dumps(whole | {"items": {"save/cat": "seed=1", "save/maze": 7}}))
    @example("[" * 100_000)
    def refuse(content):
        upload(visitor, content.encode())
        expect(visitor["notice"]).to_contain_text("Nothing was restored. backup.json is ")

    refuse()
    assert visitor.page.evaluate("localStorage.length") == 0
    assert queries(visitor) == []


def backup_of(records, boards=()):
    items = {f"record/{key}": text for key, text in records.items()}
    backup = {"format": "gridarium-backup", "version": 2, "items": items, "boards": boards}
    return json.dumps(backup).encode()


@pytest.mark.usefixtures("without_python")
def test_records_of_format_2_move_to_the_database_and_a_backup_is_merged_with_them(visitor):
    draft, best, tries = "draft/life.conway", "cat/best/puzzle/1", "cat/daily-tries/2030-01-31"
    here = {best: "4", "maze/best/1": "9.5", tries: "2", "cat/own-games": "a b", draft: "mine"}
    theirs = {best: "18", "maze/best/1": "3.0", tries: "7", "cat/own-games": "b c", draft: "theirs"}
    visitor.open("").page.evaluate(
        "all => { for (const key in all) localStorage['gridarium/1/record/' + key] = all[key] }",
        here | {"maze/paper": "letter"},
    )
    visitor.reload()
    for _ in range(2):
        upload(visitor, backup_of(theirs | {"maze/paper": "a4", "learn/name": "Ife"}))
        expect(visitor["notice"]).to_contain_text("is restored")
    found = stored(visitor.reload())
    [earlier] = [key for key in found if key.startswith(f"earlier/{draft}/")]
    merged = {"maze/best/1": "3.0", tries: "7", "cat/own-games": "a b c", earlier: "theirs"}
    assert found == here | merged | {"maze/paper": "letter", "learn/name": "Ife"}
    assert visitor.page.evaluate("localStorage.length") == 0
    visitor.open("shelf")["set-aside"].locator("summary").click()
    with visitor.page.expect_download() as saved:
        visitor["set-aside"].get_by_role("button").click()
    assert saved.value.path().read_text() == "theirs"


def test_a_restore_is_all_or_nothing_and_the_shelf_has_no_limit(visitor):
    board = {"toy": "cat", "writer": "w", "picture": "", "attachments": {}, "made": False}
    boards = [
        board
        | {"id": f"old{n}", "name": f"Game {n}", "query": f"seed={n}", "changed": n, "named": False}
        for n in range(500)
    ]
    visitor.open("").page.evaluate(FAILS_LATE)
    upload(visitor, backup_of({"cat/best/puzzle/1": "4"}, boards))
    expect(visitor["notice"]).to_contain_text("Nothing was restored")
    assert (queries(visitor.reload()), stored(visitor)) == ([], {})
    upload(visitor, backup_of({"cat/best/puzzle/1": "4"}, boards))
    expect(visitor["notice"]).to_contain_text("500 of its boards were new")
    assert seeds(play_cat(visitor, 999)) == [999, *range(499, -1, -1)]
    visitor.open("shelf")["shelf-search"].fill("GAME 499")
    expect(visitor["shelf-item"].filter(visible=True)).to_have_count(1)
    visitor["shelf-filter"].select_option("maze")
    expect(visitor["no-match"]).to_be_visible()


@pytest.mark.usefixtures("without_python")
def test_a_record_larger_than_local_storage_is_kept(visitor):
    upload(visitor.open(""), backup_of({"dungeon/tables": "x" * 12_000_000}))
    expect(visitor["notice"]).to_contain_text("is restored")
    assert len(stored(visitor.reload())["dungeon/tables"]) == 12_000_000


def test_one_draft_can_be_typed_in_two_tabs(visitor):
    write(visitor.open("maze?rows=3&columns=3&code="), "a = 1\nb = 2\nc")
    other = Visitor(visitor.context, visitor.address).open("maze?rows=3&columns=3&code=")
    editor(other).click()
    for tab, place, keys in [(other, "Home", "z = 0\n"), (visitor, "", " = 3"), (other, "", "y")]:
        tab.page.bring_to_front()
        if place:
            tab.page.keyboard.press(f"ControlOrMeta+{place}")
        tab.page.keyboard.type(keys)
        for each in visitor, other:
            expect(editor(each)).to_contain_text(keys.strip())
    assert stored(visitor)["draft/maze.algorithms.wriggle"] == "z = 0\nya = 1\nb = 2\nc = 3"
