"""Runs a pattern until it is ash. A population that repeats says when that is worth testing."""

from typing import NamedTuple

from gridarium.core.work import Work
from gridarium.life.census.ash import Ash, Cluster, as_ash
from gridarium.life.census.catalogue import Catalogue
from gridarium.life.census.dishes import Dish
from gridarium.life.census.pulse import EXPLODED, GROWS, MOST_SAMPLES, OUT_OF_TIME, STRIDE

PATIENCE = 120_000  # Generations.
LONGEST_A_BEAT = 4 * STRIDE  # The longest period that is looked for, for each sample in the beat.
LONGEST_MIXED = 1000  # The longest period that is looked for without a hint from the population.
GROWING, EXPLODING, RESTLESS = "growing", "exploding", "restless"


class Outcome(NamedTuple):
    """How a watch ended: at some age the pattern was `ash`, or was given up as `unsettled`."""

    age: int
    ash: Ash
    unsettled: str = ""


def watching(
    dish: Dish, catalogue: Catalogue, size: int, most_cells: int, patience: int = PATIENCE
) -> Work[Outcome]:
    """Run a dish until it is ash, or is given up."""
    pulse, outcome = dish.pulse, None
    longest = MOST_SAMPLES * STRIDE  # Also keeps the numbers small enough for compiled code.
    pulse.begin(min(size, longest), most_cells, min(patience, longest))
    while not outcome:
        sign = yield from dish.looking()
        outcome = yield from judging(sign, pulse.count, pulse.streak, dish.clustering(), catalogue)
    return outcome


def judging(
    sign: int, samples: int, streak: int, clustering: Work[list[Cluster]], catalogue: Catalogue
) -> Work[Outcome | None]:
    """What one of a pulse's signs comes to. The result is None if the pattern must run on."""
    age = samples * STRIDE
    if sign in (EXPLODED, GROWS):
        return Outcome(age, [], EXPLODING if sign == EXPLODED else GROWING)
    clusters = yield from clustering
    if sign == OUT_OF_TIME:
        # Oscillators of many different periods are ash too, though their population never repeats.
        ash = yield from as_ash(clusters, catalogue, LONGEST_MIXED, thorough=True)
        return Outcome(age, [], RESTLESS) if ash is None else Outcome(age, ash)
    thorough = streak >= 4 and streak.bit_count() == 1
    longest = max(sign * LONGEST_A_BEAT, age // 2 if thorough else 0)
    ash = yield from as_ash(clusters, catalogue, longest, thorough=thorough)
    return None if ash is None else Outcome(age, ash)
