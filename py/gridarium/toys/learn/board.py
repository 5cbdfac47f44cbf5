"""The live board of a lesson: the toy itself, with fewer controls and the check's marks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from gridarium.draw.outline import circle
from gridarium.draw.scene import Path, Scene
from gridarium.learn.check import Finding
from gridarium.learn.course import Lesson
from gridarium.toys.common.actions import Action, Status, afterwards
from gridarium.toys.common.exchange import Event, Exchange
from gridarium.toys.common.frames import FrameWriter
from gridarium.toys.common.page import Page
from gridarium.toys.common.view import Parts, View
from gridarium.toys.common.widgets import Button, Field, Panel, Readout, Row
from gridarium.toys.learn.subjects import SUBJECTS, Subject
from gridarium.workshop.user_code import UserCode


class LessonBoard(Exchange):
    """Opens the board of a `finding`. `is_goal` says that the program is the model answer."""

    _frames: "_LessonFrames"

    def __init__(
        self,
        lesson: Lesson,
        program: UserCode,
        finding: Finding,
        page: Page,
        claim: Callable[[Exception], bool] = lambda _: False,
        *,
        is_goal: bool = False,
    ) -> None:
        parts = import_module(f"gridarium.toys.{lesson.toy}").PARTS
        subject = self._subject = SUBJECTS[lesson.toy](program, passes=finding.good)
        self._query = finding.board + subject.settings()
        super().__init__(parts, page, program, claim)
        self.view.showing_coordinates = True
        self._frames = _LessonFrames(self.view, parts, subject, finding, is_goal=is_goal)

    def _open(self, event: Event) -> Action:
        return [self.session.open(self._query), afterwards(self._begin)]

    def _begin(self) -> Action:
        self._frames.checked_board = self.view.board
        return self._subject.begin(self.view)


class _LessonFrames(FrameWriter):
    def __init__(
        self, view: View[Any], parts: Parts, subject: Subject, finding: Finding, *, is_goal: bool
    ) -> None:
        super().__init__(view, parts.panel)
        self._subject, self._finding, self._is_goal = subject, finding, is_goal
        self.checked_board: object = None

    def scene(self) -> Scene:
        view = self._view
        view.verdict = None  # The toy's own is about finished algorithms.
        scene = super().scene()
        scene = replace(scene, shapes=(*scene.shapes, *self._subject.guides(view)))
        if view.board != self.checked_board or view.playback.playing:
            return scene
        marked, wanted = self._rings(self._finding.marked), self._rings(self._finding.wanted)
        marks = (
            Path(marked, stroke="card", width=0.17),  # The ring must show on a live cell too.
            Path(marked, "accent", opacity=0.15),
            Path(marked, stroke="accent", width=0.09),
            Path(wanted, stroke="cool", width=0.07, dash=(0.17, 0.13)),
        )
        return replace(scene, shapes=(*scene.shapes, *marks))

    def _rings(self, cells: Sequence[Any]) -> str:
        return "".join(circle(*self._view.centre(cell), 0.38) for cell in cells)

    def panel(self, status: Status) -> Panel:
        own, subject = super().panel(status), self._subject
        if not self.has_board:
            return own
        found = {widget.name: widget for widget in own.widgets()}
        kept = [found[name] for name in subject.controls if name in found]
        buttons = [
            replace(each, primary=False, compact=each.name not in ("play", "reset"))
            for each in kept
            if isinstance(each, Button)
        ]
        showing = Readout("showing", "Showing", "the goal" if self._is_goal else "your code")
        return Panel(
            subject.narration(self._view) or self._caption(),
            status=[*(found[name] for name in ("job", "generation") if name in found), showing],
            tools=[Row("lesson-controls", buttons), *(it for it in kept if isinstance(it, Field))],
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
