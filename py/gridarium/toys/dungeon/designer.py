"""A designer's own room templates: opened from a file, or edited in the page."""

from functools import partial

from gridarium.core.errors import InputError
from gridarium.dungeon import read_templates, stock_text
from gridarium.dungeon.template import decoded
from gridarium.toys.common.actions import Action
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page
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
from gridarium.toys.dungeon.moves import UseTemplates


class Designer:
    """The draft is stored as it is typed, right or wrong. A board has only templates that work."""

    def __init__(self, page: Page) -> None:
        self._page, self._draft = page, Draft(page, "dungeon/templates")
        self._editing = False

    def open_file(self, _name: str, content: bytes) -> Action:
        action = self._use(text := decoded(content), field="")
        self._draft.replace(text)
        return action

    def section(self, board: DungeonBoard) -> Section:
        buttons = [
            Button("edit-templates", "Edit", partial(self._edit, editing=True), icon="pencil"),
            FilePicker("open-templates", "Open", self.open_file),
        ]
        about = "Draw rooms as small squares of # and . and have a level built from them."
        children = [Note("templates-note", about, "quiet"), Row("designing", buttons, "columns")]
        if board.templates:
            children.append(
                Button("stock", "Use the built-in rooms", UseTemplates(""), icon="reset")
            )
        return Section("templates-section", "Your own rooms", children)

    def dialog(self, board: DungeonBoard) -> list[Widget]:
        if not self._editing:
            return []
        text = self._draft.text or board.templates or stock_text()
        build, save = (
            partial(self._use, text, "templates"),
            partial(self._page.download, "rooms.txt", text),
        )
        buttons = [
            Button("use-templates", "Build with these", build, icon="play", primary=True),
            Button("save-templates", "Save", save, icon="download"),
        ]
        children = [
            Field("templates", "Templates", text, self._type, style="lines", live=True),
            Row("editing", buttons, "columns"),
            *self._draft.chooser("earlier-templates", self._draft.replace),
            Note(
                "draft-note",
                "Your text is kept in this browser. Clear it to start afresh.",
                "quiet",
            ),
        ]
        return [Dialog("designer", "Your own rooms", partial(self._edit, editing=False), children)]

    def _edit(self, *, editing: bool) -> None:
        self._editing = editing

    def _type(self, text: str) -> None:
        (self._draft.type if text else self._draft.replace)(decoded(text))

    def _use(self, text: str, field: str) -> Action:
        """A mistake in the text is shown beside `field`, or else beside the control used."""
        try:
            read_templates(text)
        except InputError as error:
            raise InputError(str(error), field) from None
        return [
            UseTemplates("" if text == stock_text() else text),
            partial(self._edit, editing=False),
        ]
