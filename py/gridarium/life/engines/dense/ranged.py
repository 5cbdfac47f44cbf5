"""The dense kernel under Larger than Life, which steps a pane with a circuit of adders."""

from itertools import accumulate, pairwise

import numpy as np

from gridarium.life.cells.tiles import code_of
from gridarium.life.engines.adders import Adders, Count, spelling
from gridarium.life.engines.bitwise import grow_older
from gridarium.life.engines.dense.kernel import Kernel
from gridarium.life.engines.dense.panes import AROUND, LANES, SIDE, VECTORS
from gridarium.life.engines.stepper import RangedStepper
from gridarium.life.families.ranged import RangedRule
from gridarium.simd.arrays import Array
from gridarium.simd.lanes import U32x4
from gridarium.simd.program import compiled

LONGEST_RANGE = SIDE // 2
MOST_ADDED = 3000  # The most planes in a row's sums. A browser limits the size of a function.
MOST_WEIGHED_STATES = 8


def suits(rule: RangedRule) -> bool:
    grid = rule.grid
    return (
        rule.reach <= LONGEST_RANGE
        and rule.tiling != "triangles"
        and not (grid.wraps and (grid.width % SIDE or grid.height % SIDE))
        and len(rule.shape.state_weights) <= MOST_WEIGHED_STATES
        and Adders(rule).planes_added <= MOST_ADDED
    )


class RangedKernel(Kernel):
    """A *line* is one of a pane's vectors, or one of the `reach` more above or below those."""

    def __init__(self, stepper: RangedStepper, most: int, ragged: bool = False) -> None:
        super().__init__(stepper, most, ragged)
        self._rule = rule = stepper.rule
        self._adders, self.reach, self.margin = stepper.adders, rule.reach, rule.reach
        self.key = *self.key, stepper.key
        self._lines = VECTORS + 2 * rule.reach
        # For each line, each signal of the western pane, of this one, and of the eastern one.
        self._signal_count = len(self._adders.signals(lambda _: 0))
        self._signals = Array(np.uint32, self._lines, self._signal_count * 3 * LANES)
        # For each line, the digits of all its sums, one sum after another.
        sums = self._adders.along([[0] * (2 * rule.reach + 1)] * self._signal_count)
        ends = list(accumulate((LANES * len(count) for count in sums), initial=0))
        self._digits = [range(start, end, LANES) for start, end in pairwise(ends)]
        self._sums = Array(np.uint32, self._lines, ends[-1])

    def _step_pane(self, pane: int, phase: int, target: int) -> None:
        self._gather(pane, phase)
        self._add_along()
        self._add_down(pane, phase)

    @compiled
    def _gather(self, pane: int, phase: int) -> None:
        nine = [2 * self.panes.links[pane, side] + phase for side in range(len(AROUND))]
        for line, signals in enumerate(self._signals_by_line(nine)):
            for place, vector in enumerate(signals):
                self._signals.set_vector((line, LANES * place), vector)

    def _signals_by_line(self, nine: list[int]) -> list[list[U32x4]]:
        lines = []
        for line in range(-self.reach, VECTORS + self.reach):
            # Eight lines further down, the same vector serves again, moved along by one lane.
            lanes, at = divmod(line, VECTORS)
            upper = 3 if lanes >= 0 else 0
            picks = range(lanes % LANES, lanes % LANES + LANES)
            signals = [self._signals_of(row, LANES * at) for row in nine[upper : upper + 6]]
            lines.append(
                [
                    signals[side][signal].shuffled(signals[side + 3][signal], picks)
                    for signal in range(self._signal_count)
                    for side in range(3)
                ]
            )
        return lines

    def _signals_of(self, row: int, at: int) -> Count:
        planes = self._planes(row, at)
        return self._adders.signals(lambda state: spelling(planes, code_of(state)))

    def _planes(self, row: int, at: int) -> list[U32x4]:
        return [self.panes.cells.vector((row, at + it)) for it in range(0, self.panes.words, SIDE)]

    @compiled
    def _add_along(self) -> None:
        for line in range(self._lines):
            sums = self._adders.along([self._shifts(line, it) for it in range(self._signal_count)])
            for place, digit in enumerate([digit for count in sums for digit in count]):
                self._sums.set_vector((line, LANES * place), digit)

    def _shifts(self, line: int, signal: int) -> list[U32x4]:
        """A line's signal as each cell has it from its neighbours, from the furthest west on."""
        west, own, east = (
            self._signals.vector((line, LANES * (3 * signal + it))) for it in range(3)
        )
        steps = range(1, self.reach + 1)
        return [
            *(own << step | west >> SIDE - step for step in reversed(steps)),
            own,
            *(own >> step | east << SIDE - step for step in steps),
        ]

    @compiled
    def _add_down(self, pane: int, phase: int) -> None:
        for line in range(VECTORS):
            for plane, vector in enumerate(self._next_planes(2 * pane + phase, line)):
                self.panes.cells.set_vector(
                    (2 * pane + 1 - phase, plane * SIDE + LANES * line),
                    self.on_grid(pane, LANES * line, vector),
                )

    def _next_planes(self, source: int, line: int) -> list[U32x4]:
        def sums(y: int, kind: int) -> Count:
            below = y * self._sums.columns
            return [self._sums.vector((line, below + at)) for at in self._digits[kind]]

        alive, *ages = self._planes(source, LANES * line)
        lives = self._adders.lives(sums, alive, 0)
        if self._rule.strobes:
            odd = U32x4(-(source & 1))
            lives = lives & ~odd | self._adders.lives(sums, alive, 1) & odd
        return grow_older(alive, ages, lives, self._rule.states)
