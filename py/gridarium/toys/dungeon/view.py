"""Looking at a dungeon: whose map it is, the room being read, and the replay of its digging."""

import math
import re
from dataclasses import dataclass, replace

from gridarium.core.errors import InputError
from gridarium.core.settings import setting, specs
from gridarium.core.work import Work, done
from gridarium.draw.scene import Scene
from gridarium.dungeon import METHODS, Dungeon
from gridarium.dungeon.digging import Digging
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon import MapSettings
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.pictures.dungeon.live import Drawing
from gridarium.pictures.dungeon.symbols import highlight
from gridarium.toys.common.actions import Action, Command, Set, Task, failing
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.view import Change, Opened, View
from gridarium.toys.dungeon.designer import Designer
from gridarium.toys.dungeon.room_key import RoomKey
from gridarium.toys.dungeon.toy import DungeonBoard, DungeonToy, OpenDungeon
from gridarium.workshop.listing import Listing
from gridarium.workshop.verdict import Verdict


@dataclass(frozen=True)
class DungeonLook(MapSettings):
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
        self.options = MapSettings()
        self.digging: Digging | None = None  # The replay, while it is on show.
        self.key, self.designer = RoomKey(self.camera), Designer(self.page)
        self.showing_exports = False
        self._drawing = Drawing(self.camera)

    @property
    def readable(self) -> Dungeon | None:
        """The dungeon, if its key may be read: it is finished, and seen by the game master."""
        return self.board.dungeon if self.options.view == "gm" and not self.digging else None

    def show(self, change: Change[DungeonBoard]) -> Action:
        board, before, cause = self.board, change.before, change.cause
        self.digging = None
        if board.original.tiles != before.original.tiles:
            self.key.number = 0
            self.camera.fit()
        if isinstance(cause, Set) and change.another and before.notes and "seed" not in cause.texts:
            self.page.tell(
                "Some of your notes do not fit this map. The one with them is on the shelf."
            )
        if isinstance(cause, Opened):
            look: DungeonLook = cause.look
            self.options = MapSettings.parse(
                {name: look.texts()[name] for name in specs(MapSettings)}
            )
            self.key.number, self.key.rewriting = look.room, look.rewriting
            if look.steps is not None and not board.file:
                return self.go_to(look.steps)
        return self.finish()

    def look(self) -> DungeonLook:
        steps = self.digging.steps if self.digging else None
        return DungeonLook(
            **vars(self.options), room=self.key.number, rewriting=self.key.rewriting, steps=steps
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
            self.digging = failure.digging
            return failing(failure.error)
        self.digging = None
        if self.own_code:
            self.verdict = Verdict("A sound dungeon: all its floor can be reached.", good=True)
        return None

    def point(self, pointer: Pointer) -> Action:
        self.key.point(self.readable, pointer)
        return None

    def open_file(self, name: str, content: bytes) -> Action:
        """A dungeon's JSON, or room templates."""
        if name.lower().endswith(".json") or content.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"{":
            return OpenDungeon(content)
        return self.designer.open_file(name, content)

    def scene(self) -> Scene:
        digging, options = self.digging, self.options
        if digging and (self.board.failure or not digging.dungeon):
            floor = self._drawing.ink(options).floor
            return digging_scene(
                digging.excavation.site, digging.step, floor, legend=options.legend
            )
        # The rooms' words are not on the map, so typing them does not draw it again.
        dungeon = (digging and digging.dungeon) or self.board.dungeon.but(
            rooms=self.board.original.rooms, story=""
        )
        scene = self._drawing.scene(dungeon, options)
        if room := self.key.room(self.readable):
            scene = replace(scene, shapes=scene.shapes + highlight(self.board.original, room))
        return scene

    def exporting(self, form: str) -> Work[tuple[str, DungeonExport]]:
        """Only the game master's files carry the seed, which would give the whole dungeon away."""
        if self.board.failure:
            raise InputError("This dungeon was not finished, so it cannot be exported.")
        dungeon, view = self.board.dungeon, self.options.view
        words = re.findall(r"\w+", dungeon.title.lower()) or ["dungeon"]
        for_players = view != "gm" and "view" in FORMATS[form].options
        stem = "-".join([*words, view if for_players else str(dungeon.seed)])
        return done((stem, DungeonExport(dungeon, self.options)))

    def listing(self) -> Listing:
        others = tuple(f"gridarium.dungeon.{name}" for name in ("site", "lattice", "locks"))
        steps = self.digging.excavation.steps if self.digging else None
        return Listing(
            METHODS[self.board.settings.method].__module__, others, steps, choice="method"
        )
