"""The figures and the trick of every creature in an adventure, each told once."""

from gridarium.dungeon.contents import Occupant, Stats
from gridarium.dungeon.key.wording import blows
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.text import capitalised, sentence

BESTIARY = "Bestiary"


def bestiary(adventure: Adventure) -> list[tuple[str, str]]:
    """Each creature's name and its line, in alphabetical order."""
    met = [
        each
        for floor in adventure.floors
        if floor.party_level
        for each in (
            *_met_in_passing(floor),
            *(it for room in floor.rooms for it in room.occupants),
        )
        if (each.stats or each.trick or each.figures) and each.rank != "bystander"
    ]
    return sorted({(capitalised(each.kind or each.name), creature_words(each)) for each in met})


def _met_in_passing(floor: Dungeon) -> list[Occupant]:
    return [it for it in floor.wanderers if any(it.name in line for line in floor.encounters)]


def creature_words(creature: Occupant) -> str:
    stats = creature.stats
    level = f"level {creature.level}" * bool(creature.level)
    kind = ", ".join(filter(None, [creature.role, _rating(stats) if stats else level]))
    own = ", ".join(" ".join(figure).strip() for figure in creature.figures)
    trick = creature.trick
    if stats and stats.dc and "save" in trick:
        trick += f" Save DC {stats.dc}."
    parts = [kind, _stat_line(stats) if stats else "", own and f"From your table: {own}", trick]
    return " ".join(map(sentence, filter(None, parts)))


def _rating(stats: Stats) -> str:
    return f"{f'HD {stats.hd}' if stats.hd else f'CR {stats.cr}'} ({stats.xp:,} XP)"


def _stat_line(stats: Stats) -> str:
    """Old-school armour class is given both ways: rising, and in brackets falling."""
    if stats.hd:
        armour, saves = f"{stats.ac} [{19 - stats.ac}]", f"saves on {stats.save}"
        saves += f", morale {stats.morale}"
    else:
        armour, saves = str(stats.ac), f"saves {stats.save:+}"
    return f"AC {armour}, {stats.hp} hp, speed {stats.speed} ft, {saves}. Attacks {blows(stats)}"
