"""Looking at a dungeon: to read it, edit it or play it, and to watch it being dug."""

import re
from dataclasses import dataclass, replace

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import read_text
from gridarium.core.settings import setting, specs
from gridarium.core.work import Work, done
from gridarium.draw.scene import Scene, Shape
from gridarium.dungeon import METHODS, Adventure, Dungeon, editing, for_players, read_settings
from gridarium.dungeon.formats.opening import holds_flow, holds_tables, holds_templates
from gridarium.dungeon.play.game import Game
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.coordinates import Window, rulers
from gridarium.pictures.dungeon import MapSettings
from gridarium.pictures.dungeon.play.live import PlayDrawing
from gridarium.toys.common.actions import Action, Command, CopyLink, failing
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.view import Change, Opened, View
from gridarium.toys.dungeon import modes, moves
from gridarium.toys.dungeon.board import DungeonBoard, packed
from gridarium.toys.dungeon.designer import Designer
from gridarium.toys.dungeon.digging import Digging
from gridarium.toys.dungeon.floor_map import FloorMap
from gridarium.toys.dungeon.own_tables import OwnTables
from gridarium.toys.dungeon.players_window import PlayersWindow
from gridarium.toys.dungeon.replay import Replay
from gridarium.toys.dungeon.toy import DungeonToy, OfferError
from gridarium.workshop.listing import Listing
from gridarium.workshop.verdict import Verdict

WIDEST_PHONE = 600
MODES = {"read": "Make", "edit": "Edit", "play": "Play", "explore": "Explore"}


@dataclass(frozen=True)
class DungeonLook(MapSettings):
    mode: str | None = setting(
        None, "What is being done. If unset, a game that has begun goes on.", choices=MODES
    )
    floor: int = setting(1, "The floor on show.", low=1)
    room: int = setting(0, "The room whose entry is on show.")
    rewriting: bool = setting(False, "Show that entry as a form.")
    steps: int | None = setting(None, "Show the digging after so many steps.", low=0)


class DungeonView(View[DungeonBoard]):
    look_type, formats = DungeonLook, FORMATS
    has_coordinates = True
    speeds = (
        Speed("Very slow", 0.2),
        Speed("Slow", 0.08),
        Speed("Normal", 0.033),
        Speed("Fast", 0.012),
        Speed("Very fast", 0.004),
    )
    usual_speed = 2

    def __init__(self, toy: DungeonToy) -> None:
        super().__init__(toy)
        self._toy, self._map, self._fog = toy, FloorMap(self.camera), PlayDrawing(self.camera)
        self._reading, self._editing = modes.Reading(self._map), modes.Editing(self._map)
        table = modes.AtTheTable(self._map, self._fog)
        self._modes: dict[str, modes.Mode] = {
            "read": self._reading,
            "edit": self._editing,
            "play": table,
            "explore": modes.Exploring(self._map, self._fog),
        }
        self.mode = "read"
        self.key, self.editor, self.table = self._map.key, self._editing.tools, table.tools
        self.replay = Replay(self.board, self._dig, self.finish)
        self.designer, self.window = Designer(self.page), PlayersWindow(self.page)
        self.tables = OwnTables(self.page)
        self.news = ""  # What the last move of a game led to.
        self.offer: OfferError | None = None  # The last refusal, if it offers what works.

    @property
    def options(self) -> MapSettings:
        return self._map.options

    @property
    def digging(self) -> Digging | None:
        """The replay, while it is on show."""
        return self.replay.digging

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
        reading = self.mode == "read" and not self.digging
        return self._reading.one_page(self.board) if reading else None

    @property
    def is_narrow(self) -> bool:
        """Whether the map is too small for its legend to be read on it."""
        return self.page.screen.width <= WIDEST_PHONE

    @property
    def game(self) -> Game:
        return self.board.game(alone=self.mode == "explore")

    @property
    def modes(self) -> dict[str, str]:
        """The modes on offer. A visitor's code cannot reach the players' window, so has no Play."""
        return {name: it for name, it in MODES.items() if not (self.own_code and name == "play")}

    @property
    def problems(self) -> list[editing.Problem] | None:
        """What the check has found, or None while the check of a large map waits for a pause."""
        return self._editing.check.problems(self.board.original)

    def animate(self, elapsed: float) -> bool:
        return self.mode == "edit" and self._editing.check.wait(self.board.original, elapsed)

    def enter(self, mode: str) -> None:
        if mode in self.modes and not self.board.failure:
            if "explore" in (mode, self.mode):
                self._fog.start_again()
            self.mode, self.news, self.playback.playing = mode, "", False
            self.replay.digging = self.verdict = None
            if mode == "play" and self.game.here.seen:
                self.key.go_to_floor(self.game.floor)

    def show(self, change: Change[DungeonBoard]) -> Action:
        board, before, cause = self.board, change.before, change.cause
        self.replay, self.offer = Replay(board, self._dig, self.finish), None
        self.key.go_to_floor(min(self.key.floor, len(board.original.floors) - 1))
        if board.original is not before.original:
            self._follow_map(change)
        self.news = self._modes[self.mode].follow(board, change)
        if isinstance(cause, Opened):
            look: DungeonLook = cause.look
            self._map.options = MapSettings.parse(
                {name: look.texts()[name] for name in specs(MapSettings)}
            )
        self._show_the_players()
        if isinstance(cause, Opened):
            self.enter("read")
            self.enter(look.mode or _resumed(board))
            if look.floor > 1:
                self.key.go_to_floor(min(look.floor, len(board.original.floors)) - 1)
            self.key.number, self.key.rewriting = look.room, look.rewriting
            if look.steps is not None and not board.by_hand and self.mode == "read":
                return self.replay.go_to(look.steps)
        if board.failure:
            self.mode = "read"
        return self.finish()

    def _show_the_players(self) -> None:
        if not self.own_code:
            board = self.board
            self.window.follow(board.original, board.begun(alone=False), self.options.look)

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
            self._fog.start_again()

    def play(self) -> Action:
        return super().play() if self.replay.under_way else self.replay.go_to(1, super().play)

    def advance(self, steps: int, deadline: float) -> Action:
        if self.digging:
            self.digging.play(steps, self.replay.phases, deadline)
        return None if self.replay.under_way else [Command.STOP, self.finish]

    def _dig(self, board: DungeonBoard) -> Digging:
        self.verdict = None  # The verdict is about the finished map, not the digging.
        return self._toy.digging(board)

    def finish(self) -> Action:
        """End the replay. Where a visitor's method failed, show how far it got."""
        self.playback.playing, self.replay.digging = False, None
        if failure := self.board.failure:
            self.replay.digging = failure.digging
            return failing(failure.error)
        if self.own_code and self.mode == "read" and not self.board.by_hand:
            self.verdict = Verdict("A sound dungeon: all its floor can be reached.", good=True)
        return None

    def listing(self) -> Listing:
        helper = "arranging.layout" if self.board.settings.method == "flow" else "lattice"
        others = ("site", helper, "finishing.locks")
        return Listing(
            METHODS[self.board.settings.method].__module__,
            tuple(f"gridarium.dungeon.{name}" for name in others),
            self.digging.excavation.steps if self.digging else None,
            choice="method",
        )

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

    def change_options(self, texts: dict[str, str]) -> None:
        self._map.options = self.options.changed(texts)
        self._show_the_players()

    def copy_link(self) -> Action:
        """A link made while the players' map is on show is for them."""
        for_them = self.mode == "read" and self.options.view != "gm"
        return self.link_for_players() if for_them else Command.COPY_LINK

    def link_for_players(self) -> CopyLink:
        """Copy a link with only the players' map: no key, and no seed to give the rest away."""
        theirs = Adventure(tuple(map(for_players, self.board.adventure.floors)))
        board = DungeonBoard(read_settings({}), theirs, packed=packed(theirs), by_hand=True)
        look = replace(self.options, view="player").unusual_texts()
        return CopyLink(board, look, "Link copied. It holds only the players’ map.")

    def point(self, pointer: Pointer) -> Action:
        if self.digging:
            self.key.point(None, pointer)
            return None
        return self._modes[self.mode].point(self.board, pointer)

    def paste(self, text: str) -> Action:
        """Take pasted text as tables: cells from a spreadsheet, or a table from someone's notes."""
        is_table = "\t" in text.strip() or holds_tables("", text.encode(errors="replace"))
        return self.tables.show(text) if is_table else None

    def open_file(self, name: str, content: bytes) -> Action:
        """A dungeon, a flow, room templates, or a game master's tables."""
        if holds_flow(content):
            return moves.UseFlow(read_text(content, "a flow"))
        if holds_tables(name, content):
            return self.tables.open_file(name, content)
        if holds_templates(content):
            return self.designer.open_file(name, content, "flow" if self.board.built_flow else "")
        return moves.OpenDungeon(content)

    def scene(self) -> Scene:
        if self.digging:
            return self._map.digging_scene(self.board, self.digging)
        return self._modes[self.mode].scene(self.board)

    def coordinates(self) -> list[Shape]:
        """The rulers, where they apply.

        There are none on the printed page, which has a scale of its own, or for an explorer, who
        must not learn the map's size.
        """
        if isinstance(self.one_page, Scene) or self.mode == "explore":
            return []
        tiles = self.digging.excavation.site if self.digging else self.dungeon
        return [rulers(tiles.rows, tiles.columns, Window.of(self.camera))]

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
