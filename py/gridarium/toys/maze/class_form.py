"""The part of the Print dialog that opens a class list and shows how it is understood."""

from collections.abc import Callable
from functools import lru_cache

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import WORKBOOK, kind_of
from gridarium.core.work import Work
from gridarium.pictures.maze.class_headings import role_of
from gridarium.pictures.maze.class_list import WANTED, columns_in, read_names
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page
from gridarium.toys.common.table_files import text_in
from gridarium.toys.common.widgets import Field, FilePicker, Note, Row, Widget

RECORD = "maze/names"
MOST_COLUMNS_SHOWN, MOST_NAMES_SHOWN = 40, 60


Enter = Callable[[dict[str, str]], Action]
"""Changes some of the Print dialog's settings."""


def holds_a_class(name: str, content: bytes) -> bool:
    """Whether a file that is dropped on the maze is meant as a class list, and not as a shape."""
    return name.lower().endswith((".csv", ".tsv")) or kind_of(content) == WORKBOOK


def open_class(page: Page, content: bytes, enter: Enter) -> Task:
    """Read a class list from a file. The list that it replaces is kept among the earlier drafts."""

    def opening() -> Work[Action]:
        text = yield from text_in(page, content, WANTED, role_of, shown=True)
        draft = Draft(page, RECORD)
        if draft.text.strip():
            draft.set_aside(draft.text)
        return enter({"print-as": "class", "names": text})

    return Task("Reading the list", opening(), gives_way=False)


def class_widgets(page: Page, text: str, column: str, enter: Enter) -> list[Widget]:
    def open_file(_name: str, content: bytes) -> Action:
        return open_class(page, content, enter)

    def choose(number: str) -> Action:
        return enter({"names-column": number})

    controls: list[Widget] = [FilePicker("open-names", "Open a class list", open_file)]
    if len(headings := headings_of(text)) > 1:
        choices = [("", "Find them for me")]
        choices += [(str(at), f"Column {at}: {it[:30]}") for at, it in enumerate(headings, 1) if it]
        choices += [("1+2", "Columns 1 and 2"), ("2+1", "Columns 2 and 1")]
        label = "The names are in"
        controls.append(
            Field("names-column", label, column, choose, style="select", choices=choices)
        )
    controls += Draft(page, RECORD).chooser("earlier-names", lambda it: enter({"names": it}))
    read = _names_read(text, column)
    return [*[Note("names-read", read, "quiet")] * bool(read), Row("class-file", controls, "stack")]


@lru_cache(maxsize=2)
def headings_of(text: str) -> tuple[str, ...]:
    try:
        return tuple(columns_in(text)[:MOST_COLUMNS_SHOWN])
    except InputError:
        return ()


@lru_cache(maxsize=1)
def _names_read(text: str, column: str) -> str:
    """A line that shows the names in a list.

    It is empty for a refused list, which the preview reports.
    """
    try:
        names = read_names(text, column)
    except InputError:
        return ""
    shown = ", ".join(names[:MOST_NAMES_SHOWN]) + " …" * (len(names) > MOST_NAMES_SHOWN)
    return f"{len(names)} name{'s' * (len(names) > 1)}: {shown}" if names else ""
