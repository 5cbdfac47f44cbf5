"""A room's ways out, in words."""

from collections.abc import Iterator

from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.grid import SIDES, around
from gridarium.dungeon.model import Door, Dungeon, Room

MOST_DESTINATIONS = 3
_DOORS = {"plain": "door", "archway": "archway", "gap": "narrow gap", "steps": "steps"}
_DOORS |= {"portcullis": "portcullis"}
_COMPASS = (
    *("North", "North-east", "East", "South-east"),
    *("South", "South-west", "West", "North-west"),
)

Exit = tuple[str, str]
"""A direction, and where it leads."""


def exits(dungeon: Dungeon, room: Room) -> list[Exit]:
    found = _cave_exits(dungeon, room) if dungeon.natural else _built_exits(dungeon, room)
    return sorted(found, key=lambda way_out: _COMPASS.index(way_out[0]))


def _named(door: Door) -> str:
    return _DOORS.get(door.kind, f"{door.kind} door") + (f" ({door.key} key)" if door.key else "")


def _built_exits(dungeon: Dungeon, room: Room) -> Iterator[Exit]:
    for turn, side in enumerate(SIDES):
        beyond = [around(cell)[turn] for cell in dungeon.thresholds(room)]
        gaps = [cell for cell in beyond if cell in dungeon.ways and not room.rect.holds(cell)]
        for cell in gaps:
            if door := dungeon.door_at.get(cell):
                yield side.capitalize(), f"{_named(door)} {_destinations(dungeon, room, [cell])}"
        if opening := [cell for cell in gaps if cell not in dungeon.door_at]:
            yield side.capitalize(), f"opening {_destinations(dungeon, room, opening)}"


def _destinations(dungeon: Dungeon, room: Room, way_out: list[Cell]) -> str:
    """The nearest places that an exit leads to without crossing another room."""
    stairs = {dungeon.start: "the stairs in", dungeon.goal: "the stairs out"}
    found: dict[str, None] = {}
    queue, seen, passage = list(way_out), set(way_out), ""
    for cell in queue:
        if len(found) > MOST_DESTINATIONS:
            break
        if other := dungeon.room_at.get(cell):
            if other.id != room.id:
                found[str(other.id)] = None
            continue
        if cell not in way_out:
            passage = "and passage "
        if cell in stairs:
            found[stairs[cell]] = None
        onward = [other for other in dungeon.ways[cell] if other not in seen]
        seen.update(onward)
        queue += onward
    if not found:
        return "to a passage that leads to no other room"
    places = sorted(list(found)[:MOST_DESTINATIONS], key=lambda place: (len(place), place))
    places += ["beyond"] * (len(found) > MOST_DESTINATIONS)
    *most, last = places
    return f"{passage}to {', '.join(most)} and {last}" if most else f"{passage}to {last}"


def _cave_exits(dungeon: Dungeon, room: Room) -> Iterator[Exit]:
    """A chamber has no walls, so its exits are the shortest ways to the chambers next to it."""
    ways, nearest, room_at = dungeon.ways, dungeon.nearest_room, dungeon.room_at

    def onward(cell: Cell) -> list[Cell]:
        return [other for other in ways[cell] if nearest[cell] in (room.id, nearest[other])]

    def back(cell: Cell) -> list[Cell]:
        return [other for other in ways[cell] if cell in onward(other)]

    steps = distances(dungeon.floor_of(room), onward)
    arrivals = {room_at[cell].id: cell for cell in reversed(steps) if cell in room_at}
    del arrivals[room.id]
    for number, arrival in sorted(arrivals.items()):
        path = downhill(arrival, steps, back)[::-1]
        doors = [_named(dungeon.door_at[cell]) for cell in path if cell in dungeon.door_at]
        way = " and ".join(dict.fromkeys(doors)) or "open"
        yield _bearing(room.rect.middle, path[min(3, len(path) - 1)]), f"{way} to {number}"


def _bearing(origin: Cell, target: Cell) -> str:
    down, right = target[0] - origin[0], target[1] - origin[1]
    words = ["south" if down > 0 else "north"] * (2 * abs(down) >= abs(right))
    words += ["east" if right > 0 else "west"] * (2 * abs(right) > abs(down))
    return "-".join(words).capitalize()
