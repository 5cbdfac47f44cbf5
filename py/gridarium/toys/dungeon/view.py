"""Looking at a dungeon: to read it, edit it or play it, and to watch it being dug."""

import math
import re
from dataclasses import dataclass, replace

from gridarium.core.errors import InputError
from gridarium.core.settings import setting, specs
from gridarium.core.work import Work, done
from gridarium.draw.scene import Scene
from gridarium.dungeon import METHODS, Adventure, Dungeon, editing
from gridarium.dungeon.digging import Digging
from gridarium.dungeon.formats.opening import holds_templates
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.news import news
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon import MapSettings
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.pictures.dungeon.editing import for_editing
from gridarium.pictures.dungeon.live import Drawing
from gridarium.pictures.dungeon.play_live import PlayDrawing
from gridarium.pictures.dungeon.symbols import highlight
from gridarium.toys.common.actions import Action, Command, Set, Task, failing
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.view import Change, Opened, View
from gridarium.toys.dungeon import moves
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.designer import Designer
from gridarium.toys.dungeon.editor import Editor
from gridarium.toys.dungeon.own_tables import open_tables
from gridarium.toys.dungeon.play_tools import Explorer, TableTools
from gridarium.toys.dungeon.players_window import PlayersWindow
from gridarium.toys.dungeon.room_key import RoomKey
from gridarium.toys.dungeon.toy import DungeonToy, OfferError
from gridarium.workshop.listing import Listing
from gridarium.workshop.verdict import Verdict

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


class DungeonView(View[DungeonBoard]):
    look_type, formats = DungeonLook, FORMATS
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
        self._new_digging = toy.digging
        self.options, self.mode = MapSettings(), "read"
        self.digging: Digging | None = None  # The replay, while it is on show.
        self.key, self.designer = RoomKey(self.camera), Designer(self.page)
        self.editor, self.table = Editor(self.camera, self.key), TableTools(self.camera, self.key)
        self.window = PlayersWindow(self.page)
        self.showing_exports = False
        self.news = ""  # What the last move of a game led to.
        self.offer: Set | None = None  # The nearest that works, after a refusal.
        self._explorer, self._drawing = Explorer(self.camera), Drawing(self.camera)
        self._play_drawing = PlayDrawing(self.camera)
        self._checked: tuple[Adventure | None, list[editing.Problem]] = None, []

    @property
    def dungeon(self) -> Dungeon:
        """The floor on show."""
        return self.board.adventure.floors[self.key.floor]

    @property
    def readable(self) -> bool:
        """Whether the key may be read: the dungeon is finished, and seen by the game master."""
        return self.options.view == "gm" and not self.digging

    @property
    def game(self) -> Game:
        return self.board.game(alone=self.mode == "explore")

    @property
    def modes(self) -> dict[str, str]:
        """A visitor's code runs apart from the page, and so from the players' window."""
        return {name: it for name, it in MODES.items() if not (self.own_code and name == "play")}

    @property
    def problems(self) -> list[editing.Problem]:
        if self._checked[0] is not self.board.original:
            self._checked = self.board.original, editing.problems(self.board.original)
        return self._checked[1]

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
            self.mode = "read"
            self.enter(look.mode or _resumed(board))
            if look.floor > 1:
                self.key.go_to_floor(min(look.floor, len(board.original.floors)) - 1)
            self.key.number, self.key.rewriting = look.room, look.rewriting
            if look.steps is not None and not board.file and self.mode == "read":
                return self.go_to(look.steps)
        return self.finish()

    def _follow_map(self, change: Change[DungeonBoard]) -> None:
        """An edit, or the undoing of one, leaves the map where it is on the screen."""
        board, before, cause = self.board, change.before, change.cause
        pairs = zip(board.original.floors, before.original.floors, strict=False)
        changed = [n for n, (new, old) in enumerate(pairs) if new != old]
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
            case moves.Stride(way=(down, right)) if before.party:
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

    def refused(self, error: Exception) -> None:
        self.offer = error.move if isinstance(error, OfferError) else None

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
        self.options = self.options.changed(texts)

    def play(self) -> Action:
        return (
            super().play()
            if self.digging and not self.digging.finished
            else self.go_to(1, super().play)
        )

    def advance(self, steps: int, deadline: float) -> Action:
        if self.digging:
            self.digging.play(steps, self.board.phases, deadline)
        return None if self.digging and not self.digging.finished else [Command.STOP, self.finish]

    def step(self, by: int = 1) -> Action:
        steps = (
            self.digging.steps if self.digging else 0 if by > 0 else self.board.phases.total() + 1
        )
        return self.go_to(max(0, steps + by))

    def next_phase(self) -> Action:
        """Go to the end of this phase, or of the next one if this one is at its end."""
        steps, end = self.digging.steps if self.digging else 0, 0
        for length in self.board.phases.values():
            if (end := end + length) > steps:
                return self.go_to(end)
        return self.go_to(math.inf)

    def go_to(self, steps: float, then: Action = None) -> Task:
        """Show a step of the digging. Past the last comes the finished map."""

        def replaying() -> Work[Action]:
            if steps > self.board.phases.total():
                return self.finish
            failed = self.board.failure and self.digging is self.board.failure.digging
            if self.digging is None or self.digging.steps > steps or failed:
                self.digging, self.verdict = self._new_digging(self.board), None
            yield from self.digging.reaching(steps)
            return then

        return Task("Digging", replaying())

    def finish(self) -> Action:
        self.playback.playing = False
        if failure := self.board.failure:
            self.digging, self.mode = failure.digging, "read"
            return failing(failure.error)
        self.digging = None
        if self.own_code and self.mode == "read" and not self.board.file:
            self.verdict = Verdict("A sound dungeon: all its floor can be reached.", good=True)
        return None

    def point(self, pointer: Pointer) -> Action:
        if self.mode == "edit":
            return self.editor.point(self.dungeon, pointer)
        if self.mode == "play":
            return self.table.point(self.dungeon, self.game, pointer)
        if self.mode == "explore":
            return self._explorer.point(pointer)
        is_map = self.readable and self.options.layout != "one-page"
        self.key.point(self.dungeon if is_map else None, pointer)
        return None

    def open_file(self, name: str, content: bytes) -> Action:
        """A dungeon, room templates, or a game master's tables."""
        if name.lower().endswith(".csv"):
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
        elif self.readable and options.layout == "one-page":
            return self._drawing.page(self.dungeon, options, self.board.adventure)
        if self.mode == "play":
            self._play_drawing.keep_in_view(self.game, self.key.floor)
        scene = self._drawing.scene(floor, options, self.board.dungeon.title)
        room = self.key.room(floor) if options.view == "gm" else None
        marks = highlight(floor, room) if room else ()
        if self.mode == "edit":
            wrong = [it.cells for it in self.problems if it.floor == self.key.floor]
            return for_editing(scene, wrong, (*marks, *self.editor.shapes(floor)))
        if self.mode == "play":
            fog = self._play_drawing.for_the_master(floor, self.game, self.key.floor)
            marks = (*marks, *fog, *self.table.shapes(self.game))
        return replace(scene, shapes=(*scene.shapes, *marks))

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

    def listing(self) -> Listing:
        others = tuple(f"gridarium.dungeon.{name}" for name in ("site", "lattice", "locks"))
        steps = self.digging.excavation.steps if self.digging else None
        return Listing(
            METHODS[self.board.settings.method].__module__, others, steps, choice="method"
        )


def _resumed(board: DungeonBoard) -> str:
    """The mode that a board opens in: that of the game that was last played on it."""
    return ("explore" if board.games[-1].alone else "play") if board.games else "read"
