"""Steps tiles with the SIMD kernel: lays them out in its memory, and tells it what to do."""

from functools import lru_cache, partial
from itertools import accumulate

import numpy as np
from numpy.typing import ArrayLike

from gridarium.life.cells.tiles import MOST_PLANES, PLANE_BYTES, SIDE, Words
from gridarium.life.engines.dense import panes
from gridarium.life.engines.dense.kernel import NUMBER, ROUND, Argument, Job, Kernel
from gridarium.life.engines.dense.layout import Layout, is_ragged
from gridarium.life.engines.dense.panes import PANE_BYTES, PANE_SIDE, PANES, VECTOR
from gridarium.life.engines.dense.stepper import Alarms, Stepper
from gridarium.life.rules import Rule
from gridarium.simd.runtimes import Runtime

WARM_UP = 50_000  # Gates times panes: the work after which Chromium optimises a kernel.


class VectorStepper(Stepper):
    name = "WebAssembly SIMD"
    seconds_a_gate = 4e-9

    def __init__(self, rule: Rule, runtime: Runtime) -> None:
        super().__init__(rule)
        self._runtime, self._kernel = runtime, Kernel(self, is_ragged(rule.grid))

    def warm_up(self) -> None:
        _warm_up(self._runtime, self._kernel.code(), WARM_UP // self.gates)

    def to_own(self, words: Words) -> Words:
        return panes.to_panes(words)

    def from_own(self, words: Words) -> Words:
        return panes.from_panes(words)

    def lay_out(self, layout: Layout) -> tuple[Words, Alarms]:
        self._space = space = Workspace(self._kernel, self._runtime, layout)
        self._round = min(ROUND, layout.longest_round(PANE_SIDE))
        return space.phases.swapaxes(0, 1), space.alarms

    def run(self, phase: int, generations: int) -> int:
        space, length = self._space, min(self._round, generations)
        space.block[Argument.PHASE :] = phase, length, generations // length
        space.run()
        return length * int(space.block[Argument.ROUNDS])


class Workspace:
    """The kernel's memory: everything that `Argument` lists, and a ragged grid's masks."""

    def __init__(
        self, kernel: Kernel, runtime: Runtime, layout: Layout, seams: ArrayLike = ()
    ) -> None:
        count, phase_bytes = layout.slots, layout.slots * kernel.tile_bytes
        groups = -(-count * kernel.tile_alarms // VECTOR)
        lists = [groups * VECTOR * size for size in (kernel.job_bytes, 1, NUMBER)]
        mask_bytes = count * 2 * PLANE_BYTES * layout.ragged
        seam_bytes = NUMBER * np.size(seams) + -NUMBER * np.size(seams) % VECTOR
        sizes = phase_bytes, phase_bytes, *lists, kernel.tile_bytes, seam_bytes, mask_bytes
        starts = [0, *accumulate(sizes)]
        function, memory, address = runtime(kernel.code(), starts[-1] + NUMBER * len(Argument))
        _, _, jobs, alarms, _, _, sewing, masks, block = np.split(memory, starts[1:])
        *listed, masks_at, block_at = (address + start for start in starts)
        self.run = partial(function("run"), block_at)
        self.phases = memory[: 2 * phase_bytes].view(np.uint64).reshape(2, count, -1, SIDE)
        self.alarms = alarms.view(np.uint32)[:: kernel.stepper.planes][:count]
        self.block = block.view(np.uint32)
        self.block[: Argument.PHASE] = *listed, 0, groups, PANES * (layout.furthest_link() + 1)

        sewing.view(np.uint32)[: np.size(seams)] = seams

        used = jobs[: count * kernel.tile_alarms * kernel.job_bytes].view(np.uint32)
        fields = used.reshape(count, kernel.tile_alarms, -1)[:, :PANES].T  # [place, pane, slot]
        fields[: Job.WEST_EDGE] = panes.surroundings(layout, kernel.tile_bytes).reshape(
            9, PANES, -1
        )
        if layout.ragged:
            fields[Job.WEST_EDGE : Job.SHORT] = np.tile(panes.last_lines(layout.widths), (2, 1))
            fields[Job.SHORT] = layout.short()
            places = np.arange(masks_at, masks_at + mask_bytes, PANE_BYTES, dtype=np.uint32)
            fields[Job.MASKS] = places.reshape(count, -1).T[:PANES]
            masks.view(np.uint64)[:] = panes.to_panes(_masks(layout)).ravel()


@lru_cache(maxsize=16)
def _warm_up(runtime: Runtime, code: bytes, count: int) -> None:
    """Step one empty pane over and over. A browser optimises only code that has run a while."""
    sizes = (
        NUMBER * len(Argument),
        NUMBER * count,
        MOST_PLANES * PLANE_BYTES,
        NUMBER * (Job.MASKS + 1),
    )
    function, memory, address = runtime(code, sum(sizes))
    block_at, queue_at, tile_at, job_at, _ = accumulate(sizes, initial=address)
    numbers = memory.view(np.uint32)
    numbers[: Argument.JOBS], numbers[len(Argument) :][:count] = tile_at, job_at
    function("step")(block_at, queue_at, count, 0, 0)


def _masks(layout: Layout) -> Words:
    """For each slot, a plane of the cells that are on the grid, and one of the row below them."""
    seams = (np.arange(SIDE, dtype=np.int64) == layout.heights[1, :, None]) * ~np.uint64(0)
    return np.stack([layout.masks(np.arange(layout.slots, dtype=np.intp)), seams], axis=1)
