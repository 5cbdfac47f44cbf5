"""Where the next room of a layout could go."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product

from gridarium.dungeon.arranging.draft import Aim
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.arranging.ground import first_of
from gridarium.dungeon.arranging.layout import Layout, Place, Way, middle_of
from gridarium.dungeon.arranging.order import Move
from gridarium.dungeon.grid import SIDES

STRIDE = 4.5  # About how many tiles nearer to its end each room brings a loop.
LENGTHS, LENGTHS_IN_A_LOOP = (1, 3), (1, 2, 3, 5)  # Of straight passages.
CLOSE = 3  # A room this near to its aim is close enough.
NEAR = (0, 2, -2, 2j, -2j, 3 + 3j, 3 - 3j, -3 + 3j, -3 - 3j)  # The shifts tried about an aim.
MOST_BENT_PLACES = 20
PULL_OF_THE_MIDDLE = 0.15  # On a room that has no other aim.


class Search:
    """Finds places for the room of one move, in any of its `forms`."""

    def __init__(self, layout: Layout, move: Move, forms: Sequence[Form]) -> None:
        self.layout, self.ground, self.move, self.forms = layout, layout.ground, move, forms
        depth = (forms[0].rows + forms[0].columns) / 4  # From its wall to its middle.
        middle = Aim(complex(self.ground.columns, self.ground.rows) / 2)
        self._aim, self._gap = layout.aims.get(move.room, middle), 0
        self._pull = 1 if move.end or move.room in layout.aims else PULL_OF_THE_MIDDLE
        self._is_drafted = bool(move.end) and move.room in layout.aims
        if self._is_drafted:
            # A draft leaves a gap between two rooms if their loop has to reach round others.
            last = layout.rects[move.last]
            way = self._aim.point - middle_of(last)
            beyond = max(abs(way.real) - last.columns / 2, abs(way.imag) - last.rows / 2)
            self._gap = round(beyond - depth)
        elif move.end:
            end = layout.rects[move.end]
            reach = (end.rows + end.columns) / 4 + depth + STRIDE * move.rooms_to_come
            self._aim = Aim(middle_of(end), reach)
        headings = (complex(right, down) * depth for down, right in SIDES.values())
        self._inward = dict(zip(self.ground.steps, headings, strict=True))

    def ways(self) -> Iterator[Way]:
        """The straight passages that could be dug from the last room."""
        layout, gap, here = self.layout, self._gap, self.layout.places[self.move.last]
        lengths = LENGTHS_IN_A_LOOP if self.move.end else LENGTHS
        wanted = {1, 3, gap - 2, gap, gap + 2} if gap > CLOSE else set(lengths)
        usable, free, lead = layout.doorways(here), layout.free, self.ground.lead
        for step, doorways in self.ground.stamp(here.form).by_step.items():
            if self._leads_away(step):
                continue
            ahead = usable  # All the doors move out a tile at a time, until they hit something.
            for length in range(1, max(wanted) + 1):
                if not (ahead := (ahead << step if step > 0 else ahead >> -step) & free):
                    break
                if length in wanted:
                    clear = ahead >> here.corner + step * length - lead
                    for spot, off_centre in doorways:
                        if clear >> lead + spot & 1:
                            yield Way(here.corner + spot, step, length, off_centre)

    def _leads_away(self, step: int) -> bool:
        """Whether a wall of the last room faces well away from where a draft has the next."""
        if not self._is_drafted:
            return False
        way = (self._aim.point - middle_of(self.layout.rects[self.move.last])) / self._inward[step]
        return way.real < -abs(way) / 3

    def detour(self, way: Way) -> float:
        """About how far a room at the end of a passage would be from where it is wanted."""
        door, step, length, _ = way
        middle = self.ground.point(door + step * length) + self._inward[step]
        return self._pull * max(0, abs(middle - self._aim.point) - self._aim.leeway)

    def shortlists(self, ways: Sequence[Way], count: int) -> Iterator[list[Place]]:
        """The first places at the ends of some passages, then more, then some that need a bend."""
        straight = (place for way in ways for place in self._at_the_end_of(way))
        first = list(islice(straight, count))
        misses = self._gap > CLOSE or not first or self.detour(first[0].way) > CLOSE
        yield ([*first, *self._near(self._aim)] if self._is_drafted and misses else first)
        yield list(islice(straight, count))
        yield list(self._round_bends())

    def _at_the_end_of(self, way: Way) -> Iterator[Place]:
        far_door, blocked = way.door + way.step * (way.length - 1), self.layout.blocked
        for form in self.forms:
            stamp = self.ground.stamp(form)
            for entry, off_centre in stamp.entries[-way.step]:
                if (corner := far_door - entry) >= 0 and not stamp.body << corner & blocked:
                    yield Place(form, corner, way, off_centre)

    def _near(self, aim: Aim) -> Iterator[Place]:
        ground, length_to = self.ground, self.layout.passage_lengths(self.move.last, self._gap)
        for form, shift in product(self.forms, NEAR):
            point = aim.point + shift - middle_of(form.rect)
            row, column = round(point.imag), round(point.real)
            if 0 < row < ground.rows and 0 < column < ground.columns:
                place = Place(form, ground.spot((row, column)))
                if not ground.stamp(form).body << place.corner & self.layout.blocked:
                    yield place._replace(way=Way(0, 0, length_to(place), 0))

    def _round_bends(self) -> Iterator[Place]:
        """Some places at the end of a passage that may bend, from near ones to far."""
        ground, layout, free = self.ground, self.layout, self.layout.free
        corners = {form: ground.corners_for(form, free) for form in self.forms}
        floods = ground.flood(layout.doorways(layout.places[self.move.last]), free)
        found = 0
        for length, (before, flood) in enumerate(pairwise(floods), 2):
            front = (flood ^ before) << ground.lead
            for form in self.forms if length % 3 == 0 else ():
                for (entry, _), *_ in filter(None, ground.stamp(form).entries.values()):
                    if fitting := front >> ground.lead + entry & corners[form]:
                        found += 1
                        ends = first_of(fitting), fitting.bit_length() - 1
                        yield Place(form, ends[found % 2], Way(0, 0, length, 0))
            if found >= MOST_BENT_PLACES:
                return
