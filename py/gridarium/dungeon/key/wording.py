"""Occupants, loot, traps and their numbers, as the room key words them."""

import re
from collections.abc import Sequence

from gridarium.dungeon.contents import Loot, Occupant, Point, Stats, Trap
from gridarium.dungeon.text import sentence


def listed(items: Sequence[str]) -> str:
    """A list in words, such as "1, 2 and 3"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def who(occupant: Occupant) -> str:
    """Creatures in words, such as "3 goblins (AC 13, 9 hp, +4 for 1d6+1)".

    A game master's own figures are printed as given.
    """
    figures = [" ".join(figure).strip() for figure in occupant.figures]
    if occupant.stats and not figures and occupant.rank != "bystander":
        figures = [f"AC {occupant.stats.ac}, {occupant.stats.hp} hp, {blows(occupant.stats)}"]
    elif occupant.level and not occupant.stats:
        figures.insert(0, f"level {occupant.level}")
    # A game master's table may give a name in the singular alone.
    lacks_plural = (
        occupant.count > 1 and occupant.name == occupant.kind and occupant.name[-1:] != "s"
    )
    name = f"{occupant.count} {'× ' * lacks_plural}{occupant.name}"
    name = occupant.name if occupant.is_someone else name
    return name + f" ({', '.join(figures)})" * bool(figures)


def blows(stats: Stats) -> str:
    """A creature's attacks in words, such as "2 × +5 for 1d8+3"."""
    return f"{stats.attacks} × " * (stats.attacks > 1) + f"{stats.attack:+} for {stats.damage}"


def occupant_words(occupant: Occupant) -> str:
    several, said = occupant.count != 1, [_joined(who(occupant), occupant.doing)]
    if occupant.wants:
        said.append(f"{'They want' if several else 'Wants'} {occupant.wants}")
    if occupant.peaceful and occupant.is_someone and occupant.rank != "bystander":
        said.append("Starts no fight")
    return " ".join([*map(sentence, said[:-1]), said[-1]])


def loot_words(loot: Loot) -> str:
    found = _joined(loot.name + f" ({loot.value:,} gold)" * bool(loot.value), loot.place)
    return f"{sentence(found)} {loot.power}" if loot.power else found


def difficulty_words(difficulty: int, system: str) -> str:
    """A difficulty in words, such as "DC 13", or an old-school "2 in 6"."""
    return f"{difficulty} in 6" if system == "old-school" else f"DC {difficulty}"


def trap_numbers(trap: Trap, system: str) -> str:
    to = "notice or disarm" if system == "old-school" else "notice, disarm or save"
    check = f"{difficulty_words(trap.difficulty, system)} to {to}" * bool(trap.difficulty)
    return "; ".join(filter(None, [check, trap.damage and f"{trap.damage} damage"]))


def trap_words(trap: Trap, system: str) -> str:
    return f"{trap.text} {sentence(trap_numbers(trap, system))}".strip()


def point_words(point: Point) -> str:
    """A point's numbers go in the sentence that calls for the save, or else at the end."""
    save = f"save DC {point.difficulty}" * bool(point.difficulty)
    numbers = "; ".join(filter(None, [save, point.damage and f"{point.damage} damage"]))
    if numbers and (call := re.search(r"\bsave\b[^.]*", point.text)):
        before, after = point.text[: call.end()], point.text[call.end() :]
        return f"{before} ({numbers.removeprefix('save ')}){after}"
    return f"{point.text} {sentence(numbers)}".strip()


def _joined(thing: str, detail: str) -> str:
    """A game master's own detail may be a whole sentence, where ours is a phrase."""
    return f"{thing}{'.' if detail[0].isupper() else ','} {detail}" if detail else thing
