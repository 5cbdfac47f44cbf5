"""Changing a finished dungeon by hand.

An edit is plain data, and says only what was asked for. `edited` applies one, and then mends all
that depends on it. `problems` says what is still wrong, which no edit is refused for.
"""

from gridarium.dungeon.editing.check import Problem, problems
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
    "MoveRoom",
    "MoveThing",
    "PlaceDoor",
    "PlaceKey",
    "PlaceStairs",
    "PlaceTrap",
    "Problem",
    "Remove",
    "ResizeRoom",
    "edited",
    "problems",
]
