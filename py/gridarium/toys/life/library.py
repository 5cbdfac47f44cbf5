"""The library, as a dialog of cards."""

from functools import cache, partial

from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.life import library
from gridarium.life.formats import write_pattern
from gridarium.life.library.entry import Entry, slug
from gridarium.life.settings import LifeSettings
from gridarium.pictures.life.dish import thumbnail
from gridarium.toys.common.actions import Action, Command
from gridarium.toys.common.controls import switch
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Card, Dialog, Field, Note, Row, Widget
from gridarium.toys.life.clipboard import Clipboard
from gridarium.toys.life.moves import Start


class LibraryDialog:
    def __init__(self, page: Page, clipboard: Clipboard) -> None:
        self._page, self._clipboard = page, clipboard
        self._showing = self._adding = False
        self._query = ""

    def show(self) -> Action:
        self._showing, self._query = True, ""
        return Command.STOP

    def _close(self) -> None:
        self._showing = False

    def _search(self, text: str) -> None:
        self._query = text[:100]

    def _choose(self, entry: Entry, engine: str) -> Action:
        self._close()
        if self._adding:
            return self._clipboard.hold(write_pattern(entry.pattern))
        return Start(LifeSettings(entry.name, engine=engine))

    def widgets(self, engine: str) -> list[Widget]:
        if not self._showing:
            return []
        hint, adding = "gun, period 2, c/4, Conway…", partial(setattr, self, "_adding")
        children = [
            Field("search", "Search", self._query, self._search, live=True, placeholder=hint),
            switch("adding", "Add it to what is on the board", self._adding, adding),
            *(self._families(engine) or [Note("no-cards", "Nothing matches that.")]),
        ]
        return [Dialog("gallery", "Library", self._close, children)]

    def _families(self, engine: str) -> list[Widget]:
        """A heading and a row of cards for each family, the best match first."""
        families: dict[str, list[Card]] = {}
        for entry in library.search(self._query):
            text = f"{entry.claim}. {entry.about} {entry.credit}".strip()
            picture = _thumbnail(entry, self._page.screen.dark)
            choose = partial(self._choose, entry, engine)
            card = Card(f"pattern-{entry.name}", entry.title, choose, text, picture)
            families.setdefault(entry.family, []).append(card)
        rows: list[Widget] = []
        for family, cards in families.items():
            name = slug(family)
            rows += [Note(name, family, "strong"), Row(f"{name}-cards", cards, "gallery")]
        return rows


@cache
def _thumbnail(entry: Entry, dark: bool) -> str:
    return to_svg(thumbnail(entry.pattern), 8, DARK if dark else LIGHT)
