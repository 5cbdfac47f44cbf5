"""A game master's own tables, as stocking draws on them. `dungeon.tables` reads them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from gridarium.core.chance import Chance

KINDS = ("occupant", "villain", "loot", "prize", "trap", "room", "encounter", "rumour")

DICE = (
    r"(?P<number>[1-9]\d?)?[dD](?P<sides>[1-9]\d{0,2})(?: ?(?P<plus>[-+−–] ?\d{1,3}))?"
    r"(?: ?[x×*] ?(?P<times>\d{1,3}(?:,\d{3})|\d{1,6}))?(?!\d)"
)
"""Dice as they are written, such as d6, 1d4-1 or 2d6 x 10."""

# Dice that say how many there are. Those in "a potion that heals 2d4" are for the table.
_HOW_MANY = re.compile(
    rf"(?P<before>^|\b(?:and|with|plus|containing|holding|worth|by|of) ){DICE}"
    r"(?= ?[^\W\d])(?! ?(?:\w+ )?(?:damage|hp|hit|healing|rounds?|turns?)\b)"
)


class Dice(NamedTuple):
    number: int
    sides: int
    plus: int = 0
    times: float = 1

    @classmethod
    def written_in(cls, found: re.Match[str]) -> "Dice":
        """The dice that `DICE` matched."""
        plus = re.sub("[−–]", "-", found["plus"] or "0").replace(" ", "")
        times = (found["times"] or "1").replace(",", "")
        return cls(int(found["number"] or 1), int(found["sides"]), int(plus), int(times))

    def roll(self, chance: Chance) -> int:
        total = self.plus + sum(chance.between(1, self.sides) for _ in range(self.number))
        return max(0, round(total * self.times))


@dataclass(frozen=True)
class Row:
    """One entry. What is left empty is made up to suit."""

    name: str
    plural: str = ""
    level: int = 0
    number: Dice | None = None
    value: int | None = None  # The entry's worth in gold pieces.
    description: str = ""
    wants: str = ""
    sign: str = ""
    trigger: str = ""
    effect: str = ""
    weight: float = 1  # How often the entry comes up, where 1 is its table's average.
    rating: Fraction | None = None  # A challenge rating. `level` is this, rounded up.
    worth: Dice | None = None  # A value that has yet to be rolled.
    others: tuple[tuple[str, str], ...] = ()  # The heading and the cell of each other column.

    @property
    def notes(self) -> str:
        """The other columns as the key prints them, such as "AC 13, HP 7"."""
        return ", ".join(f"{heading} {cell}".strip() for heading, cell in self.others)

    def other(self, *headings: str) -> str:
        """The cell under any of these headings, which are given in lower case."""
        return next((cell for heading, cell in self.others if heading.lower() in headings), "")

    def count(self, chance: Chance) -> int | None:
        """How many creatures are met, if the row says."""
        return max(1, self.number.roll(chance)) if self.number else None

    def rolled(self, chance: Chance) -> "Row":
        """The row with numbers in place of the dice in its name and its value."""

        def roll(found: re.Match[str]) -> str:
            return f"{found['before']}{max(1, Dice.written_in(found).roll(chance)):,}"

        value = self.worth.roll(chance) if self.worth else self.value
        return replace(self, name=_HOW_MANY.sub(roll, self.name), value=value, worth=None)


Tables = Mapping[str, tuple[Row, ...]]
"""The rows of each of the `KINDS` that has any."""


def draw(rows: Sequence[Row], chance: Chance) -> Row:
    """One of the rows, as likely as its weight says, with its dice rolled."""
    return chance.weighted(rows, [row.weight for row in rows]).rolled(chance)
