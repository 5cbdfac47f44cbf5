"""Bands: the quarters of a tile, 16 rows each, which the SIMD kernel steps and lets sleep.

A vector holds two rows, row i and row i + 8 of a band. The rows above and below those are then
simply the vectors before and after it.
"""

import numpy as np
from numpy.typing import NDArray

from gridarium.life.engines.layout import Layout
from gridarium.life.tiles import SIDE, Words

WORD, VECTOR = 8, 16  # Bytes.
ROWS = 16
BANDS, VECTORS, BAND_BYTES = SIDE // ROWS, ROWS // 2, ROWS * WORD


def paired(words: Words) -> Words:
    """Each plane's rows in the order of its vectors."""
    return words.reshape(-1, 2, VECTORS).swapaxes(1, 2).reshape(words.shape)


def unpaired(words: Words) -> Words:
    return words.reshape(-1, VECTORS, 2).swapaxes(1, 2).reshape(words.shape)


def surroundings(layout: Layout, tile_bytes: int) -> NDArray[np.intp]:
    """Where the three by three bands around each one start, indexed [row, column, band, slot].

    For those to the north it is where their last row is, which depends on how tall they are.
    """
    north, beside, south = layout.links * tile_bytes
    band = np.arange(BANDS, dtype=np.intp)[:, None]
    around = np.empty((3, 3, BANDS, layout.slots), np.intp)
    around[1] = beside[:, None] + band * BAND_BYTES
    around[0] = around[1] - WORD
    around[2] = around[1] + BAND_BYTES
    last_row_to_north, last_row = (layout.heights[:2].astype(np.intp) - 1) % SIDE
    row_offsets = unpaired(np.arange(SIDE, dtype=np.uint64) * WORD).astype(np.intp)
    around[0, :, 0] = north + row_offsets[last_row_to_north]
    np.copyto(around[2], south[:, None], where=band >= last_row // ROWS)
    return around
