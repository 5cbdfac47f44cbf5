"""The finished map, with its title and legend."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from gridarium.core.settings import Settings, setting
from gridarium.draw.scene import Box, Group, Scene, Shape, check_pixels
from gridarium.dungeon import Dungeon, Rect
from gridarium.dungeon.grid import ROCK, bounds
from gridarium.dungeon.key.entries import heading
from gridarium.dungeon.views.players import for_players, for_table
from gridarium.pictures.dungeon import margins
from gridarium.pictures.dungeon.furniture import furniture
from gridarium.pictures.dungeon.ground import ground
from gridarium.pictures.dungeon.styles import LOOKS, STYLES, Look
from gridarium.pictures.dungeon.symbols import labelled_tiles, symbols

LONGEST_AUTOMATIC_SIDE = 4096


@dataclass(frozen=True)
class MapSettings(Settings):
    """How a dungeon is drawn."""

    view: str = setting(
        "gm",
        "Whose map: the game master's, the players', or all the floor unmarked for the table.",
        choices={"gm": "Game master", "player": "Players", "table": "Table"},
    )
    style: str = setting("inked", "The map’s paper and pen.", choices=STYLES)
    legend: bool = setting(
        True, "Add the title, compass, scale and legend.", label="Title and legend"
    )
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
        "The map apart from its key, or each floor on one page with its notes round it.",
        choices={"booklet": "Map and key apart", "one-page": "One page"},
    )

    @property
    def look(self) -> Look:
        return LOOKS[self.style]._replace(furnished=self.furniture)

    def check_size(self, rows: int, columns: int) -> None:
        """Refuse a bitmap that is sure to be too large, before any time goes on drawing it."""
        if self.pixels:
            check_pixels(columns * self.pixels, rows * self.pixels)

    def scale(self, dungeon: Dungeon, usual: int = 32) -> int:
        """Pixels to a square: as asked, or else the usual number unless the map is too large."""
        longest = max(dungeon.rows, dungeon.columns)
        return self.pixels or min(usual, LONGEST_AUTOMATIC_SIDE // longest)


def as_seen(dungeon: Dungeon, view: str) -> Dungeon:
    return {"player": for_players, "table": for_table}[view](dungeon) if view != "gm" else dungeon


def drawing(dungeon: Dungeon, look: Look, window: Rect | None = None) -> tuple[Shape, ...]:
    """The map itself, or the part of it in a window."""
    return (
        *ground(dungeon, look, window),
        *(furniture(dungeon, look, window) if look.furnished else ()),
        *symbols(dungeon, look, window),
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
    sheet = sheet_for(dungeon, look) if settings.legend else bare_sheet(dungeon, look)
    return sheet.holding(drawing(dungeon, look, window), dungeon, look)


class Sheet(NamedTuple):
    """The paper that a map lies on, with what is drawn `under` the map and `round` it."""

    box: Box
    under: tuple[Shape, ...]
    round: tuple[Shape, ...] = ()

    def holding(self, shapes: tuple[Shape, ...], dungeon: Dungeon, look: Look) -> Scene:
        title = f"{heading(dungeon, 'A dungeon')}, {dungeon.columns} by {dungeon.rows} squares"
        return Scene(self.box, (*self.under, *shapes, *self.round), title, look.paper)


def bare_sheet(dungeon: Dungeon, look: Look) -> Sheet:
    """A sheet that is exactly the map's tiles, with no margins."""
    box = Box(0, 0, dungeon.columns, dungeon.rows)
    return Sheet(box, tuple(margins.ageing(box, look)))


def dug_box(dungeon: Dungeon) -> Box:
    """The part of a map that is not solid rock, with its labels."""
    ends = [
        (row, column)
        for row, line in enumerate(dungeon.tiles)
        if line.strip(ROCK)
        for column in (len(line) - len(line.lstrip(ROCK)), len(line.rstrip(ROCK)) - 1)
    ]
    ends += [*dungeon.chasms, *labelled_tiles(dungeon)]
    row, column, rows, columns = bounds(ends or [dungeon.start])
    return Box(column, row, columns, rows)


def sheet_for(dungeon: Dungeon, look: Look, least_share: float = 0, shape: float = 0) -> Sheet:
    """A sheet with the dug part of the map in its middle, and a title and a legend.

    The legend's type is at least `least_share` of the sheet's width, which matters on a phone.
    With a `shape`, its width over its height, the sheet grows to fill such a page.
    """
    dug = dug_box(dungeon)
    size = max(0.42, dug.width / 46, dug.height / 42)
    side = max(math.ceil(1.2 + 1.3 * size), math.ceil((28 * size - dug.width) / 2))
    width = max(dug.width + 2 * side, shape * (dug.height + 2 + 10.6 * size))
    size = max(size, least_share * width / margins.LEGEND_TYPE)
    narrow = width < 36 * size  # The legend then goes under the compass and the scale.
    lines = margins.legend_lines(dungeon, look, width / size - (3 if narrow else 18))
    foot = (len(lines) + 1) * margins.LEGEND_LINE
    foot = foot + 3.6 if narrow else max(foot, 5.4)
    top, bottom = math.ceil(1 + 5.2 * size), math.ceil(1 + foot * size)
    box = Box(dug.x - (width - dug.width) / 2, dug.y - top, width, top + dug.height + bottom)
    if shape:
        width, height = max(width, box.height * shape), max(box.height, width / shape)
        box = Box(box.x - (width - box.width) / 2, box.y - (height - box.height) / 2, width, height)

    middle, end = box.x + width / 2, box.y + box.height
    shapes = [*margins.border(box.grown(-0.45 * size), 0.1 * size, look)]
    shapes += margins.title(
        heading(dungeon), (middle, box.y + 2.7 * size), 2 * size, width - 4 * size, look
    )
    for number, line in enumerate(reversed(lines)):
        shapes.append(Group(line, middle, end - (1.9 + number * margins.LEGEND_LINE) * size, size))
    level = end - (foot - 2.3 if narrow else 2.9) * size
    shapes.append(Group(margins.compass(look), box.x + width - 3.6 * size, level, 1.55 * size))
    shapes += margins.scale_bar(box.x + 2.2 * size, level + 0.2 * size, 1, size, look)
    return Sheet(box, tuple(margins.ageing(box, look)), tuple(shapes))
