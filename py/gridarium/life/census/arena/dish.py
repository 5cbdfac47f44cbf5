"""A quick `Dish` for the endless plane, which can also take a first look at many soups at once."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work, finish
from gridarium.life.cells import tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States, planes_for
from gridarium.life.census.arena.finder import MOST_CELLS
from gridarium.life.census.arena.kernel import CountingKernel, CountingRangedKernel
from gridarium.life.census.arena.runner import FULL, MOST_SAMPLES, Runner
from gridarium.life.census.ash import Cluster
from gridarium.life.census.catalogue import MOST_SHAPES
from gridarium.life.census.frames import Shape
from gridarium.life.engines.dense import engine as dense
from gridarium.life.engines.dense.panes import SIDE, word_of
from gridarium.life.engines.engine import count_tiles
from gridarium.life.engines.stepper import RangedStepper, Stepper
from gridarium.life.families.ranged import RangedRule
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.simd.program import translated

WIDEST, MOST_TILES = 2**24, 8192  # The cells a side, and the tiles, of a pattern that is loaded.
_ROWS = sorted(range(SIDE), key=word_of)  # The row that each word of a pane holds.


class ArenaFullError(Exception):
    """The pattern has outgrown the arena, and needs a `Universe`."""


class FirstLooks(NamedTuple):
    """Some soups in a row, each as it was when its population first gave a sign."""

    signs: NDArray[np.int32]
    samples: NDArray[np.int32]
    ends: NDArray[np.int32]  # Where each soup's clusters end, in `places` and `kinds`.
    places: NDArray[np.int32]
    kinds: NDArray[np.intp]  # Which of the `shapes` each cluster has.
    shapes: list[Shape]

    def clusters(self, soup: int) -> list[Cluster]:
        own = slice(self.ends[soup - 1] if soup else 0, self.ends[soup])
        listed = zip(self.places[own].tolist(), self.kinds[own].tolist(), strict=True)
        return [(x, y, self.shapes[kind]) for (x, y), kind in listed]


def runner_for(rule: Rule) -> tuple[Runner, object, object]:
    """A rule's runner, with the key and the variant under which it is compiled."""
    if isinstance(rule, RangedRule):
        return Runner(CountingRangedKernel(RangedStepper(rule))), rule.name, None
    return Runner(CountingKernel(Stepper(rule))), (), (rule.table, rule.states)


class Arena:
    def __init__(self, rule: Rule) -> None:
        self._runner, self._planes = translated(*runner_for(rule)), planes_for(rule.states - 1)
        self._finder, self.pulse = self._runner.finder, self._runner.pulse
        self._shapes: list[Shape] = [frozenset()]  # By the finder's numbers.
        self._cells_known = 0  # In all those shapes.
        self._origin = 0, 0  # The pattern's x and y of the first pane's top left cell.

    @staticmethod
    def suits(rule: Rule) -> bool:
        """Whether the kernel can run a rule. It needs WebAssembly, or a `Universe` is quicker."""
        return dense.suits(rule) and not rule.grid.bounded

    @classmethod
    def holding(cls, pattern: Pattern) -> "Arena | None":
        is_inverted = pattern.rule.strobes and pattern.generation % 2
        if not cls.suits(pattern.rule) or is_inverted or not _fits(pattern.cells):
            return None
        arena = cls(pattern.rule)
        finish(arena.loading(pattern.cells))
        return arena

    def loading(self, cells: Cells) -> Work[None]:
        """Empty the arena, and put some cells in it."""
        if not _fits(cells):
            raise ArenaFullError
        self._runner.start(cells.population)
        x, y, _, _ = cells.bounds or (0, 0, 0, 0)
        self._origin = x - (x - cells.x) % tiles.SIDE, y - (y - cells.y) % tiles.SIDE
        yield from self._runner.port.loading(cells, *self._origin)

    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        populations: list[int] = []
        while wanted := samples - len(populations):
            taken = _fitting(self._runner.sample(min(wanted, MOST_SAMPLES), stride))
            populations += self._runner.samples.read(0, taken).tolist()
            yield None
        return populations

    def looking(self) -> Work[int]:
        while not (sign := _fitting(self._runner.watch(0))):
            yield None
        return sign

    def clustering(self) -> Work[list[Cluster]]:
        yield None
        self._make_room()
        if not self._runner.find_clusters():
            raise ArenaFullError
        (left, top), found = self._origin, self._found().tolist()
        return [(left + x, top + y, self._shapes[shape]) for x, y, shape in found]

    def first_looks(self, soups: States, most_cells: int, patience: int) -> Work[FirstLooks]:
        """Run soups that are one row of panes high, each until its population gives a sign."""
        _, height, width = soups.shape
        # A soup that lies in the middle of its panes wakes the fewest.
        around = [(spare // 2, spare - spare // 2) for spare in (SIDE - height, -width % SIDE)]
        words = np.packbits(np.pad(soups, [(0, 0), *around]), bitorder="little").view(np.uint32)
        panes = words.reshape(len(soups), SIDE, -1)[:, _ROWS].swapaxes(1, 2)
        self._runner.soups.write(0, panes)
        self._make_room()
        self._runner.soup = self._runner.is_sifting = 0
        while not self._runner.sift(len(soups), panes.shape[1], most_cells, patience):
            yield None
        signs, samples, ends = self._runner.looks.read(0, len(soups)).reshape(-1, 3).T
        found = self._found()
        numbers, kinds = np.unique(found[:, 2], return_inverse=True)
        shapes = [self._shapes[number] for number in numbers.tolist()]
        return FirstLooks(signs, samples, ends, found[:, :2], kinds, shapes)

    def _make_room(self) -> None:
        self._finder.count = 0
        if len(self._shapes) > MOST_SHAPES or self._cells_known > MOST_CELLS // 2:
            self._finder.forget()
            self._shapes, self._cells_known = [frozenset()], 0

    def _found(self) -> NDArray[np.int32]:
        """The finder's clusters. The shapes that it has lately numbered are read too."""
        found = self._finder.clusters.read(0, self._finder.count).reshape(-1, 3)
        if (last := int(found[:, 2].max(initial=0))) >= len(self._shapes):
            ends = self._finder.ends.read(len(self._shapes) - 1, last + 1).tolist()
            x, y, codes = self._finder.cells.read(ends[0], ends[-1]).reshape(-1, 3).T
            parts = (x, y) if self._planes == 1 else (x, y, (codes >> 1) + 1)
            cells = list(zip(*(part.tolist() for part in parts), strict=True))
            first, self._cells_known = ends[0], ends[-1]
            self._shapes += [frozenset(cells[a - first : b - first]) for a, b in pairwise(ends)]
        return found


def _fits(cells: Cells) -> bool:
    return (
        max((cells.bounds or (0, 0, 0, 0))[2:]) <= WIDEST and count_tiles(cells).tiles <= MOST_TILES
    )


def _fitting(result: int) -> int:
    if result == FULL:
        raise ArenaFullError
    return result
