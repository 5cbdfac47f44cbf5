"""The census's quick ways of stepping, watching and comparing, each beside a plain one."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from gridarium.core.work import finish
from gridarium.life import Cells, Pattern, new_pattern, parse_rule, take_census
from gridarium.life.census.arena.dish import Arena
from gridarium.life.census.dishes import UniverseDish
from gridarium.life.census.frames import frame_for
from gridarium.life.census.meetings import course_of, meetings
from gridarium.life.census.pulse import new_pulse
from gridarium.life.soup import soup

RULES = [
    "B3/S23",
    "B2-a/S12",
    "B2/S013V",
    "345/2/4",
    "23/3/256",
    "B01245/S0125",
    "B0123478/S01234678",
    "Bosco",
    "R1,C0,S2-3,B3",
    "R2,C6,S4-7,B5-6,NN",
    "R9,C0,M1,S80..150,B85..120,NC",
    "R2,C0,S3-9,B0-11",  # Empty space flashes.
    "R1,C0,S0-4,B2-3,NW1A2109131",  # Uneven weights, some of them negative.
    "R1,C3,S3-9,B5-7,NW111101111,031",  # Weights for the states.
]


def in_numpy(monkeypatch):
    """From here on, universes share no stepping with the census."""
    monkeypatch.setattr("gridarium.life.engines.dense.engine.suits", lambda _: False)


def far_soups(rule):
    return Pattern(soup((-50, 7, 70, 40), 5) | soup((90, -30, 9, 9), 1), parse_rule(rule))


@pytest.mark.parametrize("rule", RULES)
def test_the_arena_agrees_with_a_universe(rule, monkeypatch):
    pattern, seen = far_soups(rule), []
    arena = Arena.holding(pattern)
    in_numpy(monkeypatch)
    for dish in (arena, UniverseDish(pattern)):
        populations = finish(dish.sampling(3, 1)) + finish(dish.sampling(3, 3))
        clusters = Counter(
            frozenset((x + dx, y + dy, *state) for dx, dy, *state in shape)
            for x, y, shape in (finish(dish.clustering()) if pattern.rule.reach < 3 else ())
        )
        seen.append((populations + finish(dish.sampling(2, 12)), clusters))
    assert seen[0] == seen[1]
    assert len(set(seen[0][0])) > 3


def test_clusters_under_a_long_range_are_those_of_a_universe():
    bug = new_pattern("xq6_gsvvvvvvsgz37foggof73").cells
    cells = bug | bug.moved(21, 3) | bug.moved(-70, 25) | bug.transposed().moved(0, 19)
    pattern, seen = Pattern(cells, parse_rule("Bosco")), []
    for dish in (Arena.holding(pattern), UniverseDish(pattern)):
        finish(dish.sampling(1, 2))
        seen.append(sorted(len(shape) for _, _, shape in finish(dish.clustering())))
    assert seen[0] == seen[1]
    assert 1 < len(seen[0]) < 4


@pytest.mark.parametrize("rule", RULES)
def test_a_frame_agrees_with_a_universe(rule, monkeypatch):
    in_numpy(monkeypatch)
    pattern = Pattern(soup((0, 0, 20, 17), 3), parse_rule(rule))
    frame = frame_for(pattern.rule, (-45, -45, 110, 107))
    parts = 2 if pattern.rule.states == 2 else 3
    bits = frame.bits(frozenset((x, y, 1)[:parts] for x, y in pattern.points()))
    for age in range(4):
        bits = frame.step(bits, age)
    states, (x, y, _, _) = frame.picture(bits)
    assert Cells.from_array(states, x, y) == pattern.after(4).cells


def test_ships_that_are_far_apart_or_many_are_counted():
    glider = new_pattern("glider")
    fleet = [(x + 9 * i, y + 9 * j) for x, y in glider.points() for i, j in np.ndindex(30, 30)]
    pattern = glider.with_cells(fleet) | new_pattern("pulsar").moved(10**6, -(10**5))
    assert list(take_census(pattern.moved(10**30, 0)).counts.values()) == [900, 1]


def ever_meet(one, other, gap):
    start, end = 0, 10**9
    for axis in (0, 1):
        least, most = other[axis] - one[5 + axis] - gap, other[5 + axis] - one[axis] + gap
        if speed := Fraction(one[2 + axis] - other[2 + axis]):
            first, last = sorted((least / speed, most / speed))
            start, end = max(start, first), min(end, last)
        elif not least < 0 < most:
            return False
    return start < end and not (one[4] and other[4])


@pytest.mark.parametrize("count", [9, 150])
def test_meetings_are_those_that_trying_every_pair_finds(count):
    chance, courses = random.Random(count), []
    for _ in range(count):
        box = chance.randrange(count), chance.randrange(3 * count), chance.randint(1, 6), 3
        shift = chance.choice([(0, 0), (0, 0), (0, 0), (1, 1), (-1, 1), (2, 0), (0, -2)])
        courses.append(course_of(box, 4, shift, not any(shift) and chance.random() < 0.6))
    pairs = combinations(range(count), 2)
    expected = [pair for pair in pairs if ever_meet(*(courses[it] for it in pair), 2)]
    batches = meetings(np.array(courses).T, 2)
    found = [tuple(sorted(pair)) for batch in batches for pair in zip(*batch, strict=True)]
    assert sorted(found) == expected != []


def test_a_rhythm_is_the_longest_periodic_ending_that_has_held_long_enough():
    pulse, noise = new_pulse(), [5, 90, 14, 33, 7]
    growing = [100 + 5 * (age // 3) + (0, 9, 2)[age % 3] for age in range(230)]
    assert pulse.rhythm_of(noise + growing) == (5, 3, 5)
    assert pulse.rhythm_of(noise + growing[:220]) is None
