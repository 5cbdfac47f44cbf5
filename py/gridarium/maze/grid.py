"""The one interface behind every shape of maze: numbered cells, and what lies on each side."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain
from typing import ClassVar, Self

Cell = int
"""Cells are numbered from 0, row by row. `Grid.place` gives one's (row, column)."""

Point = tuple[float, float]
"""(x, y), with y down, in units of about one passage's width."""

CELLS_BETWEEN_PAUSES = 1000  # Long work on a grid pauses after this many cells.

OUTSIDE: Cell = -1


class Grid(ABC):
    """`sides[cell]` lists what lies across each side, clockwise: a cell, or OUTSIDE.

    `neighbours[cell]` is the same without OUTSIDE. `cells` leaves out any that a mask took away,
    but `size` counts them, so it is the length for a list with an entry for each cell.
    """

    stride: ClassVar[float] = 1  # No two neighbours' centres are further apart.
    row_height: ClassVar[float] = 1
    width: float
    height: float

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.row_starts = [0, *accumulate(self._row_lengths())]
        self.size = self.row_starts[-1]
        self.cells: Sequence[Cell] = range(self.size)
        self.joins: frozenset[Cell] = frozenset()  # Cells that only link the pieces of a mask.

    @cached_property
    def sides(self) -> list[tuple[Cell, ...]]:
        table = [list(self.row(row)) for row in range(self.rows)]
        return list(chain.from_iterable(self._sides(table, row) for row in range(self.rows)))

    @cached_property
    def neighbours(self) -> list[tuple[Cell, ...]]:
        neighbours = self.sides.copy()
        for cell in self.rim:
            neighbours[cell] = tuple(other for other in neighbours[cell] if other != OUTSIDE)
        return neighbours

    @cached_property
    def rim(self) -> list[Cell]:
        """The cells with a side on the outside."""
        return [cell for cell, around in enumerate(self.sides) if OUTSIDE in around]

    def only(self, cells: Iterable[Cell]) -> Self:
        """This grid with every other cell taken away."""
        kept, masked = set(cells), type(self)(self.rows, self.columns)
        masked.cells = sorted(kept)
        masked.sides = [
            tuple([other if other in kept else OUTSIDE for other in around]) if cell in kept else ()
            for cell, around in enumerate(self.sides)
        ]
        return masked

    @property
    def masked(self) -> bool:
        return len(self.cells) < self.size

    def row(self, row: int) -> range:
        """The cells of one row, left to right, whether masked or not."""
        return range(self.row_starts[row], self.row_starts[row + 1])

    def place(self, cell: Cell) -> tuple[int, int]:
        row = bisect_right(self.row_starts, cell) - 1
        return row, cell - self.row_starts[row]

    def at(self, row: int, column: int) -> Cell:
        """The cell in a place, or OUTSIDE."""
        if not 0 <= row < self.rows or column < 0:
            return OUTSIDE
        cell = self.row_starts[row] + column
        return cell if cell < self.row_starts[row + 1] and self.sides[cell] else OUTSIDE

    def far_corners(self) -> tuple[Cell, Cell]:
        """The cells furthest to the bottom left, and to the top right."""
        return self._far_corners

    @cached_property
    def _far_corners(self) -> tuple[Cell, Cell]:
        # Positions are rounded to millionths, so that every machine breaks a tie in the same way.
        up_and_right = [round((x - y) * 1e6) for x, y in map(self.centre, self.rim)]
        first, last = (self.rim[up_and_right.index(most(up_and_right))] for most in (min, max))
        return first, last

    def opposite(self, cell: Cell, side: int) -> int:
        """The side across the cell from this one. Only squares and hexagons have one."""
        count = len(self.sides[cell])
        return (side + count // 2) % count

    def side_middle(self, cell: Cell, side: int) -> Point:
        corners = self.corners(cell)
        (ax, ay), (bx, by) = corners[side], corners[(side + 1) % len(corners)]
        return (ax + bx) / 2, (ay + by) / 2

    def rows_within(self, top_left: Point, bottom_right: Point) -> range:
        """The rows that may show in a rectangle."""
        first, last = (int(y // self.row_height) for _, y in (top_left, bottom_right))
        return range(max(0, first - 1), min(self.rows, last + 1))

    # Each shape of grid supplies the methods below.

    def _row_lengths(self) -> Iterable[int]:
        return [self.columns] * self.rows

    @abstractmethod
    def _sides(self, table: list[list[Cell]], row: int) -> Iterable[tuple[Cell, ...]]:
        """The sides of each cell in one row of the table of cells."""

    @classmethod
    @abstractmethod
    def size_for(cls, width: float, height: float) -> tuple[int, int]:
        """The rows and columns that take up about this much room."""

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def corners(self, cell: Cell) -> list[Point]:
        """A cell's corners, clockwise. Side n runs from corner n to the next."""

    @abstractmethod
    def cell_at(self, point: Point) -> Cell:
        """The cell under a point, or OUTSIDE."""
