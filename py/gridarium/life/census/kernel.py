"""A small engine for one pattern after another, which counts its cells without leaving WebAssembly.

The plane is made of tiles, laid as the pattern reaches them. A tile has two planes, for the even
and the odd generation. It is stepped only if a cell in or beside it differs from two generations
before, so still lifes and blinkers cost nothing.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from gridarium.life.engines.bitwise import Circuit
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.lanes import U32x4
from gridarium.simd.program import Program, compiled

LEVEL = 5
SIDE = 1 << LEVEL  # Cells in a tile's row, which is one word.
LANES, VECTORS = 4, SIDE // 4
MAP_SIDE = 1024  # Tiles.
MOST_TILES = 2**16  # Tile 0 stands for all the tiles that are not laid, and stays empty.
MOST_SAMPLES = 1024
MOST_EFFORT = 200_000  # Steps of a tile, after which `run` takes no further sample.
FULL = -1

_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def word_of(row: int) -> int:
    """The word of a tile that holds a row.

    Each lane holds a quarter of the rows, so that the next vector has the rows just below.
    """
    return (row & VECTORS - 1) * LANES + (row >> LEVEL - 2)


class Kernel(Program):
    """The census's engine. It runs one generation ahead of the last it counted, and holds both."""

    laid, generation, is_full = Variable(), Variable(), Variable()

    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.map = Array(np.uint16, MAP_SIDE, MAP_SIDE)  # The tile at each row and column.
        self.places = Array(np.uint16, MOST_TILES, 2)  # Each tile's column and row.
        self.neighbours = Array(np.uint16, MOST_TILES, 9)
        self.planes = Array(np.uint32, 2 * MOST_TILES, SIDE)  # At 2 * tile + phase.
        self.awake, self.changed = Queues(), Queues()
        # Each plane's population, when last counted.
        self.counts = Array(np.uint16, 2 * MOST_TILES)
        self.totals = Array(np.int64, 2)
        self.samples = Array(np.int32, MOST_SAMPLES)
        self.inbox = Array(np.uint32, SIDE)

    @compiled
    def clear(self) -> None:
        for tile in range(1, self.laid + 1):
            self.map[self.places[tile, 1], self.places[tile, 0]] = 0
        self.planes.clear(0, 2 * self.laid + 2)
        self.counts.clear(0, 2 * self.laid + 2)
        self.totals.clear(0, 2)
        self.awake.clear(self.laid + 1)
        self.changed.clear(self.laid + 1)
        self.laid, self.generation, self.is_full = 0, 0, False

    @compiled
    def fill_tile(self, column: int, row: int) -> None:
        """Make a tile of the rows in `inbox`."""
        tile = self.map[row, column] or self.lay(column, row)
        for y in range(SIDE):
            self.planes[2 * tile, word_of(y)] = self.inbox[y]
        self.changed.add(0, tile)
        for side in range(9):
            self.wake(0, tile, side)

    @compiled
    def lay(self, column: int, row: int) -> int:
        if self.laid == MOST_TILES - 1 or min(column, row) == 0 or max(column, row) == MAP_SIDE - 1:
            self.is_full = True
            return self.laid
        self.laid += 1
        tile = self.map[row, column] = self.laid
        self.places[tile, 0], self.places[tile, 1] = column, row
        for side, (dx, dy) in enumerate(_AROUND):
            other = self.neighbours[tile, side] = self.map[row + dy, column + dx]
            self.neighbours[other, 8 - side] = tile
        return tile

    @compiled
    def wake(self, phase: int, tile: int, side: int) -> None:
        other = self.neighbours[tile, side]
        if not other:
            column, row = self.places[tile, 0], self.places[tile, 1]
            other = self.lay(column + side % 3 - 1, row + side // 3 - 1)
        self.awake.add(phase, other)

    @compiled
    def run(self, samples: int, stride: int) -> int:
        """Put populations in `samples`, and return how many, or `FULL` if the plane is full."""
        if not self.generation:
            self.advance()
            # Loaded cells have no past to compare with, so every tile must be stepped again.
            for tile in range(1, self.laid + 1):
                self.awake.add(1, tile)
        taken, effort = 0, 0
        while taken < samples and effort < MOST_EFFORT:
            for _ in range(stride):
                effort += self.advance()
            self.samples[taken] = self.population(self.generation - 1 & 1)
            taken += 1
        return FULL if self.is_full else taken

    @compiled
    def advance(self) -> int:
        phase = self.generation & 1
        count = self.awake.lengths[phase]
        for _ in range(count):
            self.step(self.awake.take(phase), phase)
        self.generation += 1
        return count

    @compiled
    def step(self, tile: int, phase: int) -> None:
        nine = [2 * self.neighbours[tile, side] + phase for side in range(9)]
        rows = [_with_neighbours(*words) for words in self._vectors(nine)]
        new = [self.circuit(*rows[at], *rows[at + 1], *rows[at + 2]) for at in range(VECTORS)]
        later = 1 - phase
        target = 2 * tile + later
        changes = [new[at] ^ self.planes.vector((target, LANES * at)) for at in range(VECTORS)]
        change = reduce(or_, changes)
        if not change.any():
            return
        for at, vector in enumerate(new):
            self.planes.set_vector((target, LANES * at), vector)
        self.changed.add(later, tile)
        anywhere = reduce(or_, [change.lane(lane) for lane in range(LANES)])
        edges = [changes[0].lane(0), anywhere, changes[-1].lane(LANES - 1)]
        causes = [edge & columns for edge in edges for columns in (1, -1, 1 << SIDE - 1)]
        for side, cause in enumerate(causes):
            if cause:
                self.wake(later, tile, side)

    def _vectors(self, nine: Sequence[int]) -> list[list[U32x4]]:
        """Each vector from just above a tile to just below it, with those to its west and east."""

        def three(planes: Sequence[int], at: int) -> list[U32x4]:
            return [self.planes.vector((plane, LANES * at)) for plane in planes]

        own = [three(nine[3:6], at) for at in range(VECTORS)]
        above = zip(three(nine[:3], VECTORS - 1), own[-1], strict=True)
        below = zip(own[0], three(nine[6:], 0), strict=True)
        return [
            [north.shuffled(last, (3, 4, 5, 6)) for north, last in above],
            *own,
            [first.shuffled(south, (1, 2, 3, 4)) for first, south in below],
        ]

    @compiled
    def population(self, phase: int) -> int:
        while self.changed.lengths[phase]:
            plane, count = 2 * self.changed.take(phase) + phase, 0
            for word in range(SIDE):
                count += self.planes[plane, word].bit_count()
            self.totals[phase] += count - self.counts[plane]
            self.counts[plane] = count
        return self.totals[phase]


def _with_neighbours(west: U32x4, cells: U32x4, east: U32x4) -> list[U32x4]:
    return [cells << 1 | west >> SIDE - 1, cells, cells >> 1 | east << SIDE - 1]


class Queues(Program):
    """A set of tiles for each phase."""

    def __init__(self) -> None:
        self.lengths = Array(np.int32, 2)
        self.tiles = Array(np.uint16, MOST_TILES, 2)
        self.holds = Array(np.uint8, MOST_TILES, 2)

    @compiled
    def clear(self, tiles: int) -> None:
        self.lengths.clear(0, 2)
        self.holds.clear(0, tiles)

    @compiled
    def add(self, phase: int, tile: int) -> None:
        length = self.lengths[phase]
        # The tile is written even if it is listed already, since that is quicker than a branch.
        self.tiles[length, phase] = tile
        self.lengths[phase] = length + 1 - self.holds[tile, phase]
        self.holds[tile, phase] = True

    @compiled
    def take(self, phase: int) -> int:
        self.lengths[phase] -= 1
        tile = self.tiles[self.lengths[phase], phase]
        self.holds[tile, phase] = False
        return tile
