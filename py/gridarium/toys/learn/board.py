"""The live board of a lesson: the toy itself, with fewer controls and the check's marks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from gridarium.draw.outline import circle
from gridarium.draw.scene import Path, Shape
from gridarium.learn.check import Finding
from gridarium.learn.course import Lesson
from gridarium.toys.common.actions import Action
from gridarium.toys.common.exchange import Exchange
from gridarium.toys.common.page import Page
from gridarium.toys.common.panel import Panel
from gridarium.toys.common.staging import Staging
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import Button, Field, Readout, Row
from gridarium.toys.learn.subjects import SUBJECTS, Subject
from gridarium.workshop.user_code import UserCode


def lesson_board(
    lesson: Lesson,
    program: UserCode,
    finding: Finding,
    page: Page,
    claim: Callable[[Exception], bool] = lambda _: False,
    *,
    is_goal: bool = False,
) -> Exchange:
    """The toy on the board of a `finding`. `is_goal` says that the program is the model answer."""
    parts = import_module(f"gridarium.toys.{lesson.toy}").PARTS
    subject = SUBJECTS[lesson.toy](program, passes=finding.good)
    staging = LessonStaging(subject, finding, is_goal=is_goal)
    board = Exchange(parts, page, program, claim, staging)
    board.view.showing_coordinates = True
    return board


class LessonStaging(Staging):
    def __init__(self, subject: Subject, finding: Finding, *, is_goal: bool) -> None:
        self._subject, self._finding, self._is_goal = subject, finding, is_goal
        self.query = finding.board + subject.settings()
        self._checked_board: object = None

    def begin(self, view: View[Any]) -> Action:
        self._checked_board = view.board
        return self._subject.begin(view)

    def marks(self, view: View[Any]) -> Sequence[Shape]:
        """The check's marks, in place of the toy's verdict, which is about finished algorithms."""
        view.verdict, guides = None, self._subject.guides(view)
        if view.board != self._checked_board or view.playback.playing:
            return guides
        marked, wanted = (
            "".join(circle(*view.centre(cell), 0.38) for cell in cells)
            for cells in (self._finding.marked, self._finding.wanted)
        )
        return [
            *guides,
            Path(marked, stroke="card", width=0.17),  # The ring must show on a live cell too.
            Path(marked, "accent", opacity=0.15),
            Path(marked, stroke="accent", width=0.09),
            Path(wanted, stroke="cool", width=0.07, dash=(0.17, 0.13)),
        ]

    def panel(self, view: View[Any], own: Panel) -> Panel:
        subject = self._subject
        found = {widget.name: widget for widget in own.widgets()}
        kept = [found[name] for name in subject.controls if name in found]
        buttons = [
            replace(each, primary=False, shown=True, compact=each.name not in ("play", "reset"))
            for each in kept
            if isinstance(each, Button)
        ]
        showing = Readout("showing", "Showing", "the goal" if self._is_goal else "your code")
        return Panel(
            subject.narration(view) or self._caption(),
            status=[*(found[name] for name in ("job", "generation") if name in found), showing],
            main=[Row("lesson-controls", buttons), *(it for it in kept if isinstance(it, Field))],
            shortcuts=[it for it in own.shortcuts if subject.cursor_keys and len(it.keys[0]) > 1],
            cursor=own.cursor,
        )

    def _caption(self) -> str:
        finding = self._finding
        if self._is_goal:
            return self._subject.goal
        if finding.good:
            return f"All {finding.boards} boards are right. This is the first."
        return f"Board {finding.passed + 1} of {finding.boards} is not right yet."
