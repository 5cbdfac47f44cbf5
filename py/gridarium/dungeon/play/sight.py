"""Line of sight, by symmetric shadowcasting.

Each quarter of the view is scanned row by row, outwards. An opaque tile narrows the range of slopes
that the next row is scanned over. A clear tile is seen if its middle is in that range, so of two
clear tiles each sees the other or neither does.
"""

from collections.abc import Callable, Iterator

from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import SIDES, around

RANGE = 12  # Tiles: 60 feet.

Slope = tuple[int, int]
"""A fraction, as tiles across over tiles ahead."""


def in_sight(eye: Cell, is_clear: Callable[[Cell], bool], reach: int = RANGE) -> set[Cell]:
    """The clear tiles that can be seen, and the opaque ones beside them that can."""
    lit = {cell for way in SIDES.values() for cell in _quarter(eye, way, is_clear, reach)}

    def onward(cell: Cell) -> list[Cell]:
        return [it for it in around(cell) if it in lit] if cell == eye or is_clear(cell) else []

    # A ray can slip between two walls that meet at a corner, and what lies there is not seen.
    return set(distances([eye], onward))


def _quarter(eye: Cell, way: Cell, is_clear: Callable[[Cell], bool], reach: int) -> Iterator[Cell]:
    (row, column), (down, right) = eye, way
    scans: list[tuple[int, Slope, Slope]] = [(1, (-1, 1), (1, 1))]
    for ahead, start, end in scans:
        first = (2 * ahead * start[0] + start[1]) // (2 * start[1])
        last = -((end[1] - 2 * ahead * end[0]) // (2 * end[1]))
        was_clear = None
        for across in range(first, last + 1):
            cell = row + down * ahead + right * across, column + right * ahead + down * across
            clear = is_clear(cell)
            centred = ahead * start[0] <= across * start[1] and across * end[1] <= ahead * end[0]
            if (centred or not clear) and ahead**2 + across**2 <= reach * (reach + 1):
                yield cell
            edge = 2 * across - 1, 2 * ahead
            if clear and was_clear is False:
                start = edge
            elif was_clear and not clear and ahead < reach:
                scans.append((ahead + 1, start, edge))
            was_clear = clear
        if was_clear and ahead < reach:
            scans.append((ahead + 1, start, end))
