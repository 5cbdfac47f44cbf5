"""A*: try first the cell with the least steps so far plus steps to go, as the crow flies.

The guess of the steps to go is never too high, so the path is a shortest one.

Try: multiply `to_go` by 5. Does it visit fewer cells? Among loops, is its path still a shortest?
"""

import math
from heapq import heappop, heappush

from gridarium.maze.grid import OUTSIDE
from gridarium.maze.maze import Maze
from gridarium.maze.searches import Search, path_to


def solve(maze: Maze) -> Search:
    grid, goal = maze.grid, maze.grid.centre(maze.exit)
    stride = grid.stride * (2 if maze.tunnels else 1)
    came_from, steps = {maze.entrance: OUTSIDE}, {maze.entrance: 0}
    heap = [(0.0, 0, maze.entrance)]
    while heap:
        _, so_far, cell = heappop(heap)
        if so_far > steps[cell]:
            continue  # A shorter way here was found in the meantime.
        yield cell
        if cell == maze.exit:
            return path_to(cell, came_from)
        for onward in maze.passages(cell):
            if so_far + 1 < steps.get(onward, math.inf):
                came_from[onward], steps[onward] = cell, so_far + 1
                to_go = round(math.dist(grid.centre(onward), goal) / stride, 6)
                heappush(heap, (so_far + 1 + to_go, so_far + 1, onward))
    return []
