"""Traps lie just inside a room, where whoever comes in will tread."""

from gridarium.core.chance import Chance
from gridarium.dungeon.model import Dungeon, Trap
from gridarium.dungeon.settings import DungeonSettings

ROOMS_TO_A_TRAP = 6


def with_traps(dungeon: Dungeon, settings: DungeonSettings, chance: Chance) -> Dungeon:
    """The dungeon with traps, which the writer puts into words later.

    A room has at most one, and the entrance and safe rooms have none.
    One guards a treasure if it can.
    """
    wanted = (len(dungeon.rooms) + 2) // ROOMS_TO_A_TRAP
    wanted = wanted if settings.traps is None else settings.traps
    rooms = chance.shuffled(
        room for room in dungeon.rooms if room.role != "entrance" and not room.is_safe
    )
    guarded = [room for room in rooms if room.role == "treasure"][:1]
    taken = dungeon.reserved
    traps: list[Trap] = []
    for room in dict.fromkeys(guarded + rooms):
        if len(traps) == wanted:
            break
        taken.add(dungeon.heart(room))
        if cells := [cell for cell in dungeon.thresholds(room) if cell not in taken]:
            traps.append(Trap(chance.choice(cells)))
    settings.insist(
        "traps",
        len(traps),
        "Each needs a room of its own, which is not the entrance and not tagged safe.",
    )
    return dungeon.but(traps=tuple(sorted(traps, key=lambda trap: trap.cell)))
