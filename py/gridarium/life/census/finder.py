"""Finds the clusters in the kernel's tiles, by flooding out from one cell after another."""

import numpy as np

from gridarium.life.census.kernel import FULL, LEVEL, MOST_TILES, SIDE, Kernel, word_of
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.program import Program, compiled

GAP = 2  # Two cells that are no further apart than this have a neighbour in common.
MOST_CELLS = 1_000_000


class Finder(Program):
    found = Variable()

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        # The cells, alive in either generation, that no flood has reached yet.
        self.unvisited = Array(np.uint32, MOST_TILES, SIDE)
        # A row of `clusters` is the first cell's x and y, and where the cluster's rows in `cells`
        # end.
        self.clusters = Array(np.int32, MOST_CELLS, 3)
        # A row of `cells` is a cell's offset from its cluster's first cell, and 1 if it is alive
        # now.
        self.cells = Array(np.int32, MOST_CELLS, 3)

    @compiled
    def find(self) -> int:
        """Find the clusters, and return how many there are, or `FULL` if the arrays are full."""
        if self.kernel.population(0) + self.kernel.population(1) > MOST_CELLS:
            return FULL
        planes, tiles = self.kernel.planes, self.kernel.laid + 1
        for tile in range(1, tiles):
            for row in range(SIDE):
                word = word_of(row)
                self.unvisited[tile, row] = planes[2 * tile, word] | planes[2 * tile + 1, word]
        self.found, count = 0, 0
        for tile in range(1, tiles):
            for row in range(SIDE):
                while self.unvisited[tile, row]:
                    bits = self.unvisited[tile, row]
                    x = self.kernel.places[tile, 0] * SIDE + (bits - 1 & ~bits).bit_count()
                    y = self.kernel.places[tile, 1] * SIDE + row
                    self.flood(x, y)
                    for column, number in enumerate((x, y, self.found)):
                        self.clusters[count, column] = number
                    count += 1
        return count

    @compiled
    def flood(self, x: int, y: int) -> None:
        visited = self.found
        self.visit(x, y, 0, 0)
        while visited < self.found:
            across, down = self.cells[visited, 0], self.cells[visited, 1]
            for dy in range(-GAP, GAP + 1):
                for dx in range(-GAP, GAP + 1):
                    self.visit(x + across + dx, y + down + dy, across + dx, down + dy)
            visited += 1

    @compiled
    def visit(self, x: int, y: int, across: int, down: int) -> None:
        tile, row, bit = self.kernel.map[y >> LEVEL, x >> LEVEL], y & SIDE - 1, 1 << (x & SIDE - 1)
        if self.unvisited[tile, row] & bit:
            self.unvisited[tile, row] ^= bit
            plane = 2 * tile + (self.kernel.generation - 1 & 1)
            is_alive = self.kernel.planes[plane, word_of(row)] & bit != 0
            for column, number in enumerate((across, down, is_alive)):
                self.cells[self.found, column] = number
            self.found += 1
