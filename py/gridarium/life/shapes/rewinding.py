"""Life cannot be run backwards. But the past of what repeats is its future, moved back."""

from collections.abc import Hashable, Iterator
from itertools import product

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.shapes.matching import together
from gridarium.life.shapes.turns import is_shift, same_shape
from gridarium.life.universe import Moment, Universe

LONGEST_PERIOD, LONGEST_PART_PERIOD = 20_000, 200
MOST_PARTED = 20_000  # Cells.

Cell = tuple[int, int, int]  # An x, a y and a state.


def rewound(now: Moment, generations: int) -> Cells:
    """The cells that become these in so many generations.

    They must repeat as a whole, or be parts that each do and that have not met, such as gliders
    on their way to a collision.
    """
    cells, rule, generation = now
    earlier = _periodic_past(now, generations, LONGEST_PERIOD) if cells else cells
    if earlier is not None:
        return earlier
    pasts, known = [], dict[Hashable, Cells | None]()
    for x, y, part in _parts(cells, 2 * rule.reach):
        # Parts of one shape have one past, unless their places matter too.
        key = part, (x, y) if rule.grid.bounded else is_shift(x, y, rule)
        if key not in known:
            own = Cells.from_runs((x + i, y + j, 1, state) for i, j, state in part)
            past = _periodic_past(now._replace(cells=own), generations, LONGEST_PART_PERIOD)
            known[key] = past and past.moved(-x, -y)
        if (past := known[key]) is None:
            break
        pasts.append(past.moved(x, y))
    earlier = together(pasts)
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
    landmark = Cells()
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
        if bounds == landmark.bounds and universe.cells == landmark:
            return None  # They have fallen into a cycle that leaves their first shape out.
        if period.bit_count() == 1:
            landmark = universe.cells
    return None


def _parts(cells: Cells, gap: int) -> Iterator[tuple[int, int, tuple[Cell, ...]]]:
    """Groups of cells that have no neighbour in common, each counted from an x and a y."""
    left = dict(cells.items()) if cells.population <= MOST_PARTED else {}
    near = list(product(range(-gap, gap + 1), repeat=2))
    while left:
        part = [left.popitem()]
        for (x, y), _ in part:
            around = ((x + dx, y + dy) for dx, dy in near)
            part += [(cell, left.pop(cell)) for cell in around if cell in left]
        (x, y), _ = part[0]
        yield x, y, tuple((i - x, j - y, state) for (i, j), state in part)
