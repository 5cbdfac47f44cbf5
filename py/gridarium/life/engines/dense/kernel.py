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

NUMBER = 4  # Bytes in each number that the kernel reads.
# Generations in a round. Half a pane's vectors hold this many rows along one edge.
ROUND = VECTORS // 2

_traced: dict[tuple[type, int, int, bool, bool], bytes] = {}


class Job(IntEnum):
    """The place of each number in a job, the record that tells the kernel about one pane."""

    NORTH = 0  # The offsets, from west to east, of the three rows just above the pane.
    BESIDE = 3  # The offsets of the pane to the west, this pane and the pane to the east.
    PANE = 4
    SOUTH = 6  # The offsets of the three panes below.
    WEST_EDGE = 9  # The rest are for a ragged grid. This is the western pane's last column.
    EAST_EDGE = 10  # This pane's last column.
    SHORT = 11  # 1 if the grid ends within this pane's tile.
    # The address of a mask of the cells on the grid. A plane later comes the mask of the row below.
    MASKS = 12


class Argument(IntEnum):
    """The place of each of the kernel's arguments in one block of numbers.

    Python passes only the block's address, because each argument of a call costs time.
    """

    EVEN = 0  # The address of the tiles' even generation. `ODD` is that of the odd one.
    ODD = 1
    JOBS = 2  # The address of the jobs.
    ALARMS = 3  # The address of the alarms, a byte each.
    QUEUE = 4  # The address of the queue, which lists the jobs of the panes that are awake.
    SPARE = 5  # The address of scratch space for one tile.
    SEAMS = 6  # On a twisted grid, the address of the seams that `hem` describes.
    SEAM_COUNT = 7  # How many seams there are.
    GROUPS = 8  # How many vectors the alarms fill.
    STRETCH = 9  # No two neighbours are further apart than this in the queue.
    PHASE = 10
    LENGTH = 11  # How many generations make a round.
    ROUNDS = 12  # How many rounds to run, and afterwards how many were run.


class Kernel:
    """The WebAssembly module for one rule. It exports the functions `run` and `step`."""

    def __init__(self, stepper: Stepper, ragged: bool) -> None:
        self.stepper, self.ragged = stepper, ragged
        self.seamed = ragged and stepper.grid.wraps
        self.tile_bytes = stepper.planes * PLANE_BYTES
        # Only the alarms of a tile's first plane are used.
        self.tile_alarms = self.tile_bytes // PANE_BYTES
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
        """Run round after round, stopping early if the pattern is about to outgrow its tiles."""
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
                # A negative number wraps to a very large one, so a generation that has not begun
                # steps nothing.
                first = ((front - turn) * stretch).at_most(awake)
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
        """Step some queued panes once. The last generation of a round also sets the alarms."""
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
        # A tile cut short by the grid has its edges elsewhere, so any change wakes all its
        # neighbours.
        if self.seamed:
            causes = [cause | anywhere * field(job, Job.SHORT) for cause in causes]
        for place, cause in enumerate(causes):
            neighbour = job.read(NUMBER * place) // PANE_BYTES
            # With no cause to wake a neighbour, set the wall's alarm instead: that is quicker than
            # a branch.
            (alarms + cause.choose(neighbour, WALL)).write_byte(0, 1)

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
        """Each vector from just above a pane to just below it, with those to its west and east."""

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
