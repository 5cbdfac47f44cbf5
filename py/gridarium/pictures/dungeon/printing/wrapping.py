"""Notes that run down the columns of a page and keep clear of the map's own outline.

Each note is a rectangle. It grows narrower to stand beside a room, and skips what is too narrow.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridarium.draw.scene import Box, Point
from gridarium.pictures.dungeon.printing.typesetting import Block

WIDTHS = 1, 0.86, 0.72, 0.58  # Those that a note may have, as shares of its column.
NARROWEST = 96  # Points. A narrower note has too few words to a line.
CLEARANCE = 3  # Points between a note and the map's hatching.
BETWEEN_NOTES = 3.5  # Points.
STEP = 8  # Points by which a note moves down a column in search of room.
MOST_LINES_WHOLE = 6  # A longer note may be divided between two columns,
FEWEST_LINES = 3  # with at least this many in each.
ROOM_TO_GO_ON = 110  # Points. In a smaller gap, a reader would not find the end of a divided note.

Note = Callable[[float], Block]
"""Sets a note to a width."""


class Silhouette(NamedTuple):
    """The squares that a map covers on a page. Each of the `rows` has a bit for each square."""

    rows: Sequence[int]
    left: float
    top: float
    square: float

    def between(self, top: float, bottom: float) -> int:
        """A bit for each of the map's columns that is covered anywhere between two heights."""
        first, end = self._squares(top - self.top, bottom - self.top)
        return reduce(or_, self.rows[first:end], 0)

    def across(self, left: float, right: float) -> int:
        """A bit for each of the map's columns that lies between two places on the page."""
        first, end = self._squares(left - self.left, right - self.left)
        return (1 << end) - (1 << first)

    def _squares(self, start: float, end: float) -> tuple[int, int]:
        first, last = (start - CLEARANCE) // self.square, (end + CLEARANCE) // self.square
        return max(0, int(first)), max(0, int(last) + 1)


Placed = list[tuple[Point, Block]]
"""Lines, with the top left corner of the first."""


def placed(notes: Sequence[Note], columns: Sequence[Box], plan: Silhouette) -> Placed | None:
    """Where each note goes, in order, or None if they do not all fit."""
    found: Placed = []
    waiting, is_divided = list(reversed(notes)), False
    for column in columns:
        y, bottom = column.y, column.y + column.height
        while waiting and y < bottom:
            space = Box(column.x, y, column.width, bottom - y)
            if not (place := _place(waiting[-1], space, plan, ROOM_TO_GO_ON * is_divided)):
                y += STEP
                continue
            x, width, lines, left_over = place
            found.append(((x, y), lines))
            y += _height(lines) + BETWEEN_NOTES
            is_divided = bool(left_over)
            waiting[-1:] = [_already_set(left_over, width)] * is_divided
    return None if waiting else found


def _place(
    note: Note, space: Box, plan: Silhouette, least: float
) -> tuple[float, float, Block, Block] | None:
    """A note at the top of a space: its left and width, its lines, and any for the next column."""
    at_the_top = plan.between(space.y, space.y + least)
    for share in WIDTHS:
        if (width := share * space.width) < NARROWEST:
            break
        for x in (space.x, space.x + space.width - width)[: 1 + (share < 1)]:
            if at_the_top & (squares := plan.across(x, x + width)):
                continue
            lines = note(width)
            count = _lines_within(lines, space.height)
            if count and not squares & plan.between(space.y, space.y + _height(lines[:count])):
                return x, width, lines[:count], lines[count:]
    return None


def _already_set(lines: Block, needed: float) -> Note:
    """The end of a divided note, which fits no narrower place than its beginning did."""
    return lambda width: lines if width >= needed else []


def _lines_within(lines: Block, height: float) -> int:
    if _height(lines) <= height:
        return len(lines)
    if len(lines) <= MOST_LINES_WHOLE:
        return 0
    counts = range(len(lines) - FEWEST_LINES, FEWEST_LINES - 1, -1)
    return next((count for count in counts if _height(lines[:count]) <= height), 0)


def _height(lines: Block) -> float:
    return sum(line.height for line in lines)
