"""The order in which to build a flow, so that whatever is still to come can go on the outside."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.search import distances
from gridarium.dungeon.flow.flat import Face, Graph, faces, knots
from gridarium.dungeon.flow.graph import Flow

DRAWINGS = 3  # For each loop of a knot but the first, how many more flat drawings are compared.


class _Stretch(NamedTuple):
    """New `rooms` in a row, from a room that is built. A loop goes on to `end` at a built room."""

    begin: str
    rooms: list[str]
    end: str = ""


class Move(NamedTuple):
    """Build `room` next to `last`, or join the two if both are built."""

    last: str
    room: str
    end: str = ""  # The built room that its loop leads back to, if it is on one.
    rooms_to_come: int = 0  # On that loop, after this one.
    opens_a_loop: bool = False


class _Loop(NamedTuple):
    """A stretch that closes a loop, and the rooms that it walls in."""

    stretch: _Stretch
    walled_in: list[str]


def building_order(flow: Flow, chance: Chance) -> list[list[Move]]:
    """The moves that build a flow, in order, making each join once.

    A loop's moves are one group, with any bare passages that follow it.
    """
    groups: list[list[Move]] = []
    for begin, rooms, end in _Order(flow, chance).all_beyond([flow.start]):
        moves = [
            Move(last, room, end, len(rooms) - count, opens_a_loop=bool(end) and count == 1)
            for count, (last, room) in enumerate(pairwise([begin, *(rooms or [end])]), 1)
        ]
        if rooms:
            groups.append([])
        groups[-1] += moves
    return groups


def rooms_beyond(flow: Flow) -> dict[str, int]:
    """For each room, how many lie further from the start by way of it."""
    steps = distances([flow.start], flow.joins_of.__getitem__)
    beyond = dict.fromkeys(steps, 0)
    for name in reversed(list(steps)[1:]):
        beyond[min(flow.joins_of[name], key=steps.__getitem__)] += 1 + beyond[name]
    return beyond


class _Order:
    def __init__(self, flow: Flow, chance: Chance) -> None:
        self.flow, self.chance, self.beyond = flow, chance, rooms_beyond(flow)
        self.knots = knots([(join.first, join.second) for join in flow.joins])
        self.begun = {flow.start}  # The rooms that are built, or in a knot that is under way.

    def all_beyond(self, queue: list[str]) -> Iterator[_Stretch]:
        """All that hangs from some rooms, breadth first, with loops as early as they can come."""
        for name in queue:
            yield from self._knots_at(name, queue)
            branches = [other for other in self.flow.joins_of[name] if other not in self.begun]
            branches.sort(key=lambda it: (it not in self.flow.main_path, -self.beyond[it]))
            for other in branches:
                self.begun.add(other)
                queue.append(other)
                yield _Stretch(name, [other])

    def _knots_at(self, name: str, queue: list[str]) -> Iterator[_Stretch]:
        while knot := next((each for each in self.knots if name in each), None):
            self.knots.remove(knot)
            self.begun.update(knot)
            loops = sum(map(len, knot.values())) // 2 - len(knot) + 1
            plans = [self._loops(knot, name) for _ in range(DRAWINGS * (loops - 1) + 1)]
            for stretch, walled_in in min(plans, key=lambda loops: self._trouble(knot, loops)):
                yield from self.all_beyond(walled_in.copy())
                yield stretch
            queue += [other for other in knot if other != name]

    def _loops(self, knot: Graph, entry: str) -> list[_Loop]:
        """The faces of one drawing, each added along one unbroken part of the outer wall."""
        left = self.chance.shuffled(faces(knot, self.chance))
        outside = max((face for face in left if entry in face), key=self._wish_to_be_outside)
        left.remove(outside)
        left.remove(first := next(face for face in left if entry in face))
        place = first.index(entry)
        loops = [_Loop(self._turned([*first[place:], *first[: place + 1]]), [])]
        built = set(map(frozenset, pairwise([*first, first[0]])))
        while left:
            face, (path, walled_in) = next(
                (face, parts) for face in left if (parts := _new_and_shared(face, built))
            )
            left.remove(face)
            built.update(map(frozenset, pairwise(path)))
            loops.append(_Loop(self._turned(path), walled_in))
        return loops

    def _wish_to_be_outside(self, face: Face) -> float:
        return len(face) * (1 + self.chance.random())

    def _turned(self, path: list[str]) -> _Stretch:
        """A loop's path, in the direction to build it.

        The last passage may be long, so a secret door is kept away from that end.
        """
        if self.chance.happens(0.5):
            path = path[::-1]
        if self.flow.joins_of[path[-1]][path[-2]].secret:
            path = path[::-1]
        return _Stretch(path[0], path[1:-1], path[-1])

    def _trouble(self, knot: Graph, loops: list[_Loop]) -> int:
        """An estimate of the long passages needed, since a few rooms cannot reach round many."""
        joins_of, trouble = self.flow.joins_of, 0
        for (begin, rooms, end), walled_in in loops:
            branches = (it for name in walled_in for it in joins_of[name] if it not in knot)
            trouble += 2 * sum(1 + self.beyond[it] for it in branches)
            trouble += max(0, len(walled_in) + 1 - len(rooms))
            trouble += 6 * joins_of[[begin, *rooms][-1]][end].secret
        return trouble


def _new_and_shared(face: Face, built: set[frozenset[str]]) -> tuple[list[str], list[str]] | None:
    """A face's unbuilt path with its ends, and its other rooms, if it touches along one path."""
    is_built = [frozenset(edge) in built for edge in pairwise([*face, face[0]])]
    rooms = {name for edge in built for name in edge}
    begins = [n for n in range(len(face)) if is_built[n - 1] and not is_built[n]]
    if len(begins) != 1:
        return None
    face, new = face[begins[0] :] + face[: begins[0]], is_built.count(False)
    return (face[: new + 1], face[new + 1 :]) if rooms.isdisjoint(face[1:new]) else None
