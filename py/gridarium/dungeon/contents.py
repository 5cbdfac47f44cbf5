"""What a dungeon holds besides its walls."""

from dataclasses import dataclass
from typing import Literal

from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect

DoorKind = Literal[
    "plain", "locked", "secret", "archway", "gap", "steps", "portcullis", "double", "steel"
]
Truth = Literal["true", "false", "unknown"]

OPEN_KINDS: tuple[DoorKind, ...] = ("archway", "gap", "steps")
"""The doorways that have nothing in them to shut."""


@dataclass(frozen=True)
class Door:
    cell: Cell
    kind: DoorKind = "plain"
    key: str = ""  # The name of the key that opens it, if it is locked.


@dataclass(frozen=True)
class Key:
    """It opens the doors that name it, on its own floor or a later one."""

    name: str
    cell: Cell
    holder: str = ""  # Where it is, in words that follow "The brass key".
    pinned: bool = False  # The game master wrote those words, so a re-roll keeps them.


@dataclass(frozen=True)
class Trap:
    cell: Cell
    description: str = ""
    sign: str = ""  # What careful players notice.
    trigger: str = ""
    effect: str = ""
    pinned: bool = False  # The game master wrote of it, so a re-roll keeps it.

    @property
    def text(self) -> str:
        """All that the room key says of it."""
        parts = {"Sign": self.sign, "Trigger": self.trigger, "Effect": self.effect}
        labelled = (f"{label}: {words}" for label, words in parts.items() if words)
        return " ".join([self.description, *labelled]).strip()


@dataclass(frozen=True)
class Furnishing:
    """Something that stands on the floor. It changes no tile."""

    kind: str
    rect: Rect
    back: str = "north"


@dataclass(frozen=True)
class Stairs:
    """A way in or out besides the dungeon's start and goal."""

    cell: Cell
    down: bool = False


@dataclass(frozen=True)
class Note:
    """Words about one place on the map, in a room or not."""

    cell: Cell
    text: str
    label: str = ""  # What marks it on the map.


@dataclass(frozen=True)
class Marker:
    """A place that a designer has marked for a game's own use, such as a spawn point."""

    cell: Cell
    name: str


@dataclass(frozen=True)
class Occupant:
    name: str  # In the plural if there are several.
    count: int = 1
    level: int = 0  # One of them is a match for one adventurer of this level; 0 if unstated.
    doing: str = ""
    wants: str = ""
    plot: bool = False  # The story names them, so a re-roll keeps them.


@dataclass(frozen=True)
class Loot:
    name: str
    value: int = 0  # In gold pieces.
    place: str = ""
    plot: bool = False  # The story promises it, so a re-roll keeps it.


@dataclass(frozen=True)
class Clue:
    """Something in a room that points to the secret door at `about`, on the same floor."""

    description: str
    about: Cell


@dataclass(frozen=True)
class Rumour:
    """What the party hears beforehand. `about` and `floor` say where it can be put to the test."""

    description: str
    truth: Truth = "unknown"
    about: Cell | None = None
    floor: int = 0
