"""What a check is made of, and what it finds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gridarium.core.errors import BoardError
from gridarium.workshop.user_code import UserCode

Texts = Mapping[str, str]
"""A board's settings, by name, as in a link."""


class Check(NamedTuple):
    """`judge` runs the code on one board, and raises an error unless it reaches the goal.

    Each of the `boards` is the query of a link to it.
    """

    judge: Callable[[UserCode, Texts], None]
    boards: Sequence[str]


class MistakeError(BoardError):
    """Code that ran, but missed the goal. Its `cells` are shown marked, and those `wanted` dashed.

    `board` is the query of a board that shows the mistake better than the one it was given.
    """

    def __init__(
        self, words: str, cells: Iterable[Any] = (), wanted: Iterable[Any] = (), board: str = ""
    ) -> None:
        super().__init__(words, list(cells))
        self.wanted, self.board = list(wanted), board


class Finding(NamedTuple):
    """How many of the boards were passed before one failed, and the board to show."""

    passed: int
    boards: int
    board: str
    words: str = ""
    line: int | None = None
    marked: Sequence[Any] = ()
    wanted: Sequence[Any] = ()

    @property
    def good(self) -> bool:
        return self.passed == self.boards


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
