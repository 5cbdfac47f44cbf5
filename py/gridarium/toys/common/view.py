"""How a toy's board is being looked at, and the tools that turn input into moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from gridarium.core.errors import InputError
from gridarium.core.settings import Settings
from gridarium.core.snapshot import Snapshot
from gridarium.core.work import Work
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Point, Scene, Shape
from gridarium.exports.table import Format
from gridarium.toys.common.actions import Action, Command, Move, Status
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.panel import Panel
from gridarium.toys.common.playback import Playback, Speed
from gridarium.toys.common.toy import Toy
from gridarium.workshop.listing import Listing
from gridarium.workshop.verdict import Verdict

B = TypeVar("B")
LINK = "link"  # The page of the Share dialog that is no format of the export table.


class Opened(NamedTuple):
    """A link, a file or a board from the shelf, with the look that it asked for."""

    snapshot: Snapshot
    look: Any
    from_shelf: bool = False


@dataclass(frozen=True)
class Change(Generic[B]):
    """Why a view has a new board.

    `another` says that the board is a different one, and not the last one after a move. `left` is
    the address that opens the board before, if that has been left for another.
    """

    before: B
    cause: Move | Command | Opened
    another: bool
    left: str = ""


class View(ABC, Generic[B]):
    """Draws a toy's board, and turns the pointer and keys into actions.

    All that is kept here is a look, which makes no undo step and is not on the shelf. The session
    sets `board`, its address `on_shelf` if it is stored, and `waiting`, the moves that have yet to
    be applied.
    """

    look_type: ClassVar[type[Settings]] = Settings
    formats: ClassVar[Mapping[str, Format[Any]]] = {}
    speeds: ClassVar[Sequence[Speed]]
    usual_speed: ClassVar[int]
    has_coordinates: ClassVar[bool] = False  # Whether an algorithm names this toy's cells.

    def __init__(self, toy: Toy[B]) -> None:
        self.page, self.board = toy.page, toy.blank()
        self.own_code = toy.program is not None
        self.on_shelf = ""
        self.waiting: Sequence[Move] = ()
        self.camera = Camera()
        self.playback = Playback(self.speeds[self.usual_speed])
        self.verdict: Verdict | None = None
        self.showing_coordinates = False
        self.open_code: Callable[[str], None] = lambda _module: None  # The Code panel sets this.
        self.mode = ""  # The name of the open tab. If no tab has it, the first is open.
        self.sharing = ""  # The page of the Share dialog that is open, if any.

    @abstractmethod
    def show(self, change: Change[B]) -> Action:
        """Follow a change of `board`."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def listing(self) -> Listing:
        """The code that is running, for the Code panel."""

    @abstractmethod
    def advance(self, steps: int, deadline: float) -> Action:
        """Play up to `steps` steps, stopping early once `perf_counter()` passes the deadline."""

    def situated(self, move: Move) -> Move:
        """A move that is about to be applied, with whatever it needs to know of the screen."""
        return move

    def enter(self, mode: str) -> Action:
        """Open a tab."""
        self.mode = mode
        return None

    def share(self, page: str = "") -> None:
        """Open the Share dialog at a format, or else at its first page."""
        self.sharing = page or (next(iter(self.formats), LINK) if self.own_code else LINK)

    def play(self) -> Action:
        self.playback.playing = True
        return None

    def step(self) -> Action:
        return [Command.STOP, lambda: self.advance(1, float("inf"))]

    def animate(self, elapsed: float) -> bool:
        """Move decoration on by `elapsed` seconds; say whether it wants another frame."""
        return False

    def look(self) -> Settings:
        """The part of the look that goes into a link, as a `look_type`."""
        return Settings()

    def refused(self, error: Exception) -> None:
        """Take note of a failure, which is about to be reported. It may suggest what to try."""
        return

    def point(self, pointer: Pointer) -> Action:
        """Answer a mouse, pen or finger on the board."""
        return None

    def pan(self, right: float, down: float) -> None:
        self.camera.pan(right, down)

    def zoom(self, pixel: Point, factor: float) -> None:
        self.camera.zoom(pixel, factor)

    def paste(self, text: str) -> Action:
        """Take text that was pasted outside any field."""
        return None

    def open_file(self, name: str, content: bytes) -> Action:
        """Take a file that was dropped on the page."""
        raise InputError("This toy opens only board files saved by Gridarium.")

    def open_folder(self, name: str, files: Mapping[str, bytes]) -> Action:
        """Take a folder's files, by their paths."""
        raise InputError("This toy opens files, but not folders.")

    def exporting(self, form: str) -> Work[tuple[str, Any]]:
        """A file's name without its suffix, and what the writer in `formats` takes."""
        raise InputError("This toy exports nothing but its board.")

    def briefing(self, source: str) -> Work[dict[str, Any]] | None:
        """What a run of some code needs to be told besides the board's settings, if anything."""
        return None

    def code_restored(self, module: str) -> Action:
        """Follow the visitor's going back to the original of a module."""
        return None

    def adopt(self, result: str) -> Action:
        """Take what a visitor's code worked out, trusting it no more than a link."""
        return None

    def coordinates(self) -> Sequence[Shape]:
        """The names of the cells in view, as an algorithm knows them, to draw over the scene."""
        return ()

    def centre(self, cell: Any) -> Point:
        """Where to mark a cell that a visitor's code got wrong."""
        return cell[1] + 0.5, cell[0] + 0.5


class Parts(NamedTuple):
    """All of a toy. `view` is given the toy, and `panel` the view."""

    toy: type[Toy[Any]]
    view: Callable[[Any], View[Any]]
    panel: Callable[[Any, Status], Panel]
