"""One toy's side of the conversation with the page: events in, a frame out."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from gridarium.core.errors import InputError
from gridarium.toys.common import board_file
from gridarium.toys.common.controls import AnyToy
from gridarium.toys.common.desk import Desk
from gridarium.toys.common.frames import FrameWriter, full_panel
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.snapshot import LONGEST_LINK, Snapshot
from gridarium.toys.common.widgets import operate

Event = dict[str, Any]

# Seconds of work in one tick: playing must leave time to draw, a job only has to answer Stop.
PLAY_BUDGET = 0.008
JOB_BUDGET = 0.05
SECONDS_BETWEEN_SAVES_IN_PLAY = 2.0
SHARE_OF_TIME_FOR_SAVING = 0.02


class Session:
    """`claim` sees every error first, and says whether it has dealt with it."""

    def __init__(self, toy: AnyToy, claim: Callable[[Exception], bool] = lambda _: False) -> None:
        self.toy = toy
        self._claim = claim
        self._desk = Desk(toy)
        self._frames = FrameWriter(toy)
        self._problem: dict[str, str] | None = None
        self._pressed = False
        self._next_save_in_play = 0.0

    def exchange(self, events: Sequence[Event], elapsed: float, epoch: int) -> dict[str, Any]:
        toy = self.toy
        for event in events:
            with self._reporting(event.get("name", "")):
                self._handle(event)
        with self._reporting(""):
            self._tick(elapsed)
        animating = toy.animate(elapsed)
        frame = self._frames.write(epoch) | self._desk.frame(epoch) | self._saved()
        pace = "now" if toy.job else "frame" if toy.playback.playing or animating else "idle"
        return frame | {"problem": self._problem, "pace": pace}

    @contextmanager
    def _reporting(self, widget: str) -> Iterator[None]:
        """Turn a failure into a message beside its cause."""
        try:
            yield
        except Exception as error:
            if self._claim(error):
                return
            if isinstance(error, InputError):
                self._problem = {"field": error.field or widget, "message": str(error)}
                return
            traceback.print_exc()
            self.toy.stop()
            message = f"That did not work, through a fault in Gridarium ({error!r})."
            self._problem = {"field": "", "message": message}

    def _handle(self, event: Event) -> None:
        toy = self.toy
        looking = event["type"] in ("pan", "zoom") or event.get("phase") in ("hover", "leave")
        if not looking and event["type"] != "desk":
            self._problem, toy.unsaved = None, True
        match event:
            case {"type": "open", "query": query, "saved": saved}:
                self._open(self._desk.take_code_from(query), saved)
            case {"type": "desk", "name": name, "value": value}:
                self._desk.handle(name, value)
            case {"type": "act", "name": name, "value": value}:
                operate(full_panel(toy).widgets(), name, value)
            case {"type": "key", "key": key}:
                self._press(key)
            case {"type": "pointer", "phase": phase, "pixel": [x, y]}:
                self._pressed = phase in ("down", "move")
                at = toy.camera.to_scene((x, y))
                toy.point(Pointer(phase, at, (x, y), event["shift"], event["touch"]))
            case {"type": "pan", "by": [right, down]}:
                toy.pan(right, down)
            case {"type": "zoom", "pixel": [x, y], "factor": factor}:
                toy.zoom((x, y), factor)
            case {"type": "paste", "text": text}:
                toy.paste(text)
            case {"type": "drop", "file": {"name": name, "data": data}}:
                self._drop(name, data)
            case {"type": "answer"}:
                self._answer(event)

    def _open(self, query: str, saved: str) -> None:
        """Follow a link. Without one, or if it is refused, show what was there before."""
        toy = self.toy
        if query:
            with self._reporting(""):
                toy.load(Snapshot.parse(query))
        if saved and not hasattr(toy, "board"):
            with self._reporting(""):
                toy.load(Snapshot.parse(saved))
            if not hasattr(toy, "board"):
                # A later version may be able to read it, so it is set aside and not overwritten.
                toy.page.store(f"{toy.name}/unreadable-save", saved)
        if not hasattr(toy, "board"):
            toy.load(Snapshot({}))

    def _press(self, key: str) -> None:
        for shortcut in full_panel(self.toy).all_shortcuts():
            if key in shortcut.keys:
                shortcut.act()
                return

    def _drop(self, name: str, content: bytes) -> None:
        if board_file.recognises(content):
            board_file.load(self.toy, content)
        else:
            self.toy.open_file(name, content)

    def _answer(self, event: Event) -> None:
        then = self.toy.page.waiting.pop(event["ticket"], None)
        if "error" in event:
            raise InputError(event["error"])
        if then:
            then(event["value"])

    def _tick(self, elapsed: float) -> None:
        toy = self.toy
        if job := toy.job:
            toy.unsaved = finished = True  # A job that raises is finished too.
            try:
                finished = job.run_until(perf_counter() + JOB_BUDGET)
            finally:
                if finished and toy.job is job:
                    toy.job = None
        elif steps := toy.playback.steps_due(elapsed):
            toy.unsaved = True
            toy.advance(steps, perf_counter() + PLAY_BUDGET)

    def _saved(self) -> dict[str, str]:
        """A new snapshot if one is due: at once when at rest, now and then in play."""
        toy, started = self.toy, perf_counter()
        waiting = toy.playback.playing and started < self._next_save_in_play
        if not toy.unsaved or self._pressed or toy.job or waiting:
            return {}
        toy.unsaved = False
        snapshot = toy.snapshot()
        query = snapshot.query()
        pause = (perf_counter() - started) / SHARE_OF_TIME_FOR_SAVING
        self._next_save_in_play = started + max(pause, SECONDS_BETWEEN_SAVES_IN_PLAY)
        link = query + self._desk.link_suffix()
        return {"snapshot": query, "link": link if len(link) <= LONGEST_LINK else ""}
