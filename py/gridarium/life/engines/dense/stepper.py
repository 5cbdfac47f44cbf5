"""What the engines ask of whatever steps their tiles: `vectors` in SIMD, or `arrays` in NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import SIDE, Words, planes_for
from gridarium.life.conway import Plane
from gridarium.life.engines.bitwise import grow_older
from gridarium.life.engines.circuits import circuit_for, gates_in
from gridarium.life.engines.dense.layout import Keys, Layout
from gridarium.life.rules import Rule

# An alarm for each slot, which is 0 if its tile may sleep. A stepper may use the four bytes for the
# tile's four panes.
Alarms = NDArray[np.uint32]
WIDE_AWAKE = 0x01010101


def margins(reach: int, side: int = SIDE) -> tuple[int, int, int]:
    """The columns from which a change can reach the square to the west, this one, and the east."""
    return 2**reach - 1, 2**side - 1, 2**reach - 1 << side - reach


class Stepper(ABC):
    """Steps tiles. Each tile has two phases: 0 holds its even generation, and 1 its odd one."""

    name: str
    seconds_a_gate: float  # Roughly how long one gate of the rule takes on one tile.
    layout_kind = Layout
    always_held: Keys = np.zeros(0, np.int64)  # Tiles that the stepper needs even while empty.

    def __init__(self, rule: Rule) -> None:
        self.rule, self.grid, self.planes = rule, rule.grid, planes_for(rule.states - 1)
        self.circuit = circuit_for(rule.table if rule.strobes else rule.stored_table(0))
        self.gates = max(gates_in(self.circuit), 1) + 4 * (self.planes - 1)
        self.pace = self.gates * self.seconds_a_gate  # Seconds to step one tile by one generation.

    def next_planes(self, nine: Sequence[Plane], ages: Sequence[Plane], odd: Plane) -> list[Plane]:
        """The next generation's planes.

        `odd` is all ones in an odd one, which B0 stores inverted.
        """
        if self.rule.strobes:
            return [self.circuit(*(plane ^ odd for plane in nine)) ^ ~odd]
        return grow_older(nine[4], ages, self.circuit(*nine), self.rule.states)

    def warm_up(self) -> None:  # noqa: B027
        """Begin whatever can go on in the background while tiles are being laid out."""

    def to_own(self, words: Words) -> Words:
        """Reorder tiles' rows into the order in which this stepper keeps them."""
        return words

    def from_own(self, words: Words) -> Words:
        return words

    @abstractmethod
    def lay_out(self, layout: Layout) -> tuple[Words, Alarms]:
        """Start again, and return empty tiles, indexed [slot, phase, plane, row], and alarms."""

    @abstractmethod
    def run(self, phase: int, generations: int) -> int:
        """Run whole rounds of at most so many generations in all, and say how many that made.

        A round steps the slots whose alarms are set. Then it sets the alarms of those within a
        round's reach of a cell that differs from two generations before. It is the last if that
        includes `UNLAID`.
        """
