"""Which passage an arrow key means. On hexagons and rings, passages lie between the arrows."""

import math
from itertools import product

from gridarium.maze.grid import Cell, Point
from gridarium.maze.maze import Maze

ARROWS: tuple[Point, ...] = (0, -1), (1, 0), (0, 1), (-1, 0)
_LEAST_AGREEMENT = 0.2


def passages_towards(maze: Maze, cell: Cell, direction: Point) -> list[Cell]:
    """The passages from a cell that an arrow key stands for.

    Every passage has an arrow, and two share one only where there are too few arrows.
    """
    x, y = maze.grid.centre(cell)

    def agreement(onward: Cell, arrow: Point) -> float:
        to_x, to_y = maze.grid.centre(onward)
        along = (to_x - x) * arrow[0] + (to_y - y) * arrow[1]
        return round(along / math.hypot(to_x - x, to_y - y) / math.hypot(*arrow), 6)

    ways = maze.passages(cell)
    fitting = [[a for a in ARROWS if agreement(way, a) > _LEAST_AGREEMENT] for way in ways]
    arrows = max(
        product(*fitting),
        key=lambda arrows: (len(set(arrows)), round(sum(map(agreement, ways, arrows)), 6)),
    )
    own = [way for way, arrow in zip(ways, arrows, strict=True) if arrow == direction]
    nearest = sorted(ways, key=lambda way: -agreement(way, direction))[:1]
    return own or [way for way in nearest if agreement(way, direction) > 2 * _LEAST_AGREEMENT]
