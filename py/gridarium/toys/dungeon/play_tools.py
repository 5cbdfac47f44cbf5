"""The tools of play: the game master's at the table, and the one for exploring alone."""

from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.search import Cell
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Group, Shape
from gridarium.dungeon import Adventure, Rect
from gridarium.dungeon.play.fighting import token_called, tokens_on
from gridarium.dungeon.play.game import Game, sight
from gridarium.dungeon.play.tokens import Token, TokenId
from gridarium.pictures.dungeon.editing import tint
from gridarium.pictures.dungeon.play.tokens import CHOSEN, for_the_master, party_token
from gridarium.pictures.dungeon.symbols import middle_of
from gridarium.toys.common.actions import Action
from gridarium.toys.common.controls import Tool
from gridarium.toys.common.page import Pointer
from gridarium.toys.dungeon.moves import Brush, MoveToken, PlaceParty, Playing, PointAt, WalkTo
from gridarium.toys.dungeon.press import Press, Presses, cell_at
from gridarium.toys.dungeon.room_key import RoomKey, room_at

TOOLS = {
    "reveal": Tool(
        "Reveal", "eye", "r", "Reveal a room, open a door, disclose a secret or drag a token."
    ),
    "brush": Tool("Brush", "pencil", "b", "Drag to reveal squares."),
    "hide": Tool("Hide", "eraser", "h", "Drag to hide squares."),
    "party": Tool("Party", "party", "t", "Put the party down, then drag it."),
    "read": Tool("Read", "book", "v", "Read a room without revealing it."),
}


class TableTools:
    """`chosen` is the token whose controls are on show."""

    def __init__(self, camera: Camera, key: RoomKey) -> None:
        self._camera, self._key, self._presses = camera, key, Presses()
        self.tool = "reveal"
        self.chosen: TokenId | None = None
        self._held: Token | None = None  # The token that the press under way began on.

    def token(self, adventure: Adventure, game: Game) -> Token | None:
        token = self.chosen and token_called(adventure, game, self.chosen)
        return token if token and token.floor == self._key.floor else None

    def choose(self, token_id: TokenId | None = None) -> None:
        self.chosen = token_id

    def choose_next(self, adventure: Adventure, game: Game) -> None:
        """Go round the tokens that are in the chosen room or in the party's sight."""
        room, floor = self._key.room(adventure.floors[self._key.floor]), self._key.floor
        near = sight(adventure, game) if floor == game.floor else set()
        near.update(room.rect.cells() if room else ())
        ids = [None, *(it.id for it in tokens_on(adventure, game, floor) if it.cell in near)]
        self.chosen = ids[(ids.index(self.chosen) + 1 if self.chosen in ids else 1) % len(ids)]

    def point(self, adventure: Adventure, game: Game, pointer: Pointer) -> Action:
        ended, press = self._presses.ended(pointer), self._presses.press
        if pointer.phase == "down":
            self._held = self._token_at(adventure, game, cell_at(pointer.at))
        if press and not self._move(game, press):
            press.pan(self._camera)
        if ended and (not ended.dragged or (self._held and self.chosen)):
            self.chosen = self._held.id if self._held else None
        if ended and not ended.dragged and self.tool in ("reveal", "read"):
            self._key.number = room_at(adventure.floors[self._key.floor], pointer.at)
        return self._move(game, ended) if ended else None

    def _token_at(self, adventure: Adventure, game: Game, cell: Cell) -> Token | None:
        """The uppermost token on a tile.

        None is found under the party's own token, which lies on top of all, or while a brush is in
        use.
        """
        floor = self._key.floor
        is_party = (floor, cell) == (game.floor, game.party) and not game.leader
        if is_party or self.tool in ("brush", "hide"):
            return None
        here = [token for token in tokens_on(adventure, game, floor) if token.cell == cell]
        return min(reversed(here), key=lambda token: token.is_down, default=None)

    def shapes(self, adventure: Adventure, game: Game) -> Iterator[Shape]:
        """The chosen token, and what the press that is under way will do."""
        if token := self.token(adventure, game):
            yield Group(CHOSEN, *middle_of(token.cell))
        match self._presses.press and self._move(game, self._presses.press):
            case Brush(cells=cells, hiding=hiding):
                yield tint(cells, "ink" if hiding else "accent")
            case PlaceParty(cell=cell):
                yield party_token(cell)
            case MoveToken(cell=cell) if self._held:
                yield for_the_master(replace(self._held, cell=cell))

    def _move(self, game: Game, press: Press) -> Playing | None:
        floor, first, last = self._key.floor, press.trail[0], press.trail[-1]
        if self.tool in ("brush", "hide"):
            dabs = (Rect(*cell, 1, 1).grown(int(press.first.shift)) for cell in press.cells)
            cells = dict.fromkeys(cell for dab in dabs for cell in dab.cells())
            return Brush(False, floor, tuple(cells), self.tool == "hide")
        if press.dragged and self._held:
            return MoveToken(False, self._held.id, last)
        if press.dragged:
            holds_party = (floor, first) == (game.floor, game.party)
            return PlaceParty(False, floor, last) if holds_party else None
        # A tap on a token chooses it, though a room that is full of them can still be revealed.
        if self._held and first in game.known[floor].seen:
            return None
        if self.tool == "party":
            return PlaceParty(False, floor, first)
        return PointAt(False, floor, first) if self.tool == "reveal" else None


class Explorer:
    """The pointer's tool for exploring: a tap walks to a tile, and a drag moves the map."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._presses = camera, Presses()

    def point(self, pointer: Pointer) -> Action:
        ended = self._presses.ended(pointer)
        if self._presses.press:
            self._presses.press.pan(self._camera)
        return WalkTo(True, ended.trail[0]) if ended and not ended.dragged else None
