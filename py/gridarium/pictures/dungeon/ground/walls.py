"""Walls as a pen draws them. Each is a loop of points, with the floor on its right."""

import math
from collections.abc import Iterable, Iterator, Sequence

from gridarium.draw.scene import Point
from gridarium.pictures.dungeon.ground.noise import noise

SHADOW = 0.27  # How far a wall's shadow reaches across the floor.

Loop = Sequence[Point]


def ruled(loops: Iterable[Loop]) -> str:
    return "".join("M" + "L".join(f"{x} {y}" for x, y in loop) + "Z" for loop in loops)


def inked(loops: Iterable[Loop]) -> tuple[str, str]:
    """Two lines that waver apart: the wall's face, and its back, a little into the rock.

    Drawn together, they make one stroke that swells and thins.
    """
    faces, backs = [], []
    for loop in loops:
        face, back = [], []
        for x, y, out_x, out_y in _stations(loop):
            near = 0.055 * noise(x, y) - 0.01
            far = near + 0.025 + 0.085 * noise(x, y, 1)
            face.append(f"{x + out_x * near:.2f} {y + out_y * near:.2f}")
            back.append(f"{x + out_x * far:.2f} {y + out_y * far:.2f}")
        faces.append(f"M{'L'.join(face)}Z")
        backs.append(f"M{'L'.join(back)}Z")
    return "".join(faces), "".join(backs)


def _stations(loop: Loop) -> Iterator[tuple[float, float, float, float]]:
    """A point at each bend and each tile along a wall, with the way from it into the rock."""
    sides = []
    for (x, y), (next_x, next_y) in _sides(loop):
        if length := math.hypot(next_x - x, next_y - y):
            sides.append((x, y, (next_x - x) / length, (next_y - y) / length, length))
    for (_, _, was_x, was_y, _), (x, y, dx, dy, length) in zip(
        sides[-1:] + sides, sides, strict=False
    ):
        mitre = max(1, 1 + was_x * dx + was_y * dy)
        yield x, y, (was_y + dy) / mitre, -(was_x + dx) / mitre
        for along in range(1, round(length)):
            yield x + dx * along, y + dy * along, dy, -dx


def worn(loop: Loop) -> list[Point]:
    """A cave's wall, from every corner along it: those are cut off, and the rest is rough."""
    points = []
    for (x0, y0), (x1, y1) in _sides(loop):
        points += _worn_edge(x0, y0, x1 - x0, y1 - y0)
    return points


def _worn_edge(x: float, y: float, dx: float, dy: float) -> list[Point]:
    points = []
    for along, least in (0.27, -0.04), (0.5, -0.01), (0.73, -0.04):
        at_x, at_y = x + dx * along, y + dy * along
        bump = least + 0.11 * noise(x + dx / 2, y + dy / 2, 2) + 0.07 * noise(at_x, at_y, 3)
        points.append((round(at_x + dy * bump, 2), round(at_y - dx * bump, 2)))
    return points


def shadows(loop: Loop) -> str:
    return "".join(shadow(start, end) for start, end in _sides(loop))


def shadow(start: Point, end: Point) -> str:
    """A strip beside a stretch of wall, if it has the floor to its south or its east."""
    (x0, y0), (x1, y1), strips = start, end, ""
    if x1 > x0:
        strips += f"M{x0} {y0}L{x1} {y1}L{x1} {y1 + SHADOW:g}L{x0} {y0 + SHADOW:g}Z"
    if y1 < y0:
        strips += f"M{x0} {y0}L{x1} {y1}L{x1 + SHADOW:g} {y1}L{x0 + SHADOW:g} {y0}Z"
    return strips


def _sides(loop: Loop) -> Iterable[tuple[Point, Point]]:
    return zip(loop, [*loop[1:], loop[0]], strict=True)
