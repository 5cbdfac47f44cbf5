"""Leaves for two states and for Generations, a bit to a cell, stepped by the rule's circuit."""

from collections.abc import Iterator

import numpy as np

from gridarium.life.cells import tiles
from gridarium.life.cells.tiles import LEVEL, SIDE, Words
from gridarium.life.engines.hashlife.leaves import Leaves
from gridarium.life.engines.hashlife.records import LANES, ROW, Numbers
from gridarium.life.engines.stepper import Stepper
from gridarium.simd.arrays import Array
from gridarium.simd.lanes import U8x16, U16x8, U32x4
from gridarium.simd.program import varying

PLANE_WORDS = 8
VECTORS = 8  # Vectors in one plane of the board that four leaves make.
MIDDLES = (5, 6, 9, 10, 21, 22, 25, 26) * 2  # The bytes of two vectors that are in the middle leaf.


class VectorLeaves(Leaves):
    """Leaves 16 cells square, stepped in SIMD. Word i of a plane holds its rows i and i + 8.

    Four of them make a board whose vector i holds the rows i, i + 8, i + 16 and i + 24, so the rows
    above and below those are the vectors before and after it. Each generation spoils the cells at
    the board's edge, but after eight its middle is still right.
    """

    level = 4

    def __init__(self, stepper: Stepper, memory: int) -> None:
        super().__init__(PLANE_WORDS * stepper.planes, memory)
        self._stepper, self.planes, self.strobes = stepper, stepper.planes, stepper.rule.strobes
        self.key = stepper.key
        self._board = Array(np.uint32, self.planes * VECTORS, LANES)

    @varying
    def leap(self, nw: int, ne: int, sw: int, se: int, generations: int, phase: int) -> int:
        for at in range(0, self.key_words, LANES):
            self._lay_out(at, nw, ne, sw, se)
        for turn in range(phase, phase + generations):
            self._step(U32x4(-(turn & 1)))
        for at in range(0, self.key_words, LANES):
            self._cut_out(at)
        return self.find()

    def _lay_out(self, at: int, *leaves: int) -> None:
        """Make four of the board's vectors from four words of each leaf."""
        nw, ne, sw, se = (U16x8(self.rows.vector((leaf & ROW, at))) for leaf in leaves)
        for half in (0, 1):
            side_by_side = [4 * half + lane + side for lane in range(4) for side in (0, 8)]
            north = U32x4(nw.shuffled(ne, side_by_side))
            south = U32x4(sw.shuffled(se, side_by_side))
            self._board.set_vector(at + 2 * half, north.shuffled(south, (0, 1, 4, 5)))
            self._board.set_vector(at + 2 * half + 1, north.shuffled(south, (2, 3, 6, 7)))

    def _cut_out(self, at: int) -> None:
        """Copy four words of the board's middle leaf into the table's first unused row."""
        a, b, c, d = (U8x16(self._board.vector(at + row)) for row in range(4))
        first, second = U32x4(a.shuffled(b, MIDDLES)), U32x4(c.shuffled(d, MIDDLES))
        self.rows.set_vector((self.count, at), first.shuffled(second, (0, 1, 4, 5)))

    def _step(self, odd: U32x4) -> None:
        rows = ([cells << 1, cells, cells >> 1] for cells in self._live_cells())
        above, row = next(rows), next(rows)
        for at, below in enumerate(rows):
            places = range(at, self.planes * VECTORS, VECTORS)
            ages = [self._board.vector(place) for place in places[1:]]
            planes = self._stepper.next_planes([*above, *row, *below], ages, odd)
            for place, plane in zip(places, planes, strict=True):
                self._board.set_vector(place, plane)
            above, row = row, below

    def _live_cells(self) -> Iterator[U32x4]:
        """The first plane's vectors, with the rows above the first and below the last."""
        first, last = self._board.vector(0), self._board.vector(VECTORS - 1)
        yield last.shuffled(last, (3, 0, 1, 2))
        yield first
        yield from map(self._board.vector, range(1, VECTORS))
        yield first.shuffled(first, (1, 2, 3, 0))

    def from_tiles(self, words: Words) -> Numbers:
        # Indexed [tile, plane, row of leaves, half of a leaf, word, column of leaves].
        rows = words.view(np.uint16).reshape(-1, self.planes, 4, 2, PLANE_WORDS, 4)
        return (
            rows.transpose(0, 2, 5, 1, 4, 3).ravel().view(np.uint32).reshape(len(words), 4, 4, -1)
        )

    def to_tiles(self, keys: Numbers) -> Words:
        rows = keys.view(np.uint16).reshape(-1, 4, 4, self.planes, PLANE_WORDS, 2)
        return rows.transpose(0, 3, 1, 5, 4, 2).ravel().view(np.uint64).reshape(len(keys), -1, SIDE)


class TileLeaves(Leaves):
    """Leaves that are whole tiles, stepped as one long integer a plane, to suit the interpreter."""

    level, key = LEVEL, None

    def __init__(self, stepper: Stepper, memory: int) -> None:
        super().__init__(2 * SIDE * stepper.planes, memory)
        self._stepper, self.planes, self.strobes = stepper, stepper.planes, stepper.rule.strobes

    def leap(self, nw: int, ne: int, sw: int, se: int, generations: int, phase: int) -> int:
        wide = 2 * SIDE
        four = np.stack([self.rows.read(leaf & ROW, (leaf & ROW) + 1) for leaf in (nw, ne, sw, se)])
        words = four.view(np.uint64).reshape(2, 2, self.planes, SIDE)
        planes = [tiles.to_bits(plane.tobytes()) for plane in words.transpose(2, 0, 3, 1)]
        for turn in range(generations):
            # Each generation spoils a cell all round, so let the picture slide north-west by as
            # much: it gets shorter, and the neighbours are all to one side.
            kept = (1 << (wide - 2 * turn - 2) * wide) - 1
            alive, *ages = planes
            row = alive, alive >> 1, alive >> 2
            nine = [plane >> down * wide for down in range(3) for plane in row]
            ages = [age >> wide + 1 for age in ages]
            odd = kept * ((phase + turn) % 2)
            planes = [plane & kept for plane in self._stepper.next_planes(nine, ages, odd)]
        margin = (SIDE // 2 - generations) * (wide + 1)
        rows = b"".join((plane >> margin).to_bytes(wide * wide // 8, "little") for plane in planes)
        middle = np.frombuffer(rows, np.uint32).reshape(self.planes, 2, SIDE, 2, 2)[:, 0, :, 0]
        self.rows.write(self.count, middle)
        return self.find()

    def from_tiles(self, words: Words) -> Numbers:
        return words.view(np.uint32).reshape(len(words), 1, 1, -1)

    def to_tiles(self, keys: Numbers) -> Words:
        return keys.view(np.uint64).reshape(len(keys), -1, SIDE)
