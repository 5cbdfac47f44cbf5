"""The WebAssembly SIMD kernel for a rule, written as Python for the tracer to follow.

A vector holds two rows, row i and row i + 32 of a tile. The rows above and below those are then
simply the vectors before and after it. A slot holds a tile's two phases and a spare copy; on a
ragged grid, also a plane of the cells that are on the grid and one of the row just below them.
"""

from collections.abc import Sequence
from enum import IntEnum

from gridarium.life.engines.stepper import Stepper
from gridarium.life.tiles import PLANE_BYTES, SIDE
from gridarium.simd.tracer import Bits, Module, Number, repeat

VECTOR = 16  # Bytes.
VECTORS = PLANE_BYTES // VECTOR
JOB_NUMBERS = 16
JOB_BYTES = 4 * JOB_NUMBERS
OPERATIONS_A_STRIP = 512  # Longer code than this takes longer to compile, and runs no faster.

Row = Sequence[Bits]  # The western neighbours, the cells, and the eastern neighbours.

_traced: dict[tuple[int, int, bool, bool], bytes] = {}


class Job(IntEnum):
    """What the kernel is told about each tile to step: the places of its numbers."""

    NORTH = 0  # Three addresses, from west to east, of the last row of the slots to the north.
    BESIDE = 3  # Three of the slots themselves.
    TILE = 4
    SOUTH = 6
    WEST_EDGE = 9  # The last column of the tile to the west,
    EAST_EDGE = 10  # and of this one.


class Kernel:
    """The module exports `run` and `leap`."""

    def __init__(self, stepper: Stepper, ragged: bool) -> None:
        self.stepper, self.ragged = stepper, ragged
        self.tile_bytes = stepper.planes * PLANE_BYTES
        self.slot_bytes = 3 * self.tile_bytes + 2 * PLANE_BYTES * ragged
        fitting = OPERATIONS_A_STRIP // stepper.gates
        self.strip_vectors = min(1 << max(fitting.bit_length() - 1, 1), VECTORS)

    def code(self) -> bytes:
        rule = self.stepper.rule
        key = rule.table, rule.states, self.ragged, self.ragged and rule.grid.wraps
        if key not in _traced:
            if len(_traced) >= 16:
                _traced.clear()
            _traced[key] = self._trace()
        return _traced[key]

    def _trace(self) -> bytes:
        module = Module()
        self._strip = module.function(self.strip, *[Number] * 3, *[Bits] * 6)
        self._generations = module.function(self.generations, *[Number] * 4)
        self._compare = module.function(self.compare, *[Number] * 4)
        module.function(self.run, *[Number] * 5)
        module.function(self.leap, Number)
        return bytes(module)

    def run(self, jobs: Number, count: Number, phase: Number, times: Number, out: Number) -> None:
        """`Stepper.run`."""
        last = phase + times - 1
        self._generations(jobs, count, phase, times - 1)
        self._compare(jobs, count, last + 1, out)
        self._generations(jobs, count, last, 1)
        self._compare(jobs, count, last + 1, out)

    def leap(self, request: Number) -> None:
        """Step four tiles, and put the tile in their middle into the first one's spare copy."""
        jobs, phase, times, vectors = (request.number(4 * place) for place in range(4))
        self._generations(jobs, 4, phase, times)
        slots = [_told(jobs + index * JOB_BYTES, Job.TILE) for index in range(4)]
        for vector in repeat(vectors):
            at = self._start(phase + times) + vector * VECTOR
            nw, ne, sw, se = ((slot + at).bits(0) for slot in slots)
            middle = nw.then(sw) >> SIDE // 2 | ne.then(se) << SIDE // 2
            (slots[0] + vector * VECTOR).store(2 * self.tile_bytes, middle)

    def generations(self, jobs: Number, count: Number, first: Number, times: Number) -> None:
        for turn in repeat(times):
            for index in repeat(count):
                self._step_tile(jobs + index * JOB_BYTES, first + turn & 1)

    def _step_tile(self, job: Number, phase: Number) -> None:
        start = self._start(phase)
        beside = _three(job, Job.BESIDE, start)

        def row(vector: int) -> Row:
            if vector < 0:
                north = _three(job, Job.NORTH, start)
                pairs = zip(north, beside, strict=True)
                last = PLANE_BYTES - VECTOR
                return self._shifted(job, [a.word_twice(0).then(b.bits(last)) for a, b in pairs])
            if vector == VECTORS:
                pairs = zip(beside, _three(job, Job.SOUTH, start), strict=True)
                return self._shifted(job, [a.bits(0).then(b.bits(0)) for a, b in pairs])
            return self._row(job, start, beside, vector * VECTOR)

        for first in range(0, VECTORS, self.strip_vectors):
            self._strip(
                job, phase, first * VECTOR, *row(first - 1), *row(first + self.strip_vectors)
            )

    def strip(self, job: Number, phase: Number, offset: Number, *ends: Bits) -> None:
        """Step a few vectors of a tile, given the rows above and below them."""
        start, odd = self._start(phase), (phase * -1).spread()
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
                on_grid = slot.bits(at + 3 * self.tile_bytes)
                planes = [plane & on_grid for plane in planes]
            for number, plane in enumerate(planes):
                target.store(at + number * PLANE_BYTES, plane)
            above, row = row, below

    def compare(self, jobs: Number, count: Number, phase: Number, out: Number) -> None:
        """Note where each tile differs from its spare copy, and make a new copy."""
        for index in repeat(count):
            slot = _told(jobs + index * JOB_BYTES, Job.TILE)
            tile, spare = slot + self._start(phase), slot + 2 * self.tile_bytes
            changes: dict[int, Bits] = {}
            for at in range(0, self.tile_bytes, VECTOR):
                now, half = tile.bits(at), 2 * at // PLANE_BYTES % 2
                change = now ^ spare.bits(at)
                changes[half] = changes[half] | change if half in changes else change
                spare.store(at, now)
            for half, change in changes.items():
                (out + index * (2 * VECTOR)).store(half * VECTOR, change)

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
        words = [address.bits(at) for address in beside]
        if self.ragged and self.stepper.rule.grid.wraps:
            # The row below a short tile's last is the first of the tile to the south.
            seam = (_told(job, Job.TILE) + offset).bits(at + 3 * self.tile_bytes + PLANE_BYTES)
            pairs = zip(words, _three(job, Job.SOUTH, start), strict=True)
            words = [word | south.word_twice(0) & seam for word, south in pairs]
        return self._shifted(job, words)

    def _shifted(self, job: Number, words: Sequence[Bits]) -> Row:
        west, cells, east = words
        west_edge = _told(job, Job.WEST_EDGE) if self.ragged else SIDE - 1
        east_edge = _told(job, Job.EAST_EDGE) if self.ragged else SIDE - 1
        return cells << 1 | west >> west_edge, cells, cells >> 1 | east << east_edge


def _told(job: Number, place: int) -> Number:
    return job.number(4 * place)


def _three(job: Number, place: int, offset: Number) -> list[Number]:
    return [_told(job, place + column) + offset for column in range(3)]
