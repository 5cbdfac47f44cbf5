"""Finds the clusters in the kernel's panes, by flooding out from one cell after another.

Each different shape is listed once and given a number, so that Python need not read a block's cells
for every block.
"""

from functools import reduce
from operator import or_

import numpy as np

from gridarium.life.census.arena.kernel import CountingKernel
from gridarium.life.engines.dense.panes import FIRST, LANES, LEVEL, SIDE, word_of
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.program import Program, compiled

MOST_CELLS = 2**20
BUCKETS = 2**16
X, Y, CODE = range(3)  # A cell's code is its bit in each plane.


class Finder(Program):
    count = Variable()  # The clusters that have been listed.
    shapes = Variable()  # The shapes that have been numbered. The first is number 1.
    _length = Variable()  # The cells that the present flood has reached.

    def __init__(self, kernel: CountingKernel, gap: int) -> None:
        """Two cells that are no further apart than `gap` have a neighbour in common."""
        self._kernel, self._gap = kernel, gap
        self.clusters = Array(np.int32, MOST_CELLS, 3)  # The x and y of a corner, and a shape.
        # A shape's cells, counted from its corner, lie between the last shape's end and its own.
        self.cells, self.ends = Array(np.int32, MOST_CELLS, 3), Array(np.int32, MOST_CELLS)
        self._buckets, self._chain = Array(np.int32, BUCKETS), Array(np.int32, MOST_CELLS)
        # The cells, of either generation, that no flood has reached yet.
        self._unvisited = Array(np.uint32, kernel.panes.most, SIDE)
        self._reached = Array(np.int32, MOST_CELLS, 3)

    @compiled
    def forget(self) -> None:
        self._buckets.clear(0, BUCKETS)
        self.shapes = 0

    @compiled
    def has_room(self, cells: int) -> bool:
        return max(self.count, self.ends[self.shapes]) + cells < MOST_CELLS

    @compiled
    def find(self) -> None:
        """List the clusters of the generation before the kernel's own."""
        panes, kernel = self._kernel.panes, self._kernel
        for pane in range(FIRST, panes.end):
            even, odd = kernel.occupied(2 * pane), kernel.occupied(2 * pane + 1)
            for at, vector in enumerate(map(or_, even, odd)):
                self._unvisited.set_vector((pane, LANES * at), vector)
        for pane in range(FIRST, panes.end):
            if self._has_unvisited(pane):
                for row in range(SIDE):
                    while self._unvisited[pane, word_of(row)]:
                        x = _lowest(self._unvisited[pane, word_of(row)])
                        self._flood(
                            panes.places[pane, 0] * SIDE + x, panes.places[pane, 1] * SIDE + row
                        )
                        self._list_cluster()

    def _has_unvisited(self, pane: int) -> int:
        vectors = [self._unvisited.vector((pane, at)) for at in range(0, SIDE, LANES)]
        return reduce(or_, vectors).any()  # type: ignore[no-any-return]

    @compiled
    def _flood(self, x: int, y: int) -> None:
        self._length, visited = 0, 0
        self._reach_out(x, y)
        while visited < self._length:
            self._reach_out(self._reached[visited, X], self._reached[visited, Y])
            visited += 1

    @compiled
    def _reach_out(self, x: int, y: int) -> None:
        """Reach the unvisited cells that are near a cell."""
        left, right, top, bottom = x - self._gap, x + self._gap, y - self._gap, y + self._gap
        for row in range(top >> LEVEL, (bottom >> LEVEL) + 1):
            for column in range(left >> LEVEL, (right >> LEVEL) + 1):
                pane, west, north = self._kernel.panes.find(column, row), column * SIDE, row * SIDE
                near = (2 << min(right - west, SIDE - 1)) - (1 << max(left - west, 0))
                for down in range(max(top - north, 0), min(bottom - north + 1, SIDE)):
                    word = word_of(down)
                    bits = self._unvisited[pane, word] & near
                    self._unvisited[pane, word] ^= bits
                    while bits:
                        across, bits = _lowest(bits), bits & bits - 1
                        cell = west + across, north + down, self._code(pane, word, across)
                        for part, number in enumerate(cell):
                            self._reached[self._length, part] = number
                        self._length += 1

    def _code(self, pane: int, word: int, across: int) -> int:
        panes, row = self._kernel.panes, 2 * pane + 1 - self._kernel.phase
        words = [panes.cells[row, word + at] for at in range(0, panes.words, SIDE)]
        return sum((bits >> across & 1) << plane for plane, bits in enumerate(words))

    @compiled
    def _list_cluster(self) -> None:
        """List the flood's cells, without those that are yet to be born, as a shape at a corner."""
        left, top = 2**31, 2**31
        for at in range(self._length):
            if self._reached[at, CODE]:
                left, top = min(left, self._reached[at, X]), min(top, self._reached[at, Y])
        end, mixed = self.ends[self.shapes], 0
        for at in range(self._length):
            if self._reached[at, CODE]:
                for part, corner in enumerate((left, top, 0)):
                    number = self.cells[end, part] = self._reached[at, part] - corner
                    mixed = (mixed + number) * 0x2545F491 + 1 & 2**32 - 1
                end += 1
        for part, each in enumerate((left, top, self._numbered(end, mixed >> 16))):
            self.clusters[self.count, part] = each
        self.count += 1

    @compiled
    def _numbered(self, end: int, bucket: int) -> int:
        """The number of the shape that has just been written. It is kept only if it is new."""
        start, shape = self.ends[self.shapes], self._buckets[bucket]
        while shape:
            if self._is_written(shape, start, end):
                return shape
            shape = self._chain[shape]
        shape = self.shapes = self.shapes + 1
        self.ends[shape], self._chain[shape] = end, self._buckets[bucket]
        self._buckets[bucket] = shape
        return shape

    @compiled
    def _is_written(self, shape: int, start: int, end: int) -> bool:
        first = self.ends[shape - 1]
        if self.ends[shape] - first != end - start:
            return False
        for at in range(end - start):
            for part in (X, Y, CODE):
                if self.cells[first + at, part] != self.cells[start + at, part]:
                    return False
        return True


def _lowest(bits: int) -> int:
    return (bits - 1 & ~bits).bit_count()
