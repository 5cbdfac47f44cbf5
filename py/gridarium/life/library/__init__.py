"""The library of well-known patterns."""

from gridarium.life.library.catalogue import ENTRIES
from gridarium.life.library.entry import Entry, slug

__all__ = ["ENTRIES", "Entry", "find", "search"]

_BY_NAME = {entry.name: entry for entry in ENTRIES}
_BY_NAME |= {
    "lwss": _BY_NAME["lightweight-spaceship"],
    "mwss": _BY_NAME["middleweight-spaceship"],
    "hwss": _BY_NAME["heavyweight-spaceship"],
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
