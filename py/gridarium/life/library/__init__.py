"""The library of well-known patterns."""

from functools import cache, partial

from gridarium.life.library.catalogue import ENTRIES
from gridarium.life.library.entry import Entry, Reflects, Settles, slug
from gridarium.life.pattern import Pattern
from gridarium.life.shapes.turns import orientations, same_shape

__all__ = ["ENTRIES", "Entry", "find", "recognised", "search"]

LARGEST_ENTRY = 5_000  # Cells.

_BY_NAME = {entry.name: entry for entry in ENTRIES}
_BY_NAME |= {
    "lwss": _BY_NAME["lightweight-spaceship"],
    "mwss": _BY_NAME["middleweight-spaceship"],
    "hwss": _BY_NAME["heavyweight-spaceship"],
    "cordership": _BY_NAME["two-engine-cordership"],
    "gosper-gun": _BY_NAME["gosper-glider-gun"],
}


def find(name: str) -> Entry | None:
    return _BY_NAME.get(slug(name[:100]))


def search(query: str) -> list[Entry]:
    """The entries that mention every word, those with them in their title first."""
    words = slug(query).split("-")

    def mentions(text: str) -> bool:
        return all(word in slug(text) for word in words)

    found = [
        e for e in ENTRIES if mentions(f"{e.title} {e.family} {e.claim} {e.about} {e.discoverer}")
    ]
    return sorted(found, key=lambda e: (e.name != slug(query), not mentions(e.title)))


def recognised(pattern: Pattern, period: int | None) -> Entry | None:
    """The entry that a pattern is, turned in any way, and in any phase of its period."""
    rule, population = pattern.rule, pattern.population
    if population > LARGEST_ENTRY:
        return None
    shapes = cache(partial(orientations, pattern.cells, rule))  # Few patterns need them.
    for entry in (entry for entry in ENTRIES if entry.rule == rule.name):
        if isinstance(entry.claim, Reflects):
            # A reflector comes with a glider, so it is only on its way to being something else.
            continue
        repeats = entry.claim.period == period and not isinstance(entry.claim, Settles)
        if not repeats and entry.pattern.population != population:
            continue
        universe = entry.pattern.universe()
        for age in range(entry.claim.period if repeats else 1):
            universe.advance_to(age)
            if universe.population == population and any(
                same_shape(shape, universe.cells, rule) for shape in shapes()
            ):
                return entry
    return None
