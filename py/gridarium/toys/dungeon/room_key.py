"""The room key: pointing at a room, and reading or rewriting its entry."""

import math
from functools import partial

from gridarium.draw.camera import Camera
from gridarium.draw.scene import Point
from gridarium.dungeon import Dungeon, Room
from gridarium.dungeon.notes import WHOLE_DUNGEON
from gridarium.dungeon.room_key import entry
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.widgets import Button, Field, Note, Row, Table, Widget
from gridarium.toys.dungeon.toy import Rewrite

LONGEST_TAP = 8  # Pixels. A press that travels farther drags the map.
REACH = {False: 1, True: 3}  # Tiles by which a tap may miss a built room, or a cave's chamber.


class RoomKey:
    """Its methods are given the dungeon, or None while its key must not be seen."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.number = WHOLE_DUNGEON
        self.rewriting = self._over_room = False
        self._pressed_at: Point | None = None
        self._dragged_to: Point | None = None

    def room(self, dungeon: Dungeon | None) -> Room | None:
        return next((it for it in dungeon.rooms if it.id == self.number), None) if dungeon else None

    @property
    def cursor(self) -> str:
        if self._over_room and not self._dragged_to:
            return "pointer"
        return "default" if self._camera.fitting else "grab"

    def point(self, dungeon: Dungeon | None, pointer: Pointer) -> None:
        start = self._pressed_at
        if pointer.phase == "hover":
            self._over_room = bool(dungeon and _room_at(dungeon, pointer.at))
        elif pointer.phase == "down":
            self._pressed_at = pointer.pixel
        elif pointer.phase == "move":
            if start and (self._dragged_to or math.dist(start, pointer.pixel) > LONGEST_TAP):
                (x, y), self._dragged_to = self._dragged_to or start, pointer.pixel
                if not self._camera.fitting:
                    self._camera.pan(pointer.pixel[0] - x, pointer.pixel[1] - y)
        else:
            if pointer.phase == "up" and start and not self._dragged_to and dungeon:
                self.number = _room_at(dungeon, pointer.at)
            self._pressed_at = self._dragged_to = None

    def widgets(self, dungeon: Dungeon | None) -> list[Widget]:
        """The chosen room's entry, or else the dungeon's story."""
        if dungeon is None:
            return []
        words = (_form if self.rewriting else _entry)(dungeon, self.room(dungeon))
        turn, rewrite = (
            partial(self._turn, dungeon),
            partial(setattr, self, "rewriting", not self.rewriting),
        )
        buttons = [
            Button("previous-room", "Previous", partial(turn, -1), keys=("ArrowLeft",)),
            Button("next-room", "Next room", partial(turn, 1), keys=("ArrowRight",)),
            Button(
                "edit-entry",
                "Rewrite",
                rewrite,
                icon="pencil",
                compact=True,
                pressed=self.rewriting,
            ),
        ]
        return [*words, Row("turns", buttons)]

    def _turn(self, dungeon: Dungeon, by: int) -> None:
        """Show the next entry or the one before. The story comes before the first."""
        numbers = [WHOLE_DUNGEON, *(room.id for room in dungeon.rooms)]
        place = numbers.index(self.number) if self.number in numbers else 0
        self.number = numbers[(place + by) % len(numbers)]


def _room_at(dungeon: Dungeon, point: Point) -> int:
    """The number of the room at a point, or else `WHOLE_DUNGEON`."""

    def distance(room: Room) -> float:
        (x, y), (row, column, rows, columns) = point, room.rect
        return max(row - y, y - row - rows, column - x, x - column - columns)

    nearest = min(dungeon.rooms, key=distance, default=None)
    return nearest.id if nearest and distance(nearest) < REACH[dungeon.natural] else WHOLE_DUNGEON


def _entry(dungeon: Dungeon, room: Room | None) -> list[Widget]:
    if room is None:
        title = Note("entry-heading", dungeon.title or "A dungeon", "strong")
        return [title, Note("entry-text", dungeon.story)]
    heading, size, description, traps, exits = entry(dungeon, room)
    return [
        Note("entry-heading", heading, "strong"),
        Note("entry-text", description),
        Table("exits", [("Size", size), *(("Trap", trap) for trap in traps), *exits]),
    ]


def _form(dungeon: Dungeon, room: Room | None) -> list[Widget]:
    name, text = (room.name, room.description) if room else (dungeon.title, dungeon.story)
    labels = (f"Room {room.id}", "What is in it") if room else ("Title", "Story")
    rewrite = partial(Rewrite, room.id if room else WHOLE_DUNGEON)
    return [
        Field("own-name", labels[0], name, rewrite, live=True),
        Field("own-text", labels[1], text, partial(rewrite, None), style="prose", live=True),
    ]
