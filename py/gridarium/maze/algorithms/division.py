"""Recursive division: split one large room with a wall that has one gap, then split both halves.

It is the only algorithm here that builds walls instead of digging, and its long straight walls give
it away. It has no known inventor; Jamis Buck's writing on mazes made it popular.

Try: skip a room when it is smaller than 5 by 5 and `chance.happens(0.3)`, to leave open halls.
"""

from math import floor

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_rectangle


@needs_rectangle
def generate(maze: Maze, chance: Chance) -> Steps:
    across = maze.grid.columns  # From a cell to the one below it.
    random = chance.random
    maze.link_all()
    yield []
    rooms = [(0, maze.grid.rows, maze.grid.columns)]  # Top left cell, height and width.
    while rooms:
        corner, height, width = rooms.pop()
        if height == 1 or width == 1:
            continue
        if height > width or (height == width and random() < 0.5):
            cut = 1 + floor(random() * (height - 1))
            second = corner + cut * across
            wall, behind = range(second, second + width), across
            rooms += (second, height - cut, width), (corner, cut, width)
        else:
            cut = 1 + floor(random() * (width - 1))
            second = corner + cut
            wall, behind = range(second, second + height * across, across), 1
            rooms += (second, height, width - cut), (corner, height, cut)
        gap = chance.choice(wall)
        for cell in wall:
            if cell != gap:
                maze.unlink(cell, cell - behind)
        yield wall
