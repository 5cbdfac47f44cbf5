"""One floor on one sheet: the map as large as it can be, with the notes running round it in order.

The page is ruled into columns. The map is tried in several places on them, upright and on its side,
and the notes take whatever it leaves. Of the ways that hold them all, the largest map wins.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.draw import outline
from gridarium.draw.palette import Colour
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Group, Path, Scene, Shape
from gridarium.dungeon import Adventure, Dungeon
from gridarium.dungeon.key.entries import (
    ENCOUNTERS,
    RUMOURS,
    Line,
    Table,
    brief,
    briefing,
    heading,
    overview,
    tables,
)
from gridarium.dungeon.text import paragraphs
from gridarium.dungeon.views.outlines import outlines
from gridarium.pictures.dungeon import margins
from gridarium.pictures.dungeon.printing.typesetting import BRIEFING, Column
from gridarium.pictures.dungeon.printing.wrapping import Note, Placed, Silhouette, placed
from gridarium.pictures.dungeon.sheet import MapSettings, drawing, dug_box
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import labelled_tiles

# These lengths are in points.
EDGE, MARGIN, GUTTER = 14, 24, 11
HEAD, TITLE_SIZE = 36, 21  # The head of the page has the scale, the title and the compass.
BESIDE_THE_TITLE, COMPASS = 112, 12.5
FOOT, LEGEND_SYMBOL = 15, 8.5
SMALLEST_SQUARE = 5
LEADING = 1.14
RULINGS = ((False, 3), (True, 4))
"""Whether the page lies on its side, and its columns."""
PLACES = tuple(product((0, 1, 0.5), (0.5, 1, 0, 0.75, 0.25)))
"""How far down and across the map may lie, as shares of the room that it has to move in."""
WORTH_MOVING = 1.02  # A later ruling or place must make the map this much larger.

FULL, TERSE, BAREST = range(3)
"""How much is told. `TERSE` notes are run together, and have only the first sentence to read aloud.
The `BAREST` have even that only where there is nothing else to say.
Words that may hold a clue, or that the game master wrote, are always kept.
"""
LEFT_OUT = {FULL: (), TERSE: (RUMOURS,), BAREST: (RUMOURS, ENCOUNTERS)}
TRIES = (
    (10, FULL, 0.55), (9, FULL, 0.5), (8, FULL, 0.42), (8, TERSE, 0.4),
    (8, BAREST, 0.2), (7.5, BAREST, 0.2), (7, BAREST, 0.2),
)  # fmt: skip
"""In turn: a size of type, how much is told, and the least share of the page for the map."""
_SENTENCE_END = re.compile(r"(?<=[a-z]{2}[.!?]) (?=[A-Z])")


class _Layout(NamedTuple):
    page: Box
    plan: Silhouette
    notes: Placed
    spare: float = 0  # The height that is left under the map and the notes.


def one_page(dungeon: Dungeon, settings: MapSettings, adventure: Adventure) -> tuple[Scene, float]:
    """The sheet, in points, and the size of one of the map's squares on it."""
    look = settings.look
    # White words on blue would be hard to read at this size, so only the map has that paper.
    sheet = look._replace(paper=look.floor, caption=look.accent) if look.paper == look.ink else look
    page, plan, notes, spare = _Designer(dungeon, adventure, settings.paper, sheet).best()
    shapes = [*margins.ageing(page, sheet), *margins.border(page.grown(-EDGE), 1.3, sheet)]
    middle, width = (page.width / 2, MARGIN + 9), page.width - 2 * (MARGIN + BESIDE_THE_TITLE)
    shapes += margins.title(heading(dungeon), middle, TITLE_SIZE, width, sheet)
    if settings.legend:
        shapes += _scale_compass_and_legend(dungeon, sheet, page, plan.square)
    dug, rock = dug_box(dungeon).grown(1), [_rock(dungeon, look)] if sheet != look else []
    corner = plan.left - dug.x * plan.square, plan.top + spare / 2 - dug.y * plan.square
    shapes.append(Group((*rock, *drawing(dungeon, look)), *corner, plan.square))
    for (x, y), lines in notes:
        top = y + spare / 2
        for line in lines:
            shapes += line.at(x, top)
            top += line.height
    return Scene(page, tuple(shapes), heading(dungeon, "A dungeon"), sheet.paper), plan.square


def _rock(dungeon: Dungeon, look: Look) -> Path:
    """A border of the map's own paper round its walls."""
    loops = outlines(dungeon.open_air, dungeon.round_walls, dungeon.bevelled_walls)
    return Path("".join(outline.polygon(*loop) for loop in loops), look.paper, look.paper, 1.7)


def _scale_compass_and_legend(
    dungeon: Dungeon, look: Look, page: Box, square: float
) -> Iterator[Shape]:
    yield from margins.scale_bar(MARGIN + 8, MARGIN + 13, square, 10.5, look)
    yield Group(margins.compass(look), page.width - MARGIN - 2 * COMPASS, MARGIN + 18, COMPASS)
    for size in (share * LEGEND_SYMBOL for share in (1, 0.85, 0.7, 0.55)):
        lines = margins.legend_lines(dungeon, look, (page.width - 2 * MARGIN - 10) / size)
        if len(lines) * size * margins.LEGEND_LINE <= FOOT:
            break
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * size * margins.LEGEND_LINE
        yield Group(line, page.width / 2, page.height - MARGIN - 4 + down, size)


class _Way(NamedTuple):
    """A ruling of the page, and a place on it for the map."""

    page: Box
    body: Box
    columns: list[Box]
    down: float
    across: float


def _ways(paper: str) -> Iterator[_Way]:
    for on_its_side, count in RULINGS:
        page = Box(0, 0, *sorted(PAPERS[paper], reverse=on_its_side))
        _, _, width, height = page.grown(-MARGIN)
        body, pitch = (
            Box(MARGIN, MARGIN + HEAD, width, height - HEAD - FOOT),
            (width + GUTTER) / count,
        )
        columns = [body._replace(x=MARGIN + n * pitch, width=pitch - GUTTER) for n in range(count)]
        yield from (_Way(page, body, columns, *place) for place in PLACES)


class _Designer:
    """Searches for the layout of one floor. A map's size is that of one square, in points."""

    def __init__(self, dungeon: Dungeon, adventure: Adventure, paper: str, look: Look) -> None:
        self._dungeon, self._adventure, self._look = dungeon, adventure, look
        self._dug = dug_box(dungeon).grown(1)
        self._rows = _covered(dungeon, self._dug)
        self._ways = [*_ways(paper)]

    def best(self) -> _Layout:
        """The largest type that leaves the map enough room, and then the largest map."""
        dungeon, look, page = self._dungeon, self._look, self._ways[0].page
        whole = (page.width * page.height / (self._dug.width * self._dug.height)) ** 0.5
        # A long, thin map never takes much of the page, and is large enough when it spans it.
        spanning = 0.92 * max(map(self._largest, self._ways))
        # Even at two lines each more rooms would not fit, and setting a thousand is slow.
        for size, brevity, share in TRIES if len(dungeon.rooms) < 200 else ():
            column = Column(0, size, LEADING, look.caption, look.accent)
            notes: list[Note] = [*map(cache, _notes(dungeon, self._adventure, column, brevity))]
            least, chosen = min(max(whole * share**0.5, SMALLEST_SQUARE), spanning), None
            for way in self._ways if self._could_fit(notes, least) else ():
                if square := self._square(way, notes, least):
                    least, chosen = square * WORTH_MOVING, (way, square)
            if chosen:
                return self._balanced(*chosen, notes)
        raise InputError(
            f"The notes on these {len(dungeon.rooms)} rooms do not fit on one page, which holds "
            "about 30 that are stocked. Keep the map and key apart, in the booklet layout.",
            "layout",
        )

    def _could_fit(self, notes: list[Note], square: float) -> bool:
        """Whether the areas of the notes and the map add up to less than the page's."""
        way = self._ways[0]
        length = sum(line.height for note in notes for line in note(way.columns[0].width))
        covered = sum(map(int.bit_count, self._rows)) * square**2
        return length / len(way.columns) + covered / way.body.width < 0.95 * way.body.height

    def _largest(self, way: _Way) -> float:
        return min(way.body.width / self._dug.width, way.body.height / self._dug.height)

    def _square(self, way: _Way, notes: list[Note], least: float) -> float | None:
        """The largest map that leaves room for the notes, if one of the `least` size does."""
        most = self._largest(way)
        if least > most or not self._laid_out(way, least, notes):
            return None
        sizes = [least + (most - least) * step / 31 for step in range(32)]
        too_large = bisect_left(sizes, True, 1, key=lambda it: not self._laid_out(way, it, notes))
        return sizes[too_large - 1]

    def _balanced(self, way: _Way, square: float, notes: list[Note]) -> _Layout:
        """With the columns as short as they can be, so that the last is not left empty."""
        spares = range(0, max(1, int(way.body.height - square * self._dug.height)), 6)
        at = partial(self._laid_out, way, square, notes)
        layout = at(spares[bisect_left(spares, True, 1, key=lambda spare: not at(spare)) - 1])
        assert layout
        return layout

    def _laid_out(
        self, way: _Way, square: float, notes: list[Note], spare: float = 0
    ) -> _Layout | None:
        body = way.body._replace(height=way.body.height - spare)
        left = body.x + way.across * (body.width - square * self._dug.width)
        top = body.y + way.down * (body.height - square * self._dug.height)
        plan = Silhouette(self._rows, left, top, square)
        found = placed(notes, [it._replace(height=body.height) for it in way.columns], plan)
        return None if found is None else _Layout(way.page, plan, found, spare)


def _covered(dungeon: Dungeon, dug: Box) -> list[int]:
    """For each row of the map, a bit for each square that has floor or hatching on it."""
    rows = [0] * int(dug.height)
    for row, column in (*dungeon.open_air, *labelled_tiles(dungeon)):
        for beside in -1, 0, 1:
            rows[row + beside - int(dug.y)] |= 0b111 << column - 1 - int(dug.x)
    return rows


def _notes(dungeon: Dungeon, adventure: Adventure, column: Column, brevity: int) -> Iterator[Note]:
    """The story, the briefing a point at a time, the rooms and the tables."""

    def words(text: str, fill: str = "") -> Note:
        return lambda width: column._replace(width=width).lines(text, fill=fill)

    def entry(title: str, lines: list[Line], fill: Colour = "") -> Note:
        return lambda width: column._replace(width=width).entry(
            title, lines, fill, terse=brevity != FULL
        )

    def listing(table: Table) -> Note:
        return lambda width: column._replace(width=width).table(table)

    yield from map(words, paragraphs(dungeon.story))
    if dungeon.floor <= 1 and (audience := overview(adventure)):
        shortened = f"{_first_sentence(audience)} The booklet tells more."
        yield words(audience if brevity == FULL else shortened, "muted")
    for number, point in enumerate(briefing(dungeon)):
        yield entry("" if number else BRIEFING, [point])
    for room in dungeon.rooms:
        told = brief(dungeon, room, adventure)
        may_hold_a_clue = room.points or "“" in room.read_aloud
        if brevity != FULL and room.read_aloud and not (may_hold_a_clue or room.pinned):
            told[:1] = [] if brevity == BAREST and told[1:] else [("", _first_sentence(told[0][1]))]
        if room.name or told:
            yield entry(f"{room.id}. {room.name or 'Room'}", told, column.colour_of(room))
    for table in tables(dungeon, adventure):
        is_called_for = any("wandering" in words for _, words in briefing(dungeon))
        if table.heading not in LEFT_OUT[brevity] or (
            table.heading == ENCOUNTERS and is_called_for
        ):
            yield listing(table)


def _first_sentence(text: str) -> str:
    return _SENTENCE_END.split(text)[0]
