"""The dense engine: steps every tile in which something is happening, one generation at a time.

It works in rounds of 16 generations. A change travels at most one cell a generation, so a round
can only affect the tiles within 16 cells of where the last one ended in a change. The others
sleep. As a tile keeps two generations, and is compared with the one before last, blinkers and
other oscillators of period 2 sleep too.
"""

from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from gridarium.life import quadtree, tiles
from gridarium.life.cells import Cells
from gridarium.life.engines.engine import Engine, TooLargeError
from gridarium.life.engines.layout import (
    FIRST,
    REACH,
    UNLAID,
    WALL,
    Keys,
    Layout,
    Slots,
    is_ragged,
    keys_of,
    places_of,
    with_neighbours,
)
from gridarium.life.grid import Rect
from gridarium.life.tiles import LEVEL, PLANE_BYTES, SIDE, States, Words
from gridarium.life.viewport import Viewport, mosaic, thumbnails

ROUND = SIDE // 4
LONGEST_ROUND = 0.02  # Seconds. With very many tiles awake, a round is cut short.
MOST_PLANES = 100_000  # Of all tiles together: as many as one generation can step without a stall.
LAP = 256  # A bounded grid is checked for repeating itself every so many generations.

# The columns from which a change can reach the tile to the west, this one, and that to the east.
MARGINS = np.array([2**ROUND - 1, 2**SIDE - 1, 2**ROUND - 1 << SIDE - ROUND], np.uint64)
Alarms = NDArray[np.bool_]  # For each tile, which of the three by three around it it wakes.


class Dense(Engine):
    name = "Dense"

    def load(self, cells: Cells, generation: int) -> None:
        self.grid = self.stepper.rule.grid
        cells = self._aligned(cells)
        placed = [(x, y, node.tile) for y, strip in cells.strips() for x, node in strip]
        columns = np.array([x - self._x >> LEVEL for x, _, _ in placed], np.int64)
        rows = np.array([y - self._y >> LEVEL for _, y, _ in placed], np.int64)
        words = self.stepper.to_own(tiles.stack([tile for *_, tile in placed], self.stepper.planes))
        keys = keys_of(columns, rows)
        self._lay_out(keys, words[:, None])
        self._active = np.arange(FIRST, self._layout.slots, dtype=np.intp)
        self._alarms: Alarms | None = None
        self.generation = self._loaded_at = generation
        self._pace = 2e-8 * self.stepper.gates  # Seconds a tile and generation, until measured.
        self._laps, self._landmark, self._period = 0, (generation, b""), 0

    def _aligned(self, cells: Cells) -> Cells:
        """Choose the first tile's corner, and cut the cells into tiles that line up with it."""
        left, top, width, height = cells.bounds or (0, 0, 0, 0)
        self._x = self.grid.left if self.grid.width else left - (left - cells.x) % SIDE
        self._y = self.grid.top if self.grid.height else top - (top - cells.y) % SIDE
        span = max(left + width - self._x, top + height - self._y, SIDE)
        if span > REACH // 2 * SIDE:
            raise TooLargeError("The pattern is too wide for the dense engine.", "engine")
        for layer in quadtree.layers(cells.tree):
            self._check_room(sum(layer.values()))
        if (cells.x - self._x) % SIDE or (cells.y - self._y) % SIDE:
            level = (span - 1).bit_length()
            tree = quadtree.window(cells.tree, self._x - cells.x, self._y - cells.y, level)
            return Cells(tree, self._x, self._y)
        return cells

    def _check_room(self, count: int) -> None:
        most = min(MOST_PLANES, self.memory // (5 * PLANE_BYTES)) // self.stepper.planes
        if count > most:
            raise TooLargeError(
                f"The pattern is too large for the dense engine, which holds {most:,} squares of "
                f"{SIDE} by {SIDE} cells.",
                "engine",
            )

    def _lay_out(self, keys: Keys, both_phases: Words) -> None:
        """Hold these tiles, with a ring of empty ones to grow into."""
        held = with_neighbours(keys, self.grid)
        if self._has_seam:
            held = with_neighbours(held, self.grid)
        self._check_room(len(held))
        self._layout = Layout(held, self.grid)
        self._tiles = self.stepper.lay_out(self._layout)
        self._tiles[self._layout.slots_of(keys)] = both_phases

    @property
    def _has_seam(self) -> bool:
        """Whether a change can cross a short last tile within a round, and come out beyond it."""
        return self.grid.wraps and is_ragged(self.grid)

    @property
    def awake(self) -> int:
        return len(self._active)

    def advance_to(self, generation: int, deadline: float) -> None:
        while self.generation < generation:
            self._wake()
            if not self.awake:
                self.generation = generation
                break
            started = perf_counter()
            affordable = max(int(LONGEST_ROUND / (self._pace * self.awake)), 1)
            count = min(ROUND - self.generation % ROUND, generation - self.generation, affordable)
            changes = self.stepper.run(self._active, self.generation % 2, count)
            self.generation += count
            # Until two generations have passed there is none before last to compare with.
            self._alarms = _alarms(
                changes if self.generation > self._loaded_at + 1 else changes | self._present()
            )
            if self.grid.bounded and self.generation % LAP == 0:
                self._skip_repeats(generation)
            now = perf_counter()
            self._pace = max(now - started, 1e-4) / (count * self.awake)
            if now > deadline:
                break

    def _present(self) -> Words:
        """All ones for each tile that is awake and has had a cell."""
        present: Words = _any_cell(self._tiles[self._active])[:, None] * MARGINS[1]
        return present

    def _wake(self) -> None:
        """Act on the last round's alarms."""
        if self._alarms is None:
            return
        woken = self._woken(self._active, self._alarms)
        if woken[UNLAID]:
            changed = self._alarms[:, 1, 1]
            needed = _any_cell(self._tiles)
            needed[self._active[changed]] = True
            keys = self._layout.keys
            self._lay_out(keys[needed[FIRST:]], self._tiles[needed])
            moved = self._layout.slots_of(keys[self._active[changed] - FIRST])
            woken = self._woken(moved, self._alarms[changed])
        woken[:FIRST] = False
        self._active, self._alarms = woken.nonzero()[0], None

    def _woken(self, slots: Slots, alarms: Alarms) -> NDArray[np.bool_]:
        layout = self._layout
        woken = np.zeros(layout.slots, np.bool_)
        woken[layout.links.take(slots, axis=0)[alarms]] = True
        if self._has_seam:
            short = (layout.widths[:, 1] < SIDE) | (layout.heights[:, 1] < SIDE)
            woken[layout.links[woken & short]] = True
        return woken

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
        keys, words = self._living()
        columns, rows = places_of(keys)
        places = zip(columns.tolist(), rows.tolist(), strict=True)
        return Cells.from_tiles(places, self.stepper.from_own(words), self._x, self._y)

    def population(self) -> int:
        now = tiles.occupied(self._tiles[:, self.generation % 2])
        return int(np.bitwise_count(now).sum(dtype=np.uint32))

    def bounds(self) -> Rect | None:
        keys, words = self._living()
        if not len(keys):
            return None
        columns, rows = places_of(keys)
        rim = (columns == columns.min()) | (columns == columns.max())
        rim |= (rows == rows[0]) | (rows == rows[-1])
        places = zip(columns[rim].tolist(), rows[rim].tolist(), strict=True)
        return Cells.from_tiles(places, self.stepper.from_own(words[rim]), self._x, self._y).bounds

    def render(self, view: Viewport) -> States:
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


def _alarms(changes: Words) -> Alarms:
    """From the columns that changed in each quarter of a tile's rows."""
    top, upper, lower, bottom = changes.T
    bands = np.empty((len(changes), 3, 1), np.uint64)
    bands[:, 0, 0], bands[:, 1, 0], bands[:, 2, 0] = top, top | upper | lower | bottom, bottom
    return (bands & MARGINS).astype(np.bool_)
