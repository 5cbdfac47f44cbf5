"""Downloading the selection, or the whole pattern, as an animated GIF."""

from gridarium.core.work import Work
from gridarium.exports.life import animating
from gridarium.toys.common.actions import Task
from gridarium.toys.common.widgets import Button
from gridarium.toys.life.view import LifeView


def gif_button(view: LifeView) -> Button:
    """Unlike the other exports, this one depends on the selection."""

    def saving() -> Work[None]:
        stem, pattern = yield from view.exporting("gif")
        view.page.download(f"{stem}.gif", (yield from animating(pattern, view.board.selection)))

    label = "GIF of the selection" if view.board.selection else "Animated GIF"
    return Button("save-gif", label, lambda: Task("Making the GIF", saving()), icon="download")
