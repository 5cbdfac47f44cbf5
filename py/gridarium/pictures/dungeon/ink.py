"""Floor, water, grid, walls and pillars."""

import cmath
import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Path, Point, Shape
from gridarium.dungeon import Dungeon
from gridarium.dungeon.grid import Rect, disc
from gridarium.dungeon.views.outlines import circle_of, outlines
from gridarium.dungeon.views.walls import Corner, wall_loops
from gridarium.pictures.dungeon.hatching import hatching


class Look(NamedTuple):
    floor: Colour = "card"
    shaded: bool = True
    hatched: bool = True
    furnished: bool = True


LOOKS = {"inked": Look(), "low-ink": Look(shaded=False, hatched=False)}
NIGHT_FLOOR = Mix("card", "ink", 0.17)  # On dark paper, the floor needs light to stand out.
PILLAR_RADIUS = 0.19


def stonework(dungeon: Dungeon, look: Look, window: Rect | None = None) -> Iterator[Shape]:
    """All of it, or the part in a window."""
    floor = dungeon.ways.keys() & set(window.cells()) if window else dungeon.ways.keys()
    rounds = [square for square in dungeon.round_walls if not floor.isdisjoint(square.cells())]
    straight = floor - {cell for square in rounds for cell in square.cells()}
    natural = dungeon.natural
    loops = [*map(_worn, wall_loops(floor))] if natural else outlines(floor, rounds)
    walls = "".join(map(_closed, loops))
    if look.shaded:
        yield Path(walls, stroke="wash" if look.hatched else "line", width=1.1)
    if look.hatched:
        yield hatching(straight.union(*map(disc, rounds)))
    yield Path(walls, fill=look.floor, holes=True)
    if water := floor & set(dungeon.water):
        tint = Mix(look.floor, "cool", 0.2 if look.shaded else 0.08)
        yield Path(_shores(water, rounds), tint, Mix(look.floor, "cool", 0.7), 0.05, holes=True)
    if look.shaded and not natural:
        shadows = "".join([*map(_shadows, loops), *map(_crescent, rounds)])
        yield Path(shadows, fill=Mix(look.floor, "muted", 0.2))
    grid = _grid(straight) + "".join(map(round_grid, rounds))
    yield Path(grid, stroke=Mix(look.floor, "muted", 0.5), width=0.035)
    width = 0.17 if look.shaded else 0.1
    yield Path(walls, stroke="ink", width=width, corners="round" if natural else "square")
    pillars = [(x, y) for y, x in dungeon.pillars if (int(y), int(x)) in floor]
    if circles := "".join(map(_pillar, pillars)):
        yield Path(circles, Mix(look.floor, "muted", 0.35), "ink", 0.6 * width)


@lru_cache(maxsize=1024)
def _pillar(at: Point) -> str:
    """It is kept, since an edit moves few pillars and writing circles is slow."""
    return outline.circle(*at, PILLAR_RADIUS)


def _shores(water: Collection[Cell], rounds: list[Rect]) -> str:
    def within_the_walls(point: Point) -> Point:
        for x, y, radius in map(circle_of, rounds):
            dx, dy = point[0] - x, point[1] - y
            if max(abs(dx), abs(dy)) < radius + 0.1 and (reach := math.hypot(dx, dy)) > radius:
                return x + dx * radius / reach, y + dy * radius / reach
        return point

    shores = (map(within_the_walls, _worn(loop)) for loop in wall_loops(water))
    return "".join(outline.polygon(*shore) for shore in shores)


def _crescent(square: Rect) -> str:
    """The shadow under the north-west half of a round wall."""
    x, y, radius = circle_of(square)
    turns = [math.pi * n / 16 for n in range(17)]
    outer = [cmath.rect(radius, 0.75 * math.pi + turn) for turn in turns]
    inner = [cmath.rect(radius - 0.35 * math.sin(turn), 0.75 * math.pi + turn) for turn in turns]
    return outline.polygon(*((x + at.real, y + at.imag) for at in outer + inner[::-1]))


def round_grid(square: Rect) -> str:
    """The grid inside a round wall."""
    x, y, radius = circle_of(square)
    lines = []
    for number in range(square.rows + 1):
        aside = number - square.rows / 2
        half = math.sqrt(radius**2 - aside**2)
        lines.append(outline.line((x - half, y + aside), (x + half, y + aside)))
        lines.append(outline.line((x + aside, y - half), (x + aside, y + half)))
    return "".join(lines)


def _closed(points: list[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points) + "Z"


def _worn(loop: list[Corner]) -> list[Point]:
    """A wall with cut corners and a little roughness, the same wherever it is drawn."""
    points = []
    for (x0, y0), (x1, y1) in zip(loop, [*loop[1:], loop[0]], strict=True):
        for along in 0.3, 0.7:
            x, y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
            bump = (round(x * 10) * 7919 + round(y * 10) * 104729) ** 2 % 101 / 101 * 0.2 - 0.05
            points.append((round(x + (y1 - y0) * bump, 2), round(y - (x1 - x0) * bump, 2)))
    return points


def _shadows(loop: list[Point]) -> str:
    """A strip under each straight wall to the north or west of the floor."""
    strips = []
    for (x0, y0), (x1, y1) in zip(loop, [*loop[1:], loop[0]], strict=True):
        if x1 - x0 >= 1:
            strips.append(f"M{x0} {y0}L{x1} {y0}L{x1} {y0 + 0.3:g}L{x0} {y0 + 0.3:g}Z")
        elif y0 - y1 >= 1:
            strips.append(f"M{x0} {y1}L{x0 + 0.3:g} {y1}L{x0 + 0.3:g} {y0}L{x0} {y0}Z")
    return "".join(strips)


def _grid(floor: Collection[Cell]) -> str:
    """The lines between floor tiles, each as one run."""
    cells = sorted(floor)
    across = {(y, x): None for y, x in cells if (y - 1, x) in floor}
    down = {(y, x): None for y, x in cells if (y, x - 1) in floor}
    lines = []
    for edges, dy, dx in (across, 0, 1), (down, 1, 0):
        for y, x in edges:
            if (y - dy, x - dx) not in edges:
                length = 1
                while (y + dy * length, x + dx * length) in edges:
                    length += 1
                lines.append(f"M{x} {y}L{x + dx * length} {y + dy * length}")
    return "".join(lines)
