"""Breadth-first search: spread out evenly from the entrance. The path is a shortest one.

Cells wait in a queue, so all those one step away are visited before any that is two steps away.

Try: start from the exit instead, and see whether that visits fewer cells.
"""

from gridarium.maze.grid import OUTSIDE
from gridarium.maze.maze import Maze
from gridarium.maze.searches import Search, path_to


def solve(maze: Maze) -> Search:
    came_from = {maze.entrance: OUTSIDE}
    queue = [maze.entrance]
    for cell in queue:
        yield cell
        if cell == maze.exit:
            return path_to(cell, came_from)
        for onward in maze.passages(cell):
            if onward not in came_from:
                came_from[onward] = cell
                queue.append(onward)
    return []
