"""A picture, described once: shapes in grid units, x to the right and y down.

Shapes are immutable and compared by value, which lets the page skip those it already has.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridarium.core.errors import InputError
from gridarium.draw.palette import Colour

Point = tuple[float, float]

# These limits are the largest bitmap that a desktop browser's canvas can hold.
LONGEST_SIDE = 16_384
MOST_PIXELS = 120_000_000


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, margin: float) -> "Box":
        return Box(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )


@dataclass(frozen=True)
class Path:
    """Lines and areas. `outline` is SVG path data of absolute M, L, C and Z: see `outline.py`.

    Parts that overlap are filled as one, unless `holes` makes each part cut the others.
    """

    outline: str
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.1
    corners: Literal["round", "square"] = "round"
    dash: tuple[float, ...] = ()
    opacity: float = 1
    holes: bool = False


@dataclass(frozen=True)
class Text:
    """One line, in sans-serif type or `lettered` by hand. `y` is the middle of its capitals."""

    text: str
    x: float
    y: float
    size: float
    fill: Colour = "ink"
    align: Literal["start", "middle", "end"] = "middle"
    bold: bool = False
    lettered: bool = False

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


@dataclass(frozen=True)
class Pixels:
    """A bitmap stretched over `box`: row by row, a byte a pixel, each an index into `colours`."""

    data: bytes
    columns: int
    rows: int
    colours: tuple[Colour, ...]
    box: Box


@dataclass(frozen=True)
class Group:
    """Shapes that are scaled, then moved by (x, y). `clip` is in the shapes' own units."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    clip: Box | None = None


Shape = Path | Text | Pixels | Group


@dataclass(frozen=True)
class Scene:
    """Shapes, back to front. `box` is the part to show, and `title` says in words what it shows."""

    box: Box
    shapes: tuple[Shape, ...]
    title: str = ""
    background: Colour | None = "paper"

    def fitted(self, frame: Box) -> Group:
        """This scene as a shape, as large as fits in the middle of `frame`."""
        scale = min(frame.width / self.box.width, frame.height / self.box.height)
        x = frame.x + frame.width / 2 - (self.box.x + self.box.width / 2) * scale
        y = frame.y + frame.height / 2 - (self.box.y + self.box.height / 2) * scale
        return Group(self.shapes, x, y, scale)

    def pixel_size(self, scale: float) -> tuple[int, int]:
        """The width and height of this scene as a bitmap, `scale` pixels to a unit."""
        columns, rows = (max(1, round(side * scale)) for side in self.box[2:])
        check_pixels(columns, rows)
        return columns, rows


def check_pixels(columns: int, rows: int) -> None:
    if max(columns, rows) > LONGEST_SIDE or columns * rows > MOST_PIXELS:
        raise InputError(
            f"A picture of {columns:,} by {rows:,} pixels is too large. The limits are "
            f"{LONGEST_SIDE:,} a side and {MOST_PIXELS:,} in all."
        )
