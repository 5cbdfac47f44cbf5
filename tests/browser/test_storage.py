"""What a visitor has made survives dead workers, bad storage, other tabs and other devices."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.arbitrary import json_values
from tests.browser.shelf import backed_up, queries, set_seed
from tests.browser.visitor import Visitor
from tests.fixtures import BACKUP, V2

BLOCKED = """for (const store of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, store, {get() { throw new Error('blocked'); }})"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException('', 'QuotaExceededError');
}"""
DATABASE_FULL = FULL.removeprefix("Storage.prototype.setItem = ")


def sabotage(visitor, statement):
    """Make Python run this in place of its next answer, and ask for one."""
    visitor.python(f"import os; ToyHost.answer = lambda *_: {statement}")
    visitor["board"].dispatch_event("pointerleave")


def upload(visitor, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    visitor["import-all"].set_input_files(file)


def test_a_dead_worker_is_replaced_and_the_board_restored(visitor):
    set_seed(visitor.open("cat"), "77")
    with visitor.page.expect_worker():
        visitor.page.workers[0].evaluate("setTimeout(close)")
    expect(visitor["notice"]).to_contain_text("restarted")
    assert b"seed=77" in visitor.wait().download("save-board")[1]


def test_a_board_that_keeps_killing_python_stays_on_the_shelf(visitor):
    set_seed(visitor.open("cat"), "77")
    with visitor.page.expect_worker():
        sabotage(visitor, "os.abort()")
    assert b"seed=77" in visitor.wait().download("save-board")[1]

    sabotage(visitor, "os.abort()")
    expect(visitor["boot-message"]).to_contain_text("stopped again")
    visitor["retry"].click()
    expect(visitor.wait()["seed"]).not_to_have_value("77")
    assert queries(visitor) == ["barriers=24&seed=77&v=2"]
    visitor.errors.clear()  # Pyodide reports its own end.


def test_a_python_that_hangs_is_replaced(visitor):
    visitor.page.clock.install()
    set_seed(visitor.open("cat"), "77")
    sabotage(visitor, "all(iter(lambda: True, False))")
    visitor.page.clock.run_for(100)
    with visitor.page.expect_worker():
        visitor.page.clock.fast_forward(31_000)
    assert b"seed=77" in visitor.wait().download("save-board")[1]


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_toy_works_warns_and_can_be_backed_up(visitor, arrive, fault):
    visitor.page.add_init_script(fault)
    set_seed(visitor.open("cat"), "78")
    expect(visitor["unsaved"]).to_be_visible()
    expect(visitor.open("")["unsaved"]).to_contain_text("full or blocked")
    elsewhere = arrive().open("")
    upload(elsewhere, visitor.download("rescue")[1])
    expect(elsewhere["notice"]).to_contain_text("is restored")
    assert queries(elsewhere) == ["barriers=24&seed=78&v=2"]

    upload(visitor, BACKUP.read_bytes())
    expect(visitor["notice"]).to_contain_text("only 0 of 4 boards and 0 of")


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
        first.open("")["notice"].evaluate("node => node.replaceChildren()")
        upload(first, backup.read_bytes())
        expect(first["notice"]).to_contain_text("is restored")
    set_seed(first.open("cat"), "84")
    backup = backed_up(first)
    old = json.loads(BACKUP.read_bytes())["items"]
    saves = [old.pop(key) for key in list(old) if key.startswith("save/")]
    saves += [it["query"] for it in json.loads((V2 / "backup.json").read_bytes())["boards"]]
    assert sorted(board["query"] for board in backup["boards"][1:]) == sorted(saves)
    assert backup["items"].items() >= old.items()

    text = json.dumps(backup, indent=1).replace("\n", "\r\n")
    upload(second.open(""), text.encode("utf-8-sig"))
    expect(second["notice"]).to_contain_text("is restored")
    expect(second.open("cat")["seed"]).to_have_value("84")
    assert queries(second) == [board["query"] for board in backup["boards"]]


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
        visitor["notice"].evaluate("node => node.replaceChildren()")
        upload(visitor, content.encode())
        expect(visitor["notice"]).to_contain_text("Nothing was restored. backup.json is ")

    refuse()
    assert visitor.page.evaluate("localStorage.length") == 0
    assert queries(visitor) == []
