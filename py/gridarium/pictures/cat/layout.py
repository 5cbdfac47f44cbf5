"""Where the cells of the cat's board lie. Neighbours are one unit apart."""

import math

from gridarium.cat import Board
from gridarium.core.search import Cell
from gridarium.draw.scene import Box, Point

RADIUS = 0.46
ROW_HEIGHT = math.sqrt(3) / 2


def centre(cell: Cell) -> Point:
    row, column = cell
    return column + row % 2 / 2, row * ROW_HEIGHT


def cell_at(board: Board, point: Point) -> Cell | None:
    """The cell under a point; between cells there is none."""
    return next((cell for cell in board.cells() if math.dist(centre(cell), point) <= RADIUS), None)


def extent(board: Board) -> Box:
    """The board, with room above for the ears of a cat in the top row."""
    return Box(0, -0.2, board.size - 0.5, (board.size - 1) * ROW_HEIGHT + 0.25).grown(0.64)
