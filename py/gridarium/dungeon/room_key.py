"""The room key: what a game master reads beside the map. Sizes and exits come from the tiles."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.dungeon.grid import SIDES, around
from gridarium.dungeon.model import Dungeon, Room

MOST_DESTINATIONS = 3
_DOORS = {"plain": "door", "secret": "secret door", "archway": "archway", "locked": "locked door"}


class Entry(NamedTuple):
    heading: str
    size: str
    description: str
    exits: tuple[str, ...]


def entry(dungeon: Dungeon, room: Room) -> Entry:
    rect = room.rect
    role = "" if room.role == "ordinary" else f" ({room.role})"
    plain_box = not dungeon.natural and all(cell in dungeon.ways for cell in rect.cells())
    size = f"{'' if plain_box else 'About '}{rect.columns} × {rect.rows} squares"
    heading = f"{room.id}. {room.name or 'Room'}{role}"
    return Entry(heading, size, room.description, tuple(_exits(dungeon, room)))


def to_markdown(dungeon: Dungeon) -> str:
    parts = [f"# {_escaped(dungeon.title or 'Dungeon')}", _escaped(dungeon.story)]
    for room in dungeon.rooms:
        heading, size, description, exits = entry(dungeon, room)
        parts += [f"## {_escaped(heading)}", f"*{size}.* {_escaped(description)}"]
        parts.append("\n".join(f"- {_escaped(way_out)}" for way_out in exits))
    return "\n\n".join(filter(None, parts)) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#&|~])", r"\\\1", text)


def _exits(dungeon: Dungeon, room: Room) -> Iterator[str]:
    for turn, side in enumerate(SIDES):
        inside = (cell for cell in room.rect.cells() if cell in dungeon.ways)
        beyond = [around(cell)[turn] for cell in inside]
        gaps = [cell for cell in beyond if cell in dungeon.ways and not room.rect.holds(cell)]
        for cell in gaps:
            if door := dungeon.door_at.get(cell):
                key = f" ({door.key} key)" if door.key else ""
                leads = _destinations(dungeon, room, [cell])
                yield f"{side.capitalize()}: {_DOORS[door.kind]}{key} {leads}"
        if opening := [cell for cell in gaps if cell not in dungeon.door_at]:
            yield f"{side.capitalize()}: opening {_destinations(dungeon, room, opening)}"


def _destinations(dungeon: Dungeon, room: Room, way_out: list[Cell]) -> str:
    """The nearest places that an exit leads to without crossing another room."""
    stairs = {dungeon.start: "the stairs up", dungeon.goal: "the stairs down"}
    found: dict[str, None] = {}
    queue, seen = list(way_out), set(way_out)
    for cell in queue:
        if len(found) > MOST_DESTINATIONS:
            break
        if other := dungeon.room_at.get(cell):
            if other.id != room.id:
                found[str(other.id)] = None
            continue
        if cell in stairs:
            found[stairs[cell]] = None
        onward = [other for other in dungeon.ways[cell] if other not in seen]
        seen.update(onward)
        queue += onward
    if not found:
        return "to a passage that leads to no other room"
    places = list(found)[:MOST_DESTINATIONS] + ["beyond"] * (len(found) > MOST_DESTINATIONS)
    *most, last = places
    return f"to {', '.join(most)} and {last}" if most else f"to {last}"
