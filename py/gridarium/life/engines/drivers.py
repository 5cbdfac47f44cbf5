"""Runs a pattern on the engine that suits it, changing over when the other proves quicker.

What the dense engine will cost is easy to foresee. HashLife may be ten times slower or a
billion times quicker, and the only way to tell is to try. So it is allowed to fall behind the
dense engine by a small share of the whole run, and goes on for as long as it stays within that.
The clock decides only which engine runs: both give the same cells.
"""

from time import perf_counter

from gridarium.life.cells import quadtree
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import Node
from gridarium.life.cells.tiles import PLANE_BITS
from gridarium.life.engines.dense.engine import Dense
from gridarium.life.engines.engine import Engine, TileCount, TooLargeError
from gridarium.life.engines.hashlife.engine import CircuitHashLife
from gridarium.simd import runtimes

SHARE = 1 / 5  # Of a run, which may be lost in trying HashLife.
HEAD_START = 10.0  # Seconds. Beyond this, HashLife may lose only as long as the other has run.
LEARNING = 1000  # HashLife's first steps with a tile cost as much as so many dense generations,
SETTLING = 10_000  # or in a soup, so many.
INTERPRETING = 5  # Times as many, where nothing can run WebAssembly.
STARTING = 0.05  # Seconds, to compile HashLife for a rule.
MOVING = 2e-5  # Seconds a tile, from one engine to the other and back.
BRIEF = 0.005  # Seconds: too short to measure anything, or to be worth saving.
SLICE = 0.05


def _looks_like_soup(leaves: dict[Node, int]) -> bool:
    """Whether its tiles are nearly all different, and crowded. Machines leave far more space."""
    sample = list(leaves)[:: len(leaves) // 16 + 1]
    is_crowded = sum(node.population() for node in sample) > len(sample) * PLANE_BITS / 12
    return is_crowded and 2 * len(leaves) > sum(leaves.values())


class Driver:
    """Keeps to one engine."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def load(self, cells: Cells, generation: int, goal: int) -> None:
        self.engine.load(cells, generation)

    def advance_to(self, goal: int, deadline: float) -> None:
        self.engine.advance_to(goal, deadline)


class Chooser(Driver):
    engine: Dense | CircuitHashLife
    _since: int  # The generation from which the engine is being timed,
    _seconds: float  # and how long it has taken.

    def load(self, cells: Cells, generation: int, goal: int) -> None:
        *_, leaves = {}, *quadtree.layers(cells.tree)
        self._first, self._count = generation, TileCount(sum(leaves.values()), len(leaves))
        self._pace = self.engine.stepper.pace  # The dense engine's seconds a tile and generation.
        self._dense_seconds = self._lost_seconds = 0.0
        self._has_choice, self._is_soup = True, _looks_like_soup(leaves)
        hashing = self._worth_trying(generation, goal, MOVING * self._count.tiles)
        self._start(CircuitHashLife if hashing else Dense, cells, generation)

    def advance_to(self, goal: int, deadline: float) -> None:
        while self.engine.generation < goal:
            dense = self.engine if isinstance(self.engine, Dense) else None
            started = perf_counter()
            until_review = max(self._dense_seconds - self._seconds, BRIEF) if dense else SLICE
            try:
                self.engine.advance_to(goal, min(deadline, started + until_review))
            except TooLargeError:
                if not self._has_choice:
                    raise
                self._has_choice = False
                self._change_over()
                continue
            self._seconds += perf_counter() - started
            if self._review_dense(dense, goal) if dense else self._review_hashlife(goal):
                self._change_over()
            if perf_counter() > deadline:
                break

    def _review_dense(self, engine: Dense, goal: int) -> bool:
        """Whether to change over, which is considered each time that the run's time has doubled."""
        if self._seconds < max(self._dense_seconds, BRIEF) or engine.generation == self._since:
            return False
        now = engine.generation
        has_spread = engine.awake > 2 * self._count.tiles
        if has_spread or not self._should_settle(4 * (self._dense_seconds + self._seconds)):
            self._count = engine.tile_count()  # Otherwise it would seldom change the answer.
        self._pace = self._seconds / max((now - self._since) * self._count.tiles, 1)
        self._dense_seconds += self._seconds
        self._since, self._seconds = now, 0.0
        return now < goal and self._has_choice and self._worth_trying(now, goal)

    def _review_hashlife(self, goal: int) -> bool:
        now = self.engine.generation
        if now == goal and self._lag() < 0:  # A lead is not carried over to the next request.
            self._since, self._seconds = now, 0.0
        if self._has_choice and self._is_too_slow(goal):
            self._count = self.engine.tile_count()  # It may have grown, and be slow either way.
            if self._is_too_slow(goal):
                self._lost_seconds += self._lag()
                return True
        return False

    def _worth_trying(self, now: int, goal: int, saving: float = 0) -> bool:
        cost = max(self._learning(), self._lost_seconds, STARTING / 2)
        affordable = self._allowance(now, goal) + saving > cost
        return affordable and not self._should_settle(self._dense_seconds)

    def _should_settle(self, seconds: float) -> bool:
        """Whether it may be a soup, which the dense engine should run for longer than this."""
        repetitive = self._count.tiles > 4 * self._count.distinct
        return not repetitive and self._learning() > seconds + BRIEF

    def _learning(self) -> float:
        generations = SETTLING if self._is_soup else LEARNING
        if not runtimes.best_runtime():
            generations *= INTERPRETING
        return generations * self.engine.stepper.pace * self._count.distinct

    def _is_too_slow(self, goal: int) -> bool:
        moving = STARTING + MOVING * self._count.tiles
        return self._lag() > max(self._allowance(self.engine.generation, goal), BRIEF) + moving

    def _lag(self) -> float:
        """How much longer HashLife has taken than the dense engine would have."""
        return self._seconds - self._dense_cost(self.engine.generation - self._since)

    def _allowance(self, now: int, goal: int) -> float:
        # Play asks for a little at a time, and will probably go on as long again.
        ahead = max(goal - now, min(now - self._first, 64 * (goal - now)))
        whole = self._dense_seconds + self._dense_cost(ahead)
        return min(SHARE * whole, HEAD_START + self._dense_seconds) - self._lost_seconds

    def _dense_cost(self, generations: int) -> float:
        return self._pace * min(self._count.tiles * generations, 10**100)

    def _change_over(self) -> None:
        other = CircuitHashLife if isinstance(self.engine, Dense) else Dense
        self._start(other, self.engine.cells(), self.engine.generation)

    def _start(self, kind: type[Dense | CircuitHashLife], cells: Cells, generation: int) -> None:
        old = self.engine
        engine = old if isinstance(old, kind) else kind(old.stepper, old.memory)
        try:
            engine.load(cells, generation)
        except TooLargeError:  # For the dense engine: HashLife loads anything.
            self._has_choice = False
            self._start(CircuitHashLife, cells, generation)
            return
        self.engine, self._since, self._seconds = engine, generation, 0.0
