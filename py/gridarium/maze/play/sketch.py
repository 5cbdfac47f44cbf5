"""Drawing the answer, before there is a maze."""

from functools import lru_cache
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED
from gridarium.maze import routes
from gridarium.maze.grid import Cell, Point
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import SquareGrid

_RUBBED_OUT = 3  # Going back over this many of the last cells rubs them out.
_grid = lru_cache(maxsize=1)(SquareGrid)


class Sketch(NamedTuple):
    rows: int
    columns: int
    route: tuple[Cell, ...] = ()

    @classmethod
    def read(cls, rows: int, columns: int, route: list[Cell]) -> "Sketch":
        """A sketch from stored values, which are checked since they may come from anyone's link."""
        rows, columns = MazeSettings(rows=rows, columns=columns).size
        if not all(type(cell) is int and 0 <= cell < rows * columns for cell in route):
            raise InputError(DAMAGED)
        return cls(rows, columns, tuple(route))

    @property
    def grid(self) -> SquareGrid:
        return _grid(self.rows, self.columns)

    def drawn_to(self, point: Point) -> "Sketch":
        """The sketch with its line carried on towards a point, but never across itself."""
        x, y = min(max(point[0], 0), self.columns - 1), min(max(point[1], 0), self.rows - 1)
        target = self.grid.cell_at((x, y))
        route = list(self.route or [target])
        for cell in routes.line(self.grid, route[-1], target):
            if cell in route[-1 - _RUBBED_OUT :]:
                del route[route.index(cell) + 1 :]
            elif cell in route:
                break
            else:
                route.append(cell)
        return self._replace(route=tuple(route))

    def nudged(self, direction: Point) -> "Sketch":
        """The sketch after one step by keyboard. An empty line starts at the bottom left."""
        begun = self._replace(route=self.route or (self.grid.at(self.rows - 1, 0),))
        x, y = self.grid.centre(begun.route[-1])
        return begun.drawn_to((x + direction[0], y + direction[1]))

    def settings(self) -> dict[str, str]:
        """The settings of a maze that grows around this line."""
        if len(self.route) < 2:
            raise InputError("Draw a line on the grid first.")
        route = routes.write_route(routes.led_to_rim(list(self.route), self.grid), self.grid)
        if len(route) > routes.LONGEST_ROUTE:
            raise InputError("This line has too many bends for a link. Draw a simpler one.")
        return {"route": route, "rows": str(self.grid.rows), "columns": str(self.grid.columns)}
