"""The controls that every toy offers, ready to place in its panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from gridarium.core.settings import Settings, as_text, specs
from gridarium.toys.common.actions import Action, Command, Export, OpenBoard, Set, Status, reseed
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import Button, Field, FilePicker, Row, Section, Widget

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
"""Each arrow key's way across and down."""


def setting_field(
    settings: Settings,
    setting: str,
    enter: Callable[[dict[str, str]], Action] = Set,
    **changes: Any,
) -> Field:
    """The form field for one setting. `changes` override what its declaration implies."""
    spec = specs(type(settings))[setting]
    field = Field(
        setting,
        spec.label,
        as_text(getattr(settings, spec.attribute)),
        lambda text: enter({setting: text}),
        choices=tuple(spec.choices.items()),
        low=spec.low,
        high=spec.high,
        about=spec.about,
        placeholder="auto" if spec.optional else "",
    )
    if spec.choices:
        field.style = "select"
    elif spec.kind is bool:
        field.style = "switch"
    elif spec.kind is not str:
        field.style = "number"
    return replace(field, **changes) if changes else field


def switch(name: str, label: str, on: bool, act: Callable[[bool], Action]) -> Field:
    return Field(name, label, as_text(on), lambda text: act(text == "true"), style="switch")


def icon_button(
    name: str, label: str, act: Action, *keys: str, icon: str = "", enabled: bool = True
) -> Button:
    """A button that shows only an icon, which has the button's name unless another is given."""
    return Button(name, label, act, icon=icon or name, keys=keys, compact=True, enabled=enabled)


def play_button(view: View[Any], keys: tuple[str, ...] = ("Space",)) -> Button:
    if view.playback.playing:
        return Button("play", "Pause", Command.STOP, icon="pause", keys=keys, primary=True)
    return Button("play", "Play", view.play, icon="play", keys=keys, primary=True)


def new_button(label: str, *, primary: bool = False) -> Button:
    return Button("new", label, reseed, icon="dice", keys=("n",), primary=primary)


def undo_buttons(status: Status) -> list[Button]:
    return [
        icon_button("undo", "Undo", Command.UNDO, "z", "Ctrl+z", enabled=status.can_undo),
        icon_button("redo", "Redo", Command.REDO, "Z", "Ctrl+Shift+z", enabled=status.can_redo),
    ]


def zoom_buttons(view: View[Any]) -> list[Button]:
    zoom = partial(view.zoom, (view.page.screen.width / 2, view.page.screen.height / 2))
    return [
        icon_button("zoom-in", "Zoom in", partial(zoom, 1.5), "+", "="),
        icon_button("zoom-out", "Zoom out", partial(zoom, 1 / 1.5), "-"),
        icon_button("fit", "Show it all", view.camera.fit, "0"),
    ]


def speed_slider(view: View[Any], label: str = "Speed") -> Field:
    def choose(text: str) -> None:
        view.playback.speed = view.speeds[int(text)]

    speed = view.playback.speed
    return Field(
        "speed",
        label,
        str(view.speeds.index(speed)),
        choose,
        style="slider",
        low=0,
        high=len(view.speeds) - 1,
        step=1,
        reading=speed.label,
        live=True,
    )


def export_buttons(view: View[Any], *forms: str, prefix: str = "") -> list[Button]:
    return [
        Button(prefix + form, view.formats[form].label, Export(form), icon="download")
        for form in forms
    ]


def share_section(*extras: Widget, link: Action = Command.COPY_LINK) -> Section:
    """The link, the board file, and any exports of the toy's own."""
    buttons = [
        Button("link", "Copy link", link, icon="link"),
        Button("save-board", "Save board", Command.SAVE_BOARD, icon="download"),
        FilePicker("open-board", "Open board", lambda _name, content: OpenBoard(content)),
    ]
    return Section("share", "Save and share", [*extras, Row("share-buttons", buttons)])
