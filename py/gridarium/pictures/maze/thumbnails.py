"""Small pictures for the page's controls, as SVG."""

from functools import cache, lru_cache

from gridarium.draw.outline import line, rectangle
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.scene import Box, Path, Pixels, Scene, Shape
from gridarium.draw.svg import to_svg
from gridarium.maze import Growth, Mask, Maze, MazeSettings, make_maze
from gridarium.pictures.maze import figures, marks, outlines, tints

_BOX = Box(0, 0, 120, 90)


@cache
def pair(name: str, dark: bool) -> str:
    """The two pictures, and a winding way from one to the other."""
    start, finish = figures.PAIRS[name]
    way = Path(
        "M56 70C110 76 104 52 62 46C24 40 34 20 66 22", stroke="muted", width=2.5, dash=(1, 6)
    )
    pictures = figures.placed(start, (29, 63), 52), figures.placed(finish, (93, 25), 46)
    return _svg((way, *pictures), dark)


@cache
def worksheet(dark: bool) -> str:
    maze = make_maze(MazeSettings("backtracker", rows=5, columns=5, seed=4))
    sheets = (Path(rectangle(x, y, 60, 78), "card", "muted", 1.5) for x, y in ((35, 3), (27, 9)))
    heading = Path(line((36, 20), (60, 20)), stroke="accent", width=4)
    return _svg((*sheets, heading, _small(maze, (), Box(34, 31, 46, 46))), dark)


@cache
def growing(dark: bool) -> str:
    growth = Growth(MazeSettings(rows=6, columns=7, seed=2))
    growth.advance(2)
    maze = growth.maze
    floors = tints.floors(maze, range(6), tints.plain(maze, range(maze.grid.size)))
    return _svg(
        (_small(maze, (*floors, marks.trail(maze, maze.solution())), _BOX.grown(-6)),), dark
    )


@lru_cache(maxsize=1)
def mask_preview(code: str, dark: bool) -> str:
    rows = Mask.from_code(code).rows
    box = Box(0, 0, len(rows[0]), len(rows))
    shape = Scene(box, (Pixels(b"".join(rows), len(rows[0]), len(rows), ("card", "ink"), box),))
    frame = Box(0, 0, 300, 110)
    scene = Scene(frame, (shape.fitted(frame.grown(-8)),), background="card")
    return to_svg(scene, 1, DARK if dark else LIGHT)


def _small(maze: Maze, below: tuple[Shape, ...], frame: Box) -> Shape:
    walls = marks.wall_path(maze, outlines.walls(maze, range(maze.grid.rows)))
    return Scene(marks.extent(maze.grid), (*below, walls)).fitted(frame)


def _svg(shapes: tuple[Shape, ...], dark: bool) -> str:
    return to_svg(Scene(_BOX, shapes, background=None), 1, DARK if dark else LIGHT)
