"""One toy's side of the conversation with the page: events in, a frame out."""

import re
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Any
from urllib.parse import parse_qsl

from gridarium.core import board_file
from gridarium.core.errors import InputError
from gridarium.core.snapshot import pack
from gridarium.toys.common.actions import Action, Command, OpenBoard, afterwards
from gridarium.toys.common.code_panel import CodePanel
from gridarium.toys.common.frames import FrameWriter
from gridarium.toys.common.page import Page, Pointer
from gridarium.toys.common.session import OPENING, Session
from gridarium.toys.common.view import Parts
from gridarium.toys.common.widgets import Panel, action_of
from gridarium.workshop.user_code import UserCode

Event = dict[str, Any]

PLAY_BUDGET = 0.008  # Seconds of play in one tick, which leaves time to draw.
# The parts of an address that are no toy's own.
_COMMON = re.compile(r"(?:^|&)(?:code|code-file|coordinates)(?:=[^&]*)?(?=&|$)")
_COORDINATES = "&coordinates=true"


class Exchange:
    """`claim` sees every error first, and says whether it has dealt with it."""

    def __init__(
        self,
        parts: Parts,
        page: Page,
        program: UserCode | None = None,
        claim: Callable[[Exception], bool] = lambda _: False,
    ) -> None:
        self.session = session = Session(parts, page, self._report, program)
        self.view, self._claim = session.view, claim
        self._frames = FrameWriter(self.view, parts.panel)
        self._code = CodePanel(page, self.view.listing, self._run_code, self._share_code)
        self._problem: dict[str, str] | None = None
        self._fallbacks: list[Action] = []  # What to open if the first board is refused or stopped.
        self._tried = "", ""  # The board's start, and what a run of the code has changed it to.

    def exchange(self, events: Sequence[Event], elapsed: float, epoch: int) -> dict[str, Any]:
        session, view = self.session, self.view
        view.camera.screen = session.page.screen
        under_way = session.jobs.queue[:1]
        for event in events:
            if event["type"] not in ("pan", "zoom", "code", "answer") and not _hovers(event):
                self._problem = None
            control = "code" if event["type"] == "code" else event.get("name", "")
            session.perform(partial(self._action, event), control)
        if under_way and under_way == session.jobs.queue[:1]:
            session.work()
        elif not session.jobs.queue and (steps := view.playback.steps_due(elapsed)):
            session.perform(partial(view.advance, steps, perf_counter() + PLAY_BUDGET))
        while self._fallbacks and not (session.has_board or session.jobs.queue):
            session.perform(self._fallbacks.pop(0))
        return self._frame(elapsed, epoch)

    def panel(self) -> Panel:
        self._tell_frames()
        return self._frames.panel(self.session.status)

    def _tell_frames(self) -> None:
        self._frames.has_board = self.session.has_board
        self._frames.beside_code = self._code.is_open

    def _frame(self, elapsed: float, epoch: int) -> dict[str, Any]:
        session, jobs = self.session, self.session.jobs
        self._tell_frames()
        moving = session.has_board and (self.view.animate(elapsed) or self.view.playback.playing)
        frame = self._frames.write(epoch, session.status) | self._code.frame(epoch)
        if session.has_board and not any(job.task.label == OPENING for job in jobs.queue):
            document = session.history.present.document
            frame["link"], frame["whole"] = session.address(
                self._with_coordinates("") + self._code.link_suffix()
            )
            frame["document"] = document.id if document.stored else ""
        pace = "now" if jobs.queue and not jobs.waiting_for_page else "frame" if moving else "idle"
        return frame | {
            "problem": self._problem,
            "pace": pace,
            "busy": bool(jobs.queue),
            "changing": any(not job.task.gives_way for job in jobs.queue),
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
            self._code.message = str(error)
        else:
            self._problem = {"field": error.field or control, "message": str(error)}

    def _action(self, event: Event) -> Action:
        match event:
            case {"type": "open"}:
                return self._open(event)
            case {"type": "answer"}:
                self.session.page.take_answer(event)
            case {"type": "act", "name": name, "value": value}:
                return action_of(self.panel().widgets(), name, value)
            case {"type": "key", "key": key}:
                return next((it.act for it in self.panel().all_shortcuts() if key in it.keys), None)
            case {"type": "code", "name": name, "value": value}:
                return self._code_action(name, value)
            case {"type": "paste", "text": text}:
                return self.view.paste(text)
            case {"type": "drop", "file": {"name": name, "data": data}}:
                is_board = board_file.recognises(data)
                return OpenBoard(data) if is_board else self.view.open_file(name, data)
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
        """Follow an address. It may stand for a document, whose `query` is then given as well.

        `last` is the visitor's last document, and `typed` what had not reached Python by a reload.
        """
        session, address = self.session, event.get("address", "")
        texts = dict(parse_qsl(address, keep_blank_values=True))
        link = _COMMON.sub("", address).lstrip("&")
        if address:
            self.view.showing_coordinates = texts.get("coordinates", "").startswith("true")
        self._fallbacks = [
            partial(session.open, each["query"], each["id"]) for each in event.get("last", [])
        ]
        self._fallbacks += [partial(session.open, session.toy.first_link)] * (
            session.toy.program is None
        )
        opening: Action = None
        if document := event.get("document"):
            if document["id"] != session.history.present.document.id:
                opening = session.open(document["query"], document["id"], link)
        elif link:
            opening = session.open(link)
        elif not session.has_board:
            opening = self._fallbacks.pop(0) if self._fallbacks else session.open("")

        follow = partial(self._code.follow_link, texts.get("code"), texts.get("code-file", ""))
        rest: list[Action] = [follow] if address else []
        rest += [partial(self._retype, each) for each in event.get("typed", [])]
        return [opening, afterwards(rest)] if opening else rest

    def _retype(self, event: Event) -> Action:
        """The editor's text had an edition of its own before the reload."""
        is_code = event["type"] == "code"
        return self._action(
            event | {"value": event["value"] | {"edition": ""}} if is_code else event
        )

    def _code_action(self, name: str, value: Any) -> Action:
        """The first three come from the sandbox, so they are trusted no more than a link."""
        match name:
            case "start":
                self.view.showing_coordinates = str(value).endswith(_COORDINATES)
                self._tried = self._board_start(), str(value).removesuffix(_COORDINATES)
            case "result":
                return self.view.adopt(str(value))
            case "made":
                return self.session.shelve(str(value["query"]), value["id"])
            case _:
                return self._code.handle(name, value)
        return None

    def start(self) -> str:
        """The query that a run of the visitor's code begins with."""
        return self._with_coordinates(self._board_start())

    def _board_start(self) -> str:
        return self.session.toy.start(self.view.board).query()

    def _with_coordinates(self, query: str) -> str:
        return query + _COORDINATES * self.view.showing_coordinates

    def _latest_start(self) -> str:
        """Settings that were changed in a run hold until the board itself is changed."""
        before, tried = self._tried
        start = self._board_start()
        return self._with_coordinates(tried if before == start else start)

    def _run_code(self, name: str, source: str) -> Action:
        order = {"toy": self.session.toy.name, "query": self._latest_start()}
        self.session.page.request("run", name=name, source=source, **order)
        return Command.STOP

    def _share_code(self, name: str, source: str) -> None:
        query = f"{self._latest_start()}{self._code.file_suffix()}&code={pack(source)}"
        self.session.share(query, name, lambda: source, "Link copied, with the code.")


def _hovers(event: Event) -> bool:
    return event.get("phase") in ("hover", "leave")
