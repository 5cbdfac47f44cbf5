"""A learner's file, run so that a loop which would never end is stopped at its own line."""

import ast
import sys
import traceback
from time import perf_counter

from gridarium.core.errors import InputError
from gridarium.workshop.user_code import UserCode

MOST_TURNS = 50_000  # The turns of all loops together, on one board.
MOST_SECONDS = 5
_TURNS_TO_FIND_IT = 3_000


class EndlessError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "This loop does not end. Each turn must bring it nearer to finishing. Try print() "
            "inside it, to see what stays the same."
        )


class WatchedCode(UserCode):
    """A learner's code, with a limit on its time and on the turns of its loops.

    `for` is watched too, since a search can add to its queue for ever.
    """

    watched_loops = (ast.While, ast.For)

    def __init__(self, source: str, name: str, **builtins: object) -> None:
        self.resume(afresh=True)
        super().__init__(source, name, self._watch, **builtins)

    def resume(self, *, afresh: bool) -> None:
        """Restart the clock and, if `afresh`, the count of turns."""
        self._deadline = perf_counter() + MOST_SECONDS
        if afresh:
            self._turns_left, self._outermost = MOST_TURNS, (sys.maxsize, 0)

    def _watch(self) -> None:
        """Count one turn of a loop, and raise an error once a limit is passed.

        The loop to blame is the outermost that is still turning, and not one inside it.
        """
        self._turns_left -= 1
        if self._turns_left < _TURNS_TO_FIND_IT:
            stack = list(traceback.walk_stack(sys._getframe()))
            here = len(stack), sys._getframe(1).f_lineno
            self._outermost = min(self._outermost, here)
            if self._turns_left < 0 and here == self._outermost:
                raise EndlessError
        if self._turns_left < -_TURNS_TO_FIND_IT or perf_counter() > self._deadline:
            raise EndlessError
