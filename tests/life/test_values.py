"""Patterns as values, against sets of points and against the way that they run."""

import random

import pytest

from gridarium import InputError
from gridarium.life import Cells, LifeSettings, Pattern, new_pattern, parse_rule
from gridarium.life.shapes.turns import same_shape

GLIDER, BLOCK = new_pattern("glider"), new_pattern("block")
TURNS = [Pattern.rotated, Pattern.flipped_x, Pattern.flipped_y, lambda it: it.rotated(-2)]
LATTICES = {
    "B3/S23": 4,
    "B2/S34H": 6,
    "34/2/4H": 6,
    "R2,C2,S4-7,B4-5,NH": 6,
    "R2,C2,S1-2,B2,N3": 3,
    "R1,C2,S3-6,B4-5,NL": 6,
    "R1,C2,S3-6,B4-5,NL:T90,92": 6,
}


def scatter(seed, span=150):
    chance = random.Random(seed)
    return {(chance.randrange(-span, span), chance.randrange(-9, 9)) for _ in range(900)}


@pytest.mark.parametrize("name", ["__or__", "__and__", "__sub__", "__xor__"])
def test_operators_are_those_of_sets(name):
    for one, other in ((scatter(1), scatter(2)), (scatter(3), set()), (set(), scatter(4))):
        result = getattr(GLIDER.with_cells(one), name)(BLOCK.with_cells(other))
        assert set(result.points()) == getattr(one, name)(other)
        assert (result.name, result.population) == ("Glider", len(getattr(one, name)(other)))


def test_squares_turn_clockwise_and_keep_their_corner():
    hook = new_pattern("3o$o!").moved(5, -7)
    assert hook.rotated().cells == new_pattern("2o$bo$bo!").moved(5, -7).cells
    assert hook.flipped_x().cells == new_pattern("3o$2bo!").moved(5, -7).cells
    assert hook.flipped_y().cells == new_pattern("o$3o!").moved(5, -7).cells


@pytest.mark.parametrize(("name", "circle"), LATTICES.items())
def test_a_turned_pattern_does_the_same(name, circle):
    pattern = Pattern(Cells.from_points(sorted(scatter(5, 7))[::2]), parse_rule(name))
    later = pattern.after(3)
    assert later.population > 5
    for turn in TURNS:
        assert turn(pattern).cells != pattern.cells
        assert same_shape(turn(pattern).after(3).cells, turn(later).cells, pattern.rule)
    turned = [pattern]
    for _ in range(circle):
        turned.append(turned[-1].rotated())
    assert [each == pattern for each in turned[1:]] == [False] * (circle - 1) + [True]


def test_triangles_cannot_be_moved_onto_the_other_kind():
    with pytest.raises(InputError, match="must be even"):
        BLOCK.under(parse_rule("R1,C2,S3-6,B4-5,NL")).moved(1, 0)


def test_what_leaves_a_torus_comes_back():
    glider = new_pattern(LifeSettings("glider", "B3/S23:T8,6"))
    for laps in range(30):
        assert glider.moved(laps, laps).cells == glider.after(4 * laps).cells


def test_finding_and_replacing():
    eater = new_pattern("eater")
    placed = [eater.moved(20, 0), eater.rotated().moved(0, 20), eater.flipped_x().moved(-70, 3)]
    touched = (eater | BLOCK.moved(4, 4)).moved(40, 40)
    board = placed[0] | placed[1] | placed[2] | touched | BLOCK
    assert {each.cells for each in board.find(eater)} == {each.cells for each in placed}
    assert [each.bounds for each in board.find(eater, turning=False)] == [(20, 0, 4, 4)]
    assert [each.cells for each in board.find(BLOCK)] == [BLOCK.cells]

    fed = board.replaced(eater, eater | GLIDER.moved(-6, -6)) - touched - BLOCK
    assert len(fed.find(GLIDER)) == 3
    assert fed.after(40).cells == (board - touched - BLOCK).cells


@pytest.mark.parametrize("name", ["block", "pulsar", "glider", "copperhead", "wireworld-clock"])
def test_what_repeats_can_go_back(name):
    pattern = new_pattern(name)
    for back in (1, 4, 37):
        assert pattern.after(-back).after(back).cells == pattern.cells
    assert pattern.after(50).after(-43) == pattern.after(7)


def test_gliders_go_back_from_their_collision():
    assert GLIDER.after(-4 * 10**30).cells == GLIDER.moved(-(10**30), -(10**30)).cells
    other = GLIDER.rotated().moved(9, 1)
    assert (GLIDER | other).after(-21).cells == (GLIDER.after(-21) | other.after(-21)).cells


def test_what_has_no_certain_past_is_refused():
    for pattern in (new_pattern("r-pentomino"), GLIDER | BLOCK.moved(-8, -8)):
        with pytest.raises(InputError, match="Only what repeats"):
            pattern.after(-60)
