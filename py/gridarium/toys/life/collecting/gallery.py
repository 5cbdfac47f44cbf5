"""A zip or a folder of patterns, as a dialog of cards that can be searched."""

from contextlib import suppress
from functools import partial

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.analysis.identity import classifying
from gridarium.life.formats.collection import Collection, Exhibit
from gridarium.toys.common.actions import Action, Command, Task
from gridarium.toys.common.controls import switch
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Card, Dialog, Field, Note, Row, Widget
from gridarium.toys.life.clipboard import Clipboard
from gridarium.toys.life.collecting.cards import card_picture
from gridarium.toys.life.moves import OpenPattern

CARDS_AT_ONCE = 48
LARGEST_PICTURED = 200_000  # Bytes.
LARGEST_RUN, LONGEST_RUN = 5_000, 1_000  # Bytes of a file, and generations, to find a period.
LONGEST_TEXT = 110


class Gallery:
    """The gallery's dialog. While open, it draws the cards on show and then finds the periods."""

    def __init__(
        self, page: Page, clipboard: Clipboard, title: str, collection: Collection
    ) -> None:
        self._page, self._clipboard, self._collection = page, clipboard, collection
        self.title, self._showing, self._adding = title, False, False
        self._query, self._room = "", CARDS_AT_ONCE
        self._found = collection.exhibits
        self._pictures: dict[tuple[Exhibit, bool], str] = {}

    def opening(self) -> Work[None]:
        exhibits = self._collection.exhibits
        for number, exhibit in enumerate(exhibits):
            for _ in exhibit.skimming():
                pass
            yield number / len(exhibits)

    def show(self) -> Action:
        self._showing = True
        return Task("Finding periods", self._filling())

    def _close(self) -> Action:
        self._showing = False
        return Command.STOP

    def _search(self, text: str) -> Action:
        self._query, self._room = text[:100], CARDS_AT_ONCE
        self._found = [each for each in self._collection.exhibits if each.matches(self._query)]
        return self.show()

    def _show_more(self) -> Action:
        self._room += CARDS_AT_ONCE
        return self.show()

    def _filling(self) -> Work[None]:
        exhibits = self._collection.exhibits
        yield from self._drawing()
        for number, exhibit in enumerate(exhibits):
            if exhibit.period is None:
                was_found = exhibit.matches(self._query)
                for _ in self._timing(exhibit):
                    yield number / len(exhibits)
                if was_found != exhibit.matches(self._query):
                    self._found = [each for each in exhibits if each.matches(self._query)]
                    yield from self._drawing()

    def _drawing(self) -> Work[None]:
        dark = self._page.screen.dark
        for exhibit in self._found[: self._room]:
            if (exhibit, dark) not in self._pictures and exhibit.size <= LARGEST_PICTURED:
                picture = ""
                with suppress(InputError):  # The fault is reported if its card is chosen.
                    picture = card_picture(
                        (yield from self._collection.reading(exhibit)), dark=dark
                    )
                self._pictures[exhibit, dark] = picture
                yield None

    def _timing(self, exhibit: Exhibit) -> Work[None]:
        """Find a file's period.

        A gun has that of its growth, and a pattern that only settles has none.
        """
        period = 0
        with suppress(InputError):
            if exhibit.size <= LARGEST_RUN:
                pattern = yield from self._collection.reading(exhibit)
                found = yield from classifying(pattern, LONGEST_RUN)
                period = found.period or 0 if found.settles is None else 0
        exhibit.period = period

    def _choose(self, exhibit: Exhibit) -> Action:
        def opening() -> Work[Action]:
            text = yield from self._collection.whole_text(exhibit)
            file_name = exhibit.path.rpartition("/")[2]
            return self._clipboard.hold(text) if self._adding else OpenPattern(text, file_name)

        return [self._close(), Task("Opening", opening(), gives_way=False)]

    def widgets(self) -> list[Widget]:
        if not self._showing:
            return []
        count, found = len(self._collection.exhibits), len(self._found)
        hint, adding = "A name, a word in the comments, or p30", partial(setattr, self, "_adding")
        children = [
            Field(
                "gallery-search",
                "Search",
                self._query,
                self._search,
                live=True,
                placeholder=hint,
                focused=not self._page.screen.touch,
            ),
            switch("gallery-adding", "Add it to what is on the board", self._adding, adding),
            Note("gallery-tally", f"{found:,} of {count:,} patterns.", "quiet"),
            Row("exhibits", list(map(self._card, self._found[: self._room])), "gallery"),
            *[Button("gallery-more", "Show more", self._show_more)] * (found > self._room),
        ]
        return [Dialog("collection", self.title, self._close, children)]

    def _card(self, exhibit: Exhibit) -> Card:
        about = exhibit.about[:LONGEST_TEXT] + "…" * (len(exhibit.about) > LONGEST_TEXT)
        text = f"Period {exhibit.period:,}. {about}" if exhibit.period else about
        picture = self._pictures.get((exhibit, self._page.screen.dark), "")
        return Card(
            f"exhibit-{exhibit.path}", exhibit.name, partial(self._choose, exhibit), text, picture
        )
