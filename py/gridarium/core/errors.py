"""The one exception that means "the request is wrong", as opposed to "the program is wrong"."""

from collections.abc import Sequence
from typing import Any


class InputError(ValueError):
    """A refusal in plain words. `field` names the setting to blame, if one is."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class BoardError(InputError):
    """What is wrong with the work of someone's own algorithm, and the cells that show it."""

    def __init__(self, message: str, cells: Sequence[Any] = ()) -> None:
        super().__init__(message)
        self.cells = cells


def quoted(value: object, limit: int = 40) -> str:
    """A user's text, short enough to repeat in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: limit + 1])
    return f"“{text[:limit]}…”" if len(text) > limit else f"“{text}”"


def counted(count: int, noun: str) -> str:
    """A number with its noun, as in "1 cell" and "1,200 cells"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
