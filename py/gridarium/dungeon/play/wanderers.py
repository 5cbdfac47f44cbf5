"""The creatures of a wandering encounter."""

import re

from gridarium.dungeon.contents import Occupant
from gridarium.dungeon.model import Adventure

_GROUP = re.compile(r"(?P<count>\d{1,3}) (?P<name>[^,.;:(]+)")


def wandering(adventure: Adventure, floor: int, roll: int) -> Occupant | None:
    """Those that a line begins with, as in "3 war dogs, hunting". Some lines have none."""
    found = _GROUP.match(adventure.floors[floor].encounters[roll - 1])
    return Occupant(found["name"].strip(), int(found["count"])) if found else None
