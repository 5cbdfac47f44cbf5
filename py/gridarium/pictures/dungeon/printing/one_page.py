"""One floor on one sheet: the map as large as it can be, with the notes running round it in order.

The page is ruled into columns. The map takes the top of the last few, and the notes flow down what
is left. Of the ways to do that, the one with the largest map is used.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.draw import outline
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Group, Path, Scene, Shape
from gridarium.dungeon import Adventure, Dungeon
from gridarium.dungeon.key.entries import RUMOURS, Table, briefing, heading, overview, tables
from gridarium.pictures.dungeon import margins
from gridarium.pictures.dungeon.printing.typesetting import BRIEFING, Block, Column, flowed
from gridarium.pictures.dungeon.sheet import MapSettings, drawing, dug_box
from gridarium.pictures.dungeon.styles import Look

# These lengths are in points.
EDGE, MARGIN, GUTTER = 15, 27, 11
TITLE, TITLE_SIZE = 38, 22
LEGEND_SYMBOL, COMPASS = 9, 14
FOOT = 46  # Under the map, for the scale, the legend and the compass.
LEADING = 1.17
RULINGS = ((False, 3, (3, 2)), (True, 4, (3, 2)))
"""Whether the page lies on its side, its columns, and how many of those the map may take."""
FULL, TERSE, BAREST = range(3)
"""How much is told. `TERSE` notes are run together, and the `BAREST` sheet has no rumours."""
TRIES = (
    (10, FULL, 0.42), (9, FULL, 0.38), (8, FULL, 0.33), (8, TERSE, 0.33),
    (8, BAREST, 0.13), (7.5, BAREST, 0.15), (7, BAREST, 0.15), (6.5, BAREST, 0.13),
    (6, BAREST, 0.1),
)  # fmt: skip
"""In turn: a size of type, how much is told, and the least share of the page left for the map."""


class _Layout(NamedTuple):
    page: Box
    frame: Box  # For the map and its legend.
    square: float
    notes: list[Block]
    slots: list[Box]


def one_page(dungeon: Dungeon, settings: MapSettings, adventure: Adventure) -> tuple[Scene, float]:
    """The sheet, in points, and the size of one of the map's squares on it."""
    look = settings.look
    # White words on blue would be hard to read at this size, so only the map has that paper.
    sheet = look._replace(paper=look.floor, caption=look.ink) if look.paper == look.ink else look
    page, frame, square, notes, slots = _best_layout(dungeon, adventure, settings.paper, sheet)
    shapes = [*margins.ageing(page, sheet), *margins.border(page.grown(-EDGE), 1.3, sheet)]
    middle = page.width / 2, MARGIN + 11
    shapes += margins.title(heading(dungeon), middle, TITLE_SIZE, page.width - 4 * MARGIN, sheet)
    if sheet != look:
        shapes.append(Path(outline.rectangle(*frame), look.paper))
    whole = Scene(dug_box(dungeon).grown(1), drawing(dungeon, look))
    shapes.append(whole.fitted(frame._replace(height=frame.height - FOOT)))
    if settings.legend:
        shapes += _under_the_map(dungeon, look, frame, square)
    shapes += (shape for column in flowed(notes, slots) for shape in column)
    return Scene(page, tuple(shapes), heading(dungeon, "A dungeon"), sheet.paper), square


def _under_the_map(dungeon: Dungeon, look: Look, frame: Box, square: float) -> Iterator[Shape]:
    level = frame.y + frame.height - FOOT / 2
    left, right = frame.x + 22 + 4 * max(square, 15), frame.x + frame.width - 3 * COMPASS
    yield from margins.scale_bar(frame.x + 8, level - 2, square, 11, look)
    yield Group(margins.compass(look), right + 1.5 * COMPASS, level + 3, COMPASS)
    for size in LEGEND_SYMBOL, 0.85 * LEGEND_SYMBOL, 0.7 * LEGEND_SYMBOL, 0.5 * LEGEND_SYMBOL:
        lines = margins.legend_lines(dungeon, look, (right - left) / size)
        if len(lines) * size * margins.LEGEND_LINE <= FOOT:
            break
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * size * margins.LEGEND_LINE
        yield Group(line, (left + right) / 2, level + down, size)


def _best_layout(dungeon: Dungeon, adventure: Adventure, paper: str, look: Look) -> _Layout:
    """The largest type that leaves the map enough room."""
    # Even at two lines each more rooms would not fit, and setting a thousand is slow.
    for size, brevity, least_share in TRIES if len(dungeon.rooms) < 200 else ():
        column = Column(0, size, LEADING, look.ink, look.accent)
        layouts = _layouts(dungeon, paper, partial(_notes, dungeon, adventure, column, brevity))
        best = max(layouts, key=lambda layout: layout.square, default=None)
        if (
            best
            and best.frame.width * best.frame.height
            >= least_share * best.page.width * best.page.height
        ):
            return best
    raise InputError(
        f"The notes on these {len(dungeon.rooms)} rooms do not fit on one page, which holds about "
        "20 that are stocked. Keep the map and key apart, in the booklet layout.",
        "layout",
    )


def _layouts(
    dungeon: Dungeon, paper: str, notes_at: Callable[[float], list[Block]]
) -> Iterator[_Layout]:
    for on_its_side, count, spans in RULINGS:
        page = Box(0, 0, *sorted(PAPERS[paper], reverse=on_its_side))
        body = Box(
            MARGIN, MARGIN + TITLE, page.width - 2 * MARGIN, page.height - 2 * MARGIN - TITLE
        )
        width = (body.width + GUTTER) / count - GUTTER
        columns = [
            body._replace(x=body.x + n * (width + GUTTER), width=width) for n in range(count)
        ]
        notes = notes_at(width)
        yield from filter(
            None, (_layout(dug_box(dungeon).grown(1), page, columns, span, notes) for span in spans)
        )


def _layout(
    dug: Box, page: Box, columns: list[Box], span: int, notes: list[Block]
) -> _Layout | None:
    """With the map across the last `span` columns, and as tall as the notes allow."""
    first = columns[-span]

    def slots(height: float) -> list[Box]:
        below = (
            it._replace(y=it.y + height + 6, height=it.height - height - 6)
            for it in columns[-span:]
        )
        return [*columns[:-span], *below]

    def overflows(height: float) -> bool:
        return len(flowed(notes, slots(height), measuring=True)) > len(columns)

    heights = range(2 * FOOT, int(first.height), 4)
    if not (fitting := bisect_left(heights, True, key=overflows)):
        return None
    frame = first._replace(
        width=span * (first.width + GUTTER) - GUTTER, height=heights[fitting - 1]
    )
    square = min(frame.width / dug.width, (frame.height - FOOT) / dug.height)
    return _Layout(page, frame, square, notes, slots(frame.height))


def _notes(
    dungeon: Dungeon, adventure: Adventure, column: Column, brevity: int, width: float
) -> list[Block]:
    column, terse = column._replace(width=width), brevity != FULL
    audience = overview(adventure) if dungeon.floor <= 1 else ""
    blocks = [column.lines(dungeon.story) + column.lines(audience, fill="muted")]
    if lines := briefing(dungeon):
        blocks.append(column.table(Table(BRIEFING, lines), terse=terse))
    for room in dungeon.rooms:
        block = column.brief_room(dungeon, room, adventure, terse=terse)
        blocks += [block] if room.name or len(block) > 1 else []
    lists = (it for it in tables(dungeon, adventure) if brevity != BAREST or it.heading != RUMOURS)
    return blocks + [column.table(table) for table in lists]
