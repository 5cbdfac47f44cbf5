"""What the writer needs to know of a floor's rooms: how deep, how large and how hidden."""

from functools import cached_property

from gridarium.dungeon.grid import gap
from gridarium.dungeon.model import Dungeon, Room
from gridarium.dungeon.stocking.party import Party

SQUARES_TO_EACH = 2  # Of floor, for every creature and character in a fight.
MOST_NEIGHBOURS = 4
SMALL, LARGE = 15, 36  # The most squares in a small room, and the fewest in a large one.


class Survey:
    """What the writer needs to know of a floor's rooms, looked up by their numbers."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon, self.party = dungeon, Party.on(dungeon)
        floors = {room.id: dungeon.floor_of(room) for room in dungeon.rooms}
        self.squares = {number: len(floor) for number, floor in floors.items()}
        terrain, start = dungeon.terrain, dungeon.start
        steps, in_the_open = terrain.steps(start), terrain.steps(start, dungeon.secret_doors())
        self.hidden = {number for number, floor in floors.items() if floor[0] not in in_the_open}
        room_at = dungeon.room_at
        self.trapped = {room_at[trap.cell].id for trap in dungeon.traps if trap.cell in room_at}
        ways_in = {room.id: terrain.way_into(room.rect, start) for room in dungeon.rooms}
        order = sorted(floors, key=lambda number: steps.get(ways_in[number], len(steps)))
        self.progress = {number: at / max(1, len(order) - 1) for at, number in enumerate(order)}

    @cached_property
    def locked(self) -> set[int]:
        """The rooms that cannot be reached without a key or a secret door."""
        dungeon = self.dungeon
        reached = dungeon.reach(
            [it.cell for it in dungeon.doors if it.kind in ("locked", "secret")]
        )
        return {room.id for room in dungeon.rooms if dungeon.floor_of(room)[0] not in reached}

    @cached_property
    def thoroughfares(self) -> set[int]:
        """The rooms that have more than one way out that is not secret."""
        if self.dungeon.natural:  # A chamber is open on all sides, so count its neighbours.
            return {number for number, near in self.dungeon.neighbours.items() if len(near) > 1}
        return {room.id for room in self.dungeon.rooms if self._has_two_ways_out(room)}

    def _has_two_ways_out(self, room: Room) -> bool:
        dungeon, secret = self.dungeon, self.dungeon.secret_doors()
        beyond = {cell for inside in dungeon.thresholds(room) for cell in dungeon.ways[inside]}
        gaps = {cell for cell in beyond if not room.rect.holds(cell) and cell not in secret}
        # The squares of one wide opening lie side by side, and only the first of them is counted.
        return sum({(y - 1, x), (y, x - 1)}.isdisjoint(gaps) for y, x in gaps) > 1

    def next_to(self, room: Room) -> list[int]:
        """A room's neighbours, or only the two nearest if a maze joins it to many."""
        near = self.dungeon.neighbours[room.id]
        if len(near) <= MOST_NEIGHBOURS:
            return near
        others = (other for other in self.dungeon.rooms if other.id in near)
        nearest = sorted(others, key=lambda other: gap(other.rect.middle, room.rect.middle))
        return [other.id for other in nearest[:2]]

    def capacity(self, room: Room) -> int:
        """How many creatures can be in a room, and leave the party room to fight them."""
        return 0 if room.is_safe else self.squares[room.id] // SQUARES_TO_EACH - self.party.size

    def size(self, room: Room) -> int:
        """0 for a small room, 1 for a medium one and 2 for a large one."""
        natural = self.dungeon.natural
        squares = len(self.dungeon.space_of(room)) if natural else self.squares[room.id]
        return (squares > SMALL) + (squares >= LARGE)
