"""A designer's own room templates: opened from a file, or edited in the page."""

from functools import partial

from gridarium.core.errors import InputError
from gridarium.dungeon.templates.drafts import decoded
from gridarium.dungeon.templates.sets import FLOW, GRID, PIECES, method_for, read_set, stock_text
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

_BUILT_IN = {PIECES: "Rooms of any size", GRID: "Rooms on a grid"}


class Designer:
    """The editor of room templates.

    The draft is stored as it is typed, right or wrong. A board has only templates that work.
    """

    def __init__(self, page: Page) -> None:
        self._page, self._draft = page, Draft(page, "dungeon/templates")
        self._editing = False

    def open_file(self, _name: str, content: bytes, chosen: str = "") -> Action:
        action = self._use(text := decoded(content), chosen, field="")
        self._draft.replace(text)
        return action

    def section(self, board: DungeonBoard) -> Section:
        with_flow = FLOW if board.built_flow else ""
        buttons = [
            Button(
                "edit-templates", "Edit rooms", partial(self._edit, editing=True), icon="pencil"
            ),
            FilePicker("open-templates", "Open rooms", partial(self.open_file, chosen=with_flow)),
        ]
        about = "Draw rooms of any size in # and . and have a level built from them."
        children = [Note("templates-note", about, "quiet"), Row("designing", buttons, "columns")]
        if board.templates:
            method = method_for(board.templates, board.settings.method)
            back = UseTemplates("", method)
            children.append(Button("stock", "Use the built-in rooms", back, icon="reset"))
        return Section("templates-section", "Your own rooms", children)

    def dialog(self, board: DungeonBoard) -> list[Widget]:
        if not self._editing:
            return []
        method = board.settings.method
        text = self._draft.text or board.templates or stock_text(GRID if method == GRID else PIECES)
        build = partial(
            self._use,
            text,
            method if board.built_flow or (board.templates and method != FLOW) else "",
            "templates",
        )
        save = partial(self._page.download, "rooms.txt", text)
        buttons = [
            Button("use-templates", "Build with these", build, icon="play", primary=True),
            Button("save-templates", "Save", save, icon="download"),
        ]
        examples = [
            Button(f"built-in-{name}", label, partial(self._draft.replace, stock_text(name)))
            for name, label in _BUILT_IN.items()
        ]
        children = [
            Field("templates", "Templates", text, self._type, style="lines", live=True),
            Row("editing", buttons, "columns"),
            Note("draft-note", "Your text is kept in this browser. Start afresh with:", "quiet"),
            Row("built-in-sets", examples, "columns"),
            *self._draft.chooser("earlier-templates", self._draft.replace),
        ]
        return [Dialog("designer", "Your own rooms", partial(self._edit, editing=False), children)]

    def _edit(self, *, editing: bool) -> None:
        self._editing = editing

    def _type(self, text: str) -> None:
        (self._draft.type if text else self._draft.replace)(decoded(text))

    def _use(self, text: str, chosen: str, field: str) -> Action:
        """A mistake in the text is shown beside `field`, or else beside the control used."""
        built_in = next((name for name in _BUILT_IN if text == stock_text(name)), None)
        built_in = None if chosen == FLOW else built_in  # A flow takes any rooms as its pieces.
        method = built_in or method_for(text, chosen)
        try:
            read_set(text, method)
        except InputError as error:
            raise InputError(str(error), field) from None
        return [UseTemplates("" if built_in else text, method), partial(self._edit, editing=False)]
