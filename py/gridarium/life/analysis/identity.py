"""What a pattern is, found by running it and watching."""

from dataclasses import dataclass, field, replace

from gridarium.core.work import Work, finish
from gridarium.life import library
from gridarium.life.analysis.figures import Figures, measuring, stepping
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.census.arena.dish import Arena, ArenaFullError
from gridarium.life.census.dishes import Dish, UniverseDish
from gridarium.life.census.names import common_name
from gridarium.life.census.pulse import Rhythm
from gridarium.life.census.seams import on_the_plane, unrolled
from gridarium.life.census.settling import (
    lasts,
    live_part,
    most_cells,
    settling_age,
)
from gridarium.life.formats import apgcode
from gridarium.life.grid import Grid
from gridarium.life.numbers import abbreviated, speed
from gridarium.life.pattern import Pattern
from gridarium.life.universe import Universe

PATIENCE = 50_000  # Generations.
FIRST_LOOK = 300  # The age at which the population is first searched for a rhythm.
METHUSELAH_AGE = 50
ECHO = 16  # Populations that are compared before any cells are.
LONGEST_CROSSING = 200  # Generations that a ship is given to get clear of a twisted seam.
LONGEST_CODED_PERIOD = 10_000


@dataclass(frozen=True)
class Identity(Figures):
    """A pattern that recurs is a "still life", an "oscillator" or a "spaceship", with `Figures`.

    One that `settles` at some generation, with a final `population`, is a "methuselah", or if it
    does so soon, "transient". One that gains `growth` cells in each period is "growing". The rest
    are "empty" or "unknown". One that is unknown because it exploded has its last `population`.
    """

    kind: str
    period: int | None = None
    displacement: Point | None = None
    apgcode: str | None = None
    settles: int | None = None
    population: int | None = None
    growth: int | None = None
    name: str | None = field(default=None, compare=False)
    discoverer: str | None = field(default=None, compare=False)

    @property
    def speed(self) -> str | None:
        if self.period and self.displacement and any(self.displacement):
            return speed(self.period, *self.displacement)
        return None

    def __str__(self) -> str:
        return f"{self.name}. {self._sentence()}" if self.name else self._sentence()

    def _sentence(self) -> str:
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
            case Identity(population=int(reached)):
                return f"It explodes: it had {reached:,} cells when the watch was given up."
        return "It neither repeated nor settled while it was watched."


def identify(pattern: Pattern, patience: int = PATIENCE) -> Identity:
    """Watch a pattern for up to `patience` generations."""
    return finish(identifying(pattern, patience))


def identifying(pattern: Pattern, patience: int = PATIENCE) -> Work[Identity]:
    pattern = live_part(pattern)
    found = yield from classifying(pattern, patience)
    if found.period and found.displacement is not None:
        found = replace(
            found, **vars((yield from measuring(pattern, found.period, found.displacement)))
        )
    entry = library.recognised(on_the_plane(pattern), found.period)
    name = common_name(found.apgcode or "", pattern.rule) or (entry.title if entry else None)
    return replace(found, name=name, discoverer=entry.discoverer or None if entry else None)


def classifying(pattern: Pattern, patience: int = PATIENCE) -> Work[Identity]:
    """What a pattern is, without its name and its figures."""
    pattern = live_part(pattern)
    if not pattern.cells:
        return Identity("empty")
    # The dish runs ahead and only counts. The universe follows when the cells are needed.
    dish: Dish = Arena.holding(pattern) or UniverseDish(pattern)
    universe, populations = pattern.universe(), [pattern.cells.population]
    first, next_look = unrolled(pattern.cells, pattern.rule.grid), FIRST_LOOK
    while (age := len(populations) - 1) < patience:
        yield age / patience
        try:
            populations += yield from dish.sampling(min(age // 8 + 1, patience - age), 1)
        except ArenaFullError:
            yield from stepping(universe, pattern.generation + age)
            dish = UniverseDish(pattern.as_in(universe))
        for period in range(age + 1, len(populations)):
            # A pattern that is back in its first shape goes on as it began.
            again = populations[period : period + ECHO]
            if again == populations[: len(again)]:
                yield from stepping(universe, pattern.generation + period)
                if shift := _recurrence(first, universe, period):
                    return (yield from _periodic(pattern, period, shift))
        age = len(populations) - 1
        if age >= min(next_look, patience) or not populations[-1]:
            next_look += next_look // 5
            died = Rhythm(populations.index(0), 1, 0) if 0 in populations else None
            if rhythm := died or dish.pulse.rhythm_of(populations):
                yield from stepping(universe, pattern.generation + age)
                if found := (yield from _lasting(pattern, universe, rhythm)):
                    return found
        if populations[-1] > most_cells(pattern) and not _is_finite(pattern.rule.grid):
            return Identity("unknown", population=populations[-1])
    return Identity("unknown")


def _is_finite(grid: Grid) -> bool:
    return bool(grid.width and grid.height)


def _recurrence(first: Cells, universe: Universe, age: int) -> Point | None:
    """How far a pattern has moved, if it is back in its first shape."""
    rule = universe.rule
    if rule.strobes and age % 2:
        return None
    # The bounds are quicker to come by than the cells.
    now = unrolled(universe.cells, rule.grid).bounds if rule.grid.wraps else universe.bounds
    if not first.bounds or not now or first.bounds[2:] != now[2:]:
        return None
    shift = now[0] - first.bounds[0], now[1] - first.bounds[1]
    if first.moved(*shift) != unrolled(universe.cells, rule.grid):
        return None
    shift = rule.grid.wrapped(*shift)
    # Anything faster than light is two objects that have taken each other's shape.
    return shift if max(map(abs, shift)) <= age * rule.reach else None


def _periodic(pattern: Pattern, period: int, shift: Point) -> Work[Identity]:
    if pattern.rule.grid.twisted and period > 1:
        clear = yield from _most_compact(pattern, min(period, LONGEST_CROSSING))
        sooner = yield from classifying(clear, period - 1)
        # The ship lay across a seam, and came back there after a lap.
        if sooner.kind == "spaceship":
            return sooner
    kind = "spaceship" if any(shift) else "oscillator" if period > 1 else "still life"
    prefix = apgcode.prefix(period, shift, pattern.cells.population)
    code = yield from _least_code(pattern, period, shift)
    return Identity(kind, period, shift, code and f"{prefix}_{code}")


def _most_compact(pattern: Pattern, generations: int) -> Work[Pattern]:
    """The pattern in whichever of its next generations has the smallest bounds."""
    universe, phases = pattern.universe(), []
    for _ in range(generations):
        phases.append(pattern.as_in(universe))
        yield from stepping(universe, universe.generation + 1)
    return min(phases, key=lambda phase: _size(phase.cells))


def _least_code(pattern: Pattern, period: int, shift: Point) -> Work[str | None]:
    """An object's code, or None if it is too large, needs its dish, or its rule has no apgcodes."""
    if not apgcode.suits(pattern.rule) or period > LONGEST_CODED_PERIOD:
        return None
    pattern = on_the_plane(pattern)
    universe, codes = pattern.universe(), []
    for _ in range(period):
        if not (bounds := universe.bounds) or max(bounds[2:]) > apgcode.LARGEST_CODED:
            return None
        if not (pattern.rule.strobes and universe.generation % 2):
            codes.append(apgcode.least_code(universe.render(*bounds), pattern.rule))
        yield from stepping(universe, universe.generation + 1)
    return min(codes, key=apgcode.order) if universe.cells == pattern.cells.moved(*shift) else None


def _lasting(pattern: Pattern, universe: Universe, rhythm: Rhythm) -> Work[Identity | None]:
    """What a rhythm in the population says of the pattern, if the rhythm holds."""
    now = pattern.as_in(universe)
    later = yield from lasts(now, rhythm)
    if later is None:
        return None
    if rhythm.growth:
        return Identity("growing", rhythm.period, growth=rhythm.growth)
    grid = pattern.rule.grid
    if grid.twisted and not rhythm.since:
        return None  # A shape that changes may only be crossing a seam.
    age, cells, period = yield from settling_age(pattern, now, rhythm)
    if not age and (_is_finite(grid) or _size(later) <= 2 * _size(now.cells)):
        return None  # The pattern is going nowhere, so it will yet come back to its first shape.
    found = Identity("transient", period, settles=pattern.generation + age, population=cells)
    return replace(found, kind="methuselah") if age >= METHUSELAH_AGE else found


def _size(cells: Cells) -> int:
    return max((cells.bounds or (0, 0, 0, 0))[2:])
