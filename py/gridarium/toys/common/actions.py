"""What a tool or a control can ask of the session."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from gridarium.core.chance import fresh_seed
from gridarium.core.work import Work, done
from gridarium.exports.table import Format


class Move:
    """Plain data that says what the visitor did. A toy's moves are frozen dataclasses of this."""

    @property
    def label(self) -> str:
        """What the progress bar says, if the move is slow."""
        return "Working"

    @property
    def pauses(self) -> bool:
        """Whether the move ends play."""
        return True

    @property
    def gives_way(self) -> bool:
        """Whether the next request stops the move, instead of waiting for it."""
        return False

    @property
    def group(self) -> str:
        """The move's group. Moves of one group in a row are one undo step, as typed letters are."""
        return ""

    @property
    def outdates_its_group(self) -> bool:
        """Whether the move replaces those of its group that have not been applied yet."""
        return False

    @property
    def asked_for(self) -> bool:
        """Whether the visitor asked for the move.

        A move that nobody asked for makes no undo step, and puts no new board on the shelf.
        """
        return True


@dataclass(frozen=True)
class Set(Move):
    """Change some settings, given by name as they were typed."""

    texts: Mapping[str, str]


def reseed() -> Set:
    return Set({"seed": str(fresh_seed())})


@dataclass(frozen=True)
class Task:
    """Work that changes no board, such as finding a hint. What it returns is done next.

    It waits for the moves that were made before it. `pauses` and `gives_way` are as for a move.
    """

    label: str
    work: "Work[Action]"
    _: KW_ONLY
    pauses: bool = True
    gives_way: bool = True


def afterwards(action: "Action") -> Task:
    """Do something once the moves that were made before it have been applied."""
    return Task("Working", done(action), pauses=False, gives_way=False)


def failing(error: Exception) -> Task:
    """Report a failure once the moves that were made before it have been applied."""

    def fail() -> None:
        raise error

    return afterwards(fail)


class Command(Enum):
    UNDO = auto()
    REDO = auto()
    STOP = auto()
    COPY_LINK = auto()
    SAVE_BOARD = auto()


class Exportable(Protocol):
    @property
    def formats(self) -> Mapping[str, Format[Any]]: ...

    def exporting(self, form: str) -> Work[tuple[str, Any]]:
        """A file's name without its suffix, and what the writer in `formats` takes."""


@dataclass(frozen=True)
class Export:
    """Download a file in one of the formats of an export table, and then do `then`.

    The table and the subject are the view's, unless another `source` is given.
    """

    form: str
    then: "Action" = None
    source: Exportable | None = None


@dataclass(frozen=True)
class CopyLink:
    """Copy a link to some other board than the one on screen, with a look."""

    board: Any
    look: Mapping[str, str]
    notice: str


@dataclass(frozen=True)
class OpenBoard:
    """Open a board file."""

    content: bytes


Action: TypeAlias = (
    "Move | Task | Command | Export | CopyLink | OpenBoard | Callable[[], Action]"
    " | Sequence[Action] | None"
)
"""A function is called, and what it returns is done in turn. One that only changes a look returns
None."""


class Status(NamedTuple):
    """What a panel may know of its session. `progress` is a label and the share done."""

    can_undo: bool
    can_redo: bool
    busy: bool
    progress: tuple[str, float | None] | None
