"""Patterns in and out: files, the clipboard and pictures."""

import re
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.life.formats import WRITERS, reading, writing_compactly
from gridarium.life.formats.heading import one_line
from gridarium.life.formats.source import text_of
from gridarium.life.pattern import Pattern
from gridarium.life.settings import LifeSettings
from gridarium.life.work import Work
from gridarium.pictures.life.dish import pattern_scene
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.runner import Runner
from gridarium.toys.life.story import LARGEST_SAVE, Story

_SUFFIXES = re.compile(r"(\.[A-Za-z]{1,5})+$")


class Transfer:
    def __init__(self, toy: Runner, editor: Editor) -> None:
        self._toy, self._editor = toy, editor
        self.clipboard = ""
        self._copied_here = False

    def open(self, content: str | bytes, file_name: str = "") -> None:
        self._toy.stop()
        self._toy.attempt("Opening", self._opening(content, file_name), insist=True)

    def _opening(self, content: str | bytes, file_name: str) -> Work[None]:
        text = yield from text_of(content)
        pattern = yield from reading(text)
        if not pattern.name and (stem := one_line(_SUFFIXES.sub("", file_name)).strip()):
            pattern, text = replace(pattern, name=stem), f"#N {stem}\n{text}"
        if len(text) > LARGEST_SAVE:
            warning = "This pattern is too large to survive a reload, so keep its file."
            pattern = replace(pattern, notices=(*pattern.notices, warning))
        settings = LifeSettings(engine=self._toy.settings.engine)
        self._toy.show_new(Story.starting(pattern, text), settings)

    def paste(self, text: str) -> None:
        """Text from elsewhere opens, with its rule. In the midst of editing, it is a piece."""
        ours = self._copied_here and text.split() == self.clipboard.split()
        if ours or self._editor.tool == "select":
            self.hold(text)
        else:
            self.open(text)
        self.clipboard, self._copied_here = text, ours

    def paste_again(self) -> None:
        if not self.clipboard:
            raise InputError("Copy some cells first, or press Ctrl+V to paste from elsewhere.")
        self.hold(self.clipboard)

    def hold(self, text: str) -> None:
        self._toy.attempt("Reading", self._holding(text), insist=True)

    def _holding(self, text: str) -> Work[None]:
        pattern = yield from reading(text)
        if not pattern.cells:
            raise InputError("There are no cells in that to paste.")
        self._editor.hold(text, pattern.cells)
        rule, notices = self._toy.universe.rule, list(pattern.notices)
        if pattern.rule.on(rule.grid) != rule:
            notices.append(f"That piece was made for the rule {pattern.rule}, not {rule}.")
        if notices:
            self._toy.page.tell(" ".join(notices))

    def copy(self) -> None:
        """The selection, or without one, the whole pattern."""
        self._toy.attempt("Copying", self._copying(), insist=True)

    def _copying(self) -> Work[None]:
        pattern, selection = self._toy.pattern, self._editor.selection
        if selection:
            pattern = Pattern(pattern.cells.cropped(selection), pattern.rule, pattern.generation)
        text = yield from writing_compactly(pattern)
        self.clipboard, self._copied_here = text, True
        self._toy.page.copy(text, f"Copied as {'macrocell' if text[0] == '[' else 'RLE'}.")

    def cut(self) -> None:
        self.copy()
        self._editor.change("clear")

    def save(self, kind: str) -> None:
        self._toy.attempt("Saving", self._saving(kind))

    def _saving(self, kind: str) -> Work[None]:
        text = yield from WRITERS[kind](self._toy.pattern)
        self._toy.page.download(self._file_name(kind), text)

    def save_picture(self) -> None:
        pattern, page, name = self._toy.pattern, self._toy.page, self._file_name("png")
        scene, scale = pattern_scene(pattern)
        page.png(scene, scale, lambda picture: page.download(name, picture), page.screen.palette)

    def _file_name(self, suffix: str) -> str:
        stem = "-".join(re.findall(r"\w+", self._toy.board.now.name.lower()))[:60]
        return f"{stem or 'pattern'}.{suffix}"
