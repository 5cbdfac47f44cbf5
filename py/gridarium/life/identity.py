"""What a pattern is, found by running it and watching."""

from dataclasses import dataclass, replace

from gridarium.core.work import Work, finish
from gridarium.life.cells import Cells, Point
from gridarium.life.formats import apgcode
from gridarium.life.grid import Rect
from gridarium.life.numbers import abbreviated, speed
from gridarium.life.pattern import Pattern
from gridarium.life.running import running
from gridarium.life.settling import Rhythm, lasts, rhythm_of, settling_age
from gridarium.life.universe import Universe

PATIENCE = 50_000  # Generations.
METHUSELAH_AGE = 50
LARGEST_CODED = 256  # Cells a side.
LONGEST_CODED_PERIOD = 10_000


@dataclass(frozen=True)
class Identity:
    """A pattern that recurs is a "still life", an "oscillator" or a "spaceship".

    One that `settles` at some generation, with a final `population`, is a "methuselah", or if it
    does so soon, "transient". One that gains `growth` cells in each period is "growing". The rest
    are "empty" or "unknown".
    """

    kind: str
    period: int | None = None
    displacement: Point | None = None
    apgcode: str | None = None
    settles: int | None = None
    population: int | None = None
    growth: int | None = None

    @property
    def speed(self) -> str | None:
        if self.period and self.displacement and any(self.displacement):
            return speed(self.period, *self.displacement)
        return None

    def __str__(self) -> str:
        match self:
            case Identity("empty"):
                return "There are no cells."
            case Identity("still life"):
                return "A still life."
            case Identity("oscillator"):
                return f"An oscillator of period {self.period:,}."
            case Identity("spaceship"):
                return f"A spaceship of period {self.period:,}, at {self.speed}."
            case Identity("growing"):
                return f"It grows by {self.growth:,} cells every {self.period:,} generations."
            case Identity(settles=int(generation), population=int(left)):
                subject = "A methuselah: it" if self.kind == "methuselah" else "It"
                end = f"settles at generation {abbreviated(generation)}, with {left:,} cells"
                return f"{subject} {end if left else f'dies out at generation {generation:,}'}."
        return "It neither repeated nor settled while it was watched."


def identify(pattern: Pattern, patience: int = PATIENCE) -> Identity:
    """Watch a pattern for up to `patience` generations."""
    return finish(identifying(pattern, patience))


def identifying(pattern: Pattern, patience: int = PATIENCE) -> Work[Identity]:
    if not pattern.cells:
        return Identity("empty")
    universe, populations = pattern.universe(), [pattern.cells.population]
    next_look = 300
    for age in range(1, patience + 1):
        yield from _stepping(universe, age / (patience + 1))
        populations.append(universe.population)
        if populations[-1] == populations[0] and (shift := _recurrence(pattern, universe)):
            return (yield from _periodic(pattern, age, shift))
        if age >= min(next_look, patience) or not populations[-1]:
            next_look += next_look // 5
            rhythm = (yield from rhythm_of(populations)) if populations[-1] else Rhythm(age, 1, 0)
            if rhythm and (found := (yield from _lasting(pattern, universe, rhythm))):
                return found
    return Identity("unknown")


def _stepping(universe: Universe, share: float | None = None) -> Work[None]:
    yield share
    for _ in running(universe, universe.generation + 1):
        yield share


def _recurrence(pattern: Pattern, universe: Universe) -> Point | None:
    """How far the pattern has moved, if it is back in its first shape."""
    first, now, grid = pattern.cells.bounds, universe.bounds, pattern.rule.grid
    inverted = pattern.rule.strobes and (universe.generation - pattern.generation) % 2
    if not first or not now or first[2:] != now[2:] or inverted:
        return None
    across, down = now[0] - first[0], now[1] - first[1]
    if pattern.cells.moved(across, down) != universe.cells:
        return None
    if grid.wraps:
        return _shorter_way(across, grid.width), _shorter_way(down, grid.height)
    return across, down


def _shorter_way(distance: int, lap: int) -> int:
    return (distance + lap // 2) % lap - lap // 2 if lap else distance


def _periodic(pattern: Pattern, period: int, shift: Point) -> Work[Identity]:
    if any(shift):
        kind, prefix = "spaceship", f"xq{period}"
    elif period > 1:
        kind, prefix = "oscillator", f"xp{period}"
    else:
        kind, prefix = "still life", f"xs{pattern.cells.population}"
    code = yield from _least_code(pattern, period)
    return Identity(kind, period, shift, code and f"{prefix}_{code}")


def _least_code(pattern: Pattern, period: int) -> Work[str | None]:
    """None if the object has no apgcode: too large, leaning on an edge, or in the wrong rule."""
    rule = pattern.rule
    turnable = (
        not rule.name.startswith("MAP") and rule.neighbourhood[0][0] == rule.neighbourhood[0][2]
    )
    if rule.states > 2 or not turnable or period > LONGEST_CODED_PERIOD:
        return None
    universe, codes = pattern.universe(), []
    for _ in range(period):
        x, y, width, height = bounds = universe.bounds or (0, 0, 1, 1)
        surroundings: Rect = (x - 1, y - 1, width + 2, height + 2)
        if max(width, height) > LARGEST_CODED or rule.grid.clip(surroundings) != surroundings:
            return None
        if not (rule.strobes and universe.generation % 2):
            codes.append(apgcode.least_code(universe.render(*bounds)))
        yield from _stepping(universe)
    return min(codes, key=apgcode.order)


def _lasting(pattern: Pattern, universe: Universe, rhythm: Rhythm) -> Work[Identity | None]:
    """What a rhythm in the population says of the pattern, if the rhythm holds."""
    now = pattern.as_in(universe)
    later = yield from lasts(now, rhythm)
    if later is None:
        return None
    if rhythm.growth:
        return Identity("growing", rhythm.period, growth=rhythm.growth)
    age, cells, period = yield from settling_age(pattern, now, rhythm)
    if not age and _size(later) <= 2 * _size(now.cells):
        return None  # It is going nowhere, so it will yet come back to its first shape.
    found = Identity("transient", period, settles=pattern.generation + age, population=cells)
    return replace(found, kind="methuselah") if age >= METHUSELAH_AGE else found


def _size(cells: Cells) -> int:
    return max((cells.bounds or (0, 0, 0, 0))[2:])
