"""The four shapes of grid. Sides are zipped from whole rows, which keeps a large grid quick."""

import math
from collections.abc import Iterable

from gridarium.maze.grid import OUTSIDE, Cell, Grid, Point

NORTH, EAST, SOUTH, WEST = range(4)
"""The sides of a square cell."""

_SIN_60 = math.sqrt(3) / 2


def _around(table: list[list[Cell]], row: int) -> tuple[list[Cell], list[Cell], list[Cell]]:
    """The rows above, at and below `row`, with OUTSIDE added at both ends."""
    nothing = [OUTSIDE] * len(table[row])
    above, here, below = (
        [OUTSIDE, *(table[near] if 0 <= near < len(table) else nothing), OUTSIDE]
        for near in (row - 1, row, row + 1)
    )
    return above, here, below


class SquareGrid(Grid):
    def __init__(self, rows: int, columns: int) -> None:
        super().__init__(rows, columns)
        self.width, self.height = columns, rows

    def _sides(self, table: list[list[Cell]], row: int) -> Iterable[tuple[Cell, ...]]:
        above, here, below = _around(table, row)
        return zip(above[1:], here[2:], below[1:], here, strict=False)

    @classmethod
    def size_for(cls, width: float, height: float) -> tuple[int, int]:
        return round(height), round(width)

    def centre(self, cell: Cell) -> Point:
        row, column = divmod(cell, self.columns)
        return column + 0.5, row + 0.5

    def corners(self, cell: Cell) -> list[Point]:
        y, x = divmod(cell, self.columns)
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]

    def cell_at(self, point: Point) -> Cell:
        return self.at(math.floor(point[1]), math.floor(point[0]))


class HexGrid(Grid):
    """Hexagons that stand on a point. Odd rows sit half a cell to the right."""

    row_height = _SIN_60
    _RADIUS = _SIN_60 * 2 / 3

    def __init__(self, rows: int, columns: int) -> None:
        super().__init__(rows, columns)
        self.width = columns + 0.5 * (rows > 1)
        self.height = rows * self.row_height + self._RADIUS / 2

    def _sides(self, table: list[list[Cell]], row: int) -> Iterable[tuple[Cell, ...]]:
        above, here, below = _around(table, row)
        above, below = above[row % 2 :], below[row % 2 :]
        return zip(above[1:], here[2:], below[1:], below, here, above, strict=False)

    @classmethod
    def size_for(cls, width: float, height: float) -> tuple[int, int]:
        return round(height / cls.row_height - 0.4), round(width - 0.4)

    def centre(self, cell: Cell) -> Point:
        row, column = divmod(cell, self.columns)
        return column + 0.5 + row % 2 / 2, row * self.row_height + self._RADIUS

    def corners(self, cell: Cell) -> list[Point]:
        (x, y), tip = self.centre(cell), self._RADIUS
        left, right, upper, lower = x - 0.5, x + 0.5, y - tip / 2, y + tip / 2
        return [
            *[(x, y - tip), (right, upper), (right, lower)],
            *[(x, y + tip), (left, lower), (left, upper)],
        ]

    def cell_at(self, point: Point) -> Cell:
        x, y = point
        row, down = divmod(y, self.row_height)
        column, across = divmod(x - row % 2 / 2, 1)
        if down < self._RADIUS * abs(across - 0.5):  # The point is in a tip of the row above.
            row -= 1
            column = (x - row % 2 / 2) // 1
        return self.at(int(row), int(column))


class TriangleGrid(Grid):
    """Triangles that point up and down by turns. The top left one points up."""

    _STEP = 0.75  # Half a side.
    row_height = 2 * _STEP * _SIN_60

    def __init__(self, rows: int, columns: int) -> None:
        super().__init__(rows, columns)
        self.width, self.height = (columns + 1) * self._STEP, rows * self.row_height

    def _sides(self, table: list[list[Cell]], row: int) -> Iterable[tuple[Cell, ...]]:
        above, here, below = _around(table, row)
        sides = list(zip(above[1:], here[2:], here, strict=False))
        upright = list(zip(here[2:], below[1:], here, strict=False))
        sides[row % 2 :: 2] = upright[row % 2 :: 2]
        return sides

    @classmethod
    def size_for(cls, width: float, height: float) -> tuple[int, int]:
        return round(height / cls.row_height), round(width / cls._STEP)

    def centre(self, cell: Cell) -> Point:
        row, column = divmod(cell, self.columns)
        down = 1 / 3 if (row + column) % 2 else 2 / 3
        return (column + 1) * self._STEP, (row + down) * self.row_height

    def corners(self, cell: Cell) -> list[Point]:
        row, column = divmod(cell, self.columns)
        left, middle, right = ((column + along) * self._STEP for along in range(3))
        top, bottom = row * self.row_height, (row + 1) * self.row_height
        if (row + column) % 2:
            return [(left, top), (right, top), (middle, bottom)]
        return [(middle, top), (right, bottom), (left, bottom)]

    def cell_at(self, point: Point) -> Cell:
        row, down = divmod(point[1] / self.row_height, 1)
        column, across = divmod(point[0] / self._STEP, 1)
        slope = down if (row + column) % 2 else 1 - down
        return self.at(int(row), int(column) - (across < slope))


class CircleGrid(Grid):
    """Rings round one central cell, which is row 0. Columns run clockwise from three o'clock."""

    stride = 2

    def __init__(self, rows: int, columns: int) -> None:
        super().__init__(rows, columns)
        self.columns = len(self.row(rows - 1))
        self.width = self.height = 2 * rows

    def _row_lengths(self) -> Iterable[int]:
        """A ring has twice the cells of the last when they would otherwise be too wide."""
        lengths = [1, 6]
        for ring in range(2, self.rows):
            lengths.append(lengths[-1] * (2 if math.tau * ring / lengths[-1] > 1.5 else 1))
        return lengths[: self.rows]

    def _sides(self, table: list[list[Cell]], row: int) -> Iterable[tuple[Cell, ...]]:
        ring = table[row]
        outer = table[row + 1] if row + 1 < self.rows else [OUTSIDE] * max(6, len(ring))
        if row == 0:
            return [tuple(outer)]
        outward = [outer] if len(outer) == len(ring) else [outer[::2], outer[1::2]]
        inward = [cell for cell in table[row - 1] for _ in range(len(ring) // len(table[row - 1]))]
        return zip(*outward, ring[1:] + ring[:1], inward, ring[-1:] + ring[:-1], strict=True)

    @classmethod
    def size_for(cls, width: float, height: float) -> tuple[int, int]:
        # The rings hold as many cells as a square would.
        return round(0.58 * max(width, height)), 1

    def polar_corners(self, cell: Cell) -> list[tuple[int, float]]:
        """The corners, each as its radius and angle."""
        ring, column = self.place(cell)
        turn = math.tau / len(self.row(ring))
        if ring == 0:
            return [(1, turn * corner / 6) for corner in range(6)]
        outward = len(self.sides[cell]) - 3
        outer = [(ring + 1, turn * (column + corner / outward)) for corner in range(outward + 1)]
        return [*outer, (ring, turn * (column + 1)), (ring, turn * column)]

    def centre(self, cell: Cell) -> Point:
        ring, column = self.place(cell)
        angle = math.tau * (column + 0.5) / len(self.row(ring))
        return self._point(ring + 0.5 if ring else 0, angle)

    def corners(self, cell: Cell) -> list[Point]:
        return [self._point(*corner) for corner in self.polar_corners(cell)]

    def cell_at(self, point: Point) -> Cell:
        x, y = point[0] - self.rows, point[1] - self.rows
        ring = int(math.hypot(x, y))
        if ring >= self.rows:
            return OUTSIDE
        length = len(self.row(ring))
        return self.at(ring, math.floor(math.atan2(y, x) / math.tau * length) % length)

    def rows_within(self, top_left: Point, bottom_right: Point) -> range:
        left, top, right, bottom = (edge - self.rows for edge in (*top_left, *bottom_right))
        nearest = math.hypot(max(left, -right, 0), max(top, -bottom, 0))
        furthest = math.hypot(max(-left, right), max(-top, bottom))
        return range(int(nearest), min(self.rows, int(furthest) + 1))

    def _point(self, radius: float, angle: float) -> Point:
        # Rounded, because the last digit of a sine differs from one machine to another.
        x, y = self.rows + radius * math.cos(angle), self.rows + radius * math.sin(angle)
        return round(x, 6), round(y, 6)


SHAPES: dict[str, type[Grid]] = {
    "square": SquareGrid,
    "hex": HexGrid,
    "triangle": TriangleGrid,
    "circle": CircleGrid,
}
