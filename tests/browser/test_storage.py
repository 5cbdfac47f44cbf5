"""What a visitor has made survives dead workers, bad storage, other tabs and other devices."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.arbitrary import json_values
from tests.browser.visitor import Visitor

BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def sabotage(visitor, statement):
    """Make Python run this in place of its next answer, and ask for one."""
    visitor.python(f"import os; Cabinet.answer = lambda *_: {statement}")
    visitor["board"].dispatch_event("pointerleave")


def item(visitor, key):
    return visitor.page.evaluate("key => localStorage['gridarium/1/' + key]", key)


def set_seed(visitor, seed):
    visitor.enter("seed", seed)
    visitor.page.wait_for_url(f"**seed={seed}**")


def upload(visitor, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    visitor["import-all"].set_input_files(file)


def test_a_dead_worker_is_replaced_and_the_board_restored(visitor):
    set_seed(visitor.open("cat"), "77")
    with visitor.page.expect_worker():
        visitor.page.workers[0].evaluate("setTimeout(close)")
    expect(visitor["notice"]).to_contain_text("restarted")
    assert b"seed=77" in visitor.wait().download("save-board")[1]


def test_a_board_that_keeps_killing_python_is_set_aside(visitor):
    set_seed(visitor.open("cat"), "77")
    with visitor.page.expect_worker():
        sabotage(visitor, "os.abort()")
    assert b"seed=77" in visitor.wait().download("save-board")[1]

    sabotage(visitor, "os.abort()")
    expect(visitor["boot-message"]).to_contain_text("stopped again")
    visitor["retry"].click()
    expect(visitor.wait()["seed"]).not_to_have_value("77")
    assert "seed=77" in item(visitor, "record/cat/unreadable-save")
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
def test_without_storage_the_toy_works_warns_and_can_be_backed_up(visitor, fault):
    visitor.page.add_init_script(fault)
    expect(visitor.open("cat")["notice"]).to_contain_text("full or blocked")
    set_seed(visitor, "78")
    _, backup = visitor.open("").download("export-all")
    assert "seed=78" in json.loads(backup)["items"]["save/cat"]


def test_a_corrupt_save_is_set_aside_and_costs_nothing_else(visitor):
    items = {"save/cat": "seed=1&v=1&state=!!!", "save/maze": "seed=79&v=1"}
    visitor.page.add_init_script(
        f"for (const [k, v] of Object.entries({items})) localStorage['gridarium/1/' + k] = v"
    )
    expect(visitor.open("cat")["problem"]).to_contain_text("damaged")
    assert item(visitor, "record/cat/unreadable-save") == items["save/cat"]
    expect(visitor.open("maze")["seed"]).to_have_value("79")


def test_two_tabs_keep_each_others_work(visitor):
    other = Visitor(visitor.context, visitor.address)
    visitor.open("cat")
    set_seed(other.open("maze"), "80")
    set_seed(visitor, "81")
    items = json.loads(visitor.open("").download("export-all")[1])["items"]
    assert "seed=80" in items["save/maze"]
    assert "seed=81" in items["save/cat"]


def test_only_looking_at_a_link_keeps_the_saved_board(visitor):
    set_seed(visitor.open("cat"), "82")
    expect(visitor.open("cat?seed=83")["seed"]).to_have_value("83")
    assert "seed=82" in item(visitor, "save/cat")


def test_a_backup_moves_everything_to_another_device(arrive):
    first, second = arrive(), arrive()
    set_seed(first.open("cat"), "84")
    _, backup = first.open("").download("export-all")

    upload(second.open(""), b"\xef\xbb\xbf" + backup.replace(b"\n", b"\r\n"))
    expect(second["notice"]).to_contain_text("is restored")
    expect(second.open("cat")["seed"]).to_have_value("84")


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
