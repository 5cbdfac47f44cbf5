"""The shape of a universe: the endless plane, or a rectangle and the way its edges are joined."""

import re
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError, quoted

Rect = tuple[int, int, int, int]  # x, y, width, height
Places = NDArray[np.int64]
Along = TypeVar("Along", int, Places)  # One number, or an array of them.

WIDEST = 2_000_000_000

_SIDE = r"([0-9]{1,12})(\*?)([-+][0-9]{1,12})?"
_SUFFIX = re.compile(f"([PTKCS]){_SIDE}(?:,(?:{_SIDE})?)?")


@dataclass(frozen=True)
class Grid:
    """A universe's size and edges. A size of 0 has no end. The middle is at (0, 0), as in Golly.

    `flips` and `shifts` say what happens to x on crossing the top or bottom edge, and to y on
    crossing a side. A `sphere` joins its top to its left side, and its bottom to its right.
    """

    width: int = 0
    height: int = 0
    wraps: bool = False
    flips: tuple[bool, bool] = (False, False)
    shifts: tuple[int, int] = (0, 0)
    sphere: bool = False

    def __post_init__(self) -> None:
        if not (0 <= self.width <= WIDEST and 0 <= self.height <= WIDEST):
            raise InputError(f"A grid can be at most {WIDEST:,} cells across.", "rule")
        if self.twisted and not (self.width and self.height):
            raise InputError(f"A {self.surface} cannot be endless.", "rule")
        if self.sphere and self.width != self.height:
            raise InputError("A sphere is as wide as it is high.", "rule")

    @property
    def bounded(self) -> bool:
        return bool(self.width or self.height)

    @property
    def twisted(self) -> bool:
        """Whether the grid's edges are joined in another way than those of a plain torus."""
        return self.sphere or any(self.flips) or any(self.shifts)

    @property
    def left(self) -> int:
        return -(self.width // 2)

    @property
    def top(self) -> int:
        return -(self.height // 2)

    @property
    def surface(self) -> str:
        if self.sphere:
            return "sphere"
        if any(self.flips):
            return "cross-surface" if all(self.flips) else "Klein bottle"
        return "shifted torus" if any(self.shifts) else "torus" if self.wraps else "plane"

    @property
    def suffix(self) -> str:
        """What follows the name of a rule on this grid."""
        if self.sphere:
            return f":S{self.width}"
        if all(self.flips):
            return f":C{self.width},{self.height}"
        letter = "K" if any(self.flips) else "T" if self.wraps else "P"
        sides = zip((self.width, self.height), self.flips, self.shifts, strict=True)
        sizes = (f"{size}{'*' * flip}{f'{by:+}' * bool(by)}" for size, flip, by in sides)
        return f":{letter}{','.join(sizes)}" if self.bounded else ""

    def wrapped(self, x: Along, y: Along) -> tuple[Along, Along]:
        """An x and y brought onto a plain torus. A displacement becomes the shorter way round."""
        if self.wraps and self.width:
            x = (x - self.left) % self.width + self.left
        if self.wraps and self.height:
            y = (y - self.top) % self.height + self.top
        return x, y

    def clip(self, rect: Rect) -> Rect | None:
        """The part of a rectangle that lies on the grid."""
        x, y, width, height = rect
        right, bottom = x + width, y + height
        if self.width:
            x, right = max(x, self.left), min(right, self.left + self.width)
        if self.height:
            y, bottom = max(y, self.top), min(bottom, self.top + self.height)
        return (x, y, right - x, bottom - y) if x < right and y < bottom else None

    def resized(self, width: int, height: int) -> "Grid":
        """A grid of another size, with its edges joined as before if the size allows."""
        if not (self.twisted and width and height) or (self.sphere and width != height):
            return Grid(width, height, self.wraps and bool(width or height))
        shifts = _reduced(self.shifts, (width, height), self.flips)
        return Grid(width, height, True, self.flips, shifts, self.sphere)

    def joined(self, x: Places, y: Places) -> tuple[Places, Places]:
        """The cells that lie just beyond a twisted grid's edge, all counted from its top left."""
        width, height = self.width, self.height
        across, down = x // width, y // height  # -1, 0 or 1: which edge has been crossed.
        if self.sphere:
            x, y = x.clip(0, width - 1), y.clip(0, height - 1)
            over_one_edge = (across != 0) != (down != 0)
            return np.where(over_one_edge, y, x), np.where(over_one_edge, x, y)

        # A twisted edge is shifted as Golly runs it, which is the other way from its manual.
        def carried(place: Places, crossed: Places, flip: bool, shift: int) -> Places:
            return np.where(crossed, -1 - shift - place, place) if flip else place + crossed * shift

        return (
            carried(x, down, self.flips[0], self.shifts[0]) % width,
            carried(y, across, self.flips[1], self.shifts[1]) % height,
        )


def grown(rect: Rect, margin: int) -> Rect:
    return rect[0] - margin, rect[1] - margin, rect[2] + 2 * margin, rect[3] + 2 * margin


def overlap(one: Rect, other: Rect) -> Rect | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right = min(one[0] + one[2], other[0] + other[2])
    bottom = min(one[1] + one[3], other[1] + other[3])
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None


def parse_grid(text: str) -> Grid:
    """What stands after a rule's colon: "T30,20", "K30*,20", or "P30" for a square."""
    if not (found := _SUFFIX.fullmatch(text.upper())):
        raise InputError(
            f"{quoted(text)} is not a grid. Write :P30,20 for a plane, :T30,20 for a torus, "
            ":K30*,20 for a Klein bottle, :C30,20 for a cross-surface or :S30 for a sphere.",
            "rule",
        )
    letter, sizes = found[1], (int(found[2]), int(found[5] or found[2]))
    stars, shifts = (bool(found[3]), bool(found[6])), (int(found[4] or 0), int(found[7] or 0))
    if sum(stars) > (letter == "K"):
        raise InputError("A star marks the one pair of twisted edges of a Klein bottle.", "rule")
    flips = {"K": (stars[0], not stars[0]), "C": (True, True)}.get(letter, (False, False))
    may_shift = {"T": (not shifts[1], not shifts[0]), "K": flips}.get(letter, (False, False))
    if any(by and not (may and all(sizes)) for by, may in zip(shifts, may_shift, strict=True)):
        raise InputError(
            "Only one pair of a finite torus’s edges, or a Klein bottle’s twisted pair, can be "
            "shifted.",
            "rule",
        )
    wraps = letter != "P" and any(sizes)
    return Grid(*sizes, wraps, flips, _reduced(shifts, sizes, flips), sphere=letter == "S")


def _reduced(
    shifts: tuple[int, int], sizes: tuple[int, int], flips: tuple[bool, bool]
) -> tuple[int, int]:
    """The least shifts that give the same surface. On twisted edges that is 1 or nothing."""

    def least(shift: int, size: int, flip: bool) -> int:
        shift = shift and shift % (size if shift > 0 else -size)
        return int(shift != 0 and size % 2 == 0) if flip else shift

    across, down = map(least, shifts, sizes, flips)
    return across, down
