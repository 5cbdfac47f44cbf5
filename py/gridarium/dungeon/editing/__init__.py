"""Changing a finished dungeon by hand.

An edit is plain data, and says only what was asked for. `edited` applies one, and then mends all
that depends on it. `problems` says what is still wrong, which no edit is refused for.
"""

from gridarium.dungeon.editing.check import Problem, problems
from gridarium.dungeon.editing.dressing import (
    Flood,
    MoveFurniture,
    MoveLabel,
    MoveWater,
    PlaceFurniture,
    PlaceLabel,
    PlacePillar,
    RemoveFurniture,
    RemovePillar,
    TurnFurniture,
)
from gridarium.dungeon.editing.floors import edited
from gridarium.dungeon.editing.revision import Edit
from gridarium.dungeon.editing.rooms import AddRoom, DeleteRoom, Dig, Fill, MoveRoom, ResizeRoom
from gridarium.dungeon.editing.things import (
    MoveThing,
    PlaceDoor,
    PlaceKey,
    PlaceStairs,
    PlaceTrap,
    Remove,
)

__all__ = [
    "AddRoom",
    "DeleteRoom",
    "Dig",
    "Edit",
    "Fill",
    "Flood",
    "MoveFurniture",
    "MoveLabel",
    "MoveRoom",
    "MoveThing",
    "MoveWater",
    "PlaceDoor",
    "PlaceFurniture",
    "PlaceKey",
    "PlaceLabel",
    "PlacePillar",
    "PlaceStairs",
    "PlaceTrap",
    "Problem",
    "Remove",
    "RemoveFurniture",
    "RemovePillar",
    "ResizeRoom",
    "TurnFurniture",
    "edited",
    "problems",
]
