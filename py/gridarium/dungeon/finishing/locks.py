"""Which doors are locked or mere archways, and where the keys lie.

Secret doors are chosen first, and never cut off the goal. Locks are then added from the goal
backwards, and each key goes where one can get with every lock so far still shut. Opening them in
reverse always works.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.finishing.secret_doors import hide_doors
from gridarium.dungeon.finishing.zones import MOST_TRIES, Zones
from gridarium.dungeon.grid import gap
from gridarium.dungeon.model import Door, Dungeon, Key, Room
from gridarium.dungeon.settings import DungeonSettings

METALS = ("brass", "iron", "silver", "copper", "bone", "jade", "glass", "gold")
MOST_DOORS_TO_A_KEY = 4
SHARE_OF_ARCHWAYS = {False: 0.2, True: 0.7}  # In built dungeons, and in natural ones.
ADVICE = "Too few doors suit: ask for fewer, or try more rooms, more loops or another seed."


def with_locks(dungeon: Dungeon, settings: DungeonSettings, chance: Chance) -> Dungeon:
    if any(room.node for room in dungeon.rooms):
        return _as_its_flow_says(dungeon, chance)
    zones, rooms = Zones(dungeon), len(dungeon.rooms)

    wanted = min(12, 1 + rooms // 9) if settings.secrets is None else settings.secrets
    hide_doors(zones, wanted, ["treasure"], chance)
    if settings.secrets and len(zones.shut) < wanted:
        hide_doors(zones, wanted, ["treasure", "ordinary"], chance)
    doors = {cell: Door(cell, "secret") for cell in zones.shut}
    settings.insist("secrets", len(doors), ADVICE)

    wanted = min(4, 1 + rooms // 12) if settings.locks is None else settings.locks
    holders = [room for room in dungeon.rooms if room.role != "entrance"]
    locks = _locks(zones, holders, chance)
    if settings.locks:  # A key in the entrance is no challenge, but better than a refusal.
        locks = chain(locks, _locks(zones, dungeon.rooms[:1], chance))
    keys = []
    for metal, (gate, cell) in zip(chance.shuffled(METALS)[:wanted], locks, strict=False):
        keys.append(Key(metal, cell))
        doors |= {door: Door(door, "locked", metal) for door in gate}
    settings.insist("locks", len(keys), ADVICE)

    for cell in zones.sides:
        if cell not in doors:
            open_arch = chance.happens(SHARE_OF_ARCHWAYS[dungeon.natural])
            doors[cell] = Door(cell, "archway" if open_arch else "plain")
    return dungeon.but(doors=tuple(doors[cell] for cell in sorted(doors)), keys=tuple(keys[::-1]))


def _as_its_flow_says(dungeon: Dungeon, chance: Chance) -> Dungeon:
    """A flow has chosen the locks, the secret doors, and the room of each key."""
    keys, dungeon = dungeon.keys, dungeon.but(keys=())
    for key in keys:
        cell = hiding_place(dungeon, dungeon.room_at[key.cell], chance)
        dungeon = dungeon.but(keys=(*dungeon.keys, Key(key.name, cell)))
    doors = (
        Door(door.cell, "archway")
        if door.kind == "plain" and chance.happens(SHARE_OF_ARCHWAYS[False])
        else door
        for door in dungeon.doors
    )
    return dungeon.but(doors=tuple(doors))


def _locks(
    zones: Zones, holders: Sequence[Room], chance: Chance
) -> Iterator[tuple[list[Cell], Cell]]:
    """Doors to lock and a tile for their key, the last to be opened first."""
    free, prize = list(holders), zones.goal
    while found := _next_lock(zones, prize, free, chance):
        gate, room = found
        zones.shut.update(gate)
        free.remove(room)
        prize = zones.zone_of[room]
        yield gate, hiding_place(zones.dungeon, room, chance)


def _next_lock(
    zones: Zones, prize: int, free: list[Room], chance: Chance
) -> tuple[list[Cell], Room] | None:
    """Choose a lock that seals off the prize if that can be done, or else any room."""
    before = zones.reach()
    rooms = sorted(chance.shuffled(zones.zone_of), key=lambda room: room.role == "ordinary")
    for zone in [prize, *(zones.zone_of[room] for room in rooms)][:MOST_TRIES]:
        if zone == zones.start or zone not in before:
            continue
        after = zones.reach(zones.doors[zone])
        gate = [
            door
            for door in zones.doors[zone]
            if door not in zones.shut and any(side in after for side in zones.sides[door])
        ]
        holders = [room for room in free if zones.zone_of[room] in after]
        if holders and len(gate) <= MOST_DOORS_TO_A_KEY:
            return gate, _holder(zones, holders, gate, after, chance)
    return None


def _holder(
    zones: Zones, rooms: list[Room], gate: list[Cell], from_start: dict[int, int], chance: Chance
) -> Room:
    """The room for a key: the boss's if possible, or else one off the route, far from the lock."""
    if bosses := [room for room in rooms if room.role == "boss"]:
        return bosses[0]
    to_gate = zones.reach(gate, [zone for zone in zones.beside(gate) if zone in from_start])

    def detour(room: Room) -> float:
        zone = zones.zone_of[room]
        return from_start[zone] + zones.to_goal[zone] + min(3, to_gate[zone]) + chance.random()

    return max(rooms, key=detour)


def hiding_place(dungeon: Dungeon, room: Room, chance: Chance) -> Cell:
    """A tile clear of the stairs and, if the room allows, of its number and its doors."""
    taken = dungeon.reserved
    floor = chance.shuffled(dungeon.floor_of(room))
    heart, doorways = dungeon.heart(room), dungeon.thresholds(room)
    return min(floor, key=lambda cell: (cell in taken, gap(cell, heart) < 2, cell in doorways))
