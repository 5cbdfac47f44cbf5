"""Splits a cycle into objects that do not need each other: a bi-block is two blocks.

An island is a set of cells that touch, in one generation or from one to the next. An object is a
set of islands that runs alone just as it does with the rest, and has no smaller such parts.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from gridarium.core.work import Work
from gridarium.life.census.cycles import Cycle

MOST_TRIED = 10  # With up to this many islands, every way to group them is tried.
# A cycle with more bits than this in all its phases is split only where its parts lie apart.
MOST_BITS_SPLIT = 2**24


def separating(cycle: Cycle) -> Work[list[Cycle]]:
    objects: list[Cycle] = []
    for part in _far_apart(cycle):
        yield None
        if len(part.phases) * part.frame.area > MOST_BITS_SPLIT:
            objects.append(part)
            continue
        islands = yield from _islands(part)
        objects += yield from (_finest if len(islands) <= MOST_TRIED else _joining)(islands)
    return objects


def _far_apart(cycle: Cycle) -> list[Cycle]:
    """Split a cycle into parts that never have a neighbour in common."""
    frame, first, (across, down) = cycle.frame, cycle.phases[0], cycle.shift
    left, parts = frame.around(cycle.envelope), []
    while left:
        seeds, region = left & -left, 0
        while seeds & ~region:
            region = frame.flood(seeds | region, left)
            # A spark that a ship has dropped is the one that it drops again, a period further on.
            seeds = frame.moved(region & first, across, down)
            seeds |= frame.moved(region, -across, -down) & first
        parts.append(cycle.part(phase & region for phase in cycle.phases))
        left ^= region
    return parts


def quiet_islands(cycle: Cycle) -> Iterator[Cycle]:
    """The islands of a quiet cycle. Each of its phases touches the other, so one flood will do."""
    frame, phases, left = cycle.frame, cycle.phases, cycle.envelope
    while seeds := left & phases[0]:
        cells = frame.flood(seeds & -seeds, left)
        yield Cycle(frame, tuple([phase & cells for phase in phases]), cycle.shift)
        left ^= cells


def _islands(cycle: Cycle) -> Work[list[Cycle]]:
    if cycle.is_quiet:
        return list(quiet_islands(cycle))
    frame, (across, down) = cycle.frame, cycle.shift
    left, islands = list(cycle.phases), []
    while left[0]:
        island, before = [left[0] & -left[0]] + [0] * (len(left) - 1), None
        while island != before:
            before = island.copy()
            for phase in (*range(len(left)), *reversed(range(len(left)))):
                earlier = island[phase - 1] if phase else frame.moved(island[-1], -across, -down)
                is_last = phase == len(left) - 1
                later = frame.moved(island[0], across, down) if is_last else island[phase + 1]
                seeds = island[phase] | frame.around(earlier | later)
                island[phase] = frame.flood(seeds, left[phase])
            yield None
        islands.append(cycle.part(island))
        left = [all_cells ^ taken for all_cells, taken in zip(left, island, strict=True)]
    return islands


def _finest(islands: Sequence[Cycle]) -> Work[list[Cycle]]:
    """The grouping into the most objects. Some still lifes fall into three, but not into two."""
    if len(islands) == 1 or not any(map(_faults, islands)):
        return list(islands)
    # A set of islands is the bits of a number. `best` has each set's best split into objects.
    best: dict[int, list[Cycle]] = {0: []}
    for size in range(1, len(islands) + 1):
        for chosen in combinations(range(len(islands)), size):
            if not _faults(joined := _joined([islands[index] for index in chosen])):
                group = sum(1 << index for index in chosen)
                for others, objects in list(best.items()):
                    if not others & group and len(objects) >= len(best.get(others | group, ())):
                        best[others | group] = [*objects, joined]
            yield None
    return best[2 ** len(islands) - 1]


def _joining(islands: Sequence[Cycle]) -> Work[list[Cycle]]:
    """Group islands by joining each one that fails alone to the islands beside its faults."""
    doubtful, objects = list(islands), list[Cycle]()
    while doubtful:
        group = doubtful.pop()
        if near := group.frame.around(_faults(group)):
            helpers = [other for other in (*doubtful, *objects) if other.envelope & near]
            doubtful = [other for other in doubtful if other not in helpers]
            objects = [other for other in objects if other not in helpers]
            doubtful.append(_joined([group, *helpers]))
        else:
            objects.append(group)
        yield None
    return objects


def _joined(parts: Sequence[Cycle]) -> Cycle:
    phases = zip(*(part.phases for part in parts), strict=True)
    return parts[0].part(reduce(or_, pieces) for pieces in phases)


def _faults(part: Cycle) -> int:
    """The cells that come out otherwise, in some phase, if a part is run alone."""
    steps = enumerate(zip(part.phases, part.successors, strict=True))
    return reduce(or_, (part.frame.step(phase, age) ^ after for age, (phase, after) in steps))
