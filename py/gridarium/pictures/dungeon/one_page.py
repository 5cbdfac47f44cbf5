"""One floor on one sheet: the story above the map, notes on both sides, and the tables below."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.draw import outline
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Path, Scene, Shape
from gridarium.dungeon import Adventure, Dungeon, Room
from gridarium.dungeon.grid import bounds
from gridarium.dungeon.key.entries import heading, overview, tables
from gridarium.pictures.dungeon.sheet import MapSettings, drawing, legend_lines
from gridarium.pictures.dungeon.symbols import middle_of
from gridarium.pictures.dungeon.typesetting import Block, Column, height_of, placed

MARGIN, GUTTER = 22, 16
LEADING = 1.2
SIZES = [10 - quarter / 4 for quarter in range(19)]  # From 10 points down to 5.5.
NOTES_SHARES = 0.21, 0.24, 0.27  # Of the page's width, for each side.
LEGEND_HEIGHT = 20
LEAST_MAP_SHARE = 0.46  # Of the page's height.
WIDEST_GAP = 40  # Between two notes.

Circle = tuple[float, float, float]


class _Note(NamedTuple):
    room: Room
    block: Block


class _Layout(NamedTuple):
    side: Column
    left: list[_Note]
    right: list[_Note]
    head: Block
    feet: list[Block]


def one_page(dungeon: Dungeon, settings: MapSettings, adventure: Adventure) -> tuple[Scene, float]:
    """The sheet, in points, and the size of one of the map's squares on it."""
    page = Box(0, 0, *sorted(PAPERS[settings.paper], reverse=True))
    body = page.grown(-MARGIN)
    side, left, right, head, feet = _best_layout(dungeon, adventure, body)
    x, width = body.x + side.width + GUTTER, body.width - 2 * (side.width + GUTTER)
    top = body.y + height_of(head) + side.size / 2
    foot = body.y + body.height - max(map(height_of, feet))
    bottom = foot - side.size - LEGEND_HEIGHT * settings.legend

    row, column, rows, columns = bounds(dungeon.ways).grown(1)
    whole = Scene(Box(column, row, columns, rows), drawing(dungeon, settings.look))
    plan = whole.fitted(Box(x, top, width, bottom - top))

    def target(room: Room) -> Circle:
        across, down = middle_of(dungeon.heart(room))
        return plan.x + across * plan.scale, plan.y + down * plan.scale, 0.8 * plan.scale

    shapes: list[Shape] = [plan, *placed(head, x, body.y)]
    if settings.legend:
        middle = x + width / 2, bottom + LEGEND_HEIGHT / 2 + 2
        shapes += legend_lines(dungeon, settings.look, middle, width, 7.5)
    for number, block in enumerate(feet):
        shapes += placed(block, x + number * (width + GUTTER) / 2, foot)
    frame = Box(x, top, width, bottom - top)
    for notes, start in (left, body.x), (right, x + width + GUTTER):
        shapes += _beside(notes, Box(start, body.y, side.width, body.height), frame, target)
    return Scene(page, tuple(shapes), heading(dungeon, "A dungeon"), None), plan.scale


def _best_layout(dungeon: Dungeon, adventure: Adventure, body: Box) -> _Layout:
    """The largest type that fits, in the narrowest notes that hold it."""

    @cache
    def at(size: float, share: float) -> _Layout | None:
        return _layout(dungeon, adventure, body, Column(share * body.width, size, LEADING))

    place = bisect_left(SIZES, True, key=lambda size: bool(at(size, NOTES_SHARES[-1])))
    for size in SIZES[place:]:
        if layout := next(filter(None, (at(size, share) for share in NOTES_SHARES)), None):
            return layout
    raise InputError(
        f"The notes on these {len(dungeon.rooms)} rooms do not fit on one page, which holds about "
        "16 that are stocked. Keep the map and key apart, in the booklet layout.",
        "layout",
    )


def _layout(dungeon: Dungeon, adventure: Adventure, body: Box, side: Column) -> _Layout | None:
    # Even at one line each they would not fit, and setting a thousand rooms is slow.
    if len(dungeon.rooms) * side.size > 2 * body.height:
        return None
    rooms = sorted(dungeon.rooms, key=lambda room: room.rect.middle[::-1])
    notes = [_Note(room, side.room(dungeon, room, adventure, brief=True)) for room in rooms]
    notes = [note for note in notes if note.room.name or len(note.block) > 1]
    heights = [0, *accumulate(height_of(note.block) + side.size / 2 for note in notes)]
    split = min(range(len(heights)), key=lambda n: abs(heights[-1] - 2 * heights[n]))

    middle = side._replace(width=body.width - 2 * (side.width + GUTTER))
    head = middle.lines(heading(dungeon), 17 / side.size, bold=True)
    head += middle.lines(dungeon.story, 1.1)
    head += middle.lines(overview(adventure) if dungeon.floor <= 1 else "", fill="muted")
    half = middle._replace(width=(middle.width - GUTTER) / 2)
    feet = _in_two([half.table(table) for table in tables(dungeon, adventure)])
    for_the_map = body.height - height_of(head) - max(map(height_of, feet)) - LEGEND_HEIGHT
    tallest = max(heights[split], heights[-1] - heights[split])
    if tallest > body.height or for_the_map < LEAST_MAP_SHARE * body.height:
        return None
    return _Layout(side, notes[:split], notes[split:], head, feet)


def _in_two(blocks: Sequence[Block]) -> list[Block]:
    """Two columns: a table in each, or one table shared between them."""
    lines = [line for block in blocks for line in block]
    half = len(lines) - len(blocks[-1]) if len(blocks) > 1 else (len(lines) + 1) // 2
    return [lines[:half], lines[half:]]


def _beside(
    notes: list[_Note], column: Box, frame: Box, target: Callable[[Room], Circle]
) -> Iterator[Shape]:
    """Notes down one side of the map's frame, each with a line to its room's number."""
    on_the_left = column.x < frame.x
    edge = column.x + column.width + 2 if on_the_left else column.x - 2
    gate = frame.x - 2 if on_the_left else frame.x + frame.width + 2

    def slope(note: _Note) -> float:
        """As seen from the notes. In this order, few lines cross."""
        x, y, _ = target(note.room)
        return (y - frame.y - frame.height / 2) / (abs(x - edge) + frame.width)

    spare = column.height - sum(height_of(note.block) for note in notes)
    gap = min(spare / max(1, len(notes) - 1), WIDEST_GAP)
    top = column.y + (spare - gap * (len(notes) - 1)) / 2
    for note in sorted(notes, key=slope):
        bottom = top + height_of(note.block) - 2
        x, y, radius = target(note.room)
        start = min(max(y, top), bottom)
        # It keeps to the gutter until it is level with the map, and so crosses no words.
        turn = min(max(start, frame.y), frame.y + frame.height)
        share = 1 - radius / math.hypot(x - gate, y - turn)
        end = gate + (x - gate) * share, turn + (y - turn) * share
        lines = outline.line((edge, top), (edge, bottom))
        lines += outline.line((edge, start), (gate, turn), end)
        yield Path(lines, stroke="cool", width=0.35, opacity=0.7)
        yield from placed(note.block, column.x, top)
        top = bottom + 2 + gap
