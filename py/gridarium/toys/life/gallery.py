"""The library, as a dialog of cards."""

from functools import cache, partial

from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.life import library
from gridarium.life.formats import write_pattern
from gridarium.life.library.entry import Entry, Moves, Repeats
from gridarium.pictures.life.dish import thumbnail
from gridarium.toys.common.widgets import Card, Dialog, Field, Note, Row, Widget
from gridarium.toys.life.dish import Dish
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

    def _add(self, text: str) -> None:
        self._adding = text == "true"

    def _choose(self, entry: Entry) -> None:
        self._close()
        if self._adding:
            self._transfer.hold(write_pattern(entry.pattern))
        else:
            self._dish.start(entry.name)
            self._present(entry)

    def _present(self, entry: Entry) -> None:
        """What repeats is slowed, what travels is followed, and what spreads is given room."""
        toy = self._toy
        if isinstance(entry.claim, Repeats | Moves):
            rate = 3 if entry.claim.period <= 3 else 8 if entry.claim.period <= 15 else 20
            toy.playback.speed = next(s for s in toy.speeds if s.seconds == 1 / rate)
            toy.view.following = isinstance(entry.claim, Moves)
        else:
            screen = toy.page.screen
            toy.view.look_at(entry.pattern.extent)
            toy.view.cell_size = min(screen.width, screen.height) / ROOM_TO_SPREAD

    def dialog(self) -> list[Widget]:
        if not self._showing:
            return []
        dark, adding = self._toy.page.screen.dark, str(self._adding).lower()
        cards = [
            Card(
                f"pattern-{entry.name}",
                entry.title,
                partial(self._choose, entry),
                f"{entry.claim}. {entry.about} {entry.credit}".strip(),
                _thumbnail(entry, dark),
            )
            for entry in library.search(self._query)
        ]
        hint = "gun, period 2, c/4, Conway…"
        children = [
            Field("search", "Search", self._query, self._search, live=True, placeholder=hint),
            Field("adding", "Add it to what is on the board", adding, self._add, style="switch"),
            Row("cards", cards, "gallery") if cards else Note("no-cards", "Nothing matches that."),
        ]
        return [Dialog("gallery", "Library", self._close, children)]


@cache
def _thumbnail(entry: Entry, dark: bool) -> str:
    return to_svg(thumbnail(entry.pattern), 8, DARK if dark else LIGHT)
