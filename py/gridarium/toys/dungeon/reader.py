"""Reading the map: pointing at a room, and its entry in the room key."""

import math
from functools import partial
from typing import TYPE_CHECKING

from gridarium.draw.scene import Point
from gridarium.dungeon import Dungeon, Room
from gridarium.dungeon.room_key import entry
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.widgets import Button, Note, Row, Table, Widget

if TYPE_CHECKING:
    from gridarium.toys.dungeon.toy import DungeonToy

LONGEST_TAP = 8  # Pixels. A press that travels farther drags the map.
REACH = {False: 1, True: 3}  # Tiles by which a tap may miss a built room, or a cave's chamber.


class Reader:
    def __init__(self, toy: "DungeonToy") -> None:
        self._toy = toy
        self._pressed_at: Point | None = None
        self._dragged_to: Point | None = None
        self._over_room = False

    @property
    def dungeon(self) -> Dungeon | None:
        """The dungeon whose key may be read: a finished one, seen by the game master."""
        board = self._toy.board
        return board.dungeon if self._toy.options.view == "gm" and not board.digging else None

    @property
    def room(self) -> Room | None:
        return self._toy.board.room if self.dungeon else None

    @property
    def cursor(self) -> str:
        if self._over_room and not self._dragged_to:
            return "pointer"
        return "default" if self._toy.camera.fitting else "grab"

    def point(self, pointer: Pointer) -> None:
        toy, start = self._toy, self._pressed_at
        if pointer.phase == "hover":
            self._over_room = self._room_at(pointer.at) is not None
        elif pointer.phase == "down":
            self._pressed_at = pointer.pixel
        elif pointer.phase == "move":
            if start and (self._dragged_to or math.dist(start, pointer.pixel) > LONGEST_TAP):
                (x, y), self._dragged_to = self._dragged_to or start, pointer.pixel
                if not toy.camera.fitting:
                    toy.pan(pointer.pixel[0] - x, pointer.pixel[1] - y)
        else:
            if pointer.phase == "up" and start and not self._dragged_to and self.dungeon:
                room = self._room_at(pointer.at)
                toy.board.room_id = room.id if room else 0
            self._pressed_at = self._dragged_to = None

    def _room_at(self, point: Point) -> Room | None:
        def distance(room: Room) -> float:
            (x, y), (row, column, rows, columns) = point, room.rect
            return max(row - y, y - row - rows, column - x, x - column - columns)

        if not self.dungeon or not self.dungeon.rooms:
            return None
        nearest = min(self.dungeon.rooms, key=distance)
        return nearest if distance(nearest) < REACH[self.dungeon.natural] else None

    def turn(self, by: int) -> None:
        """Show the next entry or the one before. The story comes before the first."""
        if self.dungeon:
            ids = [0, *(room.id for room in self.dungeon.rooms)]
            place = ids.index(self.room.id) if self.room else 0
            self._toy.board.room_id = ids[(place + by) % len(ids)]

    def widgets(self) -> list[Widget]:
        """The chosen room's entry, or else the dungeon's story."""
        dungeon, room = self.dungeon, self.room
        if dungeon is None:
            return []
        turns = [
            Button(name, label, partial(self.turn, by), keys=(key,))
            for name, label, by, key in (
                ("previous-room", "Previous room", -1, "ArrowLeft"),
                ("next-room", "Next room", 1, "ArrowRight"),
            )
        ]
        if room is None:
            words: list[Widget] = [
                Note("entry-heading", dungeon.title or "A dungeon", "strong"),
                Note("entry-text", dungeon.story),
            ]
        else:
            heading, size, description, exits = entry(dungeon, room)
            sides = (way_out.partition(": ") for way_out in exits)
            words = [
                Note("entry-heading", heading, "strong"),
                Note("entry-text", description),
                Table("exits", [("Size", size), *((side, way) for side, _, way in sides)]),
            ]
        return [*words, Row("turns", turns, "columns")]
