"""Steps tiles with the SIMD kernel: lays them out in its memory, and tells it what to do."""

from functools import cached_property

import numpy as np

from gridarium.life.engines.kernel import JOB_BYTES, JOB_NUMBERS, VECTOR, Job, Kernel
from gridarium.life.engines.layout import FIRST, Layout, Slots, is_ragged, keys_of
from gridarium.life.engines.stepper import Leap, Stepper
from gridarium.life.grid import Grid
from gridarium.life.rules import Rule
from gridarium.life.tiles import SIDE, Words
from gridarium.simd.runners import Runner

HALF = SIDE // 2


class VectorStepper(Stepper):
    name = "WebAssembly SIMD"

    def __init__(self, rule: Rule, runner: Runner) -> None:
        super().__init__(rule)
        self._runner, self._kernel = runner, Kernel(self, is_ragged(rule.grid))

    def to_own(self, words: Words) -> Words:
        return _interleaved(words, 2)

    def from_own(self, words: Words) -> Words:
        return _interleaved(words, HALF)

    def lay_out(self, layout: Layout) -> Words:
        self._room = room = Room(self._kernel, self._runner, layout)
        if layout.ragged:
            masks = layout.masks(np.arange(layout.slots, dtype=np.intp))
            seams = (np.arange(SIDE, dtype=np.int64) == layout.heights[:, 1:2]) * ~np.uint64(0)
            room.slots[:, -2], room.slots[:, -1] = self.to_own(masks), self.to_own(seams)
        return room.slots[:, : 2 * self.planes].reshape(-1, 2, self.planes, SIDE)

    def run(self, active: Slots, phase: int, generations: int) -> Words:
        room, count = self._room, len(active)
        room.all_jobs.take(active, axis=0, out=room.jobs[:count], mode="clip")
        room.run(room.jobs_at, count, phase, generations, room.changes_at)
        return room.changes[:count].take(_QUARTERS, axis=1)

    @cached_property
    def _square(self) -> "Room":
        """Four tiles, two by two."""
        columns, rows = np.array([[0, 1, 0, 1], [0, 0, 1, 1]], np.int64)
        layout = Layout(keys_of(columns, rows), Grid(2 * SIDE, 2 * SIDE))
        room = Room(self._kernel, self._runner, layout)
        room.jobs[:4] = room.all_jobs[FIRST:]
        return room

    def leap(self, phase: int, generations: int) -> Leap:
        room, size = self._square, self._kernel.tile_bytes
        tiles = room.slots[FIRST:].view(np.uint8).reshape(4, 3, size)
        a, b, c, d = (tile.data for tile in tiles[:, phase])
        middle: memoryview = tiles[0, 2].data
        request = room.changes.view(np.uint8)[0, :16].data
        asked = np.array([room.jobs_at, phase, generations, size // VECTOR], np.uint32).tobytes()
        call, address = room.leap, room.changes_at

        def leap(nw: bytes, ne: bytes, sw: bytes, se: bytes) -> bytes:
            a[:], b[:], c[:], d[:], request[:] = nw, ne, sw, se, asked
            call(address)
            return middle.tobytes()

        return leap


class Room:
    """The kernel's memory: the slots, the jobs for one call, and what the call reports."""

    def __init__(self, kernel: Kernel, runner: Runner, layout: Layout) -> None:
        count = layout.slots
        jobs_start = count * kernel.slot_bytes
        changes_start = jobs_start + count * JOB_BYTES
        function, memory, address = runner(kernel.code(), changes_start + count * 2 * VECTOR)
        self.run, self.leap = function("run"), function("leap")
        self.slots = memory[:jobs_start].view(np.uint64).reshape(count, -1, SIDE)
        self.jobs = memory[jobs_start:changes_start].view(np.uint32).reshape(count, JOB_NUMBERS)
        self.changes = memory[changes_start:].view(np.uint64).reshape(count, 4)
        self.jobs_at, self.changes_at = address + jobs_start, address + changes_start

        jobs = np.zeros((count, JOB_NUMBERS), np.int64)
        jobs[:, :9] = layout.links.reshape(count, 9).astype(np.int64) * kernel.slot_bytes + address
        last_row = (layout.heights[:, :1] - 1) % SIDE
        jobs[:, Job.NORTH : Job.BESIDE] += last_row % HALF * VECTOR + last_row // HALF * 8
        jobs[:, Job.WEST_EDGE : Job.EAST_EDGE + 1] = layout.widths[:, :2] - 1
        self.all_jobs = jobs.astype(np.uint32)


_QUARTERS = np.array([0, 2, 1, 3], np.intp)


def _interleaved(words: Words, parts: int) -> Words:
    """Cut each plane's rows into parts, and take one row from each in turn."""
    cut = words.reshape(*words.shape[:-1], parts, SIDE // parts)
    return cut.swapaxes(-1, -2).reshape(words.shape)
