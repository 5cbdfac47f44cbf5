"""The zones that the solver remembers, packed so that one subtraction searches them all.

A *row* is one long integer with a lane for each zone, and a guard bit at the top of each lane.
Subtract a row from its guards, and every lane that holds anything borrows its guard. The guards
that are left mark the empty lanes.
"""

from functools import cache

from gridarium.cat.lattice import lattice_of


class Lanes:
    """The layout of rows for one size of board, and some sets of cells copied into every lane."""

    def __init__(self, size: int, count: int) -> None:
        lattice = lattice_of(size)
        self.lowest = lattice.everywhere
        self.width = self.lowest.bit_length() + 1
        self.length = self.width * count
        # Multiplying a set of cells by this number copies it into every lane.
        self.copies = ((1 << self.length) - 1) // ((1 << self.width) - 1)
        self.everywhere = lattice.everywhere * self.copies
        self.cell = {cell: self.copies << cell.bit_length() - 1 for cell in lattice.cell}
        self.all_but_around = {
            cell: self.everywhere ^ around * self.copies for cell, around in lattice.around.items()
        }


lanes_of = cache(Lanes)


class Zones:
    """The latest zones of one kind, as many as there are lanes. The newest is in the highest."""

    __slots__ = ("_guards", "_lanes", "_row")

    def __init__(self, lanes: Lanes) -> None:
        self._lanes, self._row, self._guards = lanes, 0, 0

    def add(self, zone: int) -> None:
        width, length = self._lanes.width, self._guards.bit_length()
        if length == self._lanes.length:
            self._row = self._row >> width | zone << length - width
        else:
            self._row |= zone << length
            self._guards |= 1 << length + width - 1

    def clear_of(self, cells: int) -> int | None:
        """The newest zone that has none of some cells, which are given in every lane."""
        if clear := (self._guards - (self._row & cells)) & self._guards:
            return self._row >> clear.bit_length() - self._lanes.width & self._lanes.lowest
        return None
