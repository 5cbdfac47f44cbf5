"""The dialog that prints the puzzles. It is not in the small archive that the cat starts from."""

from typing import Any

from gridarium.core.work import Work
from gridarium.pictures.cat.printed import CatPrintSettings, CatSheets
from gridarium.toys.common.actions import Action, Command, Export, Status, Task
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Dialog, Field, More, Row, Widget
from gridarium.toys.paper import forms
from gridarium.toys.paper.preview import Preview

_FOLDER = "cat/print/"
_WORDS = "word-puzzle", "word-par", "word-answers"
_KEPT = *forms.KEPT, *_WORDS, "title", "book", "per-page", "answers"


class PrintDialog:
    def __init__(self, page: Page) -> None:
        self._page, self.is_open = page, False
        self.form, self._preview = CatPrintSettings(per_page=4), Preview()

    def open(self) -> Action:
        self.form, self.is_open = forms.recalled(self._page, _FOLDER, self.form, _KEPT), True
        return self._enter({})

    def close(self) -> None:
        self.is_open = False

    def sheets(self) -> CatSheets:
        return CatSheets(self.form)

    def widgets(self, status: Status) -> list[Widget]:
        if not self.is_open:
            return []
        field, form = self._field, self.form
        kinds = [("false", "Sheets"), ("true", "Book")]
        more = [
            Row("print-paper", [field("paper"), *[field("gutter")] * form.book], "columns"),
            field("greys"),
            *forms.press_fields(field, form) * form.book,
            Row("words", [field(name, live=True) for name in _WORDS], "columns"),
        ]
        fields = [
            field("book", label="Make", style="segments", choices=kinds),
            Row("print-numbers", [field("first"), field("last"), field("per-page")], "columns"),
            field("title", live=True, placeholder="Surround the Cat"),
            *forms.cover_fields(field) * form.book,
            field("answers"),
            More("print-words", more, "Paper and words"),
        ]
        label = "Download the book" if form.book else "Download the PDF"
        pages = self._preview.widgets(label, Export("pdf", then=self.close), status)
        halves = Row("print-halves", [Row("print-form", fields, "stack"), pages], "split")
        return [Dialog("print-dialog", "Print the puzzles", [Command.STOP, self.close], [halves])]

    def _field(self, name: str, **changes: Any) -> Field:
        return setting_field(self.form, name, self._enter, **changes)

    def _enter(self, texts: dict[str, str]) -> Task:
        self.form = self.form.changed(texts)
        forms.keep(self._page, _FOLDER, self.form, [name for name in texts if name in _KEPT])
        return Task("Drawing the preview", self._previewing())

    def _previewing(self) -> Work[None]:
        preview = Preview(self.sheets())
        yield from preview.turning(0)
        self._preview = preview
