"""What is drawn over a maze: its start and finish, and a line along a path."""

import math
from collections.abc import Sequence

from gridarium.draw.outline import circle, line, polygon
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Box, Path, Point, Shape, Text
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.maze import Maze
from gridarium.maze.shapes import CircleGrid, SquareGrid
from gridarium.pictures.maze.outlines import track


def extent(grid: Grid) -> Box:
    """The box round the cells that a mask has left."""
    if not grid.masked:
        return Box(0, 0, grid.width, grid.height)
    xs, ys = zip(*(corner for cell in grid.rim for corner in grid.corners(cell)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def mark_size(box: Box) -> float:
    """Marks grow with the maze, so that they can still be found."""
    return max(0.6, (box.width + box.height) / 56)


def with_room_for_ends(maze: Maze, box: Box, size: float) -> Box:
    """The box, grown to hold the arrows and their words. Doors in a side need more width."""
    grid = maze.grid
    if isinstance(grid, CircleGrid) and not grid.masked and grid.rows >= 12:
        return box.grown(size / 2)  # They fit in the corners that a large circle leaves.
    doors = filter(None, maze.doors)
    slant = max((abs(grid.side_middle(*d)[0] - grid.centre(d[0])[0]) for d in doors), default=0)
    across, down = size * (0.7 + 2.6 * min(slant, 0.5)), 2 * size
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)


def wall_path(grid: Grid, outline: str) -> Path:
    square = isinstance(grid, SquareGrid)
    width = 0.16 if grid.size > 200 else 0.11
    return Path(outline, stroke="ink", width=width, corners="square" if square else "round")


def trail(maze: Maze, cells: Sequence[Cell], colour: Colour = "accent") -> Path:
    return Path(track(maze, cells), stroke=colour, width=0.36 if maze.grid.size > 200 else 0.24)


def ends(maze: Maze, size: float, *, words: bool) -> tuple[Shape, ...]:
    """A dot and an arrow in at the start, and a star and an arrow out at the finish."""
    grid = maze.grid
    shapes: list[Shape] = []
    for cell, door, word, colour in zip(
        (maze.entrance, maze.exit), maze.doors, ("Start", "Finish"), ("cool", "accent"), strict=True
    ):
        x, y = grid.centre(cell)
        radius = 0.26 if size < 1.5 else 0.38
        badge = circle(x, y, radius) if word == "Start" else _star(x, y, 1.35 * radius)
        shapes.append(Path(badge, fill=colour))
        if door is None:
            shapes.append(Path(circle(x, y, max(0.45, size / 2)), stroke=colour, width=size / 8))
            continue
        gap = _gap(grid, *door)
        length = math.dist(gap, (x, y))
        right, down = (gap[0] - x) / length, (gap[1] - y) / length
        near, far = ((gap[0] + right * out, gap[1] + down * out) for out in (0.2 * size, size))
        arrow = _arrow(far, near) if word == "Start" else _arrow(near, far)
        shapes.append(Path(arrow, stroke=colour, width=size / 8))
        if words:
            reach = 1 if down >= -0.1 else -1
            shapes.append(
                Text(word, *_beyond(far, right, reach, size), size / 2, colour, bold=True)
            )
    return tuple(shapes)


def _beyond(tip: Point, right: float, down: float, size: float) -> Point:
    return tip[0] + right * size * 0.1, tip[1] + down * size * (0.45 + 0.2 * abs(right))


def _gap(grid: Grid, cell: Cell, side: int) -> Point:
    x, y = grid.side_middle(cell, side)
    if isinstance(grid, CircleGrid) and not grid.masked:
        scale = grid.rows / math.hypot(x - grid.rows, y - grid.rows)
        return grid.rows + (x - grid.rows) * scale, grid.rows + (y - grid.rows) * scale
    return x, y


def _arrow(tail: Point, tip: Point) -> str:
    back_x, back_y = (0.35 * (tail[axis] - tip[axis]) for axis in (0, 1))
    left, right = ((tip[0] + back_x + s * back_y, tip[1] + back_y - s * back_x) for s in (1, -1))
    return line(tail, tip) + line(left, tip, right)


def _star(x: float, y: float, radius: float) -> str:
    points = ((radius * (0.45 if turn % 2 else 1), math.pi * turn / 5) for turn in range(10))
    return polygon(*((x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in points))
