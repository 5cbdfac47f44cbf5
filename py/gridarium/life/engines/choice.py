"""Runs a pattern on the engine that suits it, changing over when the other proves quicker."""

from gridarium.life.cells import Cells
from gridarium.life.engines.arrays import ArrayStepper
from gridarium.life.engines.dense import Dense
from gridarium.life.engines.engine import Engine, TooLargeError
from gridarium.life.engines.hashlife import HashLife
from gridarium.life.engines.stepper import Stepper
from gridarium.life.engines.vectors import VectorStepper
from gridarium.life.rules import Rule
from gridarium.simd import runners


def stepper_for(rule: Rule) -> Stepper:
    runner = runners.best_runner()
    return VectorStepper(rule, runner) if runner else ArrayStepper(rule)


class Driver:
    def __init__(self, rule: Rule, wanted: str, memory: int) -> None:
        stepper = stepper_for(rule)
        self._dense, self._hashlife = Dense(stepper, memory), HashLife(stepper, memory)
        self._wanted = "dense" if rule.grid.bounded else wanted
        self.engine: Engine = self._hashlife if self._wanted == "hashlife" else self._dense

    def load(self, cells: Cells, generation: int) -> None:
        try:
            self.engine.load(cells, generation)
        except TooLargeError:
            if self._wanted != "auto":
                raise
            self.engine = self._hashlife
            self.engine.load(cells, generation)

    def advance_to(self, generation: int, deadline: float) -> None:
        if (
            self._wanted == "auto"
            and self.engine is self._dense
            and generation - self.engine.generation > 30000
        ):
            self._hashlife.load(self.engine.cells(), self.engine.generation)
            self.engine = self._hashlife
        self.engine.advance_to(generation, deadline)
