"""The names that an algorithm has for a board's cells, written on the board."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from gridarium.draw.camera import Camera
from gridarium.draw.outline import line, rectangle
from gridarium.draw.scene import Box, Group, Path, Text

if TYPE_CHECKING:  # The dungeon's page has not fetched the mazes.
    from gridarium.maze.grid import Grid

# All in pixels.
_SMALLEST, _LARGEST = 7, 15
_RULER_TEXT, _RULER = 10.5, 17
_DIGIT = 0.56  # A digit's width, as a share of the font's size.


class Window(NamedTuple):
    """The part of a scene that is on screen, and the size of a pixel, in the scene's units."""

    box: Box
    pixel: float

    @classmethod
    def of(cls, camera: Camera) -> "Window":
        pixel, screen = 1 / camera.scale, camera.screen
        return cls(
            Box(*camera.to_scene((0, 0)), screen.width * pixel, screen.height * pixel), pixel
        )


@lru_cache(maxsize=1)
def cell_numbers(grid: "Grid", window: Window, ends: tuple[int, ...], *, narrow: bool) -> Group:
    """Each cell's number and, where there is room, its row and column. Woven cells are `narrow`."""
    pixel = window.pixel
    room = 0.55 if narrow or len(grid.corners(grid.cells[-1])) == 3 else 0.8
    size = min(room / (_DIGIT * max(2, len(str(grid.size - 1)))), 0.4, _LARGEST * pixel)
    if size < _SMALLEST * pixel:
        return _notice("Zoom in to read the cells’ numbers.", window)
    place_size = min(0.75 * size, room / (_DIGIT * len(f"({grid.rows}, {grid.columns})")))
    with_places = place_size > 10 * pixel
    texts = []
    for cell, x, y in _in_view(grid, window):
        if cell in ends:  # The middle of the cell is left to the mark of the start or the finish.
            texts.append(
                Text(str(cell), x - 0.22 * room, y - 0.42 * room, min(size, 0.25), bold=True)
            )
            continue
        texts.append(Text(str(cell), x, y - 0.5 * size * with_places, size))
        if with_places:
            texts.append(Text(str(grid.place(cell)), x, y + 0.55 * size, place_size, "muted"))
    return Group((Path("".join(map(_ground, texts)), "card", opacity=0.8), *texts))


def corner_numbers(grid: "Grid", window: Window) -> Group:
    """Each cell's number, small and to one side, if it can be read there."""
    size = min(0.22, _LARGEST * window.pixel)
    cells = _in_view(grid, window) if size >= _SMALLEST * window.pixel else ()
    return Group(tuple(Text(str(cell), x - 0.26, y - 0.3, size, "muted") for cell, x, y in cells))


def _in_view(grid: "Grid", window: Window) -> Iterator[tuple[int, float, float]]:
    """The cells on screen, each with its middle."""
    left, top, width, height = window.box
    for row in grid.rows_within((left, top), (left + width, top + height)):
        for cell in grid.row(row):
            x, y = grid.centre(cell)
            if grid.sides[cell] and -1 < x - left < width + 1 and -1 < y - top < height + 1:
                yield cell, x, y


def _ground(text: Text) -> str:
    """A plain rectangle behind a cell's number, so that the number can be read over a path."""
    width = text.size * _DIGIT * (len(text.text) - 1.7 * ("(" in text.text) + 0.2)
    return rectangle(text.x - width / 2, text.y - text.size / 2, width, text.size)


def _notice(words: str, window: Window) -> Group:
    (left, top, width, _), pixel = window
    card = Path(rectangle(-115, 4, 230, 24), "card", "line", width=1)
    return Group((card, Text(words, 0, 16, 13)), left + width / 2, top, pixel)


@lru_cache(maxsize=1)
def rulers(rows: int, columns: int, window: Window) -> Group:
    """Rows numbered down the left of square tiles, and columns along the top. Both stay in view."""
    (left, top, width, height), pixel = window
    across = range(max(0, floor(left)), min(columns, ceil(left + width)))
    down = range(max(0, floor(top)), min(rows, ceil(top + height)))
    digits = len(str(max(rows, columns) - 1))
    wide, tall, size = (
        (_DIGIT * _RULER_TEXT * digits + 6) * pixel,
        _RULER * pixel,
        _RULER_TEXT * pixel,
    )
    every = next((step for step in (1, 2, 5, 10, 20, 50) if step >= wide), 100)
    x, y = max(left, -wide), max(top, -tall)
    over_title = Path(rectangle(left, top, width, y - top), "paper")  # The ruler would cut it.

    def numbered(span: range) -> Iterator[int]:
        return (number for number in span if number % every == 0)

    # A line runs between tiles if all are numbered, or else through each one that is.
    shift = 0 if every == 1 else 0.5
    lines = [line((n + shift, 0), (n + shift, rows)) for n in numbered(across)]
    lines += [line((0, n + shift), (columns, n + shift)) for n in numbered(down)]
    guides = Path("".join(lines), stroke="cool", width=pixel, opacity=0.35)
    bars = rectangle(x, y, columns - x, tall) + rectangle(x, y, wide, rows - y)
    texts = [
        Text(str(n), n + 0.5, y + tall / 2, size) for n in numbered(across) if n + 0.5 > x + wide
    ]
    texts += [
        Text(str(n), x + wide / 2, n + 0.5, size) for n in numbered(down) if n + 0.5 > y + tall
    ]
    return Group((guides, over_title, Path(bars, "wash"), *texts))
