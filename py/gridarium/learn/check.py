"""What a check is made of, and what it finds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from gridarium.core.errors import BoardError
from gridarium.learn.advice import with_advice
from gridarium.workshop.user_code import UserCode, explain

Texts = Mapping[str, str]
"""A board's settings, by name, as in a link."""

Symptom = Callable[[Any], object]
"""Whether a maze or a site that is still being made shows a mistake already."""


class Check(NamedTuple):
    """How a lesson is checked.

    `judge` runs the code on one board, and raises an error unless it reaches the goal. Each of the
    `boards` is the query of a link to it.
    """

    judge: Callable[[UserCode, Texts], None]
    boards: Sequence[str]


class MistakeError(BoardError):
    """Code that missed the goal. Its `cells` are shown marked, and those `wanted` dashed.

    `board` is the query of a board that shows the mistake better than the one it was given.
    `given` is the cat's position, or the case in Life, that the code answered wrongly.
    """

    def __init__(
        self,
        words: str,
        cells: Iterable[Any] = (),
        wanted: Iterable[Any] = (),
        *,
        symptom: Symptom | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(words, list(cells))
        self.wanted, self.symptom, self.line = list(wanted), symptom, line
        self.board = ""
        self.given: object = None

    @classmethod
    def of(cls, error: BaseException) -> "MistakeError":
        """Turn any error of a learner's code into a mistake, with advice added to its words."""
        if isinstance(error, MistakeError):
            return error
        words, line = explain(error)
        cells = error.cells if isinstance(error, BoardError) else ()
        return cls(with_advice(words), cells, line=line)


@contextmanager
def answering(given: object, board: Callable[[], str]) -> Iterator[None]:
    """Wrap the trial of one position or case, so that a mistake is shown on that very one."""
    try:
        yield
    except Exception as error:
        mistake = MistakeError.of(error)
        mistake.given, mistake.board = given, board()
        raise mistake from None


class Finding(NamedTuple):
    """What a check found: how many boards were passed before one failed, and the board to show."""

    passed: int
    boards: int
    board: str
    mistake: MistakeError | None = None

    @property
    def good(self) -> bool:
        return self.passed == self.boards
