"""The WebAssembly SIMD kernel for a rule, written as Python for the tracer to follow.

A vector holds two rows, row i and row i + 32 of a tile. The rows above and below those are then
simply the vectors before and after it. A slot holds a tile's two phases; on a ragged grid, also a
plane of the cells that are on the grid and one of the row just below them.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import reduce
from itertools import product
from operator import or_

from gridarium.life.engines.layout import FIRST, UNLAID, WALL
from gridarium.life.engines.stepper import WIDE_AWAKE, Stepper, margins
from gridarium.life.tiles import PLANE_BYTES, SIDE
from gridarium.simd.tracer import Bits, Module, Number, repeat, when

NUMBER, VECTOR = 4, 16  # Bytes.
VECTORS = PLANE_BYTES // VECTOR
GROUP = VECTOR // NUMBER  # Slots whose alarms are looked at together, as most are asleep.
ALL = 2**SIDE - 1
JOB_NUMBERS = 24
JOB_BYTES = NUMBER * JOB_NUMBERS
ROUND = 4  # Generations; an even number.
BAND = 2 * ROUND  # Vectors that wake together, so that a glider does not keep a whole tile busy.
BANDS = VECTORS // BAND
OPERATIONS_A_STRIP = 512  # Longer code than this takes longer to compile, and runs no faster.

Row = Sequence[Bits]  # The western neighbours, the cells, and the eastern neighbours.

_traced: dict[tuple[int, int, bool, bool], bytes] = {}


class Job(IntEnum):
    """What the kernel is told about each tile to step: the places of its numbers."""

    NORTH = 0  # Three addresses, from west to east, of the last row of the slots to the north.
    BESIDE = 3  # Three of the slots themselves.
    TILE = 4
    SOUTH = 6
    ALARMS = 9  # The addresses of the same nine slots' alarms.
    WEST_EDGE = 18  # The last column of the tile to the west,
    EAST_EDGE = 19  # and of this one.
    SHORT = 20  # 1 if the grid ends within it.
    AWAKE = 21  # Its alarm, as this round began.


class Desk(IntEnum):
    """The numbers at the one address that Python passes, as each argument would cost time."""

    GROUPS = 0  # How many groups of slots there are.
    JOBS = 1  # The address of a job for each slot,
    ALARMS = 2  # of an alarm for each,
    QUEUE = 3  # of room for the addresses of the jobs of those that are awake,
    SPARE = 4  # and of room for one tile.
    PHASE = 5
    LENGTH = 6  # Of a round.
    ROUNDS = 7  # How many to run, and afterwards how many were run.


class Kernel:
    """The module exports `run` and `leap`."""

    def __init__(self, stepper: Stepper, ragged: bool) -> None:
        self.stepper, self.ragged = stepper, ragged
        self.seamed = ragged and stepper.rule.grid.wraps
        self.tile_bytes = stepper.planes * PLANE_BYTES
        self.slot_bytes = 2 * self.tile_bytes + 2 * PLANE_BYTES * ragged
        fitting = OPERATIONS_A_STRIP // stepper.gates
        self.strip_vectors = min(1 << max(fitting.bit_length() - 1, 1), BAND)

    def code(self) -> bytes:
        rule = self.stepper.rule
        key = rule.table, rule.states, self.ragged, self.seamed
        if key not in _traced:
            if len(_traced) >= 16:
                _traced.clear()
            _traced[key] = self._trace()
        return _traced[key]

    def _trace(self) -> bytes:
        module = Module()
        self._strip = module.function(self.strip, *[Number] * 3, *[Bits] * 6)
        self._step = module.function(self.step, Number, Number)
        self._step_and_wake = module.function(self.step_and_wake, Number, Number, Number)
        self._round = module.function(self.round, Number, Number, Number)
        module.function(self.run, Number)
        module.function(self.leap, Number)
        return bytes(module)

    def run(self, desk: Number) -> None:
        """Round after round, unless the pattern is about to grow beyond the tiles that are laid."""
        done, phase, length = desk.counter(), _told(desk, Desk.PHASE), _told(desk, Desk.LENGTH)
        for turn in repeat(_told(desk, Desk.ROUNDS)):
            is_cramped = _told(desk, Desk.ALARMS).read(NUMBER * UNLAID) & 1
            with when(desk.constant(1) - is_cramped):
                self._round(desk, phase + turn * length, length)
                done.add(1)
        desk.write(NUMBER * Desk.ROUNDS, done.now())

    def round(self, desk: Number, phase: Number, length: Number) -> None:
        """Queue the tiles that are awake, step them, and see which they wake for the next round."""
        jobs, alarms, queue, spare = (
            _told(desk, place) for place in (Desk.JOBS, Desk.ALARMS, Desk.QUEUE, Desk.SPARE)
        )
        awake = desk.counter()
        alarms.write(NUMBER * WALL, 0)
        for group in repeat(_told(desk, Desk.GROUPS)):
            first, job = alarms + group * VECTOR, jobs + group * (GROUP * JOB_BYTES)
            with when(first.bits(0).any(ALL, ALL)):
                for n in range(GROUP):
                    # Every job is written, and the next overwrites it if its tile sleeps.
                    (queue + awake.now() * NUMBER).write(0, job + n * JOB_BYTES)
                    alarm = first.read(n * NUMBER)
                    job.write(n * JOB_BYTES + NUMBER * Job.AWAKE, alarm)
                    awake.add(alarm & 1)
                    first.write(n * NUMBER, 0)
        for turn in repeat(length - 1):
            for index in repeat(awake.now()):
                self._step((queue + index * NUMBER).read(0), phase + turn)
        for index in repeat(awake.now()):
            self._step_and_wake((queue + index * NUMBER).read(0), phase + length - 1, spare)

    def step_and_wake(self, job: Number, phase: Number, spare: Number) -> None:
        """Step a tile, and set the alarms around wherever it differs from two generations ago."""
        tile = _told(job, Job.TILE) + self._start(phase + 1)
        for at in range(0, self.tile_bytes, VECTOR):
            spare.store(at, tile.bits(at))
        self._step(job, phase)

        def changes(first: int) -> Bits:
            places = product(range(0, self.tile_bytes, PLANE_BYTES), range(first, first + ROUND))
            offsets = (plane + vector * VECTOR for plane, vector in places)
            return reduce(or_, (tile.bits(at) ^ spare.bits(at) for at in offsets))

        rings = _rings([changes(first) for first in range(0, VECTORS, ROUND)])
        if self.seamed:  # A short tile's margins and last row are elsewhere, so ring all round.
            all_round = rings[4] & _told(job, Job.SHORT)
            rings = [((ring | all_round) & 1) * WIDE_AWAKE for ring in rings]
        for place, ring in enumerate(rings):
            alarm = _told(job, Job.ALARMS + place)
            alarm.write(0, alarm.read(0) | ring)

    def leap(self, desk: Number) -> None:
        """Step four tiles for whole rounds and `LENGTH` more; their middle goes to the spare."""
        phase, length = _told(desk, Desk.PHASE), _told(desk, Desk.LENGTH)
        jobs = [_told(desk, Desk.JOBS) + (FIRST + index) * JOB_BYTES for index in range(4)]
        for index in range(4):
            _told(desk, Desk.ALARMS).write(NUMBER * (FIRST + index), WIDE_AWAKE)
        for _ in repeat(_told(desk, Desk.ROUNDS)):
            self._round(desk, phase, ROUND)
        for turn in repeat(length):
            for job in jobs:
                job.write(NUMBER * Job.AWAKE, WIDE_AWAKE)
                self._step(job, phase + turn)
        for vector in repeat(desk.constant(self.tile_bytes // VECTOR)):
            at = self._start(phase + length) + vector * VECTOR
            nw, ne, sw, se = ((_told(job, Job.TILE) + at).bits(0) for job in jobs)
            middle = nw.then(sw) >> SIDE // 2 | ne.then(se) << SIDE // 2
            (_told(desk, Desk.SPARE) + vector * VECTOR).store(0, middle)

    def step(self, job: Number, phase: Number) -> None:
        """One tile, one generation."""
        start = self._start(phase)
        beside = _three(job, Job.BESIDE, start)

        def row(vector: int) -> Row:
            if vector < 0:
                north = _three(job, Job.NORTH, start)
                pairs = zip(north, beside, strict=True)
                last = PLANE_BYTES - VECTOR
                return self._shifted(job, [a.word_twice(0).then(b.bits(last)) for a, b in pairs])
            if vector == VECTORS:
                firsts = self._words(job, start, beside, 0, 0)
                pairs = zip(firsts, _three(job, Job.SOUTH, start), strict=True)
                return self._shifted(job, [a.then(b.bits(0)) for a, b in pairs])
            return self._row(job, start, beside, vector * VECTOR)

        alarm = job.read(NUMBER * Job.AWAKE)
        for first in range(0, VECTORS, self.strip_vectors):
            with when(alarm & _bit_of(first // BAND)):
                ends = *row(first - 1), *row(first + self.strip_vectors)
                self._strip(job, phase, first * VECTOR, *ends)

    def strip(self, job: Number, phase: Number, offset: Number, *ends: Bits) -> None:
        """Step a few vectors of a tile, given the rows above and below them."""
        start, odd = self._start(phase), ((phase & 1) * -1).spread()
        beside, slot = _three(job, Job.BESIDE, start + offset), _told(job, Job.TILE) + offset
        target = slot + self._start(phase + 1)
        above: Row = ends[:3]
        row = self._row(job, start, beside, 0, offset)
        for vector in range(self.strip_vectors):
            at, is_last = vector * VECTOR, vector == self.strip_vectors - 1
            below = ends[3:] if is_last else self._row(job, start, beside, at + VECTOR, offset)
            ages = [beside[1].bits(at + n * PLANE_BYTES) for n in range(1, self.stepper.planes)]
            planes = self.stepper.next_planes([*above, *row, *below], ages, odd)
            if self.ragged:
                on_grid = slot.bits(at + 2 * self.tile_bytes)
                planes = [plane & on_grid for plane in planes]
            for number, plane in enumerate(planes):
                target.store(at + number * PLANE_BYTES, plane)
            above, row = row, below

    def _start(self, phase: Number) -> Number:
        return (phase & 1) * self.tile_bytes

    def _row(
        self,
        job: Number,
        start: Number,
        beside: Sequence[Number],
        at: int,
        offset: Number | int = 0,
    ) -> Row:
        return self._shifted(job, self._words(job, start, beside, at, offset))

    def _words(
        self, job: Number, start: Number, beside: Sequence[Number], at: int, offset: Number | int
    ) -> Sequence[Bits]:
        words = [address.bits(at) for address in beside]
        if self.seamed:
            # The row below a short tile's last is the first of the tile to the south.
            seam = (_told(job, Job.TILE) + offset).bits(at + 2 * self.tile_bytes + PLANE_BYTES)
            pairs = zip(words, _three(job, Job.SOUTH, start), strict=True)
            words = [word | south.word_twice(0) & seam for word, south in pairs]
        return words

    def _shifted(self, job: Number, words: Sequence[Bits]) -> Row:
        west, cells, east = words
        west_edge = _told(job, Job.WEST_EDGE) if self.ragged else SIDE - 1
        east_edge = _told(job, Job.EAST_EDGE) if self.ragged else SIDE - 1
        return cells << 1 | west >> west_edge, cells, cells >> 1 | east << east_edge


def _rings(halves: Sequence[Bits]) -> list[Number]:
    """The alarms for the three by three tiles around one, from its changes in each half band."""
    top, bottom, whole = halves[0], halves[-1], reduce(or_, halves)
    # As a vector's two rows lie half a tile apart, the last band is next to the first.
    near = [bottom, *halves, top]
    stirred = (reduce(or_, near[2 * band : 2 * band + 4]).any(ALL, ALL) for band in range(BANDS))
    bands = reduce(or_, (flag * _bit_of(band) for band, flag in enumerate(stirred))) | 1
    return [
        *(top.any(columns, 0) * (_bit_of(BANDS - 1) | 1) for columns in margins(ROUND)),
        *(whole.any(columns, columns) * bands for columns in margins(ROUND)),
        *(bottom.any(0, columns) * (_bit_of(0) | 1) for columns in margins(ROUND)),
    ]


def _bit_of(band: int) -> int:
    return 2 << band


def _told(job: Number, place: int) -> Number:
    return job.number(NUMBER * place)


def _three(job: Number, place: int, offset: Number) -> list[Number]:
    return [_told(job, place + column) + offset for column in range(3)]
