"""Sets of cells as the bits of one integer, so that a whole set takes a step in six shifts."""

from collections.abc import Iterable, Iterator
from functools import cache

from gridarium.cat.board import Board
from gridarium.core.search import Cell


def first(cells: int) -> int:
    """The first member of a set, as a set of one: negation flips every bit above the lowest."""
    return cells & -cells


def each(cells: int) -> Iterator[int]:
    """The members of a set, in reading order, each as a set of one."""
    while cells:
        cell = first(cells)
        yield cell
        cells ^= cell


class Lattice:
    """Maps the cells of one size of board to the bits of an integer.

    Every second row is shifted by one more bit, which puts the neighbours of any inner cell
    1, `size` and `size + 1` bits to either side of it.
    """

    def __init__(self, size: int) -> None:
        board = Board(size, (0, 0))
        self.size = size
        self.bit = {
            (row, column): 1 << row * size + column + (row + 1) // 2
            for row, column in board.cells()
        }
        self.cell = {bit: cell for cell, bit in self.bit.items()}
        self.everywhere = self.bits(board.cells())
        self.border = self.bits(filter(board.is_border, board.cells()))
        self.inside = self.everywhere ^ self.border
        self.around = {
            bit: self.bits(board.open_neighbours(cell)) for cell, bit in self.bit.items()
        }
        # How promising a cell is on an empty board: near the border, then near much of it.
        self.promise = {cell: self._promise(cell) for cell in each(self.inside)}

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(self.bit[cell] for cell in cells)

    def cells(self, bits: int) -> list[Cell]:
        return [self.cell[bit] for bit in each(bits)]

    def read(self, board: Board) -> tuple[int, int]:
        """A position as the cat's cell and the free cells, which do not include the cat's."""
        cat = self.bit[board.cat]
        return cat, self.everywhere ^ self.bits(board.barriers) ^ cat

    def spread(self, cells: int) -> int:
        """The neighbours of a set of inner cells."""
        pairs = cells | cells << 1
        return cells << 1 | cells >> 1 | pairs << self.size | pairs >> self.size + 1

    def rings(self, start: int, free: int) -> Iterator[int]:
        """The free cells one step from `start`, then two steps, and so on."""
        ring = start
        while ring := self.spread(ring & self.inside) & free:
            yield ring
            free ^= ring

    def _promise(self, cell: int) -> tuple[int, int]:
        exits = (ring & self.border for ring in self.rings(cell, self.everywhere))
        return next((steps, -found.bit_count()) for steps, found in enumerate(exits) if found)


@cache
def lattice_of(size: int) -> Lattice:
    return Lattice(size)
