"""Code with no `yield` runs to its end at once. What it did is noted, and then played back."""

import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from typing import Any, Generic, TypeVar

from gridarium.workshop.steps import CheckedSteps
from gridarium.workshop.user_code import own_line

T = TypeVar("T")

MOST_STEPS = 200_000  # The steps after these are shown all at once.
# Few steps are played before an error, so that it does not wait behind a long animation.
STEPS_BEFORE_A_FAILURE = 100


class Recording(Generic[T]):
    """The steps of one call of a visitor's function. `line` is the line that made the latest.

    `rewind` puts the board back as it was before the call, and gives the steps that restore
    whatever the call changed unnoticed, such as an entry of a list.
    """

    def __init__(self, rewind: Callable[[], Iterator[T]] = lambda: iter(())) -> None:
        self.line: int | None = None
        self.listening = True  # Steps are noted only until the call returns.
        self._rewind = rewind
        self._noted: list[tuple[int | None, Callable[[], T]]] = []
        self._steps: Iterator[T] = iter(())

    def note(self, redo: Callable[[], T]) -> bool:
        """Note one step, and say whether it was noted.

        `redo` will take the step again, and return what to show.
        """
        if noted := self.listening and len(self._noted) < MOST_STEPS:
            self._noted.append((own_line(traceback.walk_stack(sys._getframe())), redo))
        return noted

    def steps_of(self, call: Callable[[], object], check: Callable[[Any], T]) -> Iterator[T]:
        """What the call yields, passed through `check`, or else what it was seen to do.

        The steps end as a generator's do: with what the call returned, or with its error.
        """
        result = failure = None
        try:
            result = call()
        except Exception as error:
            if not self._noted:
                raise
            failure = error
        self.listening = False
        if isinstance(result, Generator):
            return CheckedSteps(result, check)
        self._steps = self._played(self._rewind(), result, failure)
        return self

    def __iter__(self) -> "Recording[T]":
        return self

    def __next__(self) -> T:
        return next(self._steps)

    def _played(
        self, rest: Iterator[T], result: object, failure: Exception | None
    ) -> Generator[T, None, object]:
        skipped = len(self._noted) - STEPS_BEFORE_A_FAILURE if failure else 0
        for number, (line, redo) in enumerate(self._noted):
            self.line, step = line, redo()
            if number >= skipped:
                yield step
        self.line = None
        yield from rest
        if failure:
            raise failure
        return result
