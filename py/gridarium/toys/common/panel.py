"""Where a toy's controls go. The places are the same in every toy.

headline                                  status | tabs
tools  options                            corner | properties
                                                 | the open tab
Undo                 main                   zoom | More
sheet                                            |
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gridarium.toys.common.actions import Action, Command
from gridarium.toys.common.widgets import Button, Shortcut, Widget, every

MOST_TABS = 4
PLACES = ("main", "tools", "options", "properties", "history", "zoom", "corner", "status", "sheet")


@dataclass
class Tab:
    """Something that a visitor wants to do. It is open while its name is the view's `mode`.

    A phone shows its first widget even while its sheet is down. `text` is for reading, and comes
    after the controls.
    """

    name: str
    label: str
    children: Sequence[Widget] = ()
    more: Sequence[Widget] = ()
    text: Sequence[Widget] = ()


@dataclass
class Share:
    """What a toy adds to the Share dialog, which lists the formats of its export table."""

    link: Action = Command.COPY_LINK
    copies: Sequence[Widget] = ()  # Other things to copy, beside the link.
    options: Mapping[str, Widget] = field(default_factory=dict)  # By `Format.options`' names.
    elsewhere: Mapping[str, Action] = field(default_factory=dict)  # Formats with their own dialog.
    prefix: str = ""  # The start of the names of the buttons that download.


class Closed(NamedTuple):
    """A mode or a dialog that is not open. Find offers its widgets, and opens it for them."""

    label: str
    opening: Action
    widgets: Callable[[], Sequence[Widget]]


@dataclass
class Panel:
    """Everything around the board, by where it goes."""

    headline: str  # One line above the board: what to do, or what happened. It is read aloud.
    status: Sequence[Widget] = ()  # Readouts beside the headline.
    main: Sequence[Widget] = ()  # The main action, and its few companions.
    tools: Sequence[Widget] = ()  # What the pointer does, as icons.
    options: Sequence[Widget] = ()  # The options of the tool in hand.
    corner: Sequence[Widget] = ()  # Which part of the board this is.
    history: Sequence[Widget] = ()  # Undo and Redo, which the frame adds.
    zoom: Sequence[Widget] = ()
    properties: Sequence[Widget] = ()  # The properties of what is selected.
    tabs: Sequence[Tab] = ()
    sheet: Sequence[Widget] = ()  # Results under the board.
    dialog: Sequence[Widget] = ()
    share: Share = field(default_factory=Share)
    findable: Sequence[Widget] = ()  # Buttons, switches and file pickers that only Find shows.
    closed: Sequence[Closed] = ()
    shortcuts: Sequence[Shortcut] = ()  # Besides the buttons' own keys.
    leave: Action = None  # Ends the mode that the toy is in, as the browser's Back then does.
    cursor: str = "default"  # The CSS cursor over the board.

    def widgets(self) -> Iterator[Widget]:
        """Every widget, whether it is on screen or not."""
        lists = [self.dialog, *(getattr(self, place) for place in PLACES)]
        lists += [part for tab in self.tabs for part in (tab.children, tab.more, tab.text)]
        lists += [self.findable, list(self.share.options.values())]
        return every(widget for widgets in lists for widget in widgets)

    def all_shortcuts(self) -> list[Shortcut]:
        buttons = [each for each in self.widgets() if isinstance(each, Button) and each.keys]
        return [
            *(Shortcut(it.keys, it.label, it.act if it.enabled else None) for it in buttons),
            *self.shortcuts,
        ]
