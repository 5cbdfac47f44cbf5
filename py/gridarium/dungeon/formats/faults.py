"""What a dungeon from a file must not get wrong, since the pictures and exports rely on it."""

from collections.abc import Iterator
from itertools import chain, pairwise

from gridarium.core.errors import InputError, quoted
from gridarium.core.search import Cell
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect, is_doorway
from gridarium.dungeon.model import Adventure, Dungeon

LONGEST_FURNISHING = 9


def checked(dungeon: Dungeon) -> Dungeon:
    if fault := next(chain(_misplaced(dungeon), _bad_rooms(dungeon)), None):
        raise InputError(f"In this dungeon, {fault}.")
    return dungeon


def check_floors(adventure: Adventure) -> None:
    for above, below in pairwise(adventure.floors):
        if above.edited or below.edited:
            continue
        if (above.rows, above.columns) != (below.rows, below.columns):
            raise InputError(f"Floor {below.floor} is not the size of floor {above.floor}.")
        if above.goal != below.start:
            raise InputError(f"Floor {below.floor} does not start at the goal of the one above.")


def _misplaced(dungeon: Dungeon) -> Iterator[str]:
    def tile(cell: Cell) -> str:
        return dungeon.tiles[cell[0]][cell[1]] if cell in dungeon.ways else ROCK

    things = [("the start", dungeon.start), ("the goal", dungeon.goal)]
    things += [(f"the key {quoted(key.name)}", key.cell) for key in dungeon.keys]
    things += [("the trap", trap.cell) for trap in dungeon.traps]
    things += [("the stair", each.cell) for each in dungeon.stairs]
    for name, cell in things:
        if tile(cell) != FLOOR:
            yield f"{name} at {list(cell)} is not on the floor"
    marks = [("the water", cell) for cell in dungeon.water]
    marks += [("the chasm", cell) for cell in dungeon.chasms]
    marks += [("the bridge", cell) for cell in dungeon.bridges]
    marks += [("the note", note.cell) for note in dungeon.notes]
    marks += [("the marker", marker.cell) for marker in dungeon.markers]
    for name, (row, column) in [*marks, *(("the pillar", at) for at in dungeon.pillars)]:
        if not (0 <= row <= dungeon.rows and 0 <= column <= dungeon.columns):
            yield f"{name} at {[row, column]} is not inside the map"
    for door in dungeon.doors:
        if tile(door.cell) != DOOR or not (dungeon.edited or is_doorway(door.cell, dungeon.ways)):
            yield f"the door at {list(door.cell)} is not a + between two walls"
    for piece in dungeon.furniture:
        name, sides = f"the {piece.kind} at {list(piece.rect[:2])}", piece.rect[2:]
        if not 1 <= min(sides) <= max(sides) <= LONGEST_FURNISHING:
            yield f"{name} must be from 1 to {LONGEST_FURNISHING} tiles a side"
        elif any(tile(cell) != FLOOR for cell in piece.rect.cells()):
            yield f"{name} is not on the floor"
    steps = dungeon.reach()
    stranded = [cell for cell in dungeon.ways if cell not in steps]
    if stranded and not dungeon.edited:
        yield f"the floor at {list(stranded[0])} cannot be reached from the start"


def _bad_rooms(dungeon: Dungeon) -> Iterator[str]:
    whole = Rect(0, 0, dungeon.rows, dungeon.columns)
    taken: set[Cell] = set()
    ids = set()
    for name, plural, rects in (
        ("rotunda", "rotundas", dungeon.rotundas),
        ("octagon", "octagons", dungeon.octagons),
        ("dais", "daises", dungeon.daises),
    ):
        if sum(abs(rect.area) for rect in rects) > whole.area:
            yield f"the {plural} overlap"
        for rect in rects:
            if min(rect[2:]) < 1 or not whole.encloses(rect):
                yield f"the {name} at {list(rect[:2])} is not inside the map"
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
