"""A flow in columns, from the start on the left, ordered so that no two joins cross.

Every join is pointed to the right, and each room's onward joins are put in order from top to
bottom. A line then sweeps to the right, and a room is placed once the joins to it lie together.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gridarium.core.chance import Chance
from gridarium.core.search import distances, downhill, shortest_path
from gridarium.dungeon.flow.flat import Edge, Face, Graph, faces, knots
from gridarium.dungeon.flow.graph import Flow

Entry = str | Edge
"""What a column holds: a room, or a join that passes by, as its left room and its right room."""


def columns_of(flow: Flow) -> Iterator[list[Entry]]:
    """Each column, from top to bottom."""
    fans = _fans(flow)
    awaited = dict.fromkeys(flow.node, 0)
    for name in (name for each in fans.values() for fan in each for name in fan):
        awaited[name] += 1
    column: list[Entry] = [flow.start]
    while column:
        yield column
        line: list[Edge] = []
        for place, entry in enumerate(column):
            if isinstance(entry, str):
                onward = _merged(fans[entry], above=len(line), below=len(column) - place - 1)
                line += [(entry, other) for other in onward]
            else:
                line.append(entry)
        column = []
        for name, group in groupby(line, key=lambda edge: edge[1]):
            edges = list(group)
            column += [name] if len(edges) == awaited[name] else edges


def _merged(fans: Sequence[list[str]], above: int, below: int) -> list[str]:
    """The first fan stays in the middle, and each other goes on the side that has less."""
    merged = list(fans[0]) if fans else []
    for fan in fans[1:]:
        if above < below:
            merged, above = fan + merged, above + len(fan)
        else:
            merged, below = merged + fan, below + len(fan)
    return merged


def _fans(flow: Flow) -> dict[str, list[list[str]]]:
    """For each room, the rooms that it leads to: a list for each knot of loops or lone join."""
    steps = distances([flow.start], flow.joins_of.__getitem__)
    fans: dict[str, list[list[str]]] = {name: [] for name in flow.node}
    knotted: set[Edge] = set()
    for knot in knots([(join.first, join.second) for join in flow.joins]):
        entry = min(knot, key=steps.__getitem__)
        knotted.update((name, other) for name in knot for other in knot[name])
        for name, fan in _fans_in(knot, entry, flow.main_path):
            fans[name].append(fan)
    for name, others in flow.joins_of.items():
        lone = (it for it in others if (name, it) not in knotted and steps[it] > steps[name])
        fans[name] += ([other] for other in lone)
        fans[name].sort(key=lambda fan: not any(it in flow.main_path for it in fan))
    return fans


def _fans_in(knot: Graph, entry: str, main_path: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    last, drawing, outside = _drawn(knot, entry, main_path)
    place = {name: n for n, name in enumerate(_left_to_right(knot, entry, last, main_path))}
    after = {
        (b, a): c for it in drawing for a, b, c in zip(it, it[1:] + it, it[2:] + it, strict=False)
    }
    for name in knot:
        # Round the room, from a join that arrives, or else from the outside.
        before = (
            outside[outside.index(entry) - 1]
            if name == entry
            else min(knot[name], key=place.__getitem__)
        )
        ring = [after[name, before]]
        while ring[-1] != before:
            ring.append(after[name, ring[-1]])
        if fan := [other for other in ring if other in knot[name] and place[other] > place[name]]:
            yield name, fan


def _drawn(knot: Graph, entry: str, main_path: Sequence[str]) -> tuple[str, list[Face], Face]:
    """A knot's rightmost room, its faces, and the outer face, which has that room and the entry."""
    last = next((name for name in reversed(main_path) if name in knot), entry)
    drawing = []
    if last != entry:  # A join between the two keeps them on one face, if they can be.
        ends = {entry: [*{*knot[entry], last}], last: [*{*knot[last], entry}]}
        drawing = faces({**knot, **{name: sorted(it) for name, it in ends.items()}}, Chance(0))
    if drawing:
        return last, drawing, max((it for it in drawing if _has_edge(it, entry, last)), key=len)
    drawing = faces(knot, Chance(0))
    outside = max((face for face in drawing if entry in face), key=len)
    return outside[outside.index(entry) - len(outside) // 2], drawing, outside


def _has_edge(face: Face, a: str, b: str) -> bool:
    return any({a, b} == set(edge) for edge in pairwise([*face, face[0]]))


def _left_to_right(knot: Graph, first: str, last: str, main_path: Sequence[str]) -> list[str]:
    """An order in which every room but the first and the last has a neighbour on each side."""
    main = {edge for a, b in pairwise(main_path) for edge in ((a, b), (b, a))}
    order = shortest_path(first, last, lambda at: [it for it in knot[at] if (at, it) in main])
    order = order or shortest_path(first, last, knot.__getitem__)

    def unplaced(name: str) -> list[str]:
        return [other for other in knot[name] if other not in order]

    queue = order.copy()
    for begin in queue:
        while ahead := unplaced(begin):
            steps = distances(ahead[:1], unplaced)
            ends = ((at, it) for at in steps for it in knot[at] if it != begin and it not in steps)
            tip, end = next(ends)
            way = downhill(tip, steps, unplaced)
            left, right = order.index(begin), order.index(end)
            after = min(left, right) + 1
            order[after:after] = way[::-1] if left < right else way
            queue += way
    return order
