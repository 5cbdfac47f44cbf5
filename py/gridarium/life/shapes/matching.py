"""Finds a small shape among many cells."""

from collections.abc import Iterator
from itertools import product

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.rules import Rule
from gridarium.life.shapes.turns import Turn, is_shift, pivot_near, turns_of

MOST_SEARCHED = 2_000_000  # The most cells that can be searched.
_AROUND = list(product((-1, 0, 1), repeat=2))


def matches(
    cells: Cells, part: Cells, rule: Rule, *, turning: bool
) -> Iterator[tuple[Turn, Point]]:
    """Each turn and shift that lays a part on the same cells, with no other cell touching them.

    No two matches share a cell, so a symmetric part is found once, and unturned if it can be.
    """
    if not part:
        raise InputError("The pattern to look for has no cells.")
    if cells.population > MOST_SEARCHED:
        raise InputError(f"A pattern of up to {MOST_SEARCHED:,} cells can be searched.")
    states, taken = dict(cells.items()), set[Point]()
    for turn in turns_of(rule)[: None if turning else 1]:
        shape = dict(turn.of(part, pivot_near((0, 0), rule)).items())
        rim = {(x + dx, y + dy) for x, y in shape for dx, dy in _AROUND} - shape.keys()
        wanted = [*shape.items(), *((cell, 0) for cell in rim)]
        (left, top), _ = wanted[0]
        for x, y in states:
            dx, dy = x - left, y - top
            if all(states.get((i + dx, j + dy), 0) == state for (i, j), state in wanted):
                covered = {(i + dx, j + dy) for i, j in shape}
                if is_shift(dx, dy, rule) and taken.isdisjoint(covered):
                    taken |= covered
                    yield turn, (dx, dy)
