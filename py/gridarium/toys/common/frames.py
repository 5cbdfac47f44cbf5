"""Frames: what the page must change to show a toy as it now is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from typing import Any

from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.scene import Box, Scene
from gridarium.toys.common.actions import Command, Status
from gridarium.toys.common.staging import Staging
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import (
    Button,
    Dialog,
    Note,
    Panel,
    Progress,
    Readout,
    Row,
    Section,
    Shortcut,
    Table,
    Widget,
    describe,
    without,
)


class FrameWriter:
    """The first frame of an epoch is whole. Later ones leave out what the page already has."""

    def __init__(
        self, view: View[Any], panel: Callable[[Any, Status], Panel], staging: Staging
    ) -> None:
        self._view, self._own_panel, self._staging = view, panel, staging
        self.has_board = self.beside_code = False
        self._showing_keys = False
        self._begin_epoch(-1)

    def _begin_epoch(self, epoch: int) -> None:
        self._epoch = epoch
        self._canvas = CanvasWriter(self._view.page.screen.palette)
        self._regions: dict[str, Sequence[Widget]] = {}

    def write(self, epoch: int, status: Status) -> dict[str, Any]:
        if epoch != self._epoch:
            self._begin_epoch(epoch)
        camera, scene, panel = self._view.camera, self.scene(), self.panel(status)
        camera.frame(scene.box)
        if self.has_board and self._view.showing_coordinates:
            scene = replace(scene, shapes=(*scene.shapes, *self._view.coordinates()))
        changed = {
            name: list(widgets)
            for name, widgets in panel.regions().items()
            if list(widgets) != self._regions.get(name)
        }
        self._regions |= changed
        return {
            "picture": self._canvas.write(scene),
            "box": scene.box,
            "view": [camera.scale, camera.x, camera.y],
            "headroom": camera.headroom,
            "headline": panel.headline,
            "cursor": panel.cursor,
            "regions": {name: list(map(describe, widgets)) for name, widgets in changed.items()},
            "keys": [key for shortcut in panel.all_shortcuts() for key in shortcut.keys],
        }

    def scene(self) -> Scene:
        if not self.has_board:
            return Scene(Box(0, 0, 1, 1), ())
        scene, marks = self._view.scene(), self._staging.marks(self._view)
        return replace(scene, shapes=(*scene.shapes, *marks)) if marks else scene

    def panel(self, status: Status) -> Panel:
        """The toy's own panel, with what every toy has: progress, how it works, and its keys."""
        panel = self._with_help(status) if self.has_board else Panel("Opening the board…")
        if status.progress:
            stop = Button("stop", "Stop", Command.STOP, icon="stop", keys=("Escape",))
            panel.status = [
                Row("job", [Progress("progress", *status.progress), stop]),
                *panel.status,
            ]
        return self._staging.panel(self._view, panel) if self.has_board else panel

    def _with_help(self, status: Status) -> Panel:
        view, show_keys = self._view, partial(setattr, self, "_showing_keys")
        panel = self._own_panel(view, status)
        keys = Button(
            "keys", "Keyboard shortcuts", partial(show_keys, True), icon="keys", keys=("?",)
        )
        help_buttons = [keys]
        if view.has_coordinates and (self.beside_code or view.own_code):
            panel.status = [*panel.status, coordinates_button(view)]
        elif view.has_coordinates:
            help_buttons.append(coordinates_button(view))
        how = how_it_works(view.listing().algorithm)
        panel.drawer = [*panel.drawer, how, Row("help", help_buttons)]
        if self._showing_keys:
            table = Table("key-table", _key_rows(panel.all_shortcuts()))
            panel.dialog = [Dialog("key-list", keys.label, partial(show_keys, False), [table])]
        return _for_own_code(panel, view) if view.own_code else panel


def coordinates_button(view: View[Any]) -> Button:
    showing = view.showing_coordinates
    toggle = partial(setattr, view, "showing_coordinates", not showing)
    label = "Show the cells’ coordinates"
    return Button(
        "coordinates", label, toggle, icon="hash", keys=("#",), compact=True, pressed=showing
    )


@cache
def how_it_works(module: str) -> Section:
    paragraphs = (import_module(module).__doc__ or "").replace("`", "").split("\n\n")
    notes = [Note(f"how-{n}", " ".join(text.split())) for n, text in enumerate(paragraphs)]
    return Section("how", "How it works", notes)


def _for_own_code(panel: Panel, view: View[Any]) -> Panel:
    """The code is the algorithm here, and only the Code panel's link can carry it."""
    gone, verdict = {view.listing().choice, "share-buttons", "players-link"}, view.verdict
    return replace(
        panel,
        headline=verdict.caption or verdict.words if verdict else panel.headline,
        status=[Readout("running", "Running", "your code"), *panel.status],
        tools=without(panel.tools, gone),
        drawer=without(panel.drawer, gone),
    )


def _key_rows(shortcuts: Sequence[Shortcut]) -> list[tuple[str, str]]:
    """Shortcuts with the same label share a row."""
    keys: dict[str, list[str]] = {}
    for shortcut in shortcuts:
        keys.setdefault(shortcut.label, []).extend(shortcut.keys)
    return [(_key_names(names), label) for label, names in keys.items()]


def _key_names(keys: list[str]) -> str:
    if len(keys) == 4 and all("Arrow" in key for key in keys):
        return keys[0].partition("Arrow")[0] + "Arrows"
    return "  or  ".join(key.replace("Arrow", "") for key in keys)
