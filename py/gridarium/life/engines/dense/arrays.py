"""Steps tiles with NumPy, where nothing can run WebAssembly."""

import numpy as np

from gridarium.life.cells import tiles
from gridarium.life.cells.tiles import SIDE, Words
from gridarium.life.engines.dense.layout import FIRST, Layout, Slots
from gridarium.life.engines.dense.stepper import Alarms, Stepper, margins

BATCH = 128  # Tiles stepped at a time: few enough that the working arrays stay in the cache.
ROUND = 16  # Generations between two checks of which tiles may sleep.
ONES = np.uint64(2**64 - 1)


class ArrayStepper(Stepper):
    name = "NumPy"
    seconds_a_gate = 6e-8

    def lay_out(self, layout: Layout) -> tuple[Words, Alarms]:
        self._layout = layout
        self._tiles = np.zeros((layout.slots, 2, self.planes, SIDE), np.uint64)
        self._alarms = np.zeros(layout.slots, np.uint32)
        return self._tiles, self._alarms

    def run(self, phase: int, generations: int) -> int:
        awake = self._alarms[FIRST:].nonzero()[0] + FIRST
        length = min(generations, ROUND, self._layout.longest_round(SIDE))
        batches = [
            Batch(self._layout, awake[start : start + BATCH], self._tiles[0].size)
            for start in range(0, len(awake), BATCH)
        ]
        for turn in range(length):
            if turn == length - 1:
                before = self._tiles[awake, 1 - phase]
            for batch in batches:
                self._step(batch, phase)
            phase = 1 - phase
        self._wake(awake, tiles.occupied(before ^ self._tiles[awake, phase]))
        return length

    def _wake(self, slots: Slots, changes: Words) -> None:
        bands = changes[:, :ROUND], changes, changes[:, -ROUND:]
        columns = np.stack([np.bitwise_or.reduce(band, axis=1) for band in bands])
        rings = (columns[:, None] & np.array(margins(ROUND), np.uint64)[:, None]) != 0
        # A tile cut short by the grid has its edges elsewhere, so any change wakes all its
        # neighbours.
        if self._layout.ragged:
            rings |= rings[1, 1] & self._layout.short()[slots]
        self._alarms[:] = 0
        self._alarms[self._layout.links[:, :, slots][rings]] = 1

    def _step(self, batch: "Batch", phase: int) -> None:
        source = self._tiles.reshape(-1)[phase * self.planes * SIDE :]
        west, middle, east = source.take(batch.words, mode="clip")
        row = middle << 1 | west >> batch.west_edge, middle, middle >> 1 | east << batch.east_edge
        nine = [plane[down : down + SIDE] for down in range(3) for plane in row]
        ages = [self._tiles[batch.slots, phase, plane].T for plane in range(1, self.planes)]
        for plane, words in enumerate(self.next_planes(nine, ages, ONES if phase else ~ONES)):
            on_grid = words & batch.mask if self._layout.ragged else words
            self._tiles[batch.slots, 1 - phase, plane] = on_grid.T


class Batch:
    """Where to find the words around some tiles, indexed [west/middle/east, row, tile]."""

    def __init__(self, layout: Layout, slots: Slots, slot_words: int) -> None:
        self.slots = slots
        north, beside, south = layout.links[:, :, slots] * slot_words
        widths, heights = layout.widths[:, slots], layout.heights[:, slots]
        self.words = beside[:, None, :] + np.arange(-1, SIDE + 1, dtype=np.intp)[:, None]
        self.words[:, 0] = north + np.maximum(heights[0] - 1, 0)
        self.words[:, heights[1] + 1, np.arange(len(slots), dtype=np.intp)] = south
        self.west_edge = self.east_edge = np.array(SIDE - 1, np.uint64)
        if layout.ragged:
            self.west_edge, self.east_edge = ((widths[:2] - 1) % SIDE).astype(np.uint64)
            self.mask = layout.masks(slots).T
