"""Floor, grid and walls."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Path, Point, Shape
from gridarium.dungeon.walls import Corner, bends, wall_loops
from gridarium.pictures.dungeon.hatching import hatching


class Look(NamedTuple):
    floor: Colour = "card"
    shaded: bool = True
    hatched: bool = True
    furnished: bool = True


LOOKS = {"inked": Look(), "low-ink": Look(shaded=False, hatched=False)}
NIGHT_FLOOR = Mix("card", "ink", 0.17)  # On dark paper, the floor needs light to stand out.


def stonework(floor: Collection[Cell], look: Look, *, natural: bool) -> Iterator[Shape]:
    loops = wall_loops(floor)
    walls = "".join(_closed(_worn(loop) if natural else bends(loop)) for loop in loops)
    if look.shaded:
        yield Path(walls, stroke="wash" if look.hatched else "line", width=1.1)
    if look.hatched:
        yield hatching(floor)
    yield Path(walls, fill=look.floor, holes=True)
    if look.shaded and not natural:
        yield Path("".join(map(_shadows, loops)), fill=Mix(look.floor, "muted", 0.2))
    yield Path(_grid(floor), stroke=Mix(look.floor, "muted", 0.5), width=0.035)
    width = 0.17 if look.shaded else 0.1
    yield Path(walls, stroke="ink", width=width, corners="round" if natural else "square")


def _closed(points: list[Corner] | list[Point]) -> str:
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


def _shadows(loop: list[Corner]) -> str:
    """A strip under each wall to the north or west of the floor."""
    corners = bends(loop)
    strips = []
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if x1 > x0:
            strips.append(f"M{x0} {y0}L{x1} {y0}L{x1} {y0}.3L{x0} {y0}.3Z")
        elif y1 < y0:
            strips.append(f"M{x0} {y1}L{x0}.3 {y1}L{x0}.3 {y0}L{x0} {y0}Z")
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
