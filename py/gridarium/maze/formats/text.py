"""A square maze as plain text, in two styles.

Walls are worked on a whole row at a time, as bytes, so that a large maze is quick too.
"""

from gridarium.core.errors import InputError
from gridarium.maze.maze import Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import EAST, NORTH, SOUTH, WEST

CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""Indexed by the walls that meet at a corner: 1 for north, 2 east, 4 south and 8 west."""

_WIDE_SPACE = "\u3000"
_LINES = [corner + ("─" if walls >> EAST & 1 else " ") for walls, corner in enumerate(CORNERS)]
_WIDE_LINES = [_WIDE_SPACE, *CORNERS[1:]]
_BLOCKS = ["  ", "██", "S ", "F "]
_WIDE_BLOCKS = [_WIDE_SPACE, "■", "Ｓ", "Ｆ"]
_HAS_WALL = [bytes(walls >> side & 1 for walls in range(256)) for side in range(4)]
_ANY = bytes(walls > 0 for walls in range(256))


def as_lines(maze: Maze, *, full_width: bool = False) -> str:
    """A box-drawing character for each corner: two columns wide, or one if `full_width`.

    There is no room for a mark in a cell, so a chosen end that has no door is named underneath.
    """
    check_shape(maze.settings)
    rows = [corners(maze, row) for row in range(maze.grid.rows + 1)]
    text = _written(rows, _WIDE_LINES if full_width else _LINES)
    ends = zip(("Start", "Finish"), (maze.entrance, maze.exit), maze.doors, strict=True)
    for word, cell, door in ends:
        if not door and maze.settings.has_chosen_ends:
            text += "{}: row {}, column {}, counting from 0.\n".format(word, *maze.grid.place(cell))
    return text


def as_blocks(maze: Maze, *, full_width: bool = False) -> str:
    """Solid and empty squares. An entrance or exit that has no door is marked S or F."""
    check_shape(maze.settings)
    rows = block_rows(maze, range(maze.grid.rows))
    for mark, cell, door in zip((2, 3), (maze.entrance, maze.exit), maze.doors, strict=True):
        if not door:
            row, column = maze.grid.place(cell)
            rows[2 * row + 1][2 * column + 1] = mark
    return _written([bytes(row) for row in rows], _WIDE_BLOCKS if full_width else _BLOCKS)


def walls_above(maze: Maze, row: int) -> bytes:
    """For each column, 1 if a wall stands along the top of `row`."""
    return _either(_side(maze, row, NORTH), _side(maze, row - 1, SOUTH))


def walls_across(maze: Maze, row: int) -> bytes:
    """For each column and one more, 1 if a wall stands on its left in `row`."""
    return _either(_side(maze, row, WEST) + b"\0", b"\0" + _side(maze, row, EAST))


def corners(maze: Maze, row: int) -> bytes:
    """The walls that meet at each corner along the top of `row`, as indexes of CORNERS."""
    level = walls_above(maze, row)
    arms = walls_across(maze, row - 1), level + b"\0", walls_across(maze, row), b"\0" + level
    met = sum(int.from_bytes(arm) << side for side, arm in enumerate(arms))
    return met.to_bytes(len(level) + 1)


def block_rows(maze: Maze, rows: range) -> list[bytearray]:
    """Some rows as squares, 1 for solid, with the walls above and below them."""
    width, squares = 2 * maze.grid.columns + 1, []
    for row in range(rows.start, rows.stop + 1):
        top, middle = bytearray(width), bytearray(width)
        top[::2], top[1::2] = corners(maze, row).translate(_ANY), walls_above(maze, row)
        middle[::2] = walls_across(maze, row)
        squares += [top, middle]
    return squares[:-1]


def _side(maze: Maze, row: int, side: int) -> bytes:
    if not 0 <= row < maze.grid.rows:
        return bytes(maze.grid.columns)
    return maze.walls(maze.grid.row(row)).translate(_HAS_WALL[side])


def _either(these: bytes, those: bytes) -> bytes:
    return (int.from_bytes(these) | int.from_bytes(those)).to_bytes(len(these))


def _written(rows: list[bytes], symbols: list[str]) -> str:
    return "".join("".join(map(symbols.__getitem__, row)) + "\n" for row in rows)


def text_obstacle(settings: MazeSettings) -> str:
    """The reason why a maze with these settings cannot be written as text; empty if it can."""
    if settings.shape != "square":
        return "Only a square maze can be written as text."
    return "Text cannot show the bridges of a woven maze." if settings.weave else ""


def check_shape(settings: MazeSettings) -> None:
    if obstacle := text_obstacle(settings):
        raise InputError(f"{obstacle} Try SVG, PNG, PDF or JSON.")
