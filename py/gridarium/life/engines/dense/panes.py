"""Panes: the quarters of a tile, 32 cells square, which the SIMD kernel steps and lets sleep.

A pane is eight vectors. Vector i holds its rows i, i + 8, i + 16 and i + 24, so the rows above and
below those are simply the vectors before and after it.
"""

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import SIDE, Words
from gridarium.life.engines.dense.layout import Layout

Offsets = NDArray[np.intp]

PANES, PANE_SIDE = 4, SIDE // 2
ROW, VECTOR, PANE_BYTES = 4, 16, 128  # Bytes.
VECTORS, LANES = PANE_BYTES // VECTOR, VECTOR // ROW


def to_panes(words: Words) -> Words:
    """Reorder tiles' words for the kernel: into half rows, pane by pane and vector by vector."""
    halves = words.view(np.uint32).reshape(-1, LANES, VECTORS, 2)
    return halves.swapaxes(1, 3).ravel().view(np.uint64).reshape(words.shape)


def from_panes(words: Words) -> Words:
    halves = words.view(np.uint32).reshape(-1, 2, VECTORS, LANES)
    return halves.swapaxes(1, 3).ravel().view(np.uint64).reshape(words.shape)


def surroundings(layout: Layout, tile_bytes: int) -> Offsets:
    """Where the three by three panes around each one start, indexed [row, column, y, x, slot].

    For those to the north it is where their last row is, which depends on how tall they are.
    """
    across = _halved((layout.links * tile_bytes).swapaxes(0, 1), layout.widths, PANE_BYTES)
    around = _halved(np.moveaxis(across, 2, 0), layout.heights, 2 * PANE_BYTES)
    lane, vector = np.divmod(last_lines(layout.heights)[0], VECTORS)
    around[0] += (vector * VECTOR + lane * ROW)[:, None, None]
    return around.swapaxes(1, 2)


def last_lines(sizes: NDArray[np.int64]) -> Offsets:
    """For each half of a tile, the last column or row of the pane before, then of its own."""
    before, own = (sizes[:2].astype(np.intp) - 1) % SIDE
    first = np.minimum(own, PANE_SIDE - 1)
    return np.array([[before % PANE_SIDE, first], [first, own % PANE_SIDE]])


def _halved(tiles: Offsets, sizes: NDArray[np.int64], step: int) -> Offsets:
    """From three tiles in a line, the three panes in that line for each half of the middle one."""
    before, own, after = tiles
    is_before_halved, is_halved = sizes[:2] > PANE_SIDE
    second = own + step
    return np.array(
        [
            [np.where(is_before_halved, before + step, before), own],
            [own, second],
            [np.where(is_halved, second, after), after],
        ]
    )
