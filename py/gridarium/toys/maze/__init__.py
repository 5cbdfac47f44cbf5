"""Mazes, in the page."""

from gridarium.toys.maze.toy import MazeToy

TOY = MazeToy
