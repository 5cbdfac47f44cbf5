"""Controls, described as data. A toy describes its whole panel anew for every frame.

A widget's `name` is unique in its panel and is its `data-testid` in the page. Its `act` stays in
Python: the page reports the name, and the action is looked up here.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal

from gridarium.toys.common.actions import Action

FieldStyle = Literal[
    "text", "number", "command", "lines", "prose", "select", "segments", "switch", "slider", "tabs"
]


@dataclass
class Widget:
    name: str


@dataclass
class Button(Widget):
    """Something to press.

    With an `icon` and `compact`, the label is only a tooltip. `pressed` makes it a toggle. One that
    copies must have the icon "copy" or "link": see site/js/clipboard.js. One that is not `shown`
    takes no room on the screen, but Find and its keys still reach it.
    """

    label: str
    act: Action = field(compare=False)
    _: KW_ONLY
    icon: str = ""
    swatch: str = ""  # A colour, as "#rrggbb", that is shown in place of an icon.
    keys: tuple[str, ...] = ()
    compact: bool = False
    primary: bool = False
    enabled: bool = True
    pressed: bool | None = None
    shown: bool = True


@dataclass
class Field(Widget):
    """Something to type, pick or slide. `act` gets the text when it is committed.

    A switch's text is "true" or "false". A `live` field also acts on every keystroke, and a
    "command" field acts on Enter alone, even if its text is unchanged.
    """

    label: str
    value: str
    act: Callable[[str], Action] = field(compare=False)
    _: KW_ONLY
    style: FieldStyle = "text"
    choices: Sequence[tuple[str, str]] = ()
    low: float | None = None
    high: float | None = None
    step: float | None = None
    about: str = ""
    placeholder: str = ""
    reading: str = ""  # A slider's value in words.
    live: bool = False
    focused: bool = False  # Whether this has the focus when its dialog opens.


@dataclass
class FilePicker(Widget):
    """A button that chooses a file. `act` gets the file's name and bytes."""

    label: str
    act: Callable[[str, bytes], Action] = field(compare=False)
    accept: str = ""  # A media type. iOS greys out every file if given a suffix unknown to it.
    several: bool = False  # Whether several files can be chosen. Each is handed over in turn.
    folder: bool = False  # Whether a folder is chosen instead. It goes to the view, as if dropped.


@dataclass
class Readout(Widget):
    """A labelled figure. `value` is its exact form, for `data-value`."""

    label: str
    text: str
    value: str = ""


@dataclass
class Words(Widget):
    """Something to read. Wherever one of its `links` appears it can be pressed, for `act`."""

    _: KW_ONLY
    links: Sequence[str] = ()
    act: Callable[[str], Action] | None = field(default=None, compare=False)


@dataclass
class Note(Words):
    text: str
    tone: Literal["plain", "quiet", "strong"] = "plain"


@dataclass
class Verbatim(Widget):
    """Monospaced text that keeps its spacing. `size` is in pixels."""

    text: str
    label: str
    size: float = 13
    full_width: bool = False  # Every character is a square, as in a CJK font.


@dataclass
class Table(Words):
    """Rows of a term and its meaning."""

    rows: Sequence[tuple[str, str]]


@dataclass
class Figure(Widget):
    """A picture. With no `svg`, it shows the board as it is on screen."""

    svg: str
    label: str


@dataclass
class Progress(Widget):
    label: str
    share: float | None


@dataclass
class Card(Widget):
    """A large button with a picture, for galleries."""

    label: str
    act: Action = field(compare=False)
    text: str = ""
    svg: str = ""
    pressed: bool | None = None
    focused: bool = False  # Whether this has the focus when its dialog opens.


@dataclass
class Match(Widget):
    """A line of Find's results: what it does, where it lives, and its key."""

    label: str
    act: Action = field(compare=False)
    place: str = ""
    key: str = ""
    icon: str = ""


@dataclass
class Row(Widget):
    """Widgets side by side: as wide as they need, in equal columns, or as a gallery.

    A "stack" has them one under another. A "split" is two halves, which a phone stacks.
    """

    children: Sequence[Widget]
    style: Literal["flow", "columns", "gallery", "stack", "split"] = "flow"


@dataclass
class Section(Widget):
    """Widgets under a small heading."""

    label: str
    children: Sequence[Widget]


@dataclass
class More(Widget):
    """The rarely used widgets of a tab or a dialog, folded away at its end."""

    children: Sequence[Widget]
    label: str = "More"


@dataclass
class Dialog(Widget):
    """Widgets in front of everything else. `act` closes it."""

    label: str
    act: Action = field(compare=False)
    children: Sequence[Widget] = ()


@dataclass
class Shortcut:
    """Keys are named as `KeyboardEvent.key`, or "Space", after any of "Ctrl+", "Alt+", "Shift+".

    Ctrl stands for Command too. Shift is named only where the key alone does not show it: "?" and
    "R", but "Shift+ArrowUp" and "Ctrl+Shift+z".
    """

    keys: tuple[str, ...]
    label: str
    act: Action = field(compare=False)


def every(widgets: Iterable[Widget]) -> Iterator[Widget]:
    """The widgets, and then all those inside them."""
    pending = list(widgets)
    for widget in pending:
        yield widget
        pending.extend(getattr(widget, "children", ()))


def without(widgets: Iterable[Widget], names: Container[str]) -> list[Widget]:
    return [
        replace(each, children=without(each.children, names))
        if isinstance(each, Row | Section | More)
        else each
        for each in widgets
        if each.name not in names
    ]


def action_of(widgets: Iterable[Widget], name: str, value: Any) -> Action:
    """The action of a widget that the visitor used. A widget that has gone since is ignored."""
    match next((widget for widget in every(widgets) if widget.name == name), None):
        case Button(act=action, enabled=True) | Card(act=action) | Dialog(act=action):
            return action
        case Match(act=action):
            return action
        case Field(act=enter):
            return enter(value)
        case Words(links=links, act=follow) if follow and value in links:
            return follow(value)
        case FilePicker(act=take):
            return take(value["name"], value["data"])
    return None


def describe(widget: Widget) -> dict[str, Any]:
    """A widget as the page receives it."""
    described = {"kind": type(widget).__name__, **vars(widget)}
    described.pop("act", None)
    if "children" in described:
        described["children"] = described_list(described["children"])
    return described


def described_list(widgets: Iterable[Widget]) -> list[dict[str, Any]]:
    return [describe(each) for each in widgets if getattr(each, "shown", True)]
