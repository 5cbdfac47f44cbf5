"""Looking at a dungeon: to read it, edit it or play it, and to watch it being dug."""

import re
from dataclasses import dataclass, replace

from gridarium.core.errors import InputError
from gridarium.core.settings import setting, specs
from gridarium.core.work import Work, done
from gridarium.draw.scene import Scene, Shape
from gridarium.dungeon import Dungeon, editing
from gridarium.dungeon.formats.opening import holds_tables, holds_templates
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.news import news
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.coordinates import Window, rulers
from gridarium.pictures.dungeon import MapSettings
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.pictures.dungeon.editing import for_editing
from gridarium.pictures.dungeon.live import Drawing, on_one_page
from gridarium.pictures.dungeon.play_live import PlayDrawing, extent_of
from gridarium.pictures.dungeon.symbols import highlight
from gridarium.toys.common.actions import Action, Command, Set
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.view import Change, Opened
from gridarium.toys.dungeon import moves
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.designer import Designer
from gridarium.toys.dungeon.digging import Digging
from gridarium.toys.dungeon.editor import Editor
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.own_tables import open_tables
from gridarium.toys.dungeon.play_tools import Explorer, TableTools
from gridarium.toys.dungeon.players_window import PlayersWindow
from gridarium.toys.dungeon.replay import ReplayView
from gridarium.toys.dungeon.room_key import RoomKey
from gridarium.toys.dungeon.toy import DungeonToy, OfferError
from gridarium.workshop.verdict import Verdict

WIDEST_PHONE = 600
MODES = {"read": "Read", "edit": "Edit", "play": "Play", "explore": "Explore"}


@dataclass(frozen=True)
class DungeonLook(MapSettings):
    mode: str | None = setting(
        None, "What is being done. If unset, a game that has begun goes on.", choices=MODES
    )
    floor: int = setting(1, "The floor on show.", low=1)
    room: int = setting(0, "The room whose entry is on show.")
    rewriting: bool = setting(False, "Show that entry as a form.")
    steps: int | None = setting(None, "Show the digging after so many steps.", low=0)


class DungeonView(ReplayView):
    look_type, formats = DungeonLook, FORMATS
    has_coordinates = True

    def __init__(self, toy: DungeonToy) -> None:
        super().__init__(toy)
        self.options, self.mode = MapSettings(), "read"
        self.key, self.designer = RoomKey(self.camera), Designer(self.page)
        self.editor, self.table = Editor(self.camera, self.key), TableTools(self.camera, self.key)
        self.window = PlayersWindow(self.page)
        self.showing_exports = False
        self.news = ""  # What the last move of a game led to.
        self.offer: OfferError | None = None  # The last refusal, if it offers what works.
        self._explorer, self._drawing = Explorer(self.camera), Drawing(self.camera)
        self._play_drawing = PlayDrawing(self.camera)
        self._problems, self._highlight = Memo(editing.problems), Memo(highlight)
        self._extent, self._one_page = Memo(extent_of), Memo(on_one_page)

    @property
    def dungeon(self) -> Dungeon:
        """The floor on show."""
        return self.board.adventure.floors[self.key.floor]

    @property
    def readable(self) -> bool:
        """Whether the key may be read: the dungeon is finished, and seen by the game master."""
        return self.options.view == "gm" and not self.digging

    @property
    def one_page(self) -> Scene | InputError | None:
        """The sheet, if that layout is being read, or else why it does not fit."""
        if self.mode == "read" and self.readable and self.options.layout == "one-page":
            return self._one_page(self.dungeon, self.options, self.board.adventure)
        return None

    @property
    def is_narrow(self) -> bool:
        """A phone has its panel below the fold, so what must be read goes under the map."""
        return self.page.screen.width <= WIDEST_PHONE

    @property
    def game(self) -> Game:
        return self.board.game(alone=self.mode == "explore")

    @property
    def modes(self) -> dict[str, str]:
        """A visitor's code runs apart from the page, and so from the players' window."""
        return {name: it for name, it in MODES.items() if not (self.own_code and name == "play")}

    @property
    def problems(self) -> list[editing.Problem]:
        return self._problems(self.board.original)

    def enter(self, mode: str) -> None:
        if mode in self.modes and not self.board.failure:
            if "explore" in (mode, self.mode):
                self._play_drawing.start_again()
            self.mode, self.news, self.playback.playing = mode, "", False
            self.digging = self.verdict = None
            if mode == "play" and self.game.here.seen:
                self.key.go_to_floor(self.game.floor)

    def show(self, change: Change[DungeonBoard]) -> Action:
        board, before, cause = self.board, change.before, change.cause
        self.digging, self.offer, self.news = None, None, ""
        self.key.go_to_floor(min(self.key.floor, len(board.original.floors) - 1))
        if not self.own_code:
            self.window.follow(board.original, board.begun(alone=False))
        if board.original is not before.original:
            self._follow_map(change)
        if board.games != before.games or isinstance(cause, moves.Playing):
            self._follow_game(change)
        if isinstance(cause, Set) and change.another and "seed" not in cause.texts:
            self._tell_of_losses(before)
        if isinstance(cause, Opened):
            look: DungeonLook = cause.look
            self.options = MapSettings.parse(
                {name: look.texts()[name] for name in specs(MapSettings)}
            )
            self.enter("read")
            self.enter(look.mode or _resumed(board))
            if look.floor > 1:
                self.key.go_to_floor(min(look.floor, len(board.original.floors)) - 1)
            self.key.number, self.key.rewriting = look.room, look.rewriting
            if look.steps is not None and not board.file and self.mode == "read":
                return self.go_to(look.steps)
        if board.failure:
            self.mode = "read"
        return self.finish()

    def _follow_map(self, change: Change[DungeonBoard]) -> None:
        """An edit, or the undoing of one, leaves the map where it is on the screen."""
        board, before, cause = self.board, change.before, change.cause
        pairs = zip(board.original.floors, before.original.floors, strict=False)
        changed = [n for n, (new, old) in enumerate(pairs) if new != old]
        before.drop_caches(board)
        if isinstance(cause, moves.Editing | Command) and not change.another:
            down, right = board.shift[0] - before.shift[0], board.shift[1] - before.shift[1]
            if not self.camera.fitting:
                self.camera.pan(-right * self.camera.scale, -down * self.camera.scale)
            if isinstance(cause, moves.Build):
                self.editor.follow(self.dungeon, cause.edit, (down, right))
            elif isinstance(cause, Command) and changed and self.key.floor not in changed:
                self.key.go_to_floor(changed[0])
        elif board.dungeon.tiles != before.dungeon.tiles:
            self.key.go_to_floor(0)
            self.editor.select()
            self._play_drawing.start_again()

    def _follow_game(self, change: Change[DungeonBoard]) -> None:
        if self.mode not in ("play", "explore"):
            return
        before, after, cause = change.before.game(alone=self.game.alone), self.game, change.cause
        if after.party and (after.party, after.floor) != (before.party, before.floor):
            self.key.go_to_floor(after.floor)
            if room := self.dungeon.room_at.get(after.party):
                self.key.number = room.id
        match cause:
            case moves.StepParty(way=(down, right)) if before.party:
                heading = before.party[0] + down, before.party[1] + right
                self.news = news(self.board.original, before, after, heading)
            case moves.WalkTo(cell=heading) | moves.PlaceParty(cell=heading):
                self.news = news(self.board.original, before, after, heading)
            case moves.Search():
                self.news = news(self.board.original, before, after) or "Nothing is hidden here."

    def _tell_of_losses(self, before: DungeonBoard) -> None:
        if before.begun(alone=False):
            self.page.tell("This is a new map. The one with your game is on the shelf.")
        elif len(before.notes) > len(self.board.notes):
            self.page.tell(
                "Some of your notes do not fit this map. The one with them is on the shelf."
            )

    def finish(self) -> Action:
        if self.own_code and self.mode == "read" and not (self.board.file or self.board.failure):
            self.verdict = Verdict("A sound dungeon: all its floor can be reached.", good=True)
        return super().finish()

    def refused(self, error: Exception) -> None:
        self.offer = error if isinstance(error, OfferError) else None

    def look(self) -> DungeonLook:
        return DungeonLook(
            **vars(self.options),
            mode=None if self.mode == _resumed(self.board) else self.mode,
            floor=self.key.floor + 1,
            room=self.key.number,
            rewriting=self.key.rewriting,
            steps=self.digging.steps if self.digging else None,
        )

    def show_exports(self) -> None:
        self.showing_exports = True

    def change_options(self, texts: dict[str, str]) -> None:
        self.options = self.options.changed(texts)

    def point(self, pointer: Pointer) -> Action:
        if self.mode == "edit":
            return self.editor.point(self.dungeon, pointer)
        if self.mode == "play":
            return self.table.point(self.dungeon, self.game, pointer)
        if self.mode == "explore":
            return self._explorer.point(pointer)
        is_map = self.readable and not isinstance(self.one_page, Scene)
        self.key.point(self.dungeon if is_map else None, pointer)
        return None

    def open_file(self, name: str, content: bytes) -> Action:
        """A dungeon, room templates, or a game master's tables."""
        if holds_tables(name, content):
            return open_tables(self.page, name, content)
        if holds_templates(content):
            return self.designer.open_file(name, content)
        return moves.OpenDungeon(content)

    def scene(self) -> Scene:
        if self.digging:
            return self._digging_scene(self.digging)
        if self.mode == "explore":
            return self._play_drawing.for_the_party(self.board.original, self.game)
        # The rooms' words are not on the map, so typing them does not draw it again.
        options, floor = self.options, self.board.original.floors[self.key.floor]
        if self.mode != "read":
            options = replace(options, view="gm", legend=False)
        elif isinstance(sheet := self.one_page, Scene):
            return sheet
        if self.mode == "play":
            self._play_drawing.keep_in_view(self.game, self.key.floor)
        scene = self._drawing.scene(
            floor, options, self.board.dungeon.title, quick=self.mode != "read"
        )
        room = self.key.room(floor) if options.view == "gm" else None
        marks = self._highlight(floor, room) if room else ()
        if self.mode == "edit":
            wrong = [it.cells for it in self.problems if it.floor == self.key.floor]
            scene = for_editing(scene, wrong)
            self.camera.frame(scene.box)  # The handles have a size in pixels.
            marks = (*marks, *self.editor.shapes(floor))
        if self.mode == "play":
            scene = replace(scene, box=self._extent(floor))
            self.camera.frame(scene.box)
            fog = self._play_drawing.for_the_master(floor, self.game, self.key.floor)
            marks = (*marks, *fog, *self.table.shapes(self.game))
        return replace(scene, shapes=(*scene.shapes, *marks))

    def coordinates(self) -> list[Shape]:
        """The printed page has a scale of its own, and an explorer must not learn its size."""
        if isinstance(self.one_page, Scene) or self.mode == "explore":
            return []
        tiles = self.digging.excavation.site if self.digging else self.dungeon
        return [rulers(tiles.rows, tiles.columns, Window.of(self.camera))]

    def _digging_scene(self, digging: Digging) -> Scene:
        options = self.options
        if digging.dungeon and not self.board.failure:
            return self._drawing.scene(digging.dungeon, options, digging.dungeon.title)
        floor = self._drawing.ink(options).floor
        return digging_scene(digging.excavation.site, digging.step, floor, legend=options.legend)

    def exporting(self, form: str) -> Work[tuple[str, DungeonExport]]:
        """Only the game master's files carry the seed, which would give the whole dungeon away."""
        if self.board.failure:
            raise InputError("This dungeon was not finished, so it cannot be exported.")
        dungeon, view = self.board.dungeon, self.options.view
        words = re.findall(r"\w+", dungeon.title.lower()) or ["dungeon"]
        for_players = view != "gm" and "view" in FORMATS[form].options
        stem = "-".join([*words, view if for_players else str(dungeon.seed)])
        return done((stem, DungeonExport(self.board.adventure, self.options)))


def _resumed(board: DungeonBoard) -> str:
    """The mode that a board opens in: that of the game that was last played on it."""
    return ("explore" if board.games[-1].alone else "play") if board.games else "read"
