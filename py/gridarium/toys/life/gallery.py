"""The library, as a dialog of cards."""

from functools import cache, partial

from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.life import library
from gridarium.life.formats import write_pattern
from gridarium.life.library.entry import Entry, Moves, Repeats, plain
from gridarium.pictures.life.dish import thumbnail
from gridarium.toys.common.widgets import Card, Dialog, Field, Note, Row, Widget
from gridarium.toys.life.dish import Dish
from gridarium.toys.life.panel import switch
from gridarium.toys.life.runner import Runner
from gridarium.toys.life.transfer import Transfer

ROOM_TO_SPREAD = 100  # Cells.


class Gallery:
    def __init__(self, toy: Runner, dish: Dish, transfer: Transfer) -> None:
        self._toy, self._dish, self._transfer = toy, dish, transfer
        self._showing = self._adding = False
        self._query = ""

    def show(self) -> None:
        self._toy.playback.playing = False
        self._showing, self._query = True, ""

    def _close(self) -> None:
        self._showing = False

    def _search(self, text: str) -> None:
        self._query = text[:100]

    def _choose(self, entry: Entry) -> None:
        self._close()
        if self._adding:
            self._transfer.hold(write_pattern(entry.pattern))
        else:
            self._dish.start(entry.name)
            self.present()

    def present(self) -> None:
        """What repeats is slowed, what travels is followed, and what spreads is given room."""
        toy = self._toy
        entry = library.find(toy.settings.pattern)
        if not entry or toy.universe.rule.grid.bounded:
            return
        if isinstance(entry.claim, Repeats | Moves):
            toy.set_rate(3 if entry.claim.period <= 3 else 8 if entry.claim.period <= 15 else 20)
            toy.view.following = isinstance(entry.claim, Moves)
        else:
            screen = toy.page.screen
            toy.view.look_at(entry.pattern.extent)
            toy.view.cell_size = min(screen.width, screen.height) / ROOM_TO_SPREAD

    def dialog(self) -> list[Widget]:
        if not self._showing:
            return []
        hint, adding = "gun, period 2, c/4, Conway…", partial(setattr, self, "_adding")
        children = [
            Field("search", "Search", self._query, self._search, live=True, placeholder=hint),
            switch("adding", "Add it to what is on the board", self._adding, adding),
            *(self._shelves() or [Note("no-cards", "Nothing matches that.")]),
        ]
        return [Dialog("gallery", "Library", self._close, children)]

    def _shelves(self) -> list[Widget]:
        """A heading and a row of cards for each family, the best match first."""
        families: dict[str, list[Card]] = {}
        for entry in library.search(self._query):
            text = f"{entry.claim}. {entry.about} {entry.credit}".strip()
            picture = _thumbnail(entry, self._toy.page.screen.dark)
            choose = partial(self._choose, entry)
            card = Card(f"pattern-{entry.name}", entry.title, choose, text, picture)
            families.setdefault(entry.family, []).append(card)
        shelves: list[Widget] = []
        for family, cards in families.items():
            name = plain(family)
            shelves += [Note(name, family, "strong"), Row(f"{name}-cards", cards, "gallery")]
        return shelves


@cache
def _thumbnail(entry: Entry, dark: bool) -> str:
    return to_svg(thumbnail(entry.pattern), 8, DARK if dark else LIGHT)
