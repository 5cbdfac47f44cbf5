"""Steps tiles with the SIMD kernel: lays them out in its memory, and tells it what to do."""

from functools import cached_property, partial
from itertools import accumulate

import numpy as np

from gridarium.life.engines.kernel import (
    GROUP,
    JOB_BYTES,
    JOB_NUMBERS,
    NUMBER,
    ROUND,
    VECTOR,
    Desk,
    Job,
    Kernel,
)
from gridarium.life.engines.layout import FIRST, Layout, is_ragged, keys_of
from gridarium.life.engines.stepper import Alarms, Leap, Stepper
from gridarium.life.grid import Grid
from gridarium.life.rules import Rule
from gridarium.life.tiles import SIDE, Words
from gridarium.simd.runners import Runner

HALF = SIDE // 2


class VectorStepper(Stepper):
    name = "WebAssembly SIMD"
    seconds_a_gate = 4e-9

    def __init__(self, rule: Rule, runner: Runner) -> None:
        super().__init__(rule)
        self._runner, self._kernel = runner, Kernel(self, is_ragged(rule.grid))

    def to_own(self, words: Words) -> Words:
        return _interleaved(words, 2)

    def from_own(self, words: Words) -> Words:
        return _interleaved(words, HALF)

    def lay_out(self, layout: Layout) -> tuple[Words, Alarms]:
        self._room = room = Room(self._kernel, self._runner, layout)
        self._round = min(ROUND, layout.longest_round)
        if layout.ragged:
            masks = layout.masks(np.arange(layout.slots, dtype=np.intp))
            seams = (np.arange(SIDE, dtype=np.int64) == layout.heights[1, :, None]) * ~np.uint64(0)
            room.slots[:, -2], room.slots[:, -1] = self.to_own(masks), self.to_own(seams)
        return room.slots[:, : 2 * self.planes].reshape(-1, 2, self.planes, SIDE), room.alarms

    def run(self, phase: int, generations: int) -> int:
        room, length = self._room, min(self._round, generations)
        room.desk[Desk.PHASE :] = phase, length, generations // length
        room.run()
        return length * int(room.desk[Desk.ROUNDS])

    @cached_property
    def _square(self) -> "Room":
        """Four tiles, two by two."""
        columns, rows = np.array([[0, 1, 0, 1], [0, 0, 1, 1]], np.int64)
        layout = Layout(keys_of(columns, rows), Grid(2 * SIDE, 2 * SIDE))
        return Room(self._kernel, self._runner, layout)

    def leap(self, phase: int, generations: int) -> Leap:
        room = self._square
        a, b, c, d = (
            slot.data for slot in room.slots[FIRST:].view(np.uint8).reshape(4, 2, -1)[:, phase]
        )
        request = room.desk[Desk.PHASE :].view(np.uint8).data
        rounds, rest = divmod(generations, ROUND)
        asked = np.array([phase, rest, rounds], np.uint32).tobytes()
        call, middle = room.leap, room.spare.data

        def leap(nw: bytes, ne: bytes, sw: bytes, se: bytes) -> bytes:
            a[:], b[:], c[:], d[:], request[:] = nw, ne, sw, se, asked
            call()
            return middle.tobytes()

        return leap


class Room:
    """The kernel's memory: the slots, and everything that its `Desk` lists."""

    def __init__(self, kernel: Kernel, runner: Runner, layout: Layout) -> None:
        count, groups = layout.slots, -(-layout.slots // GROUP)
        lists = [groups * GROUP * size for size in (JOB_BYTES, NUMBER, NUMBER)]
        sizes = [kernel.tile_bytes, count * kernel.slot_bytes, *lists]
        starts = [0, *accumulate(sizes)]
        function, memory, address = runner(kernel.code(), starts[-1] + NUMBER * len(Desk))
        self.spare, slots, jobs, alarms, _, desk = np.split(memory, starts[1:])
        spare_at, slots_at, jobs_at, alarms_at, queue_at, desk_at = (address + n for n in starts)
        self.run, self.leap = partial(function("run"), desk_at), partial(function("leap"), desk_at)
        self.slots = slots.view(np.uint64).reshape(count, -1, SIDE)
        self.alarms, self.desk = alarms.view(np.uint32)[:count], desk.view(np.uint32)
        self.desk[: Desk.PHASE] = groups, jobs_at, alarms_at, queue_at, spare_at

        told = jobs.view(np.uint32).reshape(-1, JOB_NUMBERS)[:count].T
        links = layout.links.reshape(9, count).astype(np.uint32)
        told[: Job.ALARMS] = links * kernel.slot_bytes + slots_at
        last_row = (layout.heights[0] - 1 & SIDE - 1).astype(np.uint32)
        told[Job.NORTH : Job.BESIDE] += last_row % HALF * VECTOR + last_row // HALF * 8
        told[Job.ALARMS : Job.WEST_EDGE] = links * NUMBER + alarms_at
        if layout.ragged:
            told[Job.WEST_EDGE : Job.SHORT], told[Job.SHORT] = layout.widths[:2] - 1, layout.short()


def _interleaved(words: Words, parts: int) -> Words:
    """Cut each plane's rows into parts, and take one row from each in turn."""
    cut = words.reshape(*words.shape[:-1], parts, SIDE // parts)
    return cut.swapaxes(-1, -2).reshape(words.shape)
