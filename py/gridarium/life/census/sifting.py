"""Counts the objects of many soups at once. Nearly all are plainly ash at the first look."""

import numpy as np

from gridarium.core.work import Work
from gridarium.life.census.arena.dish import FirstLooks
from gridarium.life.census.ash import gap_for
from gridarium.life.census.catalogue import Catalogue
from gridarium.life.census.meetings import (
    QUIET,
    Courses,
    Numbers,
    course_of,
    holding,
    may_meet,
    placed,
)
from gridarium.life.census.watching import LONGEST_A_BEAT

MOST_CLUSTERS = 400  # A soup with more has too many pairs of them to compare them all.

Sighting = tuple[str, int, int]  # An apgcode, a count of it, and the first soup that had one.
_UNKNOWN = course_of((0, 0, 1, 1), is_quiet=True)


def sifting(looks: FirstLooks, catalogue: Catalogue) -> Work[tuple[list[Sighting], list[int]]]:
    """The objects of the soups that are plainly ash, and the numbers of the other soups.

    A soup is plainly ash if its population has a beat, each of its clusters soon comes back, and no
    two of them may meet.
    """
    known, specimens = catalogue.specimens, []
    for shape in looks.shapes:
        specimens.append(known.get(shape) or (yield from catalogue.studying(shape, LONGEST_A_BEAT)))
    sizes = np.diff(looks.ends, prepend=0)
    soups = np.arange(len(sizes)).repeat(sizes)  # The soup that each cluster is in.
    in_doubt = (looks.signs < 0) | (sizes > MOST_CLUSTERS)
    in_doubt[soups[np.array([not it for it in specimens], np.bool_)[looks.kinds]]] = True
    if len(tested := np.flatnonzero(~in_doubt[soups])):
        courses = np.array([it.course if it else _UNKNOWN for it in specimens]).T
        courses = placed(courses.take(looks.kinds[tested], axis=1), looks.places[tested].T)
        in_doubt[_with_meetings(courses, soups[tested], gap_for(catalogue.rule))] = True

    sure, sightings = ~in_doubt[soups], list[Sighting]()
    kinds, firsts, counts = np.unique(looks.kinds[sure], return_index=True, return_counts=True)
    for kind, count, first in np.transpose([kinds, counts, soups[sure][firsts]]).tolist():
        if specimen := specimens[kind]:
            sightings += [(each.code, count, first) for each in specimen.objects]
    return sightings, np.flatnonzero(in_doubt).tolist()


def _with_meetings(courses: Courses, soups: Numbers, gap: int) -> Numbers:
    """The soups in which two clusters may meet."""
    # In each soup the active clusters are put first, and then come the quiet ones.
    groups = 2 * soups + (courses[QUIET] > 0)
    order = groups.argsort(kind="stable")
    courses, groups = courses.take(order, axis=1), groups[order]
    active, firsts = np.flatnonzero(groups % 2 == 0), np.flatnonzero(np.diff(groups, prepend=-1))
    # An active cluster is compared with those that follow it in its soup. But most are ships that
    # have left behind a box that holds all the quiet ones, and need not be compared with those.
    last = groups[firsts].searchsorted(groups[active] + 1, "right") - 1
    boxes = np.concatenate([courses.take(active, axis=1), holding(courses, firsts)], axis=1)
    near, _ = may_meet(boxes, np.arange(len(active)), len(active) + last, gap)
    compared = groups[active]
    compared[near] += 1
    many = groups.searchsorted(compared, "right") - active - 1
    ones = active.repeat(many)
    others = np.arange(len(ones)) + (active + 1 - many.cumsum() + many).repeat(many)
    meeting, _ = may_meet(courses, ones, others, gap)
    found: Numbers = soups[order[meeting]]
    return found
