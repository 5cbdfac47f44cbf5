"""The teaching view: each cell's count of neighbours, and a mark on those about to change."""

from functools import lru_cache

import numpy as np

from gridarium.draw.outline import circle, polygon
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape, Text
from gridarium.life.analysis.forecast import Fate, Forecast
from gridarium.life.cells.cells import Point
from gridarium.pictures.life.dish import cell_shapes
from gridarium.pictures.life.lattices import Lattice

MARKED_FROM = 16  # Pixels to a cell.

FILLS: tuple[Colour, ...] = ("card", "ink", Mix("card", "cool", 0.25), "accent", "wash")
_DIGITS: tuple[Colour, ...] = ("muted", "card", "ink", "card", "muted")
_MARK_SIZES = {"squares": 1, "hexagons": 0.9, "triangles": 0.6}
_MARKS = {
    Fate.IS_BORN: Path(circle(0.5, 0.5, 0.39), stroke="cool", width=0.09),
    Fate.DIES: Path(
        polygon((0.6, 0), (1, 0), (1, 0.4)) + polygon((0, 0.6), (0, 1), (0.4, 1)), "card"
    ),
}


def fate_shapes(seen: Forecast, lattice: Lattice, corner: Point, size: float) -> list[Shape]:
    """The counts, and the marks of births and deaths. `size` is the pixels to a cell."""
    shapes = [cell_shapes(lattice, seen.fates, corner, FILLS, size)]
    if size >= MARKED_FROM:
        down, across = np.nonzero(seen.counts | seen.fates)
        cells = (across, down, seen.fates[down, across], seen.counts[down, across])
        scale = _MARK_SIZES[lattice.tiling]
        for x, y, fate, count in zip(*(each.tolist() for each in cells), strict=True):
            right, below = lattice.middle(corner[0] + x, corner[1] + y)
            shapes.append(_marks(right - scale / 2, below - scale / 2, fate, count, scale))
    return shapes


@lru_cache(maxsize=8192)
def _marks(x: float, y: float, fate: int, count: int, scale: float = 1) -> Group:
    size = min(0.52, 1 / len(str(count)))
    digit = Text(str(count), 0.5, 0.5, size, _DIGITS[fate], bold=fate != Fate.STAYS_DEAD)
    mark = _MARKS.get(Fate(fate))
    return Group((mark, digit) if mark else (digit,), x, y, scale)


def change_shapes(
    seen: Forecast, lattice: Lattice, corner: Point, colours: tuple[Colour, ...], size: float
) -> list[Shape]:
    """For a rule table: the cells as they are, each with a dot in the colour that it will take."""
    now = seen.padded[1:-1, 1:-1]
    dots: dict[int, list[str]] = {}
    for y, x in np.argwhere(now != seen.next_states).tolist() if size >= MARKED_FROM else ():
        dot = circle(*lattice.middle(corner[0] + x, corner[1] + y), 0.24)
        dots.setdefault(int(seen.next_states[y, x]), []).append(dot)
    paths = (Path("".join(parts), colours[state], "muted", 0.04) for state, parts in dots.items())
    return [cell_shapes(lattice, now, corner, colours, size), *paths]


def legend() -> Scene:
    shapes: list[Shape] = []
    keys = (
        (Fate.IS_BORN, 3, "Is born", 0),
        (Fate.SURVIVES, 2, "Survives", 4),
        (Fate.DIES, 1, "Dies", 8.4),
    )
    for fate, count, meaning, x in keys:
        shapes.append(Pixels(bytes([fate]), 1, 1, FILLS, Box(x, 0, 1, 1)))
        shapes += [_marks(x, 0, fate, count), Text(meaning, x + 1.25, 0.5, 0.55, align="start")]
    return Scene(Box(0, 0, 12, 1), tuple(shapes), background=None)
