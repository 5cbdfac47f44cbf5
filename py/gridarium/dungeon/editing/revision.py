"""One floor while an edit is being made to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect, gap
from gridarium.dungeon.model import Adventure, Room

PLACED = ("doors", "keys", "traps", "stairs", "notes", "markers")
"""The fields of a dungeon that list things with a `cell`."""
GROUND = ("pillars", "water", "chasms", "bridges")
"""Those that list places."""
AREAS = ("rotundas", "octagons", "daises")
"""Those that list rectangles."""


class Revision:
    """One floor in the middle of an edit.

    `floor` holds every open tile, and may run off the map, which grows afterwards.

    `dungeon` holds all else. Its tiles are out of date until the edit is finished.
    """

    def __init__(self, adventure: Adventure, index: int) -> None:
        self.adventure = adventure
        self.before = self.dungeon = adventure.floors[index]
        self.floor = set(self.before.ways)
        self.rumours = adventure.top.rumours
        self.numbers: dict[int, int | None] = {}  # The rooms' new numbers, if one has gone.

    def change(self, **changes: Any) -> None:
        self.dungeon = replace(self.dungeon, **changes)

    @cached_property
    def changed(self) -> set[Cell]:
        """The tiles that have been dug or filled. Only ask once the digging is over."""
        return self.floor.symmetric_difference(self.before.ways)

    def room(self, number: int) -> Room:
        if room := next((each for each in self.dungeon.rooms if each.id == number), None):
            return room
        raise InputError(f"There is no room {number}.")

    def put_room(self, room: Room) -> None:
        """Add a room, or replace the one that has its number."""
        rooms = {each.id: each for each in self.dungeon.rooms} | {room.id: room}
        for other in rooms.values():
            if other is not room and other.rect.overlaps(room.rect):
                raise InputError(f"That would overlap room {other.id}.")
        self.change(rooms=tuple(rooms.values()))

    def floor_in(self, rect: Rect) -> list[Cell]:
        return [cell for cell in rect.cells() if cell in self.floor]

    def remove(self, is_gone: Callable[[Cell], bool], fields: Iterable[str] = PLACED) -> None:
        kept = {
            name: tuple(each for each in getattr(self.dungeon, name) if not is_gone(each.cell))
            for name in fields
        }
        self.change(**kept)

    def point_clues(self, old: Cell, new: Cell) -> None:
        """Have the clues to a door follow it."""

        def following(room: Room) -> Room:
            clues = tuple(replace(it, about=new) if it.about == old else it for it in room.clues)
            return room if clues == room.clues else replace(room, clues=clues)

        self.change(rooms=tuple(map(following, self.dungeon.rooms)))

    def fill_chasms(self, is_gone: Callable[[Cell], bool]) -> None:
        self.change(chasms=tuple(cell for cell in self.dungeon.chasms if not is_gone(cell)))

    def carry(self, within: Callable[[Cell], bool], by: Cell) -> None:
        """Move all that stands on some tiles, and every clue and rumour about them."""
        dungeon, (down, right) = self.dungeon, by

        def to(cell: Any) -> Any:
            is_moved = within((int(cell[0]), int(cell[1])))
            return (cell[0] + down, cell[1] + right) if is_moved else cell

        def rect_to(rect: Rect) -> Rect:
            return rect.moved(down, right) if within(rect[:2]) else rect

        # What stays put stays the very same object, which tells the picture what not to redraw.
        def placed(thing: Any) -> Any:
            return replace(thing, cell=to(thing.cell)) if within(thing.cell) else thing

        def with_contents(room: Room) -> Room:
            cells = [clue.about for clue in room.clues] + [it.cell for it in room.loot if it.cell]
            if not any(map(within, cells + [cell for it in room.occupants for cell in it.cells])):
                return room
            return replace(
                room,
                clues=tuple(replace(clue, about=to(clue.about)) for clue in room.clues),
                occupants=tuple(replace(it, cells=(*map(to, it.cells),)) for it in room.occupants),
                loot=tuple(replace(it, cell=it.cell and to(it.cell)) for it in room.loot),
            )

        self.change(
            **{name: tuple(map(placed, getattr(dungeon, name))) for name in PLACED},
            **{name: tuple(map(to, getattr(dungeon, name))) for name in GROUND},
            **{name: tuple(map(rect_to, getattr(dungeon, name))) for name in AREAS},
            start=to(dungeon.start),
            goal=to(dungeon.goal),
            rooms=tuple(map(with_contents, dungeon.rooms)),
            furniture=tuple(
                replace(it, rect=rect_to(it.rect)) if within(it.rect[:2]) else it
                for it in dungeon.furniture
            ),
        )
        self.rumours = tuple(
            replace(each, about=to(each.about))
            if each.about and each.floor == dungeon.floor
            else each
            for each in self.rumours
        )

    def nearest_free(self, cell: Cell, taken: set[Cell]) -> Cell:
        if not (free := self.floor - taken):
            raise InputError("That would leave too little floor for the stairs and the keys.")
        return min(free, key=lambda other: (gap(cell, other), other))


class Edit(ABC):
    """The base class of the edits, each of which is a frozen dataclass."""

    @abstractmethod
    def make(self, revision: Revision) -> None:
        """Carry out the edit, or raise an InputError if it cannot be made."""
