"""A maze: a grid, and which of its walls are open."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from gridarium.core.chance import Chance
from gridarium.core.search import shortest_path
from gridarium.maze.grid import OUTSIDE, Cell, Grid

if TYPE_CHECKING:
    from gridarium.maze.settings import MazeSettings

Steps = Iterator[Sequence[Cell]]
"""An algorithm at work. It yields the cells that it starts from, and then those of each step."""

Algorithm = Callable[["Maze", Chance], Steps]

_ALL_SIDES = 0b111111


class Maze:
    """It starts with every cell unused and every wall closed, but for the two doors.

    `openings[cell]` has bit n set if side n is open. `route` is the answer, if that was drawn
    first. `doors` holds a (cell, side) for the entrance and the exit, if they are on the rim.
    """

    def __init__(self, grid: Grid, settings: "MazeSettings", route: Sequence[Cell] = ()) -> None:
        self.grid, self.settings, self.route = grid, settings, route
        self.used = bytearray(grid.size)
        self.openings = bytearray(grid.size)
        self.steps = 0
        self.entrance, self.exit = (route[0], route[-1]) if route else _far_corners(grid)
        self.doors = _door(grid, self.entrance, +1), _door(grid, self.exit, -1)
        self._open_doors()

    def link(self, cell: Cell, other: Cell) -> None:
        """Open the wall between two neighbours. Both are then used."""
        sides, openings = self.grid.sides, self.openings
        openings[cell] |= 1 << sides[cell].index(other)
        openings[other] |= 1 << sides[other].index(cell)
        self.used[cell] = self.used[other] = True

    def unlink(self, cell: Cell, other: Cell) -> None:
        """Close the wall between two neighbours."""
        sides, openings = self.grid.sides, self.openings
        openings[cell] &= ~(1 << sides[cell].index(other))
        openings[other] &= ~(1 << sides[other].index(cell))

    def link_all(self) -> None:
        """Open every inner wall, making one large room."""
        sides = self.grid.sides
        self.used[:] = map(bool, sides)
        self.openings[:] = [(1 << len(around)) - 1 for around in sides]
        for cell in self.grid.rim:
            inner = (side for side, other in enumerate(sides[cell]) if other != OUTSIDE)
            self.openings[cell] = sum(1 << side for side in inner)
        self._open_doors()

    def linked(self, cell: Cell, other: Cell) -> bool:
        return bool(self.openings[cell] >> self.grid.sides[cell].index(other) & 1)

    def passages(self, cell: Cell) -> list[Cell]:
        """The neighbours that can be walked to, clockwise."""
        opening = self.openings[cell]
        around = enumerate(self.grid.sides[cell])
        return [other for side, other in around if opening >> side & 1 and other != OUTSIDE]

    def unused_neighbours(self, cell: Cell) -> list[Cell]:
        used = self.used
        return [other for other in self.grid.neighbours[cell] if not used[other]]

    def used_neighbours(self, cell: Cell) -> list[Cell]:
        used = self.used
        return [other for other in self.grid.neighbours[cell] if used[other]]

    def walls(self, cells: range) -> bytes:
        """A byte a cell, with bit n set if a wall stands on side n. Unused cells have none."""
        span = slice(cells.start, cells.stop)
        used, openings = int.from_bytes(self.used[span]), int.from_bytes(self.openings[span])
        return (used * _ALL_SIDES & ~openings).to_bytes(len(cells))

    def solution(self) -> list[Cell]:
        """A shortest way from the entrance to the exit, with both; empty if there is none."""
        return shortest_path(self.entrance, self.exit, self.passages)

    def _open_doors(self) -> None:
        for cell, side in filter(None, self.doors):
            self.openings[cell] |= 1 << side


def _far_corners(grid: Grid) -> tuple[Cell, Cell]:
    """The cells furthest to the bottom left, and to the top right."""

    def up_and_right(cell: Cell) -> float:
        x, y = grid.centre(cell)
        return round(x - y, 4)

    return min(grid.rim, key=up_and_right), max(grid.rim, key=up_and_right)


def _door(grid: Grid, cell: Cell, down: int) -> tuple[Cell, int] | None:
    """The cell's outer side that best faces down and a little left; with -1, the opposite way."""

    def facing(side: int) -> float:
        x, y = grid.side_middle(cell, side)
        return round(down * (y - x / 2), 4)

    outer = [side for side, other in enumerate(grid.sides[cell]) if other == OUTSIDE]
    return (cell, max(outer, key=facing)) if outer else None
