"""Cells as arrays, in which the states of many places can be looked up at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.cells import Cells
from gridarium.life.cells.stretches import stretches
from gridarium.life.cells.tiles import States


class Listing:
    """The `x`, `y` and `states` of some cells, in reading order."""

    def __init__(self, cells: Cells) -> None:
        nothing = [np.zeros(0, kind) for kind in (np.int64, np.int64, np.intp, np.uint8)]
        batches = zip(nothing, *stretches(cells.tree, cells.x, cells.y), strict=True)
        x, y, lengths, states = map(np.concatenate, batches)
        self.x = (x - lengths.cumsum() + lengths).repeat(lengths) + np.arange(lengths.sum())
        self.y, self.states = y.repeat(lengths), states.repeat(lengths)
        # Only the columns and rows that have cells are numbered, so that any place has a small key.
        self._columns, self._rows = _distinct(self.x), _distinct(y)
        self._keys = self._key(self._columns.searchsorted(self.x), self._rows.searchsorted(self.y))

    def _key(self, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.int64]:
        return rows.astype(np.int64) * len(self._columns) + columns

    def at(self, x: NDArray[Any], y: NDArray[Any]) -> States:
        """The state at each of some places."""
        if not len(self.states):
            return np.zeros(x.shape, np.uint8)
        keys = self._key(self._columns.searchsorted(x), self._rows.searchsorted(y))
        found = np.minimum(self._keys.searchsorted(keys), len(self._keys) - 1)
        states: States = self.states[found] * ((self.x[found] == x) & (self.y[found] == y))
        return states


def _distinct(places: NDArray[Any]) -> NDArray[Any]:
    # Asked for the values alone, `unique` imports `numpy.ma`, which the page does without.
    return np.unique(places, return_counts=True)[0]
