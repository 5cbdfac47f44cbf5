"""A maze as one picture, for SVG, PNG and paper."""

import unicodedata
from collections.abc import Sequence

from gridarium.core.work import Work, finish
from gridarium.draw.scene import Box, Scene, Shape, Text
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.pictures.maze import ends, marks, outlines
from gridarium.pictures.maze.tints import floors, shaded

_CELLS_BETWEEN_PAUSES = 2500
_POINTS_OF_A_WORD = 10


def maze_scene(
    maze: Maze,
    *,
    path: Sequence[Cell] = (),
    tints: bytes = b"",
    title: str = "",
    words: tuple[str, str] = ends.WORDS,
) -> Scene:
    """`words` stand at the two doors, unless the maze has pictures. An empty one is left out."""
    return finish(drawing(maze, path=path, tints=tints, title=title, words=words))


def drawing(
    maze: Maze,
    *,
    path: Sequence[Cell] = (),
    tints: bytes = b"",
    title: str = "",
    words: tuple[str, str] = ends.WORDS,
    frame: tuple[float, float] | None = None,
) -> Work[Scene]:
    """`frame` is its width and height on paper, in points, where the words must be legible."""
    grid = maze.grid
    below: list[Shape] = []
    walls = []
    height = max(1, _CELLS_BETWEEN_PAUSES // grid.columns)
    for top in range(0, grid.rows, height):
        rows = range(top, min(top + height, grid.rows))
        cells = outlines.cells_in(grid, rows)
        if tints:
            below += floors(maze, rows, tints[cells.start : cells.stop])
        elif grid.masked or maze.settings.weave:  # A pale floor stands out from the holes.
            below += floors(maze, rows, shaded(maze, cells))
        walls.append(outlines.walls(maze, rows))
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
    shapes = (*below, marks.wall_path(maze, "".join(walls)), *marked)
    scene = Scene(ends.with_room_for_marks(box, marked), shapes, described(maze), background="card")
    return _titled(scene, title) if title else scene


def described(maze: Maze) -> str:
    woven = "woven " if maze.settings.weave else ""
    return f"A {woven}{maze.settings.shape} maze of {len(maze.grid.cells):,} cells"


def png_scale(scene: Scene) -> float:
    """Pixels to a unit: a picture about 2000 pixels across, or larger if the walls need it."""
    return max(5, min(120, 2000 // max(scene.box.width, scene.box.height)))


def _titled(scene: Scene, title: str) -> Scene:
    x, y, width, height = scene.box
    ems = sum(1 if unicodedata.east_asian_width(letter) in "WF" else 0.75 for letter in title)
    size = min((width + height) / 40, 0.95 * width / ems)
    heading = Text(title, x + width / 2, y - 0.6 * size, size, bold=True)
    box = Box(x, y - 2 * size, width, height + 2 * size)
    return Scene(box, (*scene.shapes, heading), title, scene.background)
