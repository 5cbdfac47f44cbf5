"""Dungeons: methods to dig them, tables to stock them, and files for tabletops and games."""

from gridarium.dungeon.flow.graph import Flow
from gridarium.dungeon.flow.reading import read_flow
from gridarium.dungeon.formats.document import adventure_from_json, from_json
from gridarium.dungeon.formats.markdown import to_markdown
from gridarium.dungeon.formats.opening import open_dungeon
from gridarium.dungeon.formats.text import to_text
from gridarium.dungeon.formats.tiled import to_tmj, to_tmx
from gridarium.dungeon.formats.to_document import adventure_to_json, to_json
from gridarium.dungeon.formats.vtt import to_vtt
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect
from gridarium.dungeon.make import (
    Excavation,
    add_floor,
    make_adventure,
    make_dungeon,
    making_adventure,
)
from gridarium.dungeon.methods import METHODS
from gridarium.dungeon.model import (
    Adventure,
    Clue,
    Door,
    Dungeon,
    Furnishing,
    Key,
    Loot,
    Marker,
    Note,
    Occupant,
    Point,
    Room,
    Rumour,
    Stairs,
    Stats,
    Trap,
)
from gridarium.dungeon.refusals import UnmetError
from gridarium.dungeon.settings import (
    SETTINGS,
    CavesSettings,
    CompactSettings,
    DungeonSettings,
    FlowSettings,
    LabyrinthSettings,
    PiecesSettings,
    RoomsAndMazesSettings,
    TemplatesSettings,
    TinyKeepSettings,
    read_settings,
)
from gridarium.dungeon.site import Method, Site, Sketch, Step
from gridarium.dungeon.stocking.tables import Tables
from gridarium.dungeon.tables.reading import read_tables
from gridarium.dungeon.tables.sample import tables_text
from gridarium.dungeon.templates.for_grid import read_templates
from gridarium.dungeon.templates.for_pieces import read_pieces
from gridarium.dungeon.templates.sets import stock_text
from gridarium.dungeon.views.players import for_players
from gridarium.dungeon.writing.revising import reroll_room, reroll_unpinned, stock_adventure

__all__ = [
    "DOOR",
    "FLOOR",
    "METHODS",
    "ROCK",
    "SETTINGS",
    "Adventure",
    "CavesSettings",
    "Clue",
    "CompactSettings",
    "Door",
    "Dungeon",
    "DungeonSettings",
    "Excavation",
    "Flow",
    "FlowSettings",
    "Furnishing",
    "Key",
    "LabyrinthSettings",
    "Loot",
    "Marker",
    "Method",
    "Note",
    "Occupant",
    "PiecesSettings",
    "Point",
    "Rect",
    "Room",
    "RoomsAndMazesSettings",
    "Rumour",
    "Site",
    "Sketch",
    "Stairs",
    "Stats",
    "Step",
    "Tables",
    "TemplatesSettings",
    "TinyKeepSettings",
    "Trap",
    "UnmetError",
    "add_floor",
    "adventure_from_json",
    "adventure_to_json",
    "for_players",
    "from_json",
    "make_adventure",
    "make_dungeon",
    "making_adventure",
    "open_dungeon",
    "read_flow",
    "read_pieces",
    "read_settings",
    "read_tables",
    "read_templates",
    "reroll_room",
    "reroll_unpinned",
    "stock_adventure",
    "stock_text",
    "tables_text",
    "to_json",
    "to_markdown",
    "to_text",
    "to_tmj",
    "to_tmx",
    "to_vtt",
]
