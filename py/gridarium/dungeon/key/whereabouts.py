"""Where a tile, a door or a lock is, in the words of the room key."""

from collections import Counter
from collections.abc import Sequence

from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import around, gap
from gridarium.dungeon.key.wording import listed
from gridarium.dungeon.model import Adventure, Dungeon

_FACING = "south", "west", "north", "east"  # The wall that a door is in, for each tile around it.


def place_of(dungeon: Dungeon, cell: Cell, seen_from: Dungeon | None = None) -> str:
    """A place in words, such as "room 7". Its floor is named if it is seen from another."""
    number = dungeon.room_near(cell)
    place = f"room {number}" if cell in dungeon.room_at else f"a passage near room {number}"
    elsewhere = dungeon.floor and not (seen_from and seen_from.floor == dungeon.floor)
    return (place if number else "a passage") + f" of floor {dungeon.floor}" * bool(elsewhere)


def near_side(dungeon: Dungeon, door: Cell) -> Cell:
    """The tile beside a secret door that the party comes to first."""
    steps = dungeon.terrain.steps(dungeon.start, shut=dungeon.secret_doors())
    return min(dungeon.ways[door] or [door], key=lambda cell: steps.get(cell, len(dungeon.ways)))


def wall_of(dungeon: Dungeon, door: Cell) -> str:
    """Where a door is as the party comes to it, such as "in the north wall of room 7"."""
    walls = dict(zip(around(door), _FACING, strict=True))
    near = near_side(dungeon, door)
    for cell in near, *dungeon.ways[door]:
        if cell in walls and (room := dungeon.room_at.get(cell)):
            wall = f"the {walls[cell]} wall of room {room.id}"
            return f"in {wall}" if cell == near else f"in the passage by {wall}"
    return f"in {place_of(dungeon, door, dungeon)}"


def lock_of(key: str, dungeon: Dungeon, adventure: Adventure | None = None) -> str:
    """The doors that a key of this floor opens."""
    for floor in dungeon, *(adventure.floors if adventure else ()):
        if doors := [door.cell for door in floor.doors if door.key == key]:
            below = f" on floor {floor.floor}" * (floor.floor != dungeon.floor)
            return f"the locked door{'s' * (len(doors) > 1)} {_by(floor, doors)}{below}"
    return "a door on a lower floor" if dungeon.floor and not adventure else "no door"


def _by(dungeon: Dungeon, doors: list[Cell]) -> str:
    if len(doors) == 1 and len(ends := _rooms_at_the_ends(dungeon, doors[0])) == 2:
        return f"between rooms {min(ends)} and {max(ends)}"
    beside = [cell for door in doors for cell in dungeon.ways[door]]
    if ids := Counter(dungeon.room_at[cell].id for cell in beside if cell in dungeon.room_at):
        return f"of room {max(ids, key=lambda room: (ids[room], room))}"
    if any(gap(door, dungeon.goal) <= 3 for door in doors):
        return "before the stairs out"
    near = sorted(set(filter(None, map(dungeon.room_near, doors))))
    rooms = f"room{'s' * (len(near) > 1)} {listed([*map(str, near)])}"
    return f"near {rooms}" if near else "in a passage"


def _rooms_at_the_ends(dungeon: Dungeon, door: Cell) -> set[int]:
    """The rooms that a door's passage joins, as far as it runs without a fork."""
    room_at, ways = dungeon.room_at, dungeon.ways

    def onward(cell: Cell) -> Sequence[Cell]:
        return () if cell in room_at or len(ways[cell]) > 2 else ways[cell]

    return {room_at[cell].id for cell in distances([door], onward) if cell in room_at}


def key_of(lock: str, dungeon: Dungeon, adventure: Adventure | None) -> str:
    """Where the key to a door of this floor is. Empty if it is nowhere to be found."""
    for floor in dungeon, *(adventure.floors if adventure else ()):
        for key in floor.keys:
            if key.name == lock:
                return place_of(floor, key.cell, dungeon)
    return ""
