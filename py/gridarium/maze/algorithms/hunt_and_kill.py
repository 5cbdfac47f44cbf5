"""Hunt and kill: walk into unused cells until stuck, then hunt for a new place to start.

The hunt takes the first unused cell, in reading order, that touches the maze. A heap of the cells
passed on the way finds it without a scan. The name is from Walter Pullen's Think Labyrinth.

Try: give up a walk early, with `if fresh and chance.happens(0.8)`, for shorter passages.
"""

from heapq import heappop, heappush

from gridarium.core.chance import Chance
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    cell = chance.choice(maze.grid.cells)
    maze.used[cell] = True
    passed: list[Cell] = []
    while True:
        yield [cell]
        fresh = maze.unused_neighbours(cell)
        for neighbour in fresh:
            heappush(passed, neighbour)
        if fresh:
            previous, cell = cell, chance.choice(fresh)
        else:
            while passed and maze.used[passed[0]]:
                heappop(passed)
            if not passed:
                return
            cell = passed[0]
            previous = chance.choice(maze.used_neighbours(cell))
        maze.link(previous, cell)
