"""The growing tree: keep a list of active cells, and dig onward from one of them at each step.

Always taking the newest is the backtracker, and taking any at random is much like Prim's. A mix
gives long passages and many forks. The method is from Walter Pullen's Think Labyrinth.

Try: change NEWEST to 0 and then to 1, or take the oldest cell, at index 0.
"""

from math import floor

from gridarium.core.chance import Chance
from gridarium.core.long_list import list_for
from gridarium.maze.maze import Maze, Steps

NEWEST = 0.85  # How often the newest cell is taken.


def generate(maze: Maze, chance: Chance) -> Steps:
    random = chance.random
    active = list_for(len(maze.grid.cells))
    active.append(chance.choice(maze.grid.cells))
    maze.used[active[0]] = True
    yield [active[0]]
    while active:
        index = -1 if random() < NEWEST else floor(random() * len(active))
        cell = active[index]
        if fresh := maze.unused_neighbours(cell):
            onward = chance.choice(fresh)
            maze.link(cell, onward)
            active.append(onward)
            yield [cell, onward]
        else:
            del active[index]
