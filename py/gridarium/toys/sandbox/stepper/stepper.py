"""The stepper's side of the conversation with the page. Its controls are site/js/code/steps.js."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from gridarium.core.errors import BoardError, InputError
from gridarium.core.snapshot import read_query
from gridarium.draw.palette import hex_code
from gridarium.draw.scene import Scene
from gridarium.learn.check import MistakeError
from gridarium.pictures.coordinates import Window
from gridarium.pictures.variables import Drawn, Overlay
from gridarium.toys.common.actions import Status
from gridarium.toys.common.controls import zoom_buttons
from gridarium.toys.common.exchange import Event
from gridarium.toys.common.frames import FrameWriter
from gridarium.toys.common.page import Page
from gridarium.toys.common.panel import Panel
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.staging import Staging
from gridarium.toys.common.view import Change, View
from gridarium.toys.common.widgets import action_of
from gridarium.toys.learn.board import mistake_marks
from gridarium.toys.sandbox.stepper.forms import Forms
from gridarium.toys.sandbox.stepper.stage import NoStage
from gridarium.toys.sandbox.stepper.stages import STAGES
from gridarium.workshop.console import no_input
from gridarium.workshop.listing import Listing, mark
from gridarium.workshop.stepping.trace import RESULT, Step, Trace
from gridarium.workshop.stepping.values import in_words, size_in_words
from gridarium.workshop.user_code import MODULE, UserCode

MOST_VARIABLES = 40


class _Picture(View[Any]):
    """A view that only shows the scene that it is `given`, to pan and zoom. It has no play."""

    speeds, usual_speed = [Speed("", 0)], 0
    given: Scene

    def scene(self) -> Scene:
        return self.given

    def listing(self) -> Listing:
        return Listing(MODULE)

    def show(self, change: Change[Any]) -> None:
        return

    def advance(self, steps: int, deadline: float) -> None:
        return


class _Bare(Staging):
    """Leaves out what the frame adds for a toy, such as Undo and Share."""

    def panel(self, view: View[Any], own: Panel) -> Panel:
        return Panel(own.headline, zoom=own.zoom)


class Stepper:
    """Runs the code of an `order` once, on the board of a `query`, and then shows any step of it.

    `mistake` is what a lesson's check found there. `wrong` is the step at which things went wrong.
    """

    def __init__(self, page: Page, order: Event, query: str, mistake: MistakeError | None) -> None:
        self._page, self._source = page, order["source"]
        stage = STAGES[order["toy"]](read_query(query), mistake and mistake.given)
        if "board" in order:
            # This module is imported late because it needs NumPy.
            from gridarium.toys.sandbox.stepper.script_stage import ScriptStage

            stage = ScriptStage(read_query(query), order)
        self._stage = stage
        trace = self.trace = Trace(self._source, stage.state, stage.keeps)
        load = partial(UserCode, self._source, order["name"], trace.watch)
        trace.record(lambda: stage.run(load(input=no_input, print=print)))
        if all(step.board is None for step in trace.steps):
            self._stage = NoStage(read_query(query))
        if not trace.steps:
            raise trace.failure or InputError("No line of this code ran, so it has no steps.")
        if trace.failure and not mistake:
            mistake = MistakeError.of(trace.failure)
        self._mistake, self.wrong = mistake, self._first_wrong(mistake) if mistake else None
        self._forms, self._overlay = (
            Forms(self._source, self._stage, trace),
            Overlay(self._stage.centre),
        )
        self.at = (self.wrong or 0) if order["steps"] == "mistake" else 0
        self._lit = ""
        self._view = _Picture(import_module(f"gridarium.toys.{order['toy']}").PARTS.toy(page))
        self._frames = FrameWriter(self._view, self._panel, _Bare())
        self._frames.has_board = True

    def _first_wrong(self, mistake: MistakeError) -> int:
        """The step from which the board shows the mistake for good.

        If the code only left something undone, that is the last step.
        """
        trace, steps = self.trace, self.trace.steps
        last = len(steps) - 1
        if trace.cut and mistake.line:
            return trace.first_repeat(mistake.line) or last
        shows = mistake.symptom
        if not (shows and shows(self._stage.board(steps[last].board))):
            return last
        for wrong in range(last, 0, -1):
            board = steps[wrong - 1].board
            if board is not steps[wrong].board and not shows(self._stage.board(board)):
                return wrong
        return last

    def exchange(self, events: Sequence[Event], epoch: int) -> dict[str, Any]:
        camera = self._view.camera
        camera.screen, self._stage.dark = self._page.screen, self._page.screen.dark
        for event in events:
            match event:
                case {"type": "step", "to": int(to)}:
                    self.at = min(max(to, 0), len(self.trace.steps) - 1)
                case {"type": "light", "name": name}:
                    self._lit = name
                case {"type": "pan", "by": [right, down]}:
                    camera.pan(right, down)
                case {"type": "zoom", "pixel": [x, y], "factor": factor}:
                    camera.zoom((x, y), factor)
                case {"type": "act", "name": name} if callable(
                    zoom := action_of(zoom_buttons(self._view), name, None)
                ):
                    zoom()
        step = self.trace.steps[self.at]
        drawn = self._forms.drawn(step)
        self._view.given = self._scene(step, drawn)
        return self._frames.write(epoch, Status(False, False, False, None)) | {
            "problem": None,
            "pace": "frame" if self._stage.behind else "idle",
            "marks": self._marks(step),
            "steps": {
                "at": self.at,
                "count": len(self.trace.steps),
                "wrong": self.wrong,
                "variables": self._listed(step, drawn),
                "printed": self.trace.printed(step),
            },
        }

    def _panel(self, view: View[Any], _status: Status) -> Panel:
        return Panel(self._headline(self.trace.steps[self.at]), zoom=zoom_buttons(view))

    def _scene(self, step: Step, drawn: list[Drawn]) -> Scene:
        camera, stage = self._view.camera, self._stage
        camera.frame(stage.box(step.board))
        window = Window.of(camera)
        scene, marks = stage.scene(step.board, window), []
        if self._mistake and self.at == self.wrong:
            # A loop is marked as it is when it closes, and not with all that comes after it.
            early = self._mistake.symptom and self._mistake.symptom(stage.board(step.board))
            found = (
                (early if isinstance(early, BoardError) else self._mistake).cells,
                self._mistake.wanted,
            )
            marks = mistake_marks(
                *([*map(stage.centre, filter(stage.is_cell, it))] for it in found)
            )
        variables = self._overlay.shapes(drawn, self._lit, window)
        return replace(scene, shapes=(*scene.shapes, *marks, *variables))

    def _headline(self, step: Step) -> str:
        steps = self.trace.steps
        if self.at == self.wrong:
            ended = step is steps[-1] and not self.trace.failure and not self.trace.cut
            return f"Line {step.line} is where {'the code ends' if ended else 'it goes wrong'}."
        if step is steps[-1] and self.trace.cut:
            return f"Only the first {len(steps):,} steps were kept. A smaller board has fewer."
        if step.is_first:
            return f"{step.function} is called."
        return f"Line {step.line} has run." + " That was the last." * (step is steps[-1])

    def _marks(self, step: Step) -> list[dict[str, Any]]:
        """The editor's marks for a step: its line, with what the line changed written beside it."""
        changed = [] if step.is_first else [it for it in step.variables if step.changed(it)]
        note = ", ".join(_assignment(name, step.variables[name]) for name in changed[:3])
        marks = mark("step", step.line, self._source, note)
        if self._mistake and self.at == self.wrong:
            marks += mark("error", step.line, self._source, str(self._mistake))
        return marks

    def _listed(self, step: Step, drawn: list[Drawn]) -> list[dict[str, Any]]:
        """A step's variables, as the page lists them.

        `mark` names the variable's shape on the board, which a row and a column share.
        """
        marks = {name: each for each in drawn for name in each.name.split(", ")}
        palette = self._page.screen.palette
        return [
            {
                "name": name,
                "value": in_words(value),
                "size": size_in_words(value),
                "changed": step.changed(name),
                "mark": marks[name].name if name in marks else "",
                "form": marks[name].form if name in marks else "",
                "colour": hex_code(marks[name].colour, palette) if name in marks else "",
            }
            for name, value in [*step.variables.items()][-MOST_VARIABLES:]
        ]


def _assignment(name: str, value: object) -> str:
    words = in_words(value, ends=2)
    return f"gives {words}" if name == RESULT else f"{name} = {words}"
