"""A zone is floor that can be crossed without a door, so zones and doors make a small graph."""

from collections.abc import Collection, Sequence

from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import regions
from gridarium.dungeon.model import Dungeon

MOST_TRIES = 120  # Each try at shutting doors searches the whole graph.


class Zones:
    """Zones are numbers. A door has `sides`, a zone has `doors`, and some doors are `shut`."""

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

    def beside(self, doors: list[Cell]) -> list[int]:
        return [zone for door in doors for zone in self.sides[door]]
