"""Outlines as straight lines, for a writer that cannot draw curves or dashes."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise

from gridarium.draw.outline import commands
from gridarium.draw.scene import Point

Polyline = list[Point]

_PIECES_PER_CURVE = 12


def polylines(outline: str) -> list[Polyline]:
    lines: list[Polyline] = []
    for letter, points in commands(outline):
        if letter == "M":
            lines.append(points)
        elif letter == "C":
            curve = [lines[-1][-1], *points]
            steps = range(1, _PIECES_PER_CURVE + 1)
            lines[-1] += [_along(curve, step / _PIECES_PER_CURVE) for step in steps]
        else:
            lines[-1] += points if letter == "L" else lines[-1][:1]
    return lines


def _along(controls: Sequence[Point], share: float) -> Point:
    """A point on a Bézier curve (de Casteljau). With two controls, the curve is a line."""
    while len(controls) > 1:
        controls = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(controls)
        ]
    return controls[0]


def dashed(line: Polyline, pattern: Sequence[float]) -> Iterator[Polyline]:
    """The dashes of a line. The pattern's lengths are drawn and skipped in turn."""
    lengths = cycle(pattern)
    left, drawing, piece = next(lengths), True, line[:1]
    for end in line[1:]:
        while (distance := math.dist(piece[-1], end)) > left:
            cut = _along([piece[-1], end], left / distance)
            if drawing:
                yield [*piece, cut]
            left, drawing, piece = next(lengths), not drawing, [cut]
        left -= distance
        piece.append(end)
    if drawing:
        yield piece


def signed_area(line: Polyline) -> float:
    """Positive if the outline runs clockwise on screen."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(line + line[:1])) / 2
