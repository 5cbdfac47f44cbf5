"""Leaves for any rule of up to 256 states, a byte to a cell, stepped by its decision tree."""

import numpy as np

from gridarium.life.cells import tiles
from gridarium.life.cells.tiles import SIDE, Words
from gridarium.life.engines.hashlife.leaves import Leaves
from gridarium.life.engines.hashlife.records import ROW, Numbers
from gridarium.life.families.decision_tree import DecisionTree
from gridarium.simd.arrays import Array
from gridarium.simd.lanes import U32x4
from gridarium.simd.program import varying

LEAF_SIDE, BOARD_SIDE = 4, 8
ACROSS = SIDE // LEAF_SIDE  # Leaves in a row of a tile.
# Every tree gets at least this much room, so that most rules share all of the code but `leap`.
USUAL_BRANCHES = 1 << 18
# Picks the first four bytes from each of four rows of the board.
FIRST_FOURS = (0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27)


class TreeLeaves(Leaves):
    """Leaves 4 cells square, with a word for each row."""

    level = 2

    def __init__(self, tree: DecisionTree, memory: int) -> None:
        super().__init__(LEAF_SIDE, memory)
        self._order, self._root = self.key = tree.order, int(tree.root)
        self._branches = Array(np.int32, max(len(tree.branches), USUAL_BRANCHES))
        self._branches.write(0, tree.branches)
        self._board = Array(np.uint8, BOARD_SIDE**2)

    @varying
    def leap(self, nw: int, ne: int, sw: int, se: int, generations: int, phase: int) -> int:
        """Step the board of four leaves in place, and return the leaf in its middle.

        Each generation loses a cell all round, and is written over the last from the top left.
        """
        self._lay_out(0, nw, ne)
        self._lay_out(LEAF_SIDE * BOARD_SIDE, sw, se)
        side = BOARD_SIDE
        for _ in range(generations):
            side -= 2
            for start in range(0, side * BOARD_SIDE, BOARD_SIDE):
                for corner in range(start, start + side, 2):
                    self._board[corner], self._board[corner + 1] = self._next_two(corner)
        first = (side - LEAF_SIDE >> 1) * (BOARD_SIDE + 1)
        upper, lower = self._board.vector(first), self._board.vector(first + 2 * BOARD_SIDE)
        self.rows.set_vector(self.count, upper.shuffled(lower, FIRST_FOURS))
        return self.find()

    def _lay_out(self, at: int, *leaves: int) -> None:
        west, east = (U32x4(self.rows.vector(leaf & ROW)) for leaf in leaves)
        self._board.set_vector(at, west.shuffled(east, (0, 4, 1, 5)))
        self._board.set_vector(at + 2 * BOARD_SIDE, west.shuffled(east, (2, 6, 3, 7)))

    def _next_two(self, corner: int) -> list[int]:
        """The next states of the cell south-east of a corner, and of the cell after that."""
        walks = [self._root, self._root]
        for across, down in self._order:
            first = (down + 1) * BOARD_SIDE + across + 1
            states = self._board[corner, first], self._board[corner, first + 1]
            walks = [self._branches[at + state] for at, state in zip(walks, states, strict=True)]
        return walks

    def from_tiles(self, words: Words) -> Numbers:
        rows = tiles.unpack(words).view(np.uint32).reshape(-1, ACROSS, LEAF_SIDE, ACROSS)
        return rows.swapaxes(2, 3)

    def to_tiles(self, keys: Numbers) -> Words:
        return tiles.pack(keys.swapaxes(2, 3).ravel().view(np.uint8).reshape(-1, SIDE, SIDE))
