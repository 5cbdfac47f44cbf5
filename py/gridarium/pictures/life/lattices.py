"""Cells as hexagons or triangles. Their rows are one unit high, as those of squares are."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gridarium.draw.outline import polygon
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Box, Group, Path, Pixels, Point, Shape
from gridarium.life.cells.tiles import States
from gridarium.life.families.lifelike import Tiling
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule

_WIDE = 2 / math.sqrt(3)  # A hexagon's width, and a triangle's side.
_HALF = _WIDE / 2
# How far right a step of x goes, and a step of y.
_STEPS = {"squares": (1.0, 0.0), "hexagons": (_WIDE, -_HALF), "triangles": (_HALF, 0.0)}
_HEXAGON = (
    (0, -2 / 3), (_HALF, -1 / 3), (_HALF, 1 / 3), (0, 2 / 3), (-_HALF, 1 / 3), (-_HALF, -1 / 3),
)  # fmt: skip
_POINTING_DOWN = ((-_HALF, -0.5), (_HALF, -0.5), (0, 0.5))
_POINTING_UP = ((0, -0.5), (_HALF, 0.5), (-_HALF, 0.5))


class Lattice(NamedTuple):
    """Where cells lie in a picture. A triangle points down if x + y + `parity` is even."""

    tiling: Tiling = "squares"
    parity: int = 0

    @classmethod
    def of(cls, rule: Rule) -> "Lattice":
        return cls(rule.tiling, (rule.grid.left + rule.grid.top) % 2)

    @property
    def is_square(self) -> bool:
        return self.tiling == "squares"

    def seen_from(self, x: int, y: int) -> "Lattice":
        """The same lattice, with a cell as its (0, 0)."""
        return Lattice(self.tiling, (self.parity + x + y) % 2)

    def place(self, x: float, y: float) -> Point:
        """From the plane's x and y to the picture's."""
        across, slant = _STEPS[self.tiling]
        return across * x + slant * y, y

    def unplace(self, right: float, down: float) -> Point:
        across, slant = _STEPS[self.tiling]
        return (right - slant * down) / across, down

    def middle(self, x: int, y: int) -> Point:
        """Where a cell's digit belongs."""
        right, down = self.place(x + 0.5, y + 0.5)
        if self.tiling == "triangles":
            down += 1 / 6 if (x + y + self.parity) % 2 else -1 / 6
        return right, down

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The cell that holds a point of the plane, which is the one with the nearest middle."""
        column, row = math.floor(x), math.floor(y)
        if self.is_square:
            return column, row
        near = ((column + i, row + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        return min(near, key=lambda cell: math.dist(self.middle(*cell), self.place(x, y)))

    def covering(self, picture: Rect) -> Rect:
        """A rectangle of cells that fills a part of the picture."""
        if self.is_square:
            return picture
        left, top, width, height = picture
        first, last = self.unplace(left, top)[0], self.unplace(left + width, top + height)[0]
        return math.floor(first) - 2, top - 1, math.ceil(last - first) + 4, height + 2

    def box(self, rect: Rect) -> Box:
        """The part of the picture that a rectangle of cells takes."""
        x, y, width, height = rect
        left, right = self.place(x, y + height)[0], self.place(x + width, y)[0]
        return Box(left, y, right - left, height).grown(0 if self.is_square else 0.3)

    def frame(self, rect: Rect) -> str:
        """The outline of a rectangle of cells."""
        x, y, width, height = rect
        corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
        return polygon(*(self.place(*corner) for corner in corners))

    def bitmap(self, states: States, x: int, y: int, colours: tuple[Colour, ...]) -> Pixels:
        """Each cell as a small block, which for a hexagon is half a cell from those above."""
        rows, columns = states.shape
        box = Box(self.place(x, y + rows - 0.5)[0], y, self.place(columns, 0)[0], rows)
        if self.tiling == "hexagons":
            # Read as rows that are one pixel longer, each row starts a pixel further left.
            width = 2 * columns + rows
            laid = np.zeros((rows + 2, width - 1), np.uint8)
            laid[:rows, rows - 1 :] = states.repeat(2, axis=1)
            states = laid.ravel()[: rows * width].reshape(rows, width).copy()
            states[np.arange(width) >= width - 1 - np.arange(rows)[:, None]] = 0
            box = box._replace(width=width * _HALF)
        return Pixels(states.tobytes(), states.shape[1], rows, colours, box)

    def polygons(self, states: States, x: int, y: int, colours: tuple[Colour, ...]) -> Group:
        """Each cell in its true shape, but for those in state 0."""
        local, (down, across) = self.seen_from(x, y), states.nonzero()
        outlines: dict[int, list[str]] = {}
        for column, row, state in zip(
            across.tolist(), down.tolist(), states[down, across].tolist(), strict=True
        ):
            outlines.setdefault(state, []).append(_outline(local, column, row))
        paths = (Path("".join(parts), colours[state]) for state, parts in outlines.items())
        return Group(tuple(paths), *self.place(x, y))

    def lines(self, rect: Rect, colour: Colour, width: float) -> Shape:
        """The outlines of a rectangle of cells: one path for a row, used over and over."""
        x, y, columns, rows = rect
        paths = [
            Path(_row(self.seen_from(x, y + odd), columns), None, colour, width) for odd in (0, 1)
        ]
        return Group(tuple(Group((paths[n % 2],), *self.place(x, y + n)) for n in range(rows)))


@lru_cache(maxsize=1 << 16)
def _outline(lattice: Lattice, x: int, y: int) -> str:
    corners: tuple[Point, ...] = _HEXAGON
    if lattice.tiling == "triangles":
        corners = _POINTING_UP if (x + y + lattice.parity) % 2 else _POINTING_DOWN
    right, down = lattice.place(x + 0.5, y + 0.5)
    return polygon(*((right + i, down + j) for i, j in corners))


@lru_cache(maxsize=8)
def _row(lattice: Lattice, columns: int) -> str:
    return "".join(_outline(lattice, x, 0) for x in range(columns))
