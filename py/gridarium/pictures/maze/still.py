"""A maze as one picture, for SVG, PNG and paper."""

import unicodedata
from collections.abc import Sequence

from gridarium.core.work import Work, finish
from gridarium.draw.scene import Box, Scene, Shape, Text
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.pictures.maze import marks, outlines
from gridarium.pictures.maze.tints import FLOOR, UNUSED, floors, plain

_CELLS_BETWEEN_PAUSES = 2500


def maze_scene(
    maze: Maze, *, path: Sequence[Cell] = (), tints: bytes = b"", title: str = ""
) -> Scene:
    return finish(drawing(maze, path=path, tints=tints, title=title))


def drawing(
    maze: Maze, *, path: Sequence[Cell] = (), tints: bytes = b"", title: str = ""
) -> Work[Scene]:
    grid = maze.grid
    below: list[Shape] = []
    walls = []
    height = max(1, _CELLS_BETWEEN_PAUSES // grid.columns)
    for top in range(0, grid.rows, height):
        rows = range(top, min(top + height, grid.rows))
        cells = outlines.cells_in(grid, rows)
        if tints:
            below += floors(grid, rows, tints[cells.start : cells.stop])
        elif grid.masked:  # A pale floor makes the shape stand out from its holes.
            below += floors(grid, rows, plain(maze, cells).replace(bytes([FLOOR]), bytes([UNUSED])))
        walls.append(outlines.walls(maze, rows))
        yield None
    for start in range(0, len(path), _CELLS_BETWEEN_PAUSES):
        stretch = path[start : start + _CELLS_BETWEEN_PAUSES + 1]
        below.append(marks.trail(maze, stretch, "cool" if tints else "accent"))
        yield None
    box = marks.extent(grid)
    size = marks.mark_size(box)
    shapes = (*below, marks.wall_path(grid, "".join(walls)), *marks.ends(maze, size, words=True))
    scene = Scene(
        marks.with_room_for_ends(maze, box, size), shapes, described(maze), background="card"
    )
    return _titled(scene, title) if title else scene


def described(maze: Maze) -> str:
    return f"A {maze.settings.shape} maze of {len(maze.grid.cells):,} cells"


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
