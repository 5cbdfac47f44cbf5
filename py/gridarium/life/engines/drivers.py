"""Runs a pattern on the engine that suits it, changing over when the other proves quicker.

What the dense engine will cost is easy to foresee. HashLife may be ten times slower or a
billion times quicker, and the only way to tell is to try. So it is allowed to fall behind the
dense engine by a small share of the whole run, and goes on for as long as it stays within that.
The clock decides only which engine runs: both give the same cells.
"""

from collections.abc import Callable
from time import perf_counter

from gridarium.life.cells import quadtree
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import Node
from gridarium.life.cells.tiles import PLANE_BITS
from gridarium.life.engines.engine import Engine, TileCount, TooLargeError
from gridarium.simd import runtimes

Maker = Callable[[], Engine]

SHARE = 1 / 5  # The share of a run's time that may be lost in trying HashLife.
# Seconds that HashLife may lose, beyond the time for which the dense engine has run.
HEAD_START = 10.0
LEARNING = 1000  # HashLife's first steps with a tile cost as much as this many dense generations.
SETTLING = 10_000  # In a soup, those first steps cost as much as this many.
INTERPRETING = 5  # How many times dearer those steps are where nothing can run WebAssembly.
STARTING = 0.05  # Seconds, to compile HashLife for a rule.
MOVING = 2e-5  # Seconds to move one tile from one engine to the other and back.
BRIEF = 0.005  # Seconds: too short to measure anything, or to be worth saving.
SLICE = 0.05


def _looks_like_soup(leaves: dict[Node, int]) -> bool:
    """Whether tiles are nearly all different, and crowded. Built patterns leave far more space."""
    sample = list(leaves)[:: len(leaves) // 16 + 1]
    is_crowded = sum(node.population() for node in sample) > len(sample) * PLANE_BITS / 12
    return is_crowded and 2 * len(leaves) > sum(leaves.values())


class Driver:
    """Runs a pattern on one engine, and never changes to another."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def load(self, cells: Cells, generation: int, goal: int) -> None:
        self.engine.load(cells, generation)

    def advance_to(self, goal: int, deadline: float) -> None:
        self.engine.advance_to(goal, deadline)


class Chooser(Driver):
    """Chooses between a dense engine and HashLife, and makes each afresh when it is needed.

    `pace` is the seconds that the dense engine should take for one tile and one generation.
    """

    _since: int  # The generation from which the engine is being timed.
    _seconds: float  # How long the engine has taken since then.

    def __init__(self, dense: Maker, hashlife: Maker, pace: float) -> None:
        super().__init__(dense())
        self._makers, self._usual_pace, self._is_hashing = (dense, hashlife), pace, False

    def load(self, cells: Cells, generation: int, goal: int) -> None:
        *_, leaves = {}, *quadtree.layers(cells.tree)
        self._first, self._count = generation, TileCount(sum(leaves.values()), len(leaves))
        self._pace = self._usual_pace  # Each review replaces this guess with a measured pace.
        self._dense_seconds = self._lost_seconds = 0.0
        self._has_choice, self._is_soup = True, _looks_like_soup(leaves)
        hashing = self._worth_trying(generation, goal, MOVING * self._count.tiles)
        self._start(hashing, cells, generation)

    def advance_to(self, goal: int, deadline: float) -> None:
        while self.engine.generation < goal:
            dense = not self._is_hashing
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
            if self._review_dense(goal) if dense else self._review_hashlife(goal):
                self._change_over()
            if perf_counter() > deadline:
                break

    def _review_dense(self, goal: int) -> bool:
        """Whether to change to HashLife. This is considered whenever the run's time has doubled."""
        engine = self.engine
        if self._seconds < max(self._dense_seconds, BRIEF) or engine.generation == self._since:
            return False
        now = engine.generation
        has_spread = engine.awake > 2 * self._count.tiles
        if has_spread or not self._should_settle(4 * (self._dense_seconds + self._seconds)):
            # Counting is slow, so it is done only when it may change the answer.
            self._count = engine.tile_count()
        self._pace = self._seconds / max((now - self._since) * self._count.tiles, 1)
        self._dense_seconds += self._seconds
        self._since, self._seconds = now, 0.0
        return now < goal and self._has_choice and self._worth_trying(now, goal)

    def _review_hashlife(self, goal: int) -> bool:
        now = self.engine.generation
        # HashLife's lead is not carried over to the next request.
        if now == goal and self._lag() < 0:
            self._since, self._seconds = now, 0.0
        if self._has_choice and self._is_too_slow(goal):
            # Count again: the pattern may have grown, and so be slow on either engine.
            self._count = self.engine.tile_count()
            if self._is_too_slow(goal):
                self._lost_seconds += self._lag()
                return True
        return False

    def _worth_trying(self, now: int, goal: int, saving: float = 0) -> bool:
        cost = max(self._learning(), self._lost_seconds, STARTING / 2)
        affordable = self._allowance(now, goal) + saving > cost
        return affordable and not self._should_settle(self._dense_seconds)

    def _should_settle(self, seconds: float) -> bool:
        """Whether the pattern may be a soup, best left on the dense engine beyond these seconds."""
        repetitive = self._count.tiles > 4 * self._count.distinct
        return not repetitive and self._learning() > seconds + BRIEF

    def _learning(self) -> float:
        generations = SETTLING if self._is_soup else LEARNING
        if not runtimes.best_runtime():
            generations *= INTERPRETING
        return generations * self._usual_pace * self._count.distinct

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
        self._start(not self._is_hashing, self.engine.cells(), self.engine.generation)

    def _start(self, hashing: bool, cells: Cells, generation: int) -> None:
        engine = self.engine if hashing == self._is_hashing else self._makers[hashing]()
        try:
            engine.load(cells, generation)
        except TooLargeError:  # Only the dense engine refuses a pattern. HashLife loads anything.
            self._has_choice = False
            self._start(True, cells, generation)
            return
        self.engine, self._is_hashing = engine, hashing
        self._since, self._seconds = generation, 0.0
