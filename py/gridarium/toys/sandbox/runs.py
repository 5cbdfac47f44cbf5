"""The sandbox's side of the conversation with the page: it loads code, and reports on it."""

from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from time import perf_counter
from typing import Any

from gridarium.core.errors import BoardError, InputError
from gridarium.toys.common.exchange import Event, Exchange
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Note, Verbatim, Widget, describe
from gridarium.toys.sandbox.lesson import Attempt
from gridarium.toys.sandbox.stepper.stepper import Stepper
from gridarium.workshop.console import Console, no_input
from gridarium.workshop.listing import mark, yielded_line
from gridarium.workshop.mending import is_unreadable, odd_character
from gridarium.workshop.user_code import MODULE, UserCode, explain
from gridarium.workshop.verdict import Verdict, verdict_on

PATIENCE = 5  # Seconds that a `while` loop may keep the page waiting.


class Sandbox:
    """Runs a visitor's code, and reports its output, its errors and its board to the page.

    A frame has no `picture` unless the code has a toy running.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._deadline = 0.0
        self._clear("")

    def _clear(self, source: str) -> None:
        self._source, self._console = source, Console()
        self.running: Exchange | None = None
        self._verdict: Verdict | None = None
        self._error: tuple[str, int | None] | None = None
        self._attempt: Attempt | None = None
        self._stepper: Stepper | None = None
        # A Life script at work. It is untyped, since importing its class would load NumPy.
        self._script: Any = None
        self._offer: Button | None = None  # A button that helps with the error.

    def exchange(self, events: Sequence[Event], elapsed: float, epoch: int) -> dict[str, Any]:
        orders = [event for event in events if event["type"] == "run"]
        if orders:
            self._clear(orders[-1]["source"])
        elif any(event["type"] in ("act", "key") or event.get("phase") == "up" for event in events):
            self._error = None
        if self._attempt:
            self._attempt.carry_on(asked=bool(events))
        frame: dict[str, Any] = {"pace": "idle"}
        self._deadline = perf_counter() + PATIENCE
        with redirect_stdout(self._console), redirect_stderr(self._console):
            try:
                if orders:
                    frame |= self._run(orders[-1])
                    events = [{"type": "open", "address": orders[-1].get("query", "")}]
                if self._stepper:
                    return self._stepper.exchange(events, epoch)
                if self._script:
                    frame |= self._script.frame()
                    self._verdict = self._script.verdict
                    self._script = None if self._verdict else self._script
                if self.running:
                    frame |= self._shown(self.running, events, elapsed, epoch)
            except BaseException as error:
                self.running = self._stepper = self._script = None
                self._error = explain(error)
        if mistake := self._attempt and self._attempt.finding.mistake:
            # Keep the check's words, since the board only meets the same error again.
            self._error = str(mistake), mistake.line
        if self._error:
            self._offer_help(*self._error)
        marks = [] if self._attempt and self._attempt.is_goal else self._marks()
        return frame | {"output": list(map(describe, self._output())), "marks": marks}

    def _run(self, order: Event) -> dict[str, str]:
        if "lesson" in order:
            return self._check(order)
        if "steps" in order:
            self._stepper = Stepper(self._page, order, order["query"], None)
            return {}
        if "board" in order:  # A script may take as long as it likes, since Stop ends it.
            script = UserCode(order["source"], order["name"], input=no_input)
            self._script = import_module(f"{__package__}.life").ScriptRun(script, order)
            return {}
        program = UserCode(order["source"], order["name"], self._watch, input=no_input)
        if order["toy"] == "life":
            result, self._verdict = import_module(f"{__package__}.life").result_of(program)
            return {"result": result}
        parts = import_module(f"gridarium.toys.{order['toy']}").PARTS
        self.running = Exchange(parts, self._page, program, self._blame)
        return {}

    def _check(self, order: Event) -> dict[str, str]:
        """Check a lesson's code.

        If the code passes, its text is the `result` for the page to store.
        """
        attempt = self._attempt = Attempt(order, self._console.clear)
        if "steps" in order:
            finding = attempt.finding
            self._stepper = Stepper(self._page, order, finding.board, finding.mistake)
            return {}
        self.running, self._verdict = attempt.board(self._page, self._blame), attempt.verdict
        return {"result": order["source"]} if attempt.passed else {}

    def _offer_help(self, words: str, line: int | None) -> None:
        """Choose a button that helps with an error. The Code panel carries out what it offers."""
        unreadable = is_unreadable(words)
        if unreadable and (odd := odd_character(self._source)):
            self._error, self._offer = odd, Button("mend-code", "Mend all such characters", None)
        elif not unreadable and (line or (self._attempt and self.running)):
            self._offer = Button("find-mistake", "Show where it went wrong", None, icon="search")

    def _shown(
        self, running: Exchange, events: Sequence[Event], elapsed: float, epoch: int
    ) -> dict[str, Any]:
        """The running toy's next frame. The run ends if its first board is refused."""
        frame = running.exchange(events, elapsed, epoch)
        if running.session.has_board:
            return frame | {"start": running.code.start()}
        if frame["busy"]:
            return frame
        self.running = None
        self._error = self._error or ((frame["problem"] or {}).get("message", "Stopped."), None)
        return {}

    def _watch(self) -> None:
        if perf_counter() > self._deadline:
            raise InputError(
                f"This loop ran for {PATIENCE} seconds, so it was stopped. If it is meant to take "
                "that long, `yield` inside it."
            )

    def _blame(self, error: Exception) -> bool:
        """Report an error beside the code, unless it is only a refused setting."""
        words, line = explain(error)
        if self._attempt and self._attempt.lesson.toy == "dungeon" and line is None:
            return True  # The goal of a lesson need not be a dungeon that can be finished.
        if isinstance(error, InputError) and error.field and line is None:
            return False
        self._error = words, line
        if self.running and isinstance(error, BoardError):
            view = self.running.view
            view.verdict = verdict_on([error], view.centre)
        return True

    def _output(self) -> list[Widget]:
        widgets: list[Widget] = []
        if self._error:
            words, line = self._error
            widgets.append(Note("code-error", f"Line {line}: {words}" if line else words, "strong"))
            widgets += [self._offer] if self._offer else []
        elif verdict := self._verdict or (self.running and self.running.view.verdict):
            widgets.append(
                Note("code-verdict", verdict.words, "plain" if verdict.good else "strong")
            )
        if printed := str(self._console):
            widgets.append(Verbatim("printed", printed, f"Printed: {printed[-300:]}", size=12.5))
        return widgets

    def _marks(self) -> list[dict[str, Any]]:
        words, line = self._error or ("", None)
        steps = self.running.view.listing().steps if self.running else None
        marks = mark("error", line, self._source, words)
        marks += mark("step", yielded_line(steps, MODULE), self._source)
        for printing, text in self._console.latest.items():
            if printing != line:
                marks += mark("print", printing, self._source, text)
        return marks
