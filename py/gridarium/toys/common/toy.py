"""The rules of a toy: what its boards are, and what its moves make of them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from gridarium.core.snapshot import VERSION, Snapshot, read_query, refusing_damage
from gridarium.core.work import Work
from gridarium.toys.common.actions import Move, Set
from gridarium.toys.common.page import Page
from gridarium.workshop.user_code import UserCode

B = TypeVar("B")


class Summary(NamedTuple):
    """A board's name on the shelf, and whether the visitor drew or wrote on it, or brought it."""

    name: str
    made: bool = False


class Toy(ABC, Generic[B]):
    """The rules of a toy: its boards, its moves, and how a board is written as a link.

    A board is a value: nothing here changes one, and nothing here saves or undoes. `program` is a
    visitor's own algorithm, to run in place of the built-in one.
    """

    name: ClassVar[str]
    first_link = ""
    """The query that a bare address stands for, if the visitor has no board to come back to."""

    def __init__(self, page: Page, program: UserCode | None = None) -> None:
        self.page, self.program = page, program

    def snapshot_in(self, query: str) -> Work[Snapshot]:
        """A query of any version, as a snapshot of the current one."""
        snapshot = read_query(query)
        if snapshot.version == VERSION:
            return snapshot
        from gridarium.migrations import upgrading  # Only older data pays for loading it.

        with refusing_damage():
            return (yield from upgrading(self.name, snapshot))

    @abstractmethod
    def blank(self) -> B:
        """A board that costs nothing to make. It stands in until the first one has opened."""

    @abstractmethod
    def read(self, snapshot: Snapshot) -> Work[B]:
        """The board that a snapshot of the current version holds. The snapshot is not trusted."""

    @abstractmethod
    def write(self, board: B) -> Snapshot:
        """A board as a snapshot, which `read` turns back into the board."""

    @abstractmethod
    def apply(self, board: B, move: Move) -> Work[B]:
        """The board after a move, which depends on those two alone. It may raise an InputError."""

    @abstractmethod
    def is_another(self, before: B, move: Move, after: B) -> bool:
        """Whether a move put up another board altogether, such as a new seed does."""

    def dropped(self, before: B, move: Move, after: B) -> str:
        """What a move took away of the visitor's own, as a sentence; empty if nothing.

        The visitor is told, and the shelf keeps the board as it was.
        """
        return ""

    def worth_keeping(self, move: Move, after: B) -> bool:
        """Whether a move puts a board on the shelf. Merely asking for another board does not."""
        return not (isinstance(move, Set) and "seed" in move.texts)

    @abstractmethod
    def summary(self, board: B) -> Summary: ...

    def start(self, board: B) -> Snapshot:
        """The request for a board like this one, to whatever algorithm is running."""
        return Snapshot(self.write(board).settings)

    def earlier(self, board: B) -> Sequence[B]:
        """The boards that led to one that has just been opened, for Undo to go back through."""
        return ()

    def size(self, board: B) -> int:
        """Roughly how many bytes a board holds, so that Undo can forget old large ones."""
        return 0
