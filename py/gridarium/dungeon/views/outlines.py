"""Walls as they are drawn: along the edges of tiles, round the round rooms, and on the slant."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, product

from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect, bevel
from gridarium.dungeon.views.walls import Corner, bends, wall_loops

Point = tuple[float, float]
"""A place as (x, y)."""
Edge = tuple[Corner, Corner]

LONGEST_CHORD = 0.3  # An arc is straight pieces of at most this many tiles.


def outlines(
    floor: Collection[Cell],
    round_walls: Sequence[Rect] = (),
    bevelled: Sequence[Rect] = (),
    chord: float = LONGEST_CHORD,
) -> list[list[Point]]:
    """Closed loops of the points where a wall bends, walking with the floor on the right."""
    square_at = {cell: square for square in round_walls for cell in square.cells()}
    loops = wall_loops({*floor, *square_at})
    bent: list[list[Point]] = [
        _rounded(loop, square_at, chord) if square_at else [*bends(loop)] for loop in loops
    ]
    steps = {corners[0] for rect in bevelled for corners in half_tiles(rect).values()}
    return [[at for at in loop if at not in steps] for loop in bent] if steps else bent


def half_tiles(rect: Rect) -> dict[Cell, tuple[Corner, Corner, Corner]]:
    """The tiles that an eight-sided room's slanting walls cut in two.

    Each has the corners of its inner half: the square one, and then the ends of the wall.
    """
    (top, left, _, _), (bottom, right), cut = rect, rect.far_corner, bevel(rect)
    halves = {}
    for (first_row, down), (first_column, across) in product(
        ((top, 1), (bottom, -1)), ((left, 1), (right, -1))
    ):
        for step in range(cut):
            row, column = first_row + down * step, first_column + across * (cut - 1 - step)
            x, y = column + (across > 0), row + (down > 0)
            halves[row, column] = (x, y), (x - across, y), (x, y - down)
    return halves


def circle_of(square: Rect) -> tuple[float, float, float]:
    """A round wall's centre and radius. It meets the posts of a door in the middle of a side."""
    half = square.rows / 2
    return square.column + half, square.row + half, math.hypot(half, 0.5)


def _rounded(loop: list[Corner], square_at: dict[Cell, Rect], chord: float) -> list[Point]:
    def square_beside(edge: Edge) -> Rect | None:
        (x, y), (next_x, next_y) = edge
        dx, dy = next_x - x, next_y - y
        return square_at.get((y + (dx + dy - 1) // 2, x + (dx - dy - 1) // 2))

    edges = list(zip(loop, [*loop[1:], loop[0]], strict=True))
    # The loop must not begin in the middle of an arc.
    first = next((n for n, edge in enumerate(edges) if not square_beside(edge)), 0)
    corners = set(bends(loop))
    points: list[Point] = []
    for square, group in groupby(edges[first:] + edges[:first], square_beside):
        run = list(group)
        if square:
            points += _arc(square, run, chord)
        else:
            points += [start for start, _ in run if start in corners]
    return [point for n, point in enumerate(points) if point != points[n - 1]]


def _arc(square: Rect, run: list[Edge], chord: float) -> Iterator[Point]:
    """The wall from one opening to the next, with the short walls that lead out to each."""
    x, y, radius = circle_of(square)

    def angle_of(corner: Corner, edge: Edge) -> float:
        across, down = corner[0] - x, corner[1] - y
        if edge[0][1] == edge[1][1]:
            return math.atan2(math.copysign(math.sqrt(radius**2 - across**2), down), across)
        return math.atan2(down, math.copysign(math.sqrt(radius**2 - down**2), across))

    start, end = run[0][0], run[-1][1]
    first = angle_of(start, run[0])
    sweep = math.tau if start == end else (angle_of(end, run[-1]) - first) % math.tau
    pieces = max(1, math.ceil(sweep * radius / chord))
    angles = (first + sweep * n / pieces for n in range(pieces + 1))
    arc = [(round(x + radius * math.cos(a), 3), round(y + radius * math.sin(a), 3)) for a in angles]
    yield from arc if start == end else [start, *arc, end]
