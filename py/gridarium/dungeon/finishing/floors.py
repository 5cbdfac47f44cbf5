"""What joins finished floors into one adventure: their numbers, and keys for doors further down."""

from collections.abc import Sequence
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.finishing.locks import hiding_place
from gridarium.dungeon.model import Adventure, Dungeon

EMBLEMS = ("moon", "serpent", "crown", "raven", "thorn", "skull", "star", "wolf", "eye")
CARRIED_DOWN = 0.5  # How often a floor has a lock whose key is on the floor above.


def stacked(floors: Sequence[Dungeon], chance: Chance, *, carry: bool = True) -> Adventure:
    """Number some floors and stack them into an adventure.

    With `carry`, some keys move up a floor, to a room that every party can reach.
    """
    emblems = ["", *chance.shuffled(EMBLEMS)]
    stack = [_numbered(floor, n + 1, emblems[n]) for n, floor in enumerate(floors)]
    own_keys = [floor.keys for floor in stack]
    for below in range(1, len(stack)) if carry else ():
        above = stack[below - 1]
        wanted = below == len(stack) - 1 or chance.happens(CARRIED_DOWN)
        if wanted and own_keys[below] and above.rooms:
            key, *others = own_keys[below]
            if (cell := hiding_place(above, above.rooms[-1], chance)) not in above.reserved:
                stack[below - 1] = above.but(keys=(*above.keys, replace(key, cell=cell)))
                stack[below] = stack[below].but(keys=tuple(others))
    return Adventure(tuple(stack))


def numbered(dungeon: Dungeon, number: int, above: Sequence[Dungeon]) -> Dungeon:
    """A floor that is added below others, with an emblem that their keys do not bear."""
    borne = [key.name.rpartition(" ")[2] for floor in above for key in floor.keys]
    return _numbered(dungeon, number, min(EMBLEMS, key=borne.count))


def _numbered(dungeon: Dungeon, number: int, emblem: str) -> Dungeon:
    """Each floor's keys bear its own emblem, so that no two in an adventure share a name."""
    return dungeon.but(
        floor=number,
        keys=tuple(replace(key, name=f"{key.name} {emblem}".strip()) for key in dungeon.keys),
        doors=tuple(
            replace(door, key=door.key and f"{door.key} {emblem}".strip()) for door in dungeon.doors
        ),
    )
