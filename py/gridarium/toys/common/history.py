"""Undo and redo."""

from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")

MOST_STATES = 200
MOST_BYTES = 200_000_000


class History(Generic[State]):
    """The states before and after the present one. `weigh` estimates a state's bytes."""

    def __init__(self, weigh: Callable[[State], int]) -> None:
        self.past: list[State] = []
        self.future: list[State] = []
        self._weigh = weigh

    def record(self, present: State) -> None:
        self.future.clear()
        self.past = [*self.past[1 - MOST_STATES :], present]
        while len(self.past) > 1 and sum(map(self._weigh, self.past)) > MOST_BYTES:
            del self.past[0]

    def undo(self, present: State) -> State:
        self.future.append(present)
        return self.past.pop()

    def redo(self, present: State) -> State:
        self.past.append(present)
        return self.future.pop()

    def clear(self) -> None:
        self.past.clear()
        self.future.clear()
