"""Makes one treasure at a time: a valuable, something magical, or a game master's own."""

from collections.abc import Sequence

from gridarium.core.chance import Chance
from gridarium.dungeon.contents import Loot
from gridarium.dungeon.lore.book import common
from gridarium.dungeon.stocking.deck import Decks
from gridarium.dungeon.stocking.tables import Row

GOLD_TO_A_LEVEL = 20
MAGIC = {"potions": 50, "scrolls": 100, "wonders": 250}  # What the least of each is worth.


def gold(level: int, richness: float, chance: Chance) -> int:
    """A value in gold, rounded to two figures as a dealer would price it."""
    value = GOLD_TO_A_LEVEL * level * richness * (0.5 + chance.random())
    step: int = 10 ** max(0, len(str(int(value))) - 2)
    return max(1, round(value / step) * step)


def magic(kind: str, level: int, place: str, decks: Decks) -> Loot:
    known = [it for it in getattr(common(), kind) if it.get("level", 1) <= level]
    found = decks.deal(f"{kind} {level}", known)
    return Loot(found["name"], MAGIC[kind] * found.get("level", 1), place, power=found["power"])


def own_loot(rows: Sequence[Row], usual_value: int, place: str, decks: Decks) -> Loot:
    row = decks.deal_row(rows)
    value = usual_value if row.value is None else row.value
    return Loot(row.name, value, row.description or place, power=row.notes)
