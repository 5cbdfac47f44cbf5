"""Making an edit: the floors stay one size, and their stairs stay in line."""

from dataclasses import replace
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.editing.clearing import with_ways_cleared
from gridarium.dungeon.editing.mending import mend
from gridarium.dungeon.editing.mentions import with_new_numbers
from gridarium.dungeon.editing.revision import Edit, Revision
from gridarium.dungeon.editing.words import opened_for_editing
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect, around, bounds
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.settings import LONGEST_SIDE
from gridarium.dungeon.terrain import Terrain


class Edited(NamedTuple):
    """`shift` is the rows and columns that the map has gained at its top and left."""

    adventure: Adventure
    shift: Cell = (0, 0)


def edited(adventure: Adventure, index: int, edit: Edit) -> Edited:
    """The adventure after an edit to one floor. If that changes nothing, it is the same one."""
    ready = opened_for_editing(adventure)
    edit.make(revision := Revision(ready, index))
    mend(revision)
    before = revision.before
    changed, now = revision.changed, revision.dungeon
    if (
        not changed
        and set(now.doors) == set(before.doors)
        and replace(now, doors=before.doors) == before
    ):
        return Edited(adventure)
    revisions = {index: revision}
    if index > 0 and revision.dungeon.start != before.start:
        revisions[index - 1] = _with_stairs(ready, index - 1, goal=revision.dungeon.start)
    if index + 1 < len(ready.floors) and revision.dungeon.goal != before.goal:
        revisions[index + 1] = _with_stairs(ready, index + 1, start=revision.dungeon.goal)

    old = Rect(0, 0, before.rows, before.columns)
    dug = bounds(changed & revision.floor).grown(1) if changed & revision.floor else old
    whole = bounds(
        [old[:2], old.far_corner, dug[:2], dug.far_corner, *(it.cell for it in now.notes)]
    )
    if max(whole.rows, whole.columns) > LONGEST_SIDE:
        raise InputError(f"A map may be up to {LONGEST_SIDE} squares each way.")
    floors, rumours = list(ready.floors), revision.rumours
    for n in range(len(floors)) if whole != old else revisions:
        each = revisions.get(n) or Revision(ready, n)
        each.rumours = rumours
        floors[n], rumours = _finished(each, whole), each.rumours
    if rumours != floors[0].rumours:
        floors[0] = floors[0].but(rumours=rumours)
    after = Adventure(tuple(floors))
    if revision.numbers:
        after = with_new_numbers(after, index, revision.numbers)
    return Edited(after, (-whole.row, -whole.column))


def _with_stairs(adventure: Adventure, index: int, **stairs: Cell) -> Revision:
    """Move the other end of stairs that have moved. In rock, a tile is dug for that end."""
    revision, [cell] = Revision(adventure, index), stairs.values()
    revision.change(**stairs)
    if revision.dungeon.start == revision.dungeon.goal:
        raise InputError(f"Floor {index + 1} has its other stairs on that square.")
    revision.floor.add(cell)
    revision.remove(Rect(*cell, 1, 1).holds, ["doors"])
    mend(revision)
    return revision


def _finished(revision: Revision, whole: Rect) -> Dungeon:
    """The floor with its tiles, on a map that covers `whole`."""
    before, down, right = revision.before, -whole.row, -whole.column
    changed = revision.changed
    if whole == Rect(0, 0, before.rows, before.columns):
        return with_ways_cleared(before, _retiled(revision, changed), changed)
    revision.carry(lambda _: True, (down, right))
    rooms = revision.dungeon.rooms
    revision.change(rooms=tuple(replace(it, rect=it.rect.moved(down, right)) for it in rooms))
    rows, columns = before.rows + down, before.columns + right
    tiles = [[ROCK] * max(columns, whole.columns) for _ in range(max(rows, whole.rows))]
    for row, column in revision.floor:
        tiles[row + down][column + right] = FLOOR
    for row, column in (door.cell for door in revision.dungeon.doors):
        tiles[row][column] = DOOR
    grown = replace(revision.dungeon, tiles=tuple(map("".join, tiles)), plan="")
    return with_ways_cleared(before, grown, changed, (down, right))


def _retiled(revision: Revision, changed: set[Cell]) -> Dungeon:
    """The floor on a map of the same size. Only the tiles and ways that differ are worked out."""
    before, floor = revision.before, revision.floor
    doors = {door.cell for door in revision.dungeon.doors}
    tiles, ways = list(before.tiles), dict(before.ways)
    for row, column in changed | doors.symmetric_difference(before.door_at):
        tile = DOOR if (row, column) in doors else FLOOR if (row, column) in floor else ROCK
        tiles[row] = tiles[row][:column] + tile + tiles[row][column + 1 :]
    for cell in sorted(changed.union(*map(around, changed))):
        if cell in floor:
            ways[cell] = [other for other in around(cell) if other in floor]
        else:
            ways.pop(cell, None)
    dungeon = replace(revision.dungeon, tiles=tuple(tiles), plan="")
    vars(dungeon)["terrain"] = Terrain(dungeon.tiles, ways)
    return dungeon
