"""Loads patterns into the kernel, and runs each until its population gives a sign."""

import numpy as np

from gridarium.life.census.arena.finder import Finder
from gridarium.life.census.arena.kernel import CountingKernel
from gridarium.life.census.pulse import NO_SIGN, OUT_OF_TIME, STRIDE, Pulse
from gridarium.life.engines.dense.panes import LANES, SIDE
from gridarium.life.engines.dense.port import Port
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.program import Program, compiled

MOST_LOADED = 4096  # Panes of soup.
MOST_SAMPLES = 1024
MOST_EFFORT = 500_000  # Steps of a pane under a rule of range 1. Then it is Python's turn.
FULL = -9  # In place of a sign or a count: the pattern has outgrown the arrays.


class Runner(Program):
    soup = Variable()  # Which of the `soups` is next to be looked at.
    is_sifting = Variable()  # Set while the kernel holds that soup.
    _effort = Variable()
    _ahead = Variable()  # 1 if the kernel has gone a generation past the last sample.
    _population = Variable()

    def __init__(self, kernel: CountingKernel) -> None:
        reach = kernel.reach
        self._kernel, self.finder, self.pulse = kernel, Finder(kernel, 2 * reach), Pulse()
        self._most_effort = MOST_EFFORT // (1 if reach == 1 else 4 * reach)
        self.port = Port(kernel)
        self.soups = Array(np.uint32, MOST_LOADED, SIDE)  # Each is a row of panes.
        self.samples = Array(np.int32, MOST_SAMPLES)
        # For each soup: its sign, its count of samples, and where its clusters end.
        self.looks = Array(np.int32, MOST_LOADED, 3)

    @compiled
    def start(self, population: int) -> None:
        """Empty the kernel, for a pattern of at most so many cells."""
        self._kernel.empty()
        self._ahead, self._population, self.is_sifting = 0, population, False

    @compiled
    def _load_soup(self, columns: int) -> None:
        kernel, panes = self._kernel, self._kernel.panes
        self.start(columns * SIDE * SIDE)
        for column in range(columns):
            pane, given = panes.lay(column, 0), self.soup * columns + column
            for at in range(0, SIDE, LANES):
                panes.cells.set_vector((2 * pane, at), self.soups.vector((given, at)))
        for column in range(columns):
            kernel.rouse(panes.find(column, 0))

    @compiled
    def _sample(self, stride: int) -> int:
        """Run on, and give the population."""
        self._kernel.run(stride - self._ahead, 2**50)
        self._ahead, self._effort = 0, self._effort + stride * (self._kernel.awake + 1)
        self._population = self._kernel.population()
        return self._population

    @compiled
    def sample(self, samples: int, stride: int) -> int:
        """Put populations in `samples`, and say how many."""
        taken, self._effort = 0, 0
        while taken < samples and self._effort < self._most_effort:
            self.samples[taken] = self._sample(stride)
            taken += 1
        return FULL if self._kernel.panes.is_full else taken

    @compiled
    def watch(self, effort: int) -> int:
        """Run on until there is a sign or it is time to pause. Some `effort` is already spent."""
        sign, self._effort = NO_SIGN, effort
        while not sign and self._effort < self._most_effort:
            if self.pulse.count < self.pulse.due:
                self.pulse.add(self._sample(STRIDE))
            else:
                sign = self.pulse.look()
        return FULL if self._kernel.panes.is_full else sign

    @compiled
    def find_clusters(self) -> bool:
        """List the clusters of the last sample, and say whether there was room."""
        self._kernel.run(1 - self._ahead, 2**50)
        self._ahead, cells = 1, self._population + self._kernel.population()
        if self._kernel.panes.is_full or not self.finder.has_room(cells):
            return False
        self.finder.find()
        return True

    @compiled
    def sift(self, soups: int, columns: int, most_cells: int, patience: int) -> bool:
        """Run the `soups`, each to its first sign. Say whether that is done, or has only paused."""
        self._effort = 0
        while self.soup < soups:
            if not self.is_sifting:
                self._load_soup(columns)
                self.pulse.begin(0, most_cells, patience)
                self.is_sifting = True
            sign = self.watch(self._effort)
            if not sign:
                return False
            if sign > 0 or sign == OUT_OF_TIME:
                sign = sign if self.find_clusters() else FULL
            for part, number in enumerate((sign, self.pulse.count, self.finder.count)):
                self.looks[self.soup, part] = number
            self.soup, self.is_sifting = self.soup + 1, False
        return True
