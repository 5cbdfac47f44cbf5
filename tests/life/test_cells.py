"""`Cells` against a plain dict of states."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.squares import from_squares, to_squares
from gridarium.life.soup import classic_dish, soup
from tests.life.naive import world_of

near = st.integers(-150, 150)
anywhere = near | near.map(lambda n: n + 10**30)
states = st.sampled_from([1, 1, 2, 3, 17, 255])
worlds = st.dictionaries(st.tuples(anywhere, near), states, max_size=30)
rects = st.tuples(near, near, st.integers(0, 200), st.integers(0, 200))


def cells_of(world, shift=0):
    runs = ((x - shift, y + shift, 1, state) for (x, y), state in world.items())
    return Cells.from_runs(runs).moved(shift, -shift)


def inside(point, rect):
    return 0 <= point[0] - rect[0] < rect[2] and 0 <= point[1] - rect[1] < rect[3]


@given(worlds, near)
def test_cells_hold_what_they_were_given(world, shift):
    cells = cells_of(world, shift)
    assert world_of(cells) == world
    assert list(cells.points()) == sorted(world, key=lambda point: point[::-1])
    assert cells.population == len(world)
    assert cells.highest_state == max(world.values(), default=0)
    assert all(cells[point] == state for point, state in world.items())
    assert cells == cells_of(world)
    if world:
        xs, ys = zip(*world, strict=True)
        assert cells.bounds == (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        assert cells != cells.recoloured([0] + [9] * 255)


@given(worlds, worlds, rects, near)
def test_editing(world, other, rect, shift):
    cells, others = cells_of(world), cells_of(other, shift)
    assert world_of(cells.cropped(rect)) == {p: s for p, s in world.items() if inside(p, rect)}
    assert world_of(cells.cleared(rect)) == {p: s for p, s in world.items() if not inside(p, rect)}
    assert world_of(cells.pasted(others)) == world | other
    assert world_of(cells.without(others)) == {p: s for p, s in world.items() if p not in other}


def test_turning_matches_numpy():
    array = np.random.default_rng(1).integers(0, 5, (70, 131), dtype=np.uint8)
    cells = Cells.from_array(array, 5, -9)
    for turned, expected in [
        (cells.flipped_x(), array[:, ::-1]),
        (cells.flipped_y(), array[::-1]),
        (cells.transposed(), array.T),
        (cells.rotated(), np.rot90(array, -1)),
        (cells.recoloured([0, 1, 0, 1]), array % 2),
    ]:
        assert turned.bounds == (5, -9, *expected.shape[::-1])
        assert (turned.to_array(turned.bounds) == expected).all()


@given(worlds, near, near, st.integers(0, 9))
def test_a_shrunk_view_marks_each_pixel_that_holds_a_cell(world, column, row, shrink):
    cells = cells_of(world)
    x, y = cells.x + (column // 9 << shrink), cells.y + (row // 9 << shrink)
    expected = np.zeros((70, 90), np.uint8)
    for (cell_x, cell_y), state in world.items():
        if inside(pixel := (cell_x - x >> shrink, cell_y - y >> shrink), (0, 0, 90, 70)):
            expected[pixel[::-1]] = 1 if shrink else state
    assert (cells.render(x, y, 90, 70, shrink) == expected).all()


def test_runs_join_across_tiles():
    runs = [(-70, 3, 300, 1), (230, 3, 2, 2), (1000, 3, 64, 2), (0, 4, 1, 1)]
    assert list(Cells.from_runs(runs).runs()) == runs


@given(worlds, near, st.sampled_from([1, 3]))
def test_squares_come_back(world, shift, lowest):
    assert world_of(from_squares(to_squares(cells_of(world, shift), lowest))) == world


def test_a_huge_shared_tree_is_never_expanded():
    cells = from_squares([(3, 1), *((level, *[level - 3] * 4) for level in range(4, 41))])
    assert cells.population == 4**37
    assert cells.bounds == (-(2**39), 1 - 2**39, 2**40 - 7, 2**40 - 7)
    assert cells.pasted(cells.moved(3, 5)).population == 2 * 4**37
    assert cells.rotated().cropped((0, 1, 2**30, 80)).population == 2**27 * 10
    assert cells.render(-(2**39), -(2**39), 100, 100, 34).sum() == 64 * 64
    assert cells.nbytes < 20_000


def test_an_endless_run_is_refused():
    with pytest.raises(InputError, match="too large"):
        Cells.from_runs([(0, 0, 999_999_999_999, 1)])


@pytest.mark.parametrize("density", [0, 0.1, 0.37, 0.5, 1])
def test_a_soup_has_its_density(density):
    cells = soup((-7, 3, 500, 301), 1, density)
    assert cells.population / (500 * 301) == pytest.approx(density, abs=0.005)
    assert cells.bounds == ((-7, 3, 500, 301) if density else None)


def test_a_soup_depends_on_its_seed_alone():
    assert soup((0, 0, 99, 99), 1) == soup((5, 5, 99, 99), 1).moved(-5, -5)
    assert soup((0, 0, 99, 99), 1) != soup((0, 0, 99, 99), 2)


def test_the_classic_dish():
    assert (classic_dish().population, classic_dish().bounds) == (585, (-16, -16, 32, 32))
