"""Finds a small shape among many cells."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import or_

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.cells.listing import Listing
from gridarium.life.rules import Rule
from gridarium.life.shapes.turns import Turn, is_shift, pivot_near, turns_of

MOST_SEARCHED = 2_000_000  # The most cells that can be searched.
MOST_LISTED = 200  # Parts with more cells than this are quicker to paste than to list.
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
    listing, taken = Listing(cells), set[Point]()
    for turn in turns_of(rule)[: None if turning else 1]:
        shape = dict(turn.of(part, pivot_near((0, 0), rule)).items())
        rim = {(x + dx, y + dy) for x, y in shape for dx, dy in _AROUND} - shape.keys()
        # Try the shape's first cell on every cell, and keep the places where the others fit too.
        (left, top), x, y = next(iter(shape)), listing.x, listing.y
        for (i, j), state in [*shape.items(), *((cell, 0) for cell in rim)]:
            fits = listing.at(x + (i - left), y + (j - top)) == state
            x, y = x[fits], y[fits]
            if not len(x):
                break
        for dx, dy in ((i - left, j - top) for i, j in zip(x.tolist(), y.tolist(), strict=True)):
            if (left + dx, top + dy) not in taken and is_shift(dx, dy, rule):
                covered = {(i + dx, j + dy) for i, j in shape}
                if taken.isdisjoint(covered):
                    taken |= covered
                    yield turn, (dx, dy)


def together(parts: Sequence[Cells]) -> Cells:
    """Many parts as one, the later on top. It is quickest if they are moved copies of a few."""
    if sum(part.population for part in parts) > MOST_LISTED * len(parts):
        return reduce(or_, parts)
    listed = {tree: list(Cells(tree).items()) for tree in {part.tree for part in parts}}
    states = {(it.x + x, it.y + y): state for it in parts for (x, y), state in listed[it.tree]}
    return Cells.from_runs((x, y, 1, state) for (x, y), state in states.items())
