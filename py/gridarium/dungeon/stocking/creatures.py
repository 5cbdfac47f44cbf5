"""Makes occupants that fit a party, a fight's budget and a room's floor."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from gridarium.core.chance import Chance
from gridarium.dungeon.contents import Occupant
from gridarium.dungeon.lore.book import Creature, Person
from gridarium.dungeon.stocking.figures import Rating, rating_near, rating_within, stats_of
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.stocking.tables import Row, draw

MOST_IN_A_GROUP = 6
_LEFT_FOR_OTHERS = 20  # Experience points, so that two bystanders always fit into a fight's budget.
_OWN_HEADINGS = {
    "ac": ("ac", "armor class", "armour class"),
    "hp": ("hp", "hit points"),
    "xp": ("xp",),
    "attack": ("attack", "attack bonus", "to hit"),
    "speed": ("speed",),
    "morale": ("morale", "ml"),
}


@lru_cache(maxsize=256)
def rating_of(rank: str, party: Party, spent: float = 0) -> Rating:
    """Each rank is worth a share of a fight, and never more than what is left of a hard one."""
    of_a_moderate = {"minion": 0.1, "stray": 0.16, "soldier": 0.23, "elite": 0.5, "deputy": 0.5}
    of_a_high = {"chief": 0.72, "beast": 0.95}
    share = party.moderate * of_a_moderate.get(rank, 0) + party.high * of_a_high.get(rank, 0)
    return rating_within(min(share, party.high - spent - _LEFT_FOR_OTHERS))


def rated(occupant: Occupant, party: Party, spent: float = 0) -> Occupant:
    """One of our own creatures, with the figures that its rank gives it against this party."""
    rating = rating_of(occupant.rank, party, spent)
    level = 0 if occupant.rank == "bystander" else rating.level
    stats = stats_of(rating, occupant.role, party.system, occupant.kind)
    return replace(occupant, level=level, stats=stats)


def cost(occupants: Sequence[Occupant], party: Party) -> int:
    """What these occupants of one room take of a fight's budget."""
    spent = 0
    for each in occupants:
        if each.stats and each.stats.cr:
            spent += each.count * each.stats.xp
        elif each.rank:
            spent += each.count * rating_of(each.rank, party, spent * each.is_someone).xp
        elif each.level:
            spent += each.count * Party(each.level, 1).moderate
    return spent


def someone(person: Person, rank: str, party: Party, spent: float) -> Occupant:
    named = Occupant(person.name, plot=True, kind=person.name, wants=person.wants)
    return rated(replace(named, role=person.role, rank=rank, trick=person.trick), party, spent)


def group(creature: Creature, rank: str, party: Party, budget: float, most: int) -> Occupant:
    """As many creatures as the budget pays for and the room holds, and at least one."""
    return _group_of(_count(budget, rating_of(rank, party), most), creature, rank, party)


@lru_cache(maxsize=256)
def _group_of(count: int, creature: Creature, rank: str, party: Party) -> Occupant:
    many = Occupant(creature.many if count > 1 else creature.one, count, kind=creature.one)
    return rated(replace(many, role=creature.role, rank=rank, trick=creature.trick), party)


def _count(budget: float, rating: Rating, most: int) -> int:
    return max(1, min(int(budget // rating.xp), most, MOST_IN_A_GROUP))


class OwnCreatures:
    """Draws on a game master's table. Whatever a row states is used as it is."""

    def __init__(self, rows: Sequence[Row], chance: Chance) -> None:
        self._rows, self._chance = rows, chance
        self._met: Counter[Row] = Counter()

    def group(self, party: Party, budget: float, most: int) -> Occupant:
        row = self._row(party)
        rating = _own_rating(row, party, "soldier")
        count = row.count(self._chance) or _count(budget, rating, most)
        return own_occupant(row, count, party, "soldier")

    def _row(self, party: Party) -> Row:
        """A row drawn by weight, or else a little-used row that the party can face."""
        if any(row.weight != 1 for row in self._rows):
            return draw(self._rows, self._chance)

        def misfit(row: Row) -> tuple[bool, float]:
            too_strong = _own_rating(row, party, "soldier").xp > party.high
            return too_strong, self._met[row] + self._chance.random()

        self._met[row := min(self._rows, key=misfit)] += 1
        return row.rolled(self._chance)


def own_occupant(row: Row, count: int, party: Party, rank: str) -> Occupant:
    """The figures that the row lacks are worked out from its rating, its level or else `rank`."""
    stats = stats_of(_own_rating(row, party, rank), "brute", party.system)
    if stats:
        cells = {name: row.other(*headings) for name, headings in _OWN_HEADINGS.items()}
        numbers = {name: re.match(r"\+?(\d{1,7})\b(?!d)", cell) for name, cell in cells.items()}
        given = {name: int(found[1]) for name, found in numbers.items() if found}
        stats = replace(
            stats,
            cr=stats.cr and str(stats.cr if row.rating is None else row.rating),
            hd=stats.hd and (row.other("hd", "hit dice")[:20] or stats.hd),
            damage=row.other("damage")[:50] or stats.damage,
            **given,
        )
    name = row.plural if count > 1 and row.plural else row.name
    return Occupant(
        name, count, row.level, row.description, row.wants,
        stats=stats, kind=row.name, figures=row.others,
    )  # fmt: skip


def _own_rating(row: Row, party: Party, rank: str) -> Rating:
    if row.rating is not None:
        return rating_near(row.rating)
    return rating_within(Party(row.level, 1).high) if row.level else rating_of(rank, party)
