"""A rough drawing of loops that share rooms, which shows where each room should be built.

Rooms are discs, and a point is a complex number. The drawing starts out flat, by Tutte's method.
Then each join pulls its rooms together, while rooms push each other apart and keep off the joins.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.dungeon.flow.flat import Face

ROUNDS_OF_TUTTE = 12
PULL = 0.3  # The share of a join's slack by which each of its rooms moves in the first round.
SPRAWL = 1.25  # How much wider a disc of several rooms is than one that has just their area.
APART = 1.2  # Rooms that are not joined keep further apart, since they have corners.
TANGLE = 100  # The slack that it counts as if a court has turned inside out at one side.
FLATTENING = 0.98  # The drawing is pressed in each round, so that large loops come out narrow.


class Aim(NamedTuple):
    """Where a room's middle should be, as `column + row * 1j`, to within some `leeway`."""

    point: complex
    leeway: float = 0


class Court(NamedTuple):
    """The `rooms` of one loop, and the `inmates`: the other rooms that are built inside it."""

    rooms: Face
    inmates: Sequence[str]


def radius_of(rooms: Sequence[str], radii: Mapping[str, float]) -> float:
    """The radius of a disc that holds some rooms."""
    return math.hypot(*(radii[name] for name in rooms)) * (SPRAWL if len(rooms) > 1 else 1)


class Draft:
    """Each room of the loops is a point, and so is the middle of each court."""

    def __init__(self, outside: Face, courts: Sequence[Court], chance: Chance) -> None:
        self._names = list(dict.fromkeys(chain(outside, *(court.rooms for court in courts))))
        number = {name: place for place, name in enumerate(self._names)}
        self._inmates = [court.inmates for court in courts]
        self._loops = [[number[name] for name in court.rooms] for court in courts]
        self._outside = range(len(outside))
        # Each side of a court, which is on its left. The middles are numbered after the rooms.
        self._sides = [
            (a, b, middle, loop)
            for middle, loop in enumerate(self._loops, len(number))
            for a, b in pairwise([*loop, loop[0]])
        ]
        self._joins = sorted({(min(a, b), max(a, b)) for a, b, _, _ in self._sides})
        self._at = self._spread_flat(chance)

    def _spread_flat(self, chance: Chance) -> list[complex]:
        """The outer rooms stand in a ring, and each other point amid its neighbours."""
        count, ring = len(self._names) + len(self._loops), len(self._outside)
        size, turn = (
            3 + 3 * math.sqrt(count + 3 * sum(map(len, self._inmates))) + ring / 2,
            chance.random(),
        )
        at = [cmath.rect(size, math.tau * (turn - n / ring)) for n in self._outside]
        at += [0j] * (count - ring)
        beside: list[list[int]] = [[] for _ in at]
        for a, b, middle, _ in self._sides:
            beside[a] += b, middle
            beside[middle].append(a)
        for _ in range(ROUNDS_OF_TUTTE):
            for n in range(ring, count):
                at[n] = sum(map(at.__getitem__, beside[n])) / len(beside[n])
        # Without a shake, the last digit of a sine would decide between mirror images.
        return [point + complex(chance.random(), chance.random()) / 9 for point in at]

    def settle(self, radii: Mapping[str, float], rounds: int) -> float:
        """Pull the drawing tight round rooms of these sizes, and return the slack that is left."""
        at = self._at
        self._radii = size = [radii[name] for name in self._names]
        size += [radius_of(inmates, radii) for inmates in self._inmates]
        courts = ([*loop, middle] for middle, loop in enumerate(self._loops, len(self._names)))
        near = {pair for it in (self._outside, *courts) for pair in combinations(sorted(it), 2)}
        touching = set(self._joins)
        pairs = [
            (
                a,
                b,
                (size[a] + size[b]) * (1 if (a, b) in touching or b >= len(self._names) else APART),
            )
            for a, b in sorted(near)
        ]
        for left in range(rounds, 0, -1):
            pull = PULL * left / rounds
            at[:] = [complex(it.real, it.imag * FLATTENING) for it in at]
            for a, b in self._joins:
                way = at[b] - at[a]
                shift = way * pull * (1 - (size[a] + size[b]) / (abs(way) or 1))
                at[a], at[b] = at[a] + shift, at[b] - shift
            self._keep_courts_open()
            for a, b, least in pairs:
                if (apart := abs(at[b] - at[a])) < least:
                    shift = (at[b] - at[a]) * (1 - least / (apart or 1)) / 2
                    at[a], at[b] = at[a] + shift, at[b] - shift
        return TANGLE * self.tangles + sum(
            max(0, abs(at[b] - at[a]) - size[a] - size[b]) ** 2 for a, b in self._joins
        )

    @property
    def tangles(self) -> int:
        """At how many sides a court has turned inside out."""
        at = self._at
        return sum(((at[n] - at[a]) / (at[b] - at[a] or 1)).imag < 0 for a, b, n, _ in self._sides)

    def _keep_courts_open(self) -> None:
        """A court's middle stays inside each of its sides, and its rooms keep off the long ones."""
        at, size = self._at, self._radii
        for a, b, middle, loop in self._sides:
            way = at[b] - at[a] or 1
            length = abs(way)
            for n in (middle, *loop) if length > size[a] + size[b] + 2 else (middle,):
                seen = (at[n] - at[a]) / way  # How far along the side it is, and how far inside.
                along, depth = seen.real, size[n] + 1 - seen.imag * length
                is_close = 0 < along < 1 and depth < 2 * size[n] and n not in (a, b)
                if depth > 0 and (n == middle or is_close):
                    push, along = way * 0.55j * depth / length, min(1, max(0, along))
                    at[n] += push
                    at[a] -= push * (1 - along)
                    at[b] -= push * along

    def turns(self, anchor: str) -> Iterator[list[complex]]:
        """The points as seen from one room, in each way that lines most joins up with the walls."""
        at = self._at
        ways = [at[b] - at[a] for a, b in self._joins]
        slant = cmath.phase(sum((way / (abs(way) or 1)) ** 4 for way in ways)) / 4
        origin, upright = at[self._names.index(anchor)], cmath.rect(1, -slant)
        for quarter in 1, 1j, -1, -1j:
            yield (points := [(point - origin) * upright * quarter for point in at])
            yield [point.conjugate() for point in points]

    def aims(self, points: Sequence[complex]) -> dict[str, Aim]:
        """The aim of each room in the loops or inside them, given one of the `turns`."""
        rooms = len(self._names)
        aims = {name: Aim(point) for name, point in zip(self._names, points, strict=False)}
        courts = zip(self._inmates, points[rooms:], self._radii[rooms:], strict=True)
        for inmates, middle, radius in courts:
            aims |= dict.fromkeys(inmates, Aim(middle, radius / 2))
        return aims
