"""Depth-first search: follow each passage to its end before trying another.

Cells wait on a stack, so the newest is visited first. Among loops, the path may be a long one.

Try: go through `reversed(maze.passages(cell))`, and race it against the original.
"""

from gridarium.maze.grid import OUTSIDE
from gridarium.maze.maze import Maze
from gridarium.maze.searches import Search, path_to


def solve(maze: Maze) -> Search:
    came_from = {maze.entrance: OUTSIDE}
    stack = [maze.entrance]
    while stack:
        cell = stack.pop()
        yield cell
        if cell == maze.exit:
            return path_to(cell, came_from)
        for onward in maze.passages(cell):
            if onward not in came_from:
                came_from[onward] = cell
                stack.append(onward)
    return []
