"""Runs a few cells on their own, to see whether they come back to their first shape.

The cells are the bits of one integer, row after row, so a generation is a few shifts and gates.
"""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

import numpy as np

from gridarium.core.work import Work
from gridarium.life.cells import Point
from gridarium.life.engines.bitwise import Circuit
from gridarium.life.grid import Rect
from gridarium.life.tiles import States

Shape = frozenset[Point]

MARGINS = (6, 24, 96)  # The room that a shape is given to move in, as it proves to need more.
LARGEST_FRAME = 2**22  # Cells.
MOST_BITS = 2**30  # In all the phases of one cycle.


@dataclass(frozen=True)
class Frame:
    """A rectangle of the plane, and the rule in it."""

    left: int
    top: int
    width: int
    height: int
    circuit: Circuit

    @cached_property
    def rim(self) -> int:
        side, middle = "1" * self.width, "1" + "0" * (self.width - 2) + "1"
        return int(side + middle * (self.height - 2) + side, 2)

    def bits(self, shape: Shape) -> int:
        data = bytearray(self.width * self.height // 8 + 1)
        for x, y in shape:
            place = (y - self.top) * self.width + x - self.left
            data[place // 8] |= 1 << place % 8
        return int.from_bytes(data, "little")

    def step(self, bits: int) -> int:
        rows = bits << self.width, bits, bits >> self.width
        following: int = self.circuit(*[side for row in rows for side in (row << 1, row, row >> 1)])
        return following

    def around(self, bits: int) -> int:
        """Some cells and their neighbours."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.width | bits >> self.width

    def flood(self, seeds: int, within: int) -> int:
        """The cells of `within` that are among the seeds, or are joined to one of those."""
        reached = seeds & within
        while reached != (further := self.around(reached) & within):
            reached = further
        return reached

    def moved(self, bits: int, across: int, down: int) -> int:
        places = down * self.width + across
        return bits << places if places > 0 else bits >> -places

    def picture(self, bits: int) -> tuple[States, Rect]:
        """Some cells as an array that just holds them, and where that lies."""
        area = self.width * self.height
        data = np.frombuffer(bits.to_bytes(area // 8 + 1, "little"), np.uint8)
        states = np.unpackbits(data, count=area, bitorder="little").reshape(self.height, -1)
        rows, columns = (axis.tolist() for axis in states.nonzero())
        x, y = min(columns), rows[0]
        states = states[y : rows[-1] + 1, x : max(columns) + 1]
        return states, (self.left + x, self.top + y, states.shape[1], states.shape[0])


@dataclass(frozen=True)
class Cycle:
    """After the last of its phases comes the first again, moved by `shift`."""

    frame: Frame
    phases: tuple[int, ...]
    shift: Point

    @cached_property
    def envelope(self) -> int:
        """Every cell that is alive in some phase."""
        return reduce(or_, self.phases)

    @property
    def successors(self) -> tuple[int, ...]:
        """What each phase should become."""
        return *self.phases[1:], self.frame.moved(self.phases[0], *self.shift)

    def shortened(self) -> "Cycle":
        """With its own period, which may be less than that of the cycle that it was a part of."""
        period, (across, down) = len(self.phases), self.shift
        for laps in range(period, 1, -1):
            if not (period % laps or across % laps or down % laps):
                shift = across // laps, down // laps
                if self.phases[period // laps] == self.frame.moved(self.phases[0], *shift):
                    return Cycle(self.frame, self.phases[: period // laps], shift)
        return self


def bounds_of(shape: Shape) -> Rect:
    across, down = zip(*shape, strict=True)
    x, y = min(across), min(down)
    return x, y, max(across) - x + 1, max(down) - y + 1


def cycle_of(shape: Shape, circuit: Circuit, longest: int) -> Work[Cycle | None]:
    """None unless the shape comes back within `longest` generations."""
    x, y, width, height = bounds_of(shape)
    for margin in MARGINS:
        frame = Frame(x - margin, y - margin, width + 2 * margin, height + 2 * margin, circuit)
        if (area := frame.width * frame.height) > LARGEST_FRAME:
            return None
        phases, bits = [], frame.bits(shape)
        outline = bits >> _lowest(bits)
        while not bits & frame.rim:
            phases.append(bits)
            if not (bits := frame.step(bits)):
                return None
            if bits >> _lowest(bits) == outline and not bits & frame.rim:
                first, last = (divmod(_lowest(each), frame.width) for each in (phases[0], bits))
                if abs(across := last[1] - first[1]) < margin:  # Or else its rows are broken.
                    return Cycle(frame, tuple(phases), (across, last[0] - first[0]))
            if bits in phases[-2:] or len(phases) >= min(longest, MOST_BITS // area):
                return None
            yield None
    return None


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
