"""What a visitor's code printed, and from which lines."""

import io
import sys
import traceback
from collections import deque
from typing import NoReturn

from gridarium.core.errors import InputError
from gridarium.workshop.user_code import own_line

MOST_LINES = 200
LONGEST_LINE = 300


def no_input(_prompt: object = "") -> NoReturn:
    raise InputError("input() has no keyboard to read in the page. Put the value in the code.")


class Console(io.TextIOBase):
    """Keeps the last lines, so that a `print` in an endless loop costs no memory."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.latest: dict[int, str] = {}  # The last thing that each line of the code printed.
        self._lines: deque[str] = deque(maxlen=MOST_LINES)
        self._count = 0
        self._unfinished = ""

    def write(self, text: str) -> int:
        *finished, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[:LONGEST_LINE]
        if finished:
            line = own_line(traceback.walk_stack(sys._getframe()))
            self._count += len(finished)
            self._lines.extend(
                f"{line or '':>4}│ {t[:LONGEST_LINE]}" for t in finished[-MOST_LINES:]
            )
            if line:
                self.latest[line] = finished[-1][:LONGEST_LINE]
        return len(text)

    def __str__(self) -> str:
        dropped = self._count - len(self._lines)
        before = [f"    │ ({dropped:,} earlier lines)"] if dropped else []
        after = [f"    │ {self._unfinished}"] if self._unfinished else []
        return "\n".join([*before, *self._lines, *after])
