"""Reads the JSON of One Page Dungeon, by Oleg Dolya (Watabou). Its `y` is a row, `x` a column."""

import math

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.contents import DoorKind, Note, Stairs
from gridarium.dungeon.formats.foreign import ForeignMap, check_size
from gridarium.dungeon.formats.record import Record
from gridarium.dungeon.grid import Rect, bounds
from gridarium.dungeon.model import Dungeon, Room
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_ROOMS

OPENING, WAY_OUT, STAIRS_DOWN = 0, 3, 8
DOOR_KINDS: dict[int, DoorKind] = {
    1: "plain",
    2: "gap",
    4: "portcullis",
    5: "double",
    6: "secret",
    7: "steel",
    9: "steps",
}
ENTRANCE = (0, 0)
MOST_TILES = LONGEST_SIDE**2


def read_one_page(top: Record) -> Dungeon:
    found = ForeignMap(title=top.text("title"), story=top.prose("story"))
    _add_rects(found, top.records("rects", MOST_TILES))
    # The entrance comes first, so that it is the start.
    doors = {_cell(door): door for door in top.records("doors", MOST_ROOMS * 10)}
    for cell in sorted(doors, key=lambda cell: cell != ENTRANCE):
        _add_door(found, cell, doors[cell].get("type", int, 1))
    found.notes += top.each("notes", MOST_ROOMS, _note)
    found.pillars += top.each("columns", MOST_TILES, _position)
    found.water.update(top.each("water", MOST_TILES, _cell))
    return found.dungeon()


def _cell(record: Record) -> Cell:
    return record.get("y", int), record.get("x", int)


def _position(record: Record) -> tuple[float, float]:
    row, column = record.number("y"), record.number("x")
    if not abs(row) + abs(column) < 1e9:
        raise InputError("A note or a column lies far outside the map.")
    return row, column


def _add_rects(found: ForeignMap, records: list[Record]) -> None:
    rects = [Rect(*_cell(each), each.get("h", int), each.get("w", int)) for each in records]
    if not rects or any(min(rect.rows, rect.columns) < 1 for rect in rects):
        raise InputError("“rects” must hold rectangles whose “w” and “h” are 1 or more.")
    check_size(bounds(corner for rect in rects for corner in (rect[:2], rect.far_corner)))
    if sum(rect.area for rect in rects) > 4 * MOST_TILES:
        raise InputError("Too many of the “rects” lie on top of each other.")
    for rect, record in zip(rects, records, strict=True):
        found.floor.update(rect.cells())
        # A rectangle that is one square wide is a corridor or a doorway.
        if min(rect.rows, rect.columns) > 1 or record.flag("ending"):
            is_last, is_round = record.flag("ending"), record.flag("rotunda")
            found.rooms.append(
                Room(
                    0,
                    rect,
                    "boss" if is_last else "ordinary",
                    "Rotunda" if is_round else "",
                    shape="round" if is_round else "square",
                )
            )


def _add_door(found: ForeignMap, cell: Cell, kind: int) -> None:
    found.floor.add(cell)
    if kind in DOOR_KINDS:
        found.doors[cell] = DOOR_KINDS[kind]
    elif kind in (WAY_OUT, STAIRS_DOWN):
        found.stairs.append(Stairs(cell, down=kind == STAIRS_DOWN))
    elif kind != OPENING:
        raise InputError(
            f"The door at x {cell[1]}, y {cell[0]} has the type {kind}. "
            "The types that open are 0 to 9."
        )


def _note(record: Record) -> Note:
    row, column = _position(record.inner("pos"))
    return Note((math.floor(row), math.floor(column)), record.prose("text"))
