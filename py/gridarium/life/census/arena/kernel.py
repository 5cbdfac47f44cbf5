"""The dense engine's kernel, made to keep count of its cells."""

from collections.abc import Sequence
from functools import reduce
from operator import add, or_

import numpy as np

from gridarium.life.engines.dense.kernel import Kernel
from gridarium.life.engines.dense.panes import LANES, VECTORS
from gridarium.life.engines.dense.ranged import RangedKernel
from gridarium.life.engines.stepper import Stepper
from gridarium.simd.arrays import Array
from gridarium.simd.lanes import U8x16, U32x4
from gridarium.simd.program import compiled

MOST_PANES = 2**16
_BITS_IN_A_HALF = U8x16.of_bytes(bytes(half.bit_count() for half in range(16)))


class CountingKernel(Kernel):
    """A kernel for the endless plane, which counts again only the panes that it has stepped."""

    margin = 3  # A small soup is nearly all edge, so it gains by waking fewer neighbours.

    def __init__(self, stepper: Stepper) -> None:
        super().__init__(stepper, MOST_PANES)
        most = self.panes.most
        self._totals = Array(np.int64, 2)  # Like the rest of these, it has an entry for each phase.
        self._counts = Array(np.uint16, most, 2)
        self._is_stale = Array(np.uint8, most, 2)
        self._stale, self._how_many_stale = Array(np.uint32, most, 2), Array(np.int32, 2)

    @compiled
    def empty(self) -> None:
        for each in (self._counts, self._is_stale):
            each.clear(0, self.panes.end)
        for each in (self._totals, self._how_many_stale):
            each.clear(0, 2)
        self.clear(0, 0, False, MOST_PANES, 0)

    @compiled
    def end_round(self) -> None:
        for phase in (0, 1):
            length = self._how_many_stale[phase]
            for entry in range(self.awake):
                # A pane is written even if it is listed already: that is quicker than a branch.
                pane = self._stale[length, phase] = self.queue[entry]
                length += 1 - self._is_stale[pane, phase]
                self._is_stale[pane, phase] = True
            self._how_many_stale[phase] = length

    @compiled
    def population(self) -> int:
        phase = self.phase
        total = self._totals[phase]
        for entry in range(self._how_many_stale[phase]):
            pane = self._stale[entry, phase]
            count = _bits_in(self.occupied(2 * pane + phase))
            total += count - self._counts[pane, phase]
            self._counts[pane, phase], self._is_stale[pane, phase] = count, False
        self._totals[phase], self._how_many_stale[phase] = total, 0
        return total

    def occupied(self, row: int) -> list[U32x4]:
        """One plane, of the cells that are in any state but 0 in a row of the panes' `cells`."""
        vectors = self.panes.vectors(row)
        return [reduce(or_, vectors[at::VECTORS]) for at in range(VECTORS)]


class CountingRangedKernel(CountingKernel, RangedKernel):
    """The same for Larger than Life."""


def _bits_in(plane: Sequence[U32x4]) -> int:
    """How many bits are set. Each half of a byte is looked up, and then the bytes are added."""
    halves = [U8x16(vector >> places) & 15 for vector in plane for places in (0, 4)]
    counts = U32x4(reduce(add, [half.looked_up(_BITS_IN_A_HALF) for half in halves]))
    counts = (counts & 0x00FF00FF) + (counts >> 8 & 0x00FF00FF)
    both = sum(map(counts.lane, range(LANES)))
    return (both & 0xFFFF) + (both >> 16)
