"""Edits to the floor itself: digging, filling, and whole rooms."""

from dataclasses import dataclass, replace
from functools import partial

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.editing.dressing import carry_labels
from gridarium.dungeon.editing.passages import exits_of, fill_dead_ends, reconnect
from gridarium.dungeon.editing.revision import Edit, Revision
from gridarium.dungeon.grid import Rect, disc, octagon
from gridarium.dungeon.model import Dungeon, Room, RoomShape
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_ROOMS

SHORTEST_WALL = 2
CAPTION_REACH = 2  # Tiles.


@dataclass(frozen=True)
class Dig(Edit):
    cells: tuple[Cell, ...]

    def make(self, revision: Revision) -> None:
        revision.floor.update(self.cells)


@dataclass(frozen=True)
class Fill(Edit):
    cells: tuple[Cell, ...]

    def make(self, revision: Revision) -> None:
        revision.floor.difference_update(self.cells)
        revision.fill_chasms(set(self.cells).__contains__)


@dataclass(frozen=True)
class AddRoom(Edit):
    rect: Rect

    def make(self, revision: Revision) -> None:
        rooms = revision.dungeon.rooms
        if len(rooms) >= MOST_ROOMS:
            raise InputError(f"A floor may have up to {MOST_ROOMS:,} rooms.")
        _lay(revision, Room(max((room.id for room in rooms), default=0) + 1, self.rect))


@dataclass(frozen=True)
class MoveRoom(Edit):
    """Move a room with its contents and nearby labels, and dig passages from its old exits."""

    number: int
    by: Cell

    def make(self, revision: Revision) -> None:
        room, (down, right) = revision.room(self.number), self.by
        rect, exits = room.rect.moved(down, right), exits_of(revision, room)
        floor = revision.floor_in(room.rect)
        revision.put_room(replace(room, rect=rect))
        revision.remove(lambda cell: rect.holds(cell) and not room.rect.holds(cell), ["doors"])
        revision.carry(room.rect.holds, self.by)
        carry_labels(revision, partial(_is_caption, revision.before, room), self.by)
        if not revision.dungeon.natural:  # A cave's chamber has no walls to take with it.
            revision.floor.difference_update(floor, rect.cells())
        revision.floor.update((row + down, column + right) for row, column in floor)
        reconnect(revision, revision.room(self.number), exits)


@dataclass(frozen=True)
class ResizeRoom(Edit):
    """Give a room another rectangle.

    Only a room that is as wide as it is long can be round. A cross loses its shape.
    """

    number: int
    rect: Rect
    shape: RoomShape = "square"

    def make(self, revision: Revision) -> None:
        room, rect = revision.room(self.number), self.rect
        exits = exits_of(revision, room)
        if not revision.dungeon.natural:
            revision.floor.difference_update(room.rect.cells(), rect.cells())
        revision.fill_chasms(room.rect.holds)
        fits = {"round": rect.rows == rect.columns, "octagon": min(rect.rows, rect.columns) >= 4}
        shape = self.shape if fits.get(self.shape) else "square"
        _lay(revision, room := replace(room, rect=rect, shape=shape))
        reconnect(revision, room, exits)


@dataclass(frozen=True)
class DeleteRoom(Edit):
    """Fill in a room, and the passages that led only there."""

    number: int

    def make(self, revision: Revision) -> None:
        room = revision.room(self.number)
        exits = exits_of(revision, room)
        revision.floor.difference_update(room.rect.cells())
        revision.remove(room.rect.holds, ["notes"])
        revision.fill_chasms(room.rect.holds)
        fill_dead_ends(revision, [each.outside for each in exits])


def _is_caption(dungeon: Dungeon, room: Room, cell: Cell) -> bool:
    """Whether a label on a tile is written in the rock beside a room, and no nearer to another."""

    def distance(to: Room) -> int:
        (top, left), (bottom, right) = to.rect[:2], to.rect.far_corner
        return max(top - cell[0], cell[0] - bottom, left - cell[1], cell[1] - right)

    is_beside = cell not in dungeon.ways and 0 < distance(room) <= CAPTION_REACH
    return is_beside and distance(room) == min(map(distance, dungeon.rooms))


def _lay(revision: Revision, room: Room) -> None:
    sides = room.rect.rows, room.rect.columns
    if not SHORTEST_WALL <= min(sides) <= max(sides) <= LONGEST_SIDE:
        raise InputError(f"A room is from {SHORTEST_WALL} to {LONGEST_SIDE} squares each way.")
    revision.put_room(room)
    floor = octagon(room.rect) if room.shape == "octagon" else room.rect.cells()
    revision.floor.update(disc(room.rect) if room.shape == "round" else floor)
    revision.remove(room.rect.holds, ["doors"])
