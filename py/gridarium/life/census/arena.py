"""A quick `Dish` on the census's own kernel, for two-state rules on the endless plane."""

import numpy as np
from numpy.typing import ArrayLike

from gridarium.core.work import Work, done
from gridarium.life.cells.cells import Cells
from gridarium.life.census.ash import Cluster
from gridarium.life.census.catalogue import MOST_SHAPES
from gridarium.life.census.finder import Finder
from gridarium.life.census.frames import Shape
from gridarium.life.census.kernel import FULL, MAP_SIDE, MOST_SAMPLES, SIDE, Kernel
from gridarium.life.engines.circuits import circuit_for
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.simd import runtimes
from gridarium.simd.program import translated

MIDDLE = MAP_SIDE // 2
LARGEST_LOADED = 2048  # The longest side, in cells, of a pattern that is loaded into the arena.
CELL_BYTES = 12


class ArenaFullError(Exception):
    """The pattern has outgrown the arena, and needs a `Universe`."""


class Arena:
    def __init__(self, rule: Rule) -> None:
        self._kernel = Kernel(circuit_for(rule.table))
        self._finder = translated(Finder(self._kernel), key=rule.table)
        self._shapes: dict[bytes, Shape] = {}
        self._origin = 0, 0  # The pattern's x and y of the map's top left cell.

    @staticmethod
    def suits(rule: Rule) -> bool:
        """Whether the kernel can run a rule. It needs WebAssembly, or a `Universe` is quicker."""
        is_plain = rule.lifelike and rule.states == 2 and not rule.table & 1
        return is_plain and not rule.grid.bounded and runtimes.best_runtime() is not None

    @classmethod
    def holding(cls, pattern: Pattern) -> "Arena | None":
        if not cls.suits(pattern.rule) or max(pattern.extent[2:]) > LARGEST_LOADED:
            return None
        arena = cls(pattern.rule)
        arena.load(pattern.cells)
        return arena

    def load(self, cells: Cells) -> None:
        """Empty the arena, and put some cells in it."""
        x, y, width, height = cells.bounds or (0, 0, 1, 1)
        if max(width, height) > LARGEST_LOADED:
            raise ArenaFullError
        columns, rows = -(-width // SIDE), -(-height // SIDE)
        states = cells.render(x, y, columns * SIDE, rows * SIDE)
        words = np.packbits(states, axis=1, bitorder="little").view(np.uint32)
        tiles = words.reshape(rows, SIDE, columns).swapaxes(1, 2)
        self.clear(x, y)
        for row, column in np.argwhere(tiles.any(axis=2)).tolist():
            self.fill_tile(tiles[row, column], column, row)

    def clear(self, x: int, y: int) -> None:
        """Empty the arena. Tiles are then counted from the one whose top left cell is (x, y)."""
        self._kernel.clear()
        self._origin = x - MIDDLE * SIDE, y - MIDDLE * SIDE
        if len(self._shapes) > MOST_SHAPES:
            self._shapes.clear()

    def fill_tile(self, rows: ArrayLike, column: int = 0, row: int = 0) -> None:
        """Fill one tile, given a word for each of its rows."""
        self._kernel.inbox.write(0, rows)
        self._kernel.fill_tile(MIDDLE + column, MIDDLE + row)

    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        populations: list[int] = []
        while wanted := samples - len(populations):
            if (taken := self._kernel.run(min(wanted, MOST_SAMPLES), stride)) == FULL:
                raise ArenaFullError
            populations += self._kernel.samples.read(0, taken).tolist()
            yield None
        return populations

    def clustering(self) -> Work[list[Cluster]]:
        if (count := self._finder.find()) == FULL:
            raise ArenaFullError
        if not count:
            return done([])
        numbers, (left, top) = self._finder.clusters.read(0, count).tolist(), self._origin
        cells, start, clusters = self._finder.cells.read(0, numbers[-1]).tobytes(), 0, []
        for x, y, end in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
            listed = cells[start * CELL_BYTES : end * CELL_BYTES]
            clusters.append((left + x, top + y, self._shapes.get(listed) or self._shape(listed)))
            start = end
        return done(clusters)

    def _shape(self, listed: bytes) -> Shape:
        cells = np.frombuffer(listed, np.int32).reshape(-1, 3).tolist()
        self._shapes[listed] = frozenset((x, y) for x, y, is_alive in cells if is_alive)
        return self._shapes[listed]
