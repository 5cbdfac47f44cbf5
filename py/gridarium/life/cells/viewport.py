"""What a window on the plane shows: one byte a pixel, a pixel 2**shrink cells a side."""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells import tiles
from gridarium.life.cells.quadtree import Tree, quarters_of
from gridarium.life.cells.tiles import LEVEL, SIDE, States, Words

Item = TypeVar("Item", bound=np.generic)
Layout = NDArray[np.intp]  # Rows and columns of squares, each given by its number; 0 is empty.


class Viewport(NamedTuple):
    """A window on the plane. `x` and `y` are its top left cell, and its size is in pixels."""

    x: int
    y: int
    width: int
    height: int
    shrink: int = 0

    def blank(self) -> States:
        return np.zeros((self.height, self.width), np.uint8)

    def visible(self, x: int, y: int, level: int) -> tuple[range, range]:
        """The columns and rows in view, among squares of a level laid out from (x, y)."""

        def span(offset: int, pixels: int) -> range:
            first, squares = -(offset >> self.shrink), level - self.shrink
            return range(first >> squares, (first + pixels - 1 >> squares) + 1)

        return span(x - self.x, self.width), span(y - self.y, self.height)

    def showing(self, pixels: States, x: int, y: int) -> States:
        """The view of a picture whose corner is at the cell (x, y)."""
        view = self.blank()
        left, top = x - self.x >> self.shrink, y - self.y >> self.shrink
        bottom, right = max(self.height - top, 0), max(self.width - left, 0)
        part = pixels[max(-top, 0) : bottom, max(-left, 0) : right]
        view[max(top, 0) :, max(left, 0) :][: part.shape[0], : part.shape[1]] = part
        return view


def render_tree(tree: Tree, x: int, y: int, view: Viewport) -> States:
    """Split the squares in view, level by level, until each is a tile or a pixel."""
    if not tree:
        return view.blank()
    squares: list[Tree] = [None, tree]
    layout, level = np.ones((1, 1), np.intp), max(tree.level, view.shrink)
    while True:
        columns, rows = view.visible(x, y, level)
        left, top = max(columns.start, 0), max(rows.start, 0)
        layout = layout[top : max(rows.stop, 0), left : max(columns.stop, 0)]
        x, y = x + (left << level), y + (top << level)
        if not layout.any():
            return view.blank()
        if level == view.shrink:
            return view.showing((layout > 0).view(np.uint8), x, y)
        if level == LEVEL:
            shown = tiles.stack([square.tile if square else b"" for square in squares])
            return view.showing(mosaic(thumbnails(shown, view.shrink), layout), x, y)
        squares, layout = _split(squares, layout)
        level -= 1


def _split(squares: list[Tree], layout: Layout) -> tuple[list[Tree], Layout]:
    in_view = np.zeros(len(squares), np.bool_)
    in_view[layout] = True
    numbers: dict[Tree, int] = {None: 0}
    quarters = np.zeros((len(squares), 4), np.intp)
    quarters[in_view] = [
        [numbers.setdefault(quarter, len(numbers)) for quarter in quarters_of(squares[index])]
        for index in np.flatnonzero(in_view).tolist()
    ]
    return list(numbers), mosaic(quarters.reshape(-1, 2, 2), layout)


def mosaic(pieces: NDArray[Item], layout: Layout) -> NDArray[Item]:
    """Square pieces set side by side."""
    rows, columns = layout.shape
    side = pieces.shape[1]
    return pieces.take(layout, axis=0).swapaxes(1, 2).reshape(rows * side, columns * side)


def thumbnails(shown: Words, shrink: int) -> States:
    """Each tile's pixels: its states, or when it is shrunk, 1 where there is any cell."""
    if not shrink:
        return tiles.unpack(shown)
    rows = tiles.occupied(shown)
    for _ in range(shrink):
        rows = rows[:, ::2] | rows[:, 1::2]
    if shrink < 3:
        pixels = _PIXELS_OF_BYTE[shrink].take(rows.view(np.uint8))
    else:
        pixels = rows.view(f"u{1 << shrink - 3}") != 0
    return pixels.view(np.uint8).reshape(-1, SIDE >> shrink, SIDE >> shrink)


def _pixels_of_byte(shrink: int) -> NDArray[np.generic]:
    cells = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little")
    pixels: States = cells.reshape(-1, 1 << shrink).max(axis=1)
    return pixels.view(f"u{8 >> shrink}")


_PIXELS_OF_BYTE = {shrink: _pixels_of_byte(shrink) for shrink in (1, 2)}
