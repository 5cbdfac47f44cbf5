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
MOST_WAITING = 50_000  # Words that are gathered before they are put into their tiles.
_ONES_BELOW = np.array([2**bit - 1 for bit in range(SIDE)] + [-1], np.int64)


class Runs:
    def __init__(self) -> None:
        self._tiles: dict[tuple[int, int], bytes] = {}
        self._listed = 0
        # Batches of words for the tiles: the column of each one's tile, its y, state and bits.
        self._waiting: list[Numbers] = []
        self._waiting_count = 0

    def add(self, x: Numbers, y: Numbers, length: Numbers, state: Numbers) -> None:
        """Horizontal runs of live cells, each starting at its (x, y)."""
        if not len(x):
            return
        self._listed += int(length.sum(dtype=np.float64))
        if self._listed > MOST_LISTED:
            raise InputError(TOO_MANY)
        column, start = x >> LEVEL, x & SIDE - 1
        stop = start + length
        self._gather(column, y, state, _ones_below(stop) & np.int64(-1) << start)

        # A run that crosses into further tiles has a word in each of them.
        crossing = np.flatnonzero(stop > SIDE)
        further = (stop[crossing] - 1 >> LEVEL).astype(np.intp)
        run = np.repeat(crossing, further)
        steps = np.arange(1, len(run) + 1, dtype=np.int64) - np.repeat(
            further.cumsum() - further, further
        )
        bits = _ones_below(stop[run] - steps * SIDE)
        self._gather(column[run] + steps, y[run], state[run], bits)
        if self._waiting_count > min(MOST_WAITING, MOST_TILES - len(self._tiles)):
            self._put_into_tiles()

    def _gather(self, column: Numbers, y: Numbers, state: Numbers, bits: Numbers) -> None:
        """Keep some words for later. Those in a row that belong together become one."""
        if len(bits):
            differs = (column[1:] != column[:-1]) | (y[1:] != y[:-1]) | (state[1:] != state[:-1])
            firsts = np.flatnonzero(np.concatenate([[True], differs]))
            merged = np.bitwise_or.reduceat(bits, firsts)
            self._waiting.append(np.stack([column[firsts], y[firsts], state[firsts], merged]))
            self._waiting_count += len(firsts)

    def _put_into_tiles(self) -> None:
        column, y, state, bits = np.concatenate(self._waiting, axis=1)
        self._waiting, self._waiting_count = [], 0
        columns, across = np.unique(column, return_inverse=True)
        rows, down = np.unique(y >> LEVEL, return_inverse=True)
        places, tile = np.unique(down.astype(np.int64) * len(columns) + across, return_inverse=True)
        if len(places) > MOST_TILES:
            raise InputError(TOO_MANY)
        code = np.where(state < 2, state, (state - 1) << 1)
        words = np.zeros((len(places), tiles.planes_for(int(state.max())), SIDE), np.int64)
        line = (y % SIDE).astype(np.intp)
        for plane in range(words.shape[1]):
            np.bitwise_or.at(words[:, plane], (tile, line), bits * (code >> plane & 1))

        lefts, tops = columns.tolist(), rows.tolist()
        for place, new in zip(places.tolist(), words, strict=True):
            key = lefts[place % len(lefts)], tops[place // len(lefts)]
            merged = tiles.to_bits(self._tiles.get(key, b"")) | tiles.to_bits(new.tobytes())
            self._tiles[key] = tiles.from_bits(merged)
        if len(self._tiles) > MOST_TILES:
            raise InputError(TOO_MANY)

    def cells(self) -> Cells:
        if self._waiting:
            self._put_into_tiles()
        tree, column, row = quadtree.assemble(self._tiles)
        return Cells(tree, column * SIDE, row * SIDE)


def _ones_below(places: Numbers) -> Numbers:
    """Words whose bits are set up to some places, or throughout if a place is beyond the word."""
    return _ONES_BELOW.take(places.astype(np.intp), mode="clip")


def check_listable(cells: Cells) -> None:
    """Refuse to write what could not be read back."""
    *_, leaves = [{}, *quadtree.layers(cells.tree)]
    _, _, width, height = cells.bounds or (0, 0, 0, 0)
    too_many = cells.population > MOST_LISTED or sum(leaves.values()) > MOST_TILES
    if too_many or max(width, height) >= 10**MOST_DIGITS:
        raise InputError("This pattern is too large to list cell by cell. Save it as macrocell.")
