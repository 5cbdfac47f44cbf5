"""The one place that decides which engine runs a rule."""

from gridarium.life.engines import boxes, walled
from gridarium.life.engines.dense.arrays import ArrayStepper
from gridarium.life.engines.dense.engine import Dense
from gridarium.life.engines.dense.hem import HemmedStepper
from gridarium.life.engines.dense.stepper import Stepper
from gridarium.life.engines.dense.vectors import VectorStepper
from gridarium.life.engines.drivers import Chooser, Driver
from gridarium.life.engines.hashlife.engine import CircuitHashLife, TreeHashLife
from gridarium.life.engines.stepwise import Stepwise
from gridarium.life.families.ranged import RangedRule
from gridarium.life.rules import Rule
from gridarium.simd import runtimes


def driver_for(rule: Rule, wanted: str, memory: int) -> Driver:
    """The driver for a rule.

    `wanted` is "auto", "dense" or "hashlife", and is followed if possible.
    """
    if rule.lifelike and not rule.grid.twisted:
        if rule.grid.bounded or wanted == "dense":
            return Driver(Dense(stepper_for(rule), memory))
        if wanted == "hashlife":
            return Driver(CircuitHashLife(stepper_for(rule), memory))
        return Chooser(Dense(stepper_for(rule), memory))
    if (runtime := runtimes.best_runtime()) and HemmedStepper.suits(rule):
        return Driver(Dense(HemmedStepper(rule, runtime), memory))
    hashing = wanted == "hashlife" or (wanted == "auto" and runtime)
    if rule.tree and hashing:
        counted = [state % 2 == 1 for state in range(rule.states)] if rule.markings else None
        if not rule.grid.bounded:
            return Driver(TreeHashLife(rule.tree, memory, counted))
        if walled.suits(rule.tree, rule.grid):
            return Driver(walled.Walled(rule.tree, rule.grid, memory, counted))
    return Driver(stepwise_for(rule, memory))


def stepwise_for(rule: Rule, memory: int) -> Stepwise:
    if isinstance(rule, RangedRule) and boxes.suits(rule):
        return boxes.Boxes(rule, memory)
    return Stepwise(rule, memory)


def stepper_for(rule: Rule) -> Stepper:
    """What steps a two-state rule's tiles: SIMD where WebAssembly can run, and otherwise NumPy."""
    runtime = runtimes.best_runtime()
    return VectorStepper(rule, runtime) if runtime else ArrayStepper(rule)
