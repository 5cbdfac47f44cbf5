"""The order in which to build a flow, so that whatever is still to come can go on the outside."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.search import distances
from gridarium.dungeon.arranging.draft import Draft
from gridarium.dungeon.arranging.knots import Scheme, loops_in, schemes
from gridarium.dungeon.arranging.suiting import Forms
from gridarium.dungeon.flow.flat import Graph, knots
from gridarium.dungeon.flow.graph import Flow

DRAFTS = 3  # Of a knot's schemes, the least cramped are drafted.
ROUNDS, ROUNDS_AGAIN = 32, 8  # To settle a new draft, and one whose rooms have new sizes.
NEARLY_AS_GOOD = 60  # Each use of a draft adds this to its slack, so that others get a turn.
LONGEST_DRAFTED_RING = 10  # A longer one needs no help, and winds more snugly without.
MOST_TANGLES = 1  # A draft with more would lead its rooms astray.
MOST_SPACING, UNDRAFTED = 1.5, 0.7  # At that spacing, this share of tries do without drafts.
DISC = 0.28  # A room's radius in a draft, as a share of its width and length with their walls.


class Move(NamedTuple):
    """Build `room` next to `last`, or join the two if both are built."""

    last: str
    room: str
    end: str = ""  # The built room that its loop leads back to, if it is on one.
    rooms_to_come: int = 0  # On that loop, after this one.

    @property
    def closes_a_loop(self) -> bool:
        return bool(self.end) and not self.rooms_to_come


class Stage(NamedTuple):
    """Moves that stand or fall together: a lone room, or a loop and any bare passages after it."""

    moves: list[Move]
    draft: Draft | None = None  # Of the knot that this stage begins.


class Order:
    """Building begins at the room `first`.

    That is in the tightest knot of loops, which needs the most freedom, unless stairs from above
    hold the start to one place.
    """

    def __init__(self, flow: Flow, chance: Chance, *, from_the_start: bool) -> None:
        self._flow, self._chance = flow, chance
        found = knots([(join.first, join.second) for join in flow.joins])
        self._knots = sorted(found, key=loops_in, reverse=True)
        self.first = flow.start
        if self._knots and loops_in(tightest := self._knots[0]) > 1 and not from_the_start:
            self.first = max(tightest, key=lambda name: len(tightest[name]))
        steps = distances([self.first], flow.joins_of.__getitem__)
        self._beyond = dict.fromkeys(steps, 0)  # How many rooms lie further on by way of each.
        self._to_loops = {name for knot in found for name in knot}  # And the rooms on the way.
        for name in reversed(list(steps)[1:]):
            before = min(flow.joins_of[name], key=steps.__getitem__)
            self._beyond[before] += 1 + self._beyond[name]
            self._to_loops.update([before] * (name in self._to_loops))
        self.cramped: set[str] = set()  # The rooms that a loop could barely reach round.
        self._drafts: dict[int, list[tuple[float, Scheme, Draft]]] = {}  # By knot, with slack.

    def stages(self, forms: Forms, spacing: float) -> Iterator[Stage]:
        """The stages of one try, which make each join once. Each try may take other schemes.

        With a `spacing` above 1, drafts leave more rock between the rooms. If even the most has
        not helped, some tries do without drafts.
        """
        self._is_undrafted = spacing >= MOST_SPACING and self._chance.happens(UNDRAFTED)
        self._radii = {
            name: spacing * DISC * (form.rows + form.columns + 2)
            for name, (form, *_) in forms.items()
        }
        self._begun = {self.first}  # The rooms that are built, or in a knot that is under way.
        self._left = dict(enumerate(self._knots))
        return self._all_beyond([self.first])

    def _all_beyond(self, queue: list[str]) -> Iterator[Stage]:
        """All that hangs from some rooms, breadth first: the loops, and then the dead ends."""
        joins_of, main_path = self._flow.joins_of, self._flow.main_path
        for wanted in self._to_loops, joins_of:
            for name in queue:
                for number in [n for n, knot in self._left.items() if name in knot]:
                    if knot := self._left.pop(number, None):
                        yield from self._knot(number, knot, name)
                        queue += [other for other in knot if other != name]
                branches = [it for it in joins_of[name] if it in wanted and it not in self._begun]
                branches.sort(key=lambda it: (it not in main_path, -self._beyond[it]))
                for other in branches:
                    self._begun.add(other)
                    queue.append(other)
                    yield Stage([Move(name, other)])

    def _knot(self, number: int, knot: Graph, entry: str) -> Iterator[Stage]:
        self._begun.update(knot)
        scheme, draft = self._scheme(number, knot, entry)
        stages: list[Stage] = []
        for path, walled_in, _ in scheme.loops:
            stages += self._all_beyond(walled_in.copy())
            begin, *rooms, end = self._turned(path)
            steps = enumerate(pairwise([begin, *(rooms or [end])]), 1)
            moves = [Move(last, room, end, len(rooms) - count) for count, (last, room) in steps]
            if rooms:
                stages.append(Stage([], None if stages else draft))
            stages[-1].moves.extend(moves)
        return iter(stages)

    def _scheme(self, number: int, knot: Graph, entry: str) -> tuple[Scheme, Draft | None]:
        """A way to build a knot, with its draft."""
        radii, is_first = self._radii, entry == self.first and not number
        if loops_in(knot) == 1 and len(knot) > LONGEST_DRAFTED_RING:
            return next(schemes(knot, entry, {}, is_first, self._chance)), None
        if is_new := number not in self._drafts:
            options = schemes(knot, entry, self._hanging(knot), is_first, self._chance)
            self._drafts[number] = []
            for scheme in sorted(options, key=lambda it: it.cramping(radii))[:DRAFTS]:
                draft = Draft(scheme.outside, [it.court for it in scheme.loops], self._chance)
                self._drafts[number].append((slack := draft.settle(radii, ROUNDS), scheme, draft))
                if slack < NEARLY_AS_GOOD / 4:
                    break
        drafts = self._drafts[number]
        drafts.sort(key=lambda it: it[0])
        slack, scheme, draft = drafts[0]
        drafts[0] = slack + NEARLY_AS_GOOD, scheme, draft
        if slack > NEARLY_AS_GOOD:
            inner = min(drafts, key=lambda it: it[0])[1].inner
            self.cramped = self.cramped.difference(knot).union(inner)
        if not is_new:
            draft.settle(radii, ROUNDS_AGAIN)
        return scheme, None if self._is_undrafted or draft.tangles > MOST_TANGLES else draft

    def _hanging(self, knot: Graph) -> Mapping[str, list[str]]:
        """For each room of a knot, the rooms that only it joins to the knot."""

        def outward(name: str) -> list[str]:
            return [other for other in self._flow.joins_of[name] if other not in knot]

        return {name: list(distances([name], outward))[1:] for name in knot}

    def _turned(self, path: list[str]) -> list[str]:
        """A loop's path, in the direction to build it.

        The last passage may be long, so a secret door is kept away from that end.
        """
        if self._chance.happens(0.5):
            path = path[::-1]
        return path[::-1] if self._flow.joins_of[path[-1]][path[-2]].secret else path
