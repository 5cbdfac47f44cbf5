"""Whether a graph can be drawn flat, with no two edges crossing, and the faces that it then has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.groups import Groups
from gridarium.core.search import distances, downhill, shortest_path

Edge = tuple[str, str]
Graph = Mapping[str, Sequence[str]]
Face = list[str]
"""The rooms met in one walk round an area that no edge crosses."""


class Fragment(NamedTuple):
    """A connected part that is not drawn yet: where it meets the drawing, and a path across it."""

    feet: set[str]
    path: list[str]


def graph_of(edges: Iterable[Edge]) -> Graph:
    graph: dict[str, list[str]] = {}
    for a, b in edges:
        graph.setdefault(a, []).append(b)
        graph.setdefault(b, []).append(a)
    return graph


def is_flat(edges: Sequence[Edge]) -> bool:
    return all(faces(knot, Chance(0)) for knot in knots(edges))


def knots(edges: Sequence[Edge]) -> list[Graph]:
    """The loops, in groups that share edges (the biconnected components with a cycle)."""
    number = {frozenset(edge): place for place, edge in enumerate(edges)}
    groups = Groups(len(edges))
    forest: dict[str, list[str]] = {name: [] for edge in edges for name in edge}
    for place, (a, b) in enumerate(edges):
        if forest[a] and forest[b] and (way := shortest_path(a, b, forest.__getitem__)):
            for edge in pairwise(way):
                groups.join(place, number[frozenset(edge)])
        else:
            forest[a].append(b)
            forest[b].append(a)
    members: dict[int, list[Edge]] = {}
    for place, edge in enumerate(edges):
        members.setdefault(groups.root(place), []).append(edge)
    return [graph_of(group) for group in members.values() if len(group) > 1]


def faces(knot: Graph, chance: Chance, *, spread_out: bool = True) -> list[Face]:
    """The faces of one flat drawing of a knot, or none if it has no such drawing.

    This is the method of Demoucron, Malgrange and Pertuiset. Draw one loop. Then, again and again,
    take the fragment with the fewest faces that could hold it, and split one of them with its path.
    A drawing that is `spread_out` keeps one face as long as it can, to be the outside.
    """
    first = chance.choice(list(knot))
    second = chance.choice(knot[first])
    loop = shortest_path(first, second, lambda at: _without(knot, at, {first, second}))
    found = [loop, loop[::-1]]
    drawn = {frozenset(edge) for edge in pairwise([*loop, first])}
    while fragments := list(_fragments(knot, drawn)):
        homes = [[face for face in found if each.feet.issubset(face)] for each in fragments]
        options, fragment = min(zip(homes, fragments, strict=True), key=lambda pair: len(pair[0]))
        if not options:
            return []
        face = chance.choice(options)
        if spread_out:
            face = max(chance.shuffled(options), key=partial(_longest_left, found, fragment.path))
        found.remove(face)
        found += _split(face, fragment.path)
        drawn.update(map(frozenset, pairwise(fragment.path)))
    return found


def _longest_left(found: list[Face], path: list[str], face: Face) -> int:
    """The length of the longest face, if a path were to split one of those found."""
    return max(len(it) for it in (*found, *_split(face, path)) if it is not face)


def _without(graph: Graph, name: str, edge: set[str]) -> list[str]:
    return [other for other in graph[name] if {name, other} != edge]


def _fragments(knot: Graph, drawn: set[frozenset[str]]) -> Iterator[Fragment]:
    placed = {name for edge in drawn for name in edge}
    seen: set[str] = set()

    def onward(name: str) -> Sequence[str]:
        return () if name in placed else knot[name]

    def back(name: str) -> list[str]:
        return [other for other in knot[name] if other not in placed]

    for foot in filter(placed.__contains__, knot):
        for name in knot[foot]:
            if name in placed:
                if foot < name and frozenset((foot, name)) not in drawn:
                    yield Fragment({foot, name}, [foot, name])
            elif name not in seen:
                steps = distances([name], onward)
                seen.update(steps)
                far_foot = next(other for other in steps if other in placed and other != foot)
                yield Fragment(placed & steps.keys(), [*downhill(far_foot, steps, back), foot])


def _split(face: Face, path: list[str]) -> list[Face]:
    """The two faces that a path across this one makes."""
    begin = face.index(path[0])
    face = face[begin:] + face[:begin]
    end, between = face.index(path[-1]), path[1:-1]
    return [face[: end + 1] + between[::-1], [*face[end:], face[0], *between]]
