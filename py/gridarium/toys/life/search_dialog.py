"""The soup search, as a dialog whose cards lead back to their soups."""

import json
import re
from functools import partial
from time import perf_counter

from gridarium.core.chance import fresh_seed
from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.work import Work, done
from gridarium.exports.life_census import HAUL_FORMATS
from gridarium.life.analysis.search import SOUP_SIZES, Haul, searchable
from gridarium.life.census.names import name_of
from gridarium.life.rules import LIFE, Rule
from gridarium.life.settings import LifeSettings
from gridarium.pictures.life.census import portrait
from gridarium.toys.common.actions import Action, Command, Export, Task, afterwards
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.page import WAITING, Page
from gridarium.toys.common.records import Kind
from gridarium.toys.common.widgets import Button, Dialog, Field, Note, Row, Widget
from gridarium.toys.life.census_sheet import MOST_CARDS, CensusSheet, object_card
from gridarium.toys.life.moves import Start
from gridarium.toys.life.searchers import searching_on_all_cores

SECONDS_BETWEEN_REPORTS = 0.5  # The haul is stored, and its cards are made, this often.


class SearchDialog:
    """The search's dialog. It stores each search, and the last seed of each rule and symmetry."""

    formats = HAUL_FORMATS

    def __init__(self, page: Page, census: CensusSheet) -> None:
        self._page, self._census = page, census
        self._haul = Haul(LIFE, 0)
        self._showing = self._running = False
        self._refusal = self._pace = ""
        self._cards: list[Widget] = []

    def show(self, rule: Rule) -> Action:
        """Open the dialog. A new search starts at once, and a stopped one waits to be resumed."""
        rule = searchable(rule)
        self._open(rule, self._haul.symmetry if rule == self._haul.rule else "C1")
        self._showing = True
        return Command.STOP if self._haul.soups else self._resume()

    def _open(self, rule: Rule, symmetry: str, seed: int | None = None) -> None:
        """Open the search with a seed, or else the last search of that rule and symmetry."""
        if seed is None:
            last = self._page.records.get(_key(rule, symmetry))
            seed = int(last) if re.fullmatch("[0-9]{1,16}", last) else fresh_seed()
        self._haul = self._stored(Haul(rule, seed, symmetry=symmetry))
        self._refusal = self._pace = ""
        self._page.records.put(_key(rule, symmetry), str(seed), Kind.CHOICE)
        self._report()

    def _enter_seed(self, texts: dict[str, str]) -> Action:
        seed = LifeSettings.parse(texts).seed
        return [Command.STOP, partial(self._open, self._haul.rule, self._haul.symmetry, seed)]

    def _enter_symmetry(self, symmetry: str) -> Action:
        opening = partial(self._open, self._haul.rule, symmetry)
        return [Command.STOP, opening, self._resume if self._running else None]

    def _start_anew(self) -> Action:
        return [self._enter_seed({"seed": str(fresh_seed())}), self._resume]

    def _close(self) -> Action:
        self._showing = False
        return Command.STOP

    def _resume(self) -> Task:
        return Task("Searching", self._searching())

    def _searching(self) -> Work[None]:
        haul, self._running, self._refusal = self._haul, True, ""
        first, started = haul.soups, perf_counter()
        reported = started
        try:
            for share in searching_on_all_cores(haul, self._page):
                yield WAITING if share == WAITING else None
                if (now := perf_counter()) > reported + SECONDS_BETWEEN_REPORTS:
                    self._pace = f", at {(haul.soups - first) / (now - started):,.0f} a second"
                    self._report()
                    reported = now
        except InputError as refusal:
            self._refusal = str(refusal)
        finally:
            self._running, self._pace = False, ""
            self._report()

    def _report(self) -> None:
        haul = self._haul
        if haul.soups > self._stored_soups(haul):  # Another tab may have got further.
            text = json.dumps(haul.found(), separators=(",", ":"))
            self._page.records.put(_record(haul), f"{haul.soups} {text}", Kind.HIGHEST)
        total, kinds = sum(haul.objects.values()), len(haul.objects)
        cards = [
            object_card(self._page, haul.rule, "found", code, count, partial(self._visit, code))
            for code, count in haul.rarest_first()[:MOST_CARDS]
        ]
        tally = f"{haul.soups:,} soups{self._pace}: {total:,} objects of {kinds:,} kinds."
        order = (
            "The rarest come first." if kinds <= MOST_CARDS else "The CSV has the commonest too."
        )
        self._cards = [
            Note("search-tally", tally, "strong"),
            Note("search-hint", f"{order} Choose one to open a soup that made it.", "quiet"),
            Row("search-objects", cards, "gallery"),
        ]

    def _stored_soups(self, haul: Haul) -> int:
        found = re.match("[0-9]{1,10}", self._page.records.get(_record(haul)))
        return int(found[0]) if found else 0

    def _stored(self, empty: Haul) -> Haul:
        """The stored haul of a search.

        A damaged record, as from a backup, is searched for again.
        """
        soups, _, text = (self._page.records.get(_record(empty)) or "0 {}").partition(" ")
        try:
            haul = Haul(empty.rule, empty.seed, symmetry=empty.symmetry)
            haul.add_found(int(soups), read_json(text))
            for code in haul.counts:
                name_of(code)  # This call and the next raise an error if the code is damaged.
                portrait(code, haul.rule)
            return haul
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            self._page.records.put(_record(empty), "", Kind.HIGHEST)
            return empty

    def _visit(self, code: str) -> Action:
        """Open the soup and, if it settles, go on to where the object can be seen."""
        start = Start(self._haul.soup_with(code))
        counting = afterwards(partial(self._census.take, code)) if "_" in code else None
        return [self._close, start, counting]

    def _save(self) -> Export:
        return Export("csv", self._resume if self._running else None, source=self)

    def exporting(self, form: str) -> Work[tuple[str, Haul]]:
        return done((f"search-{self._haul.seed}", self._haul))

    def widgets(self) -> list[Widget]:
        if not self._showing:
            return []
        haul = self._haul
        if self._running:
            go = Button("search-go", "Stop", Command.STOP, icon="stop", primary=True)
        else:
            label = "Resume" if haul.soups else "Start"
            go = Button("search-go", label, self._resume, icon="play", primary=True)
        controls = [
            go,
            setting_field(
                LifeSettings(seed=haul.seed), "seed", self._enter_seed, name="search-seed"
            ),
            Field(
                "search-symmetry",
                "Symmetry",
                haul.symmetry,
                self._enter_symmetry,
                style="select",
                choices=[(name, name) for name in SOUP_SIZES],
            ),
            Button("search-new", "New search", self._start_anew, icon="dice"),
            Button("search-csv", "CSV", self._save, icon="download", enabled=haul.soups > 0),
        ]
        results = (
            [Note("search-refusal", self._refusal, "strong")] if self._refusal else self._cards
        )
        title = "Soups of {} × {} under {}".format(*SOUP_SIZES[haul.symmetry], haul.rule)
        return [Dialog("soup-search", title, self._close, [Row("searching", controls), *results])]


def _key(rule: Rule, symmetry: str) -> str:
    return f"life/search/{rule}" + f"/{symmetry}" * (symmetry != "C1")


def _record(haul: Haul) -> str:
    return f"{_key(haul.rule, haul.symmetry)}/{haul.seed}"
