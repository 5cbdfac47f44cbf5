"""Brings a maze nearer to a level by moving one wall at a time.

Under a small mask, no maze that is made by chance is easy enough for a low level. So walls are
swapped at random, and each swap is kept unless it takes the maze further from the level.
"""

from gridarium.core.chance import Chance
from gridarium.core.search import shortest_path
from gridarium.maze.finishing.tree import Tree
from gridarium.maze.grid import Cell
from gridarium.maze.levels.bands import Level
from gridarium.maze.maze import Maze, Steps

_MOST_SWAPS = 3000
# A large maze gets fewer swaps: no more than this, divided by its cells.
_MOST_SWAPS_BY_CELLS = 600_000

Wall = tuple[Cell, Cell]


def tune(maze: Maze, chance: Chance, level: Level) -> Steps:
    """Swap walls to bring a maze nearer to a level, without touching its bridges.

    A maze with loops, or with parts cut off, is left as it is.
    """
    grid, tree = maze.grid, Tree(maze)
    if not tree.perfect:
        return
    walls = [
        (cell, other)
        for cell in grid.cells
        for other in grid.neighbours[cell]
        if cell < other and cell not in maze.tunnels and other not in maze.tunnels
    ]
    # The two ends of a long name may be further apart than the level's longest answer.
    direct = len(shortest_path(maze.entrance, maze.exit, grid.neighbours.__getitem__))
    shortest, longest = level.solution
    level = level._replace(solution=(shortest, max(longest, 4 * direct // 3)))
    swaps = min(_MOST_SWAPS, _MOST_SWAPS_BY_CELLS // len(grid.cells))
    tree = _improved(tree, chance, level, walls, swaps)
    for cell, other in walls:
        if (wanted := other in tree.ways[cell]) != maze.linked(cell, other):
            (maze.link if wanted else maze.unlink)(cell, other)
            yield [cell, other]


def _improved(tree: Tree, chance: Chance, level: Level, walls: list[Wall], swaps: int) -> Tree:
    """Try random swaps among `walls`, and keep those that take the maze no further from `level`."""

    def distance(tree: Tree) -> tuple[int, float]:
        figures, _ = tree.measured()  # Too many decisions are what stops a child.
        return max(0, figures.decisions - level.decisions[1]), level.miss(figures)

    closed, movable = [(a, b) for a, b in walls if b not in tree.ways[a]], set(walls)
    best = distance(tree)
    for _ in range(swaps):
        if not (closed and any(best)):
            break
        loop = tree.path(*closed[index := chance.below(len(closed))])
        ends = loop[(cut := chance.below(len(loop) - 1)) : cut + 2]
        if (wall := (min(ends), max(ends))) not in movable:
            continue
        if (new := distance(tried := tree.swapped(loop, cut))) <= best:
            best, tree, closed[index] = new, tried, wall
    return tree
