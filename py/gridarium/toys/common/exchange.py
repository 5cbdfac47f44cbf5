"""One toy's side of the conversation with the page: events in, a frame out."""

import traceback
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Any

from gridarium.core import board_file
from gridarium.core.errors import InputError
from gridarium.toys.common.actions import Action, Export, OpenBoard, afterwards
from gridarium.toys.common.addresses import Addresses
from gridarium.toys.common.code_runs import CodeRuns
from gridarium.toys.common.frames import FrameWriter
from gridarium.toys.common.page import Page, Pointer
from gridarium.toys.common.panel import Panel
from gridarium.toys.common.session import Session
from gridarium.toys.common.staging import Staging
from gridarium.toys.common.view import Parts
from gridarium.toys.common.widgets import Button, Field, Widget, action_of
from gridarium.workshop.user_code import UserCode

Event = dict[str, Any]
PLAY_BUDGET = 0.008  # Seconds of play in one tick, which leaves time to draw.
_UNOBTRUSIVE = ("pan", "zoom", "code", "answer", "find")  # These events leave a refusal on show.


class Exchange:
    """Turns the page's events for one toy into actions, and answers with a frame.

    `claim` sees every error first, and says whether it has dealt with it.
    """

    def __init__(
        self,
        parts: Parts,
        page: Page,
        program: UserCode | None = None,
        claim: Callable[[Exception], bool] = lambda _: False,
        staging: Staging | None = None,
    ) -> None:
        self.session = session = Session(parts, page, self._report, program)
        self.view, self.code = session.view, CodeRuns(session)
        self._claim, self._staging = claim, staging or Staging()
        self._frames = FrameWriter(self.view, parts.panel, self._staging)
        self._addresses = Addresses(session, self.code)
        self._problem: dict[str, str] | None = None
        self._last_used = ""  # The name of the control that was used last.

    def exchange(self, events: Sequence[Event], elapsed: float, epoch: int) -> dict[str, Any]:
        session, view = self.session, self.view
        view.camera.screen = session.page.screen
        under_way = session.jobs.queue[:1]
        for event in events:
            if event["type"] not in _UNOBTRUSIVE and not _hovers(event):
                typed, self._last_used = self._last_used, event.get("name", "")
                if self._problem and self._exports_without(typed, event):
                    continue
                self._problem = None
            control = "code" if event["type"] == "code" else event.get("name", "")
            session.perform(partial(self._action, event), control.removeprefix("found-"))
        if under_way and under_way == session.jobs.queue[:1]:
            session.work()
        elif (
            self._is_playing
            and not session.jobs.queue
            and (steps := view.playback.steps_due(elapsed))
        ):
            session.perform(partial(view.advance, steps, perf_counter() + PLAY_BUDGET))
        if not self._is_changing and (preview := self._frames.preview(session.status)):
            session.perform(preview)
        self._addresses.fall_back()
        return self._frame(elapsed, epoch)

    def _exports_without(self, typed: str, event: Event) -> bool:
        """Whether a press would make a file without the number that was just typed, and refused.

        A field is sent as it is left, so the press that leaves it comes before any refusal is seen.
        """
        controls = {widget.name: widget for widget in self.controls()}
        field, pressed = controls.get(typed), controls.get(event.get("name", ""))
        is_export = isinstance(pressed, Button) and isinstance(pressed.act, Export)
        return is_export and isinstance(field, Field) and field.style in ("number", "text")

    @property
    def _is_changing(self) -> bool:
        return any(not job.task.gives_way for job in self.session.jobs.queue)

    @property
    def _is_playing(self) -> bool:
        """Whether the toy is playing.

        Play waits while Share is open, so that previews stay true.
        """
        return self.view.playback.playing and not self.view.sharing

    def controls(self) -> list[Widget]:
        self._tell_frames()
        return self._frames.controls(self.session.status)

    def panel(self) -> Panel:
        self._tell_frames()
        return self._frames.panel(self.session.status)

    def _tell_frames(self) -> None:
        self._frames.has_board = self.session.has_board
        self._frames.beside_code = self.code.panel.is_open

    def _frame(self, elapsed: float, epoch: int) -> dict[str, Any]:
        session, jobs = self.session, self.session.jobs
        self._tell_frames()
        moving = session.has_board and (self.view.animate(elapsed) or self._is_playing)
        frame = self._frames.write(epoch, session.status)
        frame |= self.code.panel.frame(epoch) | self._addresses.frame()
        pace = "now" if jobs.queue and not jobs.waiting_for_page else "frame" if moving else "idle"
        return frame | {
            "problem": self._problem,
            "pace": pace,
            "busy": bool(jobs.queue),
            "changing": self._is_changing,
        }

    def _report(self, error: Exception, control: str) -> None:
        """Turn a failure into a message beside its cause."""
        if self._claim(error):
            self.view.playback.playing = False
        elif not isinstance(error, InputError):
            traceback.print_exception(error)
            message = f"That did not work, through a fault in Gridarium ({error!r})."
            self._problem = {"field": "", "message": message}
        elif control == "code":
            self.code.panel.message = str(error)
        else:
            self._problem = {"field": error.field or control, "message": str(error)}

    def _action(self, event: Event) -> Action:
        match event:
            case {"type": "open"}:
                return self._open(event)
            case {"type": "answer"}:
                self.session.page.take_answer(event)
            case {"type": "act", "name": name, "value": value}:
                return action_of(self.controls(), name, value)
            case {"type": "find", "text": text}:
                self._frames.finder.text = text
            case {"type": "leave"}:
                return self.panel().leave
            case {"type": "key", "key": key}:
                return next((it.act for it in self.panel().all_shortcuts() if key in it.keys), None)
            case {"type": "code", "name": name, "value": value}:
                return self.code.handle(name, value)
            case {"type": "paste", "text": text}:
                return self.view.paste(text)
            case {"type": "drop", "file": {"name": name, "data": data}}:
                is_board = board_file.recognises(data)
                return OpenBoard(data) if is_board else self.view.open_file(name, data)
            case {"type": "folder", "name": name, "files": files}:
                return self.view.open_folder(name, {it["name"]: it["data"] for it in files})
            case _ if self.session.has_board:
                return self._pointer_action(event)
        return None

    def _pointer_action(self, event: Event) -> Action:
        view = self.view
        match event:
            case {"type": "pointer", "phase": phase, "pixel": [x, y]}:
                at = view.camera.to_scene((x, y))
                return view.point(Pointer(phase, at, (x, y), event["shift"], event["touch"]))
            case {"type": "pan", "by": [right, down]}:
                view.pan(right, down)
            case {"type": "zoom", "pixel": [x, y], "factor": factor}:
                view.zoom((x, y), factor)
        return None

    def _open(self, event: Event) -> Action:
        """Open the board of the event's address.

        The event's `typed` holds the typing that had not reached Python by a reload.
        """
        self.view.sharing, self._frames.finder.text = "", None
        if query := self._staging.query:
            return [self.session.open(query), afterwards(partial(self._staging.begin, self.view))]
        typing: list[Action] = [partial(self._retype, each) for each in event.get("typed", [])]
        return self._addresses.follow(event, typing)

    def _retype(self, event: Event) -> Action:
        """Apply typing that a reload interrupted. The editor's old edition no longer counts."""
        is_code = event["type"] == "code"
        return self._action(
            event | {"value": event["value"] | {"edition": ""}} if is_code else event
        )


def _hovers(event: Event) -> bool:
    return event.get("phase") in ("hover", "leave")
