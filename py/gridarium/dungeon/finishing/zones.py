"""A zone is floor that can be crossed without a door, so zones and doors make a small graph."""

from collections.abc import Collection, Sequence

from gridarium.core.search import Cell
from gridarium.dungeon.model import Dungeon

MOST_TRIES = 120  # Each try at shutting doors searches the whole graph.


class Zones:
    """Zones are numbers. A door has `sides`, a zone has `doors`, and some doors are `shut`."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        doors = dungeon.door_at
        firsts = {room: dungeon.floor_of(room)[0] for room in dungeon.rooms}
        doorsteps = [cell for door in doors for cell in dungeon.ways[door]]
        asked = [*doorsteps, *firsts.values(), dungeon.start, dungeon.goal]
        self.zone_at = dungeon.terrain.regions(asked, shut=doors)
        count = 1 + max(self.zone_at.values(), default=-1)
        self.zone_at |= {door: zone for zone, door in enumerate(doors, count)}
        self.sides = {door: [self.zone_at[cell] for cell in dungeon.ways[door]] for door in doors}
        self.doors: list[list[Cell]] = [[] for _ in range(count + len(doors))]
        self._beyond: list[list[tuple[int, Cell]]] = [[] for _ in self.doors]
        for door, sides in self.sides.items():
            for zone in sides:
                self.doors[zone].append(door)
                self._beyond[zone] += [(other, door) for other in sides if other != zone]
        self.zone_of = {room: self.zone_at[cell] for room, cell in firsts.items()}
        self.start, self.goal = self.zone_at[dungeon.start], self.zone_at[dungeon.goal]
        self.occupied = {self.start, self.goal, *self.zone_of.values()}  # The rest are passages.
        self.shut: set[Cell] = set()
        self.to_goal = self.reach(origins=[self.goal])

    def reach(
        self, also_shut: Collection[Cell] = (), origins: Sequence[int] = ()
    ) -> dict[int, int]:
        """The doors to pass on the way to each zone from the start, or from other origins."""
        shut = self.shut.union(also_shut)
        steps = dict.fromkeys(origins or [self.start], 0)
        queue = list(steps)
        for zone in queue:
            for other, door in self._beyond[zone]:
                if other not in steps and door not in shut:
                    steps[other] = steps[zone] + 1
                    queue.append(other)
        return steps

    def beside(self, doors: list[Cell]) -> list[int]:
        return [zone for door in doors for zone in self.sides[door]]
