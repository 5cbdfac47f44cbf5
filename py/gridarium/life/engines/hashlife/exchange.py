"""Turns the quadtrees of `Cells` into HashLife's numbers, and back."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np

from gridarium.core.work import Work
from gridarium.life.cells import tiles
from gridarium.life.cells.quadtree import NOTHING, Node, Tree
from gridarium.life.cells.tiles import LEVEL
from gridarium.life.engines.hashlife.leaves import Leaves
from gridarium.life.engines.hashlife.records import EMPTY, Nodes, Numbers

Item = TypeVar("Item")

BATCH = 2048  # Nodes that are converted at a time.
# Nodes remembered beyond the pattern's own: few enough to be freed without a stall.
MOST_REMEMBERED = 50_000


def _batches(items: list[Item], size: int = BATCH) -> Iterator[list[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Exchange:
    """Converts between quadtrees and HashLife's numbers.

    Converted nodes are remembered, so a new generation or an edit costs only its changes.
    """

    def __init__(self, nodes: Nodes, leaves: Leaves, memory: int) -> None:
        self._nodes, self._leaves = nodes, leaves
        self._depth = LEVEL - leaves.level  # Levels within a tile.
        self._tile_batch = min(leaves.batch >> 2 * self._depth, BATCH)
        self._allowance = min(memory // (4000 * leaves.planes), MOST_REMEMBERED)
        self.forget()

    def forget(self) -> None:
        self._trees: dict[int, Tree] = {EMPTY: None}
        self._numbers: dict[Tree, int] = {None: EMPTY}
        self._pattern_size = 0

    def trim(self) -> None:
        """Start afresh once most of what is remembered must be from earlier generations."""
        self._pattern_size = self._pattern_size or len(self._numbers) - 1
        if len(self._numbers) > 2 * self._pattern_size + self._allowance:
            self.forget()

    def number_of(self, tree: Tree) -> Work[int]:
        numbers, layers = self._numbers, []
        layer = [tree] if tree and tree not in numbers else []
        while layer:
            layers.append(layer)
            below: dict[Tree, None] = {}
            for batch in _batches(layer):
                below |= {q: None for node in batch for q in node.quarters if q not in numbers}
                yield None
            layer = [node for node in below if node]
        for layer in reversed(layers):
            for batch in _batches(layer, self._tile_batch if layer[0].tile else BATCH):
                if batch[0].tile:
                    found = yield from self._number_tiles([node.tile for node in batch])
                else:
                    keys = [numbers[quarter] for node in batch for quarter in node.quarters]
                    found = yield from self._join(np.array(keys, np.uint32))
                self._pair(found.tolist(), batch)
                yield None
        return numbers[tree]

    def _join(self, quarters: Numbers) -> Work[Numbers]:
        return self._nodes.numbers_of(quarters.reshape(-1, 4))

    def _number_tiles(self, batch: list[bytes]) -> Work[Numbers]:
        leaves = self._leaves
        words = tiles.stack(batch, leaves.planes)
        keys = leaves.from_tiles(words)
        numbers = yield from leaves.numbers_of(keys.reshape(-1, leaves.key_words))
        for depth in reversed(range(self._depth)):
            numbers = yield from self._join(numbers.reshape(-1, 2, 1 << depth, 2).swapaxes(1, 2))
        return numbers

    def tree_of(self, number: int, level: int) -> Work[Tree]:
        trees, layers = self._trees, []
        layer = [number] if number not in trees else []
        while layer and level > LEVEL:
            below: set[int] = set()
            for batch in _batches(layer):
                quarters = self._nodes.keys_of(np.array(batch, np.uint32)).ravel().tolist()
                layers.append((level, batch, quarters))
                below.update(quarters)
                yield None
            layer, level = [quarter for quarter in below if quarter not in trees], level - 1
        for batch in _batches(layer, self._tile_batch):
            self._pair(batch, [Node(LEVEL, NOTHING, tile) for tile in self._tiles_of(batch)])
            yield None
        for level, batch, quarters in reversed(layers):
            parts = map(trees.__getitem__, quarters)
            self._pair(batch, [Node(level, four) for four in zip(*[parts] * 4, strict=True)])
            yield None
        return trees[number]

    def _tiles_of(self, batch: list[int]) -> list[bytes]:
        numbers = np.array(batch, np.uint32).reshape(-1, 1, 1)
        for depth in range(self._depth):
            quarters = self._nodes.keys_of(numbers).reshape(-1, 1 << depth, 2, 2)
            numbers = quarters.swapaxes(1, 2).reshape(-1, 2 << depth, 2 << depth)
        return [tile.tobytes() for tile in self._leaves.to_tiles(self._leaves.keys_of(numbers))]

    def _pair(self, numbers: list[int], nodes: list[Node]) -> None:
        self._trees.update(zip(numbers, nodes, strict=True))
        self._numbers.update(zip(nodes, numbers, strict=True))
