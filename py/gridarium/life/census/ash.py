"""Whether some clusters of cells are ash: each comes back by itself, and no two will ever meet."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from gridarium.core.work import Work
from gridarium.life.census.catalogue import Catalogue, Specimen
from gridarium.life.census.cycles import bounds_of
from gridarium.life.census.frames import Shape
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule

FURTHEST_REACH = 512  # Cells, from a part of an object to the nearest other part.

Cluster = tuple[int, int, Shape]  # A shape, and the x and y that its cells are counted from.
Ash = list[tuple[int, int, Specimen]]


class Course(NamedTuple):
    """A moving box that always holds a cluster: its edges, and its cells a generation."""

    left: int
    top: int
    right: int
    bottom: int
    across: float = 0
    down: float = 0


def gap_for(rule: Rule) -> int:
    """How many empty cells must lie between two cells for them to have no neighbour in common."""
    return 2 * rule.reach


def as_ash(
    clusters: Sequence[Cluster],
    catalogue: Catalogue,
    longest: int,
    *,
    thorough: bool = False,
    ships_miss: bool = False,
) -> Work[Ash | None]:
    """Test whether some clusters are ash. Those that may meet are joined, and tried again as one.

    A cluster that does not come back, or a ship on its way to something, usually means that it is
    too early. If `thorough`, they are taken for parts of something larger, such as a shuttle.
    """
    reach = gap = gap_for(catalogue.rule)
    known = catalogue.specimens
    while reach <= FURTHEST_REACH:
        specimens = []
        for _, _, shape in clusters:
            specimen = known.get(shape) or (yield from catalogue.studying(shape, longest))
            if not (specimen or thorough):
                return None
            specimens.append(specimen)
        pairs = []
        for one, other, same_speed in _meetings(clusters, specimens, reach, gap):
            if same_speed or (thorough and not ships_miss):
                pairs.append((one, other))
            elif not ships_miss:
                return None
        if not pairs and all(specimens):
            return [(x, y, it) for (x, y, _), it in zip(clusters, specimens, strict=True) if it]
        if not all(specimens):
            reach *= 2
        clusters = _joined(clusters, pairs)
        yield None
    return None


def _meetings(
    clusters: Sequence[Cluster], specimens: Sequence[Specimen | None], reach: int, gap: int
) -> Iterator[tuple[int, int, bool]]:
    """Each pair of clusters that may meet, by number, and whether their speeds are the same.

    Two quiet ones never do, since clusters are found from two generations at once.
    """
    if all(specimen and specimen.is_quiet for specimen in specimens):
        return
    quiet: dict[int, Course] = {}
    active: dict[int, Course] = {}
    for number, ((x, y, shape), specimen) in enumerate(zip(clusters, specimens, strict=True)):
        if specimen and specimen.is_quiet:
            left, top, width, height = specimen.box
            quiet[number] = Course(x + left, y + top, x + left + width, y + top + height)
        elif specimen:
            active[number] = _course(x, y, specimen.box, specimen.period, *specimen.shift)
        else:
            left, top, width, height = bounds_of(shape)
            box = left - reach, top - reach, width + 2 * reach, height + 2 * reach
            active[number] = _course(x, y, box)
    lefts, tops, rights, bottoms, _, _ = zip(*quiet.values() or [Course(0, 0, 0, 0)], strict=True)
    all_quiet = Course(min(lefts), min(tops), max(rights), max(bottoms))
    while active:
        number, course = active.popitem()
        others = active | quiet if _may_meet(course, all_quiet, gap) else active
        for other, its_course in others.items():
            if _may_meet(course, its_course, gap):
                yield number, other, course[4:] == its_course[4:]


def _course(x: int, y: int, box: Rect, period: int = 1, across: int = 0, down: int = 0) -> Course:
    """A cluster's course.

    A ship moves in jerks, so its box is stretched back by one period's move.
    """
    left, top = x + box[0], y + box[1]
    return Course(
        left - max(across, 0),
        top - max(down, 0),
        left + box[2] - min(across, 0),
        top + box[3] - min(down, 0),
        across / period,
        down / period,
    )


def _may_meet(one: Course, other: Course, gap: int) -> bool:
    """Whether there is a time to come when two boxes are too close along both axes."""
    start, end = 0.0, inf
    for least, most, speed in (
        (other.left - one.right - gap, other.right - one.left + gap, one.across - other.across),
        (other.top - one.bottom - gap, other.bottom - one.top + gap, one.down - other.down),
    ):
        if speed:
            first, last = sorted((least / speed, most / speed))
            start, end = max(start, first), min(end, last)
        elif not least < 0 < most:
            return False
    return start < end


def _joined(clusters: Sequence[Cluster], pairs: Sequence[tuple[int, int]]) -> list[Cluster]:
    groups = [[number] for number in range(len(clusters))]  # The members of a group share a list.
    for one, other in pairs:
        smaller, larger = sorted((groups[one], groups[other]), key=len)
        if smaller is not larger:
            larger += smaller
            for member in smaller:
                groups[member] = larger
    joined = []
    for number, (x, y, shape) in enumerate(clusters):
        if groups[number][0] == number:
            others = (clusters[member] for member in groups[number][1:])
            cells = {
                (u + dx - x, v + dy - y, *state) for u, v, its in others for dx, dy, *state in its
            }
            joined.append((x, y, shape | cells if cells else shape))
    return joined
