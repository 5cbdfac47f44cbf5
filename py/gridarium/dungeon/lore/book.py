"""Reads the files of places and plots into plain values."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from gridarium.dungeon.text import capitalised

PRIVATE_USES = ("quarters", "prison", "vault")  # Nobody builds these on the way to another room.

_SLOT = re.compile(r"\{(@?\w+)\}")


class Puzzle(NamedTuple):
    """Three of any `steps` are dealt: {a} is the first one's answer, and {a_clue} its riddle."""

    text: str
    hint: str  # Read aloud in another room.
    meaning: str = "The words on the wall solve the puzzle in {@puzzle}."
    steps: Sequence[Sequence[str]] = ()


class Purpose(NamedTuple):
    """A whole room: what it was for, and all that follows from that."""

    name: str
    aloud: str
    note: str = ""  # What only the game master knows of the room.
    use: str = ""  # The part that the room can play in a plot, such as "prison".
    size: str = "medium"
    furniture: str = ""  # Kinds of furniture, the main one first. "bed+" is several beds.
    who: str = ""  # The rank of the creatures that may be found in the room.
    doing: str = ""
    cache: str = "under a loose stone"  # Where something could be hidden in the room.
    loot: str = ""
    rumour: str = ""  # A true one, which the room bears out.
    puzzle: Puzzle | None = None
    many: bool = False  # A large place has more than one such room.
    manned: bool = False  # The note speaks of guards, so the room must be able to hold some.
    restful: bool = False  # The note promises safety, so the room has no fight and no trap.
    secluded: bool = False  # Nobody would build this room on the way to another.

    @property
    def suits_a_thoroughfare(self) -> bool:
        return not (self.secluded or self.restful or self.use in PRIVATE_USES)


class Creature(NamedTuple):
    one: str
    many: str
    role: str
    trick: str
    wants: str = ""
    passing: str = ""  # What the creature is doing when it is met in a passage.
    at_home: str = ""  # What it is doing in a room that gives it nothing else to do.


class Person(NamedTuple):
    name: str
    look: str
    role: str = ""
    trick: str = ""
    wants: str = ""
    grudge: str = ""  # Why a deputy might change sides.
    pronoun: str = ""  # A deputy's, which a plot writes as {he}.
    story: str = ""  # A plot writes the captive's as {captive_story}.


class Snare(NamedTuple):
    name: str
    sign: str
    trigger: str
    effect: str


class Place(NamedTuple):
    """A place was built for a purpose, something happened (`past`), and someone is there `now`."""

    titles: Sequence[str]
    past: str
    now: str
    air: Sequence[str]  # Lines to read aloud in a room that its designer has named.
    signs: Sequence[str]  # Wandering encounters that are only warnings.
    lies: Sequence[str]  # False rumours.
    clues: Sequence[str]  # Each is followed by "gives away the secret door in ...".
    valuables: Sequence[str]  # What treasure is, where a room has none of its own.
    villain: Sequence[Person]  # The same person under each name that they may have.
    deputy: Sequence[Person]
    creatures: Mapping[str, Creature]  # The place's creatures, by rank.
    closet: Purpose  # A room behind a secret door.
    traps: Sequence[Snare]
    rooms: Sequence[Purpose]  # The rooms, from the way in to the deepest.

    def rooms_for(self, use: str) -> list[Purpose]:
        return [room for room in self.rooms if room.use == use]


class Part(NamedTuple):
    """Someone whom a beat puts in its room: the person `who`, or else creatures of a rank."""

    rank: str
    doing: str = ""
    who: str = ""
    wants: str = ""
    peaceful: bool = False


class Beat(NamedTuple):
    """One thing that a plot needs to happen in some room. {@name} in any text is that room."""

    name: str
    use: str = ""  # The kind of room that the beat takes. Without one, any room will do.
    at: float = 1  # How far in the beat belongs, from 0 to 1.
    near: str = ""  # Another beat, which this one belongs close to.
    beside: str = ""  # Another beat. This one happens in every free room next to it.
    times: int = 1  # The most rooms that the beat takes. Each shows another of the place's things.
    every: bool = False  # The beat happens all those times, even if some must share a room.
    optional: bool = False  # The beat is left out unless it can have a room to itself.
    first: bool = False  # Play starts here, and not at the way in.
    unlocked: bool = False  # The party must be able to reach the room without a key.
    empty: bool = False  # The room's usual occupants are not there.
    hazard: bool = False  # The beat's points call for a save.
    aloud: str = ""
    furniture: str = ""
    person: Part | None = None
    guards: Part | None = None
    loot: Mapping[str, Any] = {}
    points: Mapping[str, str] = {}

    @property
    def is_peopled(self) -> bool:
        return bool(self.person or self.guards)


class Plot(NamedTuple):
    """A plot, as one of its ways has it."""

    flow: str
    rumours: Sequence[Sequence[str]]  # A true rumour has the beat that bears it out.
    briefing: Mapping[str, str]
    beats: Sequence[Beat]
    complications: Sequence[str] = ()  # An adventure has one, besides its place's own twist.
    hook: str = ""  # The hook for a place that has none of its own.
    prowler: str = ""  # The last of the wandering encounters.
    # Why the plot ends on the lowest of several floors. A way that has no reason needs its rooms
    # close together, so the plot's first way stands in for it there.
    descent: str = ""
    hazard: str = ""  # The point of the briefing that calls for a save.
    welcome: bool = False  # The residents do not challenge the party.
    moods: Sequence[str] = ()  # What the residents are doing, if not their usual work.


class Floors(NamedTuple):
    story: str
    truce: str  # The end of that story, on a floor that is still its own chief's.
    invasion: str  # Its end on the floor where the plot ends.
    top: Beat
    middle: Beat
    bottom: Beat


class Common(NamedTuple):
    counting: str  # What takes a turn, in a plot that counts them.
    villages: Sequence[str]
    potions: Sequence[Mapping[str, Any]]
    scrolls: Sequence[Mapping[str, Any]]
    wonders: Sequence[Mapping[str, Any]]
    closets: Sequence[Purpose]
    rooms: Sequence[Purpose]


@cache
def place_called(name: str) -> Place:
    data = _read(f"places/{name}")
    for part in "villain", "deputy":
        names = data[part].pop("names")
        data[part] = [Person(each, **data[part]) for each in names]
    data["creatures"] = {rank: Creature(**each) for rank, each in data["creatures"].items()}
    data["closet"] = Purpose(**data["closet"])
    data["traps"] = [Snare(**each) for each in data["traps"]]
    for room in data["rooms"]:
        room["puzzle"] = Puzzle(**room["puzzle"]) if "puzzle" in room else None
    data["rooms"] = [Purpose(**each) for each in data["rooms"]]
    return Place(**data)


@cache
def tales_of(place: str) -> Mapping[str, Mapping[str, Any]]:
    """For each plot, the way that this place tells it and the facts that fill its slots."""
    return _read(f"tales/{place}")


@cache
def ways_of(plot: str) -> Mapping[str, Plot]:
    shared = _read(f"plots/{plot}")
    ways = {}
    for name, own in shared.pop("ways").items():
        data = _merged(shared, own)
        data["beats"] = [_beat(*each) for each in data["beats"].items()]
        ways[name] = Plot(**data)
    return ways


def plot_called(name: str, way: str = "") -> Plot:
    """A plot in one of its ways, or else in the first."""
    ways = ways_of(name)
    return ways[way or next(iter(ways))]


@cache
def floors() -> Floors:
    data = _read("floors")
    for name in "top", "middle", "bottom":
        data[name] = _beat("keeper", data[name])
    return Floors(**data)


@cache
def common() -> Common:
    data = _read("common")
    for name in "closets", "rooms":
        data[name] = [Purpose(**each, many=True) for each in data[name]]
    return Common(**data)


def filled(text: str, facts: Mapping[str, str]) -> str:
    """The text with a fact in each slot. {Prize} is {prize} with a capital letter."""

    def fact(slot: re.Match[str]) -> str:
        words = facts[slot[1].lower()]
        return capitalised(words) if slot[1][0].isupper() else words

    return _SLOT.sub(fact, text)


def _beat(name: str, data: Mapping[str, Any]) -> Beat:
    parts = {field: Part(**data[field]) for field in ("person", "guards") if field in data}
    return Beat(name, **{**data, **parts})


def _merged(table: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
    """A table with more entries. Two tables of the same name are merged in their turn."""
    merged = dict(table)
    for name, value in more.items():
        merged[name] = _merged(table.get(name, {}), value) if isinstance(value, dict) else value
    return merged


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text("utf-8"))
