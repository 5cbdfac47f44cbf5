"""The soup search: the census of one small random soup after another, added up."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError
from gridarium.core.work import Work, finish
from gridarium.life.cells.cells import Cells
from gridarium.life.census.arena import Arena, ArenaFullError
from gridarium.life.census.catalogue import Catalogue
from gridarium.life.census.dishes import UniverseDish
from gridarium.life.census.kernel import SIDE
from gridarium.life.census.taking import check_rule
from gridarium.life.census.watching import EXPLODING, Outcome, watching
from gridarium.life.formats import apgcode
from gridarium.life.grid import Grid
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE, Rule
from gridarium.life.settings import LifeSettings
from gridarium.life.soup import soup_rows
from gridarium.life.start import new_pattern

SOUP_SIDE = 16
MOST_SOUPS = 10**9
MOST_CELLS = 20_000  # A soup that has more has exploded.
TRIAL, MOST_EXPLOSIONS = 20, 4  # If more of the first soups explode, the search is given up.


@dataclass
class Haul:
    """What the first `soups` soups of a seed leave.

    `counts` is by apgcode, or by the reason why a soup did not settle. `first_soups` has, for each
    of those, the number of the first soup in which it was found.
    """

    rule: Rule
    seed: int
    soups: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    first_soups: dict[str, int] = field(default_factory=dict)

    @property
    def objects(self) -> dict[str, int]:
        return {code: count for code, count in self.rarest_first() if "_" in code}

    @property
    def unsettled(self) -> dict[str, int]:
        return {reason: count for reason, count in self.rarest_first() if "_" not in reason}

    def rarest_first(self) -> list[tuple[str, int]]:
        """Of two that are as rare, the one with the longer code is the more remarkable."""
        by_code = sorted(self.counts.items(), key=lambda it: apgcode.order(it[0]), reverse=True)
        return sorted(by_code, key=lambda it: it[1])

    def soup_with(self, code: str) -> LifeSettings:
        """The settings that make the first soup in which something was found."""
        return soup_settings(self.rule, self.seed, self.first_soups[code])

    def add(self, later: "Haul") -> None:
        """Take in the haul of the soups that follow these."""
        self.soups += later.soups
        self.counts.update(later.counts)
        self.first_soups = later.first_soups | self.first_soups


def soup_seed(seed: int, number: int) -> int:
    """Soup 123 of the seed 7 is the ordinary soup of the seed 7,000,000,123."""
    return (seed * MOST_SOUPS + number) % LARGEST_SEED


def soup_settings(rule: Rule, seed: int, number: int) -> LifeSettings:
    side = SOUP_SIDE
    return LifeSettings("soup", rule.name, side, side, "none", seed=soup_seed(seed, number))


def searchable(rule: Rule) -> Rule:
    """Soups are run on the endless plane, and without markings."""
    plain = Pattern(Cells(), rule.on(Grid())).unmarked().rule
    check_rule(plain)
    return plain


def search_soups(soups: int, seed: int, rule: Rule = LIFE) -> Haul:
    """The census of so many soups of 16 by 16 cells. A rule whose soups explode is refused."""
    haul = Haul(searchable(rule), seed)
    finish(Searcher(haul.rule).extending(haul, soups))
    return haul


class Searcher:
    """Keeps what it has learned of a rule's objects from one soup to the next."""

    def __init__(self, rule: Rule) -> None:
        self._rule, self._catalogue = rule, Catalogue(rule)
        self._arena = Arena(rule) if Arena.suits(rule) else None
        self._rows = np.zeros(SIDE, np.uint32)

    def extending(self, haul: Haul, soups: int) -> Work[None]:
        """Add to a haul until it has so many soups. It is whole whenever this is stopped."""
        if not 0 <= soups <= MOST_SOUPS:
            raise InputError(f"A search can run up to {MOST_SOUPS:,} soups.", "soups")
        while haul.soups < min(TRIAL, soups) and haul.counts[EXPLODING] <= MOST_EXPLOSIONS:
            yield from self._counting(haul, [haul.soups])
        exploded = haul.counts[EXPLODING]
        if haul.soups <= TRIAL and (exploded > MOST_EXPLOSIONS or 0 < exploded == soups):
            raise InputError(
                f"Soups explode under {haul.rule}, so they leave nothing to count: {exploded} of "
                f"the first {haul.soups} grew past {MOST_CELLS:,} cells."
            )
        yield from self._counting(haul, range(haul.soups, soups))

    def batch(self, seed: int, numbers: range) -> Haul:
        """The haul of some soups from the middle of a search."""
        haul = Haul(self._rule, seed)
        finish(self._counting(haul, numbers))
        return haul

    def _counting(self, haul: Haul, numbers: Iterable[int]) -> Work[None]:
        for number in numbers:
            _, ash, unsettled = yield from self._watching(haul.seed, number)
            codes = [each.code for _, _, specimen in ash for each in specimen.objects]
            for code in [unsettled] if unsettled else codes:
                haul.counts[code] += 1
                haul.first_soups.setdefault(code, number)
            haul.soups += 1

    def _watching(self, seed: int, number: int) -> Work[Outcome]:
        if arena := self._arena:
            margin = (SIDE - SOUP_SIDE) // 2  # In the middle of a tile, it wakes the fewest.
            self._rows[margin:-margin] = soup_rows(SOUP_SIDE, soup_seed(seed, number)) << margin
            arena.clear(0, 0)
            arena.fill_tile(self._rows)
            with suppress(ArenaFullError):
                return (yield from watching(arena, self._catalogue, SOUP_SIDE, MOST_CELLS))
        dish = UniverseDish(new_pattern(soup_settings(self._rule, seed, number)))
        return (yield from watching(dish, self._catalogue, SOUP_SIDE, MOST_CELLS))
