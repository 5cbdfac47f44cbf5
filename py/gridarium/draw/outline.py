"""Outlines for `Path`. Each function returns path data; join several with `"".join`."""

import math
import re
from collections.abc import Iterable, Iterator

from gridarium.draw.scene import Point

_COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")


def number(value: float) -> str:
    """A coordinate, to a thousandth of a unit."""
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _pairs(points: Iterable[Point], separator: str = " ") -> str:
    return separator.join([f"{number(x)} {number(y)}" for x, y in points])


def line(*points: Point) -> str:
    return "M" + _pairs(points, "L") if points else ""


def polygon(*points: Point) -> str:
    return line(*points) + "Z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    """Part of a circle. Angles are in radians, clockwise from the right."""
    # A cubic curve follows a circle closely for up to a quarter turn.
    pieces = max(1, math.ceil(abs(end - start) / (math.pi / 2) - 1e-9))
    turn = (end - start) / pieces
    handle = 4 / 3 * math.tan(turn / 4)

    def at(angle: float, along: float = 0) -> str:
        cos, sin = math.cos(angle), math.sin(angle)
        across, down = radius * (cos - along * sin), radius * (sin + along * cos)
        return f"{number(x + across)} {number(y + down)}"

    outline = f"M{at(start)}"
    for piece in range(pieces):
        angle = start + piece * turn
        outline += f"C{at(angle, handle)} {at(angle + turn, -handle)} {at(angle + turn)}"
    return outline


def circle(x: float, y: float, radius: float) -> str:
    return arc(x, y, radius, 0, math.tau) + "Z"


def commands(outline: str) -> Iterator[tuple[str, list[Point]]]:
    """Read an outline back, as each command's letter and points."""
    for letter, arguments in _COMMAND.findall(outline):
        values = [float(value) for value in arguments.split()]
        yield letter, list(zip(values[::2], values[1::2], strict=True))
