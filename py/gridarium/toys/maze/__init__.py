"""Mazes, in the page."""

from gridarium.toys.common.view import Parts
from gridarium.toys.maze.panel import maze_panel
from gridarium.toys.maze.toy import MazeToy
from gridarium.toys.maze.view import MazeView

PARTS = Parts(MazeToy, MazeView, maze_panel)
