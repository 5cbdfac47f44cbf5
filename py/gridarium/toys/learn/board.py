"""The live board of a lesson: the toy itself, with fewer controls and the check's marks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import Any
from urllib.parse import urlencode

from gridarium.core.errors import InputError
from gridarium.draw.outline import circle
from gridarium.draw.scene import Path, Scene
from gridarium.learn.check import Finding
from gridarium.learn.course import Lesson
from gridarium.toys.common.actions import Action, Status, afterwards
from gridarium.toys.common.exchange import Event, Exchange
from gridarium.toys.common.frames import FrameWriter
from gridarium.toys.common.page import Page
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import Button, Field, Panel, Readout, Row
from gridarium.toys.learn.subjects import SUBJECTS
from gridarium.workshop.program import Program


class LessonBoard(Exchange):
    """Opens the board of a `finding`. `is_goal` says that the program is the model answer."""

    def __init__(
        self,
        lesson: Lesson,
        program: Program,
        finding: Finding,
        page: Page,
        claim: Callable[[Exception], bool] = lambda _: False,
        *,
        is_goal: bool = False,
    ) -> None:
        parts, subject = import_module(f"gridarium.toys.{lesson.toy}").PARTS, SUBJECTS[lesson.toy]
        self._query = finding.board + (subject.passing if finding.good else subject.failing)
        self._toy, self._good = lesson.toy, finding.good
        if lesson.toy == "life":
            rule = import_module("gridarium.workshop.life").rule_in(program)
            self._query += "&" + urlencode({"rule": rule.name})
        elif lesson.toy == "maze" and not finding.good:
            _carry_on_after_errors(program)
        super().__init__(parts, page, program, claim)
        self._frames = self._marking = _LessonFrames(self.view, parts.panel)
        self._marking.lesson, self._marking.finding = lesson, finding
        self._marking.is_goal = is_goal
        if lesson.toy == "maze":
            self.view.playback.speed = self.view.speeds[1 if lesson.name == "corridor" else 2]

    def _open(self, event: Event) -> Action:
        return [self.session.open(self._query), afterwards(self._begin)]

    def _begin(self) -> Action:
        self._marking.checked_board = self.view.board
        watched = self._toy == "dungeon" and self._good
        return self.view.play if watched and not self.view.page.screen.reduced_motion else None


def _carry_on_after_errors(program: Program) -> None:
    """The toy would refuse a maze whose first link fails, which would leave nothing to mark."""
    generate = program.function("generate(maze, chance)")

    def carrying_on(*arguments: object) -> object:
        with suppress(Exception):
            return generate(*arguments)
        return None

    program.names["generate"] = carrying_on


class _LessonFrames(FrameWriter):
    lesson: Lesson
    finding: Finding
    is_goal = False
    checked_board: object = None

    def scene(self) -> Scene:
        view = self._view
        view.verdict = None  # The toy's own is about finished algorithms.
        scene = super().scene()
        if view.board != self.checked_board or view.playback.playing:
            return scene
        marked, wanted = (_rings(view, it) for it in (self.finding.marked, self.finding.wanted))
        marks = (
            Path(marked, "accent", opacity=0.2),
            Path(marked, stroke="accent", width=0.09),
            Path(wanted, stroke="cool", width=0.07, dash=(0.17, 0.13)),
        )
        return replace(scene, shapes=(*scene.shapes, *marks))

    def panel(self, status: Status) -> Panel:
        own = super().panel(status)
        if not self.has_board:
            return own
        found = {widget.name: widget for widget in own.widgets()}
        kept = [found[name] for name in SUBJECTS[self.lesson.toy].controls if name in found]
        buttons = [
            replace(each, primary=False, compact=each.name not in ("play", "reset"))
            for each in kept
            if isinstance(each, Button)
        ]
        playing = self.lesson.toy == "cat" and self._view.board != self.checked_board
        showing = Readout("showing", "Showing", "the goal" if self.is_goal else "your code")
        return Panel(
            own.headline if playing else self._caption(),
            status=[*(found[name] for name in ("job", "generation") if name in found), showing],
            tools=[Row("lesson-controls", buttons), *(it for it in kept if isinstance(it, Field))],
            shortcuts=own.shortcuts if self.lesson.toy == "cat" else (),
            cursor=own.cursor,
        )

    def _caption(self) -> str:
        finding = self.finding
        if self.is_goal:
            return SUBJECTS[self.lesson.toy].goal
        if finding.good:
            return f"Your code passes on all {finding.boards} boards. This is the first."
        return f"Board {finding.passed + 1} of {finding.boards} is not right yet."


def _rings(view: View[Any], cells: Sequence[Any]) -> str:
    with suppress(InputError):
        return "".join(circle(*view.centre(cell), 0.38) for cell in cells)
    return ""
