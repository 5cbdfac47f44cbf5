"""Which generations of a pattern, and what part of the plane, make a good animation."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from gridarium.core.work import Work
from gridarium.life.analysis.identity import classifying
from gridarium.life.cells.cells import Point
from gridarium.life.census.seams import on_the_plane
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.universe import Universe, advancing

T = TypeVar("T")

LONGEST_LOOP = 400  # Generations.
OPENING = 120  # Generations of a pattern that does not loop.
MARGIN, GUN_MARGIN = 2, 8  # Cells.
MOST_PIXELS = 720  # A side.


class Clip(NamedTuple):
    """So many generations of a pattern, in a window that moves by `shift` in the course of them."""

    pattern: Pattern
    generations: int
    window: Rect
    shift: Point = (0, 0)


def shrink_for(window: Rect) -> int:
    """A window too large for a pixel to a cell is drawn with 2**shrink cells to a pixel."""
    return ((max(window[2:]) - 1) // MOST_PIXELS).bit_length()


def choosing_clip(pattern: Pattern, selection: Rect | None = None) -> Work[Clip]:
    """One period of what repeats, a gun's period once it is firing, or else the opening."""
    if not selection:
        found = yield from classifying(pattern, LONGEST_LOOP)
        if found.period and found.displacement is not None:
            if found.speed:  # The view follows a ship, so the ship needs no dish.
                pattern = on_the_plane(pattern)
            return (yield from _framing(pattern, found.period, found.displacement))
    window = selection or _padded(pattern.extent, GUN_MARGIN)
    shrink = shrink_for(window)
    columns, rows = (-(-side >> shrink) for side in window[2:])

    def look(universe: Universe) -> tuple[int, int]:
        pixels = universe.render(*window[:2], columns, rows, shrink)
        return hash(pixels.tobytes()), universe.population

    pictures, populations = zip(
        *(yield from _watching(pattern, 2 * LONGEST_LOOP, look)), strict=True
    )
    if selection and (period := _period_of(pictures)):
        return Clip(pattern, period, window)
    period = _period_of(pictures[LONGEST_LOOP:])
    # A puffer's population grows too, but it leaves only ash in the window.
    if period > 3 and populations[-1] > populations[-1 - period]:
        universe = pattern.universe()
        yield from advancing(universe, pattern.generation + -(-LONGEST_LOOP // period) * period)
        return Clip(pattern.as_in(universe), period, window)
    return Clip(pattern, OPENING, window) if selection else (yield from _framing(pattern, OPENING))


def _watching(pattern: Pattern, generations: int, look: Callable[[Universe], T]) -> Work[list[T]]:
    universe, seen = pattern.universe(), []
    for age in range(generations):
        yield from advancing(universe, pattern.generation + age)
        seen.append(look(universe))
        yield None
    return seen


def _period_of(pictures: Sequence[int]) -> int:
    """The period of some pictures, or 0 unless they come round at least twice."""
    periods = range(1, len(pictures) // 2 + 1)
    return next((period for period in periods if pictures[period:] == pictures[:-period]), 0)


def _framing(pattern: Pattern, generations: int, shift: Point = (0, 0)) -> Work[Clip]:
    """A clip whose window holds the pattern in every generation."""
    across, down = [], []
    for age, bounds in enumerate(
        (yield from _watching(pattern, generations, lambda it: it.bounds))
    ):
        if bounds:
            x, y = (bounds[axis] - shift[axis] * age // generations for axis in (0, 1))
            across += [x, x + bounds[2]]
            down += [y, y + bounds[3]]
    x, y = min(across, default=0), min(down, default=0)
    window = x, y, max(across, default=1) - x, max(down, default=1) - y
    return Clip(pattern, generations, _padded(window, MARGIN), shift)


def _padded(rect: Rect, margin: int) -> Rect:
    x, y, width, height = rect
    return x - margin, y - margin, width + 2 * margin, height + 2 * margin
