"""A finished dungeon, whichever method made it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from gridarium.core.notebook import Pictured
from gridarium.core.search import Cell
from gridarium.dungeon.contents import (
    Clue,
    Door,
    DoorKind,
    Furnishing,
    Key,
    Loot,
    Marker,
    Note,
    Occupant,
    Point,
    Rumour,
    Stairs,
    Stats,
    Trap,
)
from gridarium.dungeon.graphs import RoomGraph
from gridarium.dungeon.grid import Rect, Ways, around, disc, gap, octagon
from gridarium.dungeon.tags import FIGHTS, SAFE, meant_by
from gridarium.dungeon.terrain import Terrain

__all__ = [
    "Adventure", "Clue", "Door", "DoorKind", "Dungeon", "Furnishing", "Key", "Loot", "Marker",
    "Note", "Occupant", "Point", "Role", "Room", "RoomShape", "Rumour", "Stairs", "Stats", "Trap",
    "as_adventure",
]  # fmt: skip

Role = Literal["entrance", "boss", "treasure", "ordinary"]
RoomShape = Literal["square", "round", "octagon", "cross", "alcoves"]


@dataclass(frozen=True)
class Room:
    """The floor inside a rectangle. No two rooms' rectangles overlap."""

    id: int
    rect: Rect
    role: Role = "ordinary"
    name: str = ""
    description: str = ""  # For the game master alone.
    template: str = ""
    shape: RoomShape = "square"
    tags: tuple[str, ...] = ()
    occupants: tuple[Occupant, ...] = ()
    loot: tuple[Loot, ...] = ()
    clues: tuple[Clue, ...] = ()
    pinned: bool = False  # A re-roll of everything leaves it alone.
    node: str = ""  # The room's name in the flow that it was built from.
    on_main_line: bool = False  # The first line of the flow passes through this room.
    named: bool = False  # Its designer gave it its name, so no writer changes that.

    @property
    def is_safe(self) -> bool:
        """Whether its designer wants nobody in it, and no trap."""
        return SAFE in meant_by(self.tags)

    @property
    def wants_fight(self) -> bool:
        """Whether its designer wants a fight in it."""
        return not self.is_safe and any(tag in FIGHTS for tag in meant_by(self.tags))

    read_aloud: str = ""  # What the players are told as they come in.
    points: tuple[Point, ...] = ()  # Its part in the plot or in a puzzle.
    feature: str = ""  # The kind of furniture that the room is about.


@dataclass(frozen=True)
class Dungeon(Pictured):
    """One floor: its map and all that is on it.

    In `tiles`, "#" is rock, "." floor and "+" a door. Stairs stand at `start` and `goal`.
    """

    seed: int
    tiles: tuple[str, ...]
    start: Cell
    goal: Cell
    rooms: tuple[Room, ...] = ()
    doors: tuple[Door, ...] = ()
    keys: tuple[Key, ...] = ()
    traps: tuple[Trap, ...] = ()
    furniture: tuple[Furnishing, ...] = ()
    natural: bool = False  # Worn by water, not built.
    title: str = ""
    story: str = ""
    encounters: tuple[str, ...] = ()
    plan: str = ""
    pillars: tuple[tuple[float, float], ...] = ()  # (1, 1) is the top left corner of that tile.
    rotundas: tuple[Rect, ...] = ()  # Round walls in a view that lists no rooms.
    water: tuple[Cell, ...] = ()  # Water is shallow, so these tiles are floor too.
    stairs: tuple[Stairs, ...] = ()
    notes: tuple[Note, ...] = ()
    markers: tuple[Marker, ...] = ()
    rumours: tuple[Rumour, ...] = ()
    theme: str = ""  # With `party_level`, what it was stocked for.
    party_level: int = 0
    floor: int = 0  # Its number, from 1 at the top, if it was made as one of an adventure's floors.
    bottom: bool = False  # No stairs stand at the goal.
    edited: bool = False  # Changed by hand, so some of its floor may be cut off.
    octagons: tuple[Rect, ...] = ()  # Eight-sided walls in a view that lists no rooms.
    daises: tuple[Rect, ...] = ()  # Floor that is a step higher.
    chasms: tuple[Cell, ...] = ()  # These tiles are "#": one sees across them, but cannot walk.
    bridges: tuple[Cell, ...] = ()  # Floor that spans a chasm or a pool.
    plot: str = ""  # The shape of its story, such as "heist".
    points: tuple[Point, ...] = ()  # What the game master must know before play begins.
    system: str = ""  # The game whose figures it has: "5e", "old-school" or "none".
    party_size: int = 0
    wanderers: tuple[Occupant, ...] = ()  # The creatures that `encounters` names.

    @property
    def rows(self) -> int:
        return len(self.tiles)

    @property
    def columns(self) -> int:
        return len(self.tiles[0])

    @property
    def has_stairs_out(self) -> bool:
        return not self.bottom and self.goal != self.start

    @property
    def staircases(self) -> list[tuple[Cell, bool]]:
        """Every tile with stairs on it, and whether they go down."""
        ends = [(self.start, False), (self.goal, True)][: 1 + self.has_stairs_out]
        return ends + [(each.cell, each.down) for each in self.stairs]

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.tiles)

    @cached_property
    def ways(self) -> Ways:
        """Every floor and door tile, with those beside it."""
        return self.terrain.ways

    @cached_property
    def open_air(self) -> Collection[Cell]:
        """Every tile inside the walls: the floor, the doors and the chasms."""
        return dict.fromkeys([*self.ways, *self.chasms]).keys()

    @cached_property
    def room_at(self) -> Mapping[Cell, Room]:
        return {cell: room for room in self.rooms for cell in self.terrain.floor(room.rect)}

    @cached_property
    def nearest_room(self) -> Mapping[Cell, int]:
        """For each tile, the number of the room that is the fewest steps away."""
        nearest = {cell: room.id for cell, room in self.room_at.items()}
        queue = list(nearest)
        for cell in queue:
            for other in self.ways[cell]:
                if other not in nearest:
                    nearest[other] = nearest[cell]
                    queue.append(other)
        return nearest

    @cached_property
    def pillared(self) -> frozenset[Cell]:
        """The tiles with a column on them, or a pillar at their top left corner."""
        columns = (piece.rect.middle for piece in self.furniture if piece.kind == "column")
        return frozenset([*columns, *((int(y), int(x)) for y, x in self.pillars)])

    @cached_property
    def wet(self) -> frozenset[Cell]:
        return frozenset(self.water)

    @cached_property
    def door_at(self) -> Mapping[Cell, Door]:
        return {door.cell: door for door in self.doors}

    @cached_property
    def room_graph(self) -> RoomGraph:
        """Rooms are linked by a passage or a gap between them that crosses no third room."""
        room_at = self.room_at
        exits = [
            (room.id, other)
            for room in self.rooms
            for cell in self.thresholds(room)
            for other in self.ways[cell]
            if room_at.get(other) is not room
        ]
        passage_at = self.terrain.regions([cell for _, cell in exits], shut=room_at)
        passages: dict[int, set[int]] = {passage: set() for passage in passage_at.values()}
        gaps = set()
        for number, cell in exits:
            if cell in room_at:
                gaps.add(frozenset((number, room_at[cell].id)))
            else:
                passages[passage_at[cell]].add(number)
        return RoomGraph((room.id for room in self.rooms), [*passages.values(), *gaps])

    @cached_property
    def links(self) -> tuple[tuple[int, int], ...]:
        """The room graph: each pair of rooms with a way between them that crosses no third room."""
        return tuple((a, b) for a, others in self.room_graph.links() for b in others)

    @cached_property
    def route_graph(self) -> RoomGraph:
        """The links between rooms; in caves, between the chambers that lie next to each other."""
        if not self.natural:
            return self.room_graph
        near = self.nearest_room
        touching = {(near[cell], near[other]) for cell in near for other in self.ways[cell]}
        return RoomGraph((room.id for room in self.rooms), [(a, b) for a, b in touching if a < b])

    @cached_property
    def neighbours(self) -> Mapping[int, list[int]]:
        """For each room's number, the rooms linked to it; in caves, the chambers next to it."""
        return {room.id: self.route_graph.linked_to(room.id) for room in self.rooms}

    @cached_property
    def depths(self) -> Mapping[int, int]:
        """For each room that can be reached, how many rooms it is from the start, by any door."""
        first = self.room_near(self.start)
        return self.route_graph.steps_from(first) if first else {}

    @cached_property
    def main_path(self) -> Collection[int]:
        """The rooms of the flow's first line, or else the fewest from the start to the goal."""
        if line := [room.id for room in self.rooms if room.on_main_line]:
            return line
        first, last = self.room_near(self.start), self.room_near(self.goal)
        return self.route_graph.shortest_path(first, last) if first and last else []

    def room_near(self, cell: Cell) -> int | None:
        """What `nearest_room` has for one tile. It is quick if the tile is in a room or by one."""
        for cells in [cell], self.ways.get(cell, ()):
            if rooms := {self.room_at[it].id for it in cells if it in self.room_at}:
                return (
                    rooms.pop()
                    if len(rooms) == 1
                    else next(room.id for room in self.rooms if room.id in rooms)
                )
        return self.nearest_room.get(cell)

    @cached_property
    def bevelled_walls(self) -> tuple[Rect, ...]:
        """The rectangles to draw with eight sides: those that have not been dug about."""
        rects = [room.rect for room in self.rooms if room.shape == "octagon"]
        return tuple(
            rect
            for rect in [*rects, *self.octagons]
            if [cell for cell in rect.cells() if cell in self.open_air] == octagon(rect)
        )

    @cached_property
    def round_walls(self) -> tuple[Rect, ...]:
        """The squares to draw as circles: those of round rooms that have not been dug about."""
        squares = [room.rect for room in self.rooms if room.shape == "round"]
        return tuple(filter(self._is_round, [*squares, *self.rotundas]))

    def _is_round(self, square: Rect) -> bool:
        floor = [cell for cell in square.cells() if cell in self.open_air]
        whole = len(floor) == square.area or floor == disc(square)
        if self.natural or square.rows != square.columns or not whole:
            return False
        corners = (cell for cell in square.cells() if cell not in self.open_air)
        beside = (other for cell in corners for other in around(cell))
        return not any(other in self.ways and not square.holds(other) for other in beside)

    @property
    def occupied(self) -> set[Cell]:
        """The tiles that have stairs, a key, a trap or a marker on them."""
        things: list[Key | Trap | Marker] = [*self.keys, *self.traps, *self.markers]
        return {cell for cell, _ in self.staircases} | {thing.cell for thing in things}

    @property
    def reserved(self) -> set[Cell]:
        """The tiles that take nothing more."""
        taken = self.occupied | {self.goal, *self.bridges}
        for square in self.round_walls:  # The wall cuts across the tiles at the rim.
            taken.update(set(square.cells()).difference(disc(square, margin=0.4)))
        return taken

    def reach(self, shut: Collection[Cell] = ()) -> dict[Cell, int]:
        """The steps from the start to each tile that can be reached while some tiles are shut."""
        return self.terrain.steps(self.start, shut).as_dict()

    def floor_of(self, room: Room) -> list[Cell]:
        return list(self.terrain.floor(room.rect))

    def spread_of(self, room: Room) -> list[Cell]:
        """A cave chamber's floor, with the floor close by that belongs to no other."""
        near = room.rect.grown(2).cells()
        return [cell for cell in near if self.nearest_room.get(cell) == room.id]

    def space_of(self, room: Room) -> list[Cell]:
        """All the floor that counts as a room's, whether it is built or natural."""
        return self.spread_of(room) if self.natural else self.floor_of(room)

    def thresholds(self, room: Room) -> list[Cell]:
        """The tiles of a room from which one can step out of it."""
        return list(self.terrain.thresholds(room.rect))

    def heart(self, room: Room) -> Cell:
        """Where a room's number goes: near its middle, with floor all round if there is any."""
        middle, walls_by = room.rect.middle, self.terrain.rock_by
        if not walls_by(middle):
            return middle
        return min(self.floor_of(room), key=lambda cell: 2 * walls_by(cell) + gap(cell, middle))

    def is_upright(self, door: Door) -> bool:
        """Whether a door has its walls to the north and south."""
        return (door.cell[0], door.cell[1] + 1) in self.ways

    def secret_doors(self) -> list[Cell]:
        return list(self._secret_doors)

    @cached_property
    def _secret_doors(self) -> list[Cell]:
        return [door.cell for door in self.doors if door.kind == "secret"]

    def but(self, **changes: Any) -> "Dungeon":
        """A changed copy. It shares what is slow to work out and has not changed."""
        changed = replace(self, **changes)
        if changed.tiles == self.tiles:
            vars(changed)["terrain"] = self.terrain
            if changed.rooms is self.rooms and "room_at" in vars(self):
                vars(changed)["room_at"] = self.room_at
        return changed


@dataclass(frozen=True)
class Adventure:
    """Floors of one size, top first. Each one's goal is the next one's start.

    The top floor holds the title, the story and the rumours. A lone dungeon is an adventure too.
    """

    floors: tuple[Dungeon, ...]

    @property
    def top(self) -> Dungeon:
        return self.floors[0]

    def with_floor(self, index: int, dungeon: Dungeon) -> "Adventure":
        return Adventure((*self.floors[:index], dungeon, *self.floors[index + 1 :]))


def as_adventure(dungeon: Dungeon | Adventure) -> Adventure:
    return dungeon if isinstance(dungeon, Adventure) else Adventure((dungeon,))
