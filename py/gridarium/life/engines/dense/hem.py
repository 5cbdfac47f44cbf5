"""Klein bottles, spheres and the other twisted grids, on the SIMD kernel.

Such a grid is run as a plane with a hem of one cell all round. Before each generation the hem is
sewn: each of its cells takes the state of the cell that lies across the edge. Afterwards it is
emptied again, so nothing but the kernel ever sees it. A seam is the stitches from one pane to
another that a third pane reads, and is passed over while that one sleeps.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import LEVEL, SIDE, Words
from gridarium.life.engines.dense.kernel import NUMBER, Argument, Job, Kernel, field, tiles_in
from gridarium.life.engines.dense.layout import Keys, Layout, Slots, distinct, keys_of, places_of
from gridarium.life.engines.dense.panes import PANE_BYTES, PANE_SIDE, ROW, VECTOR, VECTORS
from gridarium.life.engines.dense.stepper import Alarms
from gridarium.life.engines.dense.vectors import VectorStepper, Workspace
from gridarium.life.grid import Grid, Places
from gridarium.life.rules import Rule
from gridarium.simd.runtimes import Runtime
from gridarium.simd.tracer import Number, repeat, when

LONGEST_SIDE = 1 << 15  # Cells. All the tiles along the edges are held, even while they are empty.
STITCH_BYTES = 4 * NUMBER  # The place and the bit of a cell, then those of its copy in the hem.


class Seam(IntEnum):
    """The place of each number in the record that describes a seam to the kernel."""

    SOURCE = 0  # Three panes: the one that is copied from,
    HEM = 1  # the one that is copied to,
    READER = 2  # and one that has neighbours among those copies.
    START = 3  # Where its stitches are, in bytes from the first seam,
    COUNT = 4  # and how many there are.
    IS_DUE = 5


class Seams(NamedTuple):
    """All the seams of a grid. `tiles` and `panes` are indexed [source/hem/reader, seam]."""

    tiles: Keys
    panes: Places
    counts: NDArray[np.intp]
    stitches: Places


def seams_of(grid: Grid) -> Seams:
    across, down = (np.arange(-1, side + 1, dtype=np.int64) for side in (grid.width, grid.height))
    ends, sides = np.meshgrid(across, down[[0, -1]]), np.meshgrid(across[[0, -1]], down)
    x, y = (np.concatenate(lines, axis=None) for lines in zip(ends, sides, strict=True))
    source, hem = _located(*grid.joined(x, y)), _located(x, y)
    readers = [
        _located((x + dx).clip(0, grid.width - 1), (y + dy).clip(0, grid.height - 1))[0]
        for dx in (-1, 1)
        for dy in (-1, 1)
    ]
    listed = [np.stack([source[0], hem[0], reader, *source[1:], *hem[1:]]) for reader in readers]
    table = np.concatenate(listed, axis=1)
    table = table[:, np.lexsort(table[::-1])]
    table = table[:, np.diff(table, prepend=-1).any(axis=0)]
    starts = np.flatnonzero(np.diff(table[:3], prepend=-1).any(axis=0))
    rows, columns = np.divmod(table[:3, starts], LONGEST_SIDE)
    tiles, panes = keys_of(columns // 2, rows // 2), rows % 2 * 2 + columns % 2
    return Seams(tiles, panes, np.diff(starts, append=table.shape[1]), table[3:].T)


def _located(x: Places, y: Places) -> tuple[Places, Places, Places]:
    """The pane, word and bit of each of some cells, which are counted from the grid's corner."""
    x, y = x + 1, y + 1
    pane = y // PANE_SIDE * LONGEST_SIDE + x // PANE_SIDE
    lane, vector = np.divmod(y % PANE_SIDE, VECTORS)
    return pane, vector * VECTOR + lane * ROW, 1 << x % PANE_SIDE


class HemmedLayout(Layout):
    def __init__(self, keys: Keys, grid: Grid) -> None:
        super().__init__(keys, grid)
        self.ragged = True  # The kernel masks off the hem only if the layout is ragged.

    def masks(self, slots: Slots) -> Words:
        """Masks of the cells on the grid. They leave out the hem, so stepping empties it."""
        masks, (columns, rows) = super().masks(slots), places_of(self.keys_in(slots))
        for x in (0, self.grid.width - 1):
            masks[columns == x >> LEVEL] &= ~np.uint64(1 << x % SIDE)
        for y in (0, self.grid.height - 1):
            masks[rows == y >> LEVEL, y % SIDE] = 0
        return masks


class HemmedKernel(Kernel):
    def round(self, block: Number, phase: Number, length: Number) -> None:
        """A round is one generation. A change on one side of a seam wakes the other."""
        alarms, cells = field(block, Argument.ALARMS), tiles_in(block, phase)
        seams, count = field(block, Argument.SEAMS), field(block, Argument.SEAM_COUNT)

        def mark_due(pane: Seam) -> None:
            for index in repeat(count):
                seam = seams + index * (NUMBER * len(Seam))
                alarm = alarms + field(seam, pane) // PANE_BYTES
                seam.write(NUMBER * Seam.IS_DUE, alarm.read(0) & 1)

        def each_due() -> Iterator[Number]:
            for index in repeat(count):
                seam = seams + index * (NUMBER * len(Seam))
                with when(seam.read(NUMBER * Seam.IS_DUE)):
                    yield seam

        mark_due(Seam.SOURCE)
        for seam in each_due():
            (alarms + field(seam, Seam.READER) // PANE_BYTES).write_byte(0, 1)
        mark_due(Seam.READER)
        for seam in each_due():
            _sew(seam, seams + field(seam, Seam.START), cells)
        super().round(block, phase, length)
        for seam in each_due():
            self._empty_hem(block, field(seam, Seam.HEM), cells)

    def _empty_hem(self, block: Number, offset: Number, cells: Number) -> None:
        job = field(block, Argument.JOBS) + offset // PANE_BYTES * self.job_bytes
        pane, on_grid = cells + offset, field(job, Job.MASKS)
        for at in range(0, PANE_BYTES, VECTOR):
            pane.store(at, pane.bits(at) & on_grid.bits(at))


def _sew(seam: Number, stitches: Number, cells: Number) -> None:
    source, hem = cells + field(seam, Seam.SOURCE), cells + field(seam, Seam.HEM)
    for index in repeat(field(seam, Seam.COUNT)):
        stitch = stitches + index * STITCH_BYTES
        word, bit, hem_word, hem_bit = (field(stitch, place) for place in range(4))
        is_alive, copy = (source + word).read(0) & bit, hem + hem_word
        copy.write(0, copy.read(0) | is_alive.choose(hem_bit, 0))


class HemmedStepper(VectorStepper):
    layout_kind = HemmedLayout

    def __init__(self, rule: Rule, runtime: Runtime) -> None:
        super().__init__(rule, runtime)
        self.grid, self._seams = (
            Grid(rule.grid.width + 2, rule.grid.height + 2),
            seams_of(rule.grid),
        )
        self.always_held = distinct(self._seams.tiles)
        self._kernel = HemmedKernel(self, ragged=True)

    @staticmethod
    def suits(rule: Rule) -> bool:
        return rule.lifelike and max(rule.grid.width, rule.grid.height) <= LONGEST_SIDE

    def lay_out(self, layout: Layout) -> tuple[Words, Alarms]:
        tiles, panes, counts, stitches = self._seams
        offsets = layout.slots_of(tiles) * self._kernel.tile_bytes + panes * PANE_BYTES
        starts = NUMBER * len(Seam) * len(counts) + STITCH_BYTES * (counts.cumsum() - counts)
        seams = np.stack([*offsets, starts, counts, 0 * counts], axis=1)
        numbers = np.concatenate([seams, stitches], axis=None).astype(np.uint32)
        self._space = space = Workspace(self._kernel, self._runtime, layout, numbers)
        space.block[Argument.SEAM_COUNT], self._round = len(counts), 1
        return space.phases.swapaxes(0, 1), space.alarms
