"""Reading the map: pointing at a room, and its entry in the room key."""

import math
from functools import partial
from typing import TYPE_CHECKING

from gridarium.draw.scene import Point
from gridarium.dungeon import Dungeon, Room
from gridarium.dungeon.notes import WHOLE_DUNGEON
from gridarium.dungeon.room_key import ENCOUNTERS, entry
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.widgets import Button, Field, Note, Row, Section, Table, Widget

if TYPE_CHECKING:
    from gridarium.toys.dungeon.toy import DungeonToy

LONGEST_TAP = 8  # Pixels. A press that travels farther drags the map.
REACH = {False: 1, True: 3}  # Tiles by which a tap may miss a built room, or a cave's chamber.


class Reader:
    def __init__(self, toy: "DungeonToy") -> None:
        self._toy = toy
        self._pressed_at: Point | None = None
        self._dragged_to: Point | None = None
        self._over_room = self._editing = False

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
        if self.dungeon is None:
            return []
        words = self._form(self.dungeon) if self._editing else self._entry(self.dungeon)
        edit = partial(setattr, self, "_editing", not self._editing)
        buttons = [
            Button("previous-room", "Previous", partial(self.turn, -1), keys=("ArrowLeft",)),
            Button("next-room", "Next room", partial(self.turn, 1), keys=("ArrowRight",)),
            Button(
                "edit-entry", "Rewrite", edit, icon="pencil", compact=True, pressed=self._editing
            ),
        ]
        return [*words, Row("turns", buttons)]

    def _entry(self, dungeon: Dungeon) -> list[Widget]:
        if self.room is None:
            title = Note("entry-heading", dungeon.title or "A dungeon", "strong")
            return [title, Note("entry-text", dungeon.story)]
        heading, size, description, traps, exits = entry(dungeon, self.room)
        return [
            Note("entry-heading", heading, "strong"),
            Note("entry-text", description),
            Table("exits", [("Size", size), *(("Trap", trap) for trap in traps), *exits]),
        ]

    def _form(self, dungeon: Dungeon) -> list[Widget]:
        toy, room = self._toy, self.room
        name, text = (room.name, room.description) if room else (dungeon.title, dungeon.story)
        labels = (f"Room {room.id}", "What is in it") if room else ("Title", "Story")

        def rewrite(name: str, text: str) -> None:
            toy.commit(toy.board.reworded({room.id if room else WHOLE_DUNGEON: (name, text)}))

        return [
            Field("own-name", labels[0], name, lambda typed: rewrite(typed, text)),
            Field("own-text", labels[1], text, lambda typed: rewrite(name, typed), style="prose"),
        ]

    def encounters(self) -> list[Widget]:
        if not self.dungeon or not self.dungeon.encounters:
            return []
        rolls = [(str(roll), text) for roll, text in enumerate(self.dungeon.encounters, 1)]
        return [Section("encounters", ENCOUNTERS, [Table("rolls", rolls)])]
