"""When a pattern settles into still lifes, oscillators and ships that never meet."""

from math import lcm

import numpy as np

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.listing import Listing
from gridarium.life.census.pulse import Rhythm
from gridarium.life.families.marked import BOUNDARY
from gridarium.life.pattern import Pattern
from gridarium.life.universe import Universe, advancing

MOST_TO_COMPARE = 10_000  # Cells.
CALM_GENERATIONS = 8

_AROUND = np.indices((3, 3)).reshape(2, -1) - 1


def live_part(pattern: Pattern) -> Pattern:
    """A pattern without the markings of History or Super, which do not affect its live cells."""
    if pattern.rule.markings and BOUNDARY in pattern.cells.state_counts():
        raise InputError(
            f"This pattern has boundary cells (state {BOUNDARY}), which change how it runs. "
            "Erase them to find out what the rest is."
        )
    return pattern.unmarked()


def most_cells(pattern: Pattern) -> int:
    """The population past which a pattern is taken to have exploded."""
    return 100_000 + 100 * pattern.cells.population


def lasts(pattern: Pattern, rhythm: Rhythm) -> Work[Cells | None]:
    """The cells after a leap past any meeting of two parts, or None if the rhythm has broken."""
    _, _, width, height = pattern.extent
    leap = (width + height) * (8 if pattern.rule.grid.bounded else 64) + 1000
    rounds = 1 << (leap // rhythm.period).bit_length()
    universe = pattern.universe()
    yield from advancing(universe, pattern.generation + rounds * rhythm.period)
    held = universe.population == pattern.cells.population + rounds * rhythm.growth
    return universe.cells if held else None


def settling_age(first: Pattern, settled: Pattern, rhythm: Rhythm) -> Work[tuple[int, int, int]]:
    """The age at which a pattern settles, its population then, and its period from then on.

    The population can fall into step a little before the shapes do, so those are compared too.
    """
    early = first.universe()
    yield from advancing(early, first.generation + rhythm.since)
    age, population = rhythm.since, early.population
    period = yield from _period_of_shapes(settled, rhythm.period)
    if period is None:
        return age, population, rhythm.period
    late, ahead = early.copy(), dict[int, bytes]()
    while (watched := early.generation - first.generation) < age + CALM_GENERATIONS:
        yield from advancing(late, early.generation + period)
        ahead[watched + period] = _shapes(late)
        same = (ahead.pop(watched, None) or _shapes(early)) == ahead[watched + period]
        yield None
        yield from advancing(early, early.generation + 1)
        if not same:
            age, population = watched + 1, early.population
    return age, population, period


def _period_of_shapes(settled: Pattern, beat: int) -> Work[int | None]:
    """The period of a settled pattern's shapes.

    A blinker or a glider changes shape but keeps its population, so this may be several times the
    period of the population.
    """
    if settled.cells.population > MOST_TO_COMPARE:
        return None
    universe = settled.universe()
    shapes = _shapes(universe)
    for period in range(beat, lcm(beat, 12) * 2 + 1, beat):
        yield None
        yield from advancing(universe, settled.generation + period)
        if _shapes(universe) == shapes:
            return period
    return None


def _shapes(universe: Universe) -> bytes:
    """Each cell's arrangement of neighbours, sorted. Drifting apart does not change that."""
    cells, (across, down) = Listing(universe.cells), _AROUND
    around = cells.at(
        *universe.rule.grid.wrapped(cells.x[:, None] + across, cells.y[:, None] + down)
    )
    return np.sort(around.view(f"S{len(across)}"), axis=None).tobytes()
