"""The room key: pointing at a room, and reading or rewriting its entry."""

from dataclasses import replace
from functools import partial

from gridarium.core.chance import fresh_seed
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Point
from gridarium.dungeon import Adventure, Dungeon, Room
from gridarium.dungeon.editing.notes import WHOLE_DUNGEON
from gridarium.dungeon.key.entries import briefing, entry, overview, points
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.widgets import Button, Note, Row, Table, Widget
from gridarium.toys.dungeon.forms import room_form, story_form
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.moves import Reroll, Reword
from gridarium.toys.dungeon.press import Presses

REACH = {False: 1, True: 3}  # Tiles by which a tap may miss a built room, or a cave's chamber.


class RoomKey:
    """Which floor is on show, and which entry of its key."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._presses = camera, Presses()
        self.floor, self.number = 0, WHOLE_DUNGEON
        self.rewriting = self._over_room = False
        self._entry = Memo(_entry)

    def room(self, dungeon: Dungeon) -> Room | None:
        return next((it for it in dungeon.rooms if it.id == self.number), None)

    def go_to_floor(self, index: int) -> None:
        if index != self.floor:
            self.floor, self.number = index, WHOLE_DUNGEON

    @property
    def cursor(self) -> str:
        press = self._presses.press
        if self._over_room and not (press and press.dragged):
            return "pointer"
        return "default" if self._camera.fitting else "grab"

    def point(self, dungeon: Dungeon | None, pointer: Pointer) -> None:
        """A tap chooses a room, and a drag pans.

        `dungeon` is None while the key must not be seen.
        """
        ended = self._presses.ended(pointer)
        if pointer.phase == "hover":
            self._over_room = bool(dungeon and room_at(dungeon, pointer.at))
        elif self._presses.press:
            self._presses.press.pan(self._camera)
        elif ended and not ended.dragged and dungeon:
            self.number = room_at(dungeon, pointer.at)

    def widgets(
        self, adventure: Adventure, *, arrow_keys: bool = True
    ) -> tuple[list[Widget], list[Widget]]:
        """The properties of what is selected, and the story, which is shown while nothing is."""
        dungeon, turn = adventure.floors[self.floor], partial(self._turn, adventure)
        room = self.room(dungeon)
        heading, *words = self._entry(adventure, dungeon, room)
        rewrite = partial(setattr, self, "rewriting", not self.rewriting)
        left, right = (["ArrowLeft"], ["ArrowRight"]) if arrow_keys else ([], [])
        buttons = [
            icon_button(
                "previous-room", "Previous room", partial(turn, -1), *left, icon="previous"
            ),
            icon_button("next-room", "Next room", partial(turn, 1), *right, icon="next"),
            icon_button("edit-entry", "Rewrite", rewrite, icon="pencil", pressed=self.rewriting),
        ]
        if not (room or self.rewriting):
            return [], [
                Row("entry", [heading, *(replace(it, shown=False) for it in buttons)]),
                *words,
            ]
        if self.rewriting:
            words = [*self.form(adventure), *self.reroll_controls(adventure)]
        close = icon_button("close-entry", "Close the entry", self._close, icon="close")
        return [Row("entry", [heading, *buttons, close]), *words], []

    def _close(self) -> None:
        self.number, self.rewriting = WHOLE_DUNGEON, False

    def form(self, adventure: Adventure) -> list[Widget]:
        dungeon = adventure.floors[self.floor]
        room = self.room(dungeon)
        return room_form(dungeon, self.floor, room) if room else story_form(adventure, self.floor)

    def reroll_controls(self, adventure: Adventure) -> list[Widget]:
        """The controls that re-roll the chosen room and pin it, or else re-roll all the rooms."""
        floor, dungeon = self.floor, adventure.floors[self.floor]
        if (room := self.room(dungeon)) is None:
            label = "Re-roll all rooms that are not pinned"
            return [Button("reroll-all", label, lambda: Reroll(fresh_seed()), icon="dice")]
        pin = Reword(floor, ("rooms", dungeon.rooms.index(room), "pinned"), not room.pinned)
        buttons = [
            Button("reroll", "Re-roll", lambda: Reroll(fresh_seed(), floor, room.id), icon="dice"),
            Button(
                "pin", "Pinned" if room.pinned else "Pin", pin, icon="flag", pressed=room.pinned
            ),
        ]
        return [Row("dice", buttons, "columns")]

    def _turn(self, adventure: Adventure, by: int) -> None:
        """Show the next entry or the one before. The story comes before a floor's first."""
        numbers = [WHOLE_DUNGEON, *(room.id for room in adventure.floors[self.floor].rooms)]
        place = numbers.index(self.number) if self.number in numbers else 0
        self.number = numbers[(place + by) % len(numbers)]


def room_at(dungeon: Dungeon, point: Point) -> int:
    """The number of the room at a point, or else `WHOLE_DUNGEON`."""

    def distance(room: Room) -> float:
        (x, y), (row, column, rows, columns) = point, room.rect
        return max(row - y, y - row - rows, column - x, x - column - columns)

    nearest = min(dungeon.rooms, key=distance, default=None)
    return nearest.id if nearest and distance(nearest) < REACH[dungeon.natural] else WHOLE_DUNGEON


def _entry(adventure: Adventure, dungeon: Dungeon, room: Room | None) -> list[Widget]:
    if room is None:
        title = Note("entry-heading", adventure.top.title or "A dungeon", "strong")
        plot = [Note("overview", words, "quiet")] if (words := overview(adventure)) else []
        plan = [
            Note(f"briefing-{place}", f"{label}: {words}")
            for place, (label, words) in enumerate(briefing(dungeon))
        ]
        return [title, Note("entry-text", dungeon.story), *plan, *plot]
    told = entry(dungeon, room, adventure)
    return [
        Note("entry-heading", told.heading, "strong"),
        Note(
            "entry-text", f"Read aloud: {told.read_aloud}" if told.read_aloud else told.description
        ),
        Table("exits", [*points(dungeon, room, adventure), ("Size", told.size), *told.exits]),
    ]
