"""What the sandbox's Python makes of a visitor's code."""

import pytest

from gridarium.cat.cats import perfect
from gridarium.dungeon import CavesSettings, make_dungeon
from gridarium.pictures.cat.layout import centre
from gridarium.toys.sandbox import runs
from gridarium.workshop.listing import source_of
from tests.toys.player import Player
from tests.workshop import examples


class Sandbox(Player):
    def __init__(self, toy, query, source):
        super().__init__("sandbox")
        self.send({"type": "run", "toy": toy, "query": query, "source": source, "name": "mine.py"})

    @property
    def exchange(self):
        return self.host.exchanges["sandbox"].running

    def said(self, name):
        return next((each.get("text") for each in self.frame["output"] if each["name"] == name), "")

    def marked(self, kind):
        return [
            (each["line"], each["note"]) for each in self.frame["marks"] if each["kind"] == kind
        ]

    def rings(self):
        """How many cells each fault has marked."""
        return [each.outline.count("M") for each in self.view.verdict.marks]


def test_a_faulty_maze_is_marked_on_the_board():
    sandbox = Sandbox("maze", "rows=4&columns=4", examples.LOOPY_MAZE)
    sandbox.settle()
    assert sandbox.frame["headline"] == "3 cells cannot be reached (dots). It has 3 loops (rings)."
    assert sandbox.rings() == [3, 8]


def test_a_perfect_maze_is_praised_and_its_prints_stand_at_their_line():
    sandbox = Sandbox("maze", "rows=3&columns=3", examples.COMB_MAZE)
    sandbox.settle()
    assert sandbox.said("code-verdict").startswith("A perfect maze")
    assert sandbox.said("printed").splitlines() == [f"   5│ linked {n}" for n in range(1, 9)]
    assert sandbox.marked("print") == [(5, "linked 8")]


def test_stepping_marks_the_line_that_yielded():
    sandbox = Sandbox("maze", "rows=4&columns=4", examples.LOOPY_MAZE)
    sandbox.rest()
    sandbox.act("reset")
    lines = []
    for _ in range(10):
        sandbox.act("step")
        lines += [line for line, _ in sandbox.marked("step")]
    assert lines == [4] * 8 + [7] * 2


def test_a_plan_joins_the_wriggle():
    plan = "WEIGHT = 1000\ndef plan(site):\n    print('my turn')\n"
    sandbox = Sandbox("maze", "rows=4&columns=4&seed=1", plan)
    sandbox.settle()
    assert sandbox.marked("print") == [(3, "my turn")]
    assert sandbox.view.verdict.good


def test_a_failed_dungeon_stays_on_show_and_can_be_stepped():
    sandbox = Sandbox("dungeon", "method=caves&seed=1", examples.TWO_ROOMS)
    sandbox.settle()
    assert sandbox.said("code-error").startswith("6 tiles cannot be reached")
    assert sandbox.rings() == [6]
    sandbox.act("reset")
    sandbox.act("step")
    assert (sandbox.marked("step"), sandbox.said("code-error")) == ([(7, "")], "")
    sandbox.act("finish")
    sandbox.settle()
    assert sandbox.rings() == [6]


def test_a_method_gets_the_settings_that_it_names():
    source = source_of("gridarium.dungeon.methods.caves")
    sandbox = Sandbox("dungeon", "method=labyrinth&trim=3&seed=4", source)
    sandbox.settle()
    assert sandbox.board.dungeon == make_dungeon(CavesSettings(seed=4))
    assert sandbox.view.verdict.good


def test_a_cat_that_steps_on_a_barrier_is_caught():
    sandbox = Sandbox("cat", "seed=1", examples.CARELESS_CAT)
    sandbox.settle()
    board = sandbox.board.game.board
    sandbox.drag(centre(board.open_neighbours(board.cat)[0]))
    sandbox.settle()
    assert sandbox.said("code-error").startswith("The cat stepped on a barrier")
    assert sandbox.rings() == [1]


def test_a_match_is_a_hundred_boards():
    sandbox = Sandbox("cat", "size=5&seed=1", source_of(perfect.__name__))
    sandbox.settle()
    sandbox.act("match")
    sandbox.settle()
    assert " of 100 boards" in sandbox.said("code-verdict")
    assert sandbox.view.verdict.good


def test_a_rule_comes_back_as_its_name():
    sandbox = Sandbox("life", "", examples.HIGHLIFE)
    assert sandbox.frame["result"] == "B36/S23"
    assert "known as HighLife" in sandbox.said("code-verdict")


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("x = 1\nwhile True: pass", 2, "This loop ran for"),
        ("def f():\n    f()\nf()", 2, "RecursionError"),
        ("\n\nbytearray(10**15)", 3, "MemoryError"),
        ("if True\n    pass", 1, "SyntaxError"),
    ],
)
def test_a_runaway_is_reported_at_its_line(monkeypatch, source, line, words):
    monkeypatch.setattr(runs, "PATIENCE", 0.05)
    sandbox = Sandbox("maze", "", source)
    [(found, note)] = sandbox.marked("error")
    assert (found, note.startswith(words), "picture" in sandbox.frame) == (line, True, False)


def test_endless_printing_keeps_only_the_end():
    sandbox = Sandbox("life", "", "for n in range(5000): print(n)")
    lines = sandbox.said("printed").splitlines()
    assert (len(lines), lines[-1]) == (201, "   1│ 4999")


def test_input_says_why_it_cannot_work():
    sandbox = Sandbox("maze", "", "\nname = input('Who? ')")
    assert sandbox.said("code-error").startswith("Line 2: input() has no keyboard")


def test_a_visitors_cat_is_not_described_as_a_built_in_one():
    sandbox = Sandbox("cat", "seed=1&size=5", examples.CARELESS_CAT)
    sandbox.rest()
    shown = str(sandbox.exchange.panel())
    assert ("about-board" in shown, "about-cat" in shown) == (True, False)
