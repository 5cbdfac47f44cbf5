"""Eller's algorithm: make one row at a time, remembering only which of its cells are connected.

Join some neighbours that are in different groups, then carry every group down at least once. The
last row joins all that are left. Marlin Eller devised it in 1982; it could go on for ever.

Try: raise ACROSS to 0.9 and lower DOWN to 0.1, for long corridors.
"""

from gridarium.core.chance import Chance
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_rectangle

ACROSS = 0.5
DOWN = 0.35


@needs_rectangle
def generate(maze: Maze, chance: Chance) -> Steps:
    grid = maze.grid
    carried: dict[Cell, list[Cell]] = {}
    yield []
    for row in range(grid.rows):
        cells, last = grid.row(row), row == grid.rows - 1
        group = {cell: carried.get(cell, [cell]) for cell in cells}  # Members share one list.
        for cell in cells[:-1]:
            ours, theirs = group[cell], group[cell + 1]
            if ours is not theirs and (last or chance.happens(ACROSS)):
                maze.link(cell, cell + 1)
                ours += theirs
                for member in theirs:
                    group[member] = ours
                yield [cell, cell + 1]
        if last:
            return
        carried = {}
        for members in (group[cell] for cell in cells if group[cell][0] == cell):
            sure, below = chance.choice(members), list[Cell]()
            for cell in members:
                if cell == sure or chance.happens(DOWN):
                    maze.link(cell, cell + grid.columns)
                    below.append(cell + grid.columns)
                    carried[below[-1]] = below
                    yield [cell, below[-1]]
