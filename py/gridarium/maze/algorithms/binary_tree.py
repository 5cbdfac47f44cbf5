"""The binary tree: from every cell, dig either north or east.

It needs no memory at all, and has no known inventor. The price is a strong grain: the top row and
the right column are corridors, and going north or east always leads to the corner between them.

Try: choose between `north`, `east` and `east` again, to stretch the grain sideways.
"""

from gridarium.core.chance import Chance
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_rectangle


@needs_rectangle
def generate(maze: Maze, chance: Chance) -> Steps:
    yield []
    for cell in maze.grid.cells:
        north, east, _south, _west = maze.grid.sides[cell]
        if ways := [way for way in (north, east) if way != OUTSIDE]:
            maze.link(cell, chance.choice(ways))
            yield [cell]
