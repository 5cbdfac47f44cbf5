"""Reads the JSON of donjon's dungeon generator: the map, its rooms' numbers, and all its text.

`cells` holds a number for each square, whose bits `cell_bit` names. It has a margin of
`settings.bleed` squares, which the rows and columns given elsewhere in the file do not count.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.contents import DoorKind, Note, Occupant, Stairs
from gridarium.dungeon.formats.foreign import ForeignMap, check_size
from gridarium.dungeon.formats.record import Record
from gridarium.dungeon.grid import SIDES, Rect, bounds
from gridarium.dungeon.model import Dungeon, Room
from gridarium.dungeon.settings import MOST_ROOMS
from gridarium.dungeon.text import LONGEST_NAME, LONGEST_TEXT, prose

MOST_IN_A_LIST = 100

# A door that has several of these bits is of the first kind.
_DOORS: dict[str, DoorKind] = {
    "secret": "secret",
    "portcullis": "portcullis",
    "locked": "locked",
    "trapped": "plain",
    "door": "plain",
    "arch": "archway",
}
_FLOOR = ("room", "corridor", "stair_up", "stair_down", *_DOORS)
_LABELS = {"room_features": "", "monster": "Monsters", "history": ""}
_GROUP = re.compile(r"(?:(\d{1,3}) x )?(.+)")


def read_donjon_json(top: Record) -> Dungeon:
    settings = top.inner("settings") if "settings" in top else Record({}, "the settings")
    reader = _Reader(top, settings.get("bleed", int, 0))
    found = reader.found
    found.title, found.natural = settings.text("name"), "cavern" in _layout(settings)
    found.story = _joined(_labelled(top.raw("details")), "The dungeon's details")
    found.encounters = [_words(each) for each in _entries(top, "wandering_monsters").values()]
    reader.add_stairs()
    reader.add_rooms()
    reader.add_corridor_features()
    return found.dungeon()


def _layout(settings: Record) -> str:
    return settings.text("dungeon_layout").lower()


class _Reader:
    def __init__(self, top: Record, bleed: int) -> None:
        self.top, self.found = top, ForeignMap()
        self.squares = _squares(top, bleed)
        names = top.inner("cell_bit")
        self.bits = {name: names.get(name, int, 0) for name in (*_FLOOR, "room_id")}
        for cell in self.squares:
            if has := [name for name in _FLOOR if self._has(cell, name)]:
                self.found.floor.add(cell)
            if doors := [name for name in has if name in _DOORS]:
                self.found.doors[cell] = _DOORS[doors[0]]

    def _has(self, cell: Cell, bit: str) -> bool:
        return bool(self.squares[cell] & self.bits[bit])

    def add_stairs(self) -> None:
        """A way out at the map's edge counts as stairs up."""
        found = self.found
        stairs = {_cell(it): it.text("key") == "down" for it in self._list("stairs")}
        for bit, down in ("stair_up", False), ("stair_down", True):
            stairs |= {cell: down for cell in self.squares if self._has(cell, bit)}
        for way_out in self._list("egress"):
            cell, (down_by, right_by) = _cell(way_out), SIDES[way_out.choice("dir", SIDES, "north")]
            while (onward := (cell[0] + down_by, cell[1] + right_by)) in found.floor:
                cell = onward
            stairs.setdefault(cell, False)
        plain = found.floor.difference(found.doors)
        found.stairs += [Stairs(cell, down) for cell, down in stairs.items() if cell in plain]

    def _list(self, field: str) -> list[Record]:
        entries = self.top.get(field, list, [])
        if len(entries) > MOST_ROOMS + 1:
            raise InputError(f"This map has more than {MOST_ROOMS:,} entries in “{field}”.")
        return [Record(each, f"an entry of “{field}”") for each in entries if each is not None]

    def add_rooms(self) -> None:
        floors, mask = defaultdict(list), self.bits["room_id"]
        for cell, bits in self.squares.items():
            if mask and self._has(cell, "room"):
                floors[(bits & mask) // (mask & -mask)].append(cell)
        taken: set[Cell] = set()
        for record in self._list("rooms"):
            number = _number(record)
            text = _joined(_room_text(record), f"The text of room {number}")
            stated = _rect(record) if "north" in record else None
            rect = _clear_of(taken, stated or bounds(floors[number] or [_cell(record)]))
            if rect and not self.found.floor.isdisjoint(rect.cells()):
                taken.update(rect.cells())
                room = Room(number, rect, description=text, occupants=(*_occupants(record),))
                self.found.rooms.append(self._shaped(room, record))
            elif text:  # Other rooms cover it, so its words go on the map as a note.
                self.found.notes.append(Note(_cell(record), text, str(number)))

    def _shaped(self, room: Room, record: Record) -> Room:
        """A circle is drawn round only if its doors are where a round wall can meet them."""
        rect, (row, column) = room.rect, room.rect.middle
        ways_in = (
            it for it in rect.grown(1).cells() if not rect.holds(it) and it in self.found.floor
        )
        is_round = record.text("shape") == "circle" and rect.rows == rect.columns
        if is_round and all(cell[0] == row or cell[1] == column for cell in ways_in):
            return replace(room, shape="round")
        return room

    def add_corridor_features(self) -> None:
        for letter, fields in _entries(self.top, "corridor_features").items():
            feature = Record(fields, "a corridor feature")
            text = _words(feature.raw("detail") or feature.raw("summary"))
            for mark in feature.records("marks", MOST_ROOMS):
                self.found.notes.append(Note(_cell(mark), text, _words(letter)[:3]))
        if len(self.found.notes) > MOST_ROOMS:
            raise InputError(f"This map has more than {MOST_ROOMS:,} corridor features.")


def _squares(top: Record, bleed: int) -> dict[Cell, int]:
    rows = top.get("cells", list)
    if not all(type(row) is list and all(type(bits) is int for bits in row) for row in rows):
        raise InputError("In donjon’s JSON, “cells” must be rows of whole numbers.")
    check_size(Rect(0, 0, len(rows), max(map(len, rows), default=0)))
    return {
        (row - bleed, column - bleed): bits
        for row, line in enumerate(rows)
        for column, bits in enumerate(line)
        if bits
    }


def _cell(record: Record) -> Cell:
    return record.get("row", int), record.get("col", int)


def _number(room: Record) -> int:
    number = room.raw("id")
    return (
        int(number) if isinstance(number, str) and number[:9].isdecimal() else room.get("id", int)
    )


def _rect(room: Record) -> Rect:
    north, east, south, west = (room.get(side, int) for side in SIDES)
    check_size(rect := bounds([(north, west), (south, east)]))
    return rect


def _clear_of(taken: set[Cell], rect: Rect) -> Rect | None:
    """What is left of a rectangle when the sides that overlap other rooms are moved in."""
    while min(rect.rows, rect.columns) > 0:
        if not (shared := taken.intersection(rect.cells())):
            return rect
        (top, left), (bottom, right), overlap = rect[:2], rect.far_corner, bounds(shared)
        parts = [
            rect._replace(rows=overlap.row - top),
            rect._replace(columns=overlap.column - left),
            rect._replace(row=overlap.far_corner[0] + 1, rows=bottom - overlap.far_corner[0]),
            rect._replace(column=overlap.far_corner[1] + 1, columns=right - overlap.far_corner[1]),
        ]
        largest = max(parts, key=lambda part: part.area)
        rect = largest if largest.area else rect.grown(-1)
    return None


def _entries(record: Record, field: str) -> dict[str, object]:
    """A table that may be a list, or an object with a key for each entry."""
    entries = record.raw(field) or {}
    if isinstance(entries, list):
        entries = {str(number): each for number, each in enumerate(entries, 1) if each}
    if not isinstance(entries, dict) or len(entries) > MOST_IN_A_LIST:
        raise InputError(f"In donjon’s JSON, “{field}” must hold up to {MOST_IN_A_LIST} entries.")
    return entries


def _room_text(room: Record) -> Iterator[str]:
    contents = _entries(room, "contents")
    yield from _labelled(contents.get("detail"))
    for side, doors in _entries(room, "doors").items():
        for door in Record({side: doors}, "a room’s doors").records(side, MOST_IN_A_LIST):
            about = [door.raw("desc"), door.raw("secret"), door.raw("trap")]
            if any(about) and about != ["Archway", None, None]:
                yield f"{side.capitalize()} door: {_words(about)}"


def _occupants(room: Record) -> Iterator[Occupant]:
    """The occupants named in words such as "Orc Eye of Gruumsh and 15 x Orc"."""
    words = _words(_entries(room, "contents").get("inhabited"))
    for group in re.split(r", (?:and )?(?=\d+ x )| and (?=\d+ x )", words)[:MOST_IN_A_LIST]:
        if found := _GROUP.fullmatch(group):
            yield Occupant(found[2][:LONGEST_NAME].strip(), max(1, int(found[1] or 1)))


def _labelled(details: object) -> Iterator[str]:
    """A line for each detail. Those that need no label, such as a room's features, come first."""
    if not isinstance(details, dict):
        yield _words(details)
        return
    labels = {name: _LABELS.get(name, name.replace("_", " ").capitalize()) for name in details}
    for name in sorted(details, key=lambda name: bool(labels[name])):
        if words := _words(details[name]):
            yield f"{labels[name]}: {words}" if labels[name] else words


def _words(value: object) -> str:
    """Text, or a list of texts with "--" between its parts, as sentences on one line."""
    parts = value if isinstance(value, list) else [value]
    texts = [" ".join(part.split()) for part in parts if isinstance(part, str)]
    words = ". ".join(text.rstrip(".") for text in texts if text.strip("-"))
    return prose(words, LONGEST_TEXT, "In donjon’s JSON, each text")


def _joined(lines: Iterator[str], what: str) -> str:
    ended = (line if line.endswith(("!", "?", '"')) else f"{line}." for line in lines if line)
    return prose("\n".join(ended), LONGEST_TEXT, what)
