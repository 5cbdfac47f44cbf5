"""A game master's own tables: opening them, and the dialog that shows how they are understood."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import PurePath

from gridarium.core.errors import InputError
from gridarium.core.snapshot import unpack
from gridarium.core.work import Work
from gridarium.dungeon import Tables, tables_text
from gridarium.dungeon.key.wording import listed
from gridarium.dungeon.stocking.tables import KINDS
from gridarium.dungeon.tables.headings import ROLES, role_of
from gridarium.dungeon.tables.layout import Layout, find_layouts, layouts_text, named_after
from gridarium.dungeon.tables.reading import WANTED, tables_in
from gridarium.tabular.files import text_of
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page
from gridarium.toys.common.table_files import text_in
from gridarium.toys.common.widgets import (
    Button,
    Dialog,
    Field,
    FilePicker,
    Note,
    Row,
    Section,
    Widget,
)
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.moves import UseTables

RECORD = "dungeon/tables"  # The last tables that were brought, to use on any other dungeon.
MOST_TABLES_SHOWN, MOST_COLUMNS_SHOWN = 30, 24

_KINDS = {kind: f"{kind}s" for kind in KINDS} | {"occupant": "creatures", "loot": "treasures"}
_ROLES = {role: role.capitalize() for role in ROLES} | {
    "table": "Kind of entry",
    "count": "How many",
    "weight": "How often",
    "rating": "Challenge rating",
    "other": "Print as it is",
    "skip": "Leave out",
}


class OwnTables:
    """A correction is written into the tables' text, so that it goes wherever they go."""

    def __init__(self, page: Page) -> None:
        self._page, self._draft = page, Draft(page, RECORD)
        self._text: str | None = None  # What the dialog shows, while it is open.

    def open_file(self, name: str, content: bytes) -> Action:
        def opening() -> Work[Action]:
            text = yield from text_in(self._page, content, WANTED, role_of)
            layouts = find_layouts(text)
            if (named := named_after(layouts, PurePath(name).stem)) != layouts:
                text = layouts_text(named)
            return self.use(text)

        return Task("Reading the tables", opening(), gives_way=False)

    def use(self, text: str) -> Action:
        """Stock from these tables or, if they cannot be read, open the dialog to put them right."""
        layouts, tables = _understood(text)
        if isinstance(tables, InputError):
            if not layouts and self._text is None:
                raise InputError(str(tables))
            self._text = text
            return None
        self._draft.replace(text)
        self._text = None
        self._page.tell(f"Your tables have {_summary(tables)}.")
        return UseTables(text)

    def show(self, text: str) -> Action:
        self._text = text_of(text, WANTED)
        return None

    def section(self, board: DungeonBoard) -> Section:
        def text() -> str:
            return unpack(board.tables) if board.tables else ""

        def save() -> None:
            content = layouts_text(find_layouts(text())) if board.tables else tables_text()
            self._page.download("tables.csv", content)

        def show() -> Action:
            return self.show(text() or self._draft.text)

        about = "Stock the rooms from your own monsters, treasure and traps."
        if board.tables:
            about = "Re-rolls and new dungeons draw on your tables."
        saving, showing = "Save tables", "See how your tables are read"
        if not board.tables:
            saving, showing = "Sample tables", "Paste or type tables"
        buttons = [
            FilePicker("open-tables", "Open tables", self.open_file),
            Button("save-tables", saving, save, icon="download"),
        ]
        children = [Note("tables-note", about, "quiet"), Row("csv", buttons, "columns")]
        children.append(Button("show-tables", showing, show))
        if board.tables:
            usual = Button("usual-tables", "Use the built-in tables", UseTables(""), icon="reset")
            children.append(usual)
        elif kept := self._draft.text:
            children.append(Button("my-tables", "Use my last tables", partial(self.use, kept)))
        return Section("tables-section", "Your own tables", children)

    def dialog(self) -> list[Widget]:
        if (text := self._text) is None:
            return []
        layouts, tables = _understood(text)
        ready = not isinstance(tables, InputError)
        verdict = str(tables) if isinstance(tables, InputError) else f"{_summary(tables)}."
        if not text.strip():
            verdict = "Paste cells from a spreadsheet, a Markdown table or a list."
        example = "d6, Monster, Number\n1-4, cellar rat, 2d4\n5-6, bone hound, 1"
        typing = [
            Field(
                "tables", "Tables", text, self._type, style="lines", live=True, placeholder=example
            ),
            *self._draft.chooser("earlier-tables", self._type),
        ]
        use = partial(self.use, text)
        reading = [
            Note("tables-read", verdict, "strong"),
            Button("use-tables", "Use these tables", use, primary=True, enabled=ready),
            *(self._table(layouts, index) for index in range(len(layouts))[:MOST_TABLES_SHOWN]),
        ]
        halves = [Row("tables-typed", typing, "stack"), Row("tables-understood", reading, "stack")]
        children = [Row("tables-halves", halves, "split")]
        return [Dialog("tables-dialog", "Your own tables", self._close, children)]

    def _table(self, layouts: list[Layout], index: int) -> Widget:
        layout = layouts[index]

        def correct(corrected: Layout) -> None:
            self._type(layouts_text([*layouts[:index], corrected, *layouts[index + 1 :]]))

        def set_kind(kind: str) -> None:
            correct(replace(layout, kind=kind if kind in KINDS else layout.kind))

        def set_role(column: int, role: str) -> None:
            if role in ROLES:
                correct(layout.with_role(column, role))

        kinds = [("", "Choose…")] * (not layout.kind)
        kinds += [(kind, label.capitalize()) for kind, label in _KINDS.items()]
        kind = Field(
            f"kind-{index}", "It holds", layout.kind, set_kind, style="select", choices=kinds
        )
        columns = [
            Field(
                f"column-{index}-{column}",
                _column_label(layout, column),
                role,
                partial(set_role, column),
                style="select",
                choices=[*_ROLES.items()],
            )
            for column, role in enumerate(layout.roles[:MOST_COLUMNS_SHOWN])
        ]
        fields = columns if "table" in layout.roles else [kind, *columns]
        pairs = [
            Row(f"columns-{index}-{first}", fields[first : first + 2], "columns")
            for first in range(0, len(fields), 2)
        ]
        return Section(f"table-{index}", layout.label or f"Table {index + 1}", pairs)

    def _type(self, text: str) -> None:
        """The first change sets the last tables aside, among the earlier drafts."""
        going_on = self._text == self._draft.text and text.strip()
        self._text = text_of(text, WANTED)
        (self._draft.type if going_on else self._draft.replace)(self._text)

    def _close(self) -> None:
        self._text = None


@lru_cache(maxsize=1)
def _understood(text: str) -> tuple[list[Layout], Tables | InputError]:
    layouts: list[Layout] = []
    try:
        layouts = find_layouts(text)
        return layouts, tables_in(layouts)
    except InputError as error:
        return layouts, error


def _summary(tables: Tables) -> str:
    counts = [(len(rows), _KINDS[kind]) for kind, rows in tables.items()]
    return listed([f"{count:,} {words[: -1 if count == 1 else None]}" for count, words in counts])


def _column_label(layout: Layout, column: int) -> str:
    """A column's heading and its first cell."""
    first = next(filter(None, (line.cell(column) for line in layout.lines)), "")
    label = ": ".join(filter(None, [layout.headings[column], first])) or f"Column {column + 1}"
    return label if len(label) <= 26 else f"{label[:25]}…"
