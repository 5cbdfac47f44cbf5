"""Undoing a torus's seams, where a pattern that is in one piece looks as if it were in two."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from gridarium.life.cells.cells import Cells
from gridarium.life.grid import Grid
from gridarium.life.pattern import Pattern

MOST_UNROLLED = 20_000  # Cells.


def on_the_plane(pattern: Pattern) -> Pattern:
    """A pattern taken out of its dish and put on the endless plane, in one piece."""
    cells = unrolled(pattern.cells, pattern.rule.grid)
    return replace(pattern, cells=cells, rule=pattern.rule.on(Grid()))


def unrolled(cells: Cells, grid: Grid) -> Cells:
    """A torus's cells on the plane, cut open along the widest empty columns and rows."""
    if not grid.wraps or grid.twisted or not cells.bounds or cells.population > MOST_UNROLLED:
        return cells
    x, y, width, height = cells.bounds
    if grid.width and 2 * width > grid.width:
        cut = _after_widest_gap((column for column, _ in cells.points()), grid.width)
        cells = _carried_round(cells, cells.cropped((x, y, cut - x, height)), grid.width, 0)
    if grid.height and 2 * height > grid.height:
        cut = _after_widest_gap((row for _, row in cells.points()), grid.height)
        before = cells.cropped((x, y, width + grid.width, cut - y))
        cells = _carried_round(cells, before, 0, grid.height)
    return cells


def _after_widest_gap(places: Iterable[int], lap: int) -> int:
    taken = sorted(set(places))
    return max(pairwise([taken[-1] - lap, *taken]), key=lambda gap: gap[1] - gap[0])[1]


def _carried_round(cells: Cells, part: Cells, across: int, down: int) -> Cells:
    return cells.without(part).pasted(part.moved(across, down))
