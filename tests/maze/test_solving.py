from copy import deepcopy
from itertools import pairwise, product

import pytest

from gridarium.maze import Difficulty, Maze, MazeSettings, make_maze, measure, solve
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.play.course import Course
from gridarium.maze.play.keys import ARROWS, passages_towards
from gridarium.maze.play.walk import Walk
from gridarium.maze.shapes import SHAPES, SquareGrid
from gridarium.maze.solving.solvers import SOLVERS


def dug(*paths, route=()):
    maze = Maze(SquareGrid(3, 3), MazeSettings(), route)
    for path in paths:
        for cell, other in pairwise(path):
            maze.link(cell, other)
    return maze


def comb():
    """The way is 6, 3, 4, 5, 2, and dead ends leave it at 6, 3 and 4.

    0 1 2
    3 4 5
    6 7 8
    """
    return dug([6, 3, 4, 5, 2], [6, 7, 8], [3, 0], [4, 1])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("braid", [0, 0.8])
def test_every_solver_finds_a_way(shape, braid):
    for seed in range(6):
        maze = make_maze(MazeSettings("kruskal", shape, 9, 11, seed, braid=braid))
        found = {name: solve(maze, name) for name in SOLVERS}
        for each in found.values():
            assert (each.path[0], each.path[-1]) == (maze.entrance, maze.exit)
            assert all(maze.linked(a, b) for a, b in pairwise(each.path))
            assert len(each.path) <= each.visited <= len(maze.grid.cells)
            assert braid or each.path == maze.solution()
        assert len(found["a-star"].path) == len(found["breadth-first"].path) == len(maze.solution())
        assert found["a-star"].visited <= found["breadth-first"].visited


def test_the_wall_follower_keeps_to_the_left():
    assert list(SOLVERS["wall-follower"].search(comb())) == [6, 3, 0, 3, 4, 1, 4, 5, 2]


def test_the_wall_follower_gives_up_on_an_island():
    maze = dug([6, 3, 0, 1, 2, 5, 8, 7, 6], [1, 4, 7], route=[6, 7, 4])
    assert solve(maze, "wall-follower").path == []


def test_the_figures_of_a_small_maze():
    assert measure(comb()) == Difficulty(5, decisions=3, dead_ends=4, mean_depth=1.3, deepest=2)


@pytest.mark.parametrize("shape", SHAPES)
def test_levels_give_mazes_inside_their_bands_and_get_harder(shape):
    for seed in range(3):
        made = [measure(make_maze(MazeSettings(shape=shape, level=n, seed=seed))) for n in LEVELS]
        for figures, level in zip(made, LEVELS.values(), strict=True):
            for name in ("solution", "decisions", "dead_ends", "deepest"):
                low, high = getattr(level, name)
                assert low <= getattr(figures, name) <= high
        assert all(a.solution < b.solution and a.decisions < b.decisions for a, b in pairwise(made))


def keys_that_finish(maze):
    """Search, from the entrance, through all that the four arrow keys can do to a walk."""
    walk, presses = Walk(Course(maze)), []
    for onward in maze.solution()[1:]:
        tries = (keys for count in (1, 3, 5) for keys in product(ARROWS, repeat=count))
        for keys in tries:
            trial = deepcopy(walk, {id(maze): maze})
            for key in keys:
                trial.head(key)
            if trial.at == onward:
                break
        walk, presses = trial, [*presses, *keys]
    return presses if walk.won else None


@pytest.mark.parametrize(
    "more", [*({"shape": shape} for shape in SHAPES), {"weave": 1}, {"weave": 1, "shape": "hex"}]
)
def test_the_arrow_keys_alone_finish_a_maze(more):
    mazes = [make_maze(MazeSettings(level="age-4", seed=seed, **more)) for seed in range(1, 41)]
    mazes += [make_maze(MazeSettings("prim", rows=7, columns=7, seed=s, **more)) for s in range(5)]
    presses = [keys_that_finish(maze) for maze in mazes]
    assert all(presses)
    assert sum(map(len, presses)) <= 1.05 * sum(len(maze.solution()) - 1 for maze in mazes)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_passage_belongs_to_an_arrow(shape):
    maze = make_maze(MazeSettings("prim", shape, 8, 8))
    maze.link_all()
    for cell in maze.grid.cells:
        taken = {way for arrow in ARROWS for way in passages_towards(maze, cell, arrow)}
        assert taken == set(maze.passages(cell))


def test_a_walk_respects_walls_and_can_be_taken_back():
    walk = Walk(Course(comb()))
    walk.head((1, 0), run=True)
    walk.head((0, -1))
    assert walk.trail == [6, 7, 8]
    walk.towards(4)
    assert (walk.trail, walk.moves, walk.won) == ([6, 3, 4], 6, False)
    walk.head((1, 0), run=True)
    assert walk.won
