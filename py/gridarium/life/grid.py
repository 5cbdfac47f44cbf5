"""The shape of a universe: the endless plane, a bounded plane, a torus or a tube."""

import re
from dataclasses import dataclass

from gridarium.core.errors import InputError, quoted

Rect = tuple[int, int, int, int]  # x, y, width, height

WIDEST = 2_000_000_000
OTHER_SURFACES = {"K": "a Klein bottle", "C": "a cross-surface", "S": "a sphere"}


@dataclass(frozen=True)
class Grid:
    """A size of 0 has no end. The middle of the grid is at (0, 0), as in Golly."""

    width: int = 0
    height: int = 0
    wraps: bool = False

    def __post_init__(self) -> None:
        if not (0 <= self.width <= WIDEST and 0 <= self.height <= WIDEST):
            raise InputError(f"A grid can be at most {WIDEST:,} cells across.", "rule")

    @property
    def bounded(self) -> bool:
        return bool(self.width or self.height)

    @property
    def left(self) -> int:
        return -(self.width // 2)

    @property
    def top(self) -> int:
        return -(self.height // 2)

    @property
    def suffix(self) -> str:
        """What follows the name of a rule on this grid."""
        return f":{'T' if self.wraps else 'P'}{self.width},{self.height}" if self.bounded else ""

    def clip(self, rect: Rect) -> Rect | None:
        """The part of a rectangle that lies on the grid."""
        x, y, width, height = rect
        right, bottom = x + width, y + height
        if self.width:
            x, right = max(x, self.left), min(right, self.left + self.width)
        if self.height:
            y, bottom = max(y, self.top), min(bottom, self.top + self.height)
        return (x, y, right - x, bottom - y) if x < right and y < bottom else None


def parse_grid(text: str) -> Grid:
    """What stands after a rule's colon: "T30,20", "P30,20", or "T30" for a square."""
    if found := re.fullmatch(r"([PT])([0-9]{1,12})(?:,([0-9]{1,12})?)?", text.upper()):
        width, height = int(found[2]), int(found[3] or found[2])
        return Grid(width, height, wraps=found[1] == "T" and bool(width or height))
    if re.fullmatch(r"[KCST][0-9][0-9,*+-]*", text.upper()):
        surface = OTHER_SURFACES.get(text[0].upper())
        if surface or re.search("[+-]", text):
            raise InputError(
                f"The grid {quoted(text)} is {surface or 'a torus with a shift'}, which Gridarium "
                "does not run. It runs planes (:P30,20), tori (:T30,20) and tubes (:T0,20).",
                "rule",
            )
    raise InputError(
        f"{quoted(text)} is not a grid. Write :P30,20 for a plane or :T30,20 for a torus.", "rule"
    )
