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
    """One check of a learner's code, and the board that then shows the code at work.

    `clear_console` is called before each board, so that the console ends with what the board on
    show printed. An order for the `goal` runs a task's model answer in place of a learner's code.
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
        """The toy, on the board that the check chose to show.

        A cat that failed is not loaded again. It is not asked for a step until it is played
        against, so loading it would only clear what it printed.
        """
        program = self.lesson.toy == "cat" and not self.finding.good and self._program
        showing = GOAL if self.is_goal else "your code"
        return lesson_board(
            self.lesson, program or self._load(), self.finding, page, claim, showing=showing
        )

    def carry_on(self, *, asked: bool) -> None:
        """Restart the code's limits, so that each request may take as long as a check."""
        if self._program:
            self._program.resume(afresh=asked)
