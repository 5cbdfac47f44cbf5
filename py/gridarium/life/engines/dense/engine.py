"""The dense engine: steps every tile in which something is happening, one generation at a time.

It works in rounds of a few generations. A change travels at most one cell a generation, so a round
can only affect the tiles within a few cells of where the last one ended in a change. The others
sleep. As a tile keeps two generations, and is compared with the one before last, blinkers and
other oscillators of period 2 sleep too. In the SIMD kernel, so do the quarters of a tile.
"""

from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work
from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import LEVEL, PLANE_BYTES, SIDE, States, Words
from gridarium.life.cells.viewport import Viewport, mosaic, thumbnails
from gridarium.life.engines.dense.layout import (
    FIRST,
    REACH,
    UNLAID,
    WALL,
    Keys,
    keys_of,
    places_of,
    with_neighbours,
    with_room_to_grow,
)
from gridarium.life.engines.dense.stepper import WIDE_AWAKE, Stepper
from gridarium.life.engines.engine import Engine, TileCount, TooLargeError, count_tiles
from gridarium.life.grid import Rect

LONGEST_CALL = 0.01  # Seconds that the stepper may run before it returns to Python.
# The most bit planes in all tiles together. With more, one generation would stall the page.
MOST_PLANES = 100_000
WIDEST = REACH // 2 * SIDE  # Cells.
BATCH = 2048  # Tiles that are copied between two looks at the clock.
LAP = 256  # A bounded grid is checked for repeating itself every so many generations.


class Dense(Engine):
    name = "Dense"

    def __init__(self, stepper: Stepper, memory: int) -> None:
        super().__init__(memory)
        self.stepper, self.means = stepper, stepper.name

    def load(self, cells: Cells, generation: int) -> None:
        self.grid = self.stepper.grid
        self.stepper.warm_up()
        # The loaded cells, kept here until they have been laid out as tiles.
        self._given: Cells | None = self._aligned(cells)
        self._laying_out: Work[None] | None = None
        self.generation = self._loaded_at = generation
        # Seconds to step one tile once: a guess, until it has been measured.
        self._pace = 4 * self.stepper.pace
        self._laps, self._landmark, self._period = 0, (generation, b""), 0

    def _loading(self, cells: Cells) -> Work[None]:
        placed: list[tuple[int, int, bytes]] = []
        for y, strip in cells.strips():
            placed += [(x - self._x >> LEVEL, y - self._y >> LEVEL, leaf.tile) for x, leaf in strip]
            yield None
        columns = np.array([column for column, _, _ in placed], np.int64)
        keys = keys_of(columns, np.array([row for _, row, _ in placed], np.int64))
        words = np.empty((len(keys), 1, self.stepper.planes, SIDE), np.uint64)
        for start in range(0, len(keys), BATCH):
            batch = [tile for *_, tile in placed[start : start + BATCH]]
            words[start:][:BATCH, 0] = self.stepper.to_own(tiles.stack(batch, self.stepper.planes))
            yield None
        yield from self._lay_out(keys, words, moving=keys[:0])
        self._alarms[self._layout.links[:, :, self._layout.slots_of(keys)]] = WIDE_AWAKE
        self._alarms[WALL], self._given = 0, None

    def _aligned(self, cells: Cells) -> Cells:
        """Choose the first tile's corner, and cut the cells into tiles that line up with it."""
        side = 1 << cells.tree.level if cells.tree else 0
        # With room to spare, the pattern's exact bounds are not needed.
        is_roomy = side <= WIDEST and not self.grid.bounded
        square = cells.x, cells.y, side, side
        left, top, width, height = square if is_roomy else cells.bounds or (0, 0, 0, 0)
        self._x = self.grid.left if self.grid.width else left - (left - cells.x) % SIDE
        self._y = self.grid.top if self.grid.height else top - (top - cells.y) % SIDE
        span = max(left + width - self._x, top + height - self._y, SIDE)
        if span > WIDEST:
            raise TooLargeError("The pattern is too wide for the dense engine.", "engine")
        self._check_room(count_tiles(cells).tiles)
        if (cells.x - self._x) % SIDE or (cells.y - self._y) % SIDE:
            level = (span - 1).bit_length()
            tree = quadtree.window(cells.tree, self._x - cells.x, self._y - cells.y, level)
            return Cells(tree, self._x, self._y)
        return cells

    @property
    def _most_tiles(self) -> int:
        return min(MOST_PLANES, self.memory // (5 * PLANE_BYTES)) // self.stepper.planes

    def _check_room(self, count: int) -> None:
        if count > (most := self._most_tiles):
            raise TooLargeError(
                f"The pattern is too large for the dense engine, which holds {most:,} squares of "
                f"{SIDE} by {SIDE} cells.",
                "engine",
            )

    def _lay_out(self, keys: Keys, both_phases: Words, moving: Keys) -> Work[None]:
        """Hold these tiles, with a ring of empty ones to grow into, and more if that is cheap.

        The old tiles can be read until the very end.
        """
        needed = np.concatenate([keys, self.stepper.always_held])
        held = with_room_to_grow(needed, moving, self.grid, self._most_tiles // 4)
        if len(held) > self._most_tiles:
            held = with_neighbours(needed, self.grid)
        self._check_room(len(held))
        yield None
        layout = self.stepper.layout_kind(held, self.grid)
        yield None
        laid, alarms = self.stepper.lay_out(layout)
        for start in range(0, len(keys), BATCH):
            yield None
            laid[layout.slots_of(keys[start:][:BATCH])] = both_phases[start:][:BATCH]
        self._layout, self._tiles, self._alarms = layout, laid, alarms

    def _is_laid_out(self, deadline: float) -> bool:
        """Lay the tiles out if they need it, and say whether that was finished in time."""
        work, self._laying_out = self._laying_out, None
        if not work and self._given is not None:
            work = self._loading(self._given)
        elif not work and self._alarms[UNLAID]:
            work = self._growing()
        for _ in work or ():
            if perf_counter() > deadline:
                self._laying_out = work
                return False
        return True

    @property
    def awake(self) -> int:
        return int(np.count_nonzero(self._alarms[FIRST:]))

    def advance_to(self, generation: int, deadline: float) -> None:
        while self.generation < generation and self._is_laid_out(deadline):
            if not (awake := self.awake):
                self.generation = generation
                break
            started = perf_counter()
            affordable = max(int(LONGEST_CALL / (self._pace * awake)), 1)
            count = min(LAP - self.generation % LAP, generation - self.generation, affordable)
            count = self.stepper.run(self.generation % 2, count)
            self.generation += count
            if self.generation == self._loaded_at + 1:
                # Just after loading, no tile has a generation before last to compare with, so none
                # may sleep.
                self._alarms[FIRST:] = WIDE_AWAKE
            if self.grid.bounded and self.generation % LAP == 0:
                self._skip_repeats(generation)
            now = perf_counter()
            self._pace = max(now - started, 1e-4) / (count * awake)
            if now > deadline:
                break

    def _growing(self) -> Work[None]:
        """Lay the tiles out afresh. Those that are new start awake."""
        keys, awake, held = self._layout.keys, self._alarms[FIRST:] != 0, self._tiles[FIRST:]
        needed = awake | _any_cell(held)
        yield None
        yield from self._lay_out(keys[needed], held[needed], keys[awake])
        self._alarms[:] = WIDE_AWAKE
        self._alarms[self._layout.slots_of(keys[~awake])] = 0
        self._alarms[:FIRST] = 0

    def _skip_repeats(self, goal: int) -> None:
        """Once the whole grid has come back to a landmark, skip whole periods (Brent's method)."""
        if not self._period:
            keys, words = self._living()
            state = keys.tobytes() + words.tobytes()
            self._laps += 1
            if state == self._landmark[1]:
                self._period = self.generation - self._landmark[0]
            elif self._laps.bit_count() == 1:
                self._landmark = self.generation, state
        if self._period:
            self.generation += (goal - self.generation) // self._period * self._period

    def _living(self) -> tuple[Keys, Words]:
        now = self._tiles[FIRST:, self.generation % 2]
        living = _any_cell(now)
        return self._layout.keys[living], now[living]

    def cells(self) -> Cells:
        if self._given is not None:
            return self._given
        keys, words = self._living()
        columns, rows = places_of(keys)
        places = zip(columns.tolist(), rows.tolist(), strict=True)
        return Cells.from_tiles(places, self.stepper.from_own(words), self._x, self._y)

    def tile_count(self) -> TileCount:
        if self._given is not None:
            return count_tiles(self._given)
        sums = self._tiles[:, self.generation % 2].sum(axis=(1, 2), dtype=np.uint64)
        return TileCount(int(np.count_nonzero(sums)), len(set(sums.tolist())) - 1)

    def population(self) -> int:
        if self._given is not None:
            return self._given.population
        now = tiles.occupied(self._tiles[:, self.generation % 2])
        return int(np.bitwise_count(now).sum(dtype=np.uint32))

    def bounds(self) -> Rect | None:
        if self._given is not None:
            return self._given.bounds
        keys, words = self._living()
        if not len(keys):
            return None
        columns, rows = places_of(keys)
        rim = (columns == columns.min()) | (columns == columns.max())
        rim |= (rows == rows[0]) | (rows == rows[-1])
        places = zip(columns[rim].tolist(), rows[rim].tolist(), strict=True)
        return Cells.from_tiles(places, self.stepper.from_own(words[rim]), self._x, self._y).bounds

    def render(self, view: Viewport) -> States:
        if self._given is not None:
            return self._given.render(*view)
        columns, rows = places_of(self._layout.keys)
        now = self._tiles[FIRST:, self.generation % 2]
        # From further out than a pixel to a tile, several tiles fall on one pixel.
        level = max(LEVEL, view.shrink)
        columns, rows = columns >> min(level - LEVEL, 63), rows >> min(level - LEVEL, 63)
        across, down = view.visible(self._x, self._y, level)
        if max(abs(across.start), abs(down.start)) > REACH:
            return view.blank()
        columns, rows = columns - across.start, rows - down.start
        seen = (columns >= 0) & (columns < len(across)) & (rows >= 0) & (rows < len(down))
        x, y = self._x + (across.start << level), self._y + (down.start << level)
        layout = np.zeros((len(down), len(across)), np.intp)
        if view.shrink >= LEVEL:
            seen &= _any_cell(now)
            layout[rows[seen], columns[seen]] = 1
            return view.showing(layout.astype(np.uint8), x, y)
        slots = np.concatenate([[WALL], seen.nonzero()[0] + FIRST])
        layout[rows[seen], columns[seen]] = np.arange(1, len(slots), dtype=np.intp)
        shown = self.stepper.from_own(self._tiles[slots, self.generation % 2])
        return view.showing(mosaic(thumbnails(shown, view.shrink), layout), x, y)


def _any_cell(words: Words) -> NDArray[np.bool_]:
    """For each tile, whether any of its bits is set."""
    merged: Words = np.bitwise_or.reduce(words, axis=tuple(range(1, words.ndim)))
    return merged.astype(np.bool_)
