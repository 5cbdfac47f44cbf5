"""A designer's own room templates: opened from a file, or edited in the page."""

from typing import TYPE_CHECKING

from gridarium.core.errors import InputError
from gridarium.dungeon import TemplatesSettings, read_templates, stock_text
from gridarium.dungeon.template import decoded
from gridarium.toys.common.widgets import (
    Button,
    Dialog,
    Field,
    FilePicker,
    Note,
    Row,
    Section,
    Verbatim,
    Widget,
)
from gridarium.toys.dungeon import choices
from gridarium.toys.dungeon.board import Board

if TYPE_CHECKING:
    from gridarium.toys.dungeon.toy import DungeonToy

DRAFT = "dungeon/templates"


class Designer:
    """The draft is stored as it is typed, right or wrong. A board has only templates that work."""

    def __init__(self, toy: "DungeonToy") -> None:
        self._toy = toy
        self._editing = False

    @property
    def _draft(self) -> str:
        return self._toy.page.records.get(DRAFT) or self._toy.board.templates or stock_text()

    def open_file(self, _name: str, content: bytes) -> None:
        text = decoded(content)
        self._use(text)
        self._keep(text)

    def _keep(self, text: str) -> None:
        self._toy.page.store(DRAFT, decoded(text))

    def _use(self, text: str) -> None:
        toy, settings = self._toy, self._toy.settings
        read_templates(text)
        if not isinstance(settings, TemplatesSettings):
            settings = choices.changed(settings, "method", TemplatesSettings.method)
        toy.show(Board(settings, toy.method(settings), "" if text == stock_text() else text))
        self._editing = False

    def _edit(self, *, editing: bool) -> None:
        self._editing = editing

    def sections(self) -> list[Widget]:
        toy, board = self._toy, self._toy.board
        sections: list[Widget] = []
        if board.dungeon and (plan := board.dungeon.plan) and toy.options.view == "gm":
            about = "PS is the start, P the main path, E the end and X a side room."
            children = [
                Verbatim("plan", plan, "The plan of the rooms", 12),
                Note("plan-note", f"{about} Arrows are openings.", "quiet"),
                Button("copy-plan", "Copy", lambda: toy.page.copy(plan + "\n"), icon="copy"),
            ]
            sections.append(Section("plan-section", "The plan as text", children, unfolded=True))
        buttons = [
            Button("edit-templates", "Edit", lambda: self._edit(editing=True), icon="pencil"),
            FilePicker("open-templates", "Open", self._pick),
        ]
        about = "Draw rooms as small squares of # and . and have a level built from them."
        children = [Note("templates-note", about, "quiet"), Row("designing", buttons, "columns")]
        if board.templates:
            label = "Use the built-in rooms"
            children.append(Button("stock", label, lambda: self._use(stock_text()), icon="reset"))
        return [*sections, Section("templates-section", "Your own rooms", children)]

    def _pick(self, name: str, content: bytes) -> None:
        try:
            self.open_file(name, content)
        except InputError as error:
            raise InputError(str(error)) from None  # Beside the picker, since the editor is shut.

    def dialog(self) -> list[Widget]:
        if not self._editing:
            return []
        page = self._toy.page
        buttons = [
            Button("use-templates", "Build with these", self._build, icon="play", primary=True),
            Button(
                "save-templates",
                "Save",
                lambda: page.download("rooms.txt", self._draft),
                icon="download",
            ),
        ]
        children = [
            Field("templates", "Templates", self._draft, self._keep, style="lines"),
            Row("editing", buttons, "columns"),
            Note(
                "draft-note",
                "Your text is kept in this browser. Clear it to start afresh.",
                "quiet",
            ),
        ]
        return [Dialog("designer", "Your own rooms", lambda: self._edit(editing=False), children)]

    def _build(self) -> None:
        try:
            self._use(self._draft)
        except InputError as error:
            raise InputError(str(error), "templates") from None
