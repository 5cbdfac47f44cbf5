"""What turns a dug site into something to play: stairs, room numbers and roles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse, product

from gridarium.core.chance import Chance
from gridarium.core.errors import BoardError, InputError
from gridarium.core.search import Cell
from gridarium.dungeon.grid import DOOR, ROCK, Rect, is_doorway
from gridarium.dungeon.model import Door, Dungeon, Key, Role, Room
from gridarium.dungeon.site import Site
from gridarium.dungeon.tags import BOSS, TREASURES, meant_by
from gridarium.dungeon.terrain import Terrain

FAR_ENOUGH = 0.85  # Of the rooms at least this far along, the largest is the last.
ROOMS_TO_A_TREASURE = 7


def surveyed(site: Site, seed: int) -> Dungeon:
    """The site as a dungeon, its rooms numbered as a party might find them.

    Its doors are plain and it has no keys, but for those of a flow.
    """
    tiles = tuple(map("".join, site.tiles))
    bare = Dungeon(seed, tiles, (0, 0), (0, 0), natural=site.natural, plan=site.plan)
    terrain, ways = bare.terrain, bare.ways
    _check(site, terrain)
    floors, doors = {rect: terrain.floor(rect) for rect in site.rooms}, terrain.doors
    doorsteps = {cell for door in doors for cell in ways[door]}
    spaces = [*floors.values()] or [[cell for cell in ways if site[cell] != DOOR]]
    doorsteps.update(marker.cell for marker in site.markers)
    spaces = [[*filterfalse(doorsteps.__contains__, space)] or space for space in spaces]

    # What is farthest from anywhere is at one end of the dungeon.
    steps = _steps_from(site.start or spaces[0][0], terrain)
    start = site.start or max((cell for space in spaces for cell in space), key=steps.__getitem__)
    if not site.start:
        steps = _steps_from(start, terrain)
    goal = site.goal or _far_corner(spaces, steps)

    arrivals = {terrain.way_into(rect, start): rect for rect in floors}
    tour = [*sorted(arrivals, key=steps.__getitem__)[:1], *terrain.tour(start, goal, arrivals)]
    ordered = [arrivals[cell] for cell in dict.fromkeys(tour)]
    special = {door.cell: door for door in site.doors}
    return bare.but(
        start=start,
        goal=goal,
        rooms=tuple(_room(site, number, rect) for number, rect in enumerate(ordered, 1)),
        doors=tuple(special.get(cell, Door(cell)) for cell in doors),
        keys=tuple(
            Key(name, floors[rect][0])
            for rect in ordered
            if rect in site.nodes
            for name in site.nodes[rect].keys
        ),
        stairs=tuple(site.stairs),
        daises=tuple(site.daises),
        chasms=tuple(site.chasms),
        bridges=tuple(site.bridges),
        pillars=tuple(site.pillars),
        water=tuple(site.water),
        markers=tuple(site.markers),
    )


def _room(site: Site, number: int, rect: Rect) -> Room:
    node, name = site.nodes[rect].name if rect in site.nodes else "", site.names.get(rect, "")
    return Room(
        number,
        rect,
        name=name,
        named=bool(name),
        template=site.rooms[rect],
        shape="round" if rect in site.round_rooms else site.shapes.get(rect, "square"),
        tags=site.tags.get(rect, ()),
        node=node,
        on_main_line=bool(site.flow and node in site.flow.main_path),
    )


def _steps_from(cell: Cell, terrain: Terrain) -> Mapping[Cell, int]:
    if len(steps := terrain.steps(cell)) < len(terrain.ways):
        stranded = [cell for cell in terrain.ways if cell not in steps]
        message = f"{len(stranded):,} tiles cannot be reached, such as {stranded[0]}."
        raise BoardError(message, stranded)
    return steps


def _check(site: Site, terrain: Terrain) -> None:
    """Refuse a site with a fault that no built-in method makes, but a visitor's method might."""
    if len(ways := terrain.ways) < 2:
        raise InputError("The method dug too little: the stairs need two tiles of floor.")
    edge = [*product((0, site.rows - 1), range(site.columns))]
    edge += product(range(site.rows), (0, site.columns - 1))
    if cell := min((cell for cell in edge if site[cell] != ROCK), default=None):
        raise BoardError(f"The method dug through the edge of the map at {cell}.", [cell])
    for cell in terrain.doors:
        if not is_doorway(cell, ways):
            raise BoardError(f"The door at {cell} does not stand between two walls.", [cell])
    for stairs in site.start, site.goal:
        if stairs and stairs not in ways:
            raise BoardError(f"The stairs at {stairs} are in the rock.", [stairs])
    taken: set[Cell] = set()
    for rect in site.rooms:
        if not (floor := terrain.floor(rect)):
            raise BoardError(f"The room at {rect[:2]} has no floor in it.", list(rect.cells()))
        cells = floor if len(floor) == rect.area else list(rect.cells())
        if shared := sorted(taken.intersection(cells)):
            raise BoardError(f"Two rooms overlap at {shared[0]}.", shared)
        taken.update(cells)


def _far_corner(spaces: Sequence[Sequence[Cell]], steps: Mapping[Cell, int]) -> Cell:
    corners = {max(space, key=steps.__getitem__): len(space) for space in spaces}
    far = FAR_ENOUGH * max(steps[corner] for corner in corners)
    return max((corner for corner in corners if steps[corner] >= far), key=corners.__getitem__)


def with_roles(dungeon: Dungeon, chance: Chance) -> Dungeon:
    """Give out roles: the entrance by the start, the boss by the goal, and treasure off the way.

    The boss's room is numbered last.

    A designer's tags come before all that, and a safe room is given no role that brings a guard.
    """
    if not dungeon.rooms:
        return dungeon
    entrance, *others = dungeon.rooms
    roles: dict[int, Role] = {entrance.id: "entrance"}
    others = [room for room in others if not room.is_safe or _has_tag(room, *TREASURES)]
    if lairs := [room for room in others if not room.is_safe]:
        boss = _boss_room(dungeon, [room for room in lairs if _has_tag(room, BOSS)] or lairs)
        roles[boss.id] = "boss"
        others.remove(boss)
    # Few ways in is what makes a room out of the way.
    ways_in = _ways_in(dungeon)
    remote = sorted(chance.shuffled(others), key=lambda room: (ways_in[room.id], room.id < 4))
    remote.sort(key=lambda room: room.on_main_line)
    hoards = [room for room in others if _has_tag(room, *TREASURES)]
    for room in hoards or remote[: 1 + len(others) // ROOMS_TO_A_TREASURE]:
        roles[room.id] = "treasure"
    rooms = enumerate(sorted(dungeon.rooms, key=lambda it: roles.get(it.id) == "boss"), 1)
    return dungeon.but(
        rooms=tuple(replace(it, id=n, role=roles.get(it.id, "ordinary")) for n, it in rooms)
    )


def _has_tag(room: Room, *tags: str) -> bool:
    return any(tag in tags for tag in meant_by(room.tags))


def _boss_room(dungeon: Dungeon, rooms: list[Room]) -> Room:
    """The room with the goal in it, or else the largest of the few nearest to the goal."""
    if (room := dungeon.room_at.get(dungeon.goal)) and room in rooms:
        return room
    steps = dungeon.terrain.steps(dungeon.goal)
    nearest = sorted(rooms, key=lambda room: steps[dungeon.floor_of(room)[0]])
    if led_to := [room for room in nearest if room.on_main_line]:
        return led_to[0]
    return max(nearest[:3], key=lambda room: room.rect.area)


def _ways_in(dungeon: Dungeon) -> Counter[int]:
    """How many doors each room has; in caves, how many other chambers it lies next to."""
    if not dungeon.natural:
        return Counter({room.id: len(dungeon.thresholds(room)) for room in dungeon.rooms})
    near = dungeon.nearest_room
    pairs = {(near[cell], near[other]) for cell in near for other in dungeon.ways[cell]}
    return Counter(room for room, other in pairs if room != other)
