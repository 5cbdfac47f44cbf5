"""A flow part-way to being a map: where the next room could go, and the passages between rooms."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from gridarium.core.search import distances
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.arranging.ground import Ground, Spot, Tiles, first_of, set_of
from gridarium.dungeon.flow.graph import Flow, Join
from gridarium.dungeon.grid import Rect, bounds
from gridarium.dungeon.site import Line, Sketch, Step

MOST_BENT_PLACES = 24
NOTHING = Rect(0, 0, 0, 0)


class Place(NamedTuple):
    """A room's form with its top left tile at a spot, and how it is come to."""

    form: Form
    corner: Spot
    door: Spot = 0  # The first tile of a straight passage to it; 0 if the way to it must bend.
    step: Spot = 0
    length: int = 0  # Of that passage. One of 1 is a door in a shared wall.
    off_centre: tuple[float, float] = (0, 0)  # Of the passage's two ends, along their walls.


@dataclass(frozen=True)
class Layout:
    """It never changes, so going back on a choice is only a matter of using an earlier one."""

    flow: Flow
    ground: Ground
    places: Mapping[str, Place] = field(default_factory=dict)
    rects: Mapping[str, Rect] = field(default_factory=dict)
    passages: Mapping[Join, Sequence[Spot]] = field(default_factory=dict)
    owed: Mapping[str, int] = field(default_factory=dict)  # The joins that rooms still wait for.
    taken: Tiles = 0
    doorless: Tiles = 0  # Beside a passage or the stairs, or in the map's edge.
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
        """`spots` lead from the wall of the first room to the wall of the second."""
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

    def with_next(self, last: str, name: str, place: Place) -> "Layout | None":
        """With a room and the passage to it from the last one, if that can be dug."""
        layout = self.with_room(name, place)
        if not place.door:
            return layout.joined(last, name)
        spots = [place.door + place.step * n for n in range(place.length)]
        return layout.with_passage(last, name, spots)

    def joined(self, a: str, b: str, fences: Tiles = 0) -> "Layout | None":
        """With a shortest passage between two of its rooms, if there is a way for one."""
        spots = self._short_way(a, b) or self._long_way(a, b, fences)
        return self.with_passage(a, b, spots) if spots else None

    def _short_way(self, a: str, b: str) -> list[Spot]:
        """Straight through a wall that is one or two tiles thick."""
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

    def straight_places(
        self, last: str, forms: Sequence[Form], lengths: Sequence[int]
    ) -> Iterator[Place]:
        """Wherever a room fits at the end of a straight passage, of some lengths, from the last."""
        here, blocked = self.places[last], self.blocked
        usable, stamps = self.doorways(here), [(it, self.ground.stamp(it)) for it in forms]
        for step, doorways in self.ground.stamp(here.form).by_step.items():
            for spot, off_here in doorways:
                if not usable >> (door := here.corner + spot) & 1:
                    continue
                clear = next((n for n in range(1, 9) if blocked >> door + step * n & 1), 9)
                for length in (each for each in lengths if each < clear):
                    far_door = door + step * (length - 1)
                    for form, stamp in stamps:
                        for entry, off_there in stamp.by_step[-step]:
                            corner = far_door - entry
                            if corner >= 0 and not stamp.body << corner & blocked:
                                yield Place(form, corner, door, step, length, (off_here, off_there))

    def bent_places(self, last: str, forms: Sequence[Form]) -> Iterator[Place]:
        """The nearest places for a room by a passage that may bend."""
        ground = self.ground
        corners = {form: ground.corners_for(form, self.free) for form in forms}
        floods = ground.flood(self.doorways(self.places[last]), self.free)

        def places() -> Iterator[Place]:
            for length, (before, flood) in enumerate(pairwise(floods), 2):
                front = flood ^ before
                for form in forms:
                    for doorways in filter(None, ground.stamp(form).by_step.values()):
                        entry, _ = min(doorways, key=lambda doorway: doorway[1])
                        shifted = front << ground.lead >> ground.lead + entry
                        if fitting := shifted & corners[form]:
                            yield Place(form, first_of(fitting), length=length)

        return islice(places(), MOST_BENT_PLACES)

    def snugness(self, place: Place, against: Tiles) -> float:
        """The share of a room's walls that would have some of these tiles on their other side."""
        skin = self.ground.stamp(place.form).skin << place.corner >> self.ground.lead
        return (skin & against).bit_count() / (2 * (place.form.rows + place.form.columns))

    def crowding(self, place: Place, tiles: Tiles) -> int:
        """How many of these tiles would be within a few of a room."""
        elbow_room = self.ground.stamp(place.form).elbow_room << place.corner >> self.ground.lead
        return (elbow_room & tiles).bit_count()

    def floods_from(self, name: str, fences: Tiles) -> list[Tiles]:
        """What a passage from a room could reach in one tile, in two, and so on."""
        return list(self.ground.flood(self.doorways(self.places[name]), self.free & ~fences))

    def passage_length(self, place: Place, floods: list[Tiles]) -> int:
        """How long a passage would be to a room in this place, from where some floods begin."""
        doorways = self.ground.stamp(place.form).doorways << place.corner >> self.ground.lead
        return 1 + bisect_left(floods, True, key=lambda flood: bool(flood & doorways))

    def awaiting(self, last: str, name: str) -> list[tuple[Rect, int]]:
        """The built rooms that a new one is to lead back to, and how many rooms lie between."""

        def onward(room: str) -> Sequence[str]:
            others = () if room in self.places else self.flow.joins_of[room]
            return [other for other in others if (room, other) != (name, last)]

        steps = distances([name], onward)
        return [(self.rects[room], n - 1) for room, n in steps.items() if room in self.rects]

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

    def fences(self, a: str, b: str) -> Tiles:
        """Lines that a loop must not cross if it is to go the right way round the building.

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
        return fences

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
