"""Pages for a PDF: the map, the room key and the players' map; one page; or a battle map."""

import math
from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.draw import outline
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Group, Path, Scene, Shape, Text
from gridarium.draw.text import fitting_size
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.dungeon.key.bestiary import BESTIARY, bestiary
from gridarium.dungeon.key.entries import Table, briefing, heading, overview, tables
from gridarium.dungeon.model import as_adventure
from gridarium.pictures.dungeon.printing.one_page import one_page
from gridarium.pictures.dungeon.printing.typesetting import BRIEFING, Block, Column, flowed
from gridarium.pictures.dungeon.sheet import MapSettings, as_seen, drawing, map_scene, sheet_for
from gridarium.pictures.dungeon.styles import LOOKS

INCH = 72
MARGIN = 36
EDGE = 20  # Most printers cannot reach nearer to the paper's edge.
GUTTER = 24
LEADING = 1.32
MOST_PIECES = 400


def pages(dungeon: Dungeon | Adventure, settings: MapSettings) -> Iterator[Scene]:
    """The game master gets each floor's map and key, and then the players' maps to hand out.

    Any other view gets only its own maps.
    """
    adventure = as_adventure(dungeon)
    for floor in adventure.floors:
        if settings.battle_map:
            yield from _battle_map(as_seen(floor, settings.view), settings)
        elif _is_one_page(settings):
            yield one_page(floor, settings, adventure)[0]
        else:
            yield _map_page(floor, settings)
            if settings.view == "gm":
                yield from _key_pages(floor, adventure, settings.paper)
    if settings.view == "gm" and not (settings.battle_map or _is_one_page(settings)):
        yield from pages(adventure, replace(settings, view="player"))


def sheet_scene(
    dungeon: Dungeon, settings: MapSettings, adventure: Adventure | None = None
) -> Scene:
    """One floor as one picture, in either layout. A square of the map is one unit."""
    if not _is_one_page(settings):
        return map_scene(dungeon, settings)
    page, square = one_page(dungeon, settings, adventure or as_adventure(dungeon))
    box = Box(0, 0, page.box.width / square, page.box.height / square)
    return Scene(box, (page.fitted(box),), page.title, page.background)


def _is_one_page(settings: MapSettings) -> bool:
    """Whether to use the one-page layout, whose notes only the game master may see."""
    return settings.layout == "one-page" and settings.view == "gm"


def _map_page(dungeon: Dungeon, settings: MapSettings) -> Scene:
    """A map with a legend has its border at the edges of the page."""
    if not settings.legend:
        return _on_paper(map_scene(dungeon, settings), settings.paper)
    dungeon, look = as_seen(dungeon, settings.view), settings.look
    short, long = (side - 2 * EDGE for side in PAPERS[settings.paper])
    sheets = (sheet_for(dungeon, look, shape=shape) for shape in (short / long, long / short))
    sheet = min(sheets, key=lambda it: it.box.width * it.box.height)  # It has the larger map.
    return _on_paper(sheet.holding(drawing(dungeon, look), dungeon, look), settings.paper)


def _on_paper(scene: Scene, paper: str) -> Scene:
    width, height = sorted(PAPERS[paper], reverse=scene.box.width > scene.box.height)
    page = Box(0, 0, width, height)
    sheet = replace(
        scene, shapes=(Path(outline.rectangle(*scene.box), scene.background), *scene.shapes)
    )
    return Scene(page, (sheet.fitted(page.grown(-EDGE)),), background=None)


def _key_pages(dungeon: Dungeon, adventure: Adventure, paper: str) -> Iterator[Scene]:
    page = Box(0, 0, *PAPERS[paper])
    body = page.grown(-1.3 * MARGIN)
    width = (body.width - GUTTER) / 2
    slots = [body._replace(x=body.x + n * (width + GUTTER), width=width) for n in (0, 1)]
    blocks = _blocks(dungeon, adventure, Column(width, 9.5, LEADING))
    columns = flowed(blocks, slots, whole=body.height / 3)
    for first in range(0, len(columns), 2):
        footer = f"{heading(dungeon)} · seed {dungeon.seed} · room key, page {first // 2 + 1}"
        size = fitting_size(footer, 7.5, body.width)
        lines = [line for column in columns[first : first + 2] for line in column]
        lines.append(Text(footer, page.width / 2, page.height - 0.8 * MARGIN, size, "muted"))
        yield Scene(page, tuple(lines), background=None)


def _blocks(dungeon: Dungeon, adventure: Adventure, column: Column) -> Iterator[Block]:
    yield column.heading(heading(dungeon), 1.8) + column.lines(dungeon.story, 1.05)
    if dungeon is adventure.top and (words := overview(adventure)):
        yield column.lines(words, fill="muted")
    if lines := briefing(dungeon):
        yield column.table(Table(BRIEFING, lines))
    yield from (column.room(dungeon, room, adventure) for room in dungeon.rooms)
    yield from map(column.table, tables(dungeon, adventure))
    if dungeon is adventure.floors[-1] and (creatures := bestiary(adventure)):
        yield column.table(Table(BESTIARY, creatures[:1]))
        yield from (column.points([line]) for line in creatures[1:])


def _battle_map(dungeon: Dungeon, settings: MapSettings) -> Iterator[Scene]:
    """An overview, then each piece that has floor on it."""
    page = Box(0, 0, *PAPERS[settings.paper])
    columns, rows = (int((side - MARGIN * 1.5) // INCH) for side in PAPERS[settings.paper])
    used = sorted({(row // rows, column // columns) for row, column in dungeon.ways})
    if len(used) > MOST_PIECES:
        raise InputError(
            f"At one inch a square this map needs {len(used)} pages. The limit is {MOST_PIECES}.",
            "battle-map",
        )
    pieces = {f"{r + 1}-{c + 1}": Rect(r * rows, c * columns, rows, columns) for r, c in used}
    boxes = {name: Box(each.column, each.row, columns, rows) for name, each in pieces.items()}

    marks: list[Shape] = list(drawing(dungeon, LOOKS["low-ink"]._replace(furnished=False)))
    for name, box in boxes.items():
        marks.append(Path(outline.rectangle(*box), stroke="accent", width=0.1))
        marks.append(Text(name, box.x + 0.3, box.y + 1, 1.4, "accent", "start", bold=True))
    width = math.ceil(dungeon.columns / columns) * columns
    whole = Box(0, 0, width, math.ceil(dungeon.rows / rows) * rows)
    yield _on_paper(Scene(whole.grown(1), tuple(marks)), settings.paper)

    left, top = (page.width - columns * INCH) / 2, (page.height - rows * INCH) / 2 - 6
    edge = Path(
        outline.rectangle(left, top, columns * INCH, rows * INCH), stroke="muted", width=0.4
    )
    for name, box in boxes.items():
        # Drawn a little wider than the piece, so that the cut shows no false wall.
        shapes = drawing(dungeon, settings.look._replace(close_up=True), pieces[name].grown(3))
        paper = Path(outline.rectangle(*box), settings.look.paper)
        piece = Group((paper, *shapes), left - box.x * INCH, top - box.y * INCH, INCH, clip=box)
        label = f"{heading(dungeon)} · piece {name} (row-column) · print at 100%"
        footer = Text(label, page.width / 2, top + rows * INCH + 10, 8, "muted")
        yield Scene(page, (piece, edge, footer), background=None)
