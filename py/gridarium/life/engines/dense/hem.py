"""Klein bottles, spheres and the other twisted grids.

Such a grid is run as a plane with a hem of one cell all round. Before each generation the hem is
sewn: each of its cells takes the state of the cell that lies across the edge. Afterwards it is
emptied again, so nothing but the kernel ever sees it. A seam is the stitches from one pane to
another that a third pane reads, and is passed over while that one sleeps.
"""

import numpy as np

from gridarium.life.engines.dense.kernel import Kernel
from gridarium.life.engines.dense.panes import FIRST, LANES, LEVEL, SIDE, word_of
from gridarium.life.engines.stepper import Stepper
from gridarium.life.grid import Grid, Places
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.program import compiled

LONGEST_SIDE = 1 << 15  # Cells. All the panes along the edges are held, even while they are empty.
MOST_SEAMS, MOST_STITCHES = 2 * LONGEST_SIDE, 8 * LONGEST_SIDE
# The columns of a seam: its three panes, where its stitches start and stop, and whether it is sewn.
SOURCE, HEM, READER, START, STOP, IS_SEWN = range(6)


class HemmedKernel(Kernel):
    seam_count = Variable()

    def __init__(self, stepper: Stepper, most: int) -> None:
        super().__init__(stepper, most, ragged=True)
        self._seams = Array(np.uint32, MOST_SEAMS, 6)
        # The word and the bit of a cell, then those of its copy in the hem.
        self._stitches = Array(np.uint8, MOST_STITCHES, 4)

    def start(self, grid: Grid, capacity: int, phase: int) -> None:
        super().start(Grid(grid.width, grid.height), capacity, phase)
        places, seams, stitches = _seams_of(grid)
        for column, row in places.tolist():
            self.panes.lay(column, row)
        self._seams.write(0, seams)
        self._stitches.write(0, stitches)
        self.seam_count, self.kept, self.longest = len(seams), self.panes.end, 1

    @compiled
    def begin_round(self) -> None:
        """A round is one generation. A change on one side of a seam wakes the other."""
        seams, alarms = self._seams, self.alarms
        for seam in range(self.seam_count):
            alarms[seams[seam, READER]] |= alarms[seams[seam, SOURCE]]
        for seam in range(self.seam_count):
            seams[seam, IS_SEWN] = alarms[seams[seam, READER]]
            if seams[seam, IS_SEWN]:
                self._sew(seam)
        self.fill_queue()

    @compiled
    def _sew(self, seam: int) -> None:
        source, hem = (2 * self._seams[seam, pane] + self.phase for pane in (SOURCE, HEM))
        for stitch in range(self._seams[seam, START], self._seams[seam, STOP]):
            word, bit, hem_word, hem_bit = (self._stitches[stitch, at] for at in range(4))
            self.panes.cells[hem, hem_word] |= (
                self.panes.cells[source, word] >> bit & 1
            ) << hem_bit

    @compiled
    def end_round(self) -> None:
        cells = self.panes.cells
        for seam in range(self.seam_count):
            if self._seams[seam, IS_SEWN]:
                pane = self._seams[seam, HEM]
                row = 2 * pane + 1 - self.phase
                for at in range(0, SIDE, LANES):
                    cells.set_vector((row, at), self.on_grid(pane, at, cells.vector((row, at))))


def _seams_of(grid: Grid) -> tuple[Places, Places, Places]:
    """The places of the panes along a grid's edges, in the order of laying; seams; and stitches."""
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
    keys, numbers = np.unique(table[:3, starts], return_inverse=True)
    stops = np.append(starts[1:], table.shape[1])
    seams = np.stack([*numbers.reshape(3, -1) + FIRST, starts, stops, 0 * starts], axis=1)
    return np.stack(np.divmod(keys, LONGEST_SIDE), axis=1) - 1, seams, table[3:].T


def _located(x: Places, y: Places) -> tuple[Places, Places, Places]:
    """For each of some cells, its pane's column and row in one number, its word and its bit."""
    pane = ((x >> LEVEL) + 1) * LONGEST_SIDE + (y >> LEVEL) + 1
    return pane, word_of(y % SIDE), x % SIDE
