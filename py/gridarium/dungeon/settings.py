"""What can be asked of each method."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError, quoted
from gridarium.core.search import Cell
from gridarium.core.settings import Settings, seed_setting, setting, specs
from gridarium.dungeon.flow.graph import LONGEST_FLOW, MOST_NODES
from gridarium.dungeon.lore.themes import PLOTS, SYSTEMS, THEMES
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.stocking.party import HIGHEST_LEVEL, USUAL_LEVEL, USUAL_SIZE, USUAL_SYSTEM

SHORTEST_SIDE, LONGEST_SIDE = 5, 301
LONGEST_GRID = 40
MOST_ROOMS = LONGEST_GRID**2
MOST_PIECES = 400
MOST_LOCKS = 8
MOST_SECRETS = 30
MOST_FLOORS = 10


def _side(default: int, extent: str) -> int:
    return setting(default, f"The map's {extent} in tiles.", low=SHORTEST_SIDE, high=LONGEST_SIDE)


def _open_side(extent: str) -> int | None:
    return setting(None, f"The map's {extent} in tiles.", low=SHORTEST_SIDE, high=LONGEST_SIDE)


def _loops(default: float) -> float:
    return setting(default, "The share of spare connections that are made.", low=0, high=1)


def _corridor_width() -> int:
    return setting(1, "The width of corridors in tiles.", low=1, high=3)


@dataclass(frozen=True, kw_only=True)
class DungeonSettings(Settings):
    """What every method takes. A count that is left out suits itself to the map."""

    method: ClassVar[str]
    label: ClassVar[str]

    seed: int = seed_setting()
    rows: int | None = _side(35, "height")
    columns: int | None = _side(49, "width")
    rooms: int | None = setting(None, "Exactly this many numbered rooms.", low=1, high=MOST_ROOMS)
    locks: int | None = setting(
        None, "Exactly this many keys, each with its locked doors.", low=0, high=MOST_LOCKS
    )
    secrets: int | None = setting(None, "Exactly this many secret doors.", low=0, high=MOST_SECRETS)
    traps: int | None = setting(None, "Exactly this many trapped rooms.", low=0, high=MOST_ROOMS)
    theme: str = setting(
        "any",
        "Who made the place, and who has it now.",
        choices={"any": "Any"} | THEMES,
    )
    plot: str = setting("any", "What the party has come to do.", choices={"any": "Any"} | PLOTS)
    party_level: int | None = setting(
        USUAL_LEVEL,
        "Stock the rooms for a party of this level. “none” leaves them bare.",
        low=1,
        high=HIGHEST_LEVEL,
    )
    party_size: int = setting(USUAL_SIZE, "How many characters are in the party.", low=1, high=8)
    system: str = setting(USUAL_SYSTEM, "The game whose figures the key gives.", choices=SYSTEMS)
    floors: int | None = setting(
        None, "Make this many floors, stocked, each harder than the last.", low=1, high=MOST_FLOORS
    )

    @property
    def size(self) -> tuple[int, int]:
        """The map's rows and columns. A side that is left empty has its default."""
        known = specs(type(self))
        return self.rows or known["rows"].default, self.columns or known["columns"].default

    def insist(self, name: str, found: int, advice: str) -> None:
        """Refuse a dungeon that falls short of a count that was asked for."""
        if (asked := getattr(self, name)) not in (None, found):
            raise ShortfallError(
                f"Only {found} of the {asked} {name} found a place. {advice}", name, found
            )


@dataclass(frozen=True, kw_only=True)
class RoomsAndMazesSettings(DungeonSettings):
    method = "rooms-and-mazes"
    label = "Rooms and mazes"

    loops: float = _loops(0.15)
    dead_ends: float = setting(0.0, "The share of dead ends that stay.", low=0, high=1)
    corridor_width: int = _corridor_width()


@dataclass(frozen=True, kw_only=True)
class LabyrinthSettings(DungeonSettings):
    method = "labyrinth"
    label = "Labyrinth"

    loops: float = _loops(0.5)
    trim: int = setting(12, "How many times every dead end is shortened.", low=0, high=1000)
    corridor_width: int = _corridor_width()


@dataclass(frozen=True, kw_only=True)
class TinyKeepSettings(DungeonSettings):
    method = "tinykeep"
    label = "TinyKeep"

    rows: int | None = _side(71, "height")
    columns: int | None = _side(71, "width")
    loops: float = _loops(0.15)
    graph: str = setting(
        "tree",
        "Link rooms by a spanning tree and some loops, or by the relative neighbourhood graph.",
        choices={"tree": "Spanning tree", "relative": "Relative neighbours"},
    )
    corridor_width: int = _corridor_width()


@dataclass(frozen=True, kw_only=True)
class CavesSettings(DungeonSettings):
    method = "caves"
    label = "Caves"

    rows: int | None = _side(43, "height")
    columns: int | None = _side(61, "width")
    loops: float = _loops(0.3)
    rock: float = setting(0.54, "The share of tiles that begin as rock.", low=0.3, high=0.6)
    smoothing: int = setting(4, "Generations of the cellular automaton.", low=1, high=10)
    corridor_width: int = _corridor_width()


@dataclass(frozen=True, kw_only=True)
class TemplatesSettings(DungeonSettings):
    method = "templates"
    label = "Templates"

    rows: int | None = _open_side("height")
    columns: int | None = _open_side("width")
    grid: str | None = setting(
        None, "The largest size in rooms, as ROWSxCOLUMNS: 6x6, or what suits the rest.", high=20
    )
    start: str | None = setting(None, "The first room, as ROW,COLUMN; top left if unset.", high=20)
    end: str | None = setting(None, "The last room, as ROW,COLUMN; far corner if unset.", high=20)
    dead_ends: float = setting(0.3, "The share of rooms wanted off the main path.", low=0, high=1)
    loops: float = _loops(0.0)

    def pair(self, name: str) -> Cell | None:
        """The two numbers of `grid`, `start` or `end`."""
        text: str = getattr(self, name) or ""
        if not text.strip():
            return None
        if found := re.fullmatch(r"\s*\(?\s*([0-9]+)\s*[x×,\s]\s*([0-9]+)\s*\)?\s*", text.lower()):
            return int(found[1]), int(found[2])
        example = "6x6" if name == "grid" else "0,5"
        message = f"{name.capitalize()} must be two whole numbers like {example}"
        raise InputError(f"{message}, not {quoted(text)}.", name)


@dataclass(frozen=True, kw_only=True)
class PiecesSettings(DungeonSettings):
    method = "pieces"
    label = "Pieces"
    USUAL_ROOMS: ClassVar[int] = 16

    rows: int | None = _open_side("height")
    columns: int | None = _open_side("width")
    rooms: int | None = setting(None, "Exactly this many numbered rooms.", low=1, high=MOST_PIECES)
    loops: float = _loops(0.3)
    require: str | None = setting(
        None, "Templates that must appear: names or tags, with commas between.", high=500
    )


@dataclass(frozen=True, kw_only=True)
class BuildingSettings(DungeonSettings):
    """For the methods whose size and number of rooms each suit the other."""

    USUAL_ROOMS: ClassVar[int] = 13
    TILES_TO_A_ROOM: ClassVar[int] = 62

    rows: int | None = _open_side("height")
    columns: int | None = _open_side("width")

    @property
    def size(self) -> tuple[int, int]:
        """A side that is left empty suits the number of rooms."""
        area = 250 + self.TILES_TO_A_ROOM * (self.rooms or self.USUAL_ROOMS)
        rows = self.rows or (area // self.columns if self.columns else math.isqrt(area * 4 // 5))
        rows = self.rows or min(LONGEST_SIDE, max(11, rows | 1))
        return rows, self.columns or min(LONGEST_SIDE, max(11, area // rows | 1))

    def room_count(self, chance: Chance) -> int:
        """As asked, or else about as many as suit the size."""
        suitable = max(math.prod(self.size) - 250, 150) // self.TILES_TO_A_ROOM
        return self.rooms or min(MOST_ROOMS, max(2, suitable + chance.between(-1, 1)))


@dataclass(frozen=True, kw_only=True)
class CompactSettings(BuildingSettings):
    method = "compact"
    label = "Compact"

    loops: float = _loops(0.3)


@dataclass(frozen=True, kw_only=True)
class FlowSettings(BuildingSettings):
    method = "flow"
    label = "From a plot"
    TILES_TO_A_ROOM: ClassVar[int] = 110

    flow: str | None = setting(
        None,
        "Which room comes after which, like “start > guard[gold] >gold> boss”.",
        high=LONGEST_FLOW,
    )

    def room_count(self, chance: Chance) -> int:
        return min(MOST_NODES, super().room_count(chance))


SETTINGS: Mapping[str, type[DungeonSettings]] = {
    each.method: each
    for each in (
        FlowSettings,
        CompactSettings,
        RoomsAndMazesSettings,
        TinyKeepSettings,
        LabyrinthSettings,
        TemplatesSettings,
        CavesSettings,
        PiecesSettings,
    )
}
USUAL_METHOD = FlowSettings.method


def usual_method(texts: Mapping[str, str]) -> str:
    """The method when none is named. A flow has its own loops, so `loops` asks for `compact`."""
    return CompactSettings.method if "loops" in texts and not texts.get("flow") else USUAL_METHOD


def read_settings(texts: Mapping[str, str]) -> DungeonSettings:
    """Settings from a form, a link or a command. The entry "method" picks their class."""
    texts = dict(texts)
    method = texts.pop("method", usual_method(texts))
    method = method.strip().lower()
    if method not in SETTINGS:
        message = f"Method must be one of {', '.join(SETTINGS)}, not {quoted(method)}."
        raise InputError(message, "method")
    for name in texts:
        takers = [other for other, each in SETTINGS.items() if name in specs(each)]
        if takers and method not in takers:
            raise InputError(
                f"The setting {quoted(name)} does not apply to {method}, "
                f"only to {', '.join(takers)}. Ask for the method {takers[0]}."
            )
    return SETTINGS[method].parse(texts)
