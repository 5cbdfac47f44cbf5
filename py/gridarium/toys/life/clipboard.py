"""Copying and pasting cells."""

import zlib
from collections.abc import Callable
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.editing.edits import reading_piece
from gridarium.life.formats import writing_compactly
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.moves import OpenPattern

LONGEST_STORED = 200_000  # Characters. A longer text is kept only until the tab is closed.
_TEXT, _OWN_COPY = "life/clipboard", "life/own-copy"


class Clipboard:
    """Copies and pastes.

    The last text is stored, so it can be pasted after a reload or elsewhere.
    """

    def __init__(self, page: Page, editor: Editor, whole: Callable[[], Pattern]) -> None:
        self._page, self._editor, self._whole = page, editor, whole
        self._long_text = ""

    def paste(self, text: str) -> Action:
        """Open pasted text as a pattern with its rule or, in the midst of editing, as a piece."""
        ours = _checksum(text) == self._page.records.get(_OWN_COPY)
        return (
            self.hold(text, keep=True)
            if ours or self._editor.tool == "select"
            else [OpenPattern(text), lambda: self._keep(text)]
        )

    def paste_again(self) -> Action:
        if not (text := self._page.records.get(_TEXT) or self._long_text):
            keys = "" if self._page.screen.touch else ", or press Ctrl+V to paste from elsewhere"
            raise InputError(f"Copy some cells first{keys}.")
        return self.hold(text)

    def hold(self, text: str, *, keep: bool = False) -> Task:
        def holding() -> Work[Action]:
            rule = self._editor.replayer.universe.rule
            pattern = yield from reading_piece(text, rule)
            if not pattern.cells:
                raise InputError("There are no cells in that to paste.")
            notices = list(pattern.notices)
            if _running_name(pattern.rule) != _running_name(rule):
                notices.append(f"That piece was made for the rule {pattern.rule}, not {rule}.")
            if notices:
                self._page.tell(" ".join(notices))
            if keep:
                self._keep(text)
            return self._editor.hold(text, pattern.cells)

        return Task("Reading", holding(), gives_way=False)

    def copy(self, *, cutting: bool = False) -> Task:
        """Copy the selection or, if there is none, the whole pattern."""

        def copying() -> Work[Action]:
            pattern, selection = self._whole(), self._editor.selection
            if selection:
                pattern = replace(pattern.cropped(selection), name="", author="", comments=())
            text = yield from writing_compactly(pattern)
            self._keep(text)
            self._page.records.put(_OWN_COPY, _checksum(text), Kind.CHOICE)
            self._page.copy(text, f"Copied as {'macrocell' if text[0] == '[' else 'RLE'}.")
            return self._editor.change("clear") if cutting else None

        return Task("Copying", copying(), gives_way=False)

    def _keep(self, text: str) -> None:
        self._long_text = text
        self._page.records.put(_TEXT, text if len(text) <= LONGEST_STORED else "", Kind.CHOICE)


def _running_name(rule: Rule) -> str:
    """A name that is the same for all the rules under which a piece runs alike."""
    return Pattern(rule=rule).unmarked().rule.name.partition(":")[0]


def _checksum(text: str) -> str:
    """A checksum of a text that ignores white space, since a clipboard may change line ends."""
    return str(zlib.crc32("".join(text.split()).encode(errors="replace")))
