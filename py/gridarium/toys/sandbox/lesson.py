"""A learner's code in the sandbox: it is checked, and then shown at work on one of the boards."""

from collections.abc import Callable

from gridarium.learn.checking import checked
from gridarium.learn.task import lesson_in
from gridarium.learn.watched import WatchedCode
from gridarium.toys.common.exchange import Event, Exchange
from gridarium.toys.common.page import Page
from gridarium.toys.learn.board import GOAL, lesson_board
from gridarium.workshop.console import no_input
from gridarium.workshop.verdict import Verdict


class Attempt:
    """`clear_console` is called for each board, which leaves what the one on show printed.

    An order for the `goal` runs the model answer of a teacher's task, in place of a learner's code.
    """

    def __init__(self, order: Event, clear_console: Callable[[], None]) -> None:
        self.lesson = lesson_in(order["lesson"], order.get("task", ""))
        self._name, self._clear_console, self.is_goal = (
            order["name"],
            clear_console,
            "goal" in order,
        )
        self._source = self.lesson.answer if self.is_goal else order["source"]
        self._program: WatchedCode | None = None
        finding = self.finding = checked(self.lesson, self._load)
        self.passed = finding.good and not self.is_goal
        words = f"✓ Well done! Your code reaches the goal on all {finding.boards} boards."
        self.verdict = Verdict(words, good=True) if self.passed else None

    def _load(self) -> WatchedCode:
        self._clear_console()
        self._program = WatchedCode(self._source, self._name, input=no_input)
        return self._program

    def board(self, page: Page, claim: Callable[[Exception], bool]) -> Exchange:
        """A cat is not asked again until it is played against, so what it printed is kept."""
        program = self.lesson.toy == "cat" and not self.finding.good and self._program
        showing = GOAL if self.is_goal else "your code"
        return lesson_board(
            self.lesson, program or self._load(), self.finding, page, claim, showing=showing
        )

    def carry_on(self, *, asked: bool) -> None:
        """Each thing that the learner asks of the board may take as long as a check."""
        if self._program:
            self._program.resume(afresh=asked)
