"""The rules of a toy: what its boards are, and what its moves make of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from gridarium.core.snapshot import Snapshot
from gridarium.core.work import Work
from gridarium.toys.common.actions import Move
from gridarium.toys.common.page import Page
from gridarium.workshop.user_code import UserCode

B = TypeVar("B")


class Summary(NamedTuple):
    """A board's name on the shelf, and whether the visitor drew or wrote on it, or brought it."""

    name: str
    made: bool = False


class Toy(ABC, Generic[B]):
    """A board is a value: nothing here changes one, and nothing here saves or undoes.

    `program` is a visitor's own algorithm, to run in place of the built-in one.
    """

    name: ClassVar[str]
    first_link: ClassVar[str] = ""
    """The query that a bare address stands for, if the visitor has no board to come back to."""
    migrations: ClassVar[Mapping[int, Callable[[Snapshot], Snapshot]]] = {}
    """For each format version in which this toy's saves differ from the next, how to update one."""

    def __init__(self, page: Page, program: UserCode | None = None) -> None:
        self.page, self.program = page, program

    @abstractmethod
    def blank(self) -> B:
        """A board that costs nothing to make. It stands in until the first one has opened."""

    @abstractmethod
    def read(self, snapshot: Snapshot) -> Work[B]:
        """The board that a snapshot of the current version holds. It may be anyone's."""

    @abstractmethod
    def write(self, board: B) -> Snapshot:
        """The inverse of `read`."""

    @abstractmethod
    def apply(self, board: B, move: Move) -> Work[B]:
        """The board after a move. A move that cannot be made raises an InputError."""

    @abstractmethod
    def continues(self, before: B, move: Move, after: B) -> bool:
        """Whether a move gave the same board, further on. If not, the shelf keeps both."""

    @abstractmethod
    def summary(self, board: B) -> Summary: ...

    def start(self, board: B) -> Snapshot:
        """What another algorithm needs to make a board like this one."""
        return Snapshot(self.write(board).settings)

    def earlier(self, board: B) -> Sequence[B]:
        """The boards that led to one that has just been opened, for Undo to go back through."""
        return ()

    def size(self, board: B) -> int:
        """Roughly how many bytes a board holds, so that Undo can forget old large ones."""
        return 0
