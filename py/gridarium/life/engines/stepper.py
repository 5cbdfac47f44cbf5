"""A rule as bitwise operations on planes, for the dense engine and for HashLife."""

from collections.abc import Hashable, Sequence

from gridarium.life.cells.tiles import planes_for
from gridarium.life.conway import Plane
from gridarium.life.engines.adders import Adders
from gridarium.life.engines.bitwise import grow_older
from gridarium.life.engines.circuits import circuit_for, gates_in
from gridarium.life.families.ranged import RangedRule
from gridarium.life.grid import Grid
from gridarium.life.rules import Rule

SECONDS_A_GATE = 4e-9  # Roughly how long one gate of the rule takes on one tile.


class Stepper:
    def __init__(self, rule: Rule) -> None:
        self.rule, self.planes = rule, planes_for(rule.states - 1)
        # Rules with the same key compile to the same code.
        self.key: Hashable = rule.table, rule.states
        self.circuit = circuit_for(rule.table if rule.strobes else rule.stored_table(0))
        gates = max(gates_in(self.circuit), 1) + 4 * (self.planes - 1)
        self.pace = gates * SECONDS_A_GATE  # Seconds to step one tile by one generation.

    def next_planes(self, nine: Sequence[Plane], ages: Sequence[Plane], odd: Plane) -> list[Plane]:
        """The next generation's planes.

        `odd` is all ones in an odd generation, which a rule with B0 stores inverted.
        """
        if self.rule.strobes:
            return [self.circuit(*(plane ^ odd for plane in nine)) ^ ~odd]
        return grow_older(nine[4], ages, self.circuit(*nine), self.rule.states)


class RangedStepper(Stepper):
    """Larger than Life, which has `adders` in place of a circuit."""

    def __init__(self, rule: RangedRule) -> None:
        self.rule, self.planes = rule, planes_for(rule.states - 1)
        self.key, self.adders = rule.on(Grid()).name, Adders(rule)
        self.pace = 20 * (self.adders.planes_added + 2 * rule.reach) * SECONDS_A_GATE
