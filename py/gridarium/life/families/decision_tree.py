"""A rule as a decision tree, which looks at one cell of the neighbourhood after another."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import States

Order = tuple[tuple[int, int], ...]  # Across and down to each cell that a tree looks at.

# The order in a rule file's tree, by its number of neighbours.
_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1), (0, 0))
ORDER: dict[int, Order] = {4: _SIDES, 8: ((-1, -1), (1, -1), (-1, 1), (1, 1), *_SIDES)}


@dataclass(frozen=True, eq=False)
class DecisionTree:
    """Starting from `root`, `at = branches[at + state]` for each cell in `order`.

    The last step gives the new state. An empty neighbourhood always gives 0.
    """

    states: int
    order: Order
    branches: NDArray[np.int32]
    root: int

    def step(self, padded: States) -> States:
        """The next generation of all but the outermost cells."""
        height, width = padded.shape
        at = np.full((height - 2, width - 2), self.root, np.int32)
        for across, down in self.order:
            at += padded[1 + down : height - 1 + down, 1 + across : width - 1 + across]
            at = self.branches.take(at)
        return at.astype(np.uint8)
