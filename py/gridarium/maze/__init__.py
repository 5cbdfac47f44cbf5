"""Mazes: twelve algorithms on four shapes of grid, with masks, solvers and measured difficulty."""

from gridarium.maze.data import as_json
from gridarium.maze.difficulty import measure
from gridarium.maze.grid import Grid
from gridarium.maze.growth import Growth, make_maze
from gridarium.maze.levels import Difficulty
from gridarium.maze.masks import Mask
from gridarium.maze.maze import Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solvers import solve
from gridarium.maze.text import as_blocks, as_lines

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
