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
    """The record `learn/passed/NAME` holds the learner's latest code that passed."""

    def __init__(self, page: Page, lesson: Lesson) -> None:
        self._page, self._lesson, self._key = page, lesson, f"learn/passed/{lesson.name}"
        self.panel = CodePanel(page, self)
        self._work = ""  # The handed-in work that is being looked through, packed.
        self._handed_in: str | None = None
        self._being_checked: str | None = None  # If it is the learner's own.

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
            panel.message = "Nothing was handed in for this lesson. This is your own draft."
            return
        try:
            panel.file.borrow(checked_length(handed_in), warn=True)
            self._handed_in = handed_in
        except InputError as error:
            panel.message = str(error)

    def link(self) -> str:
        """The address, which opens the same again after a reload."""
        file, pairs = self.panel.file, {"lesson": self._lesson.name}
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

    def run(self, name: str, source: str) -> Action:
        self._being_checked = None if self.panel.file.borrowed else source
        lesson = self._lesson
        self._page.request("run", name=name, source=source, toy=lesson.toy, lesson=lesson.name)
        return None

    def share(self, name: str, source: str) -> None:
        link = f"{self._page.address}#/learn?lesson={self._lesson.name}&code={pack(source)}"
        self._page.copy(link, "Link copied, with the code of this lesson.")

    def above(self, own: list[Widget]) -> list[Widget]:
        bar, *warning = own
        found = {widget.name: widget for widget in every([bar]) if isinstance(widget, Button)}
        buttons = [replace(found["run-code"], label="Run and check"), found["stop-code"]]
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
