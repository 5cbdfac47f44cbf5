"""The dense engine: steps the cells wherever something is happening, generation by generation."""

import atexit
import weakref
from collections.abc import Hashable
from time import perf_counter

import numpy as np

from gridarium.core.work import Work
from gridarium.life.cells import quadtree
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import LEVEL, SIDE, States, Words
from gridarium.life.cells.viewport import Viewport, mosaic, thumbnails
from gridarium.life.engines.dense import hem, panes, ranged
from gridarium.life.engines.dense.kernel import Kernel
from gridarium.life.engines.dense.port import FAR, PANES_IN_A_TILE, Listed, Port
from gridarium.life.engines.engine import Engine, TileCount, TooLargeError, count_tiles
from gridarium.life.engines.stepper import RangedStepper, Stepper
from gridarium.life.families.ranged import RangedRule
from gridarium.life.grid import Places, Rect
from gridarium.life.rules import Rule
from gridarium.simd import runtimes
from gridarium.simd.program import translating

LONGEST_CALL = 0.004  # Seconds that the kernel may run before it returns to Python.
# The most bit planes in all panes together. With more, one generation would stall the page.
MOST_PLANES = 400_000
# The bit planes that a kernel has room for at first. A browser is slow to set more memory aside.
FEW_PLANES = 40_000
PLANE_COST = 350  # Bytes: both phases of one plane of a pane, and all else that is known of it.
WIDEST = FAR // 2 * panes.SIDE  # Cells.
LAP = 256  # A pattern is checked for repeating itself every so many generations.
LONGEST_RUN = 1 << 30  # The most generations that the kernel is asked for at once.

# Making a kernel takes longer than a small pattern's whole run, so small ones are used again.
_spare: dict[Hashable, Port] = {}
MOST_SPARE = 4
atexit.register(_spare.clear)


def suits(rule: Rule) -> bool:
    is_too_long = rule.grid.twisted and max(rule.grid.width, rule.grid.height) > hem.LONGEST_SIDE
    has_kernel = ranged.suits(rule) if isinstance(rule, RangedRule) else rule.lifelike
    return has_kernel and not is_too_long and bool(runtimes.best_runtime())


def kernel_for(stepper: Stepper, room: int = FEW_PLANES) -> Kernel:
    grid, most = stepper.rule.grid, room // stepper.planes
    if grid.twisted:
        return hem.HemmedKernel(stepper, most)
    ragged = bool(grid.width % panes.SIDE or grid.height % panes.SIDE)
    if isinstance(stepper, RangedStepper):
        return ranged.RangedKernel(stepper, most, ragged)
    return Kernel(stepper, most, ragged, seamed=ragged and grid.wraps)


def _put_aside(key: Hashable, port: Port) -> None:
    if len(_spare) >= MOST_SPARE:
        _spare.clear()
    _spare[key] = port


class Dense(Engine):
    """The dense engine. Its pattern is in `_given` until it has been loaded into the kernel."""

    name, means = "Dense", "WebAssembly SIMD"
    _port: Port  # The port and its kernel are made when they are first needed.

    def __init__(self, stepper: Stepper, memory: int) -> None:
        super().__init__(memory)
        self.stepper, self.grid = stepper, stepper.rule.grid
        self._capacity = min(MOST_PLANES, memory // PLANE_COST) // stepper.planes
        self._room = FEW_PLANES
        # Repeats are looked for wherever HashLife cannot take over.
        self._skips = self.grid.bounded or not stepper.rule.lifelike

    def load(self, cells: Cells, generation: int) -> None:
        self._given: Cells | None = self._aligned(cells)
        self._chore: Work[None] | None = None  # The loading, if it has yet to be finished.
        self.generation, self._laps, self._period = generation, 0, 0
        # A generation, its population, its cells, and the x and y that those are counted from.
        self._landmark, self._drift = (generation, -1, b"", 0, 0), (0, 0)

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
        most = self._capacity // 2
        # Counting tiles is slow, so a tree that is too small to hold too many is not counted.
        if (side >> LEVEL) ** 2 > most and count_tiles(cells).tiles > most:
            raise self._too_large()
        if (cells.x - self._x) % SIDE or (cells.y - self._y) % SIDE:
            level = (span - 1).bit_length()
            tree = quadtree.window(cells.tree, self._x - cells.x, self._y - cells.y, level)
            return Cells(tree, self._x, self._y)
        return cells

    def _too_large(self) -> TooLargeError:
        return TooLargeError(
            f"The pattern is too large for the dense engine, which holds {self._capacity:,} "
            f"squares of {panes.SIDE} by {panes.SIDE} cells.",
            "engine",
        )

    def _loading(self, cells: Cells) -> Work[None]:
        if not hasattr(self, "_port"):
            self._port = yield from self._new_port()
        self._port.kernel.start(self.grid, self._capacity, self.generation % 2)
        yield from self._port.loading(cells, self._x, self._y)
        if self._port.kernel.panes.is_full:
            self._make_room(cells)
        else:
            self._given = None

    def _new_port(self) -> Work[Port]:
        kernel, rule = kernel_for(self.stepper, self._room), self.stepper.key
        key = kernel.key, rule, self._room
        port = _spare.pop(key, None) or (yield from translating(Port(kernel), kernel.key, rule))
        if self._room == FEW_PLANES:
            weakref.finalize(self, _put_aside, key, port).atexit = False
        return port

    def _make_room(self, cells: Cells) -> None:
        """Move the cells to a kernel of the largest size, or refuse them if they fill that too."""
        if self._room // self.stepper.planes >= self._capacity:
            raise self._too_large()
        self._given, self._room = cells, MOST_PLANES
        del self._port

    def _is_loaded(self, deadline: float) -> bool:
        """Load the pattern if it needs it, and say whether that was finished in time."""
        while self._given is not None:
            chore, self._chore = self._chore or self._loading(self._given), None
            for _ in chore:
                if perf_counter() > deadline:
                    self._chore = chore
                    return False
        return True

    @property
    def awake(self) -> int:
        return self._port.kernel.awake // PANES_IN_A_TILE if self._given is None else 0

    def advance_to(self, generation: int, deadline: float) -> None:
        effort = int(PANES_IN_A_TILE * LONGEST_CALL / self.stepper.pace)
        while self.generation < generation and self._is_loaded(deadline):
            kernel = self._port.kernel
            most = LAP - self.generation % LAP if self._skips else LONGEST_RUN
            count = kernel.run(min(generation - self.generation, most), effort)
            if not count:
                self._make_room(self.cells())
                continue
            self.generation += count
            if not kernel.awake:
                self.generation, kernel.phase = generation, generation % 2
            elif self._skips and self.generation % LAP == 0:
                self._skip_repeats(generation)
            if perf_counter() > deadline:
                break

    def _skip_repeats(self, goal: int) -> None:
        """Once all the cells have come back to a landmark, skip whole periods (Brent's method).

        On the endless plane they may have drifted by whole tiles.
        """
        if not self._period:
            then, old_population, cells, left, top = self._landmark
            self._laps, population = self._laps + 1, self.population()
            if population == old_population and (now := self._outline())[0] == cells:
                self._period, self._drift = self.generation - then, (now[1] - left, now[2] - top)
            elif self._laps.bit_count() == 1:
                self._landmark = self.generation, population, *self._outline()
        if self._period:
            periods = (goal - self.generation) // self._period
            self.generation += periods * self._period
            self._x += periods * self._drift[0]
            self._y += periods * self._drift[1]

    def _outline(self) -> tuple[bytes, int, int]:
        """The tiles as bytes, and the x and y of the tile that they are counted from."""
        places, words = self._tiles()
        column, row = (0, 0) if self.grid.bounded or not len(places) else places[0].tolist()
        data = (places - (column, row)).tobytes() + words.tobytes()
        return data, self._x + column * SIDE, self._y + row * SIDE

    def _tiles(self) -> tuple[Places, Words]:
        return self._port.tiles_of(self._port.living())

    def _cells_of(self, listed: Listed) -> Cells:
        places, words = self._port.tiles_of(listed)
        return Cells.from_tiles(map(tuple, places.tolist()), words, self._x, self._y)

    def cells(self) -> Cells:
        return self._cells_of(self._port.living()) if self._given is None else self._given

    def tile_count(self) -> TileCount:
        if self._given is not None:
            return count_tiles(self._given)
        sums = self._tiles()[1].sum(axis=(1, 2), dtype=np.uint64)
        return TileCount(len(sums), len(set(sums.tolist())))

    def population(self) -> int:
        return self._port.population() if self._given is None else self._given.population

    def bounds(self) -> Rect | None:
        if self._given is not None:
            return self._given.bounds
        listed = self._port.living()
        if not len(listed):
            return None
        places = listed[:, :2]
        rim = (places == places.min(axis=0)) | (places == places.max(axis=0))
        return self._cells_of(listed[rim.any(axis=1)]).bounds

    def render(self, view: Viewport) -> States:
        if self._given is not None:
            return self._given.render(*view)
        # From further out than a pixel to a tile, several tiles fall on one pixel.
        level = max(LEVEL, view.shrink)
        across, down = view.visible(self._x, self._y, level)
        edges, scale = (across.start, down.start, across.stop, down.stop), level - panes.LEVEL
        listed = self._port.living(*(edge << scale for edge in edges))
        if not len(listed):
            return view.blank()
        x, y = self._x + (across.start << level), self._y + (down.start << level)
        layout = np.zeros((len(down), len(across)), np.intp)
        if view.shrink >= LEVEL:
            columns, rows = listed[:, :2].T >> min(scale, 31)
            layout[rows - down.start, columns - across.start] = 1
            return view.showing(layout.astype(np.uint8), x, y)
        places, words = self._port.tiles_of(listed)
        columns, rows = (places - edges[:2]).T.astype(np.intp)
        layout[rows, columns] = np.arange(1, len(words) + 1, dtype=np.intp)
        shown = np.concatenate([np.zeros_like(words[:1]), words])
        return view.showing(mosaic(thumbnails(shown, view.shrink), layout), x, y)
