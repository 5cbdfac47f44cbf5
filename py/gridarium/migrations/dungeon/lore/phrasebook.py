"""Sentences put together from the tables in `phrases`, so that few come up twice.

A table is a [heading] and an entry on each line, whose parts " | " divides. In an entry, {smell}
stands for an entry of that table, and {hot|cold} for one of those words.
"""

import re
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from gridarium.core.chance import Chance

FILES = ("rooms", "creatures", "things", "story")
_INNERMOST_SLOT = re.compile(r"\{([^{}]*)\}")
_A_BEFORE_A_VOWEL = re.compile(r"\b([Aa]) (?=[aeiou])(?!one)")
_FACT = re.compile(r"<(\w+)>")

T = TypeVar("T", bound=Hashable)


@cache
def phrase_tables() -> Mapping[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {}
    for name in FILES:
        text = (
            files("gridarium.migrations.dungeon.lore")
            .joinpath(f"phrases/{name}.txt")
            .read_text("utf-8")
        )
        for line in text.splitlines():
            if line.startswith("["):
                entries = found[line.strip("[]")] = []
            elif line and not line.startswith(";"):
                entries.append(line)
    return {name: tuple(entries) for name, entries in found.items()}


def sentence(words: str) -> str:
    """With a capital letter and a full stop."""
    ended = words.rstrip("”’\"')").endswith((".", "!", "?", "…"))
    return words[:1].upper() + words[1:] + ("" if ended or not words else ".")


class Phrasebook:
    """`facts` fill the slots that must stay the same throughout a story, such as {villain}."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.facts: dict[str, str] = {}
        self._decks: dict[tuple[Any, ...], list[Any]] = {}

    def deal(self, options: Sequence[T]) -> T:
        """Dealt like a card, so that none repeats until all have come up."""
        if not self._decks.get(deck := tuple(options)):
            self._decks[deck] = self.chance.shuffled(options)
        card: T = self._decks[deck].pop()
        return card

    def phrase(self, table: str) -> str:
        return self.filled(self.deal(phrase_tables()[table]))

    def parts(self, table: str) -> list[str]:
        return [self.filled(part) for part in self.deal(phrase_tables()[table]).split(" | ")]

    def filled(self, entry: str) -> str:
        """Facts go in last, since they may be a game master's own words, braces and all."""
        while "{" in entry:
            entry = _INNERMOST_SLOT.sub(self._fill, entry)
        entry = _A_BEFORE_A_VOWEL.sub(r"\1n ", entry)
        return _FACT.sub(lambda found: self.facts[found[1]], entry)

    def _fill(self, slot: re.Match[str]) -> str:
        if "|" in (name := slot[1]):
            return self.chance.choice(name.split("|"))
        if name in self.facts:
            return f"<{name}>"
        entry = self.deal(phrase_tables()[name])
        # Nobody else has the name of someone in the story.
        taken = any(fact.startswith(f"{entry} ") for fact in self.facts.values())
        return self.deal(phrase_tables()[name]) if taken else entry
