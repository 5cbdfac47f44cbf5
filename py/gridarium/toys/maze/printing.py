"""The dialog that prints worksheets, a sheet for each child of a class, or a book."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError
from gridarium.core.settings import setting
from gridarium.core.work import Work
from gridarium.exports.maze import MazeExport
from gridarium.maze import Mask, choices
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.maze import Algorithm
from gridarium.pictures.maze.class_list import LONGEST_LIST, read_names
from gridarium.pictures.maze.print_series import BOOK_LEVELS, BOOK_MAZES, Series
from gridarium.pictures.maze.print_settings import WORDS, PrintSettings
from gridarium.pictures.maze.sheets import MOST_MAZES, Worksheets
from gridarium.pictures.paper.layout import PENCIL
from gridarium.toys.common.actions import Action, Command, Export, Status, Task
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import (
    Dialog,
    Field,
    More,
    Row,
    Widget,
)
from gridarium.toys.maze.class_form import RECORD, class_widgets, headings_of, open_class
from gridarium.toys.maze.masks import mask_of_text
from gridarium.toys.maze.toy import MazeBoard, Titled
from gridarium.toys.paper import forms
from gridarium.toys.paper.preview import Preview

CLASS_SIZE = 30
_LEVELS = {name: level.label for name, level in LEVELS.items()}
# The maze on screen may be far too fine for a child, so a class and a book start from a level.
_USUAL_LEVELS = {"class": "age-8", "book": BOOK_LEVELS[0]}
# These settings stay on this device for next time, and never go into a link.
_KEPT = (*forms.KEPT, "names", "names-column", "name-shapes", "command", *WORDS)
_MOST_CELLS_PREVIEWED = 20_000  # A page with more cells than this gets no preview.


@dataclass(frozen=True)
class PrintForm(PrintSettings):
    print_as: str = setting(
        "sheets",
        "What to make.",
        label="Make",
        choices={"sheets": "Sheets", "class": "Class list", "book": "Book"},
    )
    who: str = setting(
        "",
        "Print this maze, or mazes of a level.",
        label="For",
        choices={"": "This maze"} | _LEVELS,
    )
    last_level: str = setting(
        BOOK_LEVELS[1], "The level that a book ends on.", label="Rising to", choices=_LEVELS
    )
    mixed: bool = setting(
        True, "Let shapes, silhouettes, drawn answers and bridges take turns.", label="Mixed shapes"
    )
    names: str = setting("", "Type the names, or paste them from a table.", high=LONGEST_LIST)
    names_column: str = setting("", "The column of a table that holds the names.", high=20)
    name_shapes: bool = setting(
        False, "Make each maze spell its child’s name.", label="Each maze in the shape of its name"
    )
    count: int | None = setting(None, "How many to print.", label="Mazes", low=1, high=MOST_MAZES)
    first_seed: int = setting(
        0,
        "The same seed and settings print the same mazes again.",
        label="Seed",
        low=0,
        high=LARGEST_SEED,
    )

    @property
    def mazes(self) -> int:
        usual = BOOK_MAZES if self.print_as == "book" else CLASS_SIZE if self.who else self.per_page
        return self.count or usual

    @property
    def top_level(self) -> str:
        return max(self.who or self.last_level, self.last_level, key=list(LEVELS).index)


def title_field(board: MazeBoard, name: str, then: Action = None) -> Field:
    def enter(texts: dict[str, str]) -> Action:
        return [Titled(texts["title"]), then]

    options = PrintSettings(title=board.title)
    return setting_field(options, "title", enter, name=name, live=True, placeholder="Find the way")


def _preview_of(sheets: Worksheets) -> Preview:
    def remark() -> str:
        narrow = ", which is narrow for a pencil" if sheets.millimetres < PENCIL else ""
        paths = f"The narrowest paths are {sheets.millimetres:.1f} mm{narrow}."
        return f"{paths} {sheets.remark}" if sheets.made else ""

    if sheets.options.per_page * sheets.settings.rough_cells > _MOST_CELLS_PREVIEWED:
        return Preview(about="This is too large for a preview.")
    return Preview(sheets, remark=remark)


class PrintDialog:
    def __init__(
        self, page: Page, algorithm: Algorithm | None, board: Callable[[], MazeBoard]
    ) -> None:
        self._page, self._algorithm, self._board = page, algorithm, board
        self._form = PrintForm()
        self._open = False
        self._preview, self._sheet_count = Preview(), 0
        self._masks: dict[str, Mask] = {}
        self._on_closing: Action = None

    def open(self, on_closing: Action) -> Action:
        settings, self._form = self._board().settings, self._recalled()
        self._open, self._on_closing, self._preview = True, on_closing, Preview()
        who = settings.level or (self._form.who if self._form.print_as in _USUAL_LEVELS else "")
        return self._enter({"who": who, "first-seed": str(settings.seed)})

    def open_class(self, content: bytes) -> Action:
        return open_class(self._page, content, self._enter)

    def options(self) -> PrintSettings:
        """The title and the words, for a picture of one maze."""
        return replace(self._recalled(), title=self._board().title)

    def export(self) -> MazeExport:
        form, board = self._form, self._board()
        settings = replace(board.settings, seed=form.first_seed)
        if form.who and form.who != settings.level:
            settings = choices.changed(settings, {"level": form.who})
        options = replace(form, title=board.title, book=form.print_as == "book")
        series, count = Series(), form.mazes
        if form.print_as == "book" and form.who:
            series = Series(form.top_level, form.mixed)
        elif form.print_as == "class":
            if not (names := read_names(form.names, form.names_column)):
                raise InputError("Type or paste the names, one on each line.", "names")
            series = Series(names=names, spell=self._spell if form.name_shapes else None)
            options, count = replace(options, per_page=1), len(names)
        grown = board.kept.maze(board.settings) if board.kept else None
        return MazeExport(
            settings, options, self._algorithm, count=count, grown=grown, series=series
        )

    def widgets(self, status: Status) -> list[Widget]:
        if not self._open:
            return []
        children = [Row("print-halves", [*self.form(), self._pages(status)], "split")]
        return [Dialog("print-dialog", "Print mazes", [Command.STOP, self.close], children)]

    def form(self) -> list[Widget]:
        field, kind = self._field, self._form.print_as
        title = title_field(self._board(), "title", self._refresh)
        title.placeholder = self._form.word_heading
        word, last_word = self._word, "spare" if kind == "book" else "seed"
        gutter = [field("gutter")] if kind == "book" else []
        first: list[Widget] = [
            field("print-as", style="segments"),
            field("who", style="segments", label="From" if kind == "book" else "For"),
            *(self._class_list() if kind == "class" else [self._numbers()]),
            title,
            *(forms.cover_fields(field) if kind == "book" else []),
            field("answers"),
        ]
        more: list[Widget] = [
            Row("print-paper", [field("paper"), *gutter, field("first-seed")], "columns"),
            *([field("mixed")] if kind == "book" and self._form.who else []),
            field("greys"),
            *(forms.press_fields(field, self._form) if kind == "book" else []),
            word("heading"),
            Row("words-of-a-sheet", [*map(word, ("name", "start", "finish"))], "columns"),
            Row("words-of-a-set", [*map(word, ("maze", last_word, "answers"))], "columns"),
            word("levels"),
            *([] if kind == "book" else [field("command")]),
        ]
        return [Row("print-form", [*first, More("print-words", more, "Paper and words")], "stack")]

    def _recalled(self) -> PrintForm:
        return forms.recalled(self._page, "maze/", self._form, _KEPT)

    def _field(self, name: str, **changes: Any) -> Field:
        return setting_field(self._form, name, self._enter, **changes)

    def _word(self, name: str) -> Field:
        return self._field(f"word-{name}", live=True, placeholder="Left out")

    def _pages(self, status: Status) -> Widget:
        form = self._form
        count = self._sheet_count if form.print_as == "class" else form.mazes
        label = f"Download {count} mazes as a PDF" if count > 1 else "Download the PDF"
        label = "Download the book" if form.print_as == "book" else label
        return self._preview.widgets(label, Export("pdf", then=self.close), status)

    def _numbers(self) -> Widget:
        form = self._form
        fields = [self._field("count", value=str(form.mazes)), self._field("per-page")]
        if form.print_as == "book" and form.who:
            fields.insert(0, self._field("last-level", value=form.top_level))
        return Row("print-numbers", fields, "columns")

    def _class_list(self) -> list[Widget]:
        names = self._field("names", style="prose", live=True, placeholder="Emma\nNoah\nŁucja")
        read = class_widgets(self._page, self._form.names, self._form.names_column, self._enter)
        return [names, *read, self._field("name-shapes")]

    def _enter(self, texts: dict[str, str]) -> Action:
        if texts.get("print-as") in _USUAL_LEVELS and not self._form.who:
            texts = texts | {"who": _USUAL_LEVELS[texts["print-as"]]}
        if "names" in texts and headings_of(texts["names"]) != headings_of(self._form.names):
            texts = texts | {"names-column": ""}
        self._form = self._form.changed(texts | ({"count": ""} if "print-as" in texts else {}))
        if "names" in texts:
            Draft(self._page, RECORD).type(self._form.names or " ")
        forms.keep(self._page, "maze/", self._form, sorted((texts.keys() & _KEPT) - {"names"}))
        return self._refresh()

    def _refresh(self) -> Task:
        return Task("Drawing the preview", self._previewing())

    def _previewing(self) -> Work[None]:
        """Draw the preview.

        The old pages stay until the new are ready, so that nothing flickers.
        """
        self._sheet_count = 0
        if self._form.print_as == "class" and not self._form.names.strip():
            self._preview = Preview(about="Each name gets a sheet with a maze of its own.")
            return
        try:
            sheets = self.export().sheets
            preview, self._sheet_count = _preview_of(sheets), sheets.count
            yield from preview.turning(0)
        except InputError as error:
            self._preview = Preview(about=str(error))
            raise
        self._preview = preview

    def _spell(self, name: str) -> Work[Mask]:
        if name not in self._masks:
            try:
                self._masks[name] = yield from mask_of_text(self._page, name)
            except InputError as error:
                raise InputError(str(error), "names") from None
        return self._masks[name]

    def close(self) -> Action:
        self._open, self._preview = False, Preview()
        return self._on_closing
