"""The tools of play: the game master's at the table, and the one for exploring alone."""

from collections.abc import Iterator

from gridarium.draw.camera import Camera
from gridarium.draw.scene import Shape
from gridarium.dungeon import Dungeon, Rect
from gridarium.dungeon.play.game import Game
from gridarium.pictures.dungeon.editing import tint
from gridarium.pictures.dungeon.play.tokens import party_token
from gridarium.toys.common.actions import Action
from gridarium.toys.common.controls import Tool
from gridarium.toys.common.page import Pointer
from gridarium.toys.dungeon.moves import Brush, PlaceParty, PointAt, WalkTo
from gridarium.toys.dungeon.press import Press, Presses
from gridarium.toys.dungeon.room_key import RoomKey, room_at

TOOLS = {
    "reveal": Tool("Reveal", "eye", "r", "Reveal a room, open a door or disclose a secret."),
    "brush": Tool("Brush", "pencil", "b", "Drag to reveal squares."),
    "hide": Tool("Hide", "eraser", "h", "Drag to hide squares."),
    "party": Tool("Party", "party", "t", "Put the party down, then drag it."),
    "read": Tool("Read", "book", "v", "Read a room without revealing it."),
}


class TableTools:
    def __init__(self, camera: Camera, key: RoomKey) -> None:
        self._camera, self._key, self._presses = camera, key, Presses()
        self.tool = "reveal"

    def point(self, dungeon: Dungeon, game: Game, pointer: Pointer) -> Action:
        ended, press = self._presses.ended(pointer), self._presses.press
        if press and not self._move(game, press):
            press.pan(self._camera)
        if ended and not ended.dragged and self.tool in ("reveal", "read"):
            self._key.number = room_at(dungeon, pointer.at)
        return self._move(game, ended) if ended else None

    def shapes(self, game: Game) -> Iterator[Shape]:
        """What the press that is under way will do."""
        match self._presses.press and self._move(game, self._presses.press):
            case Brush(cells=cells, hiding=hiding):
                yield tint(cells, "ink" if hiding else "accent")
            case PlaceParty(cell=cell):
                yield party_token(cell)

    def _move(self, game: Game, press: Press) -> Brush | PlaceParty | PointAt | None:
        floor, first, last = self._key.floor, press.trail[0], press.trail[-1]
        if self.tool in ("brush", "hide"):
            dabs = (Rect(*cell, 1, 1).grown(int(press.first.shift)) for cell in press.cells)
            cells = dict.fromkeys(cell for dab in dabs for cell in dab.cells())
            return Brush(False, floor, tuple(cells), self.tool == "hide")
        if press.dragged:
            holds_token = (floor, first) == (game.floor, game.party)
            return PlaceParty(False, floor, last) if holds_token else None
        if self.tool == "party":
            return PlaceParty(False, floor, first)
        return PointAt(False, floor, first) if self.tool == "reveal" else None


class Explorer:
    """A tap walks there, and a drag moves the map."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._presses = camera, Presses()

    def point(self, pointer: Pointer) -> Action:
        ended = self._presses.ended(pointer)
        if self._presses.press:
            self._presses.press.pan(self._camera)
        return WalkTo(True, ended.trail[0]) if ended and not ended.dragged else None
