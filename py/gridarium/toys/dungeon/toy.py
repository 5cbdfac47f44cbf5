"""The dungeon toy: a finished map to read and export, and its digging to watch."""

from collections.abc import Iterator, Mapping
from itertools import chain
from time import perf_counter

from gridarium.core.chance import fresh_seed
from gridarium.core.errors import InputError
from gridarium.core.settings import specs
from gridarium.draw.scene import Scene
from gridarium.dungeon import METHODS, DungeonSettings, Method, from_json, read_settings, to_json
from gridarium.pictures.dungeon import MapSettings
from gridarium.toys.common.listing import Listing
from gridarium.toys.common.page import Page, Pointer
from gridarium.toys.common.playback import Job, Speed
from gridarium.toys.common.snapshot import DAMAGED, Snapshot, State
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.widgets import Panel
from gridarium.toys.dungeon import choices
from gridarium.toys.dungeon.board import Board
from gridarium.toys.dungeon.designer import Designer
from gridarium.toys.dungeon.exports import Exports
from gridarium.toys.dungeon.panel import dungeon_panel
from gridarium.toys.dungeon.reader import Reader
from gridarium.toys.dungeon.view import View

HEAD_START = 0.25  # Seconds. Work that is done by then needs no progress bar.
BYTES_TO_A_TILE = 400
_BLANK_STATE: State = {"templates": "", "dungeon": "", "room": 0, "notes": [], "steps": -1}


class DungeonToy(Toy[DungeonSettings, Board]):
    name = "dungeon"
    settings_type = DungeonSettings
    speeds = (
        Speed("Very slow", 0.2),
        Speed("Slow", 0.08),
        Speed("Normal", 0.033),
        Speed("Fast", 0.012),
        Speed("Very fast", 0.004),
    )
    usual_speed = 2

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.options = MapSettings()
        self.view = View(self)
        self.reader = Reader(self)
        self.exports = Exports(self)
        self.designer = Designer(self)

    # The board.

    def method(self, settings: DungeonSettings) -> Method:
        """The generator function that digs. Every board gets it from here."""
        return METHODS[settings.method]

    def read_settings(self, texts: Mapping[str, str]) -> DungeonSettings:
        return read_settings(texts)

    def deal(self, settings: DungeonSettings) -> Board:
        templates = self.board.templates if hasattr(self, "board") else ""
        return Board(settings, self.method(settings), templates)

    def configure(self, settings: DungeonSettings) -> None:
        self.show(self.deal(settings))

    def change_setting(self, name: str, text: str) -> None:
        self.configure(choices.changed(self.settings, name, text))

    def change_option(self, name: str, text: str) -> None:
        self.options = MapSettings.parse(self.options.texts() | {name: text})

    def show(self, board: Board, steps: int = -1) -> None:
        """Make a board's dungeon and move on to it. If it is refused, the old board stays."""
        self.stop()
        work = board.making()
        if steps >= 0 and not board.opened:
            work = chain(work, board.replaying(steps))
        done = Job("", work).run_until(perf_counter() + HEAD_START)
        self.commit(board, board.settings)
        self.camera.fit()
        if not done:
            self.begin("Digging", self._or_go_back(work))

    def _or_go_back(self, work: Iterator[None]) -> Iterator[None]:
        try:
            yield from work
        except InputError:
            if self.history.past:
                self.settings, self.board = self.history.past.pop()
            else:
                self.configure(read_settings({"seed": str(self.settings.seed)}))
                self.history.clear()
            raise

    def weigh(self, board: Board) -> int:
        dungeon = board.dungeon
        return BYTES_TO_A_TILE * dungeon.rows * dungeon.columns if dungeon else 0

    def open_file(self, name: str, content: bytes) -> None:
        """A dungeon's JSON, or room templates."""
        if name.lower().endswith(".json") or content.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"{":
            self.open_dungeon(name, content)
        else:
            self.designer.open_file(name, content)

    def open_dungeon(self, _name: str, content: bytes) -> None:
        board = self.deal(self.settings)
        board.take(from_json(content))
        self.show(board)

    # Links.

    def save(self) -> State:
        board = self.board
        opened = board.dungeon if board.opened else None
        state = {
            "templates": board.templates,
            "dungeon": to_json(opened, links=False) if opened else "",
            "notes": [] if opened else [[number, *note] for number, note in board.notes.items()],
            "room": board.room_id,
            "steps": board.digging.steps if board.digging and board.dungeon else -1,
        }
        return {name: value for name, value in state.items() if value != _BLANK_STATE[name]}

    def restore(self, settings: DungeonSettings, state: State) -> Board:
        state = _BLANK_STATE | state
        if any(type(state[name]) is not type(blank) for name, blank in _BLANK_STATE.items()):
            raise InputError(DAMAGED)
        board = Board(settings, self.method(settings), state["templates"])
        if state["dungeon"]:
            board.take(from_json(state["dungeon"]))
        for note in state["notes"]:
            if not isinstance(note, list) or [*map(type, note)] != [int, str, str]:
                raise InputError(DAMAGED)
        board.notes = {number: words for number, *words in state["notes"]}
        board.room_id = state["room"]
        return board

    def settings_snapshot(self) -> Snapshot:
        """A link names the method, and says how the map is drawn as the command's flags do."""
        snapshot, usual = super().settings_snapshot(), MapSettings().texts()
        options = {name: text for name, text in self.options.texts().items() if text != usual[name]}
        texts = {"method": self.settings.method, **snapshot.settings, **options}
        return Snapshot(texts, {"templates": self.board.templates} if self.board.templates else {})

    def load(self, snapshot: Snapshot) -> None:
        texts = {"seed": str(fresh_seed()), **snapshot.settings}
        options = MapSettings.parse({n: texts.pop(n) for n in specs(MapSettings) if n in texts})
        board = self.restore(self.read_settings(texts), snapshot.state)
        self.show(board, snapshot.state.get("steps", -1))
        self.options = options

    # Watching.

    def play(self) -> None:
        if self.board.dungeon is None:
            self.finish()
        elif not self.board.opened:
            if self.board.digging is None:
                self.go_to(1)
            super().play()

    def advance(self, steps: int, deadline: float) -> None:
        board = self.board
        if board.digging:
            board.digging.play(steps, board.phases, deadline)
        if board.digging is None or board.digging.finished:
            self.finish()

    def step(self, by: int = 1) -> None:
        digging, last = self.board.digging, self.board.phases.total()
        self.go_to(max(0, (digging.steps if digging else 0 if by > 0 else last + 1) + by))

    def go_to(self, steps: int) -> None:
        if not self.board.opened:
            self._work(chain(self.board.making(), self.board.replaying(steps)))

    def reset(self) -> None:
        self.go_to(0)

    def finish(self) -> None:
        if self.board.dungeon:
            self.board.digging = None
        self._work(self._or_go_back(self.board.making()))

    def _work(self, work: Iterator[None]) -> None:
        self.stop()
        if not Job("", work).run_until(perf_counter() + HEAD_START):
            self.begin("Digging", work)

    # What is shown.

    def point(self, pointer: Pointer) -> None:
        self.reader.point(pointer)

    def scene(self) -> Scene:
        return self.view.scene()

    def listing(self) -> Listing:
        others = tuple(f"gridarium.dungeon.{name}" for name in ("site", "lattice", "locks"))
        steps = self.board.digging.excavation.steps if self.board.digging else None
        return Listing(METHODS[self.settings.method].__module__, others, steps, choice="method")

    def panel(self) -> Panel:
        return dungeon_panel(self)
