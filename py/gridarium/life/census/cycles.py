"""Runs a few cells on their own, to see whether they come back to their first shape."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridarium.core.work import Work
from gridarium.life.cells.cells import Point
from gridarium.life.census.frames import Frame, Shape, frame_for, lowest
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule

MARGINS = (6, 24, 96)  # The room that a shape is given to move in, as it proves to need more.
NARROWEST = 30  # Small shapes share a width of frame, so that an object has the same bits in each.
LARGEST_FRAME = 2**22  # Cells.
MOST_BITS = 2**30  # The most bits in all the phases of one cycle.


class Cycle(NamedTuple):
    """The phases of a shape that repeats.

    After the last comes the first again, moved by `shift`.
    """

    frame: Frame
    phases: tuple[int, ...]
    shift: Point

    @property
    def envelope(self) -> int:
        """Every cell that is alive in some phase."""
        return reduce(or_, self.phases)

    @property
    def is_quiet(self) -> bool:
        """Whether it stays put, and has a period of 1 or 2."""
        return len(self.phases) <= 2 and self.shift == (0, 0)

    @property
    def box(self) -> Rect:
        return self.frame.box(self.envelope)

    @property
    def successors(self) -> tuple[int, ...]:
        """What each phase should become."""
        return *self.phases[1:], self.frame.moved(self.phases[0], *self.shift)

    def part(self, phases: Iterable[int]) -> "Cycle":
        """The cycle of some of these cells."""
        return Cycle(self.frame, tuple(phases), self.shift)

    def shortened(self) -> "Cycle":
        """This cycle cut to its own period, if it was part of a cycle with a longer one."""
        period, (across, down) = len(self.phases), self.shift
        for laps in range(period, 1, -1):
            if not (
                period % (laps * least_period(self.frame.rule)) or across % laps or down % laps
            ):
                shift = across // laps, down // laps
                if self.phases[period // laps] == self.frame.moved(self.phases[0], *shift):
                    return Cycle(self.frame, self.phases[: period // laps], shift)
        return self


def least_period(rule: Rule) -> int:
    """The shortest possible period: 2 where empty space flashes, as under B0, and otherwise 1."""
    return 2 if rule.strobes else 1


def bounds_of(shape: Shape) -> Rect:
    across, down, *_ = zip(*shape, strict=True)
    x, y = min(across), min(down)
    return x, y, max(across) - x + 1, max(down) - y + 1


def cycle_of(shape: Shape, rule: Rule, longest: int) -> Work[Cycle | None]:
    """A shape's cycle, or None if it does not come back within `longest` generations.

    The shape must be of an even generation.
    """
    (x, y, width, height), beat = bounds_of(shape), least_period(rule)
    for margin in (room + 4 * (rule.reach - 1) for room in MARGINS):
        across, down = max(width + 2 * margin, NARROWEST), height + 2 * margin
        frame = frame_for(rule, (x - margin, y - margin, across, down))
        if frame.area > LARGEST_FRAME:
            return None
        phases, bits = [], frame.bits(shape)
        outline = bits >> lowest(bits)
        while not bits & frame.rim:
            phases.append(bits)
            if not (bits := frame.step(bits, len(phases) - 1)):
                return None
            if len(phases) % beat:
                continue
            if bits == phases[0]:
                return Cycle(frame, tuple(phases), (0, 0))
            if bits >> lowest(bits) == outline and not bits & frame.rim:
                first, last = (divmod(lowest(each), frame.width) for each in (phases[0], bits))
                shift = last[1] - first[1], last[0] - first[0]
                # A larger shift means that the bits have only slid into other rows or layers.
                if max(map(abs, shift)) < margin:
                    return Cycle(frame, tuple(phases), shift)
            if bits in phases[-2::beat] or len(phases) >= min(longest, MOST_BITS // frame.area):
                return None
            yield None
    return None
