"""Frames: what the page must change to show a toy as it now is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from gridarium.draw.canvas import CanvasWriter
from gridarium.toys.common.controls import AnyToy
from gridarium.toys.common.listing import how_it_works
from gridarium.toys.common.widgets import (
    Button,
    Dialog,
    Panel,
    Progress,
    Row,
    Shortcut,
    Table,
    Widget,
    describe,
)


class FrameWriter:
    """The first frame of an epoch is whole. Later ones leave out what the page already has."""

    def __init__(self, toy: AnyToy) -> None:
        self._toy = toy
        self._begin_epoch(-1)

    def _begin_epoch(self, epoch: int) -> None:
        self._epoch = epoch
        self._canvas = CanvasWriter(self._toy.page.screen.palette)
        self._regions: dict[str, Sequence[Widget]] = {}

    def write(self, epoch: int) -> dict[str, Any]:
        if epoch != self._epoch:
            self._begin_epoch(epoch)
        toy, camera = self._toy, self._toy.camera
        scene, panel = toy.scene(), full_panel(toy)
        camera.frame(scene.box, toy.page.screen)
        changed = {
            name: list(widgets)
            for name, widgets in panel.regions().items()
            if list(widgets) != self._regions.get(name)
        }
        self._regions |= changed
        return {
            "picture": self._canvas.write(scene),
            "view": [camera.scale, camera.x, camera.y],
            "headroom": camera.headroom,
            "headline": panel.headline,
            "cursor": panel.cursor,
            "regions": {name: list(map(describe, widgets)) for name, widgets in changed.items()},
            "keys": [key for shortcut in panel.all_shortcuts() for key in shortcut.keys],
        }


def full_panel(toy: AnyToy) -> Panel:
    """A toy's own panel, with its job's progress, how it works and the list of its keys."""
    panel = toy.panel()
    show_keys = partial(setattr, toy, "showing_keys")
    keys = Button("keys", "Keyboard shortcuts", partial(show_keys, True), icon="keys", keys=("?",))
    how = how_it_works(toy.listing().algorithm)
    panel = replace(panel, drawer=[*panel.drawer, how, Row("help", [keys])])
    if toy.job:
        stop = Button("stop", "Stop", toy.stop, icon="stop", keys=("Escape",))
        progress = Row("job", [Progress("progress", toy.job.label, toy.job.share), stop])
        panel.status = [progress, *panel.status]
    if toy.showing_keys:
        table = Table("key-table", _key_rows(panel.all_shortcuts()))
        panel.dialog = [Dialog("key-list", keys.label, partial(show_keys, False), [table])]
    return panel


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
