"""Scripts in the Code panel, with the sandbox's Python beside the page's."""

import io
import zipfile

import pytest

from gridarium.life import new_pattern, read_pattern
from gridarium.workshop.listing import source_of
from tests.toys.player import Player

ACORN = "pattern=acorn&generations=3"


def code(player, name, value=None):
    player.send({"type": "code", "name": name, "value": value})
    player.work()


def run(life, source, button="run-code", most_frames=50):
    """Carries the messages as site/js/code does. Returns the sandbox."""
    code(life, "edit", {"edition": "", "text": source})
    code(life, button)
    sandbox = Player("sandbox")
    sandbox._tick([{**life.last("run"), "type": "run"}], 0)
    for _ in range(most_frames):
        if result := sandbox.frame.get("result"):
            code(life, "result", result)
        if "working" not in sandbox.frame:
            break
        sandbox._tick((), 0)
    return sandbox


def said(sandbox):
    return " ".join(each.get("text", "") for each in sandbox.frame["output"])


@pytest.fixture
def life():
    player = Player("life", ACORN)
    player.rest()
    player.act("scripts")
    return player


def test_what_a_script_returns_is_one_undo_step_and_is_saved(life):
    before = life.view.replayer.pattern
    sandbox = run(life, source_of("gridarium.life.scripts.glider_stream"))
    after = life.view.replayer.pattern
    assert (after.population, after.generation) == (before.population + 60, 3)
    assert f"now has {after.population} cells" in said(sandbox)
    assert life.reloaded().view.replayer.pattern == after
    life.do("undo")
    assert life.view.replayer.pattern == before


def test_a_script_that_replaces_a_drawing_leaves_it_on_the_shelf(life):
    life.drag((30.5, 30.5), (34.5, 30.5))
    [drawing] = life.browser.queries().values()
    run(life, "def script(pattern):\n    return pattern.rotated()")
    assert drawing in life.browser.queries().values()
    assert "replaced your pattern" in life.last("tell")["message"]


def test_the_selection_is_handed_to_a_script_that_asks(life):
    life.act("tool-select")
    life.drag((-1.5, -1.5), (2.5, 5.5))
    inside = life.view.editor.chosen()
    sandbox = run(
        life, "def script(pattern, selection):\n  print(selection.rect)\n  return selection"
    )
    assert life.view.replayer.pattern.cells == inside.cells != new_pattern("acorn").after(3).cells
    assert "(-2, -2, 5, 8)" in said(sandbox)


def test_finds_come_as_the_script_runs_and_outlast_a_reload(life):
    endless = "def script(p):\n  for n in range(10**9):\n    yield p.after(n), f'<b>{n}'"
    assert run(life, endless, most_frames=3).frame["working"]
    assert [card.label for card in life.widget("finds").children] == ["<b>2", "<b>1", "<b>0"]
    again = life.reloaded()
    again.act("show-finds")
    again.do("save-finds")
    with zipfile.ZipFile(io.BytesIO(again.last("download")["data"])) as archive:
        assert [read_pattern(archive.read(it)).generation for it in archive.namelist()] == [3, 4, 5]
    again.do("find-2")
    assert again.view.replayer.pattern.cells == new_pattern("acorn").after(4).cells


def test_a_mistake_changes_nothing_and_can_be_stepped_to(life):
    board, source = life.board, "def script(pattern):\n    x = 1\n    return pattern.turned()"
    assert "Line 3: AttributeError" in said(run(life, source))
    assert life.board == board
    stepper = run(life, source, "find-mistake").host.exchanges["sandbox"]._stepper
    assert stepper.trace.steps[stepper.wrong].board.population == life.view.replayer.population


def test_a_link_holds_the_script_and_its_board(life):
    life.drag((30.5, 30.5), (34.5, 30.5))
    code(life, "edit", {"edition": "", "text": "def script(pattern): ..."})
    code(life, "link-code")
    other = Player("life", life.last("copy")["text"].partition("?")[2])
    other.rest()
    assert other.view.replayer.pattern == life.view.replayer.pattern
    assert other.exchange.code.panel.file.text == "def script(pattern): ..."
    assert not [each for each in other.effects if each["service"] == "run"]


def test_restoring_the_original_brings_life_back():
    life = Player("life", ACORN)
    code(life, "open-code")
    run(life, "def lives(*cells):\n    return sum(cells) == 2")
    life.rest()
    again = life.reloaded()
    assert again.view.replayer.universe.rule.name == "B2/S1"
    code(again, "restore-code")
    assert again.view.replayer.universe.rule.name == "B3/S23"
