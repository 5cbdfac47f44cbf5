"""The controls that every toy offers, ready to place in its panel."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from gridarium.core.settings import Settings, as_text, specs
from gridarium.toys.common.actions import Action, Command, Set, Status, reseed
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import Button, Field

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
    name: str, label: str, act: Action, *keys: str, icon: str = "", **others: Any
) -> Button:
    """A button that shows only an icon, which has the button's name unless another is given."""
    return Button(name, label, act, icon=icon or name, keys=keys, compact=True, **others)


def play_button(view: View[Any], keys: tuple[str, ...] = ("Space",)) -> Button:
    if view.playback.playing:
        return Button("play", "Pause", Command.STOP, icon="pause", keys=keys, primary=True)
    return Button("play", "Play", view.play, icon="play", keys=keys, primary=True)


def new_button(label: str, *, primary: bool = False) -> Button:
    return Button("new", label, reseed, icon="dice", keys=("n",), primary=primary)


def undo_buttons(status: Status) -> list[Button]:
    can = status.can_redo
    return [
        icon_button("undo", "Undo", Command.UNDO, "z", "Ctrl+z", enabled=status.can_undo),
        icon_button("redo", "Redo", Command.REDO, "Z", "Ctrl+Shift+z", enabled=can, shown=can),
    ]


def zoom_buttons(view: View[Any]) -> list[Button]:
    """The buttons that zoom the board.

    The page shows the first, and unfolds the others when it is pointed at or has the focus.
    """
    zoom = partial(view.zoom, (view.page.screen.width / 2, view.page.screen.height / 2))
    return [
        icon_button("fit", "Zoom to fit", view.camera.fit, "0"),
        icon_button("zoom-out", "Zoom out", partial(zoom, 1 / 1.5), "-"),
        icon_button("zoom-in", "Zoom in", partial(zoom, 1.5), "+", "="),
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


class Tool(NamedTuple):
    """A use of the pointer. `advice` is the headline while it is in hand."""

    label: str
    icon: str
    key: str
    advice: str


def tool_buttons(
    tools: Mapping[str, Tool], chosen: str, choose: Callable[[str], Action]
) -> list[Button]:
    buttons = {
        name: icon_button(f"tool-{name}", it.label, partial(choose, name), it.key, icon=it.icon)
        for name, it in tools.items()
    }
    return [replace(button, pressed=name == chosen) for name, button in buttons.items()]
