"""Where a maze begins and ends. A place is "row,column", or a name such as "centre"."""

import math
import re

from gridarium.core.errors import InputError, quoted
from gridarium.maze.grid import OUTSIDE, Cell, Grid

PLACES = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "centre": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}
"""How far across and down the maze each name points."""

PICTURES = {
    "mouse": "Mouse and cheese",
    "rocket": "Rocket and moon",
    "bee": "Bee and flower",
    "rabbit": "Rabbit and carrot",
    "ship": "Ship and island",
}

Door = tuple[Cell, int]
"""A cell, and its side that opens to the outside."""

_ROW_AND_COLUMN = re.compile(r"[(\[]?\s*([0-9]{1,4})\s*[, ]\s*([0-9]{1,4})\s*[)\]]?")


def read_place(text: str, end: str) -> str | tuple[int, int]:
    """Read a place as one of PLACES, or as a row and a column. `end` is "entrance" or "exit"."""
    if numbers := _ROW_AND_COLUMN.fullmatch(text.strip()):
        return int(numbers[1]), int(numbers[2])
    name = re.sub("center|middle", "centre", "-".join(text.lower().split()))
    if name not in PLACES:
        raise InputError(
            f"The {end} is a row and a column, such as 0,0, or one of {', '.join(PLACES)}. "
            f"{quoted(text)} is neither.",
            end,
        )
    return name


def cell_in(grid: Grid, text: str, end: str) -> Cell:
    place = read_place(text, end)
    if isinstance(place, str):
        return _named_cell(grid, place)
    row, column = place
    if (cell := grid.at(row, column)) != OUTSIDE:
        return cell
    if row >= grid.rows:
        reason = f"its rows are numbered from 0 to {grid.rows - 1}"
    elif column >= len(grid.row(row)):
        reason = f"that row’s columns are numbered from 0 to {len(grid.row(row)) - 1}"
    else:
        reason = "the mask leaves that cell out"
    raise InputError(f"The {end} {row},{column} is not in the maze: {reason}.", end)


def place_of(grid: Grid, cell: Cell) -> str:
    """A cell's place as text, the inverse of `cell_in`.

    A name is preferred to a row and a column, because it outlasts a change of size.
    """
    names = (name for name in PLACES if _named_cell(grid, name) == cell)
    return next(names, "{},{}".format(*grid.place(cell)))


def chosen_ends(grid: Grid, entrance: str, exit_: str) -> tuple[Cell, Cell]:
    """The cells of the entrance and the exit.

    An end that is not given takes its usual corner, or the other corner if that one is taken.
    """
    first, last = (OUTSIDE, OUTSIDE) if entrance and exit_ else grid.far_corners()
    start = cell_in(grid, entrance, "entrance") if entrance else OUTSIDE
    goal = cell_in(grid, exit_, "exit") if exit_ else first if start == last else last
    if not entrance:
        start = last if goal == first else first
    if start == goal and len(grid.cells) > 1:
        raise InputError("The entrance and the exit are the same cell. Move one of them.", "exit")
    return start, goal


def door(grid: Grid, cell: Cell, right: float, down: float) -> Door | None:
    """The cell's outer side that best faces a direction, or None if the cell is not on the rim."""

    def facing(side: int) -> float:
        x, y = grid.side_middle(cell, side)
        return round(right * x + down * y, 4)

    outer = [side for side, other in enumerate(grid.sides[cell]) if other == OUTSIDE]
    return (cell, max(outer, key=facing)) if outer else None


def outward_door(grid: Grid, cell: Cell) -> Door | None:
    """The door that faces away from the middle. At a corner it opens up or down."""
    x, y = grid.centre(cell)
    return door(grid, cell, x / grid.width - 0.5, 1.5 * (y / grid.height - 0.5))


def _named_cell(grid: Grid, name: str) -> Cell:
    xs, ys = zip(*map(grid.centre, grid.rim), strict=True)
    across, down = PLACES[name]
    point = min(xs) + across * (max(xs) - min(xs)), min(ys) + down * (max(ys) - min(ys))
    if name == "centre" and (cell := grid.cell_at(point)) != OUTSIDE:
        return cell
    # Distances are rounded, so that every machine breaks a tie in the same way.
    return min(grid.rim, key=lambda cell: round(math.dist(grid.centre(cell), point), 6))
