"""Which part of the plane is on screen.

A pattern can be far wider than a float is exact, so the middle of the screen is kept as fractions.
Floats only ever measure the way from a nearby whole cell, the `anchor`.
"""

import math
import re
from fractions import Fraction

from gridarium.core.errors import InputError, quoted
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Box, Point
from gridarium.life.cells.cells import Point as Cell
from gridarium.life.grid import Rect
from gridarium.life.pattern import extent
from gridarium.life.universe import Universe
from gridarium.pictures.life.lattices import Lattice

NEAREST, FURTHEST = 96.0, 2.0**-400  # Pixels to a cell.
NEAREST_FIT, SMALLEST_FILLING = 20.0, 3.0
FOLLOWING_LAG = 0.12  # Seconds.
MOVE_LASTS = 0.2  # Seconds.
MOST_PIXELS, MOST_PIXELS_IN_A_HURRY = 2_000_000, 300_000  # In one frame's bitmap.
MARGIN = 48  # Pixels drawn beyond the screen while it moves, for the page to slide into view.
ANCHOR_SPACING = 8192

_SAVED = re.compile(r"(-?[0-9]{1,130}),(-?[0-9]{1,130}),([0-9]{1,9}(?:\.[0-9]+)?(?:e-[0-9]+)?)")


class PlaneCamera(Camera):
    """Life's camera. A unit of its scene is a bitmap's pixel: a square 2**`shrink` cells a side."""

    def __init__(self) -> None:
        super().__init__()
        self.middle = Fraction(0), Fraction(0)
        self.cell_size = NEAREST_FIT
        self.following = False
        self.outlined = True
        self._fitted: Rect | None = None
        self.moving_for = 0.0  # Seconds until the visitor's last pan or zoom is taken to be over.
        self.shrink = 0
        self.anchor: Cell = (0, 0)
        self.lattice = Lattice()

    def fit(self) -> None:
        self.fitting, self.following, self._fitted = True, False, None

    def refit(self) -> None:
        """Fit the pattern as it now is, unless the visitor has chosen a view."""
        self._fitted = None

    def keep_up(self, universe: Universe, elapsed: float) -> bool:
        """Fit or follow a pattern. Says whether the view is still on the move."""
        self.lattice = Lattice.of(universe.rule)
        self.moving_for = max(0, self.moving_for - elapsed)
        if self.following:
            before, self.fitting = self._roughly(), False
            share = min(1, max(elapsed, 1 / 60) / FOLLOWING_LAG)
            target = universe.drawn_bounds or extent(None, universe.rule)
            self.enclose(target, share=1 if self.screen.reduced_motion else share)
            return self._roughly() != before or self.moving_for > 0
        if self.fitting:
            grid = universe.rule.grid
            self._fitted = self._fitted or extent(universe.drawn_bounds, universe.rule)
            self.enclose(self._fitted, snugly=bool(grid.width and grid.height))
        return self.moving_for > 0

    def _roughly(self) -> tuple[float, ...]:
        """The view, rounded so that changes too small to see do not count."""
        size = Fraction(2) ** (math.frexp(self.cell_size)[1] + 2)
        return *(round(place * size) for place in self.middle), round(math.log(self.cell_size), 3)

    def _take_over(self) -> None:
        self.fitting, self.following, self.moving_for = False, False, MOVE_LASTS

    def pan(self, right: float, down: float) -> None:
        self._take_over()
        self.middle = self._from_middle(-right, -down)

    def _from_middle(self, right: float, down: float) -> tuple[Fraction, Fraction]:
        """The point of the plane that is so many pixels from the middle of the screen."""
        across, down = self.lattice.unplace(right / self.cell_size, down / self.cell_size)
        return self.middle[0] + Fraction(across), self.middle[1] + Fraction(down)

    def zoom(self, pixel: Point, factor: float) -> None:
        screen = self.screen
        right, down = pixel[0] - screen.width / 2, pixel[1] - screen.height / 2
        self.pan(-right, -down)
        self.cell_size = min(max(self.cell_size * factor, FURTHEST), NEAREST)
        self.pan(right, down)

    def magnify(self, factor: float) -> None:
        """Zoom about the middle."""
        self.zoom((self.screen.width / 2, self.screen.height / 2), factor)

    def look_at(self, rect: Rect) -> None:
        self._take_over()
        self.middle = _middle_of(rect)

    def enclose(self, rect: Rect, *, snugly: bool = False, share: float = 1) -> None:
        """Go a `share` of the way to the view that holds all of a rectangle."""
        screen, (_, _, width, height) = self.screen, self.lattice.box((0, 0, *rect[2:]))
        filled = 0.96 if snugly else 0.8
        clear = screen.width - 2 * screen.beside, screen.height - 2 * screen.below
        size = filled * min(clear[0] / width, clear[1] / height)
        size = min(max(size, FURTHEST), NEAREST if snugly else NEAREST_FIT)
        self.cell_size = self.cell_size ** (1 - share) * size**share
        (x, y), (to_x, to_y) = self.middle, _middle_of(rect)
        rest = 1 - share
        self.middle = to_x + Fraction(rest * (x - to_x)), to_y + Fraction(rest * (y - to_y))

    def fill_with(self, rect: Rect) -> None:
        """Fill the screen with the middle of a rectangle, in cells large enough to see."""
        self.look_at(rect)
        size = max(self.screen.width / rect[2], self.screen.height / rect[3])
        self.cell_size = max(0.96 * size, SMALLEST_FILLING)

    def cell_at(self, pixel: Point) -> Cell:
        screen = self.screen
        x, y = self._from_middle(pixel[0] - screen.width / 2, pixel[1] - screen.height / 2)
        column, row = math.floor(x), math.floor(y)
        across, down = self.lattice.seen_from(column, row).cell_at(float(x % 1), float(y % 1))
        return column + across, row + down

    def settle(self, *, hurried: bool) -> Rect:
        """Choose this frame's units, and return the part of the scene that is on screen."""
        screen = self.screen
        most = MOST_PIXELS_IN_A_HURRY if hurried else MOST_PIXELS
        finest = max(1 / screen.density, math.sqrt(screen.width * screen.height / most))
        self.shrink = max(0, math.ceil(math.log2(finest / self.cell_size)))
        self.scale, spacing = self.cell_size * 2.0**self.shrink, ANCHOR_SPACING << self.shrink
        x, y = self.middle
        self.anchor = round(x / spacing) * spacing, round(y / spacing) * spacing
        right, down = self.lattice.place(float(x - self.anchor[0]), float(y - self.anchor[1]))
        self.x = screen.width / 2 - right * self.cell_size
        self.y = screen.height / 2 - down * self.cell_size
        self.headroom = NEAREST / self.cell_size
        margin = MARGIN if self.moving_for else 0
        left, top = map(math.floor, self.to_scene((-margin, -margin)))
        sides = screen.width + 2 * margin, screen.height + 2 * margin
        width, height = (math.ceil(side / self.scale) + 1 for side in sides)
        return left, top, width, height

    def frame(self, box: Box) -> None:
        """Do nothing, since `settle` has already made the scene for the view."""

    def cell_of(self, x: int, y: int) -> Cell:
        """The first cell of a square of the scene."""
        return self.anchor[0] + (x << self.shrink), self.anchor[1] + (y << self.shrink)

    def squares_of(self, rect: Rect) -> Rect:
        """The squares of the scene that a rectangle of cells touches."""
        x, y = rect[0] - self.anchor[0], rect[1] - self.anchor[1]
        left, top = x >> self.shrink, y >> self.shrink
        right, bottom = -(-x - rect[2] >> self.shrink), -(-y - rect[3] >> self.shrink)
        return left, top, right - left, bottom - top

    def cells_in_view(self) -> Rect:
        width, height = self.screen.width, self.screen.height
        corners = [self.cell_at((x, y)) for x in (0, width) for y in (0, height)]
        (left, *_, right), (top, *_, bottom) = map(sorted, zip(*corners, strict=True))
        return left, top, right - left + 1, bottom - top + 1

    def saved(self, *, outgrown: bool = False) -> str:
        """The view as text.

        It is empty if the view fits the pattern, and has not been `outgrown`.
        """
        x, y = map(round, self.middle)
        return "" if self.fitting and not outgrown else f"{x},{y},{self.cell_size:.4g}"

    def restore(self, place: tuple[int, int, float]) -> None:
        self.fitting, self.middle = False, (Fraction(place[0]), Fraction(place[1]))
        self.cell_size = min(max(place[2], FURTHEST), NEAREST)


def read_view(text: str) -> tuple[int, int, float]:
    """The inverse of `PlaneCamera.saved`: the cell in the middle, and the pixels to a cell."""
    if found := _SAVED.fullmatch(text):
        return int(found[1]), int(found[2]), float(found[3])
    raise InputError(f"The view {quoted(text)} is not like 10,-3,8: x, y and pixels to a cell.")


def _middle_of(rect: Rect) -> tuple[Fraction, Fraction]:
    x, y, width, height = rect
    return x + Fraction(width, 2), y + Fraction(height, 2)
