"""The binary tree: from every cell, dig either north or east.

It needs no memory at all, and has no known inventor. The price is a strong grain: the top row and
the right column are corridors, and going north or east always leads to the corner between them.

Try: raise EASTWARD to 0.9, to stretch the grain sideways.
"""

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_rectangle

EASTWARD = 0.5


@needs_rectangle
def generate(maze: Maze, chance: Chance) -> Steps:
    across = maze.grid.columns
    yield []
    for cell in maze.grid.cells:
        on_top, on_right = cell < across, cell % across == across - 1
        if not on_right and (on_top or chance.happens(EASTWARD)):
            maze.link(cell, cell + 1)
        elif not on_top:
            maze.link(cell, cell - across)
        yield [cell]
