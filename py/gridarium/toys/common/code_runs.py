"""Joins a toy to its Code panel, and to the runs of a visitor's code in the sandbox."""

from functools import partial
from typing import Any

from gridarium.core.snapshot import pack
from gridarium.core.work import Work
from gridarium.toys.common.actions import Action, Command, Task
from gridarium.toys.common.code_panel import CodeHost, CodePanel
from gridarium.toys.common.session import Session
from gridarium.workshop.listing import Listing

COORDINATES = "&coordinates=true"


class CodeRuns(CodeHost):
    def __init__(self, session: Session) -> None:
        self._session, self._view = session, session.view
        self.panel = CodePanel(session.page, self)
        self._view.open_code = self.panel.open_at
        self._tried = "", ""  # The board's start, and what a run of the code has changed it to.

    def listing(self) -> Listing:
        return self._view.listing()

    def run(self, name: str, source: str, **how: str) -> Action:
        order = {"toy": self._session.toy.name, "query": self._latest_start()}
        start = partial(self._session.page.request, "run", name=name, source=source, **order, **how)
        if not (briefing := self._view.briefing(source)):
            start()
            return Command.STOP

        def starting() -> Work[None]:
            start(**(yield from briefing))

        return [Command.STOP, Task("Starting", starting(), gives_way=False)]

    def restored(self, module: str) -> Action:
        return self._view.code_restored(module)

    def share(self, name: str, source: str) -> None:
        query = f"{self._latest_start()}{self.panel.file_suffix()}&code={pack(source)}"
        self._session.links.share(query, name, lambda: source, "Link copied, with the code.")

    def handle(self, name: str, value: Any) -> Action:
        """Take an event of the panel or of a run.

        A run's events are trusted no more than a link.
        """
        match name:
            case "start":
                self._view.showing_coordinates = str(value).endswith(COORDINATES)
                self._tried = self._board_start(), str(value).removesuffix(COORDINATES)
            case "result":
                return self._view.adopt(str(value))
            case "made":
                return self._session.shelve(str(value["query"]), value["id"])
            case _:
                return self.panel.handle(name, value)
        return None

    def start(self) -> str:
        """The query that a run of the visitor's code begins with."""
        return self._board_start() + self.coordinates_suffix()

    def coordinates_suffix(self) -> str:
        return COORDINATES * self._view.showing_coordinates

    def _board_start(self) -> str:
        return self._session.toy.start(self._view.board).query()

    def _latest_start(self) -> str:
        """The query that the next run begins with.

        Settings that were changed in a run hold until the board itself is changed.
        """
        before, tried = self._tried
        start = self._board_start()
        return (tried if before == start else start) + self.coordinates_suffix()
