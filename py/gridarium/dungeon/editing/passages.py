"""What becomes of a room's passages when it is moved, resized or deleted."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.contents import Door
from gridarium.dungeon.editing.revision import Revision
from gridarium.dungeon.grid import Rect, around, bounds, gap, is_doorway, regions, ways_between
from gridarium.dungeon.model import Room

LONGEST_DETOUR = 5  # Tiles by which a new passage may stray from the direct way.
LONGEST_STEP = 12  # Tiles by which a door may be moved to keep it.


class Exit(NamedTuple):
    """Two tiles, on either side of a room's edge."""

    inside: Cell
    outside: Cell


def exits_of(revision: Revision, room: Room) -> list[Exit]:
    """A room's exits: one for each opening, however wide."""
    inside_of = {
        outside: inside
        for inside in revision.floor_in(room.rect)
        for outside in around(inside)
        if outside in revision.floor and not room.rect.holds(outside)
    }
    middles = (sorted(each)[len(each) // 2] for each in regions(ways_between(inside_of)))
    return [Exit(inside_of[cell], cell) for cell in middles]


def reconnect(revision: Revision, room: Room, exits: list[Exit]) -> None:
    """Join a room to its old exits, wherever that breaks into nothing else."""
    joined = set(revision.floor_in(room.rect))
    for inside, outside in exits:
        if room.rect.holds(outside) or not joined.isdisjoint(around(outside)):
            _keep_door(revision, room, outside)
        elif inside not in revision.floor:
            passage = _passage(revision, room, Exit(inside, outside), joined)
            revision.floor.update(passage)
            joined.update(passage)
            _keep_door(revision, room, outside, passage)


def fill_dead_ends(revision: Revision, ends: Iterable[Cell]) -> None:
    dungeon, floor, pending = revision.dungeon, revision.floor, list(ends)
    kept = dungeon.reserved.union(revision.before.room_at)
    for cell in pending:
        onward = [other for other in around(cell) if other in floor]
        if cell in floor and cell not in kept and len(onward) <= 1:
            floor.remove(cell)
            pending += onward


def _passage(revision: Revision, room: Room, way_out: Exit, joined: set[Cell]) -> list[Cell]:
    """The shortest passage from an old exit to the room, or an empty list if there is none."""
    floor = revision.floor
    area = bounds([way_out.inside, room.rect[:2], room.rect.far_corner]).grown(LONGEST_DETOUR)
    rooms = (each for each in revision.dungeon.rooms if each.rect.overlaps(area))
    circles = [each.rect for each in rooms if each.shape in ("round", "octagon")]
    brinks = {
        it for cell in revision.dungeon.chasms if area.holds(cell) for it in (cell, *around(cell))
    }

    def can_dig(cell: Cell) -> bool:
        if (
            cell in floor
            or cell in brinks
            or not area.holds(cell)
            or any(it.holds(cell) for it in circles)
        ):
            return False
        return all(other in joined or other not in floor for other in around(cell))

    def onward(cell: Cell) -> Iterable[Cell]:
        return filter(can_dig, around(cell))

    steps = distances([way_out.inside], onward)
    end = next((cell for cell in steps if not joined.isdisjoint(around(cell))), None)
    return downhill(end, steps, around) if end else []


def _keep_door(revision: Revision, room: Room, cell: Cell, dug: Sequence[Cell] = ()) -> None:
    """A door that has lost its walls moves along its passage, with its lock or its secret.

    `dug` is what has been added to the passage.
    """
    before, floor = revision.before, revision.floor
    door = before.door_at.get(cell)
    if door is None or (not room.rect.holds(cell) and is_doorway(cell, floor)):
        return
    others: list[Door] = [each for each in revision.dungeon.doors if each != door]
    crowded = {it for each in others for it in Rect(*each.cell, 1, 1).grown(1).cells()}
    crowded |= replace(revision.dungeon, rooms=()).reserved
    rects = [
        each.rect
        for each in revision.dungeon.rooms
        if each.rect.overlaps(room.rect.grown(LONGEST_STEP + 9))
    ]

    def is_passage(place: Cell) -> bool:
        return not any(rect.holds(place) for rect in rects)

    def is_in_a_room(place: Cell) -> bool:
        return any(each.rect.holds(place) for each in before.rooms)

    def along(place: Cell) -> list[Cell]:
        """Where a door may move next: never past a fork, where it would bar other ways."""
        beside = [it for it in around(place) if it in before.ways or it in dug]
        if (len(beside) > 2 and place != cell and is_passage(place)) or gap(
            place, cell
        ) > LONGEST_STEP:
            return []
        return [it for it in beside if it in dug or not is_in_a_room(it)]

    for place in distances([cell], along):
        if (
            is_passage(place)
            and place in floor
            and place not in crowded
            and is_doorway(place, floor)
        ):
            revision.change(doors=(*others, replace(door, cell=place)))
            revision.point_clues(cell, place)
            return
