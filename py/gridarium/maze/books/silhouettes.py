"""Outlines for a book's mazes to fill. Each is drawn on a square from 0 to 100, with y down."""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from gridarium.core.search import distances
from gridarium.maze.grid import Grid, Point
from gridarium.maze.shapes import SquareGrid

Part = Callable[[float, float], bool]
"""A part of an outline, as a function that says whether the part covers a point."""


class Silhouette(NamedTuple):
    """An outline that needs `fewest` cells to be recognised, with a point near each end."""

    fewest: int
    entrance: Point
    exit: Point
    parts: tuple[Part, ...]

    def covers(self, x: float, y: float) -> bool:
        return any(part(x, y) for part in self.parts)

    def grid(self, cells: float) -> Grid:
        """A grid of about `cells` squares that fills the outline, in one piece."""
        samples = [*product(range(2, 100, 4), repeat=2)]
        share = sum(self.covers(x, y) for y, x in samples) / len(samples)
        side = int(math.sqrt(cells / share)) | 1  # Odd, so that a tip is one cell wide.
        whole = SquareGrid(side, side)
        middles = [100 * (along + 0.5) / side for along in range(side)]
        points = enumerate(product(middles, repeat=2))
        inside = [cell for cell, (y, x) in points if self.covers(x, y)]
        grid = whole.only(inside)
        return whole.only(distances([inside[len(inside) // 2]], grid.neighbours.__getitem__))


def _oval(x: float, y: float, across: float, down: float) -> Part:
    return lambda a, b: (a - x) * (a - x) / across / across + (b - y) * (b - y) / down / down <= 1


def _polygon(corners: str) -> Part:
    """A polygon. A point is inside if a ray from it crosses the edge an odd number of times."""
    points = [tuple(map(int, corner.split(","))) for corner in corners.split()]
    edges = [*pairwise([*points, points[0]])]

    @lru_cache(maxsize=1)  # Points are asked about row by row.
    def crossings(y: float) -> list[float]:
        met = (edge for edge in edges if (edge[0][1] > y) != (edge[1][1] > y))
        return sorted(ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in met)

    return lambda x, y: bisect_right(crossings(y), x) % 2 == 1


def _both(part: Part) -> Part:
    """A part, and its mirror image."""
    return lambda x, y: part(x, y) or part(100 - x, y)


SILHOUETTES = {
    "diamond": Silhouette(25, (50, 0), (50, 100), (_both(_polygon("51,-5 -4,50 51,105")),)),
    "house": Silhouette(
        80, (25, 100), (88, 60), (_both(_polygon("51,0 0,48 0,53 12,53 12,100 51,100")),)
    ),
    "heart": Silhouette(
        65, (25, 0), (50, 100), (_both(_oval(26, 30, 26, 26)), _both(_polygon("51,28 3,44 51,100")))
    ),
    "gem": Silhouette(90, (30, 0), (50, 100), (_both(_polygon("51,10 20,10 -3,40 51,102")),)),
    "mushroom": Silhouette(
        95,
        (50, 100),
        (50, 0),
        (
            lambda x, y: y < 56 and _oval(50, 52, 51, 52)(x, y),
            _polygon("33,50 67,50 70,100 30,100"),
        ),
    ),
    "cat": Silhouette(
        100, (50, 100), (50, 10), (_oval(50, 63, 50, 37), _both(_polygon("3,-3 46,32 6,55")))
    ),
    "fish": Silhouette(
        110,
        (0, 25),
        (100, 50),
        (_oval(63, 50, 37, 30), _polygon("0,14 40,50 0,86 8,50"), _polygon("40,8 72,22 50,32")),
    ),
    "crown": Silhouette(
        130, (20, 90), (100, 70), (_both(_polygon("51,2 31,46 0,12 0,30 8,90 51,90")),)
    ),
    "fir": Silhouette(
        150,
        (50, 100),
        (50, 0),
        (_both(_polygon("51,-2 24,30 38,30 12,58 30,58 2,86 40,86 40,100 51,100")),),
    ),
    "star": Silhouette(
        170, (20, 100), (100, 38), (_both(_polygon("51,-2 34,30 -3,36 22,62 16,101 51,83")),)
    ),
    "rocket": Silhouette(
        200,
        (50, 100),
        (50, 0),
        (_both(_polygon("51,-2 36,14 29,34 29,56 10,74 10,100 32,84 38,84 40,94 51,94")),),
    ),
    "butterfly": Silhouette(
        230,
        (0, 25),
        (90, 85),
        (_both(_oval(22, 30, 22, 26)), _both(_oval(27, 73, 18, 21)), _oval(50, 54, 10, 32)),
    ),
    "teapot": Silhouette(
        300,
        (0, 30),
        (55, 100),
        (
            _oval(53, 60, 31, 29),
            _polygon("30,78 14,64 8,40 -2,30 16,30 22,48 32,52"),
            _polygon("36,80 70,80 74,92 32,92"),
            _oval(53, 32, 17, 8),
            _oval(53, 21, 7, 7),
            lambda x, y: _oval(83, 57, 17, 21)(x, y) and not _oval(83, 57, 7, 11)(x, y),
        ),
    ),
}
