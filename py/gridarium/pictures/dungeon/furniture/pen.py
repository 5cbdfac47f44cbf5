"""The pen that draws furniture: about a piece's middle, with its back to the north."""

import cmath
import math
from collections.abc import Callable, Iterator

from gridarium.core.chance import Chance
from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Point
from gridarium.pictures.dungeon.styles import Look

WAVER = 0.012  # How far a corner may be from where a ruler would put it.


def tints(look: Look) -> dict[str, Colour | None]:
    """The colour of each material. Without shading, the pale ones are left bare."""
    pale = 1 if look.shaded else 0
    return {
        "": None,
        "stone": look.floor,
        "wood": look.grey(0.1 * pale),
        "dark": look.grey(0.55),
        "black": look.ink,
        "water": Mix(look.floor, look.water, 0.2),
        "leaf": Mix(look.floor, "#5d8a3a", 0.4 * pale),
        "fire": Mix(look.floor, look.accent, 0.55),
        "gold": Mix(look.floor, "#c8961e", 0.33 * pale),
    }


class Pen:
    """Draws turned to face the right way. `reach` is from the piece's middle to its back."""

    def __init__(self, turn: complex, reach: float, chance: Chance) -> None:
        self.turn, self.reach, self.chance = turn, reach, chance
        self.strokes: list[tuple[str, str]] = []  # Each outline, with the tint that fills it.

    def _turned(self, point: Point) -> Point:
        turned = complex(*point) * self.turn + cmath.rect(WAVER, 40 * point[0] + 70 * point[1])
        return turned.real, turned.imag

    def _add(self, path: str, tint: str) -> None:
        self.strokes.append((path, tint))

    def line(self, *points: Point) -> None:
        self._add(outline.line(*map(self._turned, points)), "")

    def polygon(self, *points: Point, tint: str = "stone") -> None:
        self._add(outline.polygon(*map(self._turned, points)), tint)

    def box(self, half: float, top: float, bottom: float, tint: str = "wood") -> None:
        self.polygon((-half, top), (half, top), (half, bottom), (-half, bottom), tint=tint)

    def disc(self, radius: float, tint: str = "stone", at: Point = (0, 0)) -> None:
        self._add(outline.circle(*self._turned(at), radius), tint)

    def star(self, radii: list[float], tint: str = "stone", at: Point = (0, 0)) -> None:
        """A shape with a corner at each of these distances, evenly all round."""
        tips = (cmath.rect(r, math.tau * n / len(radii)) for n, r in enumerate(radii))
        self.polygon(*((at[0] + tip.imag, at[1] - tip.real) for tip in tips), tint=tint)

    def flame(self, size: float) -> None:
        """Three tongues, seen from the side whichever way the piece faces."""
        tongues = (
            (0, -1),
            (0.3, -0.3),
            (0.62, -0.55),
            (0.72, 0.25),
            (0.35, 0.8),
            (-0.35, 0.8),
            (-0.72, 0.25),
            (-0.55, -0.4),
            (-0.3, -0.1),
        )
        self._add(outline.polygon(*((size * x, size * y) for x, y in tongues)), "fire")

    def scattered(self, count: int, size: float) -> Iterator[tuple[Point, float]]:
        """Places about the tile, each with a radius of up to `size`."""
        first = self.chance.random() * math.tau
        for number in range(count):
            at = cmath.rect(0.44 - size * 0.8, first + number * math.tau / count)
            yield (at.real, at.imag), size * (1 - 0.55 * number / count)

    def rough(self, radius: float, corners: int, roughness: float = 0.35) -> list[float]:
        return [radius * (1 - roughness * self.chance.random()) for _ in range(corners)]


Drawing = Callable[[Pen], None]
DRAWINGS: dict[str, Drawing] = {}


def drawing(draw: Drawing) -> Drawing:
    DRAWINGS[draw.__name__.removeprefix("_")] = draw
    return draw
