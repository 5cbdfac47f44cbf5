"""A set of tiles that is cheap to copy, compare and save, however much of a map it holds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect


@dataclass(frozen=True)
class Squares:
    """A set of tiles, as a whole number for each row with a bit for each column.

    The last row is never 0.
    """

    rows: tuple[int, ...] = ()

    @staticmethod
    def of_rows(rows: Iterable[int]) -> "Squares":
        trimmed = list(rows)
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        return Squares(tuple(trimmed))

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.rows))

    def __contains__(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < len(self.rows) and column >= 0 and self.rows[row] >> column & 1 == 1

    def __iter__(self) -> Iterator[Cell]:
        for row, bits in enumerate(self.rows):
            yield from ((row, column) for column in _set_bits(bits))

    def __and__(self, other: "Squares") -> "Squares":
        return Squares.of_rows(map(int.__and__, self.rows, other.rows))

    def __xor__(self, other: "Squares") -> "Squares":
        return Squares.of_rows(a ^ b for a, b in zip_longest(self.rows, other.rows, fillvalue=0))

    def plus(self, cells: Iterable[Cell]) -> "Squares":
        rows = list(self.rows)
        for row, column in cells:
            if row >= len(rows):
                rows += [0] * (row + 1 - len(rows))
            rows[row] |= 1 << column
        return Squares(tuple(rows))

    def minus(self, cells: Iterable[Cell]) -> "Squares":
        return self ^ Squares().plus(filter(self.__contains__, cells))

    def within(self, rect: Rect) -> list[Cell]:
        top, left, rows, columns = rect
        return [
            (row, left + across)
            for row, bits in enumerate(self.rows[top : top + rows], top)
            for across in _set_bits(bits >> left & (1 << columns) - 1)
        ]

    def bounds(self) -> Rect:
        """The smallest rectangle that holds all the squares. The set must not be empty."""
        top, every = next(row for row, bits in enumerate(self.rows) if bits), 0
        for bits in self.rows:
            every |= bits
        left = next(_set_bits(every))
        return Rect(top, left, len(self.rows) - top, every.bit_length() - left)


def _set_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
