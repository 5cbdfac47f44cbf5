"""Which clusters may ever meet, judged by a moving box that always holds each of them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.cells import Point
from gridarium.life.grid import Rect

FAN = 8  # The boxes that one larger box holds.
FEW = 64  # With no more boxes than this, every pair is compared.
AT_ONCE = 512  # Pairs of larger boxes that are opened together.
STRIP = 128  # Cells. Boxes are sorted along strips of this height, to bring near ones together.

Course = tuple[float, ...]
"""Where a box begins, in x and y, how fast that moves, and 1 if its cluster is quiet.

Then come the same five for where it ends.
"""
Courses = NDArray[np.float64]  # A course in each column.
Numbers = NDArray[np.intp]
PLACE, SPEED, QUIET, END = slice(0, 2), slice(2, 4), 4, 5


def course_of(box: Rect, period: int = 1, shift: Point = (0, 0), is_quiet: bool = False) -> Course:
    """A cluster's course. A ship moves in jerks, so its box is stretched back by one move."""
    (x, y, width, height), (across, down) = box, shift
    begins = x - max(across, 0), y - max(down, 0)
    ends = x + width - min(across, 0), y + height - min(down, 0)
    motion = across / period, down / period, is_quiet
    return *begins, *motion, *ends, *motion


def placed(courses: Courses, places: NDArray[np.int32] | Courses) -> Courses:
    """Courses moved by a column each of x and y."""
    moved = courses.copy()
    moved[PLACE] += places
    moved[END:][PLACE] += places
    return moved


def holding(courses: Courses, firsts: Numbers) -> Courses:
    """For each run of boxes, from one of the `firsts` to the next, a box that always holds them."""
    begins = np.minimum.reduceat(courses[:END], firsts, axis=1)
    return np.concatenate([begins, np.maximum.reduceat(courses[END:], firsts, axis=1)])


def meetings(courses: Courses, gap: int) -> Iterator[tuple[Numbers, Numbers]]:
    """The pairs of clusters that may meet, by number, a batch of pairs at a time."""
    x, y = courses[PLACE]
    order = np.lexsort((x, y // STRIP, *courses[SPEED], courses[QUIET]))
    for ones, others in _pairs(courses[:, order], gap):
        yield order[ones[ones != others]], order[others[ones != others]]


def _pairs(courses: Courses, gap: int) -> Iterator[tuple[Numbers, Numbers]]:
    """The pairs of boxes that may meet, counting a box with itself.

    Boxes are gathered into larger ones, and are compared only if those may meet.
    """
    count = courses.shape[1]
    if count <= FEW:
        others, ones = np.tri(count, dtype=np.bool_).nonzero()
        yield may_meet(courses, ones, others, gap)
        return
    within = np.indices((FAN, FAN)).reshape(2, 1, -1)
    for larger in map(np.array, _pairs(holding(courses, np.arange(0, count, FAN)), gap)):
        for start in range(0, larger.shape[1], AT_ONCE):
            ones, others = (FAN * larger[:, start : start + AT_ONCE, None] + within).reshape(2, -1)
            exist = (ones <= others) & (others < count)
            yield may_meet(courses, ones[exist], others[exist], gap)


def may_meet(courses: Courses, ones: Numbers, others: Numbers, gap: int) -> tuple[Numbers, Numbers]:
    """Of some pairs of boxes, those that at a time to come are too close along both axes.

    Two quiet ones never are, since clusters are found from two generations at once.
    """
    pairs = np.array([ones, others])[:, courses[QUIET, ones] * courses[QUIET, others] == 0]
    # Along each axis, each box must begin before the other ends. That holds from or until a time.
    begins, ends = courses[:QUIET].take(pairs, axis=1), courses[END:-1].take(pairs[::-1], axis=1)
    apart, closing = begins[PLACE] - ends[PLACE] - gap, ends[SPEED] - begins[SPEED]
    # At one speed the time is endless or, for boxes that are just far enough apart, no number.
    with np.errstate(divide="ignore", invalid="ignore"):
        times = apart / closing
    start = np.where(closing < 0, 0, times).max(axis=(0, 1), initial=0)
    end = np.where(closing < 0, times, np.inf).min(axis=(0, 1))
    ones, others = pairs[:, start < end]
    return ones, others
