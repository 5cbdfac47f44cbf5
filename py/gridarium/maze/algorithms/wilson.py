"""Wilson's algorithm: wander from an unused cell until the maze is met, then dig that walk.

Remembering only the last way out of each cell erases the walk's loops. David Wilson proved in 1996
that every possible maze is then equally likely. The first walk is slow, and the last ones quick.

Try: go through `chance.shuffled(grid.cells)`. It looks different, but is exactly as fair.
"""

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    grid = maze.grid
    first = chance.choice(grid.cells)
    maze.used[first] = True
    yield [first]
    for start in grid.cells:
        way_out = {}
        cell = start
        while not maze.used[cell]:
            way_out[cell] = chance.choice(grid.neighbours[cell])
            yield [start, cell]
            cell = way_out[cell]
        cell = start
        while cell in way_out:
            maze.link(cell, way_out[cell])
            yield [cell]
            cell = way_out[cell]
