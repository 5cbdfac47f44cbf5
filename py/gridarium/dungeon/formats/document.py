"""Gridarium's own JSON, which holds all of a dungeon and opens again."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, get_args

from gridarium.core.errors import InputError, quoted
from gridarium.core.search import Cell
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect, is_doorway
from gridarium.dungeon.model import Door, DoorKind, Dungeon, Key, Role, Room
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_ROOMS

VERSION = 1
LARGEST_FILE = 32_000_000
MOST_KEYS = 100
_LONGEST_TEXT = {"story": 4000, "description": 4000, "plan": 12_000}
_LONGEST_NAME = 100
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
        "plan": dungeon.plan,
    }
    return json.dumps(document) + "\n"


def _place(cell: Cell) -> dict[str, object]:
    return {"row": cell[0], "column": cell[1]}


def from_json(source: str | bytes) -> Dungeon:
    """Read what `to_json` wrote, edited or not. Only `tiles`, `start` and `goal` must be there."""
    if len(source) > LARGEST_FILE:
        raise InputError(f"A dungeon file may take up to {LARGEST_FILE:,} bytes.")
    try:
        top = _Record(
            json.loads(source.removeprefix("\ufeff") if isinstance(source, str) else source),
            "the dungeon",
        )
    except json.JSONDecodeError as error:
        several = " A file holds one dungeon." if error.msg == "Extra data" else ""
        raise InputError(
            f"This is not JSON: {error.msg} at line {error.lineno}.{several}"
        ) from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("This is not a dungeon's JSON.") from None
    if (version := top.get("version", int, VERSION)) != VERSION:
        raise InputError(f"This dungeon has format version {version}; Gridarium reads {VERSION}.")
    tiles = _tiles(top.get("tiles", list))
    listed = [
        Door(each.cell(), each.choice("kind", get_args(DoorKind), "plain"), each.text("key"))
        for each in top.records("doors", LONGEST_SIDE**2)
    ]
    doors = {
        (row, column): Door((row, column))
        for row, line in enumerate(tiles)
        for column, tile in enumerate(line)
        if tile == DOOR
    } | {door.cell: door for door in listed}
    dungeon = Dungeon(
        top.get("seed", int, 0),
        tiles,
        top.pair("start"),
        top.pair("goal"),
        tuple(map(_room, top.records("rooms", MOST_ROOMS))),
        tuple(doors.values()),
        tuple(Key(each.text("name"), each.cell()) for each in top.records("keys", MOST_KEYS)),
        top.get("natural", bool, False),
        top.text("title"),
        top.text("story"),
        top.text("plan"),
    )
    for fault in (*_misplaced(dungeon), *_bad_rooms(dungeon))[:1]:
        raise InputError(f"In this dungeon, {fault}.")
    return dungeon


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
        Rect(*(record.get(name, int) for name in Rect._fields)),
        record.choice("role", get_args(Role), "ordinary"),
        record.text("name"),
        record.text("description"),
        record.text("template"),
    )


def _misplaced(dungeon: Dungeon) -> Iterator[str]:
    def tile(cell: Cell) -> str:
        return dungeon.tiles[cell[0]][cell[1]] if cell in dungeon.ways else ROCK

    things = [("the start", dungeon.start), ("the goal", dungeon.goal)]
    for name, cell in things + [(f"the key {quoted(key.name)}", key.cell) for key in dungeon.keys]:
        if tile(cell) != FLOOR:
            yield f"{name} at {list(cell)} is not on the floor"
    for door in dungeon.doors:
        if tile(door.cell) != DOOR or not is_doorway(door.cell, dungeon.ways):
            yield f"the door at {list(door.cell)} is not a + between two walls"


def _bad_rooms(dungeon: Dungeon) -> Iterator[str]:
    """The first room at fault, if any is."""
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
            continue
        return


class _Record:
    """A JSON object whose fields are checked as they are taken."""

    def __init__(self, fields: object, name: str) -> None:
        if not isinstance(fields, dict):
            raise InputError(f"Expected a JSON object for {name}.")
        self._fields: Mapping[str, Any] = fields
        self._name = name

    def _refusal(self, field: str, expected: str) -> InputError:
        return InputError(f"In {self._name}, “{field}” must be {expected}.")

    def get(self, field: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(field, default)
        if type(value) is not kind:
            raise self._refusal(field, _KIND_NAMES[kind])
        return value

    def text(self, field: str) -> str:
        text, longest = self.get(field, str, ""), _LONGEST_TEXT.get(field, _LONGEST_NAME)
        words = " ".join(text.split())
        if len(text) > longest or not words.isprintable():
            raise self._refusal(field, f"printable text of at most {longest:,} characters")
        return text if field == "plan" else words

    def choice(self, field: str, options: tuple[Any, ...], default: str) -> Any:
        if (word := self.get(field, str, default).lower()) not in options:
            raise self._refusal(field, "one of " + ", ".join(options))
        return word

    def cell(self) -> Cell:
        return self.get("row", int), self.get("column", int)

    def pair(self, field: str) -> Cell:
        pair = self.get(field, list)
        if [type(number) for number in pair] != [int, int]:
            raise self._refusal(field, "[row, column]")
        return pair[0], pair[1]

    def records(self, field: str, most: int) -> list["_Record"]:
        if len(entries := self.get(field, list, [])) > most:
            raise self._refusal(field, f"a list of at most {most:,}")
        return [_Record(each, f"entry {n} of “{field}”") for n, each in enumerate(entries, 1)]
