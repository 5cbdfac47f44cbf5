"""Ash in a dish with edges, where ships come round again and some objects need the wall."""

from math import lcm

from gridarium.core.work import Work
from gridarium.life.census.ash import Ash, Cluster, as_ash, gap_for
from gridarium.life.census.catalogue import Catalogue, Object, Specimen
from gridarium.life.census.cycles import bounds_of
from gridarium.life.census.dishes import UniverseDish
from gridarium.life.census.meetings import course_of
from gridarium.life.census.pulse import MOST_SAMPLES, STRIDE
from gridarium.life.census.watching import RESTLESS, Outcome
from gridarium.life.grid import Grid
from gridarium.life.pattern import Pattern

OF_THE_DISH = "edge"  # The code given to an object that would not last on the endless plane.
LONGEST_LAP = 2**20  # Generations.


def watching_bounded(pattern: Pattern, catalogue: Catalogue, patience: int) -> Work[Outcome]:
    """Run a dish until its population holds for as long as a ship takes to go everywhere."""
    dish, grid = UniverseDish(pattern), pattern.rule.grid
    _, _, width, height = pattern.extent
    lap = min(8 * (lcm(width, height) if grid.wraps else width + height), LONGEST_LAP)
    pulse = dish.pulse
    while pulse.count < min(patience / STRIDE, MOST_SAMPLES):
        samples = min(pulse.batch(), MOST_SAMPLES - pulse.count)
        pulse.extend(populations := (yield from dish.sampling(samples, STRIDE)))
        if beat := pulse.beat():
            age, period = dish.universe.generation - pattern.generation, beat * STRIDE
            clusters = yield from dish.clustering()
            if (yield from dish.sampling(1, (lap // period + 8) * period)) == populations[-1:]:
                return Outcome(age, (yield from _ash(clusters, grid, catalogue, 4 * period)))
    return Outcome(dish.universe.generation - pattern.generation, [], RESTLESS)


def _ash(clusters: list[Cluster], grid: Grid, catalogue: Catalogue, longest: int) -> Work[Ash]:
    apart, free, at_wall = [], [], []
    gap = gap_for(catalogue.rule)
    for cluster in clusters:
        x, y, shape = cluster
        specimen = yield from catalogue.studying(shape, longest)
        left, top, width, height = box = bounds_of(shape)
        around = x + left - gap, y + top - gap, width + 2 * gap, height + 2 * gap
        placed = (
            x,
            y,
            specimen or Specimen((Object(OF_THE_DISH, box),), course_of(box, is_quiet=True)),
        )
        apart.append(placed)
        if specimen or grid.wraps or grid.clip(around) == around:
            free.append(cluster)
        else:
            at_wall.append(placed)
    ash = yield from as_ash(free, catalogue, longest, thorough=True, ships_miss=True)
    return apart if ash is None else ash + at_wall
