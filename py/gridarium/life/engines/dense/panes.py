"""Panes: squares of 32 by 32 cells, laid as a pattern reaches them and taken up once it has left.

A pane has two phases, for its even and its odd generation. Each plane of a phase is eight vectors.
Vector i holds the rows i, i + 8, i + 16 and i + 24, a word each, so the rows above and below those
are simply the vectors before and after it.
"""

from functools import reduce
from operator import or_
from typing import TypeVar

import numpy as np

from gridarium.life.grid import Places
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.lanes import U32x4
from gridarium.simd.program import Program, compiled

Rows = TypeVar("Rows", int, Places)

LEVEL = 5
SIDE = 1 << LEVEL
LANES = 4
VECTORS = SIDE // LANES

# Two panes are always empty. `WALL` stands for a neighbour beyond the grid's edge, and `UNLAID` for
# one that is not held yet. Real panes begin at `FIRST`.
WALL, UNLAID, FIRST = 0, 1, 2
AROUND = [(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1)]
ITSELF = AROUND.index((0, 0))
# The columns of `sizes`: how many of a pane's cells are on the grid, and how many of those of the
# panes to its west and its north.
WIDTH, HEIGHT, WEST_WIDTH, NORTH_HEIGHT = range(4)
BUCKETS = 1 << 16


def word_of(row: Rows) -> Rows:
    """The word of a plane that holds a row."""
    word: Rows = (row & VECTORS - 1) * LANES + (row >> LEVEL - 2)
    return word


class Panes(Program):
    """The panes that are held, and which lie next to which. A pane is known by its number."""

    width, height, wraps = Variable(), Variable(), Variable()  # A side of 0 cells has no end.
    capacity = Variable()  # The most panes that may be held.
    held = Variable()
    end = Variable()  # No pane has a number as high as this.
    unused = Variable()  # The first of a chain of numbers that have been given back.
    is_full = Variable()  # Set once a pane could not be laid.

    def __init__(self, planes: int, most: int) -> None:
        self.words, self.most = planes * SIDE, FIRST + most
        self.offsets = range(0, self.words, LANES)  # The first word of each of a phase's vectors.
        self.cells = Array(np.uint32, 2 * self.most, self.words)  # At 2 * pane + phase.
        self.places = Array(np.int32, self.most, 2)  # Each pane's column and row.
        self.sizes = Array(np.uint8, self.most, 4)
        self.links = Array(np.uint32, self.most, len(AROUND))  # The nine panes around each one.
        # A hash table finds the pane at a place. Each bucket starts a chain of panes.
        self._buckets, self._chain = Array(np.uint32, BUCKETS), Array(np.uint32, self.most)

    @compiled
    def clear(self, capacity: int, width: int, height: int, wraps: int) -> None:
        for pane in range(FIRST, self.end):
            self._buckets[_bucket(self.places[pane, 0], self.places[pane, 1])] = 0
        self.cells.clear(0, 2 * self.end)
        self.width, self.height, self.wraps = width, height, wraps
        self.capacity = min(capacity, self.most - FIRST)
        self.held, self.end, self.unused, self.is_full = 0, FIRST, 0, False

    @compiled
    def find(self, column: int, row: int) -> int:
        """The pane at a place, or else `UNLAID`, or `WALL` if the place is off the grid."""
        pane = self._buckets[_bucket(column, row)]
        while pane:
            if not self.places[pane, 0] ^ column | self.places[pane, 1] ^ row:
                return pane
            pane = self._chain[pane]
        return UNLAID if self._size(column, self.width) * self._size(row, self.height) else WALL

    @compiled
    def lay(self, column: int, row: int) -> int:
        """Hold a new, empty pane. If there is no room for it, the result is `WALL`."""
        if self.held == self.capacity:
            self.is_full = True
            return WALL
        self.held += 1
        pane = self.unused
        if pane:
            self.unused = self._chain[pane]
        else:
            pane, self.end = self.end, self.end + 1
        bucket = _bucket(column, row)
        self._chain[pane], self._buckets[bucket] = self._buckets[bucket], pane
        self.places[pane, 0], self.places[pane, 1] = column, row
        for axis, (place, length) in enumerate([(column, self.width), (row, self.height)]):
            self.sizes[pane, WIDTH + axis] = self._size(place, length)
            self.sizes[pane, WEST_WIDTH + axis] = self._size(self._next(place, -1, length), length)
        for down in range(3):
            y = self._next(row, down - 1, self.height)
            for across in range(3):
                other = self.find(self._next(column, across - 1, self.width), y)
                self.links[pane, 3 * down + across] = other
                self.links[other, 8 - 3 * down - across] = pane
        return pane

    @compiled
    def beside(self, pane: int, across: int, down: int) -> int:
        """A pane's neighbour, which is laid if need be."""
        other = self.links[pane, ITSELF + 3 * down + across]
        if other != UNLAID:
            return other
        column = self._next(self.places[pane, 0], across, self.width)
        return self.lay(column, self._next(self.places[pane, 1], down, self.height))

    @compiled
    def take_up(self, pane: int) -> None:
        """Stop holding a pane. Both of its phases must be empty."""
        for side in range(len(AROUND)):
            self.links[self.links[pane, side], 8 - side] = UNLAID
        bucket = _bucket(self.places[pane, 0], self.places[pane, 1])
        before = self._buckets[bucket]
        if before == pane:
            self._buckets[bucket] = self._chain[pane]
        else:
            while self._chain[before] != pane:
                before = self._chain[before]
            self._chain[before] = self._chain[pane]
        self._chain[pane], self.unused, self.held = self.unused, pane, self.held - 1

    def is_held(self, pane: int) -> bool:
        return self.links[pane, ITSELF] == pane

    @compiled
    def has_cells(self, pane: int, phase: int) -> int:
        return reduce(or_, self.vectors(2 * pane + phase)).any()

    def vectors(self, row: int) -> list[U32x4]:
        """All the vectors in a row of `cells`, plane after plane."""
        return [self.cells.vector((row, at)) for at in self.offsets]

    def set_vectors(self, row: int, vectors: list[U32x4]) -> None:
        for at, vector in zip(self.offsets, vectors, strict=True):
            self.cells.set_vector((row, at), vector)

    @compiled
    def _size(self, place: int, length: int) -> int:
        """How many cells of a column or a row of panes are on a grid of some length."""
        if not length:
            return SIDE
        return min(max(length - place * SIDE, 0), SIDE) if place >= 0 else 0

    @compiled
    def _next(self, place: int, step: int, length: int) -> int:
        """The column or row a step away, which on a torus may be at the other end."""
        if not self.wraps or not length:
            return place + step
        count = length + SIDE - 1 >> LEVEL
        return (place + step + count) % count


def _bucket(column: int, row: int) -> int:
    return column * 0x2545F491 + row * 0x3C6EF372 >> 15 & BUCKETS - 1
