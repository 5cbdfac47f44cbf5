import inspect
import runpy
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from gridarium.core.errors import InputError
from gridarium.maze import Mask, MazeSettings, make_maze
from gridarium.maze.algorithms import ALGORITHMS, algorithm_named
from gridarium.maze.shapes import SHAPES
from tests.maze.checks import dead_ends, grey, loops, plain

ONLY_RECTANGLES = {"eller", "sidewinder", "binary-tree", "division"}
PAIRS = [
    (name, shape)
    for name in ALGORITHMS
    for shape in SHAPES
    if shape == "square" or name not in {"wriggle", *ONLY_RECTANGLES}
]


def small_sizes(shape, most):
    for rows in range(1, most + 1):
        for columns in range(1, 2 if shape == "circle" else most + 1):
            if not (shape == "triangle" and columns == 1 and rows > 2):
                yield rows, columns


@pytest.mark.parametrize(("name", "shape"), PAIRS)
def test_the_smallest_mazes_are_perfect(name, shape):
    for rows, columns in small_sizes(shape, 4):
        maze = make_maze(MazeSettings(name, shape, rows, columns, seed=rows + columns))
        assert loops(plain(maze)) == 0
        assert all(maze.used)


@settings(max_examples=150)
@given(st.sampled_from(PAIRS), st.integers(1, 14), st.integers(2, 20), st.integers(0, 2**53 - 1))
def test_any_maze_is_perfect_and_fixed_by_its_seed(pair, rows, columns, seed):
    wanted = MazeSettings(*pair, rows, columns, seed)
    data = plain(make_maze(wanted))
    assert loops(data) == 0
    assert plain(make_maze(wanted)) == data


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "shape"), PAIRS)
def test_every_size_to_twelve_is_perfect(name, shape):
    for rows, columns in small_sizes(shape, 12):
        for seed in range(3):
            assert loops(plain(make_maze(MazeSettings(name, shape, rows, columns, seed)))) == 0


def fairness(name, shape, rows, columns, trees):
    """The chance of counts this uneven, were each of the grid's spanning trees equally likely."""
    made = (make_maze(MazeSettings(name, shape, rows, columns, s)) for s in range(20 * trees))
    counts = [*Counter(bytes(maze.openings) for maze in made).values()]
    return chisquare(counts + [0] * (trees - len(counts))).pvalue


# A 3x3 grid has 192 spanning trees, and a wheel of six spokes 320.
@pytest.mark.parametrize("grid", [("square", 3, 3, 192), ("circle", 2, 1, 320)])
@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_the_random_walks_are_uniform(name, grid):
    assert fairness(name, *grid) > 0.01


def test_the_test_of_uniformity_notices_a_bias():
    assert fairness("prim", "square", 3, 3, 192) < 1e-6


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_copy_of_the_file_gives_the_same_maze(name):
    copy = runpy.run_path(inspect.getsourcefile(algorithm_named(name)))["generate"]
    named = make_maze(MazeSettings(name, rows=7, columns=9, seed=5))
    assert plain(make_maze(MazeSettings(rows=7, columns=9, seed=5), copy)) == plain(named)


@pytest.mark.parametrize("name", ["wriggle", *sorted(ONLY_RECTANGLES)])
def test_an_algorithm_says_when_it_needs_squares(name):
    with pytest.raises(InputError, match=f"{name} algorithm needs a square grid"):
        MazeSettings(name, "hex")
    with pytest.raises(InputError, match="needs a square grid"):
        make_maze(MazeSettings(shape="circle", rows=3), algorithm_named(name))


@pytest.mark.parametrize("name", sorted(ONLY_RECTANGLES))
def test_an_algorithm_says_when_it_cannot_take_a_mask(name):
    with pytest.raises(InputError, match="no mask"):
        MazeSettings(name, mask=Mask.from_grey(*grey("#. ##")).code())


def test_the_grain_of_the_binary_tree_and_the_sidewinder():
    tree, winder = (
        plain(make_maze(MazeSettings(name, rows=9, columns=9)))["passages"]
        for name in ("binary-tree", "sidewinder")
    )
    top = {((0, column), (0, column + 1)) for column in range(8)}
    right = {((row, 8), (row + 1, 8)) for row in range(8)}
    assert top | right <= set(tree)
    assert top <= set(winder)
    assert not right <= set(winder)


@pytest.mark.parametrize("shape", ["square", "hex", "circle"])
def test_braiding_trades_dead_ends_for_loops(shape):
    none, half, full = (
        plain(make_maze(MazeSettings("prim", shape, 10, 12, braid=share))) for share in (0, 0.5, 1)
    )
    assert 0 == loops(none) < loops(half) < loops(full)
    assert dead_ends(none) > dead_ends(half) > dead_ends(full) == 0
    assert set(none["passages"]) < set(half["passages"])
