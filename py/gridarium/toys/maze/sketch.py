"""Drawing the answer, before there is a maze."""

from gridarium.core.errors import InputError
from gridarium.draw.outline import circle, line, rectangle
from gridarium.draw.scene import Box, Path, Point, Scene
from gridarium.maze import routes
from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.shapes import SquareGrid

_RUBBED_OUT = 3  # Going back over this many of the last cells rubs them out.


class Sketch:
    def __init__(self, rows: int, columns: int) -> None:
        self.grid = SquareGrid(rows, columns)
        self.route: list[Cell] = []

    def draw_to(self, point: Point) -> None:
        """Carry the line on to a point, or as far as it gets without crossing itself."""
        grid = self.grid
        x, y = min(max(point[0], 0), grid.columns - 1), min(max(point[1], 0), grid.rows - 1)
        target = grid.cell_at((x, y))
        if not self.route:
            self.route.append(target)
        for cell in routes.line(grid, self.route[-1], target):
            if cell in self.route[-1 - _RUBBED_OUT :]:
                del self.route[self.route.index(cell) + 1 :]
            elif cell in self.route:
                return
            else:
                self.route.append(cell)

    def nudge(self, direction: Point) -> None:
        """One step by keyboard. The line then starts at the bottom left."""
        grid = self.grid
        self.route += [] if self.route else [grid.at(grid.rows - 1, 0)]
        x, y = grid.centre(self.route[-1])
        if grid.cell_at(point := (x + direction[0], y + direction[1])) != OUTSIDE:
            self.draw_to(point)

    def settings(self) -> dict[str, str]:
        """The settings of a maze that grows around this line."""
        if len(self.route) < 2:
            raise InputError("Draw a line on the grid first.")
        route = routes.write_route(routes.led_to_rim(self.route, self.grid), self.grid)
        if len(route) > routes.LONGEST_ROUTE:
            raise InputError("This line has too many bends for a link. Draw a simpler one.")
        return {"route": route, "rows": str(self.grid.rows), "columns": str(self.grid.columns)}

    def scene(self) -> Scene:
        rows, columns = self.grid.rows, self.grid.columns
        rules = [line((x, 0), (x, rows)) for x in range(columns)]
        rules += [line((0, y), (columns, y)) for y in range(rows)]
        points = [self.grid.centre(cell) for cell in self.route]
        shapes = (
            Path(rectangle(0, 0, columns, rows), fill="card"),
            Path("".join(rules), stroke="line", width=0.05),
            Path(rectangle(0, 0, columns, rows), stroke="ink", width=0.14),
            Path(line(*points), stroke="accent", width=0.4),
            Path("".join(circle(*point, 0.4) for point in points[-1:]), fill="accent"),
        )
        return Scene(Box(0, 0, columns, rows).grown(1), shapes, "A grid to draw the answer on")
