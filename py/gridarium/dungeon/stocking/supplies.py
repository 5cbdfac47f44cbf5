"""Makes up one occupant, treasure or trap at a time, from the built-in tables or one's own."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.dungeon.contents import Loot, Occupant, Trap
from gridarium.dungeon.key.wording import occupant_words
from gridarium.dungeon.lore.phrasebook import Phrasebook, phrase_tables, sentence
from gridarium.dungeon.lore.themes import THEMES
from gridarium.dungeon.model import Dungeon
from gridarium.dungeon.stocking.tables import Row, Tables, draw

FACES_OF_A_DIE = 6
WARNINGS = 2  # Of the wandering encounters, those that bring nobody yet.
MOST_IN_A_GROUP = 10
SHARE_OF_STRAYS = 0.15
GOLD_TO_A_LEVEL = 20
KINDS_OF_LOOT = {"valuable": 6, "coins": 3, "wonder": 1}


class Creature(NamedTuple):
    row: Row
    mind: str = "talker"  # Which tables say what it does and wants.


@cache
def _creatures(table: str) -> list[Creature]:
    entries = (entry.split(" | ") for entry in phrase_tables()[table])
    return [Creature(Row(one, many, int(level)), mind) for one, many, level, mind in entries]


def floor_level(dungeon: Dungeon) -> int:
    """The level that a floor is a fair test for: the party's, and one more for each floor down."""
    return max(1, dungeon.party_level) + max(0, dungeon.floor - 1)


def rounded(gold: float) -> int:
    """To two figures, as a dealer would price it."""
    step: int = 10 ** max(0, len(str(int(gold))) - 2)
    return max(1, round(gold / step) * step)


def _are_weighted(rows: tuple[Row, ...]) -> bool:
    return any(row.weight != 1 for row in rows)


class Supplies:
    def __init__(self, theme: str, own: Tables | None, chance: Chance) -> None:
        self.theme, self.own, self.chance = theme, own or {}, chance
        self.words = Phrasebook(chance)
        mine = [row.plural or row.name for row in self.own.get("occupant", ())]
        self.words.facts["folk"] = [*mine, THEMES[theme].folk][0]
        self.words.facts |= {"villain": "the chief", "village": "the nearest village"}
        self._met: Counter[Creature] = Counter()

    def own_row(self, kind: str) -> Row | None:
        if not (rows := self.own.get(kind, ())):
            return None
        if _are_weighted(rows):
            return draw(rows, self.chance)
        return self.words.deal(rows).rolled(self.chance)

    def creature(
        self, level: int, space: int = MOST_IN_A_GROUP, *, loyal: bool = False
    ) -> Creature:
        """A little-used one that suits a level and a space. A loyal one is the theme's own."""
        if _are_weighted(rows := self.own.get("occupant", ())):
            return Creature(draw(rows, self.chance))
        stray = not loyal and self.chance.happens(SHARE_OF_STRAYS)
        known = [Creature(row) for row in self.own.get("occupant", ())]
        known = known or _creatures("creature" if stray else f"creature {self.theme}")

        def misfit(creature: Creature) -> float:
            its = creature.row.level or level
            return max(0, its - level - 2, level / 4 - its, 2 * level / space - its)

        chosen = min(known, key=lambda it: (misfit(it), self._met[it] + 2 * self.chance.random()))
        self._met[chosen] += 1
        return chosen

    def group(
        self, creature: Creature, level: int, space: int = MOST_IN_A_GROUP, activity: str = "doing"
    ) -> Occupant:
        """Enough of them to match two or three adventurers, unless their row says how many."""
        row, mind = creature.row.rolled(self.chance), creature.mind
        strength = level * (1.5 + 2 * self.chance.random())
        count = min(space, max(1, round(strength / (row.level or level))))
        count = row.count(self.chance) or count
        return Occupant(
            row.plural if count > 1 and row.plural else row.name,
            count,
            row.level,
            row.description or self.words.phrase(f"{activity} {mind}"),
            row.wants or self.words.phrase(f"wants {mind}"),
            figures=row.others,
        )

    def encounters(self, level: int) -> tuple[str, ...]:
        """One for each face of a die. One's own take the last places."""
        own = self.chance.shuffled(row.name for row in self.own.get("encounter", ()))
        made = [self.words.phrase("warning") for _ in range(WARNINGS)]
        for _ in range(FACES_OF_A_DIE - WARNINGS):
            group = self.group(self.creature(level), level, activity="passing")
            made.append(occupant_words(replace(group, wants="")))
        return tuple(map(sentence, [*made, *own[:FACES_OF_A_DIE]][-FACES_OF_A_DIE:]))

    def holder(self, occupant: Occupant, mind: str = "talker") -> str:
        """Where an occupant keeps a key."""
        name = occupant.name if occupant.plot else f"the {occupant.name}"
        self.words.facts["holder"] = f"one of {name}" if occupant.count > 1 else name
        return self.words.phrase(f"held by {mind}")

    def gold(self, level: int, richness: float = 1) -> int:
        return rounded(GOLD_TO_A_LEVEL * level * richness * (0.5 + self.chance.random()))

    def loot(self, level: int, richness: float = 1) -> Loot:
        if row := self.own_row("loot"):
            value = self.gold(level, richness) if row.value is None else row.value
            return Loot(row.name, value, row.description or self.words.phrase("hiding place"))
        kind = self.chance.weighted(list(KINDS_OF_LOOT), list(KINDS_OF_LOOT.values()))
        value = self.gold(level, richness + 3 * (kind == "wonder"))
        return Loot(self.words.phrase(kind), value, self.words.phrase("hiding place"))

    def detailed_trap(self, trap: Trap, level: int) -> Trap:
        """A trap with new workings. Both it and its trigger give something away."""
        tell, trigger = self.words.parts("trigger")
        if row := self.own_row("trap"):
            name = row.name + f" (level {row.level})" * bool(row.level)
            about = " ".join(map(sentence, filter(None, [name, row.description])))
            sign = row.sign or ("" if row.trigger else tell)
            parts = about, sign, row.trigger or trigger, row.effect
        else:
            name, sign, effect = self.words.parts("trap")
            level += self.chance.below(3)
            about = f"{name} (level {level}), {self.words.phrase('trap history')}"
            parts = about, f"{sign}, and {tell}", trigger, effect
        about, sign, trigger, effect = map(sentence, parts)
        return replace(trap, description=about, sign=sign, trigger=trigger, effect=effect)
