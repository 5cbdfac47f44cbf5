"""The room key: what a game master reads beside the map. Sizes and exits come from the tiles."""

import re
from typing import NamedTuple

from gridarium.dungeon.exits import exits
from gridarium.dungeon.grid import bounds
from gridarium.dungeon.model import Dungeon, Room

ENCOUNTERS = "Wandering encounters"


class Entry(NamedTuple):
    heading: str
    size: str
    description: str
    traps: tuple[str, ...]
    exits: tuple[tuple[str, str], ...]  # Each direction, and where it leads.


def entry(dungeon: Dungeon, room: Room) -> Entry:
    role = "" if room.role == "ordinary" else f" ({room.role})"
    cells = dungeon.spread_of(room) if dungeon.natural else dungeon.floor_of(room)
    rect = bounds(cells)
    return Entry(
        f"{room.id}. {room.name or 'Room'}{role}",
        f"{'' if len(cells) == rect.area else 'About '}{rect.columns} × {rect.rows} squares",
        room.description,
        tuple(trap.description for trap in dungeon.traps if room.rect.holds(trap.cell)),
        tuple(exits(dungeon, room)),
    )


def to_markdown(dungeon: Dungeon) -> str:
    parts = [f"# {_escaped(dungeon.title or 'Dungeon')}", _escaped(dungeon.story)]
    for room in dungeon.rooms:
        heading, size, description, traps, ways_out = entry(dungeon, room)
        parts += [f"## {_escaped(heading)}", f"*{size}.* {_escaped(description)}"]
        parts += [f"**Trap.** {_escaped(trap)}" for trap in traps]
        parts.append("\n".join(f"- {side}: {_escaped(way)}" for side, way in ways_out))
    if dungeon.encounters:
        rolls = (f"{roll}. {_escaped(text)}" for roll, text in enumerate(dungeon.encounters, 1))
        parts += [f"## {ENCOUNTERS}", "\n".join(rolls)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#&|~])", r"\\\1", text)
