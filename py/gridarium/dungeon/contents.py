"""What a dungeon holds besides its walls."""

from dataclasses import dataclass
from typing import Literal

from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect

DoorKind = Literal[
    "plain", "locked", "secret", "archway", "gap", "steps", "portcullis", "double", "steel"
]
Truth = Literal["true", "false", "unknown"]

SET_PIECE, PUZZLE = "Set piece", "Puzzle"
"""The labels of the two points that every floor has."""

GROUP_RANKS = ("minion", "soldier", "elite", "stray")
"""The ranks of nameless creatures. The others are bystander, deputy, chief and beast."""

OPEN_KINDS: tuple[DoorKind, ...] = ("archway", "gap", "steps")
"""The doorways that have nothing in them to shut."""


@dataclass(frozen=True)
class Door:
    cell: Cell
    kind: DoorKind = "plain"
    key: str = ""  # The name of the key that opens it, if it is locked.
    difficulty: int = 0  # To pick its lock or to find it: see `Dungeon.system`. 0 if unstated.


@dataclass(frozen=True)
class Key:
    """A key, which opens the doors that name it, on its own floor or a later one."""

    name: str
    cell: Cell
    holder: str = ""  # Where it is, in words that follow "The brass key".
    pinned: bool = False  # The game master wrote those words, so a re-roll keeps them.
    held: bool = False  # An occupant has it, so it cannot just be picked up.


@dataclass(frozen=True)
class Trap:
    cell: Cell
    description: str = ""
    sign: str = ""  # What careful players notice.
    trigger: str = ""
    effect: str = ""
    pinned: bool = False  # The game master wrote of it, so a re-roll keeps it.
    difficulty: int = 0  # To notice, disarm or resist it.
    damage: str = ""  # Dice, such as "2d6".

    @property
    def text(self) -> str:
        """All that the room key says of this trap."""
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
class Stats:
    """One creature's figures. Those that its game does not use, or that nobody gave, are empty."""

    cr: str = ""  # Fifth edition's challenge rating, such as "1/2".
    hd: str = ""  # Old-school hit dice.
    xp: int = 0
    ac: int = 0  # Higher is better, in every system.
    hp: int = 0
    attack: int = 0  # The bonus to hit.
    attacks: int = 0  # In each round.
    damage: str = ""  # Of each hit, as dice.
    speed: int = 0  # Feet in a round.
    save: int = 0  # Its bonus to saves in fifth edition; old-school, the roll that it needs.
    dc: int = 0  # Of the save against its trick.
    morale: int = 0


@dataclass(frozen=True)
class Occupant:
    name: str  # In the plural if there are several.
    count: int = 1
    level: int = 0  # One such creature is a match for one adventurer of this level; 0 if unstated.
    doing: str = ""
    wants: str = ""
    plot: bool = False  # The story names them, so a re-roll keeps them.
    cells: tuple[Cell, ...] = ()  # Where each one stands. An edit may leave fewer than `count`.
    stats: Stats | None = None
    kind: str = ""  # What the bestiary calls one of them, such as "skeleton".
    role: str = ""  # How they fight: "brute", "skirmisher", "archer" or "caster".
    rank: str = ""  # How strong they are beside the party. Only built-in creatures have a rank.
    trick: str = ""
    figures: tuple[tuple[str, str], ...] = ()  # A game master's own columns, as heading and text.
    peaceful: bool = False  # They start no fight.

    @property
    def is_someone(self) -> bool:
        """Whether this is one person with a name, and not so many creatures of a kind."""
        return self.plot and self.count == 1 and self.rank not in GROUP_RANKS


@dataclass(frozen=True)
class Loot:
    name: str
    value: int = 0  # In gold pieces.
    place: str = ""
    plot: bool = False  # The story promises it, so a re-roll keeps it.
    cell: Cell | None = None
    power: str = ""  # What it does, if it is magical.


@dataclass(frozen=True)
class Point:
    """Something that only the game master knows, under a short label such as "Puzzle"."""

    label: str
    text: str
    difficulty: int = 0  # Of the check or save that it calls for.
    damage: str = ""
    hazard: bool = False  # It has those two numbers in a system that uses them.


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
