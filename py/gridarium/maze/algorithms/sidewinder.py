"""Sidewinder: along each row, dig east for a while, then north from any one cell of that run.

The top row cannot go north, so it is one corridor, and from the bottom no way ever leads south.
The name is from Walter Pullen's Think Labyrinth.

Try: go north from `cell` instead of a random cell of the run. Which algorithm is that?
"""

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_rectangle


@needs_rectangle
def generate(maze: Maze, chance: Chance) -> Steps:
    grid = maze.grid
    yield []
    for row in range(grid.rows):
        cells = grid.row(row)
        run_start = cells[0]
        for cell in cells:
            run = range(run_start, cell + 1)
            if cell != cells[-1] and (row == 0 or chance.happens(0.5)):
                maze.link(cell, cell + 1)
            elif row > 0:
                door = chance.choice(run)
                maze.link(door, door - grid.columns)
                run_start = cell + 1
            yield run
