"""The recursive backtracker: walk into unused cells at random, and back up when there are none.

It is depth-first search, which Charles Pierre Trémaux described for solving mazes in the nineteenth
century. Its passages are long and winding, with few dead ends.

Try: choose from only the first two of `fresh`, and watch the passages lean.
"""

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    trail = [chance.choice(maze.grid.cells)]
    maze.used[trail[0]] = True
    while trail:
        cell = trail[-1]
        yield [cell]
        if fresh := maze.unused_neighbours(cell):
            onward = chance.choice(fresh)
            maze.link(cell, onward)
            trail.append(onward)
        else:
            trail.pop()
