"""The Aldous-Broder algorithm: wander at random, and dig whenever the next cell is unused.

David Aldous and Andrei Broder each proved, around 1989, that every possible maze is then equally
likely. It starts quickly, and then takes very long to stumble on the last few cells.

Try: choose from `maze.unused_neighbours(cell) or neighbours[cell]`. It is faster, but not fair.
"""

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    neighbours = maze.grid.neighbours
    cell = chance.choice(maze.grid.cells)
    maze.used[cell] = True
    unused = len(maze.grid.cells) - 1
    yield [cell]
    while unused:
        onward = chance.choice(neighbours[cell])
        if not maze.used[onward]:
            maze.link(cell, onward)
            unused -= 1
        cell = onward
        yield [cell]
