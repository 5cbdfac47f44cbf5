"""Which engine runs a rule."""

from gridarium.life import walled
from gridarium.life.engines import choice
from gridarium.life.engines.choice import Driver
from gridarium.life.engines.hashlife.engine import TreeHashLife
from gridarium.life.families.ranged import RangedRule
from gridarium.life.rules import Rule
from gridarium.life.stepwise import boxes
from gridarium.life.stepwise.engine import Stepwise
from gridarium.simd.runners import best_runner


def driver_for(rule: Rule, wanted: str, memory: int) -> Driver:
    """`wanted` is "auto", "dense" or "hashlife", and is followed where the rule allows."""
    if rule.lifelike and not rule.grid.twisted:
        return choice.driver_for(rule, wanted, memory)
    if isinstance(rule, RangedRule) and boxes.suits(rule):
        return Driver(boxes.Boxes(rule, memory))
    hashing = wanted == "hashlife" or (wanted == "auto" and best_runner())
    if rule.tree and hashing:
        counted = [state % 2 == 1 for state in range(rule.states)] if rule.markings else None
        if not rule.grid.bounded:
            return Driver(TreeHashLife(rule.tree, memory, counted))
        if walled.suits(rule.tree, rule.grid):
            return Driver(walled.Walled(rule.tree, rule.grid, memory, counted))
    return Driver(Stepwise(rule, memory))
