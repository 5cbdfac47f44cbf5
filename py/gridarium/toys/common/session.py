"""The session of one toy: the only code that commits, undoes, saves and makes links."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from time import perf_counter
from typing import Any

from gridarium.core import board_file
from gridarium.core.errors import InputError
from gridarium.core.settings import specs
from gridarium.core.snapshot import (
    CLOSING_MARKS,
    LONGEST_LINK,
    Snapshot,
    read_query,
    refusing_damage,
)
from gridarium.core.work import Work
from gridarium.toys.common import jobs
from gridarium.toys.common.actions import Action, Command, Export, Move, OpenBoard, Status, Task
from gridarium.toys.common.exporting import export_task
from gridarium.toys.common.history import Entry, History
from gridarium.toys.common.jobs import Job, Jobs
from gridarium.toys.common.page import Page
from gridarium.toys.common.shelf import Document, Shelf
from gridarium.toys.common.view import Change, Opened, Parts
from gridarium.workshop.user_code import UserCode

OPENING = "Opening the board"


class Session:
    """`report` is told of each failure, with the name of the control that led to it."""

    def __init__(
        self,
        parts: Parts,
        page: Page,
        report: Callable[[Exception, str], None],
        program: UserCode | None = None,
    ) -> None:
        self.page, self._report = page, report
        self.toy = parts.toy(page, program)
        self.view = parts.view(self.toy)
        self.history = History(Entry(self.view.board, Document()), self.toy.size)
        self.jobs = Jobs()
        self.has_board = False
        self.snapshot = Snapshot({})  # Of the present board.
        self._shelf = Shelf(page, self.toy.name)

    @property
    def status(self) -> Status:
        return Status(
            bool(self.history.past),
            bool(self.history.future),
            bool(self.jobs.queue),
            self.jobs.progress,
        )

    # Doing what is asked.

    def perform(self, action: Action, control: str = "") -> None:
        """Do an action. If it is the only work, it gets a slice of time at once."""
        was_busy = self.jobs.queue[:1]
        try:
            self._perform(action, control)
        except Exception as error:
            self._fail(error, control)
        if not (was_busy and self.jobs.queue[:1] == was_busy):
            self.work()

    def work(self) -> None:
        """Do a slice of the work in the queue."""
        deadline = perf_counter() + jobs.SLICE
        while self.jobs.queue:
            job = self.jobs.queue[0]
            try:
                for action in self.jobs.run_first(deadline):
                    self._follow(action, job.control)
            except Exception as error:
                self._fail(error, job.control)
            if self.jobs.waiting_for_page or perf_counter() >= deadline:
                break
        self.view.waiting = [job.move for job in self.jobs.queue if job.move]

    def _fail(self, error: Exception, control: str) -> None:
        self.view.playback.playing &= bool(control)  # Play that fails would fail on every frame.
        self.view.refused(error)
        self._report(error, control)

    def _follow(self, action: Action, control: str) -> None:
        """Do what a job asked for as it ended. Only work that gives way goes to the back."""
        behind, self.jobs.queue = self.jobs.queue, []
        try:
            self._perform(action, control)
        finally:
            self.jobs.queue = sorted(self.jobs.queue + behind, key=lambda job: job.task.gives_way)

    def _perform(self, action: Action, control: str) -> None:
        match action:
            case Move(label=label, pauses=pauses, gives_way=gives_way):
                task = Task(label, self._applying(action), pauses=pauses, gives_way=gives_way)
                self._add(Job(task, control, action))
            case Task():
                self._add(Job(action, control))
            case Command():
                self._perform(self._obey(action), control)
            case Export():
                self._perform(export_task(self.view, action), control)
            case OpenBoard(content):
                query = board_file.query_in(content, self.toy.name)
                self._perform(self.open(query, from_file=True), control)
            case Sequence():
                for each in action:
                    self._perform(each, control)
            case _ if action:
                self._perform(action(), control)

    def _add(self, job: Job) -> None:
        self._stop([each for each in self.jobs.queue if each.task.gives_way])
        self.view.playback.playing &= not job.task.pauses
        self.jobs.queue.append(job)

    def _stop(self, stopped: list[Job]) -> None:
        for action in self.jobs.stop(stopped):
            self._perform(action, "")

    def _obey(self, command: Command) -> Action:
        history, file_name = self.history, self.toy.name + board_file.SUFFIX
        if command is Command.COPY_LINK:
            self.share(self._query(), file_name, self._board_file)
        elif command is Command.SAVE_BOARD:
            self.page.download(file_name, self._board_file())
        else:
            self._stop(self.jobs.queue)
            self.view.playback.playing, before = False, history.present
            if command is Command.UNDO and history.past:
                history.undo()
            elif command is Command.REDO and history.future:
                history.redo()
            if history.present is not before:
                return self._changed(before, command, save=history.present.document.stored)
        return None

    # Committing.

    def _applying(self, move: Move) -> Work[Action]:
        board = yield from self.toy.apply(self.view.board, move)
        before = self.history.present
        if board == before.board:
            return self.view.show(Change(board, move, another=False))
        continues = self.toy.continues(before.board, move, board)
        entry = Entry(board, before.document if continues else Document())
        if move.asked_for:
            self.history.record(entry, move.group)
        else:
            self.history.present = entry
        return self._changed(before, move, save=move.asked_for or entry.document.stored)

    def _changed(
        self, before: Entry[Any], cause: Move | Command | Opened, *, save: bool, made: bool = False
    ) -> Action:
        board, document = self.history.present
        self.snapshot = self.toy.write(board)
        if save:
            summary = self.toy.summary(board)
            self._shelf.save(document, self.snapshot, summary._replace(made=made or summary.made))
        self.view.board, self.view.verdict = board, None
        return self.view.show(Change(before.board, cause, document is not before.document))

    # Links, documents and files.

    def open(
        self, query: str, stored_as: str = "", address: str = "", *, from_file: bool = False
    ) -> Action:
        """Open a link, or a document of the shelf with the look that an `address` gives it."""

        def reading(text: str) -> Work[tuple[Opened, Any]]:
            snapshot, look = self._read(text)
            look = self._read(address)[1] or look
            opened = Opened(snapshot, self.view.look_type.parse(look), bool(stored_as))
            # The mistakes of a visitor's code are reported as they are.
            with nullcontext() if self.toy.program else refusing_damage():
                return opened, (yield from self.toy.read(snapshot))

        def opening() -> Work[Action]:
            try:
                opened, board = yield from reading(query)
            except InputError:
                if not query.endswith(tuple(CLOSING_MARKS)):
                    raise
                opened, board = yield from reading(query.rstrip(CLOSING_MARKS))
            before, document = self.history.present, Document(stored_as)
            for each in (*self.toy.earlier(board), board):
                self.history.record(Entry(each, document))
            if not self.has_board:
                self.history.past = [each for each in self.history.past if each is not before]
                self.has_board = True
            return self._changed(before, opened, save=from_file, made=from_file)

        # A move that is still being applied is finished first, so that it reaches the shelf.
        return Task(OPENING, opening(), gives_way=False)

    def shelve(self, query: str, stored_as: str) -> Action:
        """Put a board on the shelf without showing it."""

        def shelving() -> Work[None]:
            with refusing_damage():
                board = yield from self.toy.read(self._read(query)[0])
            self._shelf.save(Document(stored_as), self.toy.write(board), self.toy.summary(board))

        return Task("Saving", shelving(), pauses=False, gives_way=False)

    def _read(self, query: str) -> tuple[Snapshot, dict[str, str]]:
        """A query's board and its look."""
        snapshot = read_query(query, self.toy.migrations)
        settings = dict(snapshot.settings)
        look = {name: settings.pop(name) for name in specs(self.view.look_type) if name in settings}
        return snapshot._replace(settings=settings), look

    def address(self, code: str) -> tuple[str, bool]:
        """The query for the address bar, and whether it holds the board as well as the look."""
        fits = sum(map(len, self.snapshot.attachments.values())) <= LONGEST_LINK
        if fits and len(link := self._query() + code) <= LONGEST_LINK:
            return link, True
        look = Snapshot({}).query(self.view.look().unusual_texts())
        return look + (code if len(code) <= LONGEST_LINK else "&code="), False

    def share(self, query: str, file_name: str, file: Callable[[], str], notice: str = "") -> None:
        """Copy a link or, if it would be too long, download a file."""
        if len(query) <= LONGEST_LINK:
            self.page.copy(
                f"{self.page.address}#/{self.toy.name}?{query}", notice or "Link copied."
            )
        else:
            self.page.download(file_name, file())
            self.page.tell(
                f"This needs more than the {LONGEST_LINK:,} characters of a link, so here it is as "
                "a file, which this page opens."
            )

    def _query(self) -> str:
        return self.snapshot.query(self.view.look().unusual_texts())

    def _board_file(self) -> str:
        return board_file.written(self.toy.name, self._query())
