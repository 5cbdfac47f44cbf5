"""The finished map, with its title and legend."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from gridarium.core.settings import Settings, setting
from gridarium.draw.scene import Box, Group, Point, Scene, Shape, Text
from gridarium.draw.text import fitting_size, text_width
from gridarium.dungeon import Dungeon, Rect, Site
from gridarium.dungeon.key.entries import heading
from gridarium.dungeon.views.players import for_players, for_table
from gridarium.pictures.dungeon.furniture import furniture
from gridarium.pictures.dungeon.ink import LOOKS, Look, stonework
from gridarium.pictures.dungeon.symbols import legend, symbols

LONGEST_AUTOMATIC_SIDE = 4096


@dataclass(frozen=True)
class MapSettings(Settings):
    """How a dungeon is drawn."""

    view: str = setting(
        "gm",
        "Whose map: the game master's, the players', or all the floor unmarked for the table.",
        choices={"gm": "Game master", "player": "Players", "table": "Table"},
    )
    style: str = setting(
        "inked", "Hatched walls, or plain lines.", choices={"inked": "Inked", "low-ink": "Low ink"}
    )
    legend: bool = setting(True, "Add the title and the legend.", label="Title and legend")
    furniture: bool = setting(True, "Draw what stands in the rooms.")
    pixels: int | None = setting(
        None, "Pixels to a square in PNG, SVG and VTT.", label="Pixels a square", low=4, high=300
    )
    paper: str = setting("a4", "The PDF's paper.", choices={"a4": "A4", "letter": "Letter"})
    battle_map: bool = setting(
        False, "Tile the PDF over many pages, at one inch a square.", label="One inch a square"
    )
    layout: str = setting(
        "booklet",
        "The map apart from its key, or each floor on one page with notes beside its rooms.",
        choices={"booklet": "Map and key apart", "one-page": "One page"},
    )

    @property
    def look(self) -> Look:
        return LOOKS[self.style]._replace(furnished=self.furniture)

    def scale(self, dungeon: Dungeon, usual: int = 32) -> int:
        """Pixels to a square: as asked, or else the usual number unless the map is too large."""
        longest = max(dungeon.rows, dungeon.columns)
        return self.pixels or min(usual, LONGEST_AUTOMATIC_SIDE // longest)


def as_seen(dungeon: Dungeon, view: str) -> Dungeon:
    return {"player": for_players, "table": for_table}[view](dungeon) if view != "gm" else dungeon


def drawing(dungeon: Dungeon, look: Look, window: Rect | None = None) -> tuple[Shape, ...]:
    """The map itself, or the part of it in a window."""
    return (
        *stonework(dungeon, look, window),
        *(furniture(dungeon, look.floor, window) if look.furnished else ()),
        *symbols(dungeon, look.floor, window),
    )


def map_scene(
    dungeon: Dungeon,
    settings: MapSettings | None = None,
    look: Look | None = None,
    window: Rect | None = None,
) -> Scene:
    """A tile is one unit, and the margins are whole units, so a grid laid over it lines up."""
    settings = settings or MapSettings()
    look = look or settings.look
    dungeon = as_seen(dungeon, settings.view)
    shapes = drawing(dungeon, look, window)
    box = Box(0, 0, dungeon.columns, dungeon.rows)
    if settings.legend:
        box = sheet_box(dungeon)
        shapes += tuple(_margins(dungeon, box, look))
    title = f"{heading(dungeon, 'A dungeon')}, {dungeon.columns} by {dungeon.rows} squares"
    return Scene(box, shapes, title, "paper" if look.shaded else "card")


def sheet_box(dungeon: Dungeon | Site) -> Box:
    """The map with room for its title and legend, which depends on nothing but its size."""
    size = _type_size(dungeon)
    side = max(1, math.ceil((36 * size - dungeon.columns) / 2))
    width = dungeon.columns + 2 * side
    top, bottom = math.ceil(3.2 * size), math.ceil(3.6 * size)
    return Box(-side, -top, width, top + dungeon.rows + bottom)


def _type_size(dungeon: Dungeon | Site) -> float:
    return max(0.35, dungeon.columns / 54, dungeon.rows / 48)


def _margins(dungeon: Dungeon, box: Box, look: Look) -> Iterator[Shape]:
    size, middle = _type_size(dungeon), dungeon.columns / 2
    title = heading(dungeon)
    title_size = fitting_size(title, 1.7 * size, box.width - 2, bold=True)
    yield Text(title, middle, box.y / 2, title_size, bold=True)
    below = middle, (dungeon.rows + box.y + box.height) / 2
    yield from legend_lines(dungeon, look, below, box.width - 1, size)


def legend_lines(
    dungeon: Dungeon, look: Look, middle: Point, width: float, size: float
) -> Iterator[Shape]:
    """The legend about a point, on one line or two. Its symbols are at most `size` across."""
    entries = legend(dungeon, look.floor)
    widths = [2.3 + text_width(name, 0.8) for _, name in entries]
    lines = 1 if sum(widths) * size <= width else 2
    count = math.ceil(len(entries) / lines)
    spans = [sum(widths[line * count : (line + 1) * count]) for line in range(lines)]
    scale = min(size, width / max(spans))
    for line, span in enumerate(spans):
        x, y = 0.9 - span / 2, (line - (lines - 1) / 2) * 1.5
        parts: list[Shape] = []
        for place in range(line * count, min(len(entries), (line + 1) * count)):
            symbol, name = entries[place]
            parts += [Group(symbol, x, y), Text(name, x + 0.85, y, 0.8, "muted", "start")]
            x += widths[place]
        yield Group(tuple(parts), *middle, scale)
