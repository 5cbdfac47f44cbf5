"""Gridarium's own JSON, which holds all of a dungeon and opens again."""

import json
from collections.abc import Collection, Iterator, Mapping
from itertools import chain
from typing import Any, TypeVar, get_args

from gridarium.core.errors import InputError, quoted
from gridarium.core.search import Cell
from gridarium.dungeon.furniture import KINDS
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, SIDES, Rect, is_doorway, open_cells
from gridarium.dungeon.model import Door, DoorKind, Dungeon, Furnishing, Key, Role, Room, Trap
from gridarium.dungeon.notes import LONGEST_NAME, LONGEST_TEXT, one_line
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_ROOMS

VERSION = 1
LARGEST_FILE = 32_000_000
MOST_KEYS = MOST_ENCOUNTERS = 100
MOST_FURNITURE = 30_000
LONGEST_FURNISHING = 9
_LONGEST = {"story": LONGEST_TEXT, "description": LONGEST_TEXT, "plan": 12_000}
_KIND_NAMES = {int: "a whole number", str: "text", list: "a list", bool: "true or false"}

T = TypeVar("T")


def to_json(dungeon: Dungeon, *, links: bool = True) -> str:
    """One line of JSON. The links follow from the tiles, so a save may leave them out."""
    document = {
        "version": VERSION,
        "seed": dungeon.seed,
        "title": dungeon.title,
        "story": dungeon.story,
        "natural": dungeon.natural,
        "tiles": dungeon.tiles,
        "start": dungeon.start,
        "goal": dungeon.goal,
        "rooms": [
            {"id": room.id, **room.rect._asdict(), "role": room.role, "name": room.name}
            | {"description": room.description, "template": room.template}
            for room in dungeon.rooms
        ],
        "links": dungeon.links if links else [],
        "doors": [
            _place(door.cell) | {"kind": door.kind, "key": door.key} for door in dungeon.doors
        ],
        "keys": [_place(key.cell) | {"name": key.name} for key in dungeon.keys],
        "traps": [_place(trap.cell) | {"description": trap.description} for trap in dungeon.traps],
        "furniture": [
            {**piece.rect._asdict(), "kind": piece.kind, "back": piece.back}
            for piece in dungeon.furniture
        ],
        "encounters": [{"description": text} for text in dungeon.encounters],
        "plan": dungeon.plan,
    }
    return json.dumps(document) + "\n"


def _place(cell: Cell) -> dict[str, object]:
    return {"row": cell[0], "column": cell[1]}


def from_json(source: str | bytes) -> Dungeon:
    """Read what `to_json` wrote, edited or not. Only `tiles`, `start` and `goal` must be there."""
    top = _Record(_parsed(source), "the dungeon")
    if (version := top.get("version", int, VERSION)) != VERSION:
        raise InputError(f"This dungeon has format version {version}; Gridarium reads {VERSION}.")
    tiles = _tiles(top.get("tiles", list))
    dungeon = Dungeon(
        top.get("seed", int, 0),
        tiles,
        top.pair("start"),
        top.pair("goal"),
        rooms=tuple(map(_room, top.records("rooms", MOST_ROOMS))),
        doors=_doors(tiles, top.records("doors", LONGEST_SIDE**2)),
        keys=tuple(Key(each.text("name"), each.cell()) for each in top.records("keys", MOST_KEYS)),
        traps=tuple(map(_trap, top.records("traps", MOST_ROOMS))),
        furniture=tuple(map(_furnishing, top.records("furniture", MOST_FURNITURE))),
        natural=top.get("natural", bool, False),
        title=top.text("title"),
        story=top.text("story"),
        encounters=tuple(
            each.text("description") for each in top.records("encounters", MOST_ENCOUNTERS)
        ),
        plan=top.text("plan"),
    )
    if fault := next(chain(_misplaced(dungeon), _bad_rooms(dungeon)), None):
        raise InputError(f"In this dungeon, {fault}.")
    return dungeon


def _parsed(source: str | bytes) -> object:
    if len(source) > LARGEST_FILE:
        raise InputError(f"A dungeon file may take up to {LARGEST_FILE:,} bytes.")
    try:
        text = source.removeprefix("\ufeff") if isinstance(source, str) else source
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        several = " A file holds one dungeon." if error.msg == "Extra data" else ""
        message = f"This is not JSON: {error.msg} at line {error.lineno}.{several}"
    except UnicodeDecodeError:
        message = "A dungeon's JSON must be saved as UTF-8."
    except (ValueError, RecursionError):
        message = "This is not a dungeon's JSON."
    raise InputError(message)


def _number(text: str) -> float:
    """Some game engines write every number with a point."""
    return int(number) if (number := float(text)).is_integer() else number


def _doors(tiles: tuple[str, ...], records: list["_Record"]) -> tuple[Door, ...]:
    """Every + is a door, and a plain one unless it is listed."""
    doors = {cell: Door(cell) for cell in open_cells(tiles) if tiles[cell[0]][cell[1]] == DOOR}
    for each in records:
        kind = each.choice("kind", get_args(DoorKind), "plain")
        doors[each.cell()] = Door(each.cell(), kind, each.text("key"))
    return tuple(doors.values())


def _trap(record: "_Record") -> Trap:
    return Trap(record.cell(), record.text("description"))


def _furnishing(record: "_Record") -> Furnishing:
    kind, back = record.choice("kind", KINDS, ""), record.choice("back", SIDES, "north")
    return Furnishing(kind, record.rect(), back)


def _tiles(rows: list[Any]) -> tuple[str, ...]:
    if not 1 <= len(rows) <= LONGEST_SIDE:
        raise InputError(f"“tiles” must have from 1 to {LONGEST_SIDE} rows.")
    for number, row in enumerate(rows):
        if not isinstance(row, str) or not 0 < len(row) <= LONGEST_SIDE or row.strip("#.+"):
            raise InputError(f"Row {number} of “tiles” must be up to {LONGEST_SIDE} of #, . and +.")
        if len(row) != len(rows[0]):
            raise InputError(f"Row {number} of “tiles” is not as long as row 0.")
    return tuple(rows)


def _room(record: "_Record") -> Room:
    return Room(
        record.get("id", int),
        record.rect(),
        record.choice("role", get_args(Role), "ordinary"),
        record.text("name"),
        record.text("description"),
        record.text("template"),
    )


def _misplaced(dungeon: Dungeon) -> Iterator[str]:
    def tile(cell: Cell) -> str:
        return dungeon.tiles[cell[0]][cell[1]] if cell in dungeon.ways else ROCK

    things = [("the start", dungeon.start), ("the goal", dungeon.goal)]
    things += [(f"the key {quoted(key.name)}", key.cell) for key in dungeon.keys]
    things += [("the trap", trap.cell) for trap in dungeon.traps]
    for name, cell in things:
        if tile(cell) != FLOOR:
            yield f"{name} at {list(cell)} is not on the floor"
    for door in dungeon.doors:
        if tile(door.cell) != DOOR or not is_doorway(door.cell, dungeon.ways):
            yield f"the door at {list(door.cell)} is not a + between two walls"
    for piece in dungeon.furniture:
        name, sides = f"the {piece.kind} at {list(piece.rect[:2])}", piece.rect[2:]
        if not 1 <= min(sides) <= max(sides) <= LONGEST_FURNISHING:
            yield f"{name} must be from 1 to {LONGEST_FURNISHING} tiles a side"
        elif any(tile(cell) != FLOOR for cell in piece.rect.cells()):
            yield f"{name} is not on the floor"
    steps = dungeon.reach()
    if stranded := [cell for cell in dungeon.ways if cell not in steps]:
        yield f"the floor at {list(stranded[0])} cannot be reached from the start"


def _bad_rooms(dungeon: Dungeon) -> Iterator[str]:
    whole = Rect(0, 0, dungeon.rows, dungeon.columns)
    taken: set[Cell] = set()
    ids = set()
    for room in dungeon.rooms:
        if not 1 <= room.id <= 9999 or room.id in ids:
            yield f"room {room.id} needs a number of its own, from 1 to 9999"
        elif min(room.rect[2:]) < 1 or not whole.encloses(room.rect):
            yield f"room {room.id} is not inside the map"
        elif not taken.isdisjoint(room.rect.cells()):
            yield f"room {room.id} overlaps another"
        elif dungeon.ways.keys().isdisjoint(room.rect.cells()):
            yield f"room {room.id} has no floor"
        else:
            ids.add(room.id)
            taken.update(room.rect.cells())


class _Record:
    """A JSON object whose fields are checked as they are taken."""

    def __init__(self, fields: object, name: str) -> None:
        if not isinstance(fields, dict):
            raise InputError(f"Expected a JSON object for {name}.")
        self._fields: Mapping[str, Any] = {k: v for k, v in fields.items() if v is not None}
        self._name = name

    def _refusal(self, field: str, expected: str) -> InputError:
        return InputError(f"In {self._name}, “{field}” must be {expected}.")

    def get(self, field: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(field, default)
        if type(value) is not kind:
            raise self._refusal(field, _KIND_NAMES[kind])
        return value

    def text(self, field: str) -> str:
        text = self.get(field, str, "")
        words = one_line(text, _LONGEST.get(field, LONGEST_NAME), f"In {self._name}, “{field}”")
        return text if field == "plan" else words

    def choice(self, field: str, options: Collection[str], default: str) -> Any:
        if (word := self.get(field, str, default).strip().lower()) not in options:
            raise self._refusal(field, "one of " + ", ".join(options))
        return word

    def cell(self) -> Cell:
        return self.get("row", int), self.get("column", int)

    def rect(self) -> Rect:
        return Rect(*(self.get(name, int) for name in Rect._fields))

    def pair(self, field: str) -> Cell:
        pair = self.get(field, list)
        if [type(number) for number in pair] != [int, int]:
            raise self._refusal(field, "[row, column]")
        return pair[0], pair[1]

    def records(self, field: str, most: int) -> list["_Record"]:
        if len(entries := self.get(field, list, [])) > most:
            raise self._refusal(field, f"a list of at most {most:,}")
        return [_Record(each, f"entry {n} of “{field}”") for n, each in enumerate(entries, 1)]
