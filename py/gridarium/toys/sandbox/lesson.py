"""A learner's code in the sandbox: it is checked, and then shown at work on one of the boards."""

from collections.abc import Callable

from gridarium.learn.checking import checked
from gridarium.learn.course import lesson_named
from gridarium.learn.watched import WatchedCode
from gridarium.toys.common.exchange import Event, Exchange
from gridarium.toys.common.page import Page
from gridarium.toys.learn.board import lesson_board
from gridarium.workshop.verdict import Verdict


class Attempt:
    """`clear_console` is called for each board, which leaves what the one on show printed."""

    def __init__(self, order: Event, clear_console: Callable[[], None], **builtins: object) -> None:
        self._order, self._clear_console, self._builtins = order, clear_console, builtins
        self._lesson = lesson_named(order["lesson"])
        self._program: WatchedCode | None = None
        finding = self._finding = checked(self._lesson, self._load)
        self.mistake = None if finding.good else (finding.words, finding.line)
        words = f"✓ Well done! Your code reaches the goal on all {finding.boards} boards."
        self.verdict = Verdict(words, good=True) if finding.good else None

    def _load(self) -> WatchedCode:
        self._clear_console()
        self._program = WatchedCode(self._order["source"], self._order["name"], **self._builtins)
        return self._program

    def board(self, page: Page, claim: Callable[[Exception], bool]) -> Exchange:
        """A cat is not asked again until it is played against, so what it printed is kept."""
        program = self._lesson.toy == "cat" and not self._finding.good and self._program
        return lesson_board(self._lesson, program or self._load(), self._finding, page, claim)

    def carry_on(self, *, asked: bool) -> None:
        """Each thing that the learner asks of the board may take as long as a check."""
        if self._program:
            self._program.resume(afresh=asked)
