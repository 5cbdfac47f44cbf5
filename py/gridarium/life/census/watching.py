"""Runs a pattern until it is ash. A population that repeats says when that is worth testing."""

from collections.abc import Sequence
from typing import NamedTuple

from gridarium.core.work import Work
from gridarium.life.census.ash import Ash, as_ash
from gridarium.life.census.catalogue import Catalogue
from gridarium.life.census.dishes import Dish
from gridarium.life.census.settling import rhythm_of

STRIDE = 12  # Generations between samples. The periods of nearly all ash divide it.
PATIENCE = 120_000  # Generations.
FIRST_LOOK_FOR_GROWTH = 256  # Samples taken before the population is first tested for growth.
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
    """Run a dish until it is ash, or is given up.

    Growth is believed only once a stream of ships has had time to cross the pattern's `size`.
    """
    populations: list[int] = []
    age, failures = 0, 0
    next_look = max(FIRST_LOOK_FOR_GROWTH, 8 * size // STRIDE)
    while age < patience:
        samples = min(batch_after(populations), -((age - patience) // STRIDE))
        populations += yield from dish.sampling(samples, STRIDE)
        age = len(populations) * STRIDE
        if populations[-1] > most_cells:
            return Outcome(age, [], EXPLODING)
        if beat := beat_of(populations):
            failures += 1
            thorough = failures >= 4 and failures.bit_count() == 1
            longest = max(4 * beat * STRIDE, age // 2 if thorough else 0)
            clusters = yield from dish.clustering()
            ash = yield from as_ash(clusters, catalogue, longest, thorough=thorough)
            if ash is not None:
                return Outcome(age, ash)
            continue
        failures = 0
        if len(populations) >= next_look:
            next_look += next_look // 2
            rhythm = yield from rhythm_of(populations)
            if rhythm and rhythm.growth > 0 and rhythm.since < len(populations) / 2:
                return Outcome(age, [], GROWING)
    # Oscillators of many different periods are ash too, though their population never repeats.
    ash = yield from as_ash((yield from dish.clustering()), catalogue, LONGEST_MIXED, thorough=True)
    return Outcome(age, [], RESTLESS) if ash is None else Outcome(age, ash)


def batch_after(populations: Sequence[int]) -> int:
    """How many more samples to take before looking again."""
    return max(24, len(populations) // 16)


def beat_of(populations: Sequence[int]) -> int | None:
    """The fewest samples after which the population has lately been repeating."""
    last = populations[-1]
    for beat in range(1, len(populations) // 4):
        if populations[-1 - beat] == last:
            span = 2 * beat + 2
            if populations[-span:] == populations[-span - beat : -beat]:
                return beat
    return None
