"""Undo and redo."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from gridarium.toys.common.shelf import Document

B = TypeVar("B")

MOST_STEPS = 200
MOST_BYTES = 200_000_000


class Entry(NamedTuple, Generic[B]):
    board: B
    document: Document


class History(Generic[B]):
    """The present board, and those before and after it. `size` estimates a board's bytes."""

    def __init__(self, present: Entry[B], size: Callable[[B], int]) -> None:
        self.past: list[Entry[B]] = []
        self.present = present
        self.future: list[Entry[B]] = []
        self._size = size
        self._group = ""

    def record(self, entry: Entry[B], group: str = "") -> None:
        """Move on. An entry of the same group as the last takes its place."""
        if not group or group != self._group:
            self.past = [*self.past[1 - MOST_STEPS :], self.present]
            while len(self.past) > 1 and self._bytes() > MOST_BYTES:
                del self.past[0]
        self.present, self._group = entry, group
        self.future.clear()

    def undo(self) -> None:
        self.future.append(self.present)
        self.present, self._group = self.past.pop(), ""

    def redo(self) -> None:
        self.past.append(self.present)
        self.present, self._group = self.future.pop(), ""

    def _bytes(self) -> int:
        """The boards of one document share most of their memory, so each document counts once."""
        return sum(map(self._size, {document: board for board, document in self.past}.values()))
