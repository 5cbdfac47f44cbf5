"""The board: round cells on a hexagonal lattice, odd rows half a cell to the right."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from gridarium.core.errors import InputError
from gridarium.core.notebook import Pictured
from gridarium.core.search import Cell, distances


@dataclass(frozen=True)
class Board(Pictured):
    """A position: where the cat stands and which cells are blocked."""

    size: int
    cat: Cell
    barriers: frozenset[Cell] = frozenset()

    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.size) for column in range(self.size)]

    def is_border(self, cell: Cell) -> bool:
        return 0 in cell or self.size - 1 in cell

    def is_open(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < self.size and 0 <= column < self.size and cell not in self.barriers

    def open_neighbours(self, cell: Cell) -> list[Cell]:
        """The open cells around `cell`, clockwise from the left."""
        return [other for other in _around(self.size, *cell) if other not in self.barriers]

    def exits(self) -> list[Cell]:
        """The open cells of the border."""
        return [cell for cell in _border(self.size) if cell not in self.barriers]

    def steps_to_border(self) -> dict[Cell, int]:
        """For each cell that has a way out, the length of the shortest (breadth-first search)."""
        return distances(self.exits(), self.open_neighbours)

    @property
    def escaped(self) -> bool:
        return self.is_border(self.cat)

    @cached_property
    def trapped(self) -> bool:
        return self.cat not in self.steps_to_border()

    @property
    def over(self) -> bool:
        return self.escaped or self.trapped

    def with_barrier(self, cell: Cell) -> "Board":
        return replace(self, barriers=self.barriers | {cell})

    def with_cat(self, cell: Cell) -> "Board":
        return replace(self, cat=cell)

    def rows(self) -> list[str]:
        """The board in letters: "C" is the cat, "#" a barrier and "." an open cell."""
        marks = dict.fromkeys(self.barriers, "#") | {self.cat: "C"}
        span = range(self.size)
        return ["".join(marks.get((row, column), ".") for column in span) for row in span]

    @classmethod
    def from_rows(cls, *rows: str) -> "Board":
        """The inverse of `rows`. Spaces are ignored, so the rows may be drawn staggered."""
        marks = {
            (row, column): mark
            for row, text in enumerate(rows)
            for column, mark in enumerate(text.replace(" ", ""))
        }
        cats = [cell for cell in marks if marks[cell] == "C"]
        square = list(marks) == cls(len(rows), (0, 0)).cells()
        if len(cats) != 1 or not square or not set(marks.values()) <= set("C#."):
            raise InputError("A board is a square of “.” and “#”, with one “C” for the cat.")
        return cls(len(rows), cats[0], frozenset(cell for cell in marks if marks[cell] == "#"))

    def __str__(self) -> str:
        return "\n".join(" " * (row % 2) + " ".join(text) for row, text in enumerate(self.rows()))


@lru_cache(maxsize=1024, typed=True)
def _around(size: int, row: int, column: int) -> list[Cell]:
    """The neighbours of a cell on an empty board."""
    right = column + row % 2
    left = right - 1
    around = [
        (row, column - 1),
        (row - 1, left),
        (row - 1, right),
        (row, column + 1),
        (row + 1, right),
        (row + 1, left),
    ]
    return list(filter(Board(size, (0, 0)).is_open, around))


@lru_cache(maxsize=16)
def _border(size: int) -> list[Cell]:
    empty = Board(size, (0, 0))
    return list(filter(empty.is_border, empty.cells()))


def place(cell: Cell) -> str:
    """A cell in words, counted from 1 as people do."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
