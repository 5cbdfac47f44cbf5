"""Steps the panes in which something is happening. It is compiled to WebAssembly as it stands here.

The work goes in rounds of a few generations. A change travels at most one cell a generation, so a
round can only affect the panes within a few cells of where the last one ended in a change. The
others sleep. As a pane keeps two generations, and is compared with the one before last, blinkers
and other oscillators of period 2 sleep too.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

import numpy as np

from gridarium.life.engines.dense.panes import (
    FIRST,
    HEIGHT,
    LANES,
    NORTH_HEIGHT,
    SIDE,
    UNLAID,
    VECTORS,
    WALL,
    WEST_WIDTH,
    WIDTH,
    Panes,
    word_of,
)
from gridarium.life.engines.stepper import Stepper
from gridarium.life.grid import Grid
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.lanes import VECTOR_BYTES, U8x16, U32x4
from gridarium.simd.program import Program, compiled, varying

ROUND = 4  # The most generations in a round.
FEW = 256  # With fewer panes than this, the empty ones are not worth taking up.


class Kernel(Program):
    """The kernel for one rule, with room for `most` panes.

    A grid is `ragged` if its edges cut through panes, and `seamed` if it is also a torus.
    """

    reach = 1  # How many cells a change can travel in a generation.
    margin = ROUND  # How many cells a change can travel in a round: at most half a pane.
    phase = Variable()  # 1 if the generation is odd.
    awake = Variable()  # How many panes the last round stepped.
    longest = Variable()  # The most generations that a round may have on this grid.
    is_new = Variable()  # Set from loading until the first round.
    kept = Variable()  # Panes with numbers below this are held even while they are empty.
    tidy_at = Variable()  # The empty panes are taken up when this many are held.

    def __init__(
        self, stepper: Stepper, most: int, ragged: bool = False, seamed: bool = False
    ) -> None:
        self.stepper, self.panes = stepper, Panes(stepper.planes, most)
        self.ragged, self.seamed = ragged, seamed
        # With the rule, this decides the code.
        self.key: tuple[object, ...] = type(self).__name__, ragged, seamed
        # A pane's alarm is 1 if the next round must step it.
        self.alarms = Array(np.uint8, self.panes.most + VECTOR_BYTES)
        self.queue = Array(np.uint32, self.panes.most + VECTOR_BYTES)
        self._before_last = Array(np.uint32, self.panes.words)
        # For each height, a plane in which the rows above that height are all ones.
        self._rows_above = Array(np.uint32, SIDE + 2, SIDE)
        rows = sorted(range(SIDE), key=word_of)
        self._rows_above.write(0, np.tri(SIDE + 2, SIDE, -1)[:, rows] * (2**SIDE - 1))

    def start(self, grid: Grid, capacity: int, phase: int) -> None:
        """Start again with no cells, and hold at most `capacity` panes."""
        self.clear(grid.width, grid.height, grid.wraps, capacity, phase)

    @compiled
    def clear(self, width: int, height: int, wraps: int, capacity: int, phase: int) -> None:
        self.alarms.clear(0, self.panes.end)
        self.panes.clear(capacity, width, height, wraps)
        self.phase, self.is_new, self.kept, self.tidy_at = phase, True, FIRST, min(FEW, capacity)
        # A torus may end in a short pane, and no change may cross that in one round.
        usual = self.margin // self.reach
        self.longest = min(usual, _last(width), _last(height)) if wraps else usual

    @compiled
    def rouse(self, pane: int) -> None:
        """Wake a pane that has just been filled, and the neighbours that its cells can reach."""
        causes = self._wake(pane, self.panes.vectors(2 * pane + self.phase))
        if self.alarms[UNLAID]:
            self._spread(pane, _as_bits(causes))
        self.alarms[pane] = 1

    @compiled
    def run(self, generations: int, effort: int) -> int:
        """Run some generations, and say how many were run.

        That is fewer if the panes are full, or once they have been stepped `effort` times in all.
        """
        left = generations
        while left and effort > 0 and not self.panes.is_full:
            if self.panes.held >= self.tidy_at:
                self._tidy()
            self.begin_round()
            if not self.awake:
                self.phase ^= left & 1
                return generations
            length = min(left, self.longest, effort // self.awake + 1)
            for turn in range(length):
                self._step(self.phase, turn == length - 1)
                self.phase ^= 1
            self.end_round()
            if self.is_new and length == 1:
                # There was no generation before last to compare with, so no pane may sleep yet.
                for entry in range(self.awake):
                    self.alarms[self.queue[entry]] = 1
            left, effort, self.is_new = left - length, effort - length * self.awake, False
        return generations - left

    @compiled
    def begin_round(self) -> None:
        self.fill_queue()

    @compiled
    def end_round(self) -> None:
        """A subclass may do something here with the panes of the queue."""

    @compiled
    def fill_queue(self) -> None:
        """List the panes whose alarms are set, and turn those off."""
        count, self.alarms[WALL] = 0, 0
        for first in range(0, self.panes.end, VECTOR_BYTES):
            ringing = (self.alarms.vector(first) != 0).signs()
            self.alarms.set_vector(first, U8x16(0))
            while ringing:
                self.queue[count] = first + (~ringing & ringing - 1).bit_count()
                count, ringing = count + 1, ringing & ringing - 1
        self.awake = count

    @varying
    def _step(self, phase: int, is_last: int) -> None:
        """Step the queue's panes once. The last generation of a round also sets the alarms."""
        for entry in range(self.awake):
            pane = self.queue[entry]
            target = 2 * pane + 1 - phase
            if is_last:
                self._keep(target)
            self._step_pane(pane, phase, target)
            if is_last:
                causes = self._wake(pane, self._changes(target))
                if self.alarms[UNLAID]:
                    self._spread(pane, _as_bits(causes))

    def _step_pane(self, pane: int, phase: int, target: int) -> None:
        cells, odd = self.panes.cells, U32x4(-phase)
        rows = (self._shifted(pane, *words) for words in self._vectors(pane, phase))
        above, row = next(rows), next(rows)
        for at, below in zip(range(0, SIDE, LANES), rows, strict=True):
            places = range(at, self.panes.words, SIDE)
            ages = [cells.vector((2 * pane + phase, place)) for place in places[1:]]
            planes = self.stepper.next_planes([*above, *row, *below], ages, odd)
            for place, plane in zip(places, planes, strict=True):
                cells.set_vector((target, place), self.on_grid(pane, at, plane))
            above, row = row, below

    def _vectors(self, pane: int, phase: int) -> Iterator[list[U32x4]]:
        """Each vector from just above a pane to just below it, with those to its west and east."""
        cells, sizes = self.panes.cells, self.panes.sizes
        nine = [2 * self.panes.links[pane, side] + phase for side in range(9)]
        north, level, south = nine[:3], nine[3:6], nine[6:]
        last = word_of((sizes[pane, NORTH_HEIGHT] if self.seamed else SIDE) - 1)
        tops = [U32x4(cells[each, 0]) for each in south] if self.seamed else []

        def three(at: int) -> list[U32x4]:
            words = [cells.vector((each, at)) for each in level]
            if not self.seamed:
                return words
            # The row below a short pane's last is the first of the pane to the south.
            height = sizes[pane, HEIGHT]
            seam = self._rows_above.vector((height + 1, at)) ^ self._rows_above.vector((height, at))
            return [word | top & seam for word, top in zip(words, tops, strict=True)]

        pairs = zip(north, three(SIDE - LANES), strict=True)
        if self.seamed:
            yield [U32x4(cells[each, last]).shuffled(own, (3, 4, 5, 6)) for each, own in pairs]
        else:
            yield [
                cells.vector((each, last - 3)).shuffled(own, (3, 4, 5, 6)) for each, own in pairs
            ]
        yield from map(three, range(0, SIDE, LANES))
        pairs = zip(south, three(0), strict=True)
        yield [own.shuffled(cells.vector((each, 0)), (1, 2, 3, 4)) for each, own in pairs]

    def _shifted(self, pane: int, west: U32x4, cells: U32x4, east: U32x4) -> list[U32x4]:
        """The western neighbours, the cells, and the eastern neighbours."""
        west_edge = (self.panes.sizes[pane, WEST_WIDTH] if self.seamed else SIDE) - 1
        east_edge = (self.panes.sizes[pane, WIDTH] if self.seamed else SIDE) - 1
        return [cells + cells | west >> west_edge, cells, cells >> 1 | east << east_edge]

    def on_grid(self, pane: int, at: int, vector: U32x4) -> U32x4:
        """One of a pane's vectors, without the cells that lie beyond the grid's edge."""
        if not self.ragged:
            return vector
        columns = (1 << self.panes.sizes[pane, WIDTH]) - 1
        rows: U32x4 = self._rows_above.vector((self.panes.sizes[pane, HEIGHT], at))
        return vector & columns & rows  # type: ignore[no-any-return]

    def _keep(self, row: int) -> None:
        for at in self.panes.offsets:
            self._before_last.set_vector(at, self.panes.cells.vector((row, at)))

    def _changes(self, row: int) -> list[U32x4]:
        cells = self.panes.cells
        return [cells.vector((row, at)) ^ self._before_last.vector(at) for at in self.panes.offsets]

    def _wake(self, pane: int, changes: Sequence[U32x4]) -> list[int]:
        """Set the alarms of the panes that some changed cells can reach in a round.

        The result has a number for each of the nine panes, which is 0 if that is out of reach.
        """
        merged = [reduce(or_, changes[at::VECTORS]) for at in range(VECTORS)]
        margin, lanes = self.margin, range(-(-self.margin // VECTORS))
        upper, lower = reduce(or_, merged[:margin]), reduce(or_, merged[-margin:])
        anywhere = reduce(or_, [upper, lower, *merged[margin:-margin]])
        top, columns, bottom = (
            reduce(or_, map(vector.lane, own))
            for vector, own in (
                (upper, lanes),
                (anywhere, range(LANES)),
                (lower, range(LANES - len(lanes), LANES)),
            )
        )
        # The columns from which a change can reach the pane to the west, this one, and the next.
        sides = 2**margin - 1, 2**SIDE - 1, 2**margin - 1 << SIDE - margin
        causes = [band & side for band in (top, columns, bottom) for side in sides]
        if self.seamed:  # A short pane has its edges elsewhere, so it wakes all its neighbours.
            is_short = self.panes.sizes[pane, WIDTH] * self.panes.sizes[pane, HEIGHT] < SIDE * SIDE
            causes = [cause | columns * is_short for cause in causes]
        for side, cause in enumerate(causes):
            # With no cause, the wall's alarm is set instead: that is quicker than a branch.
            self.alarms[self.panes.links[pane, side] & -cause >> 63] = 1
        return causes

    @compiled
    def _spread(self, pane: int, sides: int) -> None:
        """Lay and wake the neighbours that a change can reach. `sides` has a bit for each."""
        self.alarms[UNLAID] = 0
        for down in range(-1, 2):
            for across in range(-1, 2):
                if sides >> 3 * down + across + 4 & 1:
                    self.alarms[self.panes.beside(pane, across, down)] = 1

    @compiled
    def _tidy(self) -> None:
        """Take up the panes that are empty and asleep, such as those that a glider has left."""
        panes = self.panes
        for pane in range(self.kept, panes.end):
            is_asleep = panes.is_held(pane) and not self.alarms[pane]
            if is_asleep and not panes.has_cells(pane, 0) and not panes.has_cells(pane, 1):
                panes.take_up(pane)
        self.tidy_at = min(max(2 * panes.held, FEW), (panes.held + panes.capacity + 1) // 2)


def _as_bits(numbers: Sequence[int]) -> int:
    return sum((number != 0) << place for place, number in enumerate(numbers))


def _last(length: int) -> int:
    """How many cells the last pane has along a side of some length."""
    return (length - 1 & SIDE - 1) + 1
