"""Find: a search over a panel's own widgets, so that it can never fall behind them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from gridarium.toys.common.actions import Action
from gridarium.toys.common.panel import PLACES, Panel
from gridarium.toys.common.view import View
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Field,
    FilePicker,
    Match,
    Note,
    Widget,
    every,
)

MOST_MATCHES = 40


class Entry(NamedTuple):
    """One thing that Find can offer.

    `hints` are other words that find it. A `choice` of a list is offered only if asked for.
    """

    result: Match | FilePicker
    hints: str = ""
    choice: bool = False


class Finder:
    """Find's search over a panel.

    `text` is None while Find is closed. `focus` names a field for the page to point out.
    """

    def __init__(self, view: View[Any]) -> None:
        self._view = view
        self.text: str | None = None
        self.focus = ""

    def results(self, panel: Panel) -> list[Widget]:
        if self.text is None:
            return []
        typed = self.text[:100].strip().lower()
        ranked = [(_rank(each, typed), each.result) for each in self._entries(panel)]
        best = sorted((pair for pair in ranked if pair[0]), key=lambda pair: -pair[0])
        found: list[Widget] = [result for _, result in best[: MOST_MATCHES if typed else None]]
        return found or [Note("found-nothing", "Nothing here has that name.", "quiet")]

    def _entries(self, panel: Panel) -> list[Entry]:
        """Everything in a panel that Find can offer.

        A shortcut lends its key to the control that has its label, or else stands alone.
        """
        entries = list(self._controls(panel))
        matches = {it.result.label: it.result for it in entries[::-1]}
        # Keys that share a label, such as the four arrows, are no single action.
        uses = Counter(shortcut.label for shortcut in panel.shortcuts)
        for shortcut in panel.shortcuts:
            label, key = shortcut.label, self._key(shortcut.keys)
            if isinstance(match := matches.get(label), Match):
                match.key = match.key or key
            elif uses[label] == 1 and "Arrow" not in shortcut.keys[0]:
                name = f"found-key-{shortcut.keys[0]}"
                entries.append(Entry(Match(name, label, shortcut.act, key=key)))
        return entries

    def _controls(self, panel: Panel) -> Iterator[Entry]:
        view = self._view
        for place in PLACES:
            yield from self._of(getattr(panel, place))
        for tab in panel.tabs:
            opening = partial(view.enter, tab.name) if tab.name != view.mode else None
            if opening and panel.tabs[1:]:
                yield Entry(Match(f"found-tab-{tab.name}", tab.label, opening, "Tab"))
            yield from self._of([*tab.children, *tab.more, *tab.text], tab.label, opening)
        yield from self._of(panel.findable)
        for flag, option in panel.share.options.items():
            form = next((name for name, it in view.formats.items() if flag in it.options), "")
            yield from self._of([option], "Share", partial(view.share, form))
        for closed in panel.closed:
            for entry in self._of(closed.widgets(), closed.label):
                if isinstance(match := entry.result, Match):
                    match.name += f"-in-{closed.label}"
                    match.act = [closed.opening, match.act]
                    yield entry

    def _of(
        self, widgets: Iterable[Widget], place: str = "", opening: Action = None
    ) -> Iterator[Entry]:
        """The entries for some widgets. `opening` brings their `place` onto the screen."""
        for widget in every(widgets):
            name = f"found-{widget.name}"
            match widget:
                case Button(enabled=True, label=label, act=act, keys=keys, icon=icon):
                    yield Entry(Match(name, label, act, place, self._key(keys), icon))
                case Card(label=label, act=act, text=text):
                    yield Entry(Match(name, label, act, place), text)
                case FilePicker():
                    yield Entry(replace(widget, name=name))
                case Field(style="switch", label=label, value=value, act=enter):
                    word, text = ("off", "false") if value == "true" else ("on", "true")
                    flip = Match(name, f"{label}: turn {word}", partial(enter, text), place)
                    yield Entry(flip, widget.about)
                case Field(label=label, act=enter):
                    go = [opening, partial(setattr, self, "focus", widget.name)]
                    yield Entry(Match(name, f"{label}…", go, place), widget.about)
                    for value, text in widget.choices:
                        pick = partial(enter, value)
                        choice = Match(f"{name}={value}", f"{label}: {text}", pick, place)
                        yield Entry(choice, choice=True)

    def _key(self, keys: tuple[str, ...]) -> str:
        return keys[0].replace("Arrow", "") if keys and not self._view.page.screen.touch else ""


def _rank(entry: Entry, typed: str) -> int:
    """How well an entry matches: 0 if some typed word begins none of its words."""
    label, name = entry.result.label.lower(), entry.result.name.removeprefix("found-")
    if not typed:
        return int(not entry.choice)
    if typed == name:
        return 5
    if entry.choice:
        asked_for = not _begin_words(typed, label.partition(":")[0])
        return 2 * (asked_for and _begin_words(typed, label))
    if _begin_words(typed, label):
        return 4 if label.startswith(typed) else 3
    return int(_begin_words(typed, f"{label} {name} {entry.hints.lower()}"))


def _begin_words(typed: str, text: str) -> bool:
    return all(re.search(rf"(?<!\w){re.escape(word)}", text) for word in typed.split())
