"""Fills an outline with whole pixels.

Browsers and libraries each smooth an edge in their own way. This plain arithmetic gives the same
pixels everywhere, which a maze in the shape of letters needs if its seed is to be portable.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from gridarium.draw.scene import Point

Runs = list[tuple[int, int, int]]
"""Filled stretches of pixels, each as its row, its first column and the column after its last."""

_COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")
_PIECES_OF_A_CURVE = 4


def filled(outline: str, scale: float) -> Runs:
    """The pixels whose middles are inside a `Path`'s outline, at `scale` pixels to a unit."""
    crossings: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for polygon in _polygons(outline, scale):
        for (x, y), (next_x, next_y) in pairwise([*polygon, polygon[0]]):
            for row in range(ceil(min(y, next_y) - 0.5), ceil(max(y, next_y) - 0.5)):
                across = x + (next_x - x) * (row + 0.5 - y) / (next_y - y)
                crossings[row].append((across, 1 if next_y > y else -1))
    runs = []
    for row, edges in crossings.items():
        winding = 0
        for (left, turn), (right, _) in pairwise(sorted(edges)):
            if (winding := winding + turn) and ceil(left - 0.5) < ceil(right - 0.5):
                runs.append((row, ceil(left - 0.5), ceil(right - 0.5)))
    return runs


def _polygons(outline: str, scale: float) -> list[list[Point]]:
    polygons: list[list[Point]] = []
    for command, arguments in _COMMAND.findall(outline):
        numbers = [scale * float(number) for number in arguments.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            polygons.append(points)
        else:
            polygons[-1] += _along(polygons[-1][-1], *points) if command == "C" else points
    return polygons


def _along(*curve: Point) -> Iterator[Point]:
    """Points on a Bézier curve, after its start, by de Casteljau's method."""
    for piece in range(1, _PIECES_OF_A_CURVE + 1):
        points, share = list(curve), piece / _PIECES_OF_A_CURVE
        while points[1:]:
            points = [
                (x + (far_x - x) * share, y + (far_y - y) * share)
                for (x, y), (far_x, far_y) in pairwise(points)
            ]
        yield points[0]
