"""The cat's board, and where its cells lie."""

import math

from gridarium.cat import Board
from gridarium.core.search import Cell
from gridarium.draw.outline import circle, polygon
from gridarium.draw.scene import Box, Group, Path, Point, Scene, Shape, Text

RADIUS = 0.46
ROW_HEIGHT = math.sqrt(3) / 2
_HEAD = circle(0, 0.04, 0.32) + "".join(
    polygon((0.31 * side, 0), (0.3 * side, -0.42), (0.04 * side, -0.24)) for side in (-1, 1)
)
_CAT = (
    Path(circle(0, 0.04, 0.32), fill="accent"),
    Path(_HEAD, fill="accent", holes=False),
    Path(circle(-0.12, 0, 0.05) + circle(0.12, 0, 0.05), fill="paper"),
)


def centre(cell: Cell) -> Point:
    row, column = cell
    return column + row % 2 / 2, row * ROW_HEIGHT


def cell_at(board: Board, point: Point) -> Cell | None:
    """The cell under a point; between cells there is none."""
    return next((cell for cell in board.cells() if math.dist(centre(cell), point) <= RADIUS), None)


def board_scene(board: Board, *, search: bool = False) -> Scene:
    def discs(cells: list[Cell]) -> str:
        return "".join(circle(*centre(cell), RADIUS) for cell in cells)

    shapes: list[Shape] = [
        Path(discs(board.cells()), fill="card", stroke="line", width=0.03),
        Path(discs(sorted(board.barriers)), fill="ink"),
    ]
    if search:
        steps = board.steps_to_border()
        shapes += [Text(str(steps[cell]), *centre(cell), 0.32, "muted") for cell in steps]
    shapes.append(Group(_CAT, *centre(board.cat)))
    box = Box(0, 0, board.size - 0.5, (board.size - 1) * ROW_HEIGHT).grown(0.6)
    row, column = board.cat
    return Scene(box, tuple(shapes), f"The cat is in row {row + 1}, column {column + 1}.")
