"""The one place that decides which engine runs a rule."""

from functools import partial

from gridarium.life.engines import boxes, walled
from gridarium.life.engines.dense import engine as dense
from gridarium.life.engines.drivers import Chooser, Driver
from gridarium.life.engines.engine import Engine
from gridarium.life.engines.hashlife.engine import CircuitHashLife, TreeHashLife
from gridarium.life.engines.stepper import RangedStepper, Stepper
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
    return Driver(_ranged(rule, memory) if isinstance(rule, RangedRule) else Stepwise(rule, memory))


def _plodder_for(stepper: Stepper, memory: int) -> Engine:
    """The quickest engine that runs a Life-like rule one generation after another."""
    if dense.suits(stepper.rule):
        return dense.Dense(stepper, memory)
    return Stepwise(stepper.rule, memory)


def _ranged(rule: RangedRule, memory: int) -> Engine:
    """The quickest engine for Larger than Life."""
    # With many states, the dense engine would have no room for a large dish that is full.
    if dense.suits(rule) and (rule.states <= 32 or not rule.grid.bounded):
        return dense.Dense(RangedStepper(rule), memory)
    return (boxes.Boxes if boxes.suits(rule) else Stepwise)(rule, memory)
