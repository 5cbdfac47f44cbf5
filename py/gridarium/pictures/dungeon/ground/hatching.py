"""The hatching around walls: small patches of parallel strokes, each at its own angle.

One square of patches is worked out once and repeated across the map. Which patches are drawn
depends only on the floor near them, so hatching says nothing that the floor does not.
"""

import math
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.draw.scene import Group, Path, Point
from gridarium.pictures.dungeon.styles import Look

PERIOD = 8  # Tiles after which the pattern repeats.
PATCHES = 14  # Along one side of that square.
STROKE_GAP = 0.145
FINE = 100  # Strokes are written in hundredths of a tile, as whole numbers are quick to print.


class _Patch(NamedTuple):
    near: frozenset[Cell]  # The patch is drawn if any of these tiles is floor.
    strokes: list[tuple[int, int, int, int]]


def hatching(floor: Collection[Cell], look: Look) -> Group:
    blocks = {
        ((row + down) // PERIOD, (column + right) // PERIOD)
        for row, column in floor
        for down, right in ((-1, -1), (-1, 1), (1, -1), (1, 1))
    }
    strokes = []
    for block in sorted(blocks):
        top, left = block[0] * PERIOD, block[1] * PERIOD
        nearby = product(range(-1, PERIOD + 1), repeat=2)
        here = {(row, column) for row, column in nearby if (top + row, left + column) in floor}
        strokes.append(_block(top, left, frozenset(here)))
    return Group((Path("".join(strokes), stroke=look.ink, width=3.6),), scale=1 / FINE)


@lru_cache(maxsize=512)
def _block(top: int, left: int, floor: frozenset[Cell]) -> str:
    """One square of the pattern. It is kept, since an edit changes the floor in only a few."""
    x, y = left * FINE, top * FINE
    drawn = (it for it in _patches() if not floor.isdisjoint(it.near) and not floor >= it.near)
    return "".join(f"M{x + a} {y + b}L{x + c} {y + d}" for it in drawn for a, b, c, d in it.strokes)


@cache
def _patches() -> list[_Patch]:
    chance, spacing = Chance("hatching"), PERIOD / PATCHES
    places = list(product(range(PATCHES), repeat=2))
    jitter = {place: (0.2 + 0.6 * chance.random(), 0.2 + 0.6 * chance.random()) for place in places}

    def centre(across: int, down: int) -> Point:
        dx, dy = jitter[across % PATCHES, down % PATCHES]
        return (across + dx) * spacing, (down + dy) * spacing

    patches = []
    for across, down in places:
        x, y = centre(across, down)
        steps = (step for step in product((-1, 0, 1), repeat=2) if any(step))
        neighbours = [centre(across + dx, down + dy) for dx, dy in steps]
        # Neighbours get clearly different angles, as they would from a pen.
        angle = ((across + 2 * down) % 4 + 0.8 * chance.random()) * math.pi / 4
        reach = 0.66 + 0.2 * chance.random()
        sides = (-reach, 0, reach)
        near = frozenset((math.floor(y + dy), math.floor(x + dx)) for dx in sides for dy in sides)
        patches.append(_Patch(near, _strokes((x, y), angle, neighbours)))
    return patches


def _strokes(
    centre: Point, angle: float, neighbours: list[Point]
) -> list[tuple[int, int, int, int]]:
    """Parallel lines, each cut off where it comes nearer to another patch's centre."""
    (x, y), dx, dy = centre, math.cos(angle), math.sin(angle)
    strokes = []
    for offset in (-1.5, -0.5, 0.5, 1.5):
        side_x, side_y = -dy * offset * STROKE_GAP, dx * offset * STROKE_GAP
        low, high = -0.5, 0.5
        for other_x, other_y in neighbours:
            to_x, to_y = other_x - x, other_y - y
            room = 0.48 * (to_x**2 + to_y**2) - side_x * to_x - side_y * to_y
            if (closing := dx * to_x + dy * to_y) > 0:
                high = min(high, room / closing)
            elif closing < 0:
                low = max(low, room / closing)
        if high - low > 0.12:
            ends = [(x + side_x + dx * along, y + side_y + dy * along) for along in (low, high)]
            a, b, c, d = (round(FINE * value) for end in ends for value in end)
            strokes.append((a, b, c, d))
    return strokes
