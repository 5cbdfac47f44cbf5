"""Which doors are secret. None is needed to finish, and the players' map gives no hint of any."""

from collections.abc import Collection, Iterator
from functools import partial

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.finishing.zones import MOST_TRIES, Zones


def hide_doors(zones: Zones, wanted: int, roles: Collection[str], chance: Chance) -> None:
    """Shut secret doors up to a count. Only rooms with these roles may be cut off."""
    treasure = {zone for room, zone in zones.zone_of.items() if room.role == "treasure"}
    needed = {zone for room, zone in zones.zone_of.items() if room.role not in roles}
    needed.add(zones.goal)
    options = chance.shuffled(_discreet_doors(zones))
    # A hidden hoard is the best secret, so one is tried first.
    hoards = [doors for doors in options if treasure.intersection(zones.beside(doors))]
    for doors in (hoards[:1] + options)[:MOST_TRIES]:
        if zones.shut.isdisjoint(doors) and len(zones.shut) + len(doors) <= wanted:
            reach = zones.reach(doors)
            if needed.issubset(reach) and not _would_show(zones, doors, reach):
                zones.shut.update(doors)


def _discreet_doors(zones: Zones) -> Iterator[list[Cell]]:
    """Doors that might vanish from a map without a corridor left pointing at the spot."""
    ways = zones.dungeon.ways
    whole_sides = {door: sum(map(partial(_looks_whole, zones), ways[door])) for door in zones.sides}
    yield from ([door] for door, count in whole_sides.items() if count == 2)
    for zone, doors in enumerate(zones.doors):
        can_vanish = len(doors) == (1 if zone in zones.occupied else 2)
        if can_vanish and all(whole_sides[door] for door in doors):
            yield doors


def _looks_whole(zones: Zones, cell: Cell) -> bool:
    """Whether the tile by a door makes sense without it: in a room, or on a way past."""
    ways = zones.dungeon.ways
    others = [other for other in ways[cell] if other not in zones.sides]
    if len(others) < 2 or cell in zones.dungeon.room_at or zones.dungeon.natural:
        return len(others) >= 2
    # In a wide corridor, two of the tiles beside this one have another neighbour in common.
    beyond = [far for other in ways[cell] for far in ways[other] if far != cell]
    return len(set(beyond)) == len(beyond)


def _would_show(zones: Zones, doors: list[Cell], reach: Collection[int]) -> bool:
    """Whether hiding some doors would leave a passage in view that leads nowhere."""
    for cell in (cell for door in doors for cell in zones.dungeon.ways[door]):
        if (zone := zones.zone_at[cell]) in reach:
            left = set(zones.doors[zone]).difference(zones.shut, doors)
            if not _looks_whole(zones, cell) or (zone not in zones.occupied and len(left) < 2):
                return True
    return False
