"""The outlines of a maze's walls and floor, for some rows at a time."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from gridarium.draw.outline import arc, line, number, polygon
from gridarium.maze.formats.text import walls_above, walls_across
from gridarium.maze.grid import OUTSIDE, Cell, Grid
from gridarium.maze.maze import Maze
from gridarium.maze.shapes import CircleGrid, SquareGrid
from gridarium.pictures.maze import woven

_RUN = re.compile(b"\1+")
_number = lru_cache(maxsize=8192)(number)  # A grid's corners share few coordinates.


def walls(maze: Maze, rows: range) -> str:
    if maze.settings.weave:
        used = filter(maze.used.__getitem__, cells_in(maze.grid, rows))
        return "".join(woven.walls(maze, cell) for cell in used)
    if isinstance(maze.grid, SquareGrid):
        return "".join(_square_walls(maze, rows))
    return "".join(_cell_walls(maze, cells_in(maze.grid, rows)))


def cells_in(grid: Grid, rows: range) -> range:
    return range(grid.row_starts[rows.start], grid.row_starts[rows.stop])


def floor(grid: Grid, run: range) -> str:
    """The area of some cells that lie side by side in one row."""
    first, last = grid.corners(run[0]), grid.corners(run[-1])
    if isinstance(grid, SquareGrid):
        (left, top), (right, bottom) = first[0], last[2]
        return f"M{left} {top}L{right} {top}L{right} {bottom}L{left} {bottom}Z"
    if isinstance(grid, CircleGrid):
        ring, column = grid.place(run[0])
        start, end = (math.tau * at / len(grid.row(ring)) for at in (column, column + len(run)))
        outer = arc(grid.rows, grid.rows, ring + 1, start, end)
        return f"{outer}L{arc(grid.rows, grid.rows, ring, end, start)[1:]}Z"
    if len(run) == 1:
        return polygon(*first)
    return "".join(
        "M" + "L".join([f"{_number(x)} {_number(y)}" for x, y in grid.corners(cell)]) + "Z"
        for cell in run
    )


def track(maze: Maze, cells: Sequence[Cell]) -> str:
    """A line along a path. On triangles it runs from gap to gap, which avoids a zigzag."""
    grid = maze.grid
    stretches, points = [], [grid.centre(cells[0])]
    for cell, onward in pairwise(cells):
        if maze.tunnels and onward not in grid.sides[cell]:
            down, up = woven.tunnel_mouths(maze, cell, onward)
            stretches.append(line(*points, down))
            points = [up]
        elif isinstance(grid, CircleGrid) and cell:
            points.append(_turning_point(grid, cell, onward))
        elif len(grid.sides[cell]) == 3:
            points.append(grid.side_middle(cell, grid.sides[cell].index(onward)))
            continue
        points.append(grid.centre(onward))
    return "".join(stretches) + line(*points, grid.centre(cells[-1]))


def _turning_point(grid: CircleGrid, cell: Cell, onward: Cell) -> tuple[float, float]:
    """Where a path crosses a wall: on the arc, and not on the chord that would cut inside it."""
    corners, side = grid.polar_corners(cell), grid.sides[cell].index(onward)
    (near, start), (far, end) = corners[side], corners[(side + 1) % len(corners)]
    radius, angle = (near + far) / 2, (start + end) / 2
    return grid.rows + radius * math.cos(angle), grid.rows + radius * math.sin(angle)


def _square_walls(maze: Maze, rows: range) -> Iterator[str]:
    """Straight runs of wall, each as one line."""
    for y in range(rows.start, rows.stop + (rows.stop == maze.grid.rows)):
        for run in _RUN.finditer(walls_above(maze, y)):
            yield f"M{run.start()} {y}L{run.end()} {y}"
    upright, lines = b"".join(walls_across(maze, row) for row in rows), maze.grid.columns + 1
    for x in range(lines):
        for run in _RUN.finditer(upright[x::lines]):
            yield f"M{x} {rows.start + run.start()}L{x} {rows.start + run.end()}"


def _cell_walls(maze: Maze, cells: range) -> Iterator[str]:
    grid = maze.grid
    for cell, standing in zip(cells, maze.walls(cells), strict=True):
        # A wall between two used cells is drawn by the first of them.
        sides = [
            side
            for side, other in enumerate(grid.sides[cell] if standing else ())
            if standing >> side & 1 and (other == OUTSIDE or other > cell or not maze.used[other])
        ]
        if sides and isinstance(grid, CircleGrid):
            polar = grid.polar_corners(cell)
            for side in sides:
                yield _ring_wall(grid, cell, polar, side)
        elif sides:
            corners = [f"{_number(x)} {_number(y)}" for x, y in grid.corners(cell)]
            for side in sides:
                yield f"M{corners[side]}L{corners[(side + 1) % len(corners)]}"


def _ring_wall(grid: CircleGrid, cell: Cell, corners: list[tuple[int, float]], side: int) -> str:
    (near, start), (far, end) = corners[side], corners[(side + 1) % len(corners)]
    if near == far:
        return arc(grid.rows, grid.rows, near, start, end or math.tau * (cell == 0))
    cos, sin = math.cos(start), math.sin(start)
    return line(*((grid.rows + radius * cos, grid.rows + radius * sin) for radius in (near, far)))
