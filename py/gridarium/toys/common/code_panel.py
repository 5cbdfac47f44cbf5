"""The Code panel. It shows and keeps a visitor's code, but never runs it: toys/sandbox does."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.snapshot import pack, unpack
from gridarium.toys.common.actions import Action
from gridarium.toys.common.code_file import CodeFile
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import (
    Button,
    Field,
    FilePicker,
    Note,
    Row,
    Widget,
    action_of,
    describe,
)
from gridarium.workshop.listing import Listing, file_name, mark, source_of, yielded_line
from gridarium.workshop.mending import mended
from gridarium.workshop.user_code import LONGEST_SOURCE, checked_length, source_text

WARNING = (
    "This code came in a link, and anyone may have written it. Nothing runs until you press Run. "
    "It cannot reach the network or your saved work, but it can show you anything, so read it "
    "first, and type nothing private while it runs."
)
DAMAGED_CODE = (
    "The code in this link is damaged, perhaps cut short, or is too long. What is shown is not "
    "that code. Ask for the link again."
)


class CodeHost(ABC):
    """What a Code panel stands beside: a toy, or a lesson."""

    @abstractmethod
    def listing(self) -> Listing: ...

    @abstractmethod
    def run(self, name: str, source: str, **how: str) -> Action:
        """Start a run of a file's text. With `steps`, "start" or "mistake", it goes by lines."""

    @abstractmethod
    def share(self, name: str, source: str) -> Action:
        """Copy a link that holds a file's text."""

    def restored(self, module: str) -> Action:
        """Undo what a draft of a module has left running, now that the original is back."""
        return None

    def original(self, module: str) -> str:
        """The text that a draft begins as."""
        return source_of(module)

    def above(self, own: list[Widget]) -> list[Widget]:
        """The widgets above the editor, given the panel's own."""
        return own

    def versions(self, own: list[Button]) -> list[Button]:
        """The buttons that bring other versions of the file back, given the panel's own."""
        return own


class CodePanel:
    def __init__(self, page: Page, host: CodeHost) -> None:
        self._page, self._host = page, host
        self.message = ""
        self._open = self._running = False
        self._reading = ""  # A module that is shown in the algorithm's place, to read only.
        self._editing = ""  # One of the listing's `also_editable`, if that was chosen.
        self._files: dict[str, CodeFile] = {}
        self._shown: object = None
        # Why a link's code is not shown, and the edition of the text that is shown instead.
        self._link_problem = "", ""

    @property
    def is_open(self) -> bool:
        return self._open

    def follow_link(self, code: str | None, file: str = "") -> None:
        """Open the panel with the code that a link brings, if any.

        `code` is a link's packed source, for that `file`. If empty, it only opens the panel.
        """
        named = (each for each in self._host.listing().also_editable if file_name(each) == file)
        self._editing = next(named, "")
        self._running, self._open = False, code is not None
        self._reading, self.message, self._shown = "", "", None
        self._link_problem = "", ""
        if code:
            try:
                self.file.bring(checked_length(unpack(code, 4 * LONGEST_SOURCE)))
            except InputError:
                self.say_of_link(DAMAGED_CODE)
                self._page.tell("The code in this link is damaged.")

    def say_of_link(self, message: str) -> None:
        """Say why a link's code is not shown. That stays until other code is."""
        self._link_problem = message, self.file.edition

    def link_suffix(self) -> str:
        """What the address needs for a reload to show the same code, and again not to run it."""
        if not self._open:
            return ""
        return f"{self.file_suffix()}&code={pack(self.file.text) if self.file.borrowed else ''}"

    def file_suffix(self) -> str:
        """The part of a link that says which file its code is, unless that is the algorithm's."""
        return f"&code-file={file_name(self._editing)}" if self._editing else ""

    def handle(self, name: str, value: Any) -> Action:
        self.message = ""
        match name:
            case "open-code":
                self._open = True
            case "edit":
                self.file.edit(value["edition"], value["text"])
            case "find-mistake" if self._open:
                return self.run(steps="mistake")
            case "mend-code" if self._open:
                self.file.rewrite(mended(self.file.text))
                return self.run()
            case "ended":
                self._running, self.message = False, str(value or "")
            case _ if self._open:
                return action_of([*self._above(), *self._below()], name, value)
        return None

    def run(self, **how: str) -> Action:
        self._running = True
        return self._host.run(file_name(self.file.module), self.file.text, **how)

    def _halt(self) -> None:
        self._running = False
        self._page.request("halt")

    def _choose(self, module: str) -> None:
        listing, self._reading = self._host.listing(), module
        editing = module if module in listing.also_editable else ""
        if module not in listing.others and editing != self._editing:
            self._halt()
            self._editing = editing

    def open_at(self, module: str) -> None:
        self._open = True
        self._choose(module)

    def _close(self) -> None:
        self._halt()
        self._open = False

    def replace(self, text: str) -> None:
        """Make a text the draft."""
        self._halt()
        self.file.replace_draft(text)

    @property
    def file(self) -> CodeFile:
        return self._file_of(self._editing or self._host.listing().algorithm)

    def _file_of(self, module: str) -> CodeFile:
        if module not in self._files:
            self._files[module] = CodeFile(self._page, module, self._host.original(module))
        return self._files[module]

    def frame(self, epoch: int) -> dict[str, Any]:
        """The panel's part of a frame.

        `code` is left out if it has not changed, and is None if the panel is closed.
        """
        if not self._open:
            return {"code": None} if self._is_new((epoch,)) else {}
        listing, file = self._host.listing(), self.file
        file.refresh()
        reading = self._reading if self._reading in listing.others else ""
        module, above, below = reading or file.module, self._above(), self._below()
        edition, source = reading or file.edition, source_of(reading) if reading else file.original
        frame: dict[str, Any] = {"marks": mark("step", yielded_line(listing.steps, module), source)}
        if self._is_new((epoch, edition, above, below)):
            text = source if reading else file.text
            frame["code"] = {
                "editor": {
                    "edition": edition,
                    "file": module,
                    "text": text,
                    "fixed": bool(reading),
                },
                "above": list(map(describe, above)),
                "below": list(map(describe, below)),
            }
        return frame

    def _is_new(self, shown: object) -> bool:
        changed, self._shown = shown != self._shown, shown
        return changed

    def _above(self) -> list[Widget]:
        listing, file = self._host.listing(), self.file
        reading = self._reading in listing.others
        editable = map(self._file_of, (listing.algorithm, *listing.also_editable))
        files = [(each.module, f"{file_name(each.module)}{each.standing}") for each in editable]
        files += [(module, f"{file_name(module)} (to read)") for module in listing.others]
        shown = self._reading if reading else file.module
        step = partial(self.run, steps="start")
        bar = [
            Field("code-file", "File", shown, self._choose, style="select", choices=files),
            Button("run-code", "Run", self.run, icon="play", primary=True, enabled=not reading),
            Button("step-code", "Step through", step, icon="step", enabled=not reading),
            Button("stop-code", "Stop", self._halt, icon="stop", enabled=self._running),
            Button("close-code", "Close the code", self._close, icon="close", compact=True),
        ]
        warning = [Note("code-warning", WARNING, "strong")] * (file.warn and not reading)
        if self._link_problem[1] == file.edition:
            warning.append(Note("code-link-problem", self._link_problem[0], "strong"))
        return self._host.above([Row("code-bar", bar), *warning])

    def _below(self) -> list[Widget]:
        file, name = self.file, file_name(self.file.module)
        problem: list[Widget] = (
            [Note("code-problem", self.message, "strong")] if self.message else []
        )
        if self._reading in self._host.listing().others:
            return problem

        def borrow(_name: str, content: bytes) -> None:
            file.borrow(source_text(content), warn=False)

        def download() -> None:
            self._page.download(name, file.text)

        buttons = [
            *self._host.versions(self._versions(file)),
            FilePicker("open-code-file", "Open", borrow),
            Button("download-code", "Download", download, icon="download"),
            Button(
                "link-code", "Copy link", lambda: self._host.share(name, file.text), icon="link"
            ),
            *file.draft.chooser("earlier-code", self.replace),
        ]
        return [*problem, Row("code-buttons", buttons)]

    def _versions(self, file: CodeFile) -> list[Button]:
        draft = file.draft.text
        if file.borrowed:
            keep = "Replace my draft with this" if draft else "Keep as my draft"
            return [
                Button("keep-code", keep, lambda: file.replace_draft(file.text)),
                Button("discard-code", "Discard", [self._halt, file.show_draft], icon="trash"),
            ]
        if not draft and (last := next(iter(file.draft.earlier.values()), "")):
            return [
                Button("unrestore", "Bring my draft back", partial(self.replace, last), icon="undo")
            ]
        restore: Action = [
            partial(self.replace, file.original),
            partial(self._host.restored, file.module),
        ]
        return [
            Button(
                "restore-code", "Restore the original", restore, icon="reset", enabled=bool(draft)
            )
        ]
