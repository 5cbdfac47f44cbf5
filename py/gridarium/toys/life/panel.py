"""The parts of Life's panel that keep no state of their own."""

from collections.abc import Callable
from functools import partial

from gridarium.core.errors import quoted
from gridarium.life import library
from gridarium.life.cells import Point
from gridarium.life.numbers import abbreviated, read_count
from gridarium.life.universe import FURTHEST
from gridarium.toys.common import controls
from gridarium.toys.common.widgets import Button, Field, Note, Readout, Row, Section, Widget
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.gestures import DRAWABLE_FROM
from gridarium.toys.life.runner import Runner
from gridarium.toys.life.transfer import Transfer

_TOOLS = (
    ("draw", "Draw", "pencil", "F2"),
    ("erase", "Erase", "eraser", "e"),
    ("select", "Select", "select", "F4"),
    ("move", "Move the view", "move", "h"),
)
_HEADLINES = {
    "draw": "Drag to draw cells, then play and watch them live and die.",
    "erase": "Drag over cells to erase them.",
    "select": "Drag to select cells. Drag a selection to move it.",
    "move": "Drag to look around. Scroll or pinch to zoom.",
}
_CURSORS = {"draw": "crosshair", "erase": "crosshair", "select": "cell", "move": "grab"}


def headline_and_cursor(toy: Runner, editor: Editor) -> tuple[str, str]:
    if editor.piece:
        return "Click where the piece should go. You can turn or flip it first.", "copy"
    if editor.tool in ("draw", "erase") and toy.view.cell_size < DRAWABLE_FROM:
        return "Drag to look around. Zoom in to draw.", "grab"
    introduction = _introduction(toy) if editor.tool == "draw" else ""
    return introduction or _HEADLINES[editor.tool], _CURSORS[editor.tool]


def _introduction(toy: Runner) -> str:
    """What a pattern from a file or the library is, until it has been edited."""
    keyframe = toy.board.keyframes[-1]
    if keyframe.edits:
        return ""
    if keyframe.source and (name := keyframe.pattern.name):
        return f"{quoted(name, 60)} is open. Play it, or drag to draw."
    entry = library.find(toy.settings.pattern)
    return f"{entry.title}. {entry.about}" if entry else ""


def whereabouts(toy: Runner, editor: Editor, pointed_at: Point | None) -> Note:
    """The cell under the pointer, and the size of what is selected."""
    facts = ["x {}, y {}".format(*map(abbreviated, pointed_at))] if pointed_at else []
    if marked := editor.piece.rect if editor.piece else editor.selection:
        facts.append("{} × {} selected".format(*map(abbreviated, marked[2:])))
    return Note("whereabouts", " · ".join(facts) or _scale(toy), "quiet")


def readouts(toy: Runner) -> list[Widget]:
    figures = {"generation": toy.universe.generation, "population": toy.population}
    digits = 16 if toy.page.screen.width > 700 else 9
    return [
        Readout(name, name.title(), abbreviated(figure, digits), str(figure))
        for name, figure in figures.items()
    ]


def transport(toy: Runner, editor: Editor) -> list[Widget]:
    def go_to(text: str) -> None:
        toy.jump_to(read_count(text, FURTHEST))

    back = _icon("back", "Step back", toy.step_back, "back", "b")
    back.enabled = toy.universe.generation > toy.board.first_generation
    buttons = [
        controls.play_button(toy, () if editor.piece else ("Enter",)),
        back,
        controls.step_button(toy, ("Space",)),
        controls.reset_button(toy),
        _icon("fit", "Fit the pattern", toy.view.fit, "fit", "f"),
    ]
    goal = Field("go-to", "Go to generation", "", go_to, style="command", placeholder="500, 10^12…")
    return [Row("transport", buttons), Row("pace", [goal, controls.speed_slider(toy)], "columns")]


def toolbox(toy: Runner, editor: Editor, transfer: Transfer) -> list[Widget]:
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
    rows: list[Widget] = [Row("toolbox", [*tools, *controls.undo_buttons(toy)])]
    turns = [
        _icon("rotate", "Turn clockwise", partial(editor.turn, "clockwise"), "rotate"),
        _icon("flip-x", "Flip left for right", partial(editor.turn, "flip-x"), "flip-x"),
        _icon("flip-y", "Flip top for bottom", partial(editor.turn, "flip-y"), "flip-y"),
    ]
    if editor.piece:
        place = Button("put-down", "Place", editor.put_down, keys=("Enter",), primary=True)
        rows.append(
            Row("piece", [place, *turns, _icon("let-go", "Cancel", editor.let_go, "close")])
        )
    elif editor.tool == "select" or editor.selection:
        changes = [
            _icon("cut", "Cut", transfer.cut, "cut"),
            _icon("delete", "Clear", partial(editor.change, "clear"), "trash"),
            *turns,
            _icon("fill", "Fill at random", editor.fill, "dice"),
        ]
        for button in changes:
            button.enabled = bool(editor.selection)
        always = [
            Button("select-all", "All", editor.select_all, icon="select"),
            Button("copy", "Copy", transfer.copy, icon="copy"),
            Button("paste", "Paste", transfer.paste_again, icon="paste"),
        ]
        rows += [Row("selection", changes), Row("clipboard", always, "columns")]
    return rows


def _scale(toy: Runner) -> str:
    size = toy.view.cell_size
    if size > 2 / 3:
        return f"{size:.2g} pixel{'s' * (size != 1)} to a cell"
    return f"{abbreviated(round(1 / size))} cells to a pixel"


def view_section(toy: Runner) -> Section:
    view = toy.view
    zooming = [
        _icon("zoom-out", "Zoom out", partial(view.magnify, 0.5), "zoom-out", "[", "/"),
        _icon("zoom-in", "Zoom in", partial(view.magnify, 2), "zoom-in", "]", "*"),
        Note("scale", _scale(toy), "quiet"),
    ]
    switches = [
        switch("follow", "Follow the pattern", view.following, partial(setattr, view, "following")),
        switch("outlines", "Outline the cells", view.outlined, partial(setattr, view, "outlined")),
    ]
    return Section("looking", "View", [Row("zooming", zooming), *switches])


def about_section(toy: Runner) -> list[Widget]:
    pattern = toy.board.now
    notes = [
        Note("pattern-name", pattern.name, "strong"),
        Note("pattern-author", pattern.author and f"By {pattern.author}", "quiet"),
        Note("comments", toy.board.keyframes[0].comments),
    ]
    said: list[Widget] = [note for note in notes if note.text]
    return [Section("about", "About this pattern", said)] if said else []


def export_buttons(transfer: Transfer) -> Row:
    kinds = {"rle": "RLE", "cells": "Plaintext", "mc": "Macrocell"}
    buttons = [
        Button("copy-rle", "Copy RLE", transfer.copy, icon="copy", keys=("Ctrl+c",)),
        *(
            Button(f"save-{kind}", label, partial(transfer.save, kind), icon="download")
            for kind, label in kinds.items()
        ),
        Button("save-png", "PNG", transfer.save_picture, icon="download"),
    ]
    return Row("exports", buttons)


def switch(name: str, label: str, on: bool, act: Callable[[bool], object]) -> Field:
    return Field(name, label, str(on).lower(), lambda text: act(text == "true"), style="switch")


def _icon(name: str, label: str, act: Callable[[], object], icon: str, *keys: str) -> Button:
    return Button(name, label, act, icon=icon, keys=keys, compact=True)
