"""The marks at a maze's start and finish: arrows, and words or pictures."""

import math
from collections.abc import Iterator, Sequence

from gridarium.draw.outline import circle, line
from gridarium.draw.scene import Box, Group, Path, Point, Shape, Text
from gridarium.draw.text import text_width
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.maze import Maze
from gridarium.maze.shapes import CircleGrid, HexGrid
from gridarium.pictures.maze import figures, marks
from gridarium.pictures.stars import star

WORDS = "Start", "Finish"
_COLOURS = "cool", "accent"
_PICTURE = 3  # A picture beside a door is this many times the size of an arrow.


def end_marks(
    maze: Maze, size: float, words: tuple[str, str] = ("", ""), least_letters: float = 0
) -> tuple[Shape, ...]:
    """A dot and an arrow in at the start, and a star and an arrow out at the finish."""
    letters = max(size / 2, least_letters)
    return *_marks(maze, 0, size, words[0], letters), *_marks(maze, 1, size, words[1], letters)


def figure_in(maze: Maze, cell: Cell, end: int) -> Shape:
    """The picture or the badge of one end, 0 or 1, as large as fits in a cell."""
    x, y = maze.grid.centre(cell)
    if not maze.settings.pictures:
        return Path(star(x, y, 0.42) if end else circle(x, y, 0.3), _COLOURS[end])
    room = 1.6 if isinstance(maze.grid, CircleGrid) and cell == 0 else 0.92
    return figures.placed(figures.PAIRS[maze.settings.pictures][end], (x, y), room)


def _marks(maze: Maze, end: int, size: float, word: str, letters: float) -> Iterator[Shape]:
    cell, door, colour = (maze.entrance, maze.exit)[end], maze.doors[end], _COLOURS[end]
    (x, y), pictures = maze.grid.centre(cell), maze.settings.pictures
    if pictures and not door:
        yield figure_in(maze, cell, end)
    else:
        radius = 0.2 if maze.settings.weave else 0.26 if size < 1.5 else 0.38
        yield Path(star(x, y, 1.35 * radius) if end else circle(x, y, radius), fill=colour)
    if not door:
        if size > 1:  # In a large maze, a see-through halo helps to find the end.
            yield Path(circle(x, y, size), fill=colour, opacity=0.25)
        if word and not pictures:
            yield from _key(maze, end, word, letters)
        return
    gap = _gap(maze.grid, *door)
    length = math.dist(gap, (x, y))
    right, down = (gap[0] - x) / length, (gap[1] - y) / length
    near, far, beyond = (
        (gap[0] + right * out * size, gap[1] + down * out * size)
        for out in (0.2, 1, 1.1 + _PICTURE / 2)
    )
    yield Path(_arrow(near, far) if end else _arrow(far, near), stroke=colour, width=size / 8)
    if pictures:
        yield figures.placed(figures.PAIRS[pictures][end], beyond, _PICTURE * size)
    elif word:
        # Beside the maze, a word begins at the arrow and runs away from the walls.
        spare = max(0, text_width(word, letters, bold=True) - 1.5 * size) / 2
        across = right * (spare + size * (0.1 if abs(right) < 0.8 else 0.25))
        if isinstance(maze.grid, HexGrid) and abs(right) > 0.8:
            across += right / 2  # The next row may stick out by half a cell.
        drop = math.copysign(letters / 2 + 0.2 * size * (1 + abs(right)), down + 0.1)
        yield Text(word, far[0] + across, far[1] + drop, letters, colour, bold=True)


def _key(maze: Maze, end: int, word: str, letters: float) -> Iterator[Shape]:
    """A legend above or below the maze for an end inside it, where a word would hide walls."""
    grid, colour = maze.grid, _COLOURS[end]
    box, other = marks.extent(grid), maze.doors[1 - end]
    above = grid.centre(other[0])[1] > box.y + box.height / 2 if other else bool(end)
    x = box.x + box.width / 2
    y = box.y - 1.2 * letters if above else box.y + box.height + 1.2 * letters
    badge = x - text_width(word, letters, bold=True) / 2 - 0.2 * letters
    yield Path(star(badge, y, letters / 2) if end else circle(badge, y, 0.35 * letters), colour)
    yield Text(word, x + 0.6 * letters, y, letters, colour, bold=True)


def with_room_for_arrows(maze: Maze, box: Box, size: float) -> Box:
    """The box, grown to hold the arrows and their words. Doors in a side need more width."""
    grid = maze.grid
    if isinstance(grid, CircleGrid) and not grid.masked and grid.rows >= 12:
        return box.grown(size / 2)  # The arrows fit in the corners that a large circle leaves.
    doors = filter(None, maze.doors)
    slant = max((abs(grid.side_middle(*d)[0] - grid.centre(d[0])[0]) for d in doors), default=0)
    across, down = size * (0.7 + 2.6 * min(slant, 0.5)), 2 * size
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)


def with_room_for_marks(box: Box, shapes: Sequence[Shape]) -> Box:
    """The box, grown wherever a word or a picture would stick out of it."""
    xs, ys = [box.x, box.x + box.width], [box.y, box.y + box.height]
    for mark in shapes:
        if isinstance(mark, Text):
            across, down = text_width(mark.text, mark.size, bold=True) / 2, mark.size / 2
        elif isinstance(mark, Group):
            across = down = 56 * mark.scale
        else:
            continue
        xs += mark.x - across, mark.x + across
        ys += mark.y - down, mark.y + down
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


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
