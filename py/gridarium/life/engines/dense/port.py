"""Passes cells between Python and the kernel: tiles on one side, and panes on the other."""

from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work
from gridarium.life.cells import tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import CORNERS
from gridarium.life.cells.tiles import Words
from gridarium.life.engines.dense.kernel import Kernel
from gridarium.life.engines.dense.panes import FIRST, LANES, SIDE, UNLAID, VECTORS
from gridarium.life.grid import Places
from gridarium.simd.arrays import Array
from gridarium.simd.program import Program, compiled

Listed = NDArray[np.int32]  # A row for each pane: its column, its row and its number.

PANES_IN_A_TILE = len(CORNERS)
BATCH = 1024  # Panes that are copied at a time.
TILE_BATCH = BATCH // PANES_IN_A_TILE
FAR = 1 << 30  # No pane's column or row is as far as this from 0.


class Port(Program):
    def __init__(self, kernel: Kernel) -> None:
        self.kernel, self._panes, self._planes = kernel, kernel.panes, kernel.stepper.planes
        self._listed = Array(np.int32, max(self._panes.most, BATCH), 3)
        self._cells = Array(np.uint32, BATCH, self._panes.words)

    def loading(self, cells: Cells, x: int, y: int) -> Work[None]:
        """Fill the empty kernel. Its panes are counted from (x, y), which is a tile's corner."""
        placed: list[tuple[int, int, bytes]] = []
        for top, strip in cells.strips():
            row = top - y >> tiles.LEVEL
            placed += [(left - x >> tiles.LEVEL, row, leaf.tile) for left, leaf in strip]
            yield None
        for start in range(0, len(placed), TILE_BATCH):
            columns, rows, batch = zip(*placed[start : start + TILE_BATCH], strict=True)
            words = tiles.stack(list(batch), self._planes)
            self.take_in(np.array([columns, rows], np.int64).T, words)
            yield None
        yield from self.rousing()

    def take_in(self, places: Places, words: Words) -> None:
        """Add at most `TILE_BATCH` tiles. Each row of `places` is a tile's column and row."""
        halves = words.view(np.uint32).reshape(-1, self._planes, 2, LANES, VECTORS, 2)
        panes = halves.transpose(0, 2, 5, 1, 4, 3).reshape(PANES_IN_A_TILE * len(words), -1)
        listed = np.zeros((len(panes), 3), np.int32)
        listed[:, :2] = (2 * places[:, None] + CORNERS).reshape(-1, 2)
        # Panes that are laid in reading order are stepped in it, which suits the processor's cache.
        order = listed[:, 1].argsort(kind="stable")
        self._listed.write(0, listed[order])
        self._cells.write(0, panes[order])
        self._fill(len(panes))

    @compiled
    def _fill(self, count: int) -> None:
        for item in range(count):
            vectors = [self._cells.vector((item, at)) for at in self._panes.offsets]
            if not reduce(or_, vectors).any():
                continue
            column, row = self._listed[item, 0], self._listed[item, 1]
            pane = self._panes.find(column, row)
            if pane == UNLAID:
                pane = self._panes.lay(column, row)
            if pane:
                self._panes.set_vectors(2 * pane + self.kernel.phase, vectors)

    def rousing(self) -> Work[None]:
        """Wake the panes, once all the tiles have been taken in."""
        end = self._panes.end
        for start in range(FIRST, end, BATCH):
            yield self._rouse(start, min(start + BATCH, end))

    @compiled
    def _rouse(self, start: int, stop: int) -> None:
        for pane in range(start, stop):
            self.kernel.rouse(pane)

    def living(self, *edges: int) -> Listed:
        """The panes with cells, or only those within a left, top, right and bottom, in panes."""
        within = [min(max(edge, -FAR), FAR) for edge in edges or (-FAR, -FAR, FAR, FAR)]
        return self._listed.read(0, self._list(*within)).reshape(-1, 3)

    @compiled
    def _list(self, left: int, top: int, right: int, bottom: int) -> int:
        count, listed = 0, self._listed
        for pane in range(FIRST, self._panes.end):
            column, row = self._panes.places[pane, 0], self._panes.places[pane, 1]
            is_within = (left <= column) & (column < right) & (top <= row) & (row < bottom)
            if is_within and self._panes.has_cells(pane, self.kernel.phase):
                listed[count, 0], listed[count, 1], listed[count, 2] = column, row, pane
                count += 1
        return count

    def tiles_of(self, listed: Listed) -> tuple[Places, Words]:
        """The tiles that some panes make, in reading order: their columns and rows, and cells."""
        places = listed[:, :2].astype(np.int64) >> 1
        _, firsts, numbers = np.unique(
            (places[:, 1] << 32) + places[:, 0], return_index=True, return_inverse=True
        )
        halves = np.zeros((len(firsts), self._planes, 2, LANES, VECTORS, 2), np.uint32)
        for start in range(0, len(listed), BATCH):
            batch = listed[start : start + BATCH]
            self._listed.write(0, batch)
            self._fetch(len(batch))
            panes = self._cells.read(0, len(batch)).reshape(-1, self._planes, VECTORS, LANES)
            tile, across, down = numbers[start : start + BATCH], *(batch[:, :2].T & 1)
            halves[tile, :, down, :, :, across] = panes.swapaxes(2, 3)
        return places[firsts], halves.ravel().view(np.uint64).reshape(-1, self._planes, tiles.SIDE)

    @compiled
    def _fetch(self, count: int) -> None:
        for item in range(count):
            vectors = self._panes.vectors(2 * self._listed[item, 2] + self.kernel.phase)
            for at, vector in zip(self._panes.offsets, vectors, strict=True):
                self._cells.set_vector((item, at), vector)

    @compiled
    def population(self) -> int:
        total, cells, planes = 0, self._panes.cells, range(0, self._panes.words, SIDE)
        for pane in range(FIRST, self._panes.end):
            if self._panes.has_cells(pane, self.kernel.phase):
                row = 2 * pane + self.kernel.phase
                for word in range(SIDE):
                    total += reduce(or_, [cells[row, word + at] for at in planes]).bit_count()
        return total
