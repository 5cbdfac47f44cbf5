"""Which tiles the dense engine holds, and which lie next to which."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import SIDE, Words
from gridarium.life.grid import Grid

Keys = NDArray[np.int64]  # A tile's row and column in one number, so that they sort and search.
Slots = NDArray[np.intp]

# Two slots are always empty. `WALL` stands for a neighbour beyond the grid's edge, and `UNLAID` for
# one that is not held yet. Real tiles begin at `FIRST`.
WALL, UNLAID, FIRST = 0, 1, 2
REACH = 1 << 29  # Rows and columns stay well within this distance of the first tile.
BEYOND = -1
MARGIN, RUNWAY = 6, 12  # Spare tiles: round a compact pattern, and ahead of a moving tile.
COMPACT = 6  # A pattern is compact if it fills one in this many of the tiles within its margin.
FEW = 15 * 15  # A pattern is also compact if its margin encloses no more tiles than this.


class Axis(NamedTuple):
    """The columns or the rows of tiles on a grid that is `cells` long, or endless if that is 0."""

    cells: int
    wraps: bool

    def around(self, places: Keys) -> Keys:
        """Three arrays: the places just before these, these, and the places just after."""
        three = places + np.array([[-1], [0], [1]], np.int64)
        return three % -(-self.cells // SIDE) if self.cells and self.wraps else three

    def sizes(self, places: Keys) -> Keys:
        """The length in cells of some columns or rows.

        The last may be short, and any past it are 0.
        """
        if not self.cells:
            return np.full(places.shape, SIDE, np.int64)
        return np.clip(self.cells - places * SIDE, 0, SIDE) * (places >= 0)


def keys_of(columns: Keys, rows: Keys) -> Keys:
    return (rows + REACH << 32) + (columns + REACH)


def places_of(keys: Keys) -> tuple[Keys, Keys]:
    """The columns and the rows of the tiles with some keys."""
    return (keys & np.int64(0xFFFFFFFF)) - REACH, (keys >> 32) - REACH


def is_ragged(grid: Grid) -> bool:
    """Whether a grid's last tiles reach past its edge."""
    return bool(grid.width % SIDE or grid.height % SIDE)


class Layout:
    """Tiles in reading order, in the slots from `FIRST` on. The last index is always the slot."""

    def __init__(self, keys: Keys, grid: Grid) -> None:
        self.keys, self.grid, self.ragged = keys, grid, is_ragged(grid)
        self.slots = FIRST + len(keys)
        around, widths, heights = _surroundings(keys, grid)
        # The widths and heights of the tile before, the tile itself and the tile after.
        self.widths, self.heights = np.full((2, 3, self.slots), SIDE, np.int64)
        self.widths[:, FIRST:], self.heights[:, FIRST:] = widths, heights
        # The slots of the three by three tiles around each one.
        self.links: Slots = np.full((3, 3, self.slots), WALL, np.intp)
        self.links[:, :, FIRST:] = self.slots_of(around)
        if grid.bounded:
            self.links[:, :, FIRST:][around == BEYOND] = WALL

    def longest_round(self, side: int) -> int:
        """The most generations that a round may have, if squares of this side can sleep.

        A grid that wraps may end in a short square, and no change may cross that in one round.
        """
        lasts = (self.grid.width % side or side, self.grid.height % side or side)
        return min(lasts) if self.grid.wraps else side

    def furthest_link(self) -> int:
        """How many slots apart two neighbours can be.

        Links are mutual, so one direction is enough.
        """
        return int((self.links - np.arange(self.slots, dtype=np.intp))[:, :, FIRST:].max(initial=0))

    def slots_of(self, keys: Keys) -> Slots:
        found = np.searchsorted(self.keys, keys)
        return np.where(self.keys.take(found, mode="clip") == keys, found + FIRST, UNLAID)

    def keys_in(self, slots: Slots) -> Keys:
        return np.concatenate([np.full(FIRST, BEYOND, np.int64), self.keys])[slots]

    def short(self) -> NDArray[np.bool_]:
        """For each slot, whether the grid ends within it."""
        short: NDArray[np.bool_] = np.minimum(self.widths[1], self.heights[1]) < SIDE
        return short

    def masks(self, slots: Slots) -> Words:
        """For each slot, a plane of the cells that are on the grid."""
        row = np.uint64(2**64 - 1) >> (SIDE - self.widths[1, slots, None]).astype(np.uint64)
        masks: Words = row * (np.arange(SIDE, dtype=np.int64) < self.heights[1, slots, None])
        return masks


def with_neighbours(keys: Keys, grid: Grid) -> Keys:
    return distinct(_surroundings(distinct(keys), grid)[0])


def distinct(keys: Keys) -> Keys:
    # A stable sort is quick here, as it merges the runs that are already sorted.
    ordered = np.sort(keys, axis=None, kind="stable")
    once: Keys = ordered[np.diff(ordered, prepend=BEYOND) > 0]
    return once


def with_room_to_grow(keys: Keys, moving: Keys, grid: Grid, most: int) -> Keys:
    """Some tiles, their neighbours and spare tiles, so that laying out again is seldom needed.

    A compact pattern gets a margin all round. A scattered one gets a runway for each moving tile.
    """
    if not len(keys):
        return keys
    columns, rows = places_of(keys)
    left, right = int(columns.min()) - MARGIN, int(columns.max()) + MARGIN + 1
    top, bottom = int(rows.min()) - MARGIN, int(rows.max()) + MARGIN + 1
    if (right - left) * (bottom - top) <= min(max(COMPACT * len(keys), FEW), most):
        across, down = (np.arange(*ends, dtype=np.int64) for ends in [(left, right), (top, bottom)])
        held = keys_of(across, down[:, None]).ravel()
        # `with_neighbours` also wraps and clips the tiles to a bounded grid.
        return with_neighbours(held, grid) if grid.bounded else held
    length = min(RUNWAY, (most - len(keys)) // (3 * len(moving) + 1))
    if grid.bounded or length < 1:
        return with_neighbours(keys, grid)
    middle = int(columns.sum()) // len(keys), int(rows.sum()) // len(keys)
    ring = _surroundings(keys, grid)[0].ravel()
    return distinct(np.concatenate([ring, _runways(moving, length, *middle)]))


def _runways(moving: Keys, length: int, middle_column: int, middle_row: int) -> Keys:
    """Strips three tiles wide that lead diagonally outwards from moving tiles, as gliders fly."""
    columns, rows = places_of(moving)
    across, down = np.sign(columns - middle_column), np.sign(rows - middle_row) << 32
    ahead = moving + (across + down) * np.arange(1, length + 1, dtype=np.int64)[:, None]
    return np.concatenate([ahead, ahead + across, ahead + down], axis=None)


def _surroundings(keys: Keys, grid: Grid) -> tuple[Keys, Keys, Keys]:
    """The keys of the three by three tiles around each, their three widths and three heights."""
    columns, rows = places_of(keys)
    across, down = Axis(grid.width, grid.wraps), Axis(grid.height, grid.wraps)
    columns, rows = across.around(columns), down.around(rows)
    around, widths, heights = (
        keys_of(columns, rows[:, None]),
        across.sizes(columns),
        down.sizes(rows),
    )
    if grid.bounded:
        around[widths * heights[:, None] == 0] = BEYOND
    return around, widths, heights
