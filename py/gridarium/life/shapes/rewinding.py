"""Life cannot be run backwards. But the past of what repeats is its future, moved back."""

from collections.abc import Iterator
from itertools import product

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.shapes.turns import same_shape
from gridarium.life.universe import Moment, Universe

LONGEST_PERIOD, LONGEST_PART_PERIOD = 20_000, 200
MOST_PARTED = 20_000  # Cells.


def rewound(now: Moment, generations: int) -> Cells:
    """The cells that become these in so many generations.

    They must repeat as a whole, or be parts that each do and that have not met, such as gliders
    on their way to a collision.
    """
    cells, rule, generation = now
    earlier = _periodic_past(now, generations, LONGEST_PERIOD) if cells else cells
    if earlier is not None:
        return earlier
    earlier = Cells()
    for part in _parts(cells, 2 * rule.reach):
        past = _periodic_past(now._replace(cells=part), generations, LONGEST_PART_PERIOD)
        if past is None:
            break
        earlier |= past
    universe = Universe(earlier, rule, (generation - generations) % 2)
    universe.advance(generations)
    if universe.cells != cells:
        raise InputError(
            "Only what repeats can be run backwards: still lifes, oscillators, and spaceships "
            "that have not met."
        )
    return earlier


def _periodic_past(now: Moment, generations: int, longest: int) -> Cells | None:
    cells, rule, generation = now
    universe, (x, y, width, height) = Universe(*now), cells.bounds or (0, 0, 0, 0)
    for period in range(1, longest + 1):
        universe.advance()
        bounds = universe.drawn_bounds
        if not bounds or (not rule.grid.bounded and max(bounds[2:]) > 2 * max(width, height) + 64):
            return None
        across, down = bounds[0] - x, bounds[1] - y
        # In a dish, a ship has to come back to the very same place.
        if (rule.grid.bounded and (across or down)) or (rule.strobes and period % 2):
            continue
        if bounds[2:] == (width, height) and same_shape(cells, universe.cells, rule):
            laps, ahead = divmod(-generations, period)
            universe = Universe(cells, rule, generation)
            universe.advance(ahead)
            return universe.cells.moved(laps * across, laps * down)
    return None


def _parts(cells: Cells, gap: int) -> Iterator[Cells]:
    """Groups of cells, no two of which have a neighbour in common."""
    left = dict(cells.items()) if cells.population <= MOST_PARTED else {}
    near = list(product(range(-gap, gap + 1), repeat=2))
    while left:
        part = [left.popitem()]
        for (x, y), _ in part:
            around = ((x + dx, y + dy) for dx, dy in near)
            part += [(cell, left.pop(cell)) for cell in around if cell in left]
        yield Cells.from_runs((x, y, 1, state) for (x, y), state in part)
