"""Every different way in which two objects can meet, and what comes of each.

The second object is turned every way, and sent at the first along each lane and at each timing.
Two meetings are the same if, in the generation before the objects first affect each other, one is a
turn or a reflection of the other.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import gcd, lcm
from typing import NamedTuple

import numpy as np

from gridarium.core.errors import InputError
from gridarium.core.work import Work, finish
from gridarium.life.analysis.outcomes import Outcomes
from gridarium.life.analysis.search import searchable
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.census.cycles import bounds_of, cycle_of
from gridarium.life.census.frames import Shape, frame_for
from gridarium.life.census.seams import on_the_plane
from gridarium.life.grid import Along, grown
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.life.shapes.turns import orientations, turns_of

LONGEST_PERIOD = 300
MOST_CELLS, MOST_TRIED = 400, 50_000
LEAD = 8  # A collision's pattern starts this many generations before the objects meet.


@dataclass(frozen=True)
class Collision:
    """`pattern` is the two objects, about to meet. `objects` counts what is left, by apgcode.

    `approach` says how they come together. Within one, `lane` counts how far to the side the second
    passes, and `timing` how far on it is. `outcome` is in words, and `objects` is empty where that
    says that it does not settle.
    """

    pattern: Pattern
    approach: str
    lane: int
    timing: int
    objects: dict[str, int]
    outcome: str


class Track(NamedTuple):
    """An object in each of its phases. After the last comes the first, moved by `shift`."""

    phases: tuple[Shape, ...]
    shift: Point

    def at(self, time: Along) -> tuple[Along, Along, Along]:
        """The object's phase at a time, and how far across and down that phase has moved."""
        laps, phase = time // len(self.phases), time % len(self.phases)
        return phase, laps * self.shift[0], laps * self.shift[1]

    def cells(self, time: int, x: int = 0, y: int = 0) -> list[tuple[int, ...]]:
        phase, across, down = self.at(time)
        return [(i + across + x, j + down + y, *rest) for i, j, *rest in self.phases[phase]]


def collide(first: Pattern, second: Pattern) -> list[Collision]:
    """Each way in which a spaceship meets a still life, an oscillator or another spaceship."""
    return finish(colliding(first, second))


def colliding(first: Pattern, second: Pattern) -> Work[list[Collision]]:
    first, second = (on_the_plane(each.unmarked()) for each in (first, second))
    rule = searchable(first.rule)
    if rule.strobes:
        raise InputError(f"Empty space flashes under {rule}, so collisions are not tried.")
    cells = first.cells, second.under(rule).cells
    one = yield from _tracking(cells[0], rule, "first")
    courses, seen = [], set[frozenset[Shape]]()
    for turned in orientations(cells[1], rule):
        other = yield from _tracking(turned, rule, "second")
        if (shapes := frozenset(map(_at_origin, other.phases))) not in seen:
            seen.add(shapes)
            courses += [course] if any((course := Course(one, other, rule)).closing) else []
    if not courses:
        raise InputError("Neither of these moves, so they never meet. One must be a spaceship.")
    if (tries := sum(len(it.lanes) * it.timings for it in courses)) > MOST_TRIED:
        raise InputError(f"These two have {tries:,} courses to try. The limit is {MOST_TRIED:,}.")

    outcomes, known, tried = Outcomes(rule), set[Shape](), 0
    collisions, approaches = [], Counter[str]()
    for course in sorted(courses, key=lambda course: course.angle, reverse=True):
        approach = ""
        for lane, timing in product(course.lanes, range(course.timings)):
            yield (tried := tried + 1) / tries
            contact = course.contact(lane, timing)
            if contact is None or _at_origin(met := course.cells(lane, timing, contact)) in known:
                continue
            known.update(_turned(met, rule))
            if not approach:
                approaches[course.angle] += 1
                approach = f"{course.angle} {approaches[course.angle]}".removesuffix(" 1")
            start = _at_origin(course.cells(lane, timing, contact - LEAD))
            runs = ((x, y, 1, state[0] if state else 1) for x, y, *state in start)
            pattern = Pattern(Cells.from_runs(runs), rule)
            objects, words = yield from outcomes.finding(pattern.cells)
            names = [each.name or "object" for each in (first, second)]
            pattern = replace(pattern, name=f"{names[0]} and {names[1]}: {words}")
            collisions.append(Collision(pattern, approach, lane, timing, objects, words))
    return collisions


class Course:
    """Two objects on fixed headings. `closing` is the second's motion as seen from the first."""

    def __init__(self, one: Track, other: Track, rule: Rule) -> None:
        self._one, self._other, self._rule = one, other, rule
        self._period = lcm(len(one.phases), len(other.phases))
        (_, *first), (_, *second) = one.at(self._period), other.at(self._period)
        self.closing = second[0] - first[0], second[1] - first[1]
        steps = gcd(*self.closing) or 1
        self._along = across, down = self.closing[0] // steps, self.closing[1] // steps
        # Together with `_along`, this step from one lane to the next reaches every cell.
        reach = range(-abs(across) - abs(down), abs(across) + abs(down) + 1)
        steps_aside = (it for it in product(reach, reach) if across * it[1] - down * it[0] == 1)
        self._aside = min(steps_aside, key=lambda it: abs(it[0]) + abs(it[1]), default=(0, 0))
        # Objects that are further apart than this cannot affect each other in any phase.
        self._near = max(_radius(one) + _radius(other) + 2 * rule.reach, 1)
        widest = self._near * (abs(across) + abs(down))
        self.lanes = range(-widest, widest + 1)
        # Against an object that stays put, a ship's other phases only start the clock at another
        # time.
        self._phases = len(other.phases) if any(one.shift) else 1
        self.timings = steps * self._phases
        room = self._near + _radius(other) + 2 * rule.reach
        self._frame = frame = frame_for(rule, grown((0, 0, 1, 1), room))
        self._bits = [
            [(bits, frame.step(bits, 0)) for bits in map(frame.bits, track.phases)]
            for track in (one, other)
        ]
        # For each phase of the first object, the cells that share a neighbour with it.
        self._halos = [frame.around(frame.around(bits)) for bits, _ in self._bits[0]]

    @property
    def angle(self) -> str:
        (x, y), (i, j) = self._one.shift, self._other.shift
        if not (x or y) or not (i or j):
            return "Straight at it"
        if x * j == y * i:
            return "From behind" if x * i + y * j > 0 else "Head-on"
        if self._rule.tiling != "squares":
            return "At an angle"
        along = x * i + y * j
        return (
            "At right angles" if not along else f"At {'a narrow' if along > 0 else 'a wide'} angle"
        )

    def _start(self, lane: int, timing: int) -> tuple[int, int, int]:
        """The second object's lead in time, and how far across and down it is moved."""
        steps, lead = divmod(timing, self._phases)
        x, y = (lane * self._aside[axis] + steps * self._along[axis] for axis in (0, 1))
        return lead, x, y

    def cells(self, lane: int, timing: int, time: int) -> Shape:
        lead, x, y = self._start(lane, timing)
        return frozenset([*self._one.cells(time), *self._other.cells(time + lead, x, y)])

    def contact(self, lane: int, timing: int) -> int | None:
        """The last time at which each object is as it would be alone. None if they pass."""
        (lead, x, y), frame = self._start(lane, timing), self._frame
        axis = abs(self.closing[1]) > abs(self.closing[0])
        speed = self.closing[axis] / self._period
        abreast, spread = -(x, y)[axis] / speed, 2 * self._near / abs(speed)
        times = np.arange(
            int(abreast - spread) - self._period, int(abreast + spread) + self._period
        )
        (phases, i, j), (its_phases, u, v) = self._one.at(times), self._other.at(times + lead)
        moments = np.array([times, phases, its_phases, u + x - i, v + y - j])
        are_near = abs(moments[3:]).max(axis=0) <= self._near
        for time, phase, its_phase, across, down in moments.T[are_near].tolist():
            other, other_next = self._bits[1][its_phase]
            if (other := frame.moved(other, across, down)) & self._halos[phase]:
                (one, one_next), other_next = (
                    self._bits[0][phase],
                    frame.moved(other_next, across, down),
                )
                if one_next & other_next or frame.step(one | other, 0) != one_next | other_next:
                    return int(time)
        return None


def _tracking(cells: Cells, rule: Rule, which: str) -> Work[Track]:
    """An object's track, with the middle of its first phase at (0, 0)."""
    if not 0 < cells.population <= MOST_CELLS:
        raise InputError(f"The {which} object must have from 1 to {MOST_CELLS} cells.")
    cycle = yield from cycle_of(_shape(Pattern(cells).centred().cells, rule), rule, LONGEST_PERIOD)
    if not cycle:
        raise InputError(
            f"The {which} pattern is no still life, oscillator or spaceship under {rule}, with a "
            f"period of up to {LONGEST_PERIOD}."
        )
    pictures = map(cycle.frame.picture, cycle.phases)
    phases = (_shape(Cells.from_array(states, *rect[:2]), rule) for states, rect in pictures)
    return Track(tuple(phases), cycle.shift)


def _shape(cells: Cells, rule: Rule) -> Shape:
    return frozenset((*at, state) if rule.states > 2 else at for at, state in cells.items())


def _radius(track: Track) -> int:
    return max(abs(place) for phase in track.phases for cell in phase for place in cell[:2])


def _at_origin(shape: Shape) -> Shape:
    left, top, _, _ = bounds_of(shape)
    return frozenset((x - left, y - top, *state) for x, y, *state in shape)


def _turned(shape: Shape, rule: Rule) -> Iterator[Shape]:
    for turn in turns_of(rule):
        yield _at_origin(frozenset((*turn.point(x, y), *state) for x, y, *state in shape))
