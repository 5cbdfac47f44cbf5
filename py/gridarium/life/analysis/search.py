"""The soup search: the census of one small random soup after another, added up."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from time import perf_counter

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, done, finish
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States
from gridarium.life.census.arena.dish import Arena, ArenaFullError
from gridarium.life.census.arena.runner import FULL
from gridarium.life.census.catalogue import Catalogue
from gridarium.life.census.dishes import UniverseDish
from gridarium.life.census.sifting import Sighting, sifting
from gridarium.life.census.taking import check_rule
from gridarium.life.census.watching import EXPLODING, PATIENCE, Outcome, judging, watching
from gridarium.life.formats import apgcode
from gridarium.life.grid import Grid
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.life.settings import SYMMETRIES, LifeSettings
from gridarium.life.soup import check_symmetry, small_soups

SOUP_SIDE = 16
# The columns and rows of a soup, for each of Catagolue's symmetries and its four strips.
SOUP_SIZES = (
    dict.fromkeys(SYMMETRIES, (32, 32))
    | dict.fromkeys(("C2_1", "C2_2", "C2_4", "D2_+1", "D2_+2"), (16, 32))
    | dict.fromkeys(("C1", "D2_x"), (SOUP_SIDE, SOUP_SIDE))
    | {f"{rows}x{256 // rows}": (256 // rows, rows) for rows in (8, 4, 2, 1)}
)
MOST_SOUPS = 10**9
MOST_CELLS = 20_000  # A soup with more cells than this has exploded.
# A search is given up if more than `MOST_EXPLOSIONS` of its first `TRIAL` soups explode.
TRIAL, MOST_EXPLOSIONS = 20, 4
# Soups are searched many at once, but the haul should grow every so often.
MOST_AT_ONCE, SECONDS_AT_ONCE = 512, 0.25

Found = dict[str, tuple[int, int]]  # For each code, its count and the first soup that made it.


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
    symmetry: str = "C1"

    def __post_init__(self) -> None:
        known = {name.lower(): name for name in SOUP_SIZES}
        if self.symmetry.lower() not in known:
            names = ", ".join(SOUP_SIZES)
            raise InputError(
                f"The symmetries are {names}; not {quoted(self.symmetry)}.", "symmetry"
            )
        self.symmetry = known[self.symmetry.lower()]
        check_symmetry(self.soup(0).symmetry, self.rule)

    @property
    def objects(self) -> dict[str, int]:
        return {code: count for code, count in self.rarest_first() if "_" in code}

    @property
    def unsettled(self) -> dict[str, int]:
        return {reason: count for reason, count in self.rarest_first() if "_" not in reason}

    def rarest_first(self) -> list[tuple[str, int]]:
        """The objects, rarest first. Of two that are equally rare, the longer code comes first."""
        by_code = sorted(self.counts.items(), key=lambda it: apgcode.order(it[0]), reverse=True)
        return sorted(by_code, key=lambda it: it[1])

    def soup_with(self, code: str) -> LifeSettings:
        """The settings that make the first soup in which something was found."""
        return self.soup(self.first_soups[code])

    def soup(self, number: int) -> LifeSettings:
        """The settings that make one of the search's soups."""
        return soup_settings(self.rule, self.seed, number, self.symmetry)

    def found(self) -> Found:
        """The counts and the first soups together, in a form that can be sent or stored as JSON."""
        return {code: (count, self.first_soups[code]) for code, count in self.counts.items()}

    def add_found(self, soups: int, found: Found) -> None:
        """Take in what was `found` in so many soups that follow these."""
        self.soups += soups
        for code, (count, first) in found.items():
            self.counts[code] += int(count)
            self.first_soups.setdefault(code, int(first))

    def add(self, later: "Haul") -> None:
        """Take in the haul of the soups that follow these."""
        self.add_found(later.soups, later.found())


def soup_seed(seed: int, number: int) -> int:
    """A soup's own seed. Soup 123 of the seed 7 is the ordinary soup of the seed 7,000,000,123."""
    return (seed * MOST_SOUPS + number) % LARGEST_SEED


def soup_settings(rule: Rule, seed: int, number: int, symmetry: str = "C1") -> LifeSettings:
    (columns, rows), seed = SOUP_SIZES[symmetry], soup_seed(seed, number)
    symmetry = symmetry if symmetry in SYMMETRIES else "C1"
    return LifeSettings("soup", rule.name, columns, rows, "none", seed=seed, symmetry=symmetry)


def searchable(rule: Rule) -> Rule:
    """A rule as the search runs it: on the endless plane, and without markings."""
    plain = Pattern(Cells(), rule.on(Grid())).unmarked().rule
    check_rule(plain)
    return plain


class Searcher:
    """Searches soups, and remembers the rule's objects from one soup to the next."""

    def __init__(self, rule: Rule) -> None:
        self._rule, self._catalogue = rule, Catalogue(rule)
        self._arena = Arena(rule) if Arena.suits(rule) else None
        self._at_once = 1

    def extending(self, haul: Haul, soups: int) -> Work[None]:
        """Add to a haul until it has so many soups.

        The haul stays valid whenever this is stopped.
        """
        if not 0 <= soups <= MOST_SOUPS:
            raise InputError(f"A search can run up to {MOST_SOUPS:,} soups.", "soups")
        while haul.soups < min(TRIAL, soups) and haul.counts[EXPLODING] <= MOST_EXPLOSIONS:
            yield from self._counting(haul, range(haul.soups, haul.soups + 1))
        exploded = haul.counts[EXPLODING]
        if haul.soups <= TRIAL and (exploded > MOST_EXPLOSIONS or 0 < exploded == soups):
            raise InputError(
                f"Soups explode under {haul.rule}, so they leave nothing to count: {exploded} of "
                f"the first {haul.soups} grew past {MOST_CELLS:,} cells."
            )
        yield from self._counting(haul, range(haul.soups, soups))

    def batch(self, seed: int, numbers: range, symmetry: str = "C1") -> Haul:
        """The haul of some soups from the middle of a search."""
        haul = Haul(self._rule, seed, symmetry=symmetry)
        finish(self._counting(haul, numbers))
        return haul

    def _counting(self, haul: Haul, numbers: range) -> Work[None]:
        (columns, rows), symmetry = SOUP_SIZES[haul.symmetry], haul.soup(0).symmetry
        while some := numbers[: self._at_once]:
            seeds, started = (soup_seed(haul.seed, number) for number in some), perf_counter()
            sightings = yield from self._sighting(small_soups(columns, rows, seeds, symmetry))
            haul.add_found(len(some), _found(sightings, some.start))
            fitting = len(some) * SECONDS_AT_ONCE / max(perf_counter() - started, 1e-4)
            self._at_once = min(int(fitting) + 1, 4 * self._at_once, MOST_AT_ONCE)
            numbers = numbers[len(some) :]
            yield None

    def _sighting(self, soups: States) -> Work[list[Sighting]]:
        """What some soups leave. One that its first look does not decide is run again, alone."""
        if not self._arena:
            sightings = []
            for number, states in enumerate(soups):
                sightings += _sightings(
                    (yield from self.settling(Cells.from_array(states))), number
                )
            return sightings
        looks = yield from self._arena.first_looks(soups, MOST_CELLS, PATIENCE)
        sightings, in_doubt = yield from sifting(looks, self._catalogue)
        for soup in in_doubt:
            sign, samples, outcome = int(looks.signs[soup]), int(looks.samples[soup]), None
            if sign != FULL:
                clustering = done(looks.clusters(soup))
                outcome = yield from judging(sign, samples, 1, clustering, self._catalogue)
            outcome = outcome or (yield from self.settling(Cells.from_array(soups[soup])))
            sightings += _sightings(outcome, soup)
        return sightings

    def settling(self, cells: Cells) -> Work[Outcome]:
        """What any small pattern settles into."""
        pattern = Pattern(cells, self._rule)
        size = max(pattern.extent[2:])
        if arena := self._arena:
            with suppress(ArenaFullError):
                yield from arena.loading(cells)
                return (yield from watching(arena, self._catalogue, size, MOST_CELLS))
        return (yield from watching(UniverseDish(pattern), self._catalogue, size, MOST_CELLS))


def _sightings(outcome: Outcome, soup: int) -> list[Sighting]:
    codes = [each.code for _, _, specimen in outcome.ash for each in specimen.objects]
    return [(code, 1, soup) for code in ([outcome.unsettled] if outcome.unsettled else codes)]


def _found(sightings: list[Sighting], first: int) -> Found:
    """Sightings added up. Their soups are counted from the one whose number is `first`."""
    found: Found = {}
    for code, count, soup in sightings:
        total, earliest = found.get(code, (0, MOST_SOUPS))
        found[code] = total + count, min(earliest, first + soup)
    return found
