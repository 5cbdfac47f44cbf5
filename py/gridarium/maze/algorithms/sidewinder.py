"""Sidewinder: along each row, dig east for a while, then north from any one cell of that run.

The top row cannot go north, so it is one corridor, and from the bottom no way ever leads south.
The name is from Walter Pullen's Think Labyrinth.

Try: go north from `cell` instead of a random cell of the run. Which algorithm is that?
"""

from math import floor

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_rectangle

EASTWARD = 0.5  # How often a run goes on.


@needs_rectangle
def generate(maze: Maze, chance: Chance) -> Steps:
    grid, random = maze.grid, chance.random
    yield []
    for cell in grid.row(0)[:-1]:
        maze.link(cell, cell + 1)
        yield [cell]
    for row in range(1, grid.rows):
        cells = grid.row(row)
        run_start, last = cells[0], cells[-1]
        for cell in cells:
            if cell != last and random() < EASTWARD:
                maze.link(cell, cell + 1)
            else:
                door = run_start + floor(random() * (cell + 1 - run_start))  # Any cell of the run.
                maze.link(door, door - grid.columns)
                run_start = cell + 1
                yield [door]
