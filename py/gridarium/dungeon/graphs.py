"""Graphs of rooms and of points, in whole numbers only, so that no rounding can decide anything."""

from bisect import bisect, insort
from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import chain, pairwise
from typing import TypeVar

from gridarium.core.groups import Groups
from gridarium.core.search import Cell, distances, downhill

Edge = tuple[Cell, Cell]
Node = TypeVar("Node", bound=Hashable)


class RoomGraph:
    """Rooms by number, and the *junctions* between them. A junction links each two of its rooms.

    One maze can join a thousand rooms, which is half a million links, so none is listed unasked.
    """

    def __init__(self, rooms: Iterable[int], junctions: Iterable[Collection[int]]) -> None:
        self._junctions = sorted(map(sorted, junctions), key=len, reverse=True)
        self._at: dict[int, list[int]] = {room: [] for room in sorted(rooms)}
        for place, junction in enumerate(self._junctions):
            for room in junction:
                self._at[room].append(place)

    def linked_to(self, room: int, above: int = -1) -> list[int]:
        """The rooms linked to one, in order; only those with a number `above` some other."""
        junctions = [self._junctions[place] for place in self._at[room]]
        largest, *others = [each[bisect(each, above) :] for each in junctions] or [[]]
        for other in chain(*others):
            if not _holds(largest, other):
                insort(largest, other)
        if _holds(largest, room):
            largest.remove(room)
        return largest

    def links(self) -> Iterable[tuple[int, list[int]]]:
        """Each room in order, and those with a higher number that it is linked to."""
        return ((room, self.linked_to(room, above=room)) for room in self._at)

    def steps_from(self, first: int) -> dict[int, int]:
        """How many links lead to each room that can be reached."""
        unused = dict(enumerate(self._junctions))

        def onward(room: int) -> Iterable[int]:
            return chain(*(unused.pop(place, ()) for place in self._at[room]))

        return distances([first], onward)

    def shortest_path(self, first: int, last: int) -> list[int]:
        steps = self.steps_from(last)
        return downhill(first, steps, self.linked_to) if first in steps else []


def _holds(ordered: list[int], number: int) -> bool:
    return bool(place := bisect(ordered, number)) and ordered[place - 1] == number


def length_squared(edge: Edge) -> int:
    a, b = edge
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def delaunay(points: Iterable[Cell]) -> list[Edge]:
    """The edges of a Delaunay triangulation, shortest first. Points on one line give a chain."""
    ordered = sorted(set(points))
    apex = _sweep(ordered)
    # Lawson: flip every edge whose two triangles would be plumper with the other diagonal.
    doubtful = list(apex)
    while doubtful:
        a, b = doubtful.pop()
        if (a, b) in apex and (b, a) in apex and _in_circle(a, b, apex[a, b], apex[b, a]):
            c, d = apex.pop((a, b)), apex.pop((b, a))
            apex |= _triangle(a, d, c) | _triangle(d, b, c)
            doubtful += [(a, d), (d, b), (b, c), (c, a)]
    edges = {(min(edge), max(edge)) for edge in apex or pairwise(ordered)}
    return sorted(edges, key=lambda edge: (length_squared(edge), edge))


def spanning_tree(edges: Iterable[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Kruskal: each edge that joins two parts. Shortest first gives the minimum spanning tree."""
    edges = list(edges)
    number = {node: place for place, node in enumerate(dict.fromkeys(chain(*edges)))}
    parts = Groups(len(number))
    return [(a, b) for a, b in edges if parts.join(number[a], number[b])]


def relative_neighbours(edges: Iterable[Edge], points: Sequence[Cell]) -> list[Edge]:
    """The edges whose two ends have no third point nearer to both than they are to each other."""

    def is_direct(a: Cell, b: Cell) -> bool:
        span = length_squared((a, b))
        return all(length_squared((a, c)) >= span or length_squared((b, c)) >= span for c in points)

    return [edge for edge in edges if is_direct(*edge)]


def _sweep(ordered: Sequence[Cell]) -> dict[Edge, Cell]:
    """Any triangulation: join each point in turn to the sides of the hull that it can see."""
    apex: dict[Edge, Cell] = {}
    lower: list[Cell] = []
    upper: list[Cell] = []
    for point in ordered:
        while len(lower) > 1 and _turn(lower[-2], lower[-1], point) < 0:
            apex |= _triangle(lower[-2], point, lower.pop())
        while len(upper) > 1 and _turn(upper[-2], upper[-1], point) > 0:
            apex |= _triangle(upper[-2], upper.pop(), point)
        lower.append(point)
        upper.append(point)
    return apex


def _triangle(a: Cell, b: Cell, c: Cell) -> dict[Edge, Cell]:
    """An anticlockwise triangle, as the corner that faces each of its sides."""
    return {(a, b): c, (b, c): a, (c, a): b}


def _turn(a: Cell, b: Cell, c: Cell) -> int:
    """Positive if a, b, c run anticlockwise, and 0 if they lie on a line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _in_circle(a: Cell, b: Cell, c: Cell, point: Cell) -> bool:
    """Whether a point is strictly inside the circle through an anticlockwise triangle."""
    turns = (a, b, c), (b, c, a), (c, a, b)
    return sum(length_squared((p, point)) * _turn(point, q, r) for p, q, r in turns) > 0
