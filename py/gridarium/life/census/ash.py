"""Whether some clusters of cells are ash: each comes back by itself, and no two will ever meet."""

from collections.abc import Iterator, Sequence

import numpy as np

from gridarium.core.work import Work
from gridarium.life.census.catalogue import Catalogue, Specimen
from gridarium.life.census.cycles import bounds_of
from gridarium.life.census.frames import Shape
from gridarium.life.census.meetings import SPEED, course_of, meetings, placed
from gridarium.life.grid import grown
from gridarium.life.rules import Rule

FURTHEST_REACH = 512  # Cells, from a part of an object to the nearest other part.

Cluster = tuple[int, int, Shape]  # A shape, and the x and y that its cells are counted from.
Ash = list[tuple[int, int, Specimen]]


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
    """Each pair of clusters that may meet, by number, and whether their speeds are the same."""
    if len(clusters) < 2 or all(specimen and specimen.is_quiet for specimen in specimens):
        return
    own = [
        specimen.course if specimen else course_of(grown(bounds_of(shape), reach))
        for (_, _, shape), specimen in zip(clusters, specimens, strict=True)
    ]
    left, top, _ = clusters[0]  # A float would not hold a place that is far from (0, 0).
    places = np.array([(x - left, y - top) for x, y, _ in clusters], np.float64)
    courses = placed(np.array(own).T, places.T)
    for ones, others in meetings(courses, gap):
        same_speed = (courses[SPEED, ones] == courses[SPEED, others]).all(axis=0)
        yield from zip(ones.tolist(), others.tolist(), same_speed.tolist(), strict=True)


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
