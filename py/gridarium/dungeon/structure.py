"""What turns a dug site into something to play: stairs, room numbers and roles."""

from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.errors import BoardError, InputError
from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import DOOR, Ways, is_doorway, open_cells, ways_between
from gridarium.dungeon.model import Door, Dungeon, Role, Room
from gridarium.dungeon.site import Site

FAR_ENOUGH = 0.85  # Of the rooms at least this far along, the largest is the last.
ROOMS_TO_A_TREASURE = 7


def surveyed(site: Site, seed: int) -> Dungeon:
    """The site as a dungeon with plain doors, its rooms numbered outward from the start."""
    ways = ways_between(open_cells(site.tiles))
    _check(site, ways)
    floors = {rect: [cell for cell in rect.cells() if cell in ways] for rect in site.rooms}
    if not all(floors.values()):
        raise InputError("The method left a room with no floor in it.")
    doors = [cell for cell in ways if site[cell] == DOOR]
    spaces = list(floors.values()) or [[cell for cell in ways if site[cell] != DOOR]]

    steps = distances([site.start or spaces[0][0]], ways.__getitem__)
    if len(steps) < len(ways):
        stranded = [cell for cell in ways if cell not in steps]
        message = f"{len(stranded):,} tiles cannot be reached, such as {stranded[0]}."
        raise BoardError(message, stranded)
    start = site.start or max((cell for space in spaces for cell in space), key=steps.__getitem__)
    if not site.start:
        steps = distances([start], ways.__getitem__)
    goal = site.goal or _far_corner(spaces, steps)

    ordered = sorted(floors, key=lambda rect: min(map(steps.__getitem__, floors[rect])))
    return Dungeon(
        seed,
        tuple(map("".join, site.tiles)),
        start,
        goal,
        tuple(Room(n, rect, template=site.rooms[rect]) for n, rect in enumerate(ordered, 1)),
        tuple(map(Door, doors)),
        natural=site.natural,
        plan=site.plan,
    )


def _check(site: Site, ways: Ways) -> None:
    """Refuse what no built-in method does, but a method of one's own might."""
    if len(ways) < 2:
        raise InputError("The method dug too little: the stairs need two tiles of floor.")
    for cell in ways:
        if not site.inside.holds(cell):
            raise BoardError(f"The method dug through the edge of the map at {cell}.", [cell])
        if site[cell] == DOOR and not is_doorway(cell, ways):
            raise BoardError(f"The door at {cell} does not stand between two walls.", [cell])
    for stairs in site.start, site.goal:
        if stairs and stairs not in ways:
            raise BoardError(f"The stairs at {stairs} are in the rock.", [stairs])


def _far_corner(spaces: list[list[Cell]], steps: dict[Cell, int]) -> Cell:
    corners = {max(space, key=steps.__getitem__): len(space) for space in spaces}
    far = FAR_ENOUGH * max(steps[corner] for corner in corners)
    return max((corner for corner in corners if steps[corner] >= far), key=corners.__getitem__)


def with_roles(dungeon: Dungeon, chance: Chance) -> Dungeon:
    """The entrance is by the start and the boss by the goal; treasure is out of the way."""
    if not dungeon.rooms:
        return dungeon
    entrance, *others = dungeon.rooms
    roles: dict[int, Role] = {entrance.id: "entrance"}
    if others:
        from_goal = distances([dungeon.goal], dungeon.ways.__getitem__)
        nearest = (dungeon.room_at[cell] for cell in from_goal if cell in dungeon.room_at)
        boss = next(room for room in nearest if room != entrance)
        roles[boss.id] = "boss"
        others.remove(boss)
    # Few ways in is what makes a room out of the way.
    remote = sorted(chance.shuffled(others), key=lambda room: _ways_in(dungeon, room))
    for room in remote[: 1 + len(others) // ROOMS_TO_A_TREASURE]:
        roles[room.id] = "treasure"
    rooms = (replace(room, role=roles.get(room.id, "ordinary")) for room in dungeon.rooms)
    return dungeon.but(rooms=tuple(rooms))


def _ways_in(dungeon: Dungeon, room: Room) -> int:
    beside = (other for cell in room.rect.cells() for other in dungeon.ways.get(cell, ()))
    return sum(not room.rect.holds(cell) for cell in beside)
