"""Standing water, which lies flush against a wall and has a winding shore elsewhere."""

import math
from collections.abc import Collection, Container, Iterable, Iterator, Sequence

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Path, Point, Shape
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.views.outlines import circle_of
from gridarium.dungeon.views.walls import Corner, wall_loops
from gridarium.pictures.dungeon.ground.noise import noise
from gridarium.pictures.dungeon.styles import Look

RIPPLED = 0.22  # The share of tiles that have a ripple.
SHALLOWS = 0.2  # From the shore to the line that follows it.


def water(
    wet: Collection[Cell], floor: Container[Cell], rounds: Sequence[Rect], look: Look
) -> Iterator[Shape]:
    if not wet:
        return
    loops = wall_loops(wet)
    shores, contours = (
        "".join(_curve(within(rounds, shore(loop, floor, inset))) for loop in loops)
        for inset in (0, SHALLOWS)
    )
    tint = Mix(look.floor, look.water, 0.08 if look.freehand and not look.shaded else 0.2)
    yield Path(shores, tint, Mix(look.ink, look.water, 0.5), 0.05, holes=True)
    ripples = "".join(_ripple(x, y) for y, x in sorted(wet) if noise(x, y, 6) < RIPPLED)
    yield Path(contours + ripples, stroke=Mix(look.floor, look.water, 0.65), width=0.028)


def shore(
    loop: list[Corner], floor: Container[Cell], inset: float, *, rough: bool = False
) -> Iterator[Point]:
    """Points along the edge of some tiles. Those at a wall come twice, to keep corners sharp."""
    for (x, y), (next_x, next_y) in zip(loop, [*loop[1:], loop[0]], strict=True):
        dx, dy = next_x - x, next_y - y
        if (y + (dy - dx - 1) // 2, x + (dx + dy - 1) // 2) not in floor:
            yield from ((x, y), (x, y), (next_x, next_y), (next_x, next_y))
            continue
        for along in (0.25, 0.5, 0.75) if rough else (0.5,):
            at_x, at_y = x + dx * along, y + dy * along
            inward = inset + (0.2 if rough else 0.3) * noise(at_x + rough * inset, at_y, 7) - 0.1
            yield at_x - dy * inward, at_y + dx * inward


def within(rounds: Sequence[Rect], points: Iterable[Point]) -> list[Point]:
    """An outline with the points that lie beyond a round wall brought back to that wall."""

    def kept_in(point: Point) -> Point:
        for x, y, radius in map(circle_of, rounds):
            dx, dy = point[0] - x, point[1] - y
            if max(abs(dx), abs(dy)) < radius + 0.1 and (reach := math.hypot(dx, dy)) > radius:
                return x + dx * radius / reach, y + dy * radius / reach
        return point

    return [*map(kept_in, points)]


def _curve(points: list[Point]) -> str:
    """A closed curve that passes midway between each point and the next."""
    ring = [complex(*point) for point in points]

    def written(*places: complex) -> str:
        return " ".join(f"{at.real:.2f} {at.imag:.2f}" for at in places)

    bends = (
        "C" + written((before + 5 * at) / 6, (5 * at + after) / 6, (at + after) / 2)
        for before, at, after in zip(ring[-1:] + ring, ring, ring[1:] + ring, strict=False)
    )
    return f"M{written((ring[-1] + ring[0]) / 2)}{''.join(bends)}Z"


def _ripple(x: int, y: int) -> str:
    level = y + 0.4 + 0.2 * noise(x, y, 8)
    return "".join(outline.arc(x + at, level - 0.08, 0.12, 0.5, 2.64) for at in (0.39, 0.6))
