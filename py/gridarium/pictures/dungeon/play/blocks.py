"""A map in play is drawn in square blocks, so that a step redraws only those that it changes."""

from collections.abc import Iterable
from itertools import groupby, product

from gridarium.core.search import Cell
from gridarium.draw.scene import Box
from gridarium.dungeon import Rect

SIDE = 12
DARKNESS = "#0e0d0b"

Block = tuple[int, int]


def block_of(cell: Cell) -> Block:
    return cell[0] // SIDE, cell[1] // SIDE


def tiles_of(block: Block) -> Rect:
    return Rect(block[0] * SIDE, block[1] * SIDE, SIDE, SIDE)


def blocks_over(rect: Rect) -> Iterable[Block]:
    (top, left), (bottom, right) = block_of(rect[:2]), block_of(rect.far_corner)
    return product(range(max(0, top), bottom + 1), range(max(0, left), right + 1))


def box_of(rect: Rect) -> Box:
    return Box(rect.column, rect.row, rect.columns, rect.rows)


def covering(cells: Iterable[Cell]) -> str:
    """An outline that covers some tiles, with one rectangle for each run along a row."""
    strips = []
    runs = groupby(enumerate(sorted(cells)), lambda it: (it[1][0], it[1][1] - it[0]))
    for (y, _), run in runs:
        columns = [column for _, (_, column) in run]
        left, right = columns[0], columns[-1] + 1
        strips.append(f"M{left} {y}L{right} {y}L{right} {y + 1}L{left} {y + 1}Z")
    return "".join(strips)
