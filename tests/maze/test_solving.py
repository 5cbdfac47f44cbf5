from itertools import pairwise

import pytest

from gridarium.maze import Difficulty, Maze, MazeSettings, make_maze, measure, solve
from gridarium.maze.levels import LEVELS
from gridarium.maze.shapes import SHAPES, SquareGrid
from gridarium.maze.solvers import SOLVERS
from gridarium.maze.walk import Walk

COMPASS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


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


@pytest.mark.parametrize("shape", SHAPES)
def test_some_key_takes_every_passage(shape):
    maze = make_maze(MazeSettings("prim", shape, 8, 8))
    maze.link_all()
    maze.exit = None
    for cell in maze.grid.cells:
        maze.entrance = cell
        walks = [Walk(maze) for _ in COMPASS]
        for walk, direction in zip(walks, COMPASS, strict=True):
            walk.head(direction)
        assert {walk.at for walk in walks} >= set(maze.passages(maze.entrance))


def test_a_walk_respects_walls_and_can_be_taken_back():
    walk = Walk(comb())
    walk.head((1, 0), run=True)
    walk.head((0, -1))
    assert walk.trail == [6, 7, 8]
    walk.towards(4)
    assert (walk.trail, walk.moves, walk.won) == ([6, 3, 4], 6, False)
    walk.head((1, 0), run=True)
    assert walk.won
