"""Tiles, and the rectangles and regions that they form."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from gridarium.core.search import Cell, distances

ROCK, FLOOR, DOOR = "#", ".", "+"
SIDES = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}

Ways = Mapping[Cell, Sequence[Cell]]
"""For each place, the places one step from it."""


class Rect(NamedTuple):
    row: int
    column: int
    rows: int
    columns: int

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @property
    def middle(self) -> Cell:
        return self.row + self.rows // 2, self.column + self.columns // 2

    @property
    def far_corner(self) -> Cell:
        return self.row + self.rows - 1, self.column + self.columns - 1

    def cells(self) -> Iterable[Cell]:
        row, column, rows, columns = self
        return product(range(row, row + rows), range(column, column + columns))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.row < self.rows and 0 <= cell[1] - self.column < self.columns

    def encloses(self, other: "Rect") -> bool:
        return self.holds((other.row, other.column)) and self.holds(other.far_corner)

    def overlaps(self, other: "Rect") -> bool:
        rows = self.row < other.row + other.rows and other.row < self.row + self.rows
        return rows and -self.columns < self.column - other.column < other.columns

    def grown(self, margin: int) -> "Rect":
        row, column, rows, columns = self
        return Rect(row - margin, column - margin, rows + 2 * margin, columns + 2 * margin)

    def moved(self, down: int, right: int) -> "Rect":
        return Rect(self.row + down, self.column + right, self.rows, self.columns)


def bounds(cells: Iterable[Cell]) -> Rect:
    """The smallest rectangle that holds all the cells."""
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    return Rect(top, left, max(rows) - top + 1, max(columns) - left + 1)


def disc(square: Rect, margin: float = 0) -> list[Cell]:
    """The floor of a round room: the tiles whose middles are inside its wall, by a margin."""
    half = (square.rows - 1) / 2
    top, left = square.row + half, square.column + half
    return [
        (row, column)
        for row, column in square.cells()
        if (row - top) ** 2 + (column - left) ** 2 <= (half + 0.5 - margin) ** 2
    ]


def bevel(rect: Rect) -> int:
    """How many tiles an eight-sided room loses at each end of each wall."""
    return (min(rect.rows, rect.columns) + 1) * 3 // 10


def octagon(rect: Rect) -> list[Cell]:
    """The floor of an eight-sided room: the tiles that are wholly inside its slanting walls."""
    (top, left, _, _), (bottom, right), cut = rect, rect.far_corner, bevel(rect)
    return [
        (row, column)
        for row, column in rect.cells()
        if min(row - top, bottom - row) + min(column - left, right - column) >= cut
    ]


def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The four neighbours, in the order of `SIDES`."""
    row, column = cell
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def gap(a: Cell, b: Cell) -> int:
    """The steps between two cells if nothing is in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def open_cells(tiles: Iterable[Iterable[str]]) -> list[Cell]:
    """Every tile that is not rock, in reading order."""
    return [
        (row, column)
        for row, line in enumerate(tiles)
        for column, tile in enumerate(line)
        if tile != ROCK
    ]


def ways_between(cells: Collection[Cell]) -> Ways:
    members = set(cells)
    return {cell: [other for other in around(cell) if other in members] for cell in cells}


def regions(ways: Ways) -> list[list[Cell]]:
    """The groups of places that can reach each other."""
    found: list[list[Cell]] = []
    seen: set[Cell] = set()
    for cell in ways:
        if cell not in seen:
            found.append(list(distances([cell], ways.__getitem__)))
            seen.update(found[-1])
    return found


def is_doorway(cell: Cell, floor: Collection[Cell]) -> bool:
    """Whether a tile has walls on two opposite sides and floor on the other two."""
    north, east, south, west = map(floor.__contains__, around(cell))
    return north == south != east == west
