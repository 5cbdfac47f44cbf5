"""The populations of a running pattern, and the signs in them that it has settled or never will.

A pattern whose ships fly off need never recur. Its population does, so that is what is watched.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gridarium.simd.arrays import Array, Variable
from gridarium.simd.program import Program, compiled, translated

STRIDE = 12  # Generations between a census's samples. The periods of nearly all ash divide it.
MOST_SAMPLES = 2**22
FIRST_LOOK_FOR_GROWTH = 256  # Samples taken before the population is first tested for growth.
ROUNDS, SPARE_SAMPLES = 8, 200  # How long a rhythm must have held to be worth testing.
# The signs that a look can give. Any number above 0 is a sign too: the beat of the population.
NO_SIGN, EXPLODED, GROWS, OUT_OF_TIME = 0, -1, -2, -3


class Rhythm(NamedTuple):
    """A rhythm in the population: from the sample `since`, it gains `growth` in every `period`."""

    since: int
    period: int
    growth: int


class Pulse(Program):
    count = Variable()  # The samples so far.
    due = Variable()  # The next look is to be taken when there are this many.
    streak = Variable()  # How many looks in a row have found a beat.
    _looked, _last, _most_cells, _look_for_growth = Variable(), Variable(), Variable(), Variable()
    _period = Variable()

    def __init__(self) -> None:
        self._samples = Array(np.int64, MOST_SAMPLES)
        self._borders = Array(np.int32, MOST_SAMPLES)

    @compiled
    def begin(self, size: int, most_cells: int, patience: int) -> None:
        """Forget all samples, and set the limits for the next pattern.

        Growth is believed only once a stream of ships has had time to cross the pattern's `size`.
        """
        self.count, self.streak, self._looked, self._most_cells = 0, 0, 0, most_cells
        self._look_for_growth = max(FIRST_LOOK_FOR_GROWTH, 8 * size // STRIDE)
        self._last = max(-(-patience // STRIDE), 0)
        self.due = min(self.batch(), self._last)

    @compiled
    def add(self, population: int) -> None:
        self._samples[self.count] = population
        self.count += 1

    def extend(self, populations: Sequence[int]) -> None:
        self._samples.write(self.count, populations)
        self.count += len(populations)

    @compiled
    def batch(self) -> int:
        """How many more samples to take before looking again."""
        return max(24, self.count // 16)

    @compiled
    def look(self) -> int:
        """The sign that the samples give, once those that are `due` have been added."""
        if self._looked == self.count:
            return OUT_OF_TIME
        self._looked, self.due = self.count, min(self.count + self.batch(), self._last)
        if self._samples[self.count - 1] > self._most_cells:
            return EXPLODED
        beat = self.beat()
        self.streak = self.streak + 1 if beat else 0
        if beat or self.count < self._look_for_growth:
            return beat
        self._look_for_growth += self._look_for_growth // 2
        since = self._find_rhythm()
        return GROWS if self._period and self._growth() > 0 and 2 * since < self.count else NO_SIGN

    @compiled
    def beat(self) -> int:
        """The fewest samples after which the population has lately been repeating, or 0."""
        for beat in range(1, self.count // 4):
            at, first = self.count - 1, self.count - 2 * beat - 2
            while at >= first and self._samples[at] == self._samples[at - beat]:
                at -= 1
            if at < first:
                return beat
        return 0

    def rhythm_of(self, populations: Sequence[int]) -> Rhythm | None:
        """The rhythm in which some populations end. They take the place of the samples."""
        self.count, skipped = 0, max(len(populations) - MOST_SAMPLES, 0)
        self.extend(populations[skipped:])
        since = skipped + self._find_rhythm()
        return Rhythm(since, self._period, self._growth()) if self._period else None

    @compiled
    def _find_rhythm(self) -> int:
        """Find the longest periodic ending of the changes, by Knuth, Morris and Pratt.

        The result is the sample at which it starts. `_period` is set to 0 if there is none.
        """
        border, since, self._period = 0, 0, 0
        for length in range(2, self.count):
            change = self._change(length - 1)
            while border and change != self._change(border):
                border = self._borders[border - 1]
            border += change == self._change(border)
            self._borders[length - 1] = border
            if length >= ROUNDS * (length - border) + SPARE_SAMPLES:
                since, self._period = self.count - 1 - length, length - border
        return since

    def _change(self, ago: int) -> int:
        return self._samples[self.count - 1 - ago] - self._samples[self.count - 2 - ago]

    @compiled
    def _growth(self) -> int:
        return self._samples[self.count - 1] - self._samples[self.count - 1 - self._period]


def new_pulse() -> Pulse:
    """A pulse that is not part of a larger program."""
    return translated(Pulse(), key=())
