"""Mazes: twelve algorithms on four shapes of grid, with masks, solvers and measured difficulty."""

from gridarium.maze.formats.document import as_json
from gridarium.maze.formats.text import as_blocks, as_lines
from gridarium.maze.grid import Grid
from gridarium.maze.growth import Growth, make_maze
from gridarium.maze.levels.bands import Difficulty
from gridarium.maze.masks.mask import Mask
from gridarium.maze.maze import Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solving.difficulty import measure
from gridarium.maze.solving.solvers import solve

__all__ = [
    "Difficulty",
    "Grid",
    "Growth",
    "Mask",
    "Maze",
    "MazeSettings",
    "as_blocks",
    "as_json",
    "as_lines",
    "make_maze",
    "measure",
    "solve",
]
