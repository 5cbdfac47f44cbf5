"""Remembers the objects in each shape, since soups leave the same few shapes over and over."""

from typing import NamedTuple

from gridarium.core.work import Work
from gridarium.life.cells.cells import Point
from gridarium.life.census.cycles import Cycle, cycle_of, least_period
from gridarium.life.census.frames import Shape, lowest
from gridarium.life.census.meetings import QUIET, Course, course_of
from gridarium.life.census.separation import quiet_islands, separating
from gridarium.life.formats import apgcode
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule

MOST_SHAPES = 50_000


class Object(NamedTuple):
    """One object of a census. `box` holds all its phases, and moves by `shift` in each period."""

    code: str
    box: Rect
    period: int = 1
    shift: Point = (0, 0)

    def moved(self, across: int, down: int) -> "Object":
        code, (x, y, width, height), period, shift = self
        return Object(code, (x + across, y + down, width, height), period, shift)


class Specimen(NamedTuple):
    """A shape that comes back."""

    objects: tuple[Object, ...]
    course: Course

    @property
    def is_quiet(self) -> bool:
        return bool(self.course[QUIET])


class Catalogue:
    def __init__(self, rule: Rule) -> None:
        self.specimens: dict[Shape, Specimen] = {}
        self.rule = rule
        self._tried: dict[Shape, int] = {}  # How long each shape has been run without coming back.
        self._codes: dict[tuple[int, bytes], str] = {}  # Apgcodes, by a phase's width and cells.
        # The quiet objects, each with its box counted from its first cell, by `_outline`.
        self._quiet: dict[tuple[int, ...], Object] = {}

    def studying(self, shape: Shape, longest: int) -> Work[Specimen | None]:
        """A shape as a specimen, or None if it does not come back within `longest` generations."""
        if shape in self.specimens or self._tried.get(shape, 0) >= longest:
            return self.specimens.get(shape)
        if len(self.specimens) + len(self._tried) > MOST_SHAPES:
            for memory in (self.specimens, self._tried, self._codes, self._quiet):
                memory.clear()
        if not (cycle := (yield from cycle_of(shape, self.rule, longest))):
            self._tried[shape] = longest
            return None
        objects = self._recognised(cycle)
        if not objects:
            for part in (yield from separating(cycle)):
                objects.append((yield from self._object(part)))
        course = course_of(cycle.box, len(cycle.phases), cycle.shift, cycle.is_quiet)
        self.specimens[shape] = Specimen(tuple(objects), course)
        return self.specimens[shape]

    def _recognised(self, cycle: Cycle) -> list[Object]:
        """A quiet cycle's objects if each of its islands is a known one, and otherwise none.

        Most new shapes are only common objects that lie side by side in a new way.
        """
        objects = []
        for island in quiet_islands(cycle) if cycle.is_quiet else ():
            x, y, outline = _outline(island)
            if not (known := self._quiet.get(outline)):
                return []
            objects.append(known.moved(x, y))
        return objects

    def _object(self, part: Cycle) -> Work[Object]:
        own = part.shortened()
        found = Object((yield from self._naming(own)), own.box, len(own.phases), own.shift)
        if part.is_quiet:
            x, y, outline = _outline(part)
            self._quiet[outline] = found.moved(-x, -y)
        return found

    def _naming(self, cycle: Cycle) -> Work[str]:
        """A cycle's apgcode.

        As in Catagolue, an oversized object has only a prefix, like ov_p240.
        """
        first, _ = cycle.frame.picture(cycle.phases[0])
        key = first.shape[1], first.tobytes()
        if key not in self._codes:
            prefix = apgcode.prefix(len(cycle.phases), cycle.shift, cycle.phases[0].bit_count())
            codes, keys = [], []
            for phase in cycle.phases[:: least_period(self.rule)]:
                states, _ = cycle.frame.picture(phase)
                if max(states.shape) > apgcode.LARGEST_CODED:
                    return f"ov_{prefix[1:]}"
                codes.append(apgcode.least_code(states, self.rule))
                keys.append((states.shape[1], states.tobytes()))
                yield None
            self._codes |= dict.fromkeys(keys, f"{prefix}_{min(codes, key=apgcode.order)}")
        return self._codes[key]


def _outline(cycle: Cycle) -> tuple[int, int, tuple[int, ...]]:
    """The x and y of a quiet cycle's first bit, and a key that is the same wherever it lies."""
    frame, one, other = cycle.frame, cycle.phases[0], cycle.phases[-1]
    first = lowest(one | other)
    layer, place = divmod(first, frame.area)
    y, x = divmod(place, frame.width)
    between_layers = frame.area if frame.rule.states > 2 else 0
    key = frame.width, between_layers, layer, one >> first, other >> first
    return frame.left + x, frame.top + y, key
