"""Undo and redo, within one document."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

B = TypeVar("B")
MOST_STEPS = 200
MOST_BYTES = 200_000_000


class Entry(NamedTuple, Generic[B]):
    """A board in the history. Entries of one `lineage` are the same board at different times."""

    board: B
    lineage: int = 0


class History(Generic[B]):
    """The present board, and those that Undo and Redo lead to. `size` estimates a board's bytes.

    Undo can go back to a different board altogether, until `forget_other_boards` is called.
    """

    def __init__(self, boards: Sequence[B], size: Callable[[B], int]) -> None:
        *self.past, self.present = (Entry(board) for board in boards)
        self.future: list[Entry[B]] = []
        self._size = size
        self._group = ""

    def record(self, board: B, group: str = "", *, another: bool = False) -> None:
        """Make a board the present one. A board of the same group as the last takes its place."""
        if not group or group != self._group:
            self.past = [*self.past[1 - MOST_STEPS :], self.present]
            while len(self.past) > 1 and self._bytes() > MOST_BYTES:
                del self.past[0]
        self.present, self._group = Entry(board, self.present.lineage + another), group
        self.future.clear()

    def amend(self, board: B) -> None:
        """Change the present board without making a step."""
        self.present = self.present._replace(board=board)

    def forget_other_boards(self) -> None:
        """Drop the steps to other boards, since Undo must not turn a stored board into another."""
        for entries in self.past, self.future:
            entries[:] = [each for each in entries if each.lineage == self.present.lineage]

    def undo(self) -> None:
        self.future.append(self.present)
        self.present, self._group = self.past.pop(), ""

    def redo(self) -> None:
        self.past.append(self.present)
        self.present, self._group = self.future.pop(), ""

    def _bytes(self) -> int:
        """Roughly how much memory the past boards hold.

        The boards of one lineage share most of their memory, so each lineage counts once.
        """
        return sum(map(self._size, {lineage: board for board, lineage in self.past}.values()))
