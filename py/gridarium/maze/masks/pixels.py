"""Black and white pictures: a byte a pixel, row by row, with 1 for black."""

import re
from collections import defaultdict
from collections.abc import Sequence

from gridarium.core.groups import Groups

Region = list[range]
"""Pixels of one colour that touch, as runs along the rows."""

_RUNS = re.compile(b"\0+"), re.compile(b"\1+")


def rows_of(columns: int, pixels: bytes) -> list[bytes]:
    return [pixels[start : start + columns] for start in range(0, len(pixels), columns)]


def transposed(rows: Sequence[bytes]) -> list[bytes]:
    columns, pixels = len(rows[0]), b"".join(rows)
    return [pixels[column::columns] for column in range(columns)]


def border(rows: Sequence[bytes]) -> bytes:
    """The pixels round the edge."""
    return rows[0] + rows[-1] + bytes(row[end] for row in rows for end in (0, -1))


def bounds(rows: Sequence[bytes]) -> tuple[slice, slice]:
    """The rows and the columns that hold black pixels. There must be some."""
    inked = [index for index, row in enumerate(rows) if 1 in row]
    left, right = min(rows[index].index(1) for index in inked), max(row.rfind(1) for row in rows)
    return slice(inked[0], inked[-1] + 1), slice(left, right + 1)


def cropped(rows: Sequence[bytes], down: slice, across: slice) -> list[bytes]:
    return [row[across] for row in rows[down]]


def filled(columns: int, pixels: bytes) -> bytes:
    """The picture with its holes filled: black wherever white cannot be reached from the edge."""

    def on_edge(run: range) -> bool:
        at_a_side = run.start % columns == 0 or run.stop % columns == 0
        return at_a_side or not columns <= run.start < len(pixels) - columns

    holes = [each for each in _regions(columns, pixels, 0) if not any(map(on_edge, each))]
    return _painted(pixels, holes, 1)


def without_specks(columns: int, pixels: bytes) -> bytes:
    """The picture without the black regions that are under a hundredth the size of the largest."""
    areas = [(sum(map(len, each)), each) for each in _regions(columns, pixels, 1)]
    largest = max((area for area, _ in areas), default=0)
    return _painted(pixels, [each for area, each in areas if 100 * area < largest], 0)


def _painted(pixels: bytes, regions: list[Region], colour: int) -> bytes:
    painted = bytearray(pixels)
    for run in (run for region in regions for run in region):
        painted[run.start : run.stop] = bytes([colour]) * len(run)
    return bytes(painted)


def _regions(columns: int, pixels: bytes, colour: int) -> list[Region]:
    runs = [
        range(*run.span())
        for start in range(0, len(pixels), columns)
        for run in _RUNS[colour].finditer(pixels, start, start + columns)
    ]
    groups, first_above = Groups(len(runs)), 0
    for index, run in enumerate(runs):
        while runs[first_above].stop <= run.start - columns:
            first_above += 1
        above = first_above
        while runs[above].start < run.stop - columns:
            groups.join(above, index)
            above += 1
    regions = defaultdict(list)
    for index, run in enumerate(runs):
        regions[groups.root(index)].append(run)
    return list(regions.values())
