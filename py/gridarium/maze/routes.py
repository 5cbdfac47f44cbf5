"""Answers that are drawn first, for the wriggling maze to grow around.

A route is the name of a ready one, or a cell and moves from it: "9,0:U4R12D" starts at row 9 and
column 0, and goes up four, right twelve and down one.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from gridarium.core.errors import InputError, quoted
from gridarium.core.search import distances, downhill
from gridarium.maze.ends import cell_in
from gridarium.maze.grid import OUTSIDE, Cell, Grid, Point

LONGEST_ROUTE = 2000  # In characters.
SMALLEST_FOR_READY = 12
_MOVES = "URDL"  # In the order of a square's sides.
_FAR = 1e6  # A point this far out is drawn on the edge of the grid.


def _mirrored(left_half: list[Point]) -> list[Point]:
    return left_half + [(-x, y) for x, y in reversed(left_half)]


def _heart() -> list[Point]:
    def at(t: float) -> Point:
        y = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        return -(math.sin(t) ** 3), -(y + 1) / 13

    curve = [at(math.pi * step / 40) for step in range(34, 3, -1)]
    return _mirrored([(-_FAR, curve[0][1]), *curve, (0, curve[-1][1])])


def _spiral() -> list[Point]:
    """The points of a spiral: one arm winds in, and the other winds out between its turns."""
    turns = [2.5 * math.pi * step / 100 for step in range(101)]
    arm = [(-t / turns[-1] * math.cos(t), -t / turns[-1] * math.sin(t)) for t in turns]
    arm.append((_FAR, -1))
    return [(-x, -y) for x, y in reversed(arm)] + arm


def _star() -> list[Point]:
    foot = [(-0.12, _FAR), (-0.12, 0.62), (-0.62, 1)]
    return _mirrored([*foot, (-0.42, 0.22), (-1, -0.28), (-0.26, -0.3), (0, -1)])


def _house() -> list[Point]:
    return _mirrored([(-_FAR, 1), (-0.7, 1), (-0.7, -0.05), (-1, -0.05), (0, -1)])


READY: dict[str, Callable[[], list[Point]]] = {
    "heart": _heart,
    "spiral": _spiral,
    "star": _star,
    "house": _house,
}
"""The ready routes, each as a line through points whose coordinates run from -1 to 1."""


def read_route(text: str, grid: Grid) -> list[Cell]:
    text = "".join(text.split())
    if text.lower() in READY:
        return _fitted(READY[text.lower()](), grid)
    parts = re.fullmatch(r"([0-9]{1,4}),([0-9]{1,4}):((?:[URDL][0-9]{0,4})+)", text.upper())
    if not parts:
        raise InputError(
            f"A route is one of {', '.join(READY)}, or a row, a column and moves up, right, down "
            f"and left, such as 9,0:U4R12D. {quoted(text)} is neither.",
            "route",
        )
    cell = grid.at(int(parts[1]), int(parts[2]))
    route = {cell: None}
    for move, count in re.findall(r"(\D)(\d*)", parts[3]):
        for _ in range(int(count or 1)):
            cell = OUTSIDE if cell == OUTSIDE else grid.sides[cell][_MOVES.index(move)]
            if cell == OUTSIDE:
                size = f"{grid.rows} rows and {grid.columns} columns"
                raise InputError(f"The route leaves the maze’s {size}.", "route")
            if cell in route:
                place = "row {}, column {}".format(*grid.place(cell))
                raise InputError(f"The route crosses itself at {place}.", "route")
            route[cell] = None
    if len(route) < 2:
        raise InputError("A route needs at least one move.", "route")
    return list(route)


def write_route(route: Sequence[Cell], grid: Grid) -> str:
    moves = (_MOVES[grid.sides[cell].index(onward)] for cell, onward in pairwise(route))
    runs = ((move, len(list(same))) for move, same in groupby(moves))
    written = "".join(f"{move}{count}" if count > 1 else move for move, count in runs)
    return "{},{}:".format(*grid.place(route[0])) + written


def line(grid: Grid, start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start` on the straightest way to `end`, with no diagonal steps."""
    (row, column), (end_row, end_column) = grid.place(start), grid.place(end)
    rows, columns = abs(end_row - row), abs(end_column - column)
    down = across = 0
    for _ in range(rows + columns):
        if (2 * across + 1) * rows < (2 * down + 1) * columns:
            column, across = column + (1 if end_column > column else -1), across + 1
        else:
            row, down = row + (1 if end_row > row else -1), down + 1
        yield grid.at(row, column)


def without_loops(cells: Iterable[Cell]) -> list[Cell]:
    """A walk with every stretch taken out that comes back to where it began."""
    route: dict[Cell, None] = {}
    for cell in cells:
        while cell in route:
            route.popitem()
        route[cell] = None
    return list(route)


def led_to_ends(route: Sequence[Cell], grid: Grid, entrance: str, exit_: str) -> list[Cell]:
    """The route with each end carried on to the place given, or else to the rim."""
    led = _led_on(list(route), grid, exit_, "exit")
    return _led_on(led[::-1], grid, entrance, "entrance")[::-1]


def led_to_rim(route: Sequence[Cell], grid: Grid) -> list[Cell]:
    """The route with both ends carried on to the rim. An end that is shut in stays where it is."""
    return led_to_ends(route, grid, "", "")


def _led_on(route: list[Cell], grid: Grid, place: str, end: str) -> list[Cell]:
    goals = {cell_in(grid, place, end)} if place else set(grid.rim)
    if route[-1] in goals:
        return route
    taken = set(route[:-1])

    def free(cell: Cell) -> list[Cell]:
        return [other for other in grid.neighbours[cell] if other not in taken]

    steps = distances(route[-1:], free)
    if place and not goals <= steps.keys():
        raise InputError(f"The drawn answer cannot reach that {end} without crossing itself.", end)
    goal = next((cell for cell in steps if cell in goals), route[-1])
    return route[:-1] + downhill(goal, steps, free)[::-1]


def _fitted(points: list[Point], grid: Grid) -> list[Cell]:
    if min(grid.rows, grid.columns) < SMALLEST_FOR_READY:
        least = f"{SMALLEST_FOR_READY} rows and {SMALLEST_FOR_READY} columns"
        raise InputError(f"A ready route needs at least {least}.", "route")
    radius = min(grid.rows, grid.columns) * 0.45 - 1

    def along(offset: float, count: int) -> int:
        # Rounded, because the last digit of a sine differs from one machine to another.
        return max(0, min(count - 1, int(round(count / 2 + offset * radius, 6))))

    stops = [grid.at(along(y, grid.rows), along(x, grid.columns)) for x, y in points]
    walk = (cell for start, end in pairwise(stops) for cell in line(grid, start, end))
    return without_loops([stops[0], *walk])
