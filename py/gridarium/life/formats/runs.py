"""Builds cells from millions of runs, many at a time."""

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError
from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.cells import MOST_TILES, Cells
from gridarium.life.cells.tiles import LEVEL, SIDE

Numbers = NDArray[np.int64]

MOST_LISTED = 100_000_000
MOST_DIGITS = 15  # In a count or a coordinate.
TOO_MANY = (
    f"a file that lists its cells may have at most {MOST_LISTED:,} of them, in at most "
    f"{MOST_TILES:,} squares of {SIDE} by {SIDE}. Larger patterns need the macrocell format."
)


class Runs:
    def __init__(self) -> None:
        self._tiles: dict[tuple[int, int], bytes] = {}
        self._listed = 0

    def add(self, x: Numbers, y: Numbers, length: Numbers, state: Numbers) -> None:
        """Horizontal runs of live cells, each starting at its (x, y)."""
        if not len(x):
            return
        self._listed += int(length.sum(dtype=np.float64))
        if self._listed > MOST_LISTED:
            raise InputError(TOO_MANY)

        # Cut each run into pieces where it crosses from one tile to the next.
        crossed = (((x + length - 1) >> LEVEL) - (x >> LEVEL) + 1).astype(np.intp)
        run = np.repeat(np.arange(len(x)), crossed)
        column = (x >> LEVEL)[run] + np.arange(len(run)) - (crossed.cumsum() - crossed)[run]
        start = np.maximum(x[run] - column * SIDE, 0).astype(np.uint64)
        stop = np.minimum((x + length)[run] - column * SIDE, SIDE).astype(np.uint64)
        bits = ~np.uint64(0) >> (np.uint64(SIDE) - (stop - start)) << start

        columns, across = np.unique(column, return_inverse=True)
        rows, down = np.unique(y[run] >> LEVEL, return_inverse=True)
        places, tile = np.unique(down.astype(np.int64) * len(columns) + across, return_inverse=True)
        if len(places) > MOST_TILES:
            raise InputError(TOO_MANY)
        code = np.where(state < 2, state, (state - 1) << 1)[run]
        words = np.zeros((len(places), tiles.planes_for(int(state.max())), SIDE), np.uint64)
        line = (y[run] % SIDE).astype(np.intp)
        for plane in range(words.shape[1]):
            present = (code >> plane & 1).astype(np.uint64)
            np.bitwise_or.at(words[:, plane], (tile, line), bits * present)

        lefts, tops = columns.tolist(), rows.tolist()
        for place, new in zip(places.tolist(), words, strict=True):
            key = lefts[place % len(lefts)], tops[place // len(lefts)]
            merged = tiles.to_bits(self._tiles.get(key, b"")) | tiles.to_bits(new.tobytes())
            self._tiles[key] = tiles.from_bits(merged)
        if len(self._tiles) > MOST_TILES:
            raise InputError(TOO_MANY)

    def cells(self) -> Cells:
        tree, column, row = quadtree.assemble(self._tiles)
        return Cells(tree, column * SIDE, row * SIDE)


def check_listable(cells: Cells) -> None:
    """Refuse to write what could not be read back."""
    *_, leaves = [{}, *quadtree.layers(cells.tree)]
    _, _, width, height = cells.bounds or (0, 0, 0, 0)
    too_many = cells.population > MOST_LISTED or sum(leaves.values()) > MOST_TILES
    if too_many or max(width, height) >= 10**MOST_DIGITS:
        raise InputError("This pattern is too large to list cell by cell. Save it as macrocell.")
