"""Pages for a PDF: the map, the room key and the players' map; or a battle map in pieces."""

import math
from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.draw import outline
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Group, Path, Scene, Shape, Text
from gridarium.draw.text import wrapped
from gridarium.dungeon import Dungeon, Rect
from gridarium.dungeon.room_key import ENCOUNTERS, entry
from gridarium.pictures.dungeon.ink import LOOKS
from gridarium.pictures.dungeon.sheet import MapSettings, as_seen, drawing, map_scene

INCH = 72
MARGIN = 36
GUTTER = 24
LEADING = 1.32
MOST_PIECES = 400

Block = list[Text]
"""Lines that stay together in a column if they can. Each `x` is an indent."""


def pages(dungeon: Dungeon, settings: MapSettings) -> Iterator[Scene]:
    """The game master gets all three parts; any other view gets only its own map."""
    if settings.battle_map:
        yield from _battle_map(as_seen(dungeon, settings.view), settings)
        return
    yield _on_paper(map_scene(dungeon, settings), settings.paper)
    if settings.view == "gm":
        yield from _key_pages(dungeon, settings.paper)
        yield _on_paper(map_scene(dungeon, replace(settings, view="player")), settings.paper)


def _on_paper(scene: Scene, paper: str) -> Scene:
    width, height = sorted(PAPERS[paper], reverse=scene.box.width > scene.box.height)
    page = Box(0, 0, width, height)
    return Scene(page, (scene.fitted(page.grown(-MARGIN * 0.75)),), background=None)


def _key_pages(dungeon: Dungeon, paper: str) -> Iterator[Scene]:
    page = Box(0, 0, *PAPERS[paper])
    body = page.grown(-1.3 * MARGIN)
    width = (body.width - GUTTER) / 2
    columns: list[list[Shape]] = [[]]
    y, bottom = body.y, body.y + body.height
    for block in _blocks(dungeon, width):
        together = min(LEADING * sum(line.size for line in block), body.height / 3)
        for line in block:
            if y + max(together, line.size) > bottom:
                columns.append([])
                y = body.y
            x = body.x + (width + GUTTER) * (1 - len(columns) % 2) + line.x
            columns[-1].append(replace(line, x=x, y=y + line.size / 2))
            y, together = y + LEADING * line.size, 0
        y += 9
    for first in range(0, len(columns), 2):
        footer = f"{dungeon.title} · seed {dungeon.seed} · room key, page {first // 2 + 1}"
        lines = [line for column in columns[first : first + 2] for line in column]
        lines.append(Text(footer, page.width / 2, page.height - 0.8 * MARGIN, 7.5, "muted"))
        yield Scene(page, tuple(lines), background=None)


def _blocks(dungeon: Dungeon, width: float) -> Iterator[Block]:
    def lines(
        text: str, size: float, fill: str = "ink", indent: float = 0, bold: bool = False
    ) -> Block:
        broken = wrapped(text, size, width - indent, bold)
        return [Text(line, indent, 0, size, fill, "start", bold) for line in broken]

    yield lines(dungeon.title, 17, bold=True) + lines(dungeon.story, 10)
    for room in dungeon.rooms:
        heading, size, description, traps, exits = entry(dungeon, room)
        block = lines(heading, 11, "ink" if room.role == "ordinary" else "accent", bold=True)
        block += lines(f"{size}. {description}", 9.5)
        for trap in traps:
            block += lines(f"Trap: {trap}", 9.5, "cool")
        for side, way in exits:
            block += lines(f"{side}: {way}", 8.5, "muted", 10)
        yield block
    if dungeon.encounters:
        block = lines(ENCOUNTERS, 11, bold=True)
        for roll, text in enumerate(dungeon.encounters, 1):
            block += lines(f"{roll}. {text}", 9.5)
        yield block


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
        shapes = drawing(dungeon, settings.look, pieces[name].grown(3))
        piece = Group(shapes, left - box.x * INCH, top - box.y * INCH, INCH, clip=box)
        label = f"{dungeon.title} · piece {name} (row-column) · print at 100%"
        footer = Text(label, page.width / 2, top + rows * INCH + 10, 8, "muted")
        yield Scene(page, (piece, edge, footer), background=None)
