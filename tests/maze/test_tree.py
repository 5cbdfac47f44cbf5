"""A tree's figures, kept up through many swaps, are those of the maze measured afresh."""

import pytest

from gridarium.core.chance import Chance
from gridarium.core.search import shortest_path
from gridarium.maze import MazeSettings, make_maze, measure
from gridarium.maze.finishing.tree import Tree
from gridarium.maze.shapes import SHAPES


@pytest.mark.parametrize("shape", SHAPES)
def test_swaps_keep_the_figures_right(shape):
    maze = make_maze(MazeSettings("prim", shape, 5, 7, entrance="top", exit="centre"))
    tree, grid, chance = Tree(maze), maze.grid, Chance(1)
    for _ in range(150):
        cell = chance.choice(grid.cells)
        if maze.linked(cell, other := chance.choice(grid.neighbours[cell])):
            continue
        loop = tree.path(cell, other)
        assert loop == shortest_path(cell, other, maze.passages)
        cut, before = chance.below(len(loop) - 1), tree.measured()
        swapped = tree.swapped(loop, cut)
        assert (tree.measured(), tree.answer_after(loop, cut)) == (before, len(swapped.answer))
        maze.link(cell, other)
        maze.unlink(*loop[cut : cut + 2])
        tree = swapped
        assert tree.answer == maze.solution()
        assert tree.measured() == (measure(maze)._replace(mean_depth=0), Tree(maze).measured()[1])


def test_only_a_maze_with_one_way_to_every_cell_is_perfect():
    maze = make_maze(MazeSettings(rows=5, columns=5))
    assert Tree(maze).perfect
    maze.unlink(*maze.solution()[3:5])
    assert not Tree(maze).perfect
    assert not Tree(make_maze(MazeSettings(rows=5, columns=5, braid=1))).perfect
