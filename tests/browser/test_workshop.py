"""Reading, changing and running the code in the page."""

import json

from playwright.sync_api import expect

from gridarium.cat import CatSettings, deal
from gridarium.draw.palette import LIGHT
from gridarium.maze import MazeSettings, make_maze
from gridarium.pictures.cat.layout import centre
from gridarium.workshop.listing import source_of
from tests.browser.coder import editor, run, stored, write
from tests.browser.shelf import queries
from tests.workshop import examples

PRIM = "maze?algorithm=prim&rows=4&columns=4&seed=1"


def test_a_maze_is_read_stepped_changed_and_restored(visitor, host, command, tmp_path):
    visitor.open(PRIM)
    assert not any("codemirror" in path for path in host.requests)
    visitor["open-code"].click()
    assert visitor.download("download-code")[1].decode() == source_of(
        "gridarium.maze.algorithms.prim"
    )
    visitor.reveal("reset").click()
    visitor.reveal("step").click()
    expect(visitor["editor"].locator(".line-step")).to_have_text("yield [cell]")

    run(visitor, examples.LOOPY_MAZE)
    expect(visitor["code-verdict"]).to_contain_text("3 cells cannot be reached")
    expect(visitor["headline"]).to_contain_text("3 loops")
    grid = make_maze(MazeSettings(rows=4, columns=4)).grid
    reached, cut_off = visitor.colours_at(grid.centre(9), grid.centre(13))
    assert reached == LIGHT["card"]
    assert cut_off not in LIGHT.values()

    run(visitor, examples.COMB_MAZE)
    expect(visitor["code-verdict"]).to_contain_text("A perfect maze")
    expect(visitor["editor"].locator(".note-print")).to_have_text("linked 15")
    (tmp_path / "mine.py").write_bytes(visitor.download("download-code")[1])
    flags = "--rows", 4, "--columns", 4, "--seed", 1, "--format", "json"
    outside = command("maze", "--algorithm", tmp_path / "mine.py", *flags)
    assert json.loads(visitor.download("json")[1]) == json.loads(outside.text)

    expect(editor(visitor.reload())).to_contain_text('print("linked", cell)')
    visitor["restore-code"].click()
    expect(editor(visitor)).to_contain_text("Prim's algorithm")


def test_a_cat_a_rule_and_a_dungeon_run_with_the_server_stopped(arrive, host):
    visitor = arrive(service_workers="allow").open("cat?seed=1&size=5")
    expect(visitor["offline"]).to_have_text("Ready offline")
    host.stop()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.reload()["open-code"].click()
    visitor["run-code"].click()
    visitor["match"].click()
    expect(visitor["code-verdict"]).to_contain_text("of 100 boards")
    run(visitor, examples.CARELESS_CAT)
    expect(visitor["code-verdict"]).to_be_hidden()
    board = deal(CatSettings(seed=1, size=5))
    visitor.click_at(*centre(board.open_neighbours(board.cat)[0]))
    expect(visitor["code-error"]).to_contain_text("The cat stepped on a barrier")

    run(visitor.open("dungeon?seed=1&code="), examples.TWO_ROOMS)
    expect(visitor["code-error"]).to_contain_text("6 tiles cannot be reached")

    run(visitor.open("life?code="), examples.HIGHLIFE)
    expect(visitor["code-verdict"]).to_contain_text("B36/S23")
    expect(visitor["rule"]).to_have_value("B36/S23")
    expect(visitor["kernel"]).to_contain_text("SIMD")


def test_no_runaway_freezes_the_page_or_loses_anything(visitor):
    visitor.open("cat?seed=1").click_at(0, 0)
    expect(visitor["moves"]).to_have_text("1")
    visitor.open(f"{PRIM}&code=")
    for code, complaint in {
        "x = 1\ny = = 2": "Line 2: SyntaxError",
        "def f(): f()\nf()": "Line 1: RecursionError",
        "past_the_cap = 2**30\nhoard = bytearray(past_the_cap)": "Line 2: MemoryError",
        "while True: pass": "Line 1: This loop ran for 5 seconds",
    }.items():
        run(visitor, code)
        expect(visitor["code-error"]).to_contain_text(complaint)
        expect(visitor["editor"].locator(".line-error")).to_have_count(1)

    endless = "import itertools; sum(itertools.repeat(0))"
    run(visitor, endless)
    expect(visitor["code-status"]).to_contain_text("Still running")
    visitor["stop-code"].click()
    expect(visitor["stop-code"]).to_be_disabled()
    assert endless in stored(visitor).values()
    run(visitor, examples.COMB_MAZE)
    expect(visitor["code-verdict"]).to_contain_text("A perfect maze")
    expect(visitor.open("cat")["moves"]).to_have_text("1")


def test_code_in_a_link_waits_to_be_run_and_leaves_the_draft_alone(arrive):
    author, guest = arrive().open(f"{PRIM}&code="), arrive().open(f"{PRIM}&code=")
    write(author, 'print("from the link")')
    author["link-code"].click()
    expect(author["notice"]).to_contain_text("Link copied")
    route = author.clipboard().partition("#/")[2]

    write(guest, "# my draft")
    expect(guest["restore-code"]).to_be_enabled()
    guest.open(route)
    for _ in "as it arrives", "after it was run, and a reload":
        expect(guest["code-warning"]).to_be_visible()
        expect(editor(guest)).to_have_text('print("from the link")')
        expect(guest["stop-code"]).to_be_disabled()
        expect(guest["printed"]).to_be_hidden()
        guest["run-code"].click()
        expect(guest["printed"]).to_contain_text("from the link")
        assert len(guest.reload().page.workers) == 1
    guest["discard-code"].click()
    expect(editor(guest)).to_have_text("# my draft")


def test_an_embedded_toy_stands_alone_and_replaces_no_saved_board(visitor, host):
    for address in "?embed#/cat?seed=3", "#/cat?seed=3&embed":
        visitor.page.goto(host.address + address)
        visitor.wait().click_at(0, 0)
        expect(visitor["moves"]).to_have_text("1")
        expect(visitor.page.locator("nav")).to_be_hidden()
        expect(visitor["problem"]).to_be_hidden()
        assert visitor.page.url == host.address + address
    visitor.page.goto(host.address)
    assert queries(visitor) == []
