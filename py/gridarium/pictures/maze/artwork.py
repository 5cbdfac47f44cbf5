"""The pictures that a book of mazes has besides its puzzles."""

import math
from dataclasses import replace

from gridarium.core.work import Work
from gridarium.draw.outline import commands, line, rectangle
from gridarium.draw.scene import Box, Path, Scene
from gridarium.maze import MazeSettings, make_maze
from gridarium.maze.growth import making
from gridarium.pictures.maze import figures, outlines, tints
from gridarium.pictures.maze.still import drawing

INSTRUCTIONS = """How to play
Draw a line from the dot to the star.
Never cross a wall. If you come to a dead end, go back and try another way.
Where one path runs under another, follow it straight on under the bridge.
Each maze is a little harder than the one before."""
_PALE_WALL = "#a0a0a0"
_PATTERN_CELL = 30  # In points.
_SPARE_COLUMNS, _SPARE_ROWS = 12, 16


def picture(seed: int) -> Work[Scene]:
    """A round maze, in colours that deepen from its start."""
    maze = yield from making(MazeSettings("growing-tree", "circle", rows=10, seed=seed))
    return (yield from drawing(maze, tints=(yield from tints.heat(maze)), words=("", "")))


def mascots() -> list[Scene]:
    return [Scene(Box(-55, -55, 110, 110), pair[0]) for pair in figures.PAIRS.values()]


def pattern(sheet: Box) -> str:
    """The walls of a maze that covers a sheet."""
    rows, columns = (math.ceil(side / _PATTERN_CELL) + 1 for side in (sheet.height, sheet.width))
    walls = outlines.walls(
        make_maze(MazeSettings("backtracker", "square", rows, columns)), range(rows)
    )
    return "".join(
        ("M" if letter == "M" else "L")
        + line((sheet.x + (x - 0.5) * _PATTERN_CELL, sheet.y + (y - 0.5) * _PATTERN_CELL))[1:]
        for letter, [(x, y)] in commands(walls)
    )


def example() -> Work[list[Scene]]:
    """A small maze with bridges, and the same with its answer."""
    settings = MazeSettings("backtracker", rows=6, columns=6, seed=6, weave=1, pictures="mouse")
    maze = yield from making(replace(settings, entrance="top-left", exit="bottom-right"))
    return [(yield from drawing(maze)), (yield from drawing(maze, path=maze.solution()))]


def spare_grid() -> Scene:
    """Dots to join up into a maze."""
    box = Box(0, 0, _SPARE_COLUMNS, _SPARE_ROWS)
    corners = ((x, y) for x in range(1, _SPARE_COLUMNS) for y in range(1, _SPARE_ROWS))
    dots = Path("".join(line(at, at) for at in corners), stroke="muted", width=0.1)
    return Scene(box.grown(0.2), (dots, Path(rectangle(*box), stroke="muted", width=0.05)))


def bold_answer(answer: Scene, *, greys: bool) -> Scene:
    """An answer redrawn to stand out: pale walls, no tint, and a path that is black in greys."""
    inks: dict[object, str] = {"ink": _PALE_WALL, "accent": "ink" if greys else "accent"}
    shapes = (
        replace(it, stroke=inks.get(it.stroke, it.stroke)) if isinstance(it, Path) else it
        for it in answer.shapes
        if not (isinstance(it, Path) and it.fill and it.fill == it.stroke)
    )
    return replace(answer, shapes=tuple(shapes))
