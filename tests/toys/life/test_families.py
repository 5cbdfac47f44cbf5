"""The page under the other families of rules."""

import math

import pytest

from gridarium.core.snapshot import pack_json
from gridarium.life import parse_rule, read_pattern
from gridarium.life.rules import NAMED_RULES
from gridarium.pictures.life.lattices import Lattice
from tests.life.families.test_rule_files import FALL, GRAIN, LOOKS
from tests.toys.life.test_life_toy import Life
from tests.toys.player import Player


def states(life):
    return life.view.replayer.pattern.cells.state_counts()


def test_markings_are_drawn_copied_saved_and_shared():
    life = Life("pattern=blank")
    assert "palette" not in life.widgets()
    life.open("x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!")
    life.do("state-4")
    life.stroke((5, 0), (6, 0))
    life.do("go-to", "4")
    marked = {1: 5, 2: 6, 4: 2}
    assert (life.figures, states(life)) == ((4, 5), marked)
    assert states(Life(life.link)) == marked
    life.keys("Ctrl+c")
    assert read_pattern(life.last("copy")["text"]).cells.state_counts() == marked
    life.do("rule", "HighLife")
    assert (states(life), "palette" in life.widgets()) == ({1: 5}, False)
    life.keys("v", "Enter")
    assert set(states(life)) == {1}


@pytest.mark.parametrize(
    "files", [(GRAIN, FALL), (FALL, GRAIN)], ids=["pattern first", "rule first"]
)
def test_a_pattern_and_its_rule_open_in_either_order(files):
    life = Life("pattern=blank")
    life.open(files[0])
    assert ("Fall.rule" in life.problem) == (files[0] == GRAIN)
    life.open(files[1])
    life.do("go-to", "3")
    assert (life.problem, life.points) == ("", {(0, 3)})
    assert Life(life.link).points == {(0, 3)}


def test_a_rule_file_is_kept_and_goes_into_links():
    life = Life("pattern=blank")
    life.open(FALL)
    assert life.browser.shelf[life.document]["name"] == "Fall.rule"
    tab = Player("life", "pattern=glider&generations=0", browser=life.browser)
    tab.settle()
    for steps in [
        [("named-rule", "Fall")],
        [("edges", "wrap"), ("reset",)],
        [("new",)],
        [("blank",)],
    ]:
        for step in steps:
            tab.do(*step)
        elsewhere = Life(tab.link)
        assert (elsewhere.problem, elsewhere.view.replayer.universe.rule.file) == ("", FALL)


def test_a_new_file_for_the_rule_in_force_keeps_the_cells():
    life = Life("pattern=blank")
    life.open(GRAIN + FALL)
    life.open(FALL + LOOKS)
    assert (life.points, life.widget("state-1").label) == ({(0, 0)}, "State 1: sand")
    assert life.widget("state-1").swatch == "#0000ff"
    life.open(FALL + "0,0\n")
    assert "line 11" in life.problem
    life.keys("z")
    assert life.widget("state-1").label == "State 1"


def test_the_edges_can_be_joined_in_every_way():
    life = Life("pattern=glider&columns=12&rows=10&edges=wrap")
    for surface, suffix in [
        ("Klein bottle", ":K12*,10"),
        ("shifted torus", ":T12+1,10"),
        ("sphere", ":S12"),
    ]:
        life.do("surface", surface)
        assert life.view.replayer.universe.rule.grid.suffix == suffix
    life.do("rows", "9")
    life.do("blank")
    assert "empty sphere, 9 × 9" in life.exchange.panel().headline
    life.do("edges", "dead")
    assert life.view.replayer.universe.rule.name == "B3/S23:P9,9"


def test_blank_says_that_it_has_kept_a_soups_torus():
    life = Life("columns=512&seed=1")
    life.do("blank")
    assert "empty torus, 512 × 512" in life.exchange.panel().headline


@pytest.mark.parametrize("name", NAMED_RULES.values())
def test_a_known_rule_is_listed_under_its_own_spelling(name):
    assert parse_rule(name).name == name


@pytest.mark.parametrize(
    ("rule", "touching"), [("B1/SH", 1.16), ("R1,C0,S,B1,NL", 1.34), ("R1,C0,S,B1,NL:T22,20", 1.34)]
)
def test_neighbours_are_drawn_side_by_side_and_the_pencil_hits_them(rule, touching):
    life = Life(f"pattern=blank&rule={rule}&view=0,0,30")
    lattice = Lattice.of(parse_rule(rule))
    for cell in [(2, 1), (-3, 1)]:
        life.drag(lattice.middle(*cell))
        assert life.points == {cell}
        life.do("step")
        near = {
            (x, y)
            for x in range(-9, 9)
            for y in range(-9, 9)
            if 0 < math.dist(lattice.middle(x, y), lattice.middle(*cell)) < touching
        }
        assert life.points == near
        life.keys("z", "z")


def test_the_cell_pointed_at_is_explained_while_there_is_a_selection():
    life = Life("pattern=bo$2bo$3o!&generations=0")
    life.do("teaching", "true")
    life.keys("a")
    scale, left, top = life.frame["view"]
    pixel = [2.5 * scale + left, 1.5 * scale + top]
    life.send({"type": "pointer", "phase": "hover", "pixel": pixel, "shift": False, "touch": False})
    assert "live cell has 3 neighbours" in life.widget("explanation").text


def test_a_marked_piece_that_version_1_pasted_lands_where_it_did():
    marked = "x = 4, y = 1, rule = LifeHistory\n2B2A!"
    state = pack_json({"text": marked, "edits": [[0, ["paste", marked, [], 10, 5]]]})
    cells = Life(f"v=1&state={state}").view.replayer.pattern.live
    assert set(cells.points()) == {(2, 0), (3, 0), (10, 5), (11, 5)}


def test_stop_answers_while_a_table_is_being_built(slow):
    states = ",".join(map(str, range(1, 60)))
    table = "n_states:60\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
    table += f"var a={{{states}}}\nvar b={{a}}\na,b,a,b,0,b\n"
    life = Life("pattern=glider")
    slow()
    life.act("open-file", {"name": "Slow.rule", "data": f"@RULE Slow\n@TABLE\n{table}".encode()})
    for _ in range(20):
        life.send()
    assert life.busy
    life.keys("Escape")
    assert (life.figures, life.view.toy.rule_files.names()) == ((0, 5), [])
