"""Who comes when a line of the wandering encounters is rolled."""

import re
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.model import Adventure, Occupant
from gridarium.dungeon.stocking.tables import DICE, Dice

_SOME = re.compile(rf"(?:{DICE}|(?P<count>[1-9]\d?)) (?:× )?(?P<name>[^\W\d][^,.;:(]{{0,60}})")


def wandering(
    adventure: Adventure, floor_index: int, roll: int, chance: Chance | None = None
) -> Occupant | None:
    """The creatures that a line begins with, or None if it is only a warning. Rolls start at 1.

    The line is read afresh, since a game master may have rewritten it.
    """
    floor = adventure.floors[floor_index]
    line = floor.encounters[roll - 1]
    count, name = 1, line
    if some := _SOME.match(line):
        dice = some["sides"] and Dice.written_in(some)
        count = max(1, dice.roll(chance or Chance(line))) if dice else int(some["count"])
        name = some["name"].strip()
    residents = (it for each in adventure.floors for room in each.rooms for it in room.occupants)
    for known in *floor.wanderers, *residents:
        if name.startswith((known.name, known.kind or known.name)) and (some or known.is_someone):
            return replace(known, name=name if some else known.name, count=count, cells=())
    return Occupant(name, count) if some else None
