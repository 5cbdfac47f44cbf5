"""A maze: a grid, and which of its walls are open."""

from collections.abc import Callable, Iterator, Sequence

from gridarium.core.chance import Chance
from gridarium.core.notebook import Pictured
from gridarium.core.search import shortest_path
from gridarium.maze.ends import Door, chosen_ends, door, outward_door
from gridarium.maze.grid import OUTSIDE, Cell, Grid
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import EAST, NORTH, SOUTH, WEST

Steps = Iterator[Sequence[Cell]]
"""An algorithm at work. It yields the cells that it starts from, and then those of each step."""

Algorithm = Callable[["Maze", Chance], Steps]

_ALL_SIDES = 0b111111
_BIT = [1 << side for side in range(6)]
_ALL_BUT = [_ALL_SIDES - bit for bit in _BIT]
_OPEN_SIDES = [[side for side in range(8) if opening >> side & 1] for opening in range(256)]


class Maze(Pictured):
    """A grid with walls.

    At first every cell is unused and every wall closed, but for the two doors.

    `openings[cell]` has bit n set if side n is open. `route` is the answer, if that was drawn
    first. `doors` holds those of the entrance and the exit, or None for one not on the rim.
    `tunnels` holds each crossing of a woven maze, with a side that a passage goes under.
    """

    def __init__(self, grid: Grid, settings: MazeSettings, route: Sequence[Cell] = ()) -> None:
        self.grid, self.settings, self.route = grid, settings, route
        self.used = bytearray(grid.size)
        self.openings = bytearray(grid.size)
        self.tunnels: dict[Cell, int] = {}
        self.steps = 0
        self.entrance, self.exit, self.doors = self._ends()
        self._open_doors()

    @property
    def keeps_route(self) -> bool:
        """Whether the answer was drawn first, and is to stay as it was drawn."""
        return bool(self.route) and self.settings.keep_route

    def link(self, cell: Cell, other: Cell) -> None:
        """Open the wall between two neighbours. Both are then used."""
        self.openings[cell] |= _BIT[self.grid.sides[cell].index(other)]
        self.openings[other] |= _BIT[self.grid.sides[other].index(cell)]
        self.used[cell] = self.used[other] = 1

    def unlink(self, cell: Cell, other: Cell) -> None:
        """Close the wall between two neighbours."""
        self.openings[cell] &= _ALL_BUT[self.grid.sides[cell].index(other)]
        self.openings[other] &= _ALL_BUT[self.grid.sides[other].index(cell)]

    def link_all(self) -> None:
        """Open every inner wall, making one large room."""
        for cell in self.grid.cells:
            for other in self.grid.neighbours[cell]:
                self.link(cell, other)

    def bridge(self, cell: Cell, over: int, under: int) -> None:
        """Make a crossing. One passage runs through side `over`, and the other beneath `under`."""
        grid = self.grid
        for side in over, under, grid.opposite(cell, over), grid.opposite(cell, under):
            self.link(cell, grid.sides[cell][side])
        self.openings[cell] = _BIT[over] | _BIT[grid.opposite(cell, over)]
        self.tunnels[cell] = under

    def linked(self, cell: Cell, other: Cell) -> bool:
        if self.tunnels:
            return other in self.passages(cell)
        return bool(self.openings[cell] >> self.grid.sides[cell].index(other) & 1)

    def open_sides(self, cell: Cell) -> list[int]:
        return _OPEN_SIDES[self.openings[cell]].copy()

    def beyond(self, cell: Cell, side: int) -> Cell:
        """The cell that a side leads to, under any bridge; OUTSIDE for a wall or a door."""
        if not self.openings[cell] >> side & 1:
            return OUTSIDE
        other = self.grid.sides[cell][side]
        if other in self.tunnels and not self.openings[other] >> side & 1:
            return self.grid.sides[other][side]
        return other

    def side_towards(self, cell: Cell, onward: Cell) -> int:
        """The side by which a passage leaves `cell` for `onward`: the inverse of `beyond`."""
        return next(side for side in self.open_sides(cell) if self.beyond(cell, side) == onward)

    def passages(self, cell: Cell) -> list[Cell]:
        """The cells that can be walked to in one step, clockwise."""
        around, ways, tunnels = self.grid.sides[cell], [], self.tunnels
        for side in _OPEN_SIDES[self.openings[cell]]:
            if (other := around[side]) != OUTSIDE:
                ways.append(self.beyond(cell, side) if other in tunnels else other)
        return ways

    def unused_neighbours(self, cell: Cell) -> list[Cell]:
        # Here and in `passages`, a comprehension would take half as long again on Python 3.11.
        used, fresh = self.used, []
        for other in self.grid.neighbours[cell]:
            if not used[other]:
                fresh.append(other)
        return fresh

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
        if self.tunnels:
            return shortest_path(self.entrance, self.exit, self.passages)
        # A level judges many mazes by their answers, so this search reads the walls directly.
        sides, openings = self.grid.sides, self.openings
        came_from: list[Cell | None] = [None] * (self.grid.size + 1)
        came_from[OUTSIDE] = came_from[self.entrance] = OUTSIDE
        queue, goal = [self.entrance], self.exit
        for cell in queue:
            if cell == goal:
                break
            around = sides[cell]
            for side in _OPEN_SIDES[openings[cell]]:
                if came_from[onward := around[side]] is None:
                    came_from[onward] = cell
                    queue.append(onward)
        way, at = [], goal
        while at != OUTSIDE and (before := came_from[at]) is not None:
            way.append(at)
            at = before
        return way[::-1]

    def _ends(self) -> tuple[Cell, Cell, tuple[Door | None, Door | None]]:
        grid, route, settings = self.grid, self.route, self.settings
        chosen = settings.entrance, settings.exit
        first, last = (route[0], route[-1]) if route else chosen_ends(grid, *chosen)
        way_in = outward_door(grid, first) if settings.entrance else door(grid, first, -0.5, 1)
        way_out = outward_door(grid, last) if settings.exit else door(grid, last, 0.5, -1)
        return first, last, (way_in, way_out)

    def _open_doors(self) -> None:
        for cell, side in filter(None, self.doors):
            self.openings[cell] |= _BIT[side]


class RectangleMaze(Maze):
    """A maze on an unmasked square grid, where arithmetic is quicker than the grid's tables."""

    def __init__(self, grid: Grid, settings: MazeSettings, route: Sequence[Cell] = ()) -> None:
        super().__init__(grid, settings, route)
        # A side is found from the difference of two cells' numbers. In a single column, a
        # difference of 1 is south.
        sides = {1: EAST, -1: WEST, grid.columns: SOUTH, -grid.columns: NORTH}
        self._bit = {step: _BIT[side] for step, side in sides.items()}
        self._all_but = {step: _ALL_BUT[side] for step, side in sides.items()}

    def link(self, cell: Cell, other: Cell) -> None:
        self.openings[cell] |= self._bit[other - cell]
        self.openings[other] |= self._bit[cell - other]
        self.used[cell] = self.used[other] = 1

    def unlink(self, cell: Cell, other: Cell) -> None:
        self.openings[cell] &= self._all_but[other - cell]
        self.openings[other] &= self._all_but[cell - other]

    def linked(self, cell: Cell, other: Cell) -> bool:
        if self.tunnels:
            return super().linked(cell, other)
        return self.openings[cell] & self._bit[other - cell] != 0

    def link_all(self) -> None:
        size, across = self.grid.size, self.grid.columns
        self.used[:], self.openings[:] = b"\1" * size, bytes([0b1111]) * size
        left, right = range(0, size, across), range(across - 1, size, across)
        edges = {NORTH: range(across), EAST: right, SOUTH: range(size - across, size), WEST: left}
        for side, edge in edges.items():
            for cell in edge:
                self.openings[cell] &= _ALL_BUT[side]
        self._open_doors()

    def _ends(self) -> tuple[Cell, Cell, tuple[Door | None, Door | None]]:
        if self.route or self.settings.has_chosen_ends:
            return super()._ends()
        first, last = self.grid.row(self.grid.rows - 1)[0], self.grid.row(0)[-1]
        return first, last, ((first, SOUTH), (last, NORTH))
