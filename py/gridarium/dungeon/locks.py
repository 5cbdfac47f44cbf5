"""Which doors are secret, locked or mere archways, and where the keys lie.

A zone is floor that can be crossed without a door, so zones and doors make a small graph. Secrets
are chosen first, and never cut off the goal. Locks are then added from the goal backwards, and each
key goes where one can get with every lock so far still shut. Opening them in reverse always works.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from gridarium.core.chance import Chance
from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import Rect, gap, regions
from gridarium.dungeon.model import Door, Dungeon, Key, Room
from gridarium.dungeon.settings import DungeonSettings

METALS = ("brass", "iron", "silver", "copper", "bone", "jade", "glass", "gold")
MOST_DOORS_TO_A_KEY = 4
MOST_TRIES = 120
SHARE_OF_ARCHWAYS = {False: 0.2, True: 0.7}  # In built dungeons, and in natural ones.
ADVICE = "Too few doors suit: ask for fewer, or try more rooms, more loops or another seed."


def with_locks(dungeon: Dungeon, settings: DungeonSettings, chance: Chance) -> Dungeon:
    zones, rooms = _Zones(dungeon), len(dungeon.rooms)

    wanted = min(12, 1 + rooms // 9) if settings.secrets is None else settings.secrets
    zones.hide(wanted, ["treasure"], chance)
    if settings.secrets and len(zones.shut) < wanted:
        zones.hide(wanted, ["treasure", "ordinary"], chance)
    doors = {cell: Door(cell, "secret") for cell in zones.shut}
    settings.insist("secrets", len(doors), ADVICE)

    wanted = min(4, 1 + rooms // 12) if settings.locks is None else settings.locks
    holders = [room for room in dungeon.rooms if room.role != "entrance"]
    locks = zones.locks(holders, chance)
    if settings.locks:  # A key in the entrance is no challenge, but better than a refusal.
        locks = chain(locks, zones.locks(dungeon.rooms[:1], chance))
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
        self.zone_of = {room: self.zone_at[dungeon.floor_of(room)[0]] for room in dungeon.rooms}
        self.start, self.goal = self.zone_at[dungeon.start], self.zone_at[dungeon.goal]
        self.occupied = {self.start, self.goal, *self.zone_of.values()}  # The rest are passages.
        self.shut: set[Cell] = set()
        self.to_goal = self.reach(origins=[self.goal])

    def reach(
        self, also_shut: Collection[Cell] = (), origins: Sequence[int] = ()
    ) -> dict[int, int]:
        """The doors to pass on the way to each zone from the start, or from other origins."""
        shut = self.shut.union(also_shut)

        def beyond(zone: int) -> list[int]:
            return [z for door in self.doors[zone] if door not in shut for z in self.sides[door]]

        return distances(origins or [self.start], beyond)

    def hide(self, wanted: int, roles: Collection[str], chance: Chance) -> None:
        """Shut secret doors up to a count. Only rooms with these roles may be cut off."""
        treasure = {zone for room, zone in self.zone_of.items() if room.role == "treasure"}
        needed = {zone for room, zone in self.zone_of.items() if room.role not in roles}
        needed.add(self.goal)
        options = chance.shuffled(self._discreet_doors())
        # A hidden hoard is the best secret, so one is tried first.
        hoards = [doors for doors in options if treasure.intersection(self._beside(doors))]
        for doors in (hoards[:1] + options)[:MOST_TRIES]:
            if self.shut.isdisjoint(doors) and len(self.shut) + len(doors) <= wanted:
                reach = self.reach(doors)
                if needed.issubset(reach) and not self._would_show(doors, reach):
                    self.shut.update(doors)

    def _beside(self, doors: list[Cell]) -> list[int]:
        return [zone for door in doors for zone in self.sides[door]]

    def _discreet_doors(self) -> Iterator[list[Cell]]:
        """Doors that might vanish from a map without a corridor left pointing at the spot."""
        ways = self.dungeon.ways
        whole_sides = {door: sum(map(self._looks_whole, ways[door])) for door in self.sides}
        yield from ([door] for door, count in whole_sides.items() if count == 2)
        for zone, doors in enumerate(self.doors):
            can_vanish = len(doors) == (1 if zone in self.occupied else 2)
            if can_vanish and all(whole_sides[door] for door in doors):
                yield doors

    def _looks_whole(self, cell: Cell) -> bool:
        """Whether the tile by a door makes sense without it: in a room, or on a way past."""
        ways = self.dungeon.ways
        others = [other for other in ways[cell] if other not in self.sides]
        if cell in self.dungeon.room_at or self.dungeon.natural:
            return len(others) >= 2
        corners = Rect(*cell, 2, 2).moved(-1, -1).cells()
        wide = any(ways.keys() >= set(Rect(*corner, 2, 2).cells()) for corner in corners)
        return len(others) >= 2 and not wide

    def _would_show(self, doors: list[Cell], reach: Collection[int]) -> bool:
        """Whether hiding some doors would leave a passage in view that leads nowhere."""
        for cell in (cell for door in doors for cell in self.dungeon.ways[door]):
            if (zone := self.zone_at[cell]) in reach:
                left = set(self.doors[zone]).difference(self.shut, doors)
                if not self._looks_whole(cell) or (zone not in self.occupied and len(left) < 2):
                    return True
        return False

    def locks(self, holders: Sequence[Room], chance: Chance) -> Iterator[tuple[list[Cell], Cell]]:
        """Doors to lock and a tile for their key, the last to be opened first."""
        free, prize = list(holders), self.goal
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
                return gate, self._holder(holders, gate, after, chance)
        return None

    def _holder(
        self, rooms: list[Room], gate: list[Cell], from_start: dict[int, int], chance: Chance
    ) -> Room:
        """The boss keeps the key if it can. Otherwise it lies off the route, away from its gate."""
        if bosses := [room for room in rooms if room.role == "boss"]:
            return bosses[0]
        to_gate = self.reach(gate, [zone for zone in self._beside(gate) if zone in from_start])

        def detour(room: Room) -> float:
            zone = self.zone_of[room]
            return from_start[zone] + self.to_goal[zone] + min(3, to_gate[zone]) + chance.random()

        return max(rooms, key=detour)

    def _hiding_place(self, room: Room, chance: Chance) -> Cell:
        """A tile clear of the stairs and, if the room allows, of its number and its doors."""
        stairs = self.dungeon.start, self.dungeon.goal
        floor = chance.shuffled(self.dungeon.floor_of(room))
        heart, doorways = self.dungeon.heart(room), self.dungeon.thresholds(room)
        return min(floor, key=lambda cell: (cell in stairs, gap(cell, heart) < 2, cell in doorways))
