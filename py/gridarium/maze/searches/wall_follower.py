"""The wall follower: keep the left hand on the wall.

Among loops, it can go round in a circle and miss an exit that is not on the rim.

Try: change `side + 1` to `side - 1`, to use the right hand.
"""

from gridarium.maze.grid import OUTSIDE
from gridarium.maze.maze import Maze
from gridarium.maze.searches import Search, path_to


def solve(maze: Maze) -> Search:
    sides = maze.grid.sides
    cell, side = maze.doors[0] or (maze.entrance, 0)
    came_from = {cell: OUTSIDE}
    first = cell, side
    yield cell
    while cell != maze.exit:
        side = (side + 1) % len(sides[cell])
        if (onward := maze.beyond(cell, side)) != OUTSIDE:
            came_from.setdefault(onward, cell)
            cell, side = onward, maze.side_towards(onward, cell)
            yield cell
        if (cell, side) == first:
            return []
    return path_to(cell, came_from)
