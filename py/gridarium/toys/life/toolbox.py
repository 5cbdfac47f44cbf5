"""The editor's buttons: its tools, and what can be done to a selection or a piece."""

from functools import partial

from gridarium.toys.common import controls
from gridarium.toys.common.actions import Status
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.widgets import (
    Button,
    Row,
    Widget,
)
from gridarium.toys.life.palette import palette
from gridarium.toys.life.view import LifeView

_TOOLS = (
    ("draw", "Draw", "pencil", "F2"),
    ("erase", "Erase", "eraser", "e"),
    ("select", "Select", "select", "F4"),
    ("move", "Move the view", "move", "h"),
)


def toolbox(view: LifeView, status: Status) -> list[Widget]:
    editor, clipboard = view.editor, view.clipboard
    tools = [
        Button(
            f"tool-{tool}",
            label,
            partial(editor.take, tool),
            icon=icon,
            keys=(key,),
            compact=True,
            pressed=editor.tool == tool,
        )
        for tool, label, icon, key in _TOOLS
    ]
    rows: list[Widget] = [Row("toolbox", [*tools, *controls.undo_buttons(status)])]
    rows += palette(editor, dark=view.page.screen.dark)
    turns = [
        icon_button("rotate", "Turn clockwise", partial(editor.carry, "clockwise")),
        icon_button("flip-x", "Flip left for right", partial(editor.carry, "flip-x")),
        icon_button("flip-y", "Flip top for bottom", partial(editor.carry, "flip-y")),
    ]
    if editor.piece:
        place = Button("put-down", "Place", editor.put_down, keys=("Enter",), primary=True)
        rows.append(
            Row(
                "piece",
                [place, *turns, icon_button("let-go", "Cancel", editor.let_go, icon="close")],
            )
        )
    elif editor.tool == "select" or editor.selection:
        changes = [
            icon_button("cut", "Cut", partial(clipboard.copy, cutting=True)),
            icon_button("delete", "Clear", partial(editor.change, "clear"), icon="trash"),
            *turns,
            icon_button("fill", "Fill at random", editor.fill, icon="dice"),
        ]
        for button in changes:
            button.enabled = bool(editor.selection)
        always = [
            Button("select-all", "All", editor.select_all, icon="select"),
            Button("copy", "Copy", clipboard.copy, icon="copy"),
            Button("paste", "Paste", clipboard.paste_again, icon="paste"),
        ]
        rows += [Row("selection", changes), Row("clipboard", always, "columns")]
    return rows
