"""Furniture, seen from above. Each piece is drawn about its middle, with its back to the north."""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import cache

from gridarium.core.chance import Chance
from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Group, Path, Point, Shape
from gridarium.dungeon import Dungeon, Rect

PEN = 0.055
VARIETIES = 3  # Of each piece that is drawn with chance.
_TURNS = {"north": 1, "east": 1j, "south": -1, "west": -1j}
_TINTS = {"wood": ("muted", 0.16), "dark": ("muted", 0.7), "water": ("cool", 0.22)}
_TINTS |= {"fire": ("accent", 0.55), "gold": ("accent", 0.25), "stone": ("muted", 0)}


def furniture(dungeon: Dungeon, floor: Colour, window: Rect | None = None) -> Iterator[Shape]:
    for piece in dungeon.furniture:
        row, column, rows, columns = piece.rect
        if window is None or window.holds((row, column)):
            depth = rows if piece.back in ("north", "south") else columns
            variety = (row + 2 * column) % VARIETIES
            shapes = _piece(piece.kind, depth, piece.back, variety, floor, dungeon.natural)
            yield Group(shapes, column + columns / 2, row + rows / 2)


@cache
def _piece(
    kind: str, depth: int, back: str, variety: int, floor: Colour, natural: bool
) -> tuple[Shape, ...]:
    pen = _Pen(floor, _TURNS[back], depth / 2, Chance(f"{kind} {variety}"))
    DRAWINGS["pond" if kind == "pool" and natural else kind](pen)
    return tuple(pen.shapes)


class _Pen:
    """Draws turned to face the right way. `reach` is from the piece's middle to its back."""

    def __init__(self, floor: Colour, turn: complex, reach: float, chance: Chance) -> None:
        self.floor, self.turn, self.reach, self.chance = floor, turn, reach, chance
        self.shapes: list[Shape] = []

    def _turned(self, point: Point) -> Point:
        turned = complex(*point) * self.turn
        return turned.real, turned.imag

    def _add(self, path: str, tint: str) -> None:
        fill = Mix(self.floor, *_TINTS[tint]) if tint else None
        self.shapes.append(Path(path, fill, Mix("ink", "muted", 0.5), PEN))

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

    def scattered(self, count: int, size: float) -> Iterator[tuple[Point, float]]:
        """Places about the tile, each with a radius of up to `size`."""
        first = self.chance.random() * math.tau
        for number in range(count):
            at = cmath.rect(0.44 - size * 0.8, first + number * math.tau / count)
            yield (at.real, at.imag), size * (1 - 0.55 * number / count)

    def rough(self, radius: float, corners: int, roughness: float = 0.35) -> list[float]:
        return [radius * (1 - roughness * self.chance.random()) for _ in range(corners)]


Drawing = Callable[[_Pen], None]
DRAWINGS: dict[str, Drawing] = {}


def _drawing(draw: Drawing) -> Drawing:
    DRAWINGS[draw.__name__.removeprefix("_")] = draw
    return draw


@_drawing
def _altar(pen: _Pen) -> None:
    pen.box(0.47, -0.3, 0.3, "stone")
    pen.box(0.14, -0.3, 0.38, "gold")
    for x in -0.31, 0.31:
        pen.disc(0.04, "dark", (x, 0))


@_drawing
def _anvil(pen: _Pen) -> None:
    pen.disc(0.32, "wood")
    pen.polygon((-0.36, -0.14), (0.14, -0.14), (0.46, 0), (0.14, 0.14), (-0.36, 0.14), tint="dark")


@_drawing
def _barrel(pen: _Pen) -> None:
    pen.disc(0.35, "wood")
    for x in -0.12, 0.12:
        pen.line((x, -0.32), (x, 0.32))


@_drawing
def _bed(pen: _Pen) -> None:
    head, foot = 0.18 - pen.reach, pen.reach - 0.2
    pen.box(0.33, head, foot, "stone")
    pen.box(0.2, head + 0.1, head + 0.3, "stone")
    pen.box(0.33, head + 0.45, foot)


@_drawing
def _bench(pen: _Pen) -> None:
    pen.box(0.16, 0.06 - pen.reach, pen.reach - 0.06)


@_drawing
def _bones(pen: _Pen) -> None:
    for ends in ((-0.32, 0.05), (0.22, 0.32)), ((-0.25, 0.34), (0.3, 0.06)):
        pen.line(*ends)
        for end in ends:
            pen.disc(0.04, at=end)
    pen.box(0.09, -0.1, 0.05, "stone")
    pen.disc(0.17, at=(0, -0.22))
    for x in -0.06, 0.06:
        pen.disc(0.012, "dark", (x, -0.18))


@_drawing
def _brazier(pen: _Pen) -> None:
    pen.disc(0.3)
    pen.star([0.21, 0.09] * 5, "fire")


@_drawing
def _cage(pen: _Pen) -> None:
    pen.box(0.36, -0.36, 0.36, "stone")
    for x in -0.18, 0, 0.18:
        pen.line((x, -0.36), (x, 0.36))


@_drawing
def _campfire(pen: _Pen) -> None:
    for number in range(8):
        at = cmath.rect(0.33, number * math.tau / 8)
        pen.disc(0.09, "wood", (at.real, at.imag))
    pen.star([0.18, 0.08] * 4, "fire")


@_drawing
def _chest(pen: _Pen) -> None:
    pen.box(0.37, -0.3, 0.2, "gold")
    for x in -0.2, 0.2:
        pen.line((x, -0.3), (x, 0.2))
    pen.box(0.04, 0.14, 0.27, "dark")


@_drawing
def _circle(pen: _Pen) -> None:
    radius = pen.reach - 0.08
    pen.disc(radius, "wood")
    pen.disc(0.84 * radius)
    pen.star([0.84 * radius, 0.6 * radius] * 8, "")


@_drawing
def _coffin(pen: _Pen) -> None:
    head, foot = 0.2 - pen.reach, pen.reach - 0.2
    right = [(0.18, head), (0.34, 0.45 * head), (0.2, foot)]
    pen.polygon(*right, *((-x, y) for x, y in reversed(right)), tint="wood")
    pen.line((0, 0.6 * head), (0, 0.6 * foot))


@_drawing
def _column(pen: _Pen) -> None:
    pen.box(0.34, -0.34, 0.34, "stone")
    pen.disc(0.24, "dark")


@_drawing
def _crate(pen: _Pen) -> None:
    half = 0.26 + 0.1 * pen.chance.random()
    pen.box(half, -half, half)
    pen.line((-half, -half), (half, half))
    pen.line((half, -half), (-half, half))


@_drawing
def _crystals(pen: _Pen) -> None:
    for at, radius in pen.scattered(3, 0.3):
        pen.star([radius, 0.5 * radius] * 2, "water", at)


@_drawing
def _eggs(pen: _Pen) -> None:
    for at, _ in pen.scattered(3, 0.28):
        pen.star([0.22, 0.19, 0.16, 0.16, 0.17, 0.17, 0.17, 0.16, 0.16, 0.19], "gold", at)


@_drawing
def _gear(pen: _Pen) -> None:
    pen.star([0.45, 0.45, 0.32, 0.32] * 8, "wood")
    pen.disc(0.1)


@_drawing
def _hearth(pen: _Pen) -> None:
    pen.box(0.48, -0.42, 0.25, "wood")
    pen.box(0.3, -0.28, 0.25, "dark")
    pen.star([0.21, 0.09] * 5, "fire")


@_drawing
def _hoard(pen: _Pen) -> None:
    for _ in range(9):
        x, y = (0.66 * pen.chance.random() - 0.33 for _ in "xy")
        pen.disc(0.1, "gold", (x, y))


@_drawing
def _mushrooms(pen: _Pen) -> None:
    for at, radius in pen.scattered(3, 0.25):
        pen.disc(radius, "gold", at)
        pen.disc(0.015, at=(at[0] + radius / 3, at[1] - radius / 4))


@_drawing
def _plants(pen: _Pen) -> None:
    for at, radius in pen.scattered(2, 0.36):
        pen.star([radius, 0.3 * radius] * 6, "water", at)


@_drawing
def _pond(pen: _Pen) -> None:
    pen.star(pen.rough(1.05 * pen.reach, 18, 0.16), "water")


@_drawing
def _pool(pen: _Pen) -> None:
    pen.disc(pen.reach - 0.06)
    pen.disc(0.86 * pen.reach - 0.06, "water")


@_drawing
def _rack(pen: _Pen) -> None:
    pen.box(0.45, -0.32, -0.18)
    for x in -0.28, 0, 0.28:
        pen.line((x, -0.36), (x, 0.1))
        pen.star([0.03, 0.04, 0.13, 0.04], "dark", (x, 0.1))


@_drawing
def _rubble(pen: _Pen) -> None:
    for at, radius in pen.scattered(4, 0.27):
        pen.star(pen.rough(radius, 6), "wood", at)


@_drawing
def _shelves(pen: _Pen) -> None:
    pen.box(0.47, -0.4, 0.02)
    for x in -0.3, -0.16, 0.04, 0.18, 0.32:
        pen.line((x, -0.4), (x, -0.22 + 0.14 * pen.chance.random()))


@_drawing
def _stalagmites(pen: _Pen) -> None:
    for at, radius in pen.scattered(2, 0.3):
        pen.star(pen.rough(radius, 8, 0.2), "wood", at)
        pen.disc(0.25 * radius, "dark", at)


@_drawing
def _statue(pen: _Pen) -> None:
    pen.disc(0.34)
    pen.star([0.26, 0.1] * 5, "dark")


@_drawing
def _table(pen: _Pen) -> None:
    for number in range(round(2 * pen.reach)):
        for x in -0.4, 0.4:
            pen.disc(0.11, at=(x, (number + 0.5 - pen.reach) * 0.8))
    pen.box(0.28, 0.12 - pen.reach, pen.reach - 0.12)


@_drawing
def _throne(pen: _Pen) -> None:
    pen.box(0.47, -0.42, 0.47, "stone")
    pen.box(0.3, -0.32, 0.26, "dark")
    pen.box(0.17, -0.16, 0.26, "gold")


@_drawing
def _urn(pen: _Pen) -> None:
    for at, radius in pen.scattered(2, 0.26):
        pen.disc(radius, "wood", at)
        pen.disc(0.35 * radius, "dark", at)


@_drawing
def _well(pen: _Pen) -> None:
    pen.disc(0.42, "wood")
    pen.disc(0.26, "water")
    pen.line((-0.48, 0), (0.48, 0))
