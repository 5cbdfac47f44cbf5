"""A maze's extent, and the lines of its walls and of a path through it."""

from collections.abc import Sequence

from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Path
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.maze import Maze
from gridarium.maze.shapes import SquareGrid
from gridarium.pictures.maze.outlines import track

FOOTSTEPS = Mix("card", "cool", 0.55)


def extent(grid: Grid) -> Box:
    """The box round the cells that a mask has left."""
    if not grid.masked:
        return Box(0, 0, grid.width, grid.height)
    xs, ys = zip(*(corner for cell in grid.rim for corner in grid.corners(cell)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def mark_size(box: Box) -> float:
    """The size of the marks at the ends, which grow with the maze so that they can be found."""
    return max(0.6, (box.width + box.height) / 56)


def wall_path(maze: Maze, outline: str) -> Path:
    if maze.settings.weave:
        return Path(outline, stroke="ink", width=0.09)
    square = isinstance(maze.grid, SquareGrid)
    width = 0.16 if maze.grid.size > 200 else 0.11
    return Path(outline, stroke="ink", width=width, corners="square" if square else "round")


def trail(maze: Maze, cells: Sequence[Cell], colour: Colour = "accent") -> Path:
    width = 0.36 if maze.grid.size > 200 and not maze.settings.weave else 0.24
    return Path(track(maze, cells), stroke=colour, width=width)
