"""A game master's own tables, as CSV from a spreadsheet."""

from functools import partial

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import read_text
from gridarium.core.snapshot import unpack
from gridarium.dungeon import read_tables, tables_text
from gridarium.toys.common.actions import Action
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, FilePicker, Note, Row, Section, Widget
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.moves import UseTables

RECORD = "dungeon/tables"  # The last that were opened, to use on any other dungeon.


def open_tables(page: Page, _name: str, content: bytes) -> Action:
    """A mistake is shown beside the control that was used."""
    try:
        read_tables(text := read_text(content, "a CSV file"))
    except InputError as error:
        raise InputError(str(error)) from None
    Draft(page, RECORD).replace(text)
    return UseTables(text)


def tables_section(page: Page, board: DungeonBoard) -> Section:
    def save() -> None:
        page.download("tables.csv", unpack(board.tables) if board.tables else tables_text())

    about = "Stock the rooms from a spreadsheet of your own monsters, treasure and traps."
    if board.tables:
        about = "Re-rolls and new dungeons draw on your tables."
    buttons = [
        FilePicker("open-tables", "Open tables", partial(open_tables, page)),
        Button(
            "save-tables", "Save tables" if board.tables else "Sample tables", save, icon="download"
        ),
    ]
    children: list[Widget] = [Note("tables-note", about, "quiet"), Row("csv", buttons, "columns")]
    if board.tables:
        children.append(
            Button("usual-tables", "Use the built-in tables", UseTables(""), icon="reset")
        )
    elif kept := page.records.get(RECORD):
        children.append(Button("my-tables", "Use my last tables", UseTables(kept)))
    return Section("tables-section", "Your own tables", children)
