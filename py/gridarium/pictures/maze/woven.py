"""A woven maze. Each passage has two walls of its own, which leaves room to see a bridge."""

import math
from functools import cache

from gridarium.draw.outline import arc, commands, line, number
from gridarium.draw.scene import Point
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze

_HALF_WIDTH = {4: 0.35, 6: 0.27}  # Half the width of a passage, by the number of a cell's sides.
_FIRST_SIDE = {4: -math.pi / 2, 6: -math.pi / 3}  # The way that side 0 faces.

Drawing = list[tuple[str, list[Point]]]
"""An outline's commands, about a cell's centre."""


def walls(maze: Maze, cell: Cell) -> str:
    sides, crossing = len(maze.grid.sides[cell]), cell in maze.tunnels
    drawing = _walls(sides, _arms(maze, cell))
    rails = _rails(sides, maze.open_sides(cell)[0]) if crossing else []
    return _written(drawing + rails, maze.grid.centre(cell))


def floor(maze: Maze, cell: Cell) -> str:
    first, *others = _walls(len(maze.grid.sides[cell]), _arms(maze, cell))
    joined = [(letter.replace("M", "L"), points) for letter, points in others]
    return _written([first, *joined], maze.grid.centre(cell)) + "Z"


def tunnel_mouths(maze: Maze, cell: Cell, onward: Cell) -> tuple[Point, Point]:
    """Where a line from a cell stops short of a bridge, and where it comes out again."""
    (x, y), (to_x, to_y) = maze.grid.centre(cell), maze.grid.centre(onward)
    near, far = ((x + share * (to_x - x), y + share * (to_y - y)) for share in (0.22, 0.78))
    return near, far


def _arms(maze: Maze, cell: Cell) -> tuple[int, ...]:
    """The sides that a passage goes through, on either level."""
    under = maze.tunnels.get(cell)
    below = [] if under is None else [under, maze.grid.opposite(cell, under)]
    return tuple(sorted(maze.open_sides(cell) + below))


def _at(angle: float, along: float, aside: float = 0) -> Point:
    cos, sin = math.cos(angle), math.sin(angle)
    return along * cos - aside * sin, along * sin + aside * cos


@cache
def _walls(sides: int, arms: tuple[int, ...]) -> Drawing:
    """A cell's walls, drawn clockwise from each passage to the next: round the outside of a bend,
    or into a corner.
    """
    half, turn = _HALF_WIDTH[sides], math.tau / sides
    outline = "" if arms else arc(0, 0, half, 0, math.tau)
    for arm, following in zip(arms, arms[1:] + arms[:1], strict=True):
        apart = (following - arm - 1) % sides + 1
        start = _FIRST_SIDE[sides] + arm * turn
        end = start + apart * turn
        if 2 * apart > sides:
            middle = arc(0, 0, half, start + math.pi / 2, end - math.pi / 2)
        else:
            middle = line(_at((start + end) / 2, half / math.sin((end - start) / 2)))
        outline += f"{line(_at(start, 0.5, half))}L{middle[1:]}L{line(_at(end, 0.5, -half))[1:]}"
    return list(commands(outline))


@cache
def _rails(sides: int, over: int) -> Drawing:
    angle, half = _FIRST_SIDE[sides] + over * math.tau / sides, _HALF_WIDTH[sides]
    rails = (line(_at(angle, -0.5, aside), _at(angle, 0.5, aside)) for aside in (half, -half))
    return list(commands("".join(rails)))


def _written(drawing: Drawing, centre: Point) -> str:
    return "".join(
        letter + " ".join(f"{number(centre[0] + x)} {number(centre[1] + y)}" for x, y in points)
        for letter, points in drawing
    )
