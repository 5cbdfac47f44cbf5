"""The built-in solvers, one to a file. Each has the function `solve(maze)`."""

from collections.abc import Generator

from gridarium.maze.grid import OUTSIDE, Cell

Search = Generator[Cell, None, list[Cell]]
"""A solver at work. It yields each cell that it visits, and returns its path, or [] for none."""


def path_to(cell: Cell, came_from: dict[Cell, Cell]) -> list[Cell]:
    """The way to a cell from the one that came from OUTSIDE."""
    path = []
    while cell != OUTSIDE:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
