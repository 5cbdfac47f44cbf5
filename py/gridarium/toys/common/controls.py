"""The controls that every toy offers, ready to place in its panel."""

from dataclasses import replace
from functools import partial
from typing import Any

from gridarium.core.settings import as_text, specs
from gridarium.toys.common import board_file
from gridarium.toys.common.snapshot import LONGEST_LINK
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.widgets import Button, Field, FilePicker, Row, Section, Widget

AnyToy = Toy[Any, Any]


def setting_field(toy: AnyToy, name: str, **changes: Any) -> Field:
    """The form field for one setting. `changes` override what its declaration implies."""
    spec = specs(type(toy.settings))[name]
    field = Field(
        name,
        spec.label,
        as_text(getattr(toy.settings, spec.attribute)),
        partial(toy.change_setting, name),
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


def play_button(toy: AnyToy, keys: tuple[str, ...] = ("Space",)) -> Button:
    if toy.playback.playing:
        return Button("play", "Pause", toy.stop, icon="pause", keys=keys, primary=True)
    return Button("play", "Play", toy.play, icon="play", keys=keys, primary=True)


def step_button(toy: AnyToy, keys: tuple[str, ...] = (".",), *, enabled: bool = True) -> Button:
    return Button("step", "Step", toy.step, icon="step", keys=keys, compact=True, enabled=enabled)


def reset_button(toy: AnyToy, keys: tuple[str, ...] = ("r",)) -> Button:
    return Button("reset", "Reset", toy.reset, icon="reset", keys=keys, compact=True)


def new_button(toy: AnyToy, label: str, *, primary: bool = False) -> Button:
    return Button("new", label, toy.reseed, icon="dice", keys=("n",), primary=primary)


def undo_buttons(toy: AnyToy) -> list[Button]:
    undo = Button("undo", "Undo", toy.undo, icon="undo", keys=("z", "Ctrl+z"), compact=True)
    redo = Button("redo", "Redo", toy.redo, icon="redo", keys=("Z", "Ctrl+Shift+z"), compact=True)
    undo.enabled, redo.enabled = bool(toy.history.past), bool(toy.history.future)
    return [undo, redo]


def speed_slider(toy: AnyToy) -> Field:
    def choose(text: str) -> None:
        toy.playback.speed = toy.speeds[int(text)]

    speed = toy.playback.speed
    place = toy.speeds.index(speed) if speed in toy.speeds else toy.usual_speed
    last = len(toy.speeds) - 1
    return Field(
        "speed",
        "Speed",
        str(place),
        choose,
        style="slider",
        low=0,
        high=last,
        step=1,
        reading=speed.label,
        live=True,
    )


def share_section(toy: AnyToy, *extras: Widget) -> Section:
    """The link, the board file, and any exports of the toy's own."""
    buttons = [
        Button("link", "Copy link", partial(_copy_link, toy), icon="link"),
        Button("save-board", "Save board", partial(board_file.save, toy), icon="download"),
        FilePicker(
            "open-board",
            "Open board",
            lambda _name, content: board_file.load(toy, content),
            board_file.SUFFIX,
        ),
    ]
    return Section("share", "Save and share", [*extras, Row("share-buttons", buttons)])


def _copy_link(toy: AnyToy) -> None:
    query = toy.snapshot().query()
    if len(query) <= LONGEST_LINK:
        toy.page.copy(f"{toy.page.address}#/{toy.name}?{query}", "Link copied.")
    else:
        board_file.save(toy)
        toy.page.tell(
            f"This board needs more than the {LONGEST_LINK:,} characters of a link, so here it is "
            "as a file. Drop the file on this page to open it."
        )
