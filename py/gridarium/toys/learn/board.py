"""The live board of a lesson: the toy itself, with fewer controls and the check's marks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from gridarium.draw.outline import circle
from gridarium.draw.scene import Path, Point, Shape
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

GOAL = "the goal"


def lesson_board(
    lesson: Lesson,
    program: UserCode,
    finding: Finding,
    page: Page,
    claim: Callable[[Exception], bool] = lambda _: False,
    *,
    caption: str = "",
    showing: str = "your code",
) -> Exchange:
    """The lesson's toy, open on the board that a check of the code chose to show.

    `finding` is that check's result. `showing` tells the learner whose code is running.
    """
    parts = import_module(f"gridarium.toys.{lesson.toy}").PARTS
    subject = SUBJECTS[lesson.toy](lesson, program, finding)
    staging = LessonStaging(subject, finding, caption, showing)
    board = Exchange(parts, page, program, claim, staging)
    board.view.showing_coordinates = True
    return board


def mistake_marks(marked: Iterable[Point], wanted: Iterable[Point]) -> list[Shape]:
    """Rings on the cells that are wrong, and dashed ones on those that were wanted."""
    rings, dashed = ("".join(circle(*at, 0.38) for at in points) for points in (marked, wanted))
    return [
        Path(rings, stroke="card", width=0.17),  # The ring must show on a live cell too.
        Path(rings, "accent", opacity=0.15),
        Path(rings, stroke="accent", width=0.09),
        Path(dashed, stroke="cool", width=0.07, dash=(0.17, 0.13)),
    ]


class LessonStaging(Staging):
    def __init__(self, subject: Subject, finding: Finding, caption: str, showing: str) -> None:
        self._subject, self._finding, self._showing = subject, finding, showing
        self._caption = caption or (subject.goal if showing == GOAL else _standing(finding))
        self.query = finding.board + subject.settings()
        self._checked_board: object = None

    def begin(self, view: View[Any]) -> Action:
        self._checked_board = view.board
        return self._subject.begin(view)

    def marks(self, view: View[Any]) -> Sequence[Shape]:
        """The check's marks, in place of the toy's verdict, which is about finished algorithms."""
        view.verdict, guides = None, self._subject.guides(view)
        mistake = self._finding.mistake
        if not mistake or view.board != self._checked_board or view.playback.playing:
            return guides
        centre = partial(self._subject.centre, view)
        return [*guides, *mistake_marks(map(centre, mistake.cells), map(centre, mistake.wanted))]

    def panel(self, view: View[Any], own: Panel) -> Panel:
        subject = self._subject
        found = {widget.name: widget for widget in own.widgets()}
        kept = [found[name] for name in subject.controls if name in found]
        buttons = [
            replace(each, primary=False, shown=True, compact=each.name not in ("play", "reset"))
            for each in kept
            if isinstance(each, Button)
        ]
        sliders = [replace(each, label="Speed") for each in kept if isinstance(each, Field)]
        showing = Readout("showing", "Showing", self._showing)
        return Panel(
            subject.narration(view) or self._caption,
            status=[*(found[name] for name in ("job", "generation") if name in found), showing],
            main=[Row("lesson-controls", buttons), *sliders],
            shortcuts=[it for it in own.shortcuts if subject.cursor_keys and len(it.keys[0]) > 1],
            cursor=own.cursor,
        )


def _standing(finding: Finding) -> str:
    if finding.good:
        return f"All {finding.boards} boards are right. This is the first."
    return f"Board {finding.passed + 1} of {finding.boards} is not right yet."
