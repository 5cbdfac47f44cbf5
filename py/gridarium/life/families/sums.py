"""Weighted sums over every cell's neighbourhood, in a few passes however large it is.

Sum the cells along a direction once, and a whole line of equal weights costs only its two ends. A
square needs two such running sums and then four terms, and a diamond a few more.
"""

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import States
from gridarium.life.families.neighbourhoods import Weights

Counts = NDArray[np.unsignedinteger]

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1), (2, 0))  # Across and down.
MOST_RUNNING_SUMS = 4
RUNNING_SUM_COST = 16  # A running sum costs as much as this many terms.
_MARGIN = 2 * MOST_RUNNING_SUMS  # Each difference makes the weights a little wider.


class Summer:
    """Sums neighbourhoods modulo the range of `kind`, so a negative sum comes out large."""

    def __init__(self, weights: Weights, kind: type[np.unsignedinteger]) -> None:
        self._side, self._kind = len(weights), kind
        self._directions: list[tuple[int, int]] = []
        weights = np.pad(weights, _MARGIN)
        while len(self._directions) < MOST_RUNNING_SUMS:
            differences = {
                (across, down): weights - np.roll(weights, (-down, -across), (0, 1))
                for across, down in DIRECTIONS
            }
            best = min(differences, key=lambda way: np.count_nonzero(differences[way]))
            if np.count_nonzero(differences[best]) + RUNNING_SUM_COST > np.count_nonzero(weights):
                break
            self._directions.append(best)
            weights = differences[best]
        rows, columns = (places.tolist() for places in weights.nonzero())
        self._terms = [
            (x - _MARGIN, y - _MARGIN, int(weights[y, x]))
            for y, x in zip(rows, columns, strict=True)
        ]

    def __call__(self, padded: States) -> Counts:
        """The sum for each cell whose whole neighbourhood is in the array."""
        height, width = padded.shape
        # With the rows end to end, a direction is a stride. The zeros let each sum start and end.
        start = MOST_RUNNING_SUMS * (width + 2)
        sums = np.zeros(2 * start + padded.size, self._kind)
        sums[start : start + padded.size] = padded.ravel()
        for across, down in self._directions:
            stride = down * width + across
            lines = sums[: len(sums) // stride * stride].reshape(-1, stride)
            lines.cumsum(axis=0, dtype=self._kind, out=lines)

        rows, columns = height - self._side + 1, width - self._side + 1
        counts = np.zeros(rows * width, self._kind)
        needed = counts[: (rows - 1) * width + columns]
        for x, y, weight in self._terms:
            term = sums[start + y * width + x :][: len(needed)]
            term = term if abs(weight) == 1 else term * self._kind(abs(weight))
            (np.add if weight > 0 else np.subtract)(needed, term, out=needed)
        return counts.reshape(rows, width)[:, :columns]
