"""The help that every toy has: how its algorithm works, its keys, and its cells' coordinates."""

from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any

from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.panel import Panel
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import Button, Dialog, Note, Row, Shortcut, Table


class Help:
    def __init__(self, view: View[Any]) -> None:
        self._view, self._showing = view, ""

    def add_to(self, panel: Panel) -> None:
        """Add the help buttons to a panel's first More, and their dialog if it is open.

        A touch screen gets no button for the keys.
        """
        show = partial(setattr, self, "_showing")
        how = Button("how", "How it works", partial(show, "how"), icon="book")
        keys = Button("keys", "Keyboard shortcuts", partial(show, "keys"), icon="keys", keys=("?",))
        buttons = Row("help", [how] if self._view.page.screen.touch else [how, keys])
        if tab := next((each for each in panel.tabs if each.more), None):
            tab.more = [*tab.more, buttons]
        else:
            panel.findable = [*panel.findable, buttons]
        if self._showing == "keys":
            table = Table("key-table", _key_rows(panel.all_shortcuts()))
            panel.dialog = [Dialog("key-list", keys.label, partial(show, ""), [table])]
        elif self._showing:
            notes = how_it_works(self._view.listing().algorithm)
            panel.dialog = [Dialog("how-it-works", how.label, partial(show, ""), notes)]


def coordinates_button(view: View[Any]) -> Button:
    showing = view.showing_coordinates
    toggle = partial(setattr, view, "showing_coordinates", not showing)
    label = "Show the cells’ coordinates"
    return icon_button("coordinates", label, toggle, "#", icon="hash", pressed=showing)


@cache
def how_it_works(module: str) -> list[Note]:
    """The paragraphs of an algorithm's own docstring."""
    paragraphs = (import_module(module).__doc__ or "").replace("`", "").split("\n\n")
    return [Note(f"how-{n}", " ".join(text.split())) for n, text in enumerate(paragraphs)]


def _key_rows(shortcuts: Sequence[Shortcut]) -> list[tuple[str, str]]:
    """The rows of the list of keys. Shortcuts with the same label share a row."""
    keys = {"Find any action or setting": ["Ctrl+k"]}
    for shortcut in shortcuts:
        keys.setdefault(shortcut.label, []).extend(shortcut.keys)
    return [(_key_names(names), label) for label, names in keys.items()]


def _key_names(keys: list[str]) -> str:
    if len(keys) == 4 and all("Arrow" in key for key in keys):
        return keys[0].partition("Arrow")[0] + "Arrows"
    return "  or  ".join(key.replace("Arrow", "") for key in keys)
