"""Occupants, loot and lists, as the room key words them."""

from collections.abc import Sequence

from gridarium.dungeon.contents import Loot, Occupant


def listed(items: Sequence[str]) -> str:
    """Such as "1, 2 and 3"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def occupant_words(occupant: Occupant) -> str:
    several = occupant.count != 1
    who = occupant.name if occupant.plot and not several else f"{occupant.count} {occupant.name}"
    figures = [f"level {occupant.level}"] * bool(occupant.level)
    figures += [" ".join(figure).strip() for figure in occupant.figures]
    words = _joined(who + f" ({', '.join(figures)})" * bool(figures), occupant.doing)
    if occupant.wants:
        return f"{words.rstrip('.')}; {'they want' if several else 'wants'} {occupant.wants}"
    return words


def loot_words(loot: Loot) -> str:
    return _joined(loot.name + f" ({loot.value:,} gold)" * bool(loot.value), loot.place)


def _joined(thing: str, detail: str) -> str:
    """A game master's own detail may be a whole sentence, where ours is a phrase."""
    return f"{thing}{'.' if detail[0].isupper() else ','} {detail}" if detail else thing
