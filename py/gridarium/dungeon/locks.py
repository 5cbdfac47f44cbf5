"""Which doors are secret, locked or mere archways, and where the keys lie.

A zone is floor that can be crossed without a door, so zones and doors make a small graph. Secrets
are chosen first, and never cut off the goal. Locks are then added from the goal backwards, and each
key goes where one can get with every lock so far still shut. Opening them in reverse always works.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import Rect, gap, regions
from gridarium.dungeon.model import Door, Dungeon, Key, Room
from gridarium.dungeon.settings import DungeonSettings

METALS = ("brass", "iron", "silver", "copper", "bone", "jade", "glass", "gold")
MOST_DOORS_TO_A_KEY = 4
MOST_TRIES = 120
SHARE_OF_ARCHWAYS = {False: 0.2, True: 0.7}  # In built dungeons, and in natural ones.


def with_locks(dungeon: Dungeon, settings: DungeonSettings, chance: Chance) -> Dungeon:
    zones, rooms = _Zones(dungeon), len(dungeon.rooms)
    doors: dict[Cell, Door] = {}

    wanted = min(12, 1 + rooms // 10) if settings.secrets is None else settings.secrets
    secrets = list(islice(zones.secrets(chance), wanted))
    _insist(settings.secrets, len(secrets), "secrets")
    doors |= {cell: Door(cell, "secret") for secret in secrets for cell in secret}

    wanted = min(4, 1 + rooms // 12) if settings.locks is None else settings.locks
    keys = []
    for metal, (gate, cell) in zip(
        chance.shuffled(METALS)[:wanted], zones.locks(chance), strict=False
    ):
        keys.append(Key(metal, cell))
        doors |= {door: Door(door, "locked", metal) for door in gate}
    _insist(settings.locks, len(keys), "locks")

    for cell in zones.sides:
        if cell not in doors:
            open_arch = chance.happens(SHARE_OF_ARCHWAYS[dungeon.natural])
            doors[cell] = Door(cell, "archway" if open_arch else "plain")
    return dungeon.but(doors=tuple(doors[cell] for cell in sorted(doors)), keys=tuple(keys[::-1]))


def _insist(asked: int | None, found: int, name: str) -> None:
    if asked is not None and found < asked:
        raise InputError(
            f"Only {found} of the {asked} {name} found a place among this dungeon's doors. "
            "Ask for fewer, or try more rooms, more loops or another seed.",
            name,
        )


class _Zones:
    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        doors = dungeon.door_at
        ways = {cell: beside for cell, beside in dungeon.ways.items() if cell not in doors}
        for cell in (cell for door in doors for cell in dungeon.ways[door]):
            if cell in ways:
                ways[cell] = [other for other in ways[cell] if other not in doors]
        zones = regions(ways) + [[door] for door in doors]
        self.zone_at = {cell: zone for zone, cells in enumerate(zones) for cell in cells}
        self.sides = {door: [self.zone_at[cell] for cell in dungeon.ways[door]] for door in doors}
        self.doors: list[list[Cell]] = [[] for _ in zones]
        for door, sides in self.sides.items():
            for zone in sides:
                self.doors[zone].append(door)
        self.floor: dict[int, list[Cell]] = {room.id: [] for room in dungeon.rooms}
        for cell, room in dungeon.room_at.items():
            self.floor[room.id].append(cell)
        self.zone_of = {room: self.zone_at[self.floor[room.id][0]] for room in dungeon.rooms}
        self.start, self.goal = self.zone_at[dungeon.start], self.zone_at[dungeon.goal]
        self.shut: set[Cell] = set()

    def reach(self, also_shut: Collection[Cell] = ()) -> dict[int, int]:
        shut = self.shut.union(also_shut)

        def beyond(zone: int) -> list[int]:
            return [z for door in self.doors[zone] if door not in shut for z in self.sides[door]]

        return distances([self.start], beyond)

    def secrets(self, chance: Chance) -> Iterator[list[Cell]]:
        """Shortcuts and ways to treasure, each as its one or two doors. Shuts them as it goes."""
        treasure = {zone for room, zone in self.zone_of.items() if room.role == "treasure"}
        needed = {zone for room, zone in self.zone_of.items() if room.role != "treasure"}
        needed.add(self.goal)
        options = chance.shuffled(self._discreet_doors())
        # A hidden hoard is the best secret, so one is tried first.
        hoards = [doors for doors in options if treasure.intersection(self._beside(doors))]
        for doors in (hoards[:1] + options)[:MOST_TRIES]:
            if self.shut.isdisjoint(doors):
                reach = self.reach(doors)
                spoilt = any(
                    self._is_stub(zone, doors) for zone in self._beside(doors) if zone in reach
                )
                if needed.issubset(reach) and not spoilt:
                    self.shut.update(doors)
                    yield doors

    def _beside(self, doors: list[Cell]) -> list[int]:
        return [zone for door in doors for zone in self.sides[door]]

    def _is_passage(self, zone: int) -> bool:
        return zone not in self._occupied

    @cached_property
    def _occupied(self) -> set[int]:
        return {self.start, self.goal, *self.zone_of.values()}

    def _is_stub(self, zone: int, doors: list[Cell]) -> bool:
        """Whether shutting some doors leaves a passage that leads nowhere."""
        left = set(self.doors[zone]).difference(self.shut, doors)
        return self._is_passage(zone) and len(left) < 2

    def _discreet_doors(self) -> list[list[Cell]]:
        """Doors that can vanish from a map without a corridor left pointing at the spot."""
        ways, room_at = self.dungeon.ways, self.dungeon.room_at

        def looks_whole(cell: Cell) -> bool:
            if cell in room_at or self.dungeon.natural:
                return cell in room_at or len(ways[cell]) > 2
            wide = any(
                ways.keys() >= set(Rect(*corner, 2, 2).cells())
                for corner in Rect(*cell, 2, 2).moved(-1, -1).cells()
            )
            others = [other for other in ways[cell] if other not in self.sides]
            return len(others) >= 2 and not wide

        single = [[door] for door in self.sides if all(map(looks_whole, ways[door]))]
        hidden_passages = [
            doors
            for zone, doors in enumerate(self.doors)
            if len(doors) == 2
            and self._is_passage(zone)
            and all(any(cell in room_at for cell in ways[door]) for door in doors)
        ]
        return single + hidden_passages

    def locks(self, chance: Chance) -> Iterator[tuple[list[Cell], Cell]]:
        """Doors to lock and a tile for their key, the last to be opened first."""
        free = [room for room in self.dungeon.rooms if room.role != "entrance"]
        prize = self.goal
        while found := self._next_lock(prize, free, chance):
            gate, room = found
            self.shut.update(gate)
            free.remove(room)
            prize = self.zone_of[room]
            yield gate, self._hiding_place(room, chance)

    def _next_lock(
        self, prize: int, free: list[Room], chance: Chance
    ) -> tuple[list[Cell], Room] | None:
        """Seal off the prize if that can be done, or else any room."""
        before = self.reach()
        rooms = sorted(chance.shuffled(self.zone_of), key=lambda room: room.role == "ordinary")
        for zone in [prize, *(self.zone_of[room] for room in rooms)][:MOST_TRIES]:
            if zone == self.start or zone not in before:
                continue
            after = self.reach(self.doors[zone])
            gate = [
                door
                for door in self.doors[zone]
                if door not in self.shut and any(side in after for side in self.sides[door])
            ]
            holders = [room for room in free if self.zone_of[room] in after]
            if holders and len(gate) <= MOST_DOORS_TO_A_KEY:
                # The boss keeps the key if it can. Otherwise it lies deep in the dungeon.
                bosses = [room for room in holders if room.role == "boss"]
                return gate, chance.choice(bosses or holders[len(holders) // 2 :])
        return None

    def _hiding_place(self, room: Room, chance: Chance) -> Cell:
        """A tile clear of the stairs and, if the room allows, of its number on the map."""
        stairs = self.dungeon.start, self.dungeon.goal
        floor = chance.shuffled(self.floor[room.id])
        return min(floor, key=lambda cell: (cell in stairs, gap(cell, room.rect.middle) < 2))
