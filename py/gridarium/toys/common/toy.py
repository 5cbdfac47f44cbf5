"""The base of every toy: settings, undo, playback, long jobs and snapshots."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from gridarium.core.chance import fresh_seed
from gridarium.core.errors import InputError
from gridarium.core.settings import Settings, as_text, specs
from gridarium.draw.scene import Point, Scene
from gridarium.toys.common.camera import Camera
from gridarium.toys.common.history import History
from gridarium.toys.common.listing import Listing
from gridarium.toys.common.page import Page, Pointer
from gridarium.toys.common.playback import Job, Playback, Speed
from gridarium.toys.common.snapshot import DAMAGED, Snapshot, State
from gridarium.toys.common.widgets import Panel

S = TypeVar("S", bound=Settings)
B = TypeVar("B")


class Toy(ABC, Generic[S, B]):
    """A toy is its `settings` and its `board`, which is whatever has come of them.

    `deal` and `restore` return a new board and touch nothing else, so input that is refused halfway
    leaves the screen as it was.
    """

    name: ClassVar[str]
    speeds: ClassVar[Sequence[Speed]] = (Speed("Normal", 0.5),)
    usual_speed: ClassVar[int] = 0
    settings_type: type[S]
    settings: S
    board: B

    def __init__(self, page: Page) -> None:
        self.page = page
        self.camera = Camera()
        self.playback = Playback(self.speeds[self.usual_speed])
        self.history: History[tuple[S, B]] = History(lambda state: self.weigh(state[1]))
        self.job: Job | None = None
        self.showing_keys = False
        self.unsaved = False  # Set by input and by play, and by a toy that changes in other ways.

    # What each toy supplies.

    @abstractmethod
    def deal(self, settings: S) -> B:
        """The board that these settings begin with."""

    @abstractmethod
    def save(self) -> State:
        """What has happened since the deal; empty if nothing has."""

    @abstractmethod
    def restore(self, settings: S, state: State) -> B:
        """The inverse of `save`. The state may come from anyone's link."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def listing(self) -> Listing:
        """The code that is running, for the Code panel."""

    # What a toy may supply.

    def arrived(self, *, restored: bool) -> None:
        """Called when `deal` or `restore` has made the board: the moment to start playing."""

    def advance(self, steps: int, deadline: float) -> None:
        """Play up to `steps` steps, stopping early once `perf_counter()` passes the deadline."""

    def animate(self, elapsed: float) -> bool:
        """Move decoration on by `elapsed` seconds; say whether it wants another frame."""
        return False

    def point(self, pointer: Pointer) -> None:
        """Answer a mouse, pen or finger on the board."""

    def pan(self, right: float, down: float) -> None:
        self.camera.pan(right, down)

    def zoom(self, pixel: Point, factor: float) -> None:
        self.camera.zoom(pixel, factor)

    def paste(self, text: str) -> None:
        """Take text that was pasted outside any field."""

    def open_file(self, name: str, content: bytes) -> None:
        """Take a file that was dropped on the page."""
        raise InputError("This toy opens only board files saved by Gridarium.")

    def adopt(self, result: str) -> None:
        """Take what a visitor's code worked out, trusting it no more than a link."""

    def weigh(self, board: B) -> int:
        """Roughly how many bytes a board holds, so that undo can forget old large ones."""
        return 0

    def read_settings(self, texts: Mapping[str, str]) -> S:
        return self.settings_type.parse(texts)

    # What every toy gets.

    def commit(self, board: B, settings: S | None = None) -> None:
        """Move on to another board, leaving this one for Undo."""
        if hasattr(self, "board"):
            self.history.record((self.settings, self.board))
        self.board, self.settings = board, settings or self.settings

    def configure(self, settings: S) -> None:
        """Start afresh."""
        self._arrive(self.deal(settings), settings, restored=False)

    def change_setting(self, name: str, text: str) -> None:
        self.configure(self.read_settings(self.settings.texts() | {name: text}))

    def reset(self) -> None:
        self.configure(self.settings)

    def reseed(self) -> None:
        self.change_setting("seed", str(fresh_seed()))

    def undo(self) -> None:
        self.stop()
        self.settings, self.board = self.history.undo((self.settings, self.board))

    def redo(self) -> None:
        self.stop()
        self.settings, self.board = self.history.redo((self.settings, self.board))

    def play(self) -> None:
        self.playback.playing = True

    def step(self) -> None:
        self.stop()
        self.advance(1, float("inf"))

    def stop(self) -> None:
        """Pause, and abandon any job."""
        self.playback.playing = False
        self.job = None

    def begin(self, label: str, work: Iterator[float | None]) -> None:
        """Do long work in slices, with a progress bar and Stop."""
        self.job = Job(label, work)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.settings_snapshot().settings, self.save())

    def settings_snapshot(self) -> Snapshot:
        """What a new board needs. Defaults are left out, so a released one must never change."""
        known = specs(type(self.settings))
        texts = {
            name: text
            for name, text in self.settings.texts().items()
            if name == "seed" or text != as_text(known[name].default)
        }
        return Snapshot(texts)

    def load(self, snapshot: Snapshot) -> None:
        settings = self.read_settings({"seed": str(fresh_seed()), **snapshot.settings})
        if not snapshot.state:
            self.configure(settings)
            return
        try:
            board = self.restore(settings, snapshot.state)
        except InputError:
            raise
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise InputError(DAMAGED) from None
        self._arrive(board, settings, restored=True)

    def _arrive(self, board: B, settings: S, *, restored: bool) -> None:
        self.stop()
        self.commit(board, settings)
        self.camera.fit()
        self.arrived(restored=restored)
