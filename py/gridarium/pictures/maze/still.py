"""A maze as one picture, for SVG, PNG and paper."""

import unicodedata
from collections.abc import Iterator, Sequence

from gridarium.core.work import Work, finish
from gridarium.draw.scene import Box, Pixels, Scene, Shape, Text
from gridarium.maze.formats.text import block_rows
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.pictures.maze import ends, marks, outlines
from gridarium.pictures.maze.tints import floors, shaded

_CELLS_BETWEEN_PAUSES = 2500
_POINTS_OF_A_WORD = 10
_USUAL_PIXELS, _LEAST_SCALE = 2000, 5


def maze_scene(
    maze: Maze,
    *,
    path: Sequence[Cell] = (),
    tints: bytes = b"",
    title: str = "",
    words: tuple[str, str] = ends.WORDS,
) -> Scene:
    """A maze as a picture.

    `words` stand at the two doors unless the maze has pictures, and an empty word is left out.
    """
    return finish(drawing(maze, path=path, tints=tints, title=title, words=words))


def drawing(
    maze: Maze,
    *,
    path: Sequence[Cell] = (),
    tints: bytes = b"",
    title: str = "",
    words: tuple[str, str] = ends.WORDS,
    frame: tuple[float, float] | None = None,
    walls: Shape | None = None,
) -> Work[Scene]:
    """Draw a maze, with pauses.

    `frame` is its width and height on paper, in points, at which the words must be legible.

    `walls` are the maze's own, if they have been drawn already.
    """
    grid = maze.grid
    below: list[Shape] = []
    walls = walls or (yield from drawing_walls(maze))
    for rows in _strips(maze):
        cells = outlines.cells_in(grid, rows)
        if tints:
            below += floors(maze, rows, tints[cells.start : cells.stop])
        elif grid.masked or maze.settings.weave:  # A pale floor stands out from the holes.
            below += floors(maze, rows, shaded(maze, cells))
        yield None
    for start in range(0, len(path), _CELLS_BETWEEN_PAUSES):
        stretch = path[start : start + _CELLS_BETWEEN_PAUSES + 1]
        below.append(marks.trail(maze, stretch, "cool" if tints else "accent"))
        yield None
    box = marks.extent(grid)
    size = marks.mark_size(box)
    box = ends.with_room_for_arrows(maze, box, size)
    point = max(box.width / frame[0], box.height / frame[1]) if frame else 0
    marked = ends.end_marks(maze, size, words, _POINTS_OF_A_WORD * point)
    shapes = (walls, *below, *marked) if isinstance(walls, Pixels) else (*below, walls, *marked)
    scene = Scene(ends.with_room_for_marks(box, marked), shapes, described(maze), background="card")
    return _titled(scene, title) if title else scene


def drawing_walls(maze: Maze) -> Work[Shape]:
    strips = []
    for rows in _strips(maze):
        strips.append(outlines.walls(maze, rows))
        yield None
    return marks.wall_path(maze, "".join(strips))


def walls_as_pixels(maze: Maze) -> Work[Pixels | None]:
    """The walls of a plain square maze so large that in its PNG each is one pixel wide.

    They are then sharper as a bitmap than as half a million lines, and far quicker to draw.
    """
    grid, settings = maze.grid, maze.settings
    is_plain = settings.shape == "square" and not (settings.weave or grid.masked)
    if not is_plain or max(grid.rows, grid.columns) < _USUAL_PIXELS / _LEAST_SCALE:
        return None
    width, lines = _LEAST_SCALE * grid.columns + 1, []
    for rows in _strips(maze):
        for index, squares in enumerate(
            block_rows(maze, rows)[bool(rows.start) :], bool(rows.start)
        ):
            line = bytearray(width)
            for offset in range(_LEAST_SCALE):
                line[offset::_LEAST_SCALE] = squares[bool(offset) :: 2]
            lines += [line] * (_LEAST_SCALE - 1 if index % 2 else 1)
        yield None
    box = Box(0, 0, width / _LEAST_SCALE, len(lines) / _LEAST_SCALE)
    return Pixels(b"".join(lines), width, len(lines), ("card", "ink"), box)


def _strips(maze: Maze) -> Iterator[range]:
    rows, height = maze.grid.rows, max(1, _CELLS_BETWEEN_PAUSES // maze.grid.columns)
    return (range(top, min(top + height, rows)) for top in range(0, rows, height))


def described(maze: Maze) -> str:
    woven = "woven " if maze.settings.weave else ""
    return f"A {woven}{maze.settings.shape} maze of {len(maze.grid.cells):,} cells"


def png_scale(scene: Scene) -> float:
    """Pixels to a unit: a picture about 2000 pixels across, or larger if the walls need it."""
    return max(_LEAST_SCALE, min(120, _USUAL_PIXELS // max(scene.box.width, scene.box.height)))


def _titled(scene: Scene, title: str) -> Scene:
    x, y, width, height = scene.box
    ems = sum(1 if unicodedata.east_asian_width(letter) in "WF" else 0.75 for letter in title)
    size = min((width + height) / 40, 0.95 * width / ems)
    heading = Text(title, x + width / 2, y - 0.6 * size, size, bold=True)
    box = Box(x, y - 2 * size, width, height + 2 * size)
    return Scene(box, (*scene.shapes, heading), title, scene.background)
