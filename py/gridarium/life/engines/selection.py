"""The one place that decides which engine runs a rule."""

from functools import partial

from gridarium.life.engines import boxes, walled
from gridarium.life.engines.dense import engine as dense
from gridarium.life.engines.drivers import Chooser, Driver
from gridarium.life.engines.engine import Engine
from gridarium.life.engines.hashlife.engine import CircuitHashLife, TreeHashLife
from gridarium.life.engines.stepper import Stepper
from gridarium.life.engines.stepwise import Stepwise
from gridarium.life.families.ranged import RangedRule
from gridarium.life.rules import Rule
from gridarium.simd import runtimes


def driver_for(rule: Rule, wanted: str, memory: int) -> Driver:
    """The driver for a rule.

    `wanted` is "auto", "dense" or "hashlife", and is followed if possible.
    """
    if rule.lifelike:
        stepper = Stepper(rule)
        plodder = partial(_plodder_for, stepper, memory)
        if rule.grid.bounded or wanted == "dense":
            return Driver(plodder())
        if wanted == "hashlife":
            return Driver(CircuitHashLife(stepper, memory))
        return Chooser(plodder, partial(CircuitHashLife, stepper, memory), stepper.pace)
    hashing = wanted == "hashlife" or (wanted == "auto" and runtimes.best_runtime())
    if rule.tree and hashing:
        counted = [state % 2 == 1 for state in range(rule.states)] if rule.markings else None
        if not rule.grid.bounded:
            return Driver(TreeHashLife(rule.tree, memory, counted))
        if walled.suits(rule.tree, rule.grid):
            return Driver(walled.Walled(rule.tree, rule.grid, memory, counted))
    return Driver(stepwise_for(rule, memory))


def _plodder_for(stepper: Stepper, memory: int) -> Engine:
    """The quickest engine that runs a Life-like rule one generation after another."""
    if dense.suits(stepper.rule):
        return dense.Dense(stepper, memory)
    return Stepwise(stepper.rule, memory)


def stepwise_for(rule: Rule, memory: int) -> Stepwise:
    if isinstance(rule, RangedRule) and boxes.suits(rule):
        return boxes.Boxes(rule, memory)
    return Stepwise(rule, memory)
