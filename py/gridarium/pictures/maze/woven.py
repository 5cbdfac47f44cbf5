"""A woven maze. Each passage has two walls of its own, which leaves room to see a bridge."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from gridarium.draw.outline import arc, commands, line, number
from gridarium.draw.scene import Point
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze

_HALF_WIDTH = {4: 0.35, 6: 0.27}  # Half the width of a passage, by the number of a cell's sides.
_FIRST_SIDE = {4: -math.pi / 2, 6: -math.pi / 3}  # The way that side 0 faces.


class Stencil(NamedTuple):
    """An outline with a gap for each number, and its points about a cell's centre."""

    text: str
    xs: tuple[float, ...]
    ys: tuple[float, ...]

    @classmethod
    def of(cls, outline: str) -> "Stencil":
        read = list(commands(outline))
        text = "".join(letter + " ".join(["%s %s"] * len(points)) for letter, points in read)
        xs, ys = zip(*(point for _, points in read for point in points), strict=True)
        return cls(text, xs, ys)

    def at(self, centre: Point) -> str:
        numbers = [""] * (2 * len(self.xs))
        numbers[::2], numbers[1::2] = _moved(self.xs, centre[0]), _moved(self.ys, centre[1])
        return self.text % tuple(numbers)


@lru_cache(maxsize=16384)  # The cells of a row, or of a column, share their numbers.
def _moved(offsets: tuple[float, ...], by: float) -> list[str]:
    return [number(by + offset) for offset in offsets]


def walls(maze: Maze, cell: Cell) -> str:
    sides, centre = len(maze.grid.sides[cell]), maze.grid.centre(cell)
    outline = _walls(sides, _arms(maze, cell)).at(centre)
    if cell in maze.tunnels:
        outline += _rails(sides, maze.open_sides(cell)[0]).at(centre)
    return outline


def floor(maze: Maze, cell: Cell) -> str:
    outline = _walls(len(maze.grid.sides[cell]), _arms(maze, cell)).at(maze.grid.centre(cell))
    return f"M{outline[1:].replace('M', 'L')}Z"


def tunnel_mouths(maze: Maze, cell: Cell, onward: Cell) -> tuple[Point, Point]:
    """Where a line from a cell stops short of a bridge, and where it comes out again."""
    (x, y), (to_x, to_y) = maze.grid.centre(cell), maze.grid.centre(onward)
    near, far = ((x + share * (to_x - x), y + share * (to_y - y)) for share in (0.22, 0.78))
    return near, far


def _arms(maze: Maze, cell: Cell) -> int:
    """A bit for each side that a passage goes through, on either level."""
    if (under := maze.tunnels.get(cell)) is None:
        return maze.openings[cell]
    return maze.openings[cell] | 1 << under | 1 << maze.grid.opposite(cell, under)


def _at(angle: float, along: float, aside: float = 0) -> Point:
    cos, sin = math.cos(angle), math.sin(angle)
    return along * cos - aside * sin, along * sin + aside * cos


@cache
def _walls(sides: int, opening: int) -> Stencil:
    """A cell's walls, drawn clockwise from each passage to the next: round the outside of a bend,
    or into a corner.
    """
    half, turn = _HALF_WIDTH[sides], math.tau / sides
    arms = [side for side in range(sides) if opening >> side & 1]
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
    return Stencil.of(outline)


@cache
def _rails(sides: int, over: int) -> Stencil:
    angle, half = _FIRST_SIDE[sides] + over * math.tau / sides, _HALF_WIDTH[sides]
    rails = (line(_at(angle, -0.5, aside), _at(angle, 0.5, aside)) for aside in (half, -half))
    return Stencil.of("".join(rails))
