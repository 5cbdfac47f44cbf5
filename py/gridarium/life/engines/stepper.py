"""What the engines ask of whatever steps their tiles: `vectors` in SIMD, or `arrays` in NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from gridarium.life.conway import Plane
from gridarium.life.engines.bitwise import grow_older
from gridarium.life.engines.circuits import circuit_for, gates_in
from gridarium.life.engines.layout import Layout, Slots
from gridarium.life.rules import Rule
from gridarium.life.tiles import Words, planes_for

# From four tiles (nw, ne, sw, se), the tile in their middle up to 32 generations later.
Leap = Callable[[bytes, bytes, bytes, bytes], bytes]


class Stepper(ABC):
    """It keeps two generations of each tile: the even one in phase 0, the odd one in phase 1."""

    name: str

    def __init__(self, rule: Rule) -> None:
        self.rule, self.planes = rule, planes_for(rule.states - 1)
        self.circuit = circuit_for(rule.table if rule.strobes else rule.stored_table(0))
        self.gates = gates_in(self.circuit) + 4 * (self.planes - 1)

    def next_planes(self, nine: Sequence[Plane], ages: Sequence[Plane], odd: Plane) -> list[Plane]:
        """The whole rule. `odd` is all ones in an odd generation, which B0 stores inverted."""
        if self.rule.strobes:
            return [self.circuit(*(plane ^ odd for plane in nine)) ^ ~odd]
        return grow_older(nine[4], ages, self.circuit(*nine), self.rule.states)

    def to_own(self, words: Words) -> Words:
        """Rows in the order in which this stepper keeps them."""
        return words

    def from_own(self, words: Words) -> Words:
        return words

    @abstractmethod
    def lay_out(self, layout: Layout) -> Words:
        """Start again with empty tiles, and return them, indexed [slot, phase, plane, row]."""

    @abstractmethod
    def run(self, active: Slots, phase: int, generations: int) -> Words:
        """Step some slots, and say how they then differ from two generations before.

        For each slot there are four words, one for each quarter of its rows from the top, with a
        bit for each column that differs there.
        """

    @abstractmethod
    def leap(self, phase: int, generations: int) -> Leap:
        """HashLife's smallest step, on an endless plane."""
