"""Remembers the objects in each shape, since soups leave the same few shapes over and over."""

from dataclasses import dataclass
from typing import NamedTuple

from gridarium.core.work import Work
from gridarium.life.cells.cells import Point
from gridarium.life.census.cycles import Cycle, cycle_of, least_period
from gridarium.life.census.frames import Shape
from gridarium.life.census.separation import separating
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


@dataclass(frozen=True, slots=True)
class Specimen:
    """A shape that comes back. One that `is_quiet` stays put, and has a period of 1 or 2."""

    objects: tuple[Object, ...]
    box: Rect
    period: int
    shift: Point
    is_quiet: bool


class Catalogue:
    def __init__(self, rule: Rule) -> None:
        self.specimens: dict[Shape, Specimen] = {}
        self.rule = rule
        self._tried: dict[Shape, int] = {}  # How long each shape has been run without coming back.
        self._codes: dict[tuple[int, bytes], str] = {}  # Apgcodes, by a phase's width and cells.

    def studying(self, shape: Shape, longest: int) -> Work[Specimen | None]:
        """A shape as a specimen, or None if it does not come back within `longest` generations."""
        if shape in self.specimens or self._tried.get(shape, 0) >= longest:
            return self.specimens.get(shape)
        if len(self.specimens) + len(self._tried) > MOST_SHAPES:
            for memory in (self.specimens, self._tried, self._codes):
                memory.clear()
        if not (cycle := (yield from cycle_of(shape, self.rule, longest))):
            self._tried[shape] = longest
            return None
        objects = []
        for part in (yield from separating(cycle)):
            code = yield from self._naming(part)
            objects.append(Object(code, _box(part), len(part.phases), part.shift))
        period, shift = len(cycle.phases), cycle.shift
        is_quiet = period <= 2 and not any(shift)
        self.specimens[shape] = Specimen(tuple(objects), _box(cycle), period, shift, is_quiet)
        return self.specimens[shape]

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


def _box(cycle: Cycle) -> Rect:
    return cycle.frame.picture(cycle.envelope)[1]
