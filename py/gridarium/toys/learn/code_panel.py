"""The Code panel of one lesson. Its Run button checks the code, and a pass is remembered."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from gridarium.core.errors import InputError
from gridarium.core.snapshot import pack
from gridarium.learn.course import Lesson
from gridarium.toys.common.actions import Action
from gridarium.toys.common.code_panel import CodeHost, CodePanel
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.common.widgets import Button, Note, Row, Widget, every
from gridarium.workshop.listing import Listing
from gridarium.workshop.user_code import checked_length

NOT_YOURS = "This is not your own draft, so checking it leaves your progress as it is."


class LessonCode(CodeHost):
    """The Code panel of one lesson.

    The record `learn/passed/NAME` holds the learner's latest code that passed. `learn/tries/NAME`
    counts the checks of changed code up to the first pass.
    """

    def __init__(self, page: Page, lesson: Lesson) -> None:
        self._page, self._lesson, self._key = page, lesson, f"learn/passed/{lesson.name}"
        self.panel = CodePanel(page, self)
        self._work = ""  # The handed-in work that is being looked through, packed.
        self._handed_in: str | None = None
        self._last_tried = ""
        # The code that is being checked, if it is the learner's own.
        self._being_checked: str | None = None

    def arrive(self, code: str, work: str, handed_in: str | None) -> None:
        """Show the code that a link brings or, without any, the learner's own.

        `handed_in` is this lesson's code in the `work`, which site/js/learn/hand-in.js has read.
        """
        panel = self.panel
        if panel.file.borrowed:
            panel.file.show_draft()
        self._work, self._handed_in, self._being_checked = work, None, None
        panel.follow_link(code)
        if code or not work:
            return
        if handed_in is None:
            panel.say_of_link("Nothing was handed in for this lesson. This is your own draft.")
            return
        try:
            panel.file.bring(checked_length(handed_in))
            self._handed_in = handed_in
        except InputError as error:
            panel.say_of_link(str(error))

    def link(self) -> str:
        """The address, which opens the same again after a reload."""
        file, pairs = self.panel.file, {"lesson": self._lesson.name}
        if self._lesson.task:
            pairs["task"] = self._lesson.task
        if self._work and (file.borrowed or self._handed_in is None):
            pairs["work"] = self._work
        if file.borrowed and file.text != self._handed_in:
            pairs["code"] = pack(file.text)
        return urlencode(pairs)

    def note_pass(self, source: str) -> None:
        if source == self._being_checked:
            self._page.records.put(self._key, source, Kind.WRITING)

    def listing(self) -> Listing:
        return Listing(f"gridarium.learn.{self._lesson.name}")

    def original(self, module: str) -> str:
        return self._lesson.start

    def run(self, name: str, source: str, **how: str) -> Action:
        lesson = self._lesson
        self._being_checked = None if self.panel.file.borrowed or how else source
        if self._being_checked is not None:
            self._count_try(source)
        order = {"toy": lesson.toy, "lesson": lesson.name, "task": lesson.task}
        self._page.request("run", name=name, source=source, **order, **how)
        return None

    def _count_try(self, source: str) -> None:
        records, key = self._page.records, f"learn/tries/{self._lesson.name}"
        if source != self._last_tried and not records.get(self._key):
            tries = records.get(key)
            records.put(key, str(int(tries) + 1 if tries.isdecimal() else 1), Kind.HIGHEST)
        self._last_tried = source

    def keep_task(self) -> None:
        """A teacher's task joins the learner's list once they have begun it."""
        if self._lesson.task and (self.panel.file.draft.text or self._page.records.get(self._key)):
            self._page.records.put(
                f"learn/task/{self._lesson.name}", self._lesson.task, Kind.CHOICE
            )

    def share(self, name: str, source: str) -> None:
        pairs = {"lesson": self._lesson.name, "task": self._lesson.task, "code": pack(source)}
        query = urlencode({key: value for key, value in pairs.items() if value})
        link = f"{self._page.address}#/learn?{query}"
        self._page.copy(link, "Link copied, with the code of this lesson.")

    def above(self, own: list[Widget]) -> list[Widget]:
        bar, *warning = own
        found = {widget.name: widget for widget in every([bar]) if isinstance(widget, Button)}
        buttons = [replace(found["run-code"], label="Run and check"), found["step-code"]]
        if self._lesson.task:
            show = partial(self.panel.run, goal="true")
            buttons.append(Button("show-goal", "Show the goal", show, icon="eye"))
        buttons.append(replace(found["stop-code"], compact=True))
        whose = [Note("whose-code", NOT_YOURS, "quiet")] * self.panel.file.borrowed
        return [Row("lesson-bar", buttons), *warning, *whose]

    def versions(self, own: list[Button]) -> list[Button]:
        file, passed = self.panel.file, self._page.records.get(self._key)
        buttons = [
            replace(each, label="Start again") if each.name == "restore-code" else each
            for each in own
        ]
        if passed and passed != file.text and not file.borrowed:
            back = partial(self.panel.replace, passed)
            buttons.append(Button("passing-code", "Back to what passed", back, icon="back"))
        return buttons
