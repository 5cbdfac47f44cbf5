"""A maze with too many cells to draw one by one, as strips of pixels."""

from gridarium.draw.scene import Box, Pixels
from gridarium.maze.formats.text import block_rows
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.maze import Maze
from gridarium.pictures.maze.tints import BEYOND, COLOURS, WALL

SAMPLES_ACROSS = 360
_SOLID = bytes([0, WALL]).ljust(256, b"\0")


def square_strip(maze: Maze, rows: range, tints: bytes) -> Pixels:
    """Some rows of a square maze as a bitmap, with two pixels to a cell each way, walls included.

    Neighbouring strips overlap by the wall that they share.
    """
    columns = maze.grid.columns
    width, ground = 2 * columns + 1, bytearray()
    for start in range(0, len(tints), columns):
        line = bytearray(width)
        line[1::2] = line[:-1:2] = tints[start : start + columns]
        ground += line * 2
    ground += ground[-width:]
    solid = b"".join(block_rows(maze, rows)).translate(_SOLID)
    data = (int.from_bytes(ground) | int.from_bytes(solid)).to_bytes(len(ground))
    box = Box(-0.25, rows.start - 0.25, columns + 0.5, len(rows) + 0.5)
    return Pixels(data, width, 2 * len(rows) + 1, COLOURS, box)


class Sampler:
    """Draws a maze that is not square as a bitmap.

    Its cells do not line up with pixels, so each pixel shows the one cell under it.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._pitch = max(grid.width, grid.height) / SAMPLES_ACROSS
        self._columns = max(1, round(grid.width / self._pitch))
        self._rows = max(1, round(grid.height / self._pitch))
        self._cells: list[Cell] = []

    @property
    def ready(self) -> bool:
        return len(self._cells) == self._rows * self._columns

    def extend(self) -> None:
        """Find the cells under one more line of pixels."""
        y = (len(self._cells) // self._columns + 0.5) * self._pitch
        points = (((x + 0.5) * self._pitch, y) for x in range(self._columns))
        self._cells += map(self._grid.cell_at, points)

    def picture(self, maze: Maze, tints: bytes) -> Pixels:
        """The maze as pixels. A cell is dark if its first side is a wall, which shows the grain."""
        walls = maze.walls(range(maze.grid.size)).translate(_SOLID[:2] * 128)
        shades = bytearray((int.from_bytes(tints) | int.from_bytes(walls)).to_bytes(len(tints)))
        shades.append(BEYOND)  # OUTSIDE is -1, so it indexes this last shade.
        data = bytes(map(shades.__getitem__, self._cells))
        rows = len(data) // self._columns
        box = Box(0, 0, self._columns * self._pitch, rows * self._pitch)
        return Pixels(data, self._columns, rows, COLOURS, box)
