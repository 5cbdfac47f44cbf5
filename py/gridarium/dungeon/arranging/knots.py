"""Ways to build a knot of loops: which is the outer wall, and in what order the others come."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.dungeon.arranging.draft import Court, radius_of
from gridarium.dungeon.flow.flat import Face, Graph, faces

DRAWINGS = 6  # At most this many flat drawings of a knot are compared.
OUTSIDES = 5  # Of each drawing, the faces that are tried as the outside.


class Loop(NamedTuple):
    """The `path` that closes a court, from one built room to another, and whom it walls in."""

    path: list[str]
    walled_in: list[str]
    court: Court


class Scheme(NamedTuple):
    outside: Face
    loops: list[Loop]

    @property
    def inner(self) -> list[str]:
        """The rooms that are inside the outer wall."""
        return [name for it in self.loops for name in (*it.walled_in, *it.court.inmates)]

    def cramping(self, radii: Mapping[str, float]) -> float:
        """About how much passage the loops need, since a few rooms cannot reach round many."""
        inner = self.inner
        total = 0.2 * radius_of(inner, radii)
        for rooms, inside in (self.outside, inner), *(loop.court for loop in self.loops):
            wall = 2 * sum(radii[name] for name in rooms)
            around = math.tau * (radius_of(inside, radii) + wall / len(rooms) / 2)
            total += max(0, around - wall) if inside else 0
        return total


def loops_in(knot: Graph) -> int:
    return sum(map(len, knot.values())) // 2 - len(knot) + 1


def schemes(
    knot: Graph, entry: str, hanging: Mapping[str, Sequence[str]], is_first: bool, chance: Chance
) -> Iterator[Scheme]:
    """Some ways to build a knot from its `entry`. Each room may have others `hanging` from it.

    Unless the knot is the first thing to be built, its entry must stay in the outer wall.
    """
    seen = set()
    for turn in range(min(DRAWINGS, 2 * loops_in(knot) - 1)):
        drawing = sorted(chance.shuffled(faces(knot, chance, spread_out=turn % 2 == 0)), key=len)
        if (known_as := frozenset(map(frozenset, drawing))) not in seen:
            seen.add(known_as)
            for outside in [face for face in drawing if is_first or entry in face][-OUTSIDES:]:
                courts = [face for face in drawing if face is not outside]
                yield Scheme(outside, list(_loops(courts, entry, hanging)))


def _loops(left: list[Face], entry: str, hanging: Mapping[str, Sequence[str]]) -> Iterator[Loop]:
    """Each face is added along one unbroken part of the wall so far, the smallest first."""
    left.remove(first := next(face for face in left if entry in face))
    place = first.index(entry)
    yield Loop([*first[place:], *first[: place + 1]], [], Court(first, []))
    built = set(pairwise([*first, first[0]]))
    while left:
        options = ((face, parts) for face in left if (parts := _new_and_shared(face, built)))
        face, (path, walled_in) = min(options, key=lambda it: (len(it[0]), len(it[1][0])))
        left.remove(face)
        built.update(pairwise(path))
        yield Loop(path, walled_in, Court(face, [it for name in walled_in for it in hanging[name]]))


def _new_and_shared(face: Face, built: set[tuple[str, str]]) -> tuple[list[str], list[str]] | None:
    """A face's unbuilt path with its ends, and its other rooms, if it touches along one path."""
    # The two faces that share an edge go along it in opposite directions.
    is_built = [(b, a) in built for a, b in pairwise([*face, face[0]])]
    begins = [n for n in range(len(face)) if is_built[n - 1] and not is_built[n]]
    if len(begins) != 1:
        return None
    face, new = face[begins[0] :] + face[: begins[0]], is_built.count(False)
    is_clear = {name for name, _ in built}.isdisjoint(face[1:new])
    return (face[: new + 1], face[new + 1 :]) if is_clear else None
