"""The WebAssembly SIMD kernel for a rule, written as Python for the tracer to follow.

Its memory has all the tiles of one phase, then all those of the other. A pane is known by its
offset into either. Divided by `PANE_BYTES`, that is also the number of its alarm, a byte
that is set while it must be stepped, and of its job, the numbers that say where its neighbours are.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import reduce
from operator import or_

from gridarium.life.cells.tiles import PLANE_BYTES
from gridarium.life.engines.dense.layout import UNLAID, WALL
from gridarium.life.engines.dense.panes import LANES, PANE_BYTES, PANE_SIDE, PANES, VECTOR, VECTORS
from gridarium.life.engines.dense.stepper import Stepper, margins
from gridarium.simd.tracer import Bits, Module, Number, repeat, when

NUMBER = 4  # Bytes.
ROUND = VECTORS // 2  # Generations. Half a pane's vectors hold this many rows along one edge.

_traced: dict[tuple[type, int, int, bool, bool], bytes] = {}


class Job(IntEnum):
    """What the kernel is told about each pane: the places of its numbers."""

    NORTH = 0  # Three offsets, from west to east, of the rows just above.
    BESIDE = 3  # Three of the panes themselves,
    PANE = 4
    SOUTH = 6  # and three of those below.
    WEST_EDGE = 9  # Only on a ragged grid: the last column of the pane to the west,
    EAST_EDGE = 10  # and of this one;
    SHORT = 11  # 1 if the grid ends within its tile;
    MASKS = 12  # the address of its cells that are on the grid and, a plane on, of the row below.


class Argument(IntEnum):
    """Places in the block of numbers whose address Python passes, as each argument costs time."""

    EVEN = 0  # The addresses of the two phases,
    ODD = 1
    JOBS = 2  # of the jobs,
    ALARMS = 3  # of the alarms, a byte each,
    QUEUE = 4  # of room for the addresses of the jobs of the panes that are awake,
    SPARE = 5  # and of room for one tile.
    SEAMS = 6  # On a twisted grid, the address of the seams that `hem` describes,
    SEAM_COUNT = 7  # and how many there are.
    GROUPS = 8  # How many vectors the alarms fill.
    STRETCH = 9  # No two neighbours are further apart than this in the queue.
    PHASE = 10
    LENGTH = 11  # Of a round.
    ROUNDS = 12  # How many to run, and afterwards how many were run.


class Kernel:
    """The module exports `run` and `step`."""

    def __init__(self, stepper: Stepper, ragged: bool) -> None:
        self.stepper, self.ragged = stepper, ragged
        self.seamed = ragged and stepper.grid.wraps
        self.tile_bytes = stepper.planes * PLANE_BYTES
        self.tile_alarms = self.tile_bytes // PANE_BYTES  # Only the first plane's are used.
        self.job_bytes = NUMBER * (Job.MASKS + 1 if ragged else Job.WEST_EDGE)

    def code(self) -> bytes:
        rule = self.stepper.rule
        key = type(self), rule.table, rule.states, self.ragged, self.seamed
        if key not in _traced:
            if len(_traced) >= 16:
                _traced.clear()
            _traced[key] = self._trace()
        return _traced[key]

    def _trace(self) -> bytes:
        module = Module()
        self._step = module.function(self.step, *[Number] * 5)
        self._round = module.function(self.round, *[Number] * 3)
        module.function(self.run, Number)
        return bytes(module)

    def run(self, block: Number) -> None:
        """Round after round, unless the pattern is about to grow beyond the tiles that are laid."""
        done, phase, length = (
            block.counter(),
            field(block, Argument.PHASE),
            field(block, Argument.LENGTH),
        )
        for turn in repeat(field(block, Argument.ROUNDS)):
            with when(field(block, Argument.ALARMS).read(UNLAID * self.tile_alarms).is_zero()):
                self._round(block, phase + turn * length, length)
                done.add(1)
        block.write(NUMBER * Argument.ROUNDS, done.now())

    def round(self, block: Number, phase: Number, length: Number) -> None:
        """Step the panes that are awake, and see which they wake for the next round.

        Each generation follows one stretch of the queue behind the generation before. That is far
        enough for the neighbours to be ready, and near enough for them to be still in the cache.
        """
        awake, stretch = self._queue(block), field(block, Argument.STRETCH)
        for front in repeat(awake // stretch + length):
            for turn in repeat(length):
                first = ((front - turn) * stretch).at_most(awake)  # Below 0 is a very large number.
                entries = field(block, Argument.QUEUE) + first * NUMBER
                count, is_last = (awake - first).at_most(stretch), (length - turn - 1).is_zero()
                self._step(block, entries, count, phase + turn, is_last)

    def _queue(self, block: Number) -> Number:
        """List the jobs whose alarms are set, turn those off, and say how many there were."""
        jobs, alarms, queue = (
            field(block, place) for place in (Argument.JOBS, Argument.ALARMS, Argument.QUEUE)
        )
        awake = block.counter()
        alarms.write(WALL * self.tile_alarms, 0)
        for group in repeat(field(block, Argument.GROUPS)):
            sixteen = (alarms + group * VECTOR).bits(0)
            with when(sixteen.any()):
                for tile in repeat(block.constant(VECTOR // PANES)):
                    first = group * VECTOR + tile * PANES
                    alarm, job = alarms + first, jobs + first * self.job_bytes
                    with when(alarm.read(0)):
                        for pane in range(PANES):
                            # Every job is written, and the next overwrites it if its pane sleeps.
                            (queue + awake.now() * NUMBER).write(0, job + pane * self.job_bytes)
                            awake.add(alarm.read(pane) & 1)
                (alarms + group * VECTOR).store(0, sixteen ^ sixteen)
        return awake.now()

    def step(
        self, block: Number, entries: Number, count: Number, phase: Number, is_last: Number
    ) -> None:
        """One generation of some panes from the queue. A round's last also sets alarms."""
        source, target, odd = tiles_in(block, phase), tiles_in(block, phase + 1), (phase & 1) * -1
        planes = range(0, self.tile_bytes, PLANE_BYTES)
        places = [vector + plane for vector in range(0, PANE_BYTES, VECTOR) for plane in planes]
        for index in repeat(count):
            job = (entries + index * NUMBER).read(0)
            pane = target + field(job, Job.PANE)
            with when(is_last):
                spare = field(block, Argument.SPARE)
                for at in places:
                    spare.store(at, pane.bits(at))
            self._step_pane(job, source, pane, odd.spread())
            with when(is_last):
                spare = field(block, Argument.SPARE)
                changes = [pane.bits(at) ^ spare.bits(at) for at in places]
                self._wake(job, field(block, Argument.ALARMS), changes)

    def _wake(self, job: Number, alarms: Number, changes: Sequence[Bits]) -> None:
        """Set the alarms around wherever a pane differs from two generations ago."""
        half = len(changes) // 2
        upper, lower = reduce(or_, changes[:half]), reduce(or_, changes[half:])
        anywhere = reduce(or_, map((upper | lower).word, range(LANES)))
        rows = upper.word(0), anywhere, lower.word(LANES - 1)
        causes = [row & side for row in rows for side in margins(ROUND, PANE_SIDE)]
        if self.seamed:  # A short tile's margins are elsewhere, so any change wakes all round.
            causes = [cause | anywhere * field(job, Job.SHORT) for cause in causes]
        for place, cause in enumerate(causes):
            neighbour = job.read(NUMBER * place) // PANE_BYTES
            (alarms + cause.choose(neighbour, WALL)).write_byte(0, 1)  # Quicker than a branch.

    def _step_pane(self, job: Number, source: Number, target: Number, odd: Bits) -> None:
        rows = (self._shifted(job, words) for words in self._vectors(job, source))
        above, row = next(rows), next(rows)
        for at, below in zip(range(0, PANE_BYTES, VECTOR), rows, strict=True):
            older = range(at + PLANE_BYTES, self.tile_bytes, PLANE_BYTES)
            ages = [(source + field(job, Job.PANE)).bits(place) for place in older]
            planes = self.stepper.next_planes([*above, *row, *below], ages, odd)
            if self.ragged:
                on_grid = field(job, Job.MASKS).bits(at)
                planes = [plane & on_grid for plane in planes]
            for number, plane in enumerate(planes):
                target.store(at + number * PLANE_BYTES, plane)
            above, row = row, below

    def _vectors(self, job: Number, source: Number) -> Iterator[Sequence[Bits]]:
        """From just above a pane to just below it, each vector with those to its west and east."""

        def three(place: Job) -> list[Number]:
            return [source + field(job, place + column) for column in range(3)]

        panes = three(Job.BESIDE)

        def beside(at: int) -> list[Bits]:
            words = [pane.bits(at) for pane in panes]
            if not self.seamed:
                return words
            # The row below a short tile's last is the first of the tile to the south.
            seam = field(job, Job.MASKS).bits(at + PLANE_BYTES)
            pairs = zip(words, three(Job.SOUTH), strict=True)
            return [word | south.word_spread(0) & seam for word, south in pairs]

        pairs = zip(three(Job.NORTH), beside(PANE_BYTES - VECTOR), strict=True)
        yield [north.word_spread(0).then(last, LANES - 1) for north, last in pairs]
        yield from map(beside, range(0, PANE_BYTES, VECTOR))
        pairs = zip(three(Job.SOUTH), beside(0), strict=True)
        yield [first.then(south.bits(0), 1) for south, first in pairs]

    def _shifted(self, job: Number, words: Sequence[Bits]) -> Sequence[Bits]:
        """The western neighbours, the cells, and the eastern neighbours."""
        west, cells, east = words
        west_edge = field(job, Job.WEST_EDGE) if self.ragged else PANE_SIDE - 1
        east_edge = field(job, Job.EAST_EDGE) if self.ragged else PANE_SIDE - 1
        return cells << 1 | west >> west_edge, cells, cells >> 1 | east << east_edge


def field(job: Number, place: int) -> Number:
    return job.number(NUMBER * place)


def tiles_in(block: Number, generation: Number) -> Number:
    return field(block + (generation & 1) * NUMBER, Argument.EVEN)
