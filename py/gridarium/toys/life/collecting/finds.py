"""What a script has yielded, as cards at the top of the panel."""

import json
from contextlib import suppress
from functools import lru_cache

from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.work import Work
from gridarium.life.formats import read_pattern, reading
from gridarium.life.formats.collection import zipping
from gridarium.life.pattern import Pattern
from gridarium.toys.common.actions import Task
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.common.widgets import Button, Card, Note, Row, Widget
from gridarium.toys.life.collecting.cards import card_picture
from gridarium.toys.life.moves import OpenPattern
from gridarium.workshop.life_script import MOST_FINDS

CARDS_AT_ONCE = 100
LONGEST_STORED = 500_000  # Characters. Earlier finds are kept only until the tab is closed.
LONGEST_PICTURED = 200_000


class Finds:
    """A script's finds. The last run's are stored in `record`, so a long hunt outlasts a reload."""

    def __init__(self, page: Page, record: str) -> None:
        self._page, self._record, self._room = page, record, CARDS_AT_ONCE
        self._texts: list[str] = []
        self.showing = True
        with suppress(ValueError, TypeError):  # The record may have come from anyone's backup.
            self._texts = list(map(str, read_json(page.records.get(record) or "[]")))[:MOST_FINDS]

    def add(self, text: str, *, first: bool) -> None:
        self._texts = [text] if first else [*self._texts, text][:MOST_FINDS]
        self.showing |= first
        stored, length = [], 0
        for each in reversed(self._texts):
            if (length := length + len(each)) <= LONGEST_STORED:
                stored.append(each)
        self._page.records.put(self._record, json.dumps(stored[::-1]), Kind.CHOICE)

    def _download(self) -> Task:
        def downloading() -> Work[None]:
            patterns: list[Pattern] = []
            for text in self._texts:
                patterns.append((yield from reading(text)))
            self._page.download("finds.zip", (yield from zipping(patterns)))

        return Task("Writing", downloading(), pauses=False)

    def _show_more(self) -> None:
        self._room += CARDS_AT_ONCE

    def widgets(self) -> list[Widget]:
        if not (self.showing and (count := len(self._texts))):
            return []
        cards = []
        for number in range(count, max(count - self._room, 0), -1):
            text = self._texts[number - 1]
            name, picture = _face(text, self._page.screen.dark)
            cards.append(
                Card(f"find-{number}", name or f"Find {number}", OpenPattern(text), "", picture)
            )
        words = f"{count:,} found, the latest first"
        heading = [
            Note("finds-summary", words, "strong"),
            icon_button(
                "save-finds", "Download the finds as a zip", self._download, icon="download"
            ),
            icon_button(
                "close-finds",
                "Close the finds",
                lambda: setattr(self, "showing", False),
                icon="close",
            ),
        ]
        return [
            Row("finds-heading", heading),
            Row("finds", cards, "gallery"),
            *[Button("more-finds", "Show more", self._show_more)] * (count > self._room),
        ]


@lru_cache(maxsize=MOST_FINDS)
def _face(text: str, dark: bool) -> tuple[str, str]:
    """A find's caption and picture, if it is small enough to read at once."""
    with suppress(InputError):
        if len(text) <= LONGEST_PICTURED:
            pattern = read_pattern(text)
            return pattern.name, card_picture(pattern, dark=dark)
    return "", ""
