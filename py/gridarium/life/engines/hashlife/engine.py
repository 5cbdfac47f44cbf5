"""HashLife as an engine: it chooses the jumps, keeps to deadlines and collects garbage."""

from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

import numpy as np

from gridarium.core.work import Work, finish
from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import LEVEL
from gridarium.life.engines.engine import Engine, TileCount, TooLargeError, count_tiles
from gridarium.life.engines.hashlife.bit_leaves import TileLeaves, VectorLeaves
from gridarium.life.engines.hashlife.collector import Collector
from gridarium.life.engines.hashlife.exchange import Exchange
from gridarium.life.engines.hashlife.futures import Futures
from gridarium.life.engines.hashlife.leaves import Leaves
from gridarium.life.engines.hashlife.records import EMPTY, FullError, Nodes
from gridarium.life.engines.hashlife.tree_leaves import TreeLeaves
from gridarium.life.engines.stepper import Stepper
from gridarium.life.families.decision_tree import DecisionTree
from gridarium.simd import runtimes
from gridarium.simd.program import Program, translating

FIRST_JUMP = 256  # Generations in the first jump of a long run.
CALL = 0.004  # Seconds that the recursion may run before it returns to Python.
MOST_WORK = 1 << 15  # The most futures to work out in one call, however quick the last ones were.
# If a browser refuses memory, it is asked for less, down to this many bytes.
LEAST_MEMORY = 32 << 20


class Store(Program):
    """All that HashLife knows, and the code that works on it."""

    def __init__(self, make_leaves: Callable[[int], Leaves], memory: int) -> None:
        self.nodes, self.leaves = Nodes(memory * 2 // 3), make_leaves(memory // 3)
        self.futures = Futures(self.nodes, self.leaves)
        self.collector = Collector(self.nodes, self.leaves)
        self.exchange = Exchange(self.nodes, self.leaves, memory)

    def clear(self) -> Work[None]:
        self.exchange.forget()
        yield from self.nodes.keep_only(1)
        yield from self.leaves.keep_only(1)

    def make_room(self) -> Work[None]:
        yield from self.nodes.make_room()
        yield from self.leaves.make_room()

    def fullness(self) -> float:
        return max(table.count / max(table.capacity, 1) for table in (self.nodes, self.leaves))


class HashLife(Engine):
    """The HashLife engine. Its pattern is in `_cells`, or in the store as `_root`, or in both.

    Whatever may take long is `Work`. It is begun in one call of `advance_to` and may be finished in
    a later one, and meanwhile the pattern can still be read.
    """

    name = "HashLife"
    _store: Store  # The store is made when it is first needed.

    def __init__(self, make_leaves: Callable[[int], Leaves], memory: int) -> None:
        super().__init__(memory)
        self._make_leaves = make_leaves
        self._chore: Work[None] | None = None  # Work on the store that has yet to be finished.

    def _new_store(self) -> Work[Store]:
        while True:
            store = Store(self._make_leaves, self.memory)
            try:
                if store.leaves.key:
                    yield from translating(store, type(store.leaves), store.leaves.key)
                yield from store.clear()
                return store
            except MemoryError:
                if self.memory < 2 * LEAST_MEMORY:
                    raise
                self.memory //= 2

    def _drop_store(self) -> None:
        vars(self).pop("_store", None)
        self._chore, self._is_loaded = None, False

    def load(self, cells: Cells, generation: int) -> None:
        if self._chore:  # Unfinished work has left the store in no state to be used.
            self._drop_store()
        self._cells: Cells | None = cells
        self.generation = self._loaded_at = generation
        self._longest_jump, self._work, self._planned = 0, 64, (0, 0, 0)
        self._is_loaded = False

    def cells(self) -> Cells:
        return finish(self._exported()) if self._cells is None else self._cells

    def _exported(self) -> Work[Cells]:
        if self._cells is None:
            tree = yield from self._store.exchange.tree_of(self._root, self._level)
            self._cells = Cells(tree, self._x, self._y)
        return self._cells

    def tile_count(self) -> TileCount:
        return count_tiles(self.cells())

    @property
    def used(self) -> int:
        """The bytes that HashLife's tables take at present."""
        return self._store.nodes.used + self._store.leaves.used if self._is_loaded else 0

    def advance_to(self, generation: int, deadline: float) -> None:
        while self.generation < generation:
            if self._chore:
                self._do_chore(deadline)
            elif not self._is_loaded:
                self._chore = self._loading()
                continue
            else:
                self._jump(min(self._stride(), generation - self.generation))
            if perf_counter() > deadline:
                break

    def _do_chore(self, deadline: float) -> None:
        try:
            for _ in self._chore or ():
                if perf_counter() > deadline:
                    return
        except (FullError, MemoryError):
            self._drop_store()
            raise TooLargeError(
                f"The pattern has outgrown HashLife's {self.memory >> 20} MB of memory.", "engine"
            ) from None
        except KeyboardInterrupt:
            # Reading the cells is safe: only a collection moves rows, and that reads the cells
            # first.
            self.cells()
            self._drop_store()
            raise
        self._chore = None

    def _loading(self) -> Work[None]:
        if not hasattr(self, "_store"):
            self._store = yield from self._new_store()
        cells, store = self.cells(), self._store
        store.exchange.trim()
        try:
            root = yield from store.exchange.number_of(cells.tree)
        except FullError:  # The store may be full of squares from before an edit.
            yield from store.clear()
            root = yield from store.exchange.number_of(cells.tree)
        self._root, self._x, self._y = root, cells.x, cells.y
        self._level = cells.tree.level if cells.tree else LEVEL
        if self._level == LEVEL:
            self._root, self._level = store.nodes.join(root, EMPTY, EMPTY, EMPTY), LEVEL + 1
        self._is_loaded, self._recently = True, 0

    def _stride(self) -> int:
        """The length of the next jump.

        Each jump doubles the run. That shows progress, and meets squares at the same times as
        before, so that their remembered futures are of use.
        """
        if self._store.leaves.strobes and self.generation % 2:
            return 1  # Whole moves are remembered only from even generations.
        stride = 1 << max(self.generation - self._loaded_at, FIRST_JUMP).bit_length() - 1
        return min(stride, self._longest_jump or stride)

    def _jump(self, generations: int) -> None:
        """Work at a jump for a moment.

        The next call resumes from the futures that are now known.
        """
        store = self._store
        if self._planned[:2] != (self.generation, generations):
            self._make_space(generations)
            phase = self.generation % 2 * store.leaves.strobes
            plan = store.futures.plan(self._level, generations, phase)
            self._planned = self.generation, generations, plan
        started = perf_counter()
        future = store.futures.run(self._root, self._level, self._planned[2], self._work)
        if future >= 0:
            store.exchange.trim()
            self._become_middle(future)
            self.generation, self._cells = self.generation + generations, None
            return
        work = 2 * self._work if perf_counter() - started < CALL else self._work // 2
        # Each call goes down through every level, so it needs at least that much work.
        self._work = min(max(work, 2 * self._level), MOST_WORK)
        if store.fullness() < 3 / 4:
            self._recently = store.futures.clock
        self._chore = self._making_room() if store.futures.is_full() else None

    def _make_space(self, generations: int) -> None:
        """Pad the root until no cell can leave its middle, the only part with a known future."""
        futures, least = self._store.futures, max((generations - 1).bit_length() + 1, LEVEL + 1)
        while self._level > least and futures.is_padded(self._root):
            self._become_middle(futures.middle(self._root, self._level))
        wanted = max(self._level, least) + 2
        quadtree.check_level(wanted)
        while self._level < wanted:
            margin = 1 << self._level - 1
            self._root, self._level = futures.padded(self._root), self._level + 1
            self._x, self._y = self._x - margin, self._y - margin

    def _become_middle(self, middle: int) -> None:
        margin = 1 << self._level - 2
        self._root, self._level = middle, self._level - 1
        self._x, self._y = self._x + margin, self._y + margin

    def _making_room(self) -> Work[None]:
        try:
            yield from self._store.make_room()
        except FullError:
            yield from self._collecting()

    def _collecting(self) -> Work[None]:
        """Free memory, keeping the first of these that leaves enough room.

        They are the squares used lately, the squares that this jump is waiting on, and the pattern
        alone. In the last case, later jumps are made shorter.
        """
        yield from self._exported()
        store, (_, generations, plan) = self._store, self._planned
        store.exchange.forget()
        # A run with no work allowed only marks, as used, the squares that the jump is waiting on.
        store.futures.run(self._root, self._level, plan, 0)
        now = store.futures.clock
        for since, most in [(self._recently, 0.6), (now, 0.8), (now + 1, 0.7)]:
            if (yield from store.collector.mark(self._root, since)) <= most:
                break
        else:
            raise FullError
        if since > now:
            if generations == 1:
                raise FullError
            self._longest_jump = 1 << max(generations.bit_length() - 3, 0)
        self._root = yield from store.collector.sweep(self._root)
        self._recently = now


class CircuitHashLife(HashLife):
    """HashLife for two-state and Generations rules, whose leaves are stepped by a circuit."""

    def __init__(self, stepper: Stepper, memory: int) -> None:
        leaves = VectorLeaves if runtimes.best_runtime() else TileLeaves
        super().__init__(partial(leaves, stepper), memory)
        self.means = "WebAssembly SIMD" if runtimes.best_runtime() else "NumPy"


class TreeHashLife(HashLife):
    """HashLife for a decision tree. `counted` says which states are part of the population."""

    def __init__(
        self, tree: DecisionTree, memory: int, counted: Sequence[bool] | None = None
    ) -> None:
        super().__init__(partial(TreeLeaves, tree), memory)
        self.means = "WebAssembly" if runtimes.best_runtime() else "Python"
        self._counted = None if counted is None else np.array(counted, np.bool_)

    def population(self) -> int:
        if self._counted is None:
            return super().population()
        *_, leaves = {}, *quadtree.layers(self.cells().tree)
        nodes, total = list(leaves), 0
        for start in range(0, len(nodes), 1024):
            batch = nodes[start : start + 1024]
            states = tiles.unpack(tiles.stack([node.tile for node in batch]))
            counts = self._counted.take(states).sum(axis=(1, 2)).tolist()
            total += sum(count * leaves[node] for count, node in zip(counts, batch, strict=True))
        return total
