"""The Code panel of one lesson. Its Run button checks the code, and a pass is remembered."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from gridarium.core.errors import InputError
from gridarium.core.snapshot import pack
from gridarium.learn.course import Lesson
from gridarium.toys.common.actions import Action
from gridarium.toys.common.code_file import CodeFile
from gridarium.toys.common.code_panel import CodePanel
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Note, Row, Widget, every
from gridarium.toys.learn.hand_in import code_in
from gridarium.workshop.listing import Listing

NOT_YOURS = "This is not your own draft, so checking it leaves your progress as it is."


class LessonPanel(CodePanel):
    """The record `learn/passed/NAME` holds the learner's latest code that passed."""

    def __init__(self, page: Page, lesson: Lesson) -> None:
        module = f"gridarium.learn.{lesson.name}"
        super().__init__(page, lambda: Listing(module), self._check, self._copy_link)
        self._lesson, self._key = lesson, f"learn/passed/{lesson.name}"
        self._files[module] = CodeFile(page, module, lesson.start)
        self._work = ""  # The handed-in work that is being looked through, packed.
        self._handed_in: str | None = None
        self._being_checked: str | None = None  # If it is the learner's own.

    def arrive(self, code: str, work: str) -> None:
        """Show the code that a link brings or, without any, the learner's own."""
        if self._file.borrowed:
            self._file.show_draft()
        self._work, self._handed_in, self._being_checked, self._shown = work, None, None, None
        self.follow_link(code)
        if work and not code:
            try:
                self._handed_in = code_in(work, self._lesson.name)
            except InputError as error:
                self.message = str(error)
                return
            if self._handed_in is None:
                self.message = "Nothing was handed in for this lesson. This is your own draft."
            else:
                self._file.borrow(self._handed_in, warn=True)

    def link(self) -> str:
        """The address, which opens the same again after a reload."""
        file, pairs = self._file, {"lesson": self._lesson.name}
        if self._work and (file.borrowed or self._handed_in is None):
            pairs["work"] = self._work
        if file.borrowed and file.text != self._handed_in:
            pairs["code"] = pack(file.text)
        return urlencode(pairs)

    def note_pass(self, source: str) -> None:
        if source == self._being_checked:
            self._page.store(self._key, source)

    def _check(self, name: str, source: str) -> Action:
        self._being_checked = None if self._file.borrowed else source
        lesson = self._lesson
        self._page.request("run", name=name, source=source, toy=lesson.toy, lesson=lesson.name)
        return None

    def _copy_link(self, _name: str, source: str) -> None:
        link = f"{self._page.address}#/learn?lesson={self._lesson.name}&code={pack(source)}"
        self._page.copy(link, "Link copied, with the code of this lesson.")

    def _above(self) -> list[Widget]:
        bar, *warning = super()._above()
        own = {widget.name: widget for widget in every([bar]) if isinstance(widget, Button)}
        buttons = [replace(own["run-code"], label="Run and check"), own["stop-code"]]
        whose = [Note("whose-code", NOT_YOURS, "quiet")] * self._file.borrowed
        return [Row("lesson-bar", buttons), *warning, *whose]

    def _versions(self, file: CodeFile) -> list[Button]:
        buttons, passed = super()._versions(file), self._page.records.get(self._key, "")
        if passed and passed != file.text and not file.borrowed:
            back = partial(self._replace, passed)
            buttons.append(Button("passing-code", "Back to what passed", back, icon="back"))
        return [
            replace(each, label="Start again") if each.name == "restore-code" else each
            for each in buttons
        ]
