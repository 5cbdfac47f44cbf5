"""A flow part-way to being a map: where the next room could go, and the passages between rooms."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.search import distances
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.arranging.ground import Ground, Spot, Tiles, first_of, set_of
from gridarium.dungeon.arranging.order import Move
from gridarium.dungeon.flow.graph import Flow, Join
from gridarium.dungeon.grid import Rect, bounds
from gridarium.dungeon.site import Line, Sketch, Step

LENGTHS, LENGTHS_IN_A_LOOP = (1, 3), (1, 2, 3, 5)  # Of straight passages.
MOST_BENT_PLACES = 20
NOTHING = Rect(0, 0, 0, 0)


class Place(NamedTuple):
    """A room's form with its top left tile at a spot, and how it is come to."""

    form: Form
    corner: Spot
    door: Spot = 0  # The first tile of a straight passage to the room; 0 if the way must bend.
    step: Spot = 0
    length: int = 0  # The passage's length. A length of 1 is a door in a shared wall.
    off_centre: float = 0  # How many of the passage's ends are not in the middle of their walls.

    @property
    def is_broadside(self) -> bool:
        """Whether its passage comes to one of its longer walls."""
        rows, columns = self.form.rows, self.form.columns
        return rows > columns if abs(self.step) == 1 else columns > rows


@dataclass(frozen=True)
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
    fences: Tiles = 0
    extent: Rect = NOTHING

    @cached_property
    def blocked(self) -> Tiles:
        """Where nothing may be dug, since a wall must stay between any two things."""
        return self.ground.grown(self.taken) | self.ground.rim

    @cached_property
    def free(self) -> Tiles:
        return self.ground.everywhere & ~self.blocked

    def rect(self, place: Place) -> Rect:
        return Rect(*self.ground.cell(place.corner), place.form.rows, place.form.columns)

    def body(self, name: str) -> Tiles:
        return self.ground.stamp(self.places[name].form).body << self.places[name].corner

    def doorways(self, place: Place) -> Tiles:
        doorways = self.ground.stamp(place.form).doorways << place.corner >> self.ground.lead
        return doorways & ~self.doorless

    def with_room(self, name: str, place: Place) -> "Layout":
        return replace(
            self,
            places={**self.places, name: place},
            rects={**self.rects, name: (rect := self.rect(place))},
            owed={**self.owed, name: len(self.flow.joins_of[name])},
            taken=self.taken | self.ground.stamp(place.form).body << place.corner,
            extent=_covering(self.extent, rect) if self.places else rect,
        )

    def with_passage(self, a: str, b: str, spots: Sequence[Spot]) -> "Layout":
        """The layout with a passage, whose `spots` lead from one room's wall to the other's."""
        join = self.flow.joins_of[a][b]
        passages = {**self.passages, join: spots if a == join.first else spots[::-1]}
        return self._dug(a, b, spots, passages)

    def _dug(
        self, a: str, b: str, spots: Sequence[Spot], passages: Mapping[Join, Sequence[Spot]]
    ) -> "Layout":
        tiles = set_of(spots)
        owed = {name: count - (name in (a, b)) for name, count in self.owed.items()}
        return replace(
            self,
            passages=passages,
            owed={name: count for name, count in owed.items() if count},
            taken=self.taken | tiles,
            doorless=self.doorless | self.ground.grown(tiles),
            extent=_covering(self.extent, bounds(map(self.ground.cell, spots))),
        )

    def with_next(self, move: Move, place: Place) -> "Layout | None":
        """With a room, the passage to it, and the one that closes its loop if it is the last."""
        layout: Layout | None = self.with_room(move.room, place)
        if layout and place.door:
            spots = [place.door + place.step * n for n in range(place.length)]
            layout = layout.with_passage(move.last, move.room, spots)
        elif layout:
            layout = layout.joined(move.last, move.room)
        closes = move.end and not move.rooms_to_come
        return layout.joined(move.room, move.end, self.fences) if layout and closes else layout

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

    def straight_places(self, move: Move, forms: Sequence[Form]) -> Iterator[Place]:
        """Wherever a room fits at the end of a short, straight passage from the last."""
        last, lengths = move.last, LENGTHS_IN_A_LOOP if move.end else LENGTHS
        here, blocked = self.places[last], self.blocked
        usable, stamps = self.doorways(here), [(it, self.ground.stamp(it)) for it in forms]
        for step, doorways in self.ground.stamp(here.form).by_step.items():
            for spot, off_here in doorways:
                if not usable >> (door := here.corner + spot) & 1:
                    continue
                clear = next((n for n in range(1, 6) if blocked >> door + step * n & 1), 6)
                for length in (each for each in lengths if each < clear):
                    far_door = door + step * (length - 1)
                    for form, stamp in stamps:
                        for entry, off_there in stamp.entries[-step]:
                            corner = far_door - entry
                            if corner >= 0 and not stamp.body << corner & blocked:
                                yield Place(form, corner, door, step, length, off_here + off_there)

    def bent_places(self, move: Move, forms: Sequence[Form]) -> Iterator[Place]:
        """Some places for a room by a passage that may bend, from near ones to far."""
        ground = self.ground
        corners = {form: ground.corners_for(form, self.free) for form in forms}
        floods = ground.flood(self.doorways(self.places[move.last]), self.free)
        found = 0
        for length, (before, flood) in enumerate(pairwise(floods), 2):
            front = (flood ^ before) << ground.lead
            for form in forms if length % 3 == 0 else ():
                for (entry, _), *_ in filter(None, ground.stamp(form).entries.values()):
                    if fitting := front >> ground.lead + entry & corners[form]:
                        found += 1
                        ends = first_of(fitting), fitting.bit_length() - 1
                        yield Place(form, ends[found % 2], length=length)
            if found >= MOST_BENT_PLACES:
                return

    def surroundings(self, place: Place) -> tuple[Rect, Tiles, Tiles]:
        """A room's rectangle, its tiles with those just behind its walls, and a wider margin."""
        stamp, shift = self.ground.stamp(place.form), place.corner - self.ground.lead
        return self.rect(place), stamp.skin << shift, stamp.elbow_room << shift

    def passage_lengths(self, name: str) -> Callable[[Place], int]:
        """How long a passage would be from a built room to one in any place."""
        ground = self.ground
        floods = list(ground.flood(self.doorways(self.places[name]), self.free & ~self.fences))

        def length(place: Place) -> int:
            doorways = ground.stamp(place.form).doorways << place.corner - ground.lead
            return 1 + bisect_left(floods, 1, key=doorways.__and__)

        return length

    def far_bank(self, name: str) -> Tiles:
        """If a room has a chasm, the doorways that are across it from the first that was used."""
        place, rect = self.places[name], self.rects[name]
        if not (place.form.has_chasm and place.door):
            return self.ground.everywhere
        walls, along = rect.grown(1), rect.columns > rect.rows
        halves = {"columns" if along else "rows": walls[2 + along] // 2}
        first_half = self.ground.tiles(walls._replace(**halves))
        way_in = place.door + place.step * (place.length - 1)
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
        ground = self.ground
        *_, outside = ground.flood(self._beyond(), ground.everywhere & ~ground.grown(self.taken))
        beside = ground.spread(outside & self.free)
        for name, count in self.owed.items():
            doorways = self.doorways(self.places[name]) & beside
            for _ in range(count):
                if not doorways:
                    return name
                doorways &= ~ground.grown(doorways & -doorways)
        return None

    def fenced(self, a: str, b: str) -> "Layout":
        """With lines that a loop must not cross if it is to go the right way round the building.

        Each leads from a room that the shortest way would shut in, out to the edge of the map.
        """
        ground, fences = self.ground, 0
        for _ in self.owed if a != b else ():
            way = self._long_way(a, b, fences)
            name = way and self._dug(a, b, way, self.passages).shut_in()
            if not name or name in (a, b):
                break
            floods: list[Tiles] = []
            for flood in ground.flood(self.doorways(self.places[name]), self.free):
                if edge := flood & ground.grown(ground.rim) & self._beyond():
                    fences |= set_of(ground.way_back(first_of(edge), floods))
                    break
                floods.append(flood)
        return replace(self, fences=fences)

    def step(self, caption: str) -> Step:
        """The layout so far. Its sketch is worked out only if someone looks at it."""
        return Step(caption, self._sketch)

    def _sketch(self) -> Sketch:
        rects, lines = list(self.rects.values()), list[Line]()
        for join, spots in self.passages.items():
            first, second = self.rects[join.first].middle, self.rects[join.second].middle
            lines += pairwise([first, *map(self.ground.cell, spots), second])
        return Sketch(rects=rects[:-1], chosen_rects=rects[-1:], lines=lines)


def _covering(a: Rect, b: Rect) -> Rect:
    return bounds([a[:2], a.far_corner, b[:2], b.far_corner])
