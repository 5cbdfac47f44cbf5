"""A `Dish` for Larger than Life, which runs the parts of a pattern that lie far apart one by one.

Its engine steps the whole rectangle round a pattern, which is nearly all empty once ships have
flown off. Ash also repeats itself, so what each island becomes is remembered.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import add, or_

import numpy as np

from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.census.ash import Cluster
from gridarium.life.census.dishes import Dish, UniverseDish
from gridarium.life.engines.selection import stepwise_for
from gridarium.life.engines.stepwise import Patch
from gridarium.life.families.ranged import RangedRule
from gridarium.life.grid import Rect, grown
from gridarium.life.pattern import Pattern
from gridarium.life.universe import MEMORY

LARGEST = 512  # Cells a side. A larger pattern is stepped in slices, by a `Universe`.
MOST_REMEMBERED = 20_000_000  # Cells.


def dish_for(pattern: Pattern) -> Dish:
    """The dish that suits a pattern on the endless plane.

    The pattern must be of an even generation, and be sampled only at even ones.
    """
    suits = isinstance(pattern.rule, RangedRule) and max(pattern.extent[2:]) <= LARGEST
    return Islands(pattern) if suits else UniverseDish(pattern)


class Islands:
    def __init__(self, pattern: Pattern) -> None:
        self._pattern, self._engine = pattern, stepwise_for(pattern.rule, MEMORY)
        self._islands = [Patch(pattern.cells.to_array(pattern.extent), *pattern.extent[:2])]
        # What each island becomes, with its corner taken as (0, 0).
        self._futures: dict[tuple[int, int, bytes], list[Patch]] = {}
        self._remembered = 0

    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        populations = []
        gap = 2 * stride * self._pattern.rule.reach  # Nothing can cross this gap in one stride.
        for _ in range(samples):
            islands = _joined(self._islands, gap)
            self._islands = [it for island in islands for it in self._after(island, stride, gap)]
            populations.append(sum(int(np.count_nonzero(it.states)) for it in self._islands))
            yield None
        return populations

    def _after(self, island: Patch, stride: int, gap: int) -> list[Patch]:
        key = stride, len(island.states), island.states.tobytes()
        if key not in self._futures:
            if self._remembered > MOST_REMEMBERED:
                self._futures, self._remembered = {}, 0
            future = self._engine.after(Patch(island.states), stride)
            self._futures[key] = [
                it._replace(states=it.states.copy()) for it in _split(future, gap)
            ]
            self._remembered += island.states.size
        return [Patch(states, island.x + x, island.y + y) for states, x, y in self._futures[key]]

    def clustering(self) -> Work[list[Cluster]]:
        clusters: list[Cluster] = []
        for island in _joined(self._islands, 4 * self._pattern.rule.reach):
            alone = replace(self._pattern, cells=Cells.from_array(*island))
            clusters += yield from UniverseDish(alone).clustering()
        return clusters


def _split(patch: Patch, gap: int) -> Iterator[Patch]:
    """Cut a patch wherever more than `gap` empty rows or columns go right through it."""
    states, x, y = patch = patch.trimmed()
    for axis in (0, 1):
        used = np.flatnonzero(states.any(axis=1 - axis))
        if len(ends := used[1:][np.diff(used) > gap + 1]):
            cut = int(ends[0])
            first, second = np.split(states, [cut], axis)
            yield from _split(Patch(first, x, y), gap)
            yield from _split(Patch(second, x + cut * axis, y + cut * (1 - axis)), gap)
            return
    if states.size:
        yield patch


def _joined(islands: list[Patch], gap: int) -> list[Patch]:
    """Join islands until all are more than `gap` apart."""
    apart: list[Patch] = []
    waiting = list(islands)
    while waiting:
        island = waiting.pop()
        reached = grown(island.rect, gap + 1)
        if near := [other for other in apart if _overlap(reached, other.rect)]:
            apart = [other for other in apart if not _overlap(reached, other.rect)]
            waiting.append(_together([island, *near]))
        else:
            apart.append(island)
    return apart


def _overlap(one: Rect, other: Rect) -> bool:
    return all(-one[2 + axis] < one[axis] - other[axis] < other[2 + axis] for axis in (0, 1))


def _together(patches: list[Patch]) -> Patch:
    xs, ys, widths, heights = zip(*(patch.rect for patch in patches), strict=True)
    x, y = min(xs), min(ys)
    rect = x, y, max(map(add, xs, widths)) - x, max(map(add, ys, heights)) - y
    return Patch(reduce(or_, (patch.within(rect) for patch in patches)), x, y)
