"""A flow part-way to being a map: its rooms, the passages between them, and what they wait for."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any, NamedTuple

from gridarium.core.search import distances
from gridarium.dungeon.arranging.draft import Aim
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.arranging.ground import Ground, Spot, Tiles, first_of, set_of
from gridarium.dungeon.arranging.order import Move
from gridarium.dungeon.flow.graph import Flow, Join
from gridarium.dungeon.grid import Rect, bounds
from gridarium.dungeon.site import Line, Sketch, Step

MEASURED = 20  # A passage that is more than this much too long is only guessed at.
SHORT_PASSAGE = 7
NOTHING = Rect(0, 0, 0, 0)


class Way(NamedTuple):
    """A straight passage out of a room. A length of 1 is a door in a shared wall."""

    door: Spot
    step: Spot
    length: int
    off_centre: float  # From 0, if the door is in the middle of its wall, to 1.


NO_WAY = Way(0, 0, 0, 0)


class Place(NamedTuple):
    """A room's form with its top left tile at a spot, and how it is come to."""

    form: Form
    corner: Spot
    way: Way = NO_WAY  # If it must bend, only its `length` is known.
    off_centre: float = 0  # Of the door at this end.

    @property
    def is_broadside(self) -> bool:
        """Whether its passage comes to one of its longer walls."""
        rows, columns = self.form.rows, self.form.columns
        return rows > columns if abs(self.way.step) == 1 else columns > rows


@dataclass
class Layout:
    """The rooms and passages placed so far.

    A layout never changes, so going back on a choice only means using an earlier layout.
    """

    flow: Flow
    ground: Ground
    places: Mapping[str, Place] = field(default_factory=dict)
    rects: Mapping[str, Rect] = field(default_factory=dict)
    passages: Mapping[Join, Sequence[Spot]] = field(default_factory=dict)
    owed: Mapping[str, int] = field(default_factory=dict)  # The joins that rooms still wait for.
    taken: Tiles = 0
    doorless: Tiles = 0  # No door may go here: beside a passage or stairs, or in the map's edge.
    blocked: Tiles = 0  # Nothing may be dug here, since a wall must stay between any two things.
    fences: Tiles = 0  # The passage that closes the loop under way may not cross these.
    extent: Rect = NOTHING
    aims: Mapping[str, Aim] = field(default_factory=dict)  # Where drafts have put rooms.
    is_held: bool = False  # Stairs from above hold its first room in place.
    rambling: float = 0  # How much the passages wander.

    def but(self, **changes: Any) -> "Layout":
        return Layout(**vars(self) | changes)

    @property
    def free(self) -> Tiles:
        return self.ground.everywhere ^ self.blocked

    def rect(self, place: Place) -> Rect:
        row, column = self.ground.cell(place.corner)
        return Rect(row, column, place.form.rows, place.form.columns)

    def body(self, name: str) -> Tiles:
        return self.ground.stamp(self.places[name].form).body << self.places[name].corner

    def doorways(self, place: Place) -> Tiles:
        doorways = self.ground.stamp(place.form).doorways << place.corner >> self.ground.lead
        return doorways & ~self.doorless

    def with_room(self, name: str, place: Place) -> "Layout":
        body, rect = self.ground.stamp(place.form).body << place.corner, self.rect(place)
        return self.but(
            places={**self.places, name: place},
            rects={**self.rects, name: rect},
            owed={**self.owed, name: len(self.flow.joins_of[name])},
            taken=self.taken | body,
            blocked=self.blocked | self.ground.grown(body),
            extent=_covering(self.extent, rect) if self.places else rect,
        )

    def with_passage(self, a: str, b: str, spots: Sequence[Spot]) -> "Layout":
        """The layout with a passage, whose `spots` lead from one room's wall to the other's."""
        join = self.flow.joins_of[a][b]
        passages = {**self.passages, join: spots if a == join.first else spots[::-1]}
        rambling = self.rambling + _rambling(join, spots)
        return self._dug(a, b, spots, passages=passages, rambling=rambling)

    def _dug(self, a: str, b: str, spots: Sequence[Spot], **changes: Any) -> "Layout":
        tiles, owed = set_of(spots), dict(self.owed)
        for name in a, b:
            if left := owed.pop(name) - 1:
                owed[name] = left
        walls, extent = self.ground.grown(tiles), self.extent
        if not isinstance(spots, range) and len(spots) > 1:  # A straight one is between its rooms.
            extent = _covering(extent, bounds(map(self.ground.cell, spots)))
        return self.but(
            owed=owed,
            taken=self.taken | tiles,
            doorless=self.doorless | walls,
            blocked=self.blocked | walls,
            extent=extent,
            **changes,
        )

    def with_next(self, move: Move, place: Place) -> "Layout | None":
        """With a room, the passage to it, and the one that closes its loop if it is the last."""
        housed, (door, step, length, _) = self.with_room(move.room, place), place.way
        if door:
            spots = range(door, door + step * length, step)
            layout: Layout | None = housed.with_passage(move.last, move.room, spots)
        else:
            layout = housed.joined(move.last, move.room)
        return (
            layout.joined(move.room, move.end, self.fences)
            if layout and move.closes_a_loop
            else layout
        )

    def joined(self, a: str, b: str, fences: Tiles = 0) -> "Layout | None":
        """The layout with a shortest passage between two rooms, or None if none can be dug."""
        spots = self._short_way(a, b) or self._long_way(a, b, fences)
        return self.with_passage(a, b, spots) if spots else None

    def _short_way(self, a: str, b: str) -> list[Spot]:
        """A passage between two rooms, straight through a wall one or two tiles thick."""
        place, other = self.places[a], self.places[b]
        ours, theirs = self.doorways(place), self.doorways(other)
        if not self.ground.spread(ours) & theirs:
            return []
        body = self.body(b)
        ways = [
            (length, off_centre, [door + step * n for n in range(length)])
            for step, doorways in self.ground.stamp(place.form).by_step.items()
            for spot, off_centre in doorways
            if ours >> (door := place.corner + spot) & 1
            for length in (1, 2)
            if theirs >> door + step * (length - 1) & body >> door + step * length & 1
        ]
        return min(ways)[2] if ways else []

    def _long_way(self, a: str, b: str, fences: Tiles) -> list[Spot]:
        ground, free, floods = self.ground, self.free & ~fences, list[Tiles]()
        doors = self.doorways(self.places[a])
        doorsteps = ground.spread(doors) & free
        for flood in ground.flood(self.doorways(self.places[b]), free):
            if arrivals := flood & doorsteps:
                way = ground.way_back(first_of(arrivals), floods)
                return [first_of(ground.spread(1 << way[0]) & doors), *way]
            floods.append(flood)
        return []

    def surroundings(self, place: Place) -> tuple[Rect, Tiles, Tiles]:
        """A room's rectangle, its tiles with those just behind its walls, and a wider margin."""
        stamp, shift = self.ground.stamp(place.form), place.corner - self.ground.lead
        return self.rect(place), stamp.skin << shift, stamp.elbow_room << shift

    def passage_lengths(self, name: str, wanted: float = 0) -> Callable[[Place], int]:
        """How long a passage would be from a built room to one in any place."""
        ground, farthest = self.ground, round(wanted) + MEASURED
        free = self.free & ~self.fences
        floods = list(islice(ground.flood(self.doorways(self.places[name]), free), farthest))
        here = ground.point(self.places[name].corner)

        def length(place: Place) -> int:
            doorways = ground.stamp(place.form).doorways << place.corner - ground.lead
            if not doorways & floods[-1]:
                return farthest + round(abs(ground.point(place.corner) - here) / 2)
            return 1 + bisect_left(floods, 1, key=doorways.__and__)

        return length

    def far_bank(self, name: str) -> Tiles:
        """If a room has a chasm, the doorways that are across it from the first that was used."""
        place, rect = self.places[name], self.rects[name]
        if not (place.form.has_chasm and place.way.door):
            return self.ground.everywhere
        walls, along = rect.grown(1), rect.columns > rect.rows
        halves = {"columns" if along else "rows": walls[2 + along] // 2}
        first_half = self.ground.tiles(walls._replace(**halves))
        way_in = place.way.door + place.way.step * (place.way.length - 1)
        return self.ground.everywhere & ~first_half if first_half >> way_in & 1 else first_half

    def waiting_after(self, move: Move) -> dict[str, int]:
        """The joins that built rooms would still wait for, once a move and its loop were made."""
        left = {name: n - (name == move.last) - (name == move.end) for name, n in self.owed.items()}
        return {name: count for name, count in left.items() if count}

    def loop_ends(self, move: Move) -> list[tuple[Rect, int]]:
        """The built rooms that later loops lead back to from a new one, and the rooms between."""

        def onward(room: str) -> Sequence[str]:
            others = () if room in self.places else self.flow.joins_of[room]
            return [other for other in others if (room, other) != (move.room, move.last)]

        steps = distances([move.room], onward)
        ends = (room for room in steps if room in self.rects and room != move.end)
        return [(self.rects[room], steps[room] - 1) for room in ends]

    def _beyond(self) -> Tiles:
        return self.ground.everywhere & ~self.ground.tiles(self.extent.grown(1))

    def shut_in(self) -> str | None:
        """A room that still waits for more joins than it has doorways open to the outside."""
        if not self.owed:
            return None
        ground, free = self.ground, self.free
        waiting = [(it, self.doorways(self.places[it]), count) for it, count in self.owed.items()]
        floods = ground.flood(self._beyond(), ground.everywhere & ~ground.grown(self.taken))
        for outside in _now_and_then(floods):
            beside = ground.spread(outside & free)
            while waiting and ground.has_apart(waiting[-1][1] & beside, waiting[-1][2]):
                waiting.pop()
            if not waiting:
                return None
        return waiting[-1][0]

    def fenced(self, a: str, b: str) -> "Layout":
        """With lines that a loop must not cross if it is to go the right way round the building.

        Each leads from a room that the shortest way would shut in, out to the edge of the map.
        """
        ground, fences = self.ground, 0
        for _ in self.owed if a != b else ():
            way = self._long_way(a, b, fences)
            name = way and self._dug(a, b, way).shut_in()
            if not name or name in (a, b):
                break
            floods: list[Tiles] = []
            for flood in ground.flood(self.doorways(self.places[name]), self.free):
                if edge := flood & ground.grown(ground.rim) & self._beyond():
                    fences |= set_of(ground.way_back(first_of(edge), floods))
                    break
                floods.append(flood)
        return self.but(fences=fences)

    def step(self, caption: str) -> Step:
        """The layout so far. Its sketch is worked out only if someone looks at it."""
        return Step(caption, self._sketch)

    def _sketch(self) -> Sketch:
        rects, lines = list(self.rects.values()), list[Line]()
        for join, spots in self.passages.items():
            first, second = self.rects[join.first].middle, self.rects[join.second].middle
            lines += pairwise([first, *map(self.ground.cell, spots), second])
        return Sketch(rects=rects[:-1], chosen_rects=rects[-1:], lines=lines)


def middle_of(rect: Rect) -> complex:
    return complex(rect.column + rect.columns / 2, rect.row + rect.rows / 2)


def _covering(a: Rect, b: Rect) -> Rect:
    top, left = min(a.row, b.row), min(a.column, b.column)
    bottom = max(a.row + a.rows, b.row + b.rows)
    return Rect(top, left, bottom - top, max(a.column + a.columns, b.column + b.columns) - left)


def _rambling(join: Join, spots: Sequence[Spot]) -> float:
    """One very long passage is worse than two long ones. A secret door is best in a shared wall."""
    if len(spots) == 1:
        return 0
    bends = sum(a != b for a, b in pairwise(b - a for a, b in pairwise(spots)))
    too_long = max(0, len(spots) - SHORT_PASSAGE)
    return too_long + too_long**2 / 8 + max(0, bends - 1) + 10 * join.secret


def _now_and_then(floods: Iterator[Tiles]) -> Iterator[Tiles]:
    """Every eighth flood, and the last."""
    while some := list(islice(floods, 8)):
        yield some[-1]
