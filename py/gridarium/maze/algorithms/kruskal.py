"""Kruskal's algorithm: take the walls in random order, and open each that parts two separate trees.

Joseph Kruskal published it in 1956, for the cheapest spanning tree. Every cell starts as a tree of
its own, so the maze appears everywhere at once. `Groups` knows which cells are in one tree.

Try: also open a wall inside one tree when `chance.happens(0.05)`, and count the loops.
"""

from array import array

from gridarium.core.chance import Chance
from gridarium.core.groups import Groups
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    grid = maze.grid
    trees = Groups(grid.size)
    yield []
    # Each wall is packed into one number, since millions of pairs would be slow to reach.
    walls = array("q")
    for cell in grid.cells:
        for other in grid.neighbours[cell]:
            if cell < other:
                walls.append(cell * grid.size + other)
    while walls:
        index = chance.below(len(walls))
        walls[index], walls[-1] = walls[-1], walls[index]  # The end is quick to remove.
        cell, other = divmod(walls.pop(), grid.size)
        if trees.join(cell, other):
            maze.link(cell, other)
            yield [cell, other]
