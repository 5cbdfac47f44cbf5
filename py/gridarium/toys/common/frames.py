"""Frames: what the page must change to show a toy as it now is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.scene import Box, Scene
from gridarium.toys.common.actions import Command, Status, Task
from gridarium.toys.common.controls import undo_buttons
from gridarium.toys.common.finding import Finder
from gridarium.toys.common.help import Help, coordinates_button
from gridarium.toys.common.panel import MOST_TABS, PLACES, Panel
from gridarium.toys.common.sharing import Sharing
from gridarium.toys.common.staging import Staging
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import (
    Button,
    Field,
    More,
    Progress,
    Readout,
    Row,
    Widget,
    described_list,
    without,
)


class FrameWriter:
    """Describes a toy to the page, a frame at a time.

    The first frame of an epoch is whole. Later ones leave out what the page already has.
    """

    def __init__(
        self, view: View[Any], panel: Callable[[Any, Status], Panel], staging: Staging
    ) -> None:
        self._view, self._own_panel, self._staging = view, panel, staging
        self.has_board = self.beside_code = False
        self.finder, self._sharing, self._help = Finder(view), Sharing(view), Help(view)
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
            for name, widgets in self._regions_of(panel).items()
            if list(widgets) != self._regions.get(name)
        }
        self._regions |= changed
        focus, self.finder.focus = self.finder.focus, ""
        return {
            "picture": self._canvas.write(scene),
            "box": scene.box,
            "view": [camera.scale, camera.x, camera.y],
            "headroom": camera.headroom,
            "headline": panel.headline,
            "cursor": panel.cursor,
            "regions": {name: described_list(widgets) for name, widgets in changed.items()},
            "keys": [key for shortcut in panel.all_shortcuts() for key in shortcut.keys],
            "tab": self._open_tab(panel),
            "leavable": panel.leave is not None,
            "finding": self.finder.text,
            "focus": focus,
        }

    def scene(self) -> Scene:
        if not self.has_board:
            return Scene(Box(0, 0, 1, 1), ())
        scene, marks = self._view.scene(), self._staging.marks(self._view)
        return replace(scene, shapes=(*scene.shapes, *marks)) if marks else scene

    def panel(self, status: Status) -> Panel:
        """The toy's own panel, with what every toy has: Undo, Share, help and progress."""
        panel = self._completed(status) if self.has_board else Panel("Opening the board…")
        if status.progress:
            stop = Button("stop", "Stop", Command.STOP, icon="stop", keys=("Escape",))
            job = Row("job", [Progress("progress", *status.progress), stop])
            panel.status = [job, *panel.status]
        return self._staging.panel(self._view, panel) if self.has_board else panel

    def controls(self, status: Status) -> list[Widget]:
        """Every widget that an event may name."""
        panel = self.panel(status)
        return [*panel.widgets(), *self._tab_bar(panel), *self.finder.results(panel)]

    def preview(self, status: Status) -> Task | None:
        """The work that the Share dialog needs, if any."""
        return self._sharing.keep_up(self.panel(status).share) if self._view.sharing else None

    def _completed(self, status: Status) -> Panel:
        view = self._view
        panel = self._own_panel(view, status)
        panel.history = undo_buttons(status)
        panel.findable = [*panel.findable, *self._sharing.findable(panel.share)]
        if view.has_coordinates and (self.beside_code or view.own_code):
            panel.corner = [*panel.corner, coordinates_button(view)]
        elif view.has_coordinates:
            panel.findable = [*panel.findable, coordinates_button(view)]
        self._help.add_to(panel)
        if view.sharing:
            panel.dialog = [self._sharing.dialog(panel.share, status)]
        return _for_own_code(panel, view) if view.own_code else panel

    def _open_tab(self, panel: Panel) -> int:
        return next((n for n, tab in enumerate(panel.tabs) if tab.name == self._view.mode), 0)

    def _tab_bar(self, panel: Panel) -> list[Widget]:
        if len(tabs := [(tab.name, tab.label) for tab in panel.tabs]) < 2:
            return []
        mode = tabs[self._open_tab(panel)][0]
        return [Field("mode", "What to do", mode, self._view.enter, style="tabs", choices=tabs)]

    def _regions_of(self, panel: Panel) -> dict[str, Sequence[Widget]]:
        """The widgets by the ids of their places in site/index.html."""
        regions: dict[str, Sequence[Widget]] = {f"tab-{n}": () for n in range(MOST_TABS)}
        for place, tab in zip(list(regions), panel.tabs, strict=False):
            more = [More(f"more-{tab.name}", tab.more)] if tab.more else []
            regions[place] = [*tab.children, *more, *tab.text]
        regions |= {place: getattr(panel, place) for place in (*PLACES, "dialog")}
        return regions | {"tabs": self._tab_bar(panel), "found": self.finder.results(panel)}


def _for_own_code(panel: Panel, view: View[Any]) -> Panel:
    """The panel during a run of a visitor's code, which has no algorithm to choose."""
    gone, verdict = {view.listing().choice}, view.verdict
    return replace(
        panel,
        headline=verdict.caption or verdict.words if verdict else panel.headline,
        status=[Readout("running", "Running", "your code"), *panel.status],
        tabs=[
            replace(tab, children=without(tab.children, gone), more=without(tab.more, gone))
            for tab in panel.tabs
        ],
    )
