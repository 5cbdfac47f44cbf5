"""Masks: a black and white picture whose black parts are the maze."""

import base64
import math
import re
import zlib
from dataclasses import dataclass
from typing import Self

from gridarium.core.errors import InputError
from gridarium.core.search import distances
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.shapes import CircleGrid

LONGEST_SIDE = 400  # In pixels.
LONGEST_CODE = 1200  # Short enough for a link, and for the foot of a printed page.
_LEAST_CONTRAST = 24
_MOST_INK_IN_A_DRAWING = 0.3
_WHITE = re.compile(b"\0+")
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
        threshold = (darkest + lightest) / 2 if lightest - darkest >= _LEAST_CONTRAST else 128
        pixels = levels.translate(bytes(level < threshold for level in range(256)))
        if 1 not in pixels:
            raise InputError("The mask is empty: it has nothing dark to make a maze of.")
        # A thin line may be pale, and one gap in it would let the outside in.
        inked = levels.translate(bytes(level < (threshold + lightest) / 2 for level in range(256)))
        filled = _filled(columns, inked)
        if max(pixels.count(1), inked.count(1)) < _MOST_INK_IN_A_DRAWING * filled.count(1):
            pixels = filled
        top, bottom = pixels.index(1) // columns, pixels.rindex(1) // columns
        rows = [pixels[row * columns : (row + 1) * columns] for row in range(top, bottom + 1)]
        left = min(row.index(1) for row in rows if 1 in row)
        right = max(row.rfind(1) for row in rows)
        whole = cls(tuple(row[left : right + 1] for row in rows))
        side = min(LONGEST_SIDE, max(right - left + 1, len(rows)))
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
        bits, pixels = 0, []
        for start in range(0, len(packed), width):
            bits ^= int.from_bytes(packed[start : start + width])
            pixels.append(bytes(map(int, f"{bits:0{columns}b}"[-columns:])))
        return cls(tuple(pixels))

    def code(self) -> str:
        """Each row is stored as its difference from the last, which compresses well."""
        columns = len(self.rows[0])
        bits = [int(row.translate(_BITS), 2) for row in self.rows]
        changes = (row ^ above for row, above in zip(bits, [0, *bits], strict=False))
        packed = zlib.compress(b"".join(row.to_bytes((columns + 7) // 8) for row in changes), 9)
        return f"{columns}x{len(bits)}:{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"

    def cut(self, grid: Grid) -> Grid:
        """The cells under the black, as large as fits, with bridges that make them one piece."""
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
        return grid.only(cells + _bridges(grid, cells))

    def _shrunk(self, side: int) -> Self:
        columns, rows = len(self.rows[0]), len(self.rows)

        def samples(length: int) -> list[int]:
            count = max(1, length * side // max(columns, rows))
            return [(2 * index + 1) * length // (2 * count) for index in range(count)]

        across = samples(columns)
        return type(self)(
            tuple(bytes(map(self.rows[row].__getitem__, across)) for row in samples(rows))
        )


def _filled(columns: int, pixels: bytes) -> bytes:
    """Black wherever the white cannot be reached from the edge, flooding a run at a time."""
    width, rows = columns + 3, range(0, len(pixels), columns)
    blank = bytes(columns)
    # A white margin leads the flood all the way round, and a black one keeps it to its row.
    padded = [blank, *(pixels[start : start + columns] for start in rows), blank]
    walls = bytearray(b"".join(b"\0" + row + b"\0\1" for row in padded))
    filled, pending = bytearray(b"\1") * len(walls), [0]
    while pending:
        if walls[place := pending.pop()]:
            continue
        left, right = walls.rfind(1, 0, place) + 1, walls.index(1, place)
        walls[left:right], filled[left:right] = b"\1" * (right - left), bytes(right - left)
        for shift in (-width, width):
            pending += (run.start() for run in _WHITE.finditer(walls, left + shift, right + shift))
    starts = range(width + 1, len(filled) - width, width)
    return b"".join(filled[start : start + columns] for start in starts)


def _bridges(grid: Grid, cells: list[Cell]) -> list[Cell]:
    """Cells that join the pieces: each piece spreads until it meets the others, nearest first."""
    land = set(cells)
    piece: dict[Cell, Cell] = {}  # A piece goes by its first cell.
    for cell in cells:
        if cell not in piece:
            reached = distances([cell], lambda at: filter(land.__contains__, grid.neighbours[at]))
            piece |= dict.fromkeys(reached, cell)
    joined = {name: name for name in piece.values()}
    apart = len(joined) - 1

    def root(name: Cell) -> Cell:
        while joined[name] != name:
            joined[name] = joined[joined[name]]
            name = joined[name]
        return name

    bridges, came_from, queue = [], dict[Cell, Cell](), cells.copy()
    for cell in queue:
        if not apart:
            break
        for other in grid.neighbours[cell]:
            if other not in piece:
                piece[other], came_from[other] = piece[cell], cell
                queue.append(other)
            elif piece[other] != piece[cell] and root(piece[other]) != root(piece[cell]):
                joined[root(piece[other])] = root(piece[cell])
                apart -= 1
                for end in (cell, other):
                    while end not in land:
                        bridges.append(end)
                        end = came_from[end]
    return bridges
