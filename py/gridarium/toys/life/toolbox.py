"""The editor's buttons: its tools, and what can be done to a selection or a piece."""

from functools import partial

from gridarium.toys.common.controls import Tool, icon_button, tool_buttons
from gridarium.toys.common.widgets import Button, Widget
from gridarium.toys.life.palette import palette
from gridarium.toys.life.view import LifeView

TOOLS = {
    "draw": Tool(
        "Draw", "pencil", "F2", "Drag to draw cells, then play and watch them live and die."
    ),
    "select": Tool("Select", "select", "F4", "Drag to select cells. Drag a selection to move it."),
    "move": Tool("Move the view", "move", "h", "Drag to look around. Scroll or pinch to zoom."),
    "erase": Tool("Erase", "eraser", "e", "Drag over cells to erase them."),
    "label": Tool(
        "Labels and arrows",
        "label",
        "L",
        "Click to write a label. Drag to draw an arrow, which a click removes.",
    ),
}


def tools(view: LifeView) -> list[Button]:
    """The tools on show. The eraser waits for an edit, since the pencil erases too.

    Labels wait for that too, or for a pattern from a file, or for the Study tab.
    """
    board = view.board
    *others, eraser, labels = tool_buttons(TOOLS, view.editor.tool, view.editor.take)
    eraser.shown = bool(eraser.pressed or board.timeline.edits)
    is_own = board.timeline.edits or board.timeline.source or board.annotations
    labels.shown = bool(labels.pressed or is_own or view.mode == "study")
    return [*others, eraser, labels]


def tool_options(view: LifeView) -> list[Widget]:
    editor, clipboard = view.editor, view.clipboard
    turns = [
        icon_button("rotate", "Turn clockwise", partial(editor.carry, "clockwise")),
        icon_button("flip-x", "Flip left for right", partial(editor.carry, "flip-x")),
        icon_button("flip-y", "Flip top for bottom", partial(editor.carry, "flip-y")),
    ]
    if editor.piece:
        place = Button("put-down", "Place", editor.put_down, keys=("Enter",), primary=True)
        return [place, *turns, icon_button("let-go", "Cancel", editor.let_go, icon="close")]
    if editor.tool != "select" and not editor.selection:
        return palette(editor, dark=view.page.screen.dark)
    changes = [
        icon_button("cut", "Cut", partial(clipboard.copy, cutting=True)),
        icon_button("delete", "Clear", partial(editor.change, "clear"), icon="trash"),
        *turns,
        icon_button("fill", "Fill at random", editor.fill, icon="dice"),
    ]
    return [
        Button("select-all", "Select all", editor.select_all, shown=not editor.selection),
        icon_button("copy", "Copy", clipboard.copy),
        icon_button("paste", "Paste", clipboard.paste_again),
        *(changes if editor.selection else ()),
    ]
