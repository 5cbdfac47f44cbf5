"""Deals from tables as from packs of cards, so that nothing repeats until all has come up."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from gridarium.core.chance import Chance
from gridarium.dungeon.stocking.tables import Row, draw

T = TypeVar("T")


class Decks:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._left: dict[Hashable, list[Any]] = {}

    def deal(self, name: Hashable, cards: Sequence[T]) -> T:
        if not self._left.get(name):
            self._left[name] = self._chance.shuffled(cards)
        card: T = self._left[name].pop()
        return card

    def deal_row(self, rows: Sequence[Row]) -> Row:
        """A game master's rows that have weights are drawn by those instead."""
        if any(row.weight != 1 for row in rows):
            return draw(rows, self._chance)
        return self.deal(rows[0], rows).rolled(self._chance)
