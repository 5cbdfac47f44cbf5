"""`Universe`: cells under a rule, and the generation that they have reached."""

from math import inf
from time import perf_counter
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States
from gridarium.life.cells.viewport import Viewport
from gridarium.life.engines.selection import driver_for
from gridarium.life.families.marked import carried_over, live
from gridarium.life.grid import Rect
from gridarium.life.rules import LIFE, Rule

ENGINES = ("auto", "dense", "hashlife")
FURTHEST = 10**100  # Generations in one request.
MEMORY = 600 << 20  # Bytes.
SLICE_SECONDS = 0.02


class Moment(NamedTuple):
    """All that a universe holds at one generation."""

    cells: Cells
    rule: Rule
    generation: int


class Universe:
    """Runs cells under a rule.

    Cells off a bounded grid are dropped. `memory` is a cap, in bytes.
    """

    def __init__(
        self,
        cells: Cells | None = None,
        rule: Rule = LIFE,
        generation: int = 0,
        engine: str = "auto",
        memory: int = MEMORY,
    ) -> None:
        self._rule, self._engine, self._memory = rule, _checked_engine(engine), memory
        self._driver = driver_for(rule, engine, memory)
        self.restore(Moment(cells or Cells(), rule, generation))

    def restore(self, moment: Moment) -> None:
        cells, rule, generation = moment
        if generation < 0:
            raise InputError("A generation cannot be negative.", "generation")
        if cells.highest_state >= rule.states:
            raise InputError(
                f"The pattern has cells in state {cells.highest_state}, but the rule {rule} has "
                f"only the states 0 to {rule.states - 1}.",
                "rule",
            )
        bounds = cells.bounds if rule.grid.bounded else None
        if bounds and (on_grid := rule.grid.clip(bounds)) != bounds:
            cells = cells.cropped(on_grid) if on_grid else Cells()
        if rule != self._rule:
            self._driver = driver_for(rule, self._engine, self._memory)
        # The cells are here, or in the engine once it has loaded them, or in both.
        self._cells: Cells | None = cells
        self._rule, self._generation, self._loaded = rule, generation, False

    def copy(self) -> "Universe":
        return Universe(self.cells, self._rule, self._generation, self._engine, self._memory)

    @property
    def cells(self) -> Cells:
        if self._cells is None:
            self._cells = self._driver.engine.cells()
        return self._cells

    @cells.setter
    def cells(self, cells: Cells) -> None:
        self.restore(Moment(cells, self._rule, self._generation))

    @property
    def rule(self) -> Rule:
        return self._rule

    @rule.setter
    def rule(self, rule: Rule) -> None:
        """Change the rule. Cells in states that the new rule lacks are dropped."""
        cells = carried_over(self.cells, self._rule, rule)
        if cells.highest_state >= rule.states:
            cells = cells.recoloured(range(rule.states))
        self.restore(Moment(cells, rule, self._generation))

    @property
    def generation(self) -> int:
        return self._generation

    @generation.setter
    def generation(self, generation: int) -> None:
        self.restore(Moment(self.cells, self._rule, generation))

    @property
    def engine(self) -> str:
        """The engine asked for, one of `ENGINES`. It is used only where the rule and grid allow."""
        return self._engine

    @engine.setter
    def engine(self, engine: str) -> None:
        if engine != self._engine:
            self._cells, self._engine = self.cells, _checked_engine(engine)
            self._driver, self._loaded = driver_for(self._rule, engine, self._memory), False

    @property
    def description(self) -> str:
        """What is running, such as "HashLife, WebAssembly SIMD"."""
        return self._driver.engine.description

    @property
    def population(self) -> int:
        """The cells in any state but 0. Under History and Super, the live ones."""
        if self._cells is None:
            return self._driver.engine.population()
        return live(self._cells, self._rule).population

    @property
    def bounds(self) -> Rect | None:
        """The bounds of the cells that `population` counts."""
        return live(self.cells, self._rule).bounds if self._rule.markings else self.drawn_bounds

    @property
    def drawn_bounds(self) -> Rect | None:
        """The bounds of the cells and any markings."""
        return self._driver.engine.bounds() if self._cells is None else self._cells.bounds

    def render(self, x: int, y: int, width: int, height: int, shrink: int = 0) -> States:
        """The same as `cells.render`, but drawn straight from the engine."""
        if self._loaded:
            return self._driver.engine.render(Viewport(x, y, width, height, shrink))
        return self.cells.render(x, y, width, height, shrink)

    def advance(self, generations: int = 1, deadline: float | None = None) -> bool:
        return self.advance_to(self._generation + generations, deadline)

    def advance_to(self, generation: int, deadline: float | None = None) -> bool:
        """Run to a generation, and say whether it was reached before the deadline.

        The deadline is a time on `time.perf_counter`.

        If not, the universe stands at some generation on the way, and can be asked again.
        """
        if generation < self._generation:
            raise InputError(f"Generation {generation:,} has already passed.", "generation")
        if generation - self._generation > FURTHEST:
            raise InputError("A run can be at most 10^100 generations long.", "generation")
        if generation == self._generation:
            return True
        if not self._loaded:
            self._driver.load(self.cells, self._generation, generation)
            self._loaded = True
        try:
            self._driver.advance_to(generation, inf if deadline is None else deadline)
        finally:
            if self._driver.engine.generation != self._generation:
                self._cells, self._generation = None, self._driver.engine.generation
        return self._generation == generation


def advancing(universe: Universe, generation: int) -> Work[None]:
    """Advance a universe to a generation, a slice of time after another."""
    first = universe.generation
    while not universe.advance_to(generation, perf_counter() + SLICE_SECONDS):
        # HashLife may go all the way in one leap, and then there is no progress to report.
        yield (universe.generation - first) / (generation - first) or None


def _checked_engine(engine: str) -> str:
    if engine not in ENGINES:
        raise InputError(f"The engines are {', '.join(ENGINES)}; not {quoted(engine)}.", "engine")
    return engine
