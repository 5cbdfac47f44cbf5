"""The session of one toy: the only code that commits, undoes and saves."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from time import perf_counter
from typing import Any

from gridarium.core import board_file
from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import specs
from gridarium.core.snapshot import (
    CLOSING_MARKS,
    read_query,
    refusing_damage,
)
from gridarium.core.work import Work
from gridarium.toys.common import jobs
from gridarium.toys.common.actions import (
    Action,
    Command,
    CopyLink,
    Export,
    Move,
    OpenBoard,
    Status,
    Task,
)
from gridarium.toys.common.exporting import export_task
from gridarium.toys.common.history import History
from gridarium.toys.common.jobs import Job, Jobs
from gridarium.toys.common.links import Links
from gridarium.toys.common.page import Page
from gridarium.toys.common.shelf import Document, Shelf
from gridarium.toys.common.view import Change, Opened, Parts
from gridarium.workshop.user_code import UserCode

OPENING = "Opening the board"
MOST_HISTORIES = 4


class Session:
    """Applies one toy's actions, and commits, undoes and saves its boards.

    `report` is told of each failure, with the name of the control that led to it.
    """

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
        self.document, self.history = Document(), History([self.view.board], self.toy.size)
        self.shelf, self.links = Shelf(page, self.toy.name), Links(self.toy, self.view)
        self.jobs = Jobs()
        self.has_board = False
        # The undo steps of the documents that were left most recently.
        self._histories: dict[str, History[Any]] = {}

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
            case CopyLink(board, look, notice):
                self.links.copy(self.toy.write(board), look, notice)
            case OpenBoard(content):
                query = board_file.query_in(content, self.toy.name)
                self._perform(self.open(query, from_file=True), control)
            case Sequence():
                for each in action:
                    self._perform(each, control)
            case _ if action:
                self._perform(action(), control)

    def _add(self, job: Job) -> None:
        group = job.move.group if job.move and job.move.outdates_its_group else None
        outdated = [each for each in self.jobs.queue if each.move and each.move.group == group]
        self._stop([each for each in self.jobs.queue if each.task.gives_way or each in outdated])
        self.view.playback.playing &= not job.task.pauses
        self.jobs.queue.append(job)

    def _stop(self, stopped: list[Job]) -> None:
        for action in self.jobs.stop(stopped):
            self._perform(action, "")

    def _obey(self, command: Command) -> Action:
        if command is Command.COPY_LINK:
            self.links.copy_present()
        elif command is Command.SAVE_BOARD:
            self.links.save_present()
        else:
            self._stop(self.jobs.queue)
            history = self.history
            self.view.playback.playing, before = False, history.present
            if command is Command.UNDO and history.past:
                history.undo()
            elif command is Command.REDO and history.future:
                history.redo()
            if history.present is not before:
                another = history.present.lineage != before.lineage
                return self._changed(Change(before.board, command, another))
        return None

    # Committing.

    def _applying(self, move: Move) -> Work[Action]:
        toy, before = self.toy, self.view.board
        board = yield from toy.apply(before, self.view.situated(move))
        if board == before:
            return self.view.show(Change(board, move, another=False))
        another = toy.is_another(before, move, board)
        left = self.links.way_back() if another else ""
        if another and self.document.stored:
            if (summary := toy.summary(before)).made:
                self.page.tell(f"{quoted(summary.name)} is on the shelf.", left)
            self._turn_to(Document(), [board])
        elif move.asked_for:
            self.history.record(board, move.group, another=another)
        else:
            self.history.amend(board)
        if not another and (dropped := toy.dropped(before, move, board)):
            self.document = Document()  # The document before stays on the shelf as it was.
            self.page.tell(f"{dropped} Undo brings it back.")
        keep = move.asked_for and toy.worth_keeping(move, board)
        return self._changed(Change(before, move, another, left), keep=keep)

    def _turn_to(self, document: Document, boards: Sequence[Any]) -> None:
        """Leave one document for another. Coming back to one finds its undo steps again."""
        kept = self._histories
        if self.document.stored:
            kept[self.document.place] = self.history
        known = kept.pop(document.place, None)
        self._histories = dict([*kept.items()][-MOST_HISTORIES:])
        unchanged = known and known.present.board == boards[-1]
        self.history = known if known and unchanged else History(boards, self.toy.size)
        self.document = document

    def _changed(self, change: Change[Any], *, keep: bool = False, brought: bool = False) -> Action:
        """Show the history's present board. Store it if it is stored, or is one to `keep`."""
        board = self.view.board = self.history.present.board
        self.links.snapshot = self.toy.write(board)
        summary = self.toy.summary(board)
        summary = summary._replace(made=brought or summary.made)
        if not self.document.stored:
            # Work that the address bar cannot hold would not outlast a reload.
            keep |= summary.made and not self.links.whole()
        elif not isinstance(change.cause, Opened):
            keep = True
        if keep:
            self.history.forget_other_boards()
            self.shelf.save(self.document, self.links.snapshot, summary)
        self.view.on_shelf, self.view.verdict = self.document.address, None
        return self.view.show(change)

    # Links, documents and files.

    def open(
        self,
        query: str,
        document: Document | None = None,
        address: str = "",
        *,
        from_file: bool = False,
    ) -> Action:
        """Open a link, or a document of the shelf with the look that an `address` gives it."""

        looks = specs(self.view.look_type)

        def reading(text: str) -> Work[tuple[Opened, Any]]:
            snapshot, look = (yield from self.toy.snapshot_in(text)).parted(looks)
            look = read_query(address).parted(looks)[1] or look
            opened = Opened(snapshot, self.view.look_type.parse(look), document is not None)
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
            change, self.has_board = Change(self.view.board, opened, another=True), True
            self._turn_to(document or Document(), [*self.toy.earlier(board), board])
            return self._changed(change, keep=from_file, brought=from_file)

        # A move that is still being applied is finished first, so that it reaches the shelf.
        return Task(OPENING, opening(), gives_way=False)

    def shelve(self, query: str, stored_as: str) -> Action:
        """Put a board on the shelf without showing it."""

        def shelving() -> Work[None]:
            snapshot, _ = (yield from self.toy.snapshot_in(query)).parted(
                specs(self.view.look_type)
            )
            with refusing_damage():
                board = yield from self.toy.read(snapshot)
            self.shelf.save(Document(stored_as), self.toy.write(board), self.toy.summary(board))

        return Task("Saving", shelving(), pauses=False, gives_way=False)
