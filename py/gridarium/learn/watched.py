"""A learner's file, run so that a loop which would never end is stopped at its own line."""

import ast
import sys
import traceback
from time import perf_counter

from gridarium.core.errors import InputError
from gridarium.workshop.program import Program

MOST_TURNS = 50_000  # Of all loops together. No model answer takes a tenth of this.
MOST_SECONDS = 5
_TURNS_TO_FIND_IT = 3_000
_ENDLESS = (
    "This loop does not end. Something inside it must change, so that one day it is finished: "
    "print() what it depends on, and see."
)


class WatchedProgram(Program):
    """`for` is watched too, since a search can add to its queue for ever."""

    watched_loops = (ast.While, ast.For)

    def __init__(self, source: str, name: str, **builtins: object) -> None:
        self.allow_more()
        super().__init__(source, name, self._watch, **builtins)

    def allow_more(self) -> None:
        self._turns_left = MOST_TURNS
        self._outermost = sys.maxsize, 0
        self.resume()

    def resume(self) -> None:
        """Time in which the code was not running does not count."""
        self._deadline = perf_counter() + MOST_SECONDS

    def _watch(self) -> None:
        """The loop to blame is the outermost that is still turning, and not one inside it."""
        self._turns_left -= 1
        if self._turns_left < _TURNS_TO_FIND_IT:
            stack = list(traceback.walk_stack(sys._getframe()))
            here = len(stack), sys._getframe(1).f_lineno
            self._outermost = min(self._outermost, here)
            if self._turns_left < 0 and here == self._outermost:
                raise InputError(_ENDLESS)
        if self._turns_left < -_TURNS_TO_FIND_IT or perf_counter() > self._deadline:
            raise InputError(_ENDLESS)
