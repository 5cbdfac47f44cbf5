"""Runs a decision tree on a bounded plane with HashLife, which knows only the endless one.

The plane gets a wall round it, in one more state, which never changes and looks like state 0.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States
from gridarium.life.cells.viewport import Viewport
from gridarium.life.engines.engine import Engine, TileCount
from gridarium.life.engines.hashlife.engine import TreeHashLife
from gridarium.life.families.decision_tree import DecisionTree
from gridarium.life.grid import Grid, grown

LONGEST_WALL = 8192
MOST_BRANCHES = 2_000_000  # A larger tree takes too long to copy.


def suits(tree: DecisionTree, grid: Grid) -> bool:
    is_small = tree.states < 256 and len(tree.branches) <= MOST_BRANCHES
    return (
        is_small
        and not grid.wraps
        and all(0 < side <= LONGEST_WALL for side in (grid.width, grid.height))
    )


class Walled(Engine):
    def __init__(
        self, tree: DecisionTree, grid: Grid, memory: int, counted: Sequence[bool] | None
    ) -> None:
        super().__init__(memory)
        self._inner = TreeHashLife(_with_wall(tree), memory, counted and [*counted, False])
        self.name, self.means = self._inner.name, self._inner.means
        self._state, self._plane = tree.states, (grid.left, grid.top, grid.width, grid.height)
        x, y, width, height = grown(self._plane, 1)
        ends = [(x, row, width, self._state) for row in (y, y + height - 1)]
        sides = [
            (at, y + down, 1, self._state) for at in (x, x + width - 1) for down in range(height)
        ]
        self._wall = Cells.from_runs(ends + sides)
        self._surplus = 0 if counted else self._wall.population

    def load(self, cells: Cells, generation: int) -> None:
        self._inner.load(cells.pasted(self._wall), generation)
        self.generation = generation

    def advance_to(self, generation: int, deadline: float) -> None:
        try:
            self._inner.advance_to(generation, deadline)
        finally:
            self.generation = self._inner.generation

    def cells(self) -> Cells:
        return self._inner.cells().cropped(self._plane)

    def tile_count(self) -> TileCount:
        return self._inner.tile_count()

    def population(self) -> int:
        return self._inner.population() - self._surplus

    def render(self, view: Viewport) -> States:
        if view.shrink:
            return super().render(view)
        states = self._inner.render(view)
        return np.where(states == self._state, np.uint8(0), states)


@lru_cache(maxsize=2)
def _with_wall(tree: DecisionTree) -> DecisionTree:
    """A copy of a decision tree that knows one more state, the wall.

    It is copied level by level. Each level gains a last node, for a cell that is itself wall.
    """
    wall, nodes, levels, size = tree.states, np.array([tree.root]), [], 0
    for offset in tree.order:
        children = tree.branches[nodes[:, None] + np.arange(wall)]
        level = np.full((len(nodes) + 1, wall + 1), wall, np.int32)
        size += level.size
        if offset != tree.order[-1]:
            nodes, numbers = np.unique(children.ravel(), return_inverse=True)
            children = size + numbers.reshape(children.shape) * (wall + 1)
            level[:] = size + len(nodes) * (wall + 1)
        level[:-1, :wall] = children
        if any(offset):
            level[:-1, wall] = children[:, 0]
        levels.append(level.ravel())
    return DecisionTree(wall + 1, tree.order, np.concatenate(levels), 0)
