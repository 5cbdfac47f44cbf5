"""Reads Gridarium's own JSON, edited or not. `to_document.py` writes it."""

from dataclasses import fields as fields_of
from typing import Any, get_args

from gridarium.core.errors import InputError
from gridarium.dungeon.contents import (
    Clue,
    Door,
    DoorKind,
    Furnishing,
    Key,
    Loot,
    Marker,
    Note,
    Occupant,
    Point,
    Rumour,
    Stairs,
    Stats,
    Trap,
    Truth,
)
from gridarium.dungeon.finishing.furniture import KINDS
from gridarium.dungeon.formats.faults import check_floors, checked
from gridarium.dungeon.formats.record import Record, parsed
from gridarium.dungeon.formats.to_document import VERSION, Fields
from gridarium.dungeon.grid import DOOR, SIDES, open_cells
from gridarium.dungeon.model import Adventure, Dungeon, Role, Room, RoomShape
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_FLOORS, MOST_ROOMS

MOST_IN_A_LIST = 100  # Of keys, encounters and rumours, and of each thing in one room.
MOST_FURNITURE = 30_000
MOST_TILES = LONGEST_SIDE**2
LONGEST_PLAN = 12_000


def from_json(source: str | bytes) -> Dungeon:
    """Read what `to_json` wrote, edited or not. Only `tiles`, `start` and `goal` must be there."""
    adventure = adventure_from_json(source)
    if len(adventure.floors) > 1:
        raise InputError("This file holds several floors: read it with adventure_from_json.")
    return adventure.top


def adventure_from_json(source: str | bytes) -> Adventure:
    """Read several floors, or a lone dungeon."""
    return adventure_in(Record(parsed(source), "the dungeon"))


def adventure_in(top: Record) -> Adventure:
    if "tiles" in top or "floors" not in top:
        return Adventure((_dungeon(top),))
    floors = []
    for number, record in enumerate(top.records("floors", MOST_FLOORS), 1):
        try:
            floors.append(_dungeon(record).but(floor=number))
        except InputError as error:
            raise InputError(f"Floor {number}: {error}") from None
    if not floors:
        raise InputError("“floors” must hold at least one dungeon.")
    check_floors(adventure := Adventure(tuple(floors)))
    return adventure


def _dungeon(top: Record) -> Dungeon:
    if (version := top.get("version", int, VERSION)) != VERSION:
        raise InputError(f"This dungeon has format version {version}; Gridarium reads {VERSION}.")
    tiles = _tiles(top.get("tiles", list))
    top.prose("plan", LONGEST_PLAN)  # Only checked: the plan's spaces line it up and must stay.
    dungeon = Dungeon(
        top.get("seed", int, 0),
        tiles,
        top.pair("start"),
        top.pair("goal"),
        rooms=top.each("rooms", MOST_ROOMS, _room),
        doors=_doors(tiles, top.records("doors", MOST_TILES)),
        keys=top.each("keys", MOST_IN_A_LIST, _key),
        traps=top.each("traps", MOST_ROOMS, _trap),
        furniture=top.each("furniture", MOST_FURNITURE, _furnishing),
        natural=top.flag("natural"),
        title=top.text("title"),
        story=top.prose("story"),
        encounters=top.each("encounters", MOST_IN_A_LIST, lambda each: each.prose("description")),
        plan=top.get("plan", str, ""),
        pillars=top.each("pillars", MOST_TILES, lambda at: (at.number("row"), at.number("column"))),
        rotundas=top.each("rotundas", MOST_ROOMS, Record.rect),
        water=top.each("water", MOST_TILES, Record.cell),
        stairs=top.each("stairs", MOST_ROOMS, lambda each: Stairs(each.cell(), each.flag("down"))),
        notes=top.each("notes", MOST_ROOMS, _note),
        markers=top.each("markers", MOST_TILES, lambda it: Marker(it.cell(), it.text("name"))),
        rumours=top.each("rumours", MOST_IN_A_LIST, _rumour),
        theme=top.text("theme"),
        party_level=top.count("party_level"),
        floor=top.count("floor"),
        bottom=top.flag("bottom"),
        edited=top.flag("edited"),
        octagons=top.each("octagons", MOST_ROOMS, Record.rect),
        daises=top.each("daises", MOST_ROOMS, Record.rect),
        chasms=top.each("chasms", MOST_TILES, Record.cell),
        bridges=top.each("bridges", MOST_TILES, Record.cell),
        plot=top.text("plot"),
        points=top.each("points", MOST_IN_A_LIST, _point),
        system=top.text("system"),
        party_size=top.count("party_size"),
        wanderers=top.each("wanderers", MOST_IN_A_LIST, _occupant),
    )
    return checked(dungeon)


def _tiles(rows: list[Any]) -> tuple[str, ...]:
    if not 1 <= len(rows) <= LONGEST_SIDE:
        raise InputError(f"“tiles” must have from 1 to {LONGEST_SIDE} rows.")
    for number, row in enumerate(rows):
        if not isinstance(row, str) or not 0 < len(row) <= LONGEST_SIDE or row.strip("#.+"):
            raise InputError(f"Row {number} of “tiles” must be up to {LONGEST_SIDE} of #, . and +.")
        if len(row) != len(rows[0]):
            raise InputError(f"Row {number} of “tiles” is not as long as row 0.")
    return tuple(rows)


def _doors(tiles: tuple[str, ...], records: list[Record]) -> tuple[Door, ...]:
    """Every + is a door, and a plain one unless it is listed."""
    doors = {cell: Door(cell) for cell in open_cells(tiles) if tiles[cell[0]][cell[1]] == DOOR}
    for each in records:
        kind = each.choice("kind", get_args(DoorKind), "plain")
        doors[each.cell()] = Door(each.cell(), kind, each.text("key"), each.count("difficulty"))
    return tuple(doors.values())


def _room(record: Record) -> Room:
    return Room(
        record.get("id", int),
        record.rect(),
        record.choice("role", get_args(Role), "ordinary"),
        record.text("name"),
        record.prose("description"),
        record.text("template"),
        record.choice("shape", get_args(RoomShape), "square"),
        record.words("tags", MOST_IN_A_LIST),
        record.each("occupants", MOST_IN_A_LIST, _occupant),
        record.each("loot", MOST_IN_A_LIST, _loot),
        record.each("clues", MOST_IN_A_LIST, _clue),
        record.flag("pinned"),
        node=record.text("node"),
        on_main_line="node" in record and record.flag("main_path"),
        named=record.flag("named"),
        read_aloud=record.prose("read_aloud"),
        points=record.each("points", MOST_IN_A_LIST, _point),
        feature=record.text("feature"),
    )


def _occupant(record: Record) -> Occupant:
    name, count, level = record.text("name"), record.count("count", 1), record.count("level")
    doing, wants = record.prose("doing"), record.prose("wants")
    return Occupant(
        name, count, level, doing, wants, record.flag("plot"),
        cells=record.pairs("cells", MOST_TILES),
        stats=_stats(record.inner("stats")) if "stats" in record else None,
        kind=record.text("kind"),
        role=record.text("role"),
        rank=record.text("rank"),
        trick=record.prose("trick"),
        figures=record.each("figures", MOST_IN_A_LIST, _figure),
        peaceful=record.flag("peaceful"),
    )  # fmt: skip


def _stats(record: Record) -> Stats:
    figures: Fields = {
        it.name: record.text(it.name) if it.type is str else record.get(it.name, int, 0)
        for it in fields_of(Stats)
    }
    return Stats(**figures)


def _figure(record: Record) -> tuple[str, str]:
    return record.prose("name"), record.prose("text")


def _point(record: Record) -> Point:
    label, text = record.text("label"), record.prose("text")
    return Point(
        label, text, record.count("difficulty"), record.text("damage"), record.flag("hazard")
    )


def _loot(record: Record) -> Loot:
    name, value = record.prose("name"), record.count("value")
    cell = record.pair("cell") if "cell" in record else None
    return Loot(
        name, value, record.prose("place"), record.flag("plot"), cell, record.prose("power")
    )


def _clue(record: Record) -> Clue:
    return Clue(record.prose("description"), record.pair("about"))


def _rumour(record: Record) -> Rumour:
    truth = record.choice("truth", get_args(Truth), "unknown")
    about = record.pair("about") if "about" in record else None
    return Rumour(record.prose("description"), truth, about, record.count("floor"))


def _key(record: Record) -> Key:
    name, holder = record.text("name"), record.prose("holder")
    return Key(name, record.cell(), holder, record.flag("pinned"), record.flag("held"))


def _trap(record: Record) -> Trap:
    description, sign, trigger, effect = map(
        record.prose, ("description", "sign", "trigger", "effect")
    )
    pinned, numbers = record.flag("pinned"), (record.count("difficulty"), record.text("damage"))
    return Trap(record.cell(), description, sign, trigger, effect, pinned, *numbers)


def _note(record: Record) -> Note:
    return Note(record.cell(), record.prose("text"), record.text("label"))


def _furnishing(record: Record) -> Furnishing:
    kind, back = record.choice("kind", KINDS, ""), record.choice("back", SIDES, "north")
    return Furnishing(kind, record.rect(), back)
