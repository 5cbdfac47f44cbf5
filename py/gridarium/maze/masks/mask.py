"""Masks: a black and white picture whose black parts are the maze."""

import base64
import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from gridarium.core.errors import InputError
from gridarium.core.groups import Groups
from gridarium.core.search import distances
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.masks import pixels
from gridarium.maze.shapes import CircleGrid

LONGEST_SIDE = 400  # In pixels.
LONGEST_CODE = 1200  # Short enough for a link, and for the foot of a printed page.
LEAST_CONTRAST = 24
_MOST_INK_IN_A_DRAWING = 0.3
_OPPOSITE = bytes.maketrans(b"\0\1", b"\1\0")
_BITS = bytes.maketrans(b"\0\1", b"01")


@dataclass(frozen=True)
class Mask:
    """Rows of pixels, 1 for black. Settings hold its `code`, which needs no font or file."""

    rows: tuple[bytes, ...]

    @property
    def aspect(self) -> float:
        return len(self.rows[0]) / len(self.rows)

    @classmethod
    def from_grey(cls, columns: int, levels: bytes) -> Self:
        """The darker part of a picture, cropped; or of a line drawing, all that it encloses.

        `levels` run from 0 to 255, row by row.
        """
        darkest, lightest = min(levels, default=255), max(levels, default=255)
        threshold = (darkest + lightest) / 2 if lightest - darkest >= LEAST_CONTRAST else 128
        dark = levels.translate(bytes(level < threshold for level in range(256)))
        if 1 not in dark:
            raise InputError("The mask is empty: it has nothing dark to make a maze of.")
        # A thin line may be pale, and one gap in it would let the outside in.
        inked = levels.translate(bytes(level < (threshold + lightest) / 2 for level in range(256)))
        filled = pixels.filled(columns, inked)
        is_drawing = max(dark.count(1), inked.count(1)) < _MOST_INK_IN_A_DRAWING * filled.count(1)
        return cls.from_pixels(pixels.rows_of(columns, filled if is_drawing else dark))

    @classmethod
    def from_pixels(cls, rows: Sequence[bytes]) -> Self:
        """A mask of some pixels, cropped to the black and shrunk until its code is short enough."""
        whole = cls(tuple(pixels.cropped(rows, *pixels.bounds(rows))))
        side = min(LONGEST_SIDE, max(len(whole.rows[0]), len(whole.rows)))
        while len((mask := whole._shrunk(side)).code()) > LONGEST_CODE:
            side = side * 4 // 5
        return mask

    @classmethod
    def from_code(cls, code: str) -> Self:
        """The inverse of `code`. Spaces and line ends, as copied from a PDF, do not matter."""
        refusal = InputError("This mask’s code is damaged, perhaps cut short.", "mask")
        parts = re.fullmatch(r"([1-9]\d{0,2})x([1-9]\d{0,2}):([\w-]+)", "".join(code.split()))
        if not parts or max(columns := int(parts[1]), rows := int(parts[2])) > LONGEST_SIDE:
            raise refusal
        width, unpacker = (columns + 7) // 8, zlib.decompressobj()
        try:
            packed = unpacker.decompress(
                base64.urlsafe_b64decode(parts[3] + "=="), rows * width + 1
            )
        except (ValueError, zlib.error):
            raise refusal from None
        if len(packed) != rows * width or not unpacker.eof:
            raise refusal
        bits, lines = 0, []
        for start in range(0, len(packed), width):
            bits ^= int.from_bytes(packed[start : start + width])
            lines.append(bytes(map(int, f"{bits:0{columns}b}"[-columns:])))
        return cls(tuple(lines))

    def code(self) -> str:
        """The mask as text.

        Each row is stored as its difference from the last, to compress well.
        """
        columns = len(self.rows[0])
        bits = [int(row.translate(_BITS), 2) for row in self.rows]
        changes = (row ^ above for row, above in zip(bits, [0, *bits], strict=False))
        packed = zlib.compress(b"".join(row.to_bytes((columns + 7) // 8) for row in changes), 9)
        return f"{columns}x{len(bits)}:{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"

    def inverted(self) -> Self:
        """All that is round the shape, with a margin. Inverting that gives the shape back."""
        rows = [row.translate(_OPPOSITE) for row in self.rows]
        if 1 in pixels.border(rows) or not any(1 in row for row in rows):
            margin = b"\1" * max(1, min(len(rows), len(rows[0])) // 6)
            solid = [b"\1" * (len(rows[0]) + 2 * len(margin))] * len(margin)
            rows = [*solid, *(margin + row + margin for row in rows), *solid]
        return self.from_pixels(rows)

    @property
    def area(self) -> int:
        return sum(row.count(1) for row in self.rows)

    def stroke(self) -> float:
        """About how wide the shape's strokes are, in pixels: its area over half its outline."""
        lines = [*self.rows, *pixels.transposed(self.rows)]
        return self.area / max(1, sum((b"\0" + line).count(b"\0\1") for line in lines))

    def cut(self, grid: Grid) -> Grid:
        """The cells under the black, as large as fits, with a few more that make them one piece."""
        columns, rows = len(self.rows[0]), len(self.rows)
        scale = max(columns / grid.width, rows / grid.height)
        if isinstance(grid, CircleGrid):  # The picture's corners must be inside too.
            scale = math.sqrt(columns * columns + rows * rows) / grid.width

        def covered(cell: Cell) -> bool:
            x, y = grid.centre(cell)
            column = (x - grid.width / 2) * scale + columns / 2
            row = (y - grid.height / 2) * scale + rows / 2
            return (
                0 <= row < rows and 0 <= column < columns and self.rows[int(row)][int(column)] > 0
            )

        cells = list(filter(covered, grid.cells))
        if len(cells) < 2:
            raise InputError("At this size the mask is empty. Give it more rows and columns.")
        joins = _joins(grid, cells)
        masked = grid.only(cells + joins)
        masked.joins = frozenset(joins)
        return masked

    def _shrunk(self, side: int) -> Self:
        columns, rows = len(self.rows[0]), len(self.rows)

        def samples(length: int) -> list[int]:
            count = max(1, length * side // max(columns, rows))
            return [(2 * index + 1) * length // (2 * count) for index in range(count)]

        across = samples(columns)
        return type(self)(
            tuple(bytes(map(self.rows[row].__getitem__, across)) for row in samples(rows))
        )


def _joins(grid: Grid, cells: list[Cell]) -> list[Cell]:
    """Cells that join the pieces: each piece spreads until it meets the others, nearest first."""
    land = set(cells)
    piece: dict[Cell, Cell] = {}  # Each cell's piece, which is named by its first cell.
    for cell in cells:
        if cell not in piece:
            reached = distances([cell], lambda at: filter(land.__contains__, grid.neighbours[at]))
            piece |= dict.fromkeys(reached, cell)
    joined, apart = Groups(grid.size), len(set(piece.values())) - 1
    joins, came_from, queue = [], dict[Cell, Cell](), cells.copy()
    for cell in queue:
        if not apart:
            break
        for other in grid.neighbours[cell]:
            if other not in piece:
                piece[other], came_from[other] = piece[cell], cell
                queue.append(other)
            elif joined.join(piece[cell], piece[other]):
                apart -= 1
                for end in (cell, other):
                    while end not in land:
                        joins.append(end)
                        end = came_from[end]
    return joins
