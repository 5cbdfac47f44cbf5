"""Larger than Life with a square neighbourhood, 16 cells at a time in WebAssembly.

Each column's count of live cells slides down with the row: one cell comes in, and one goes out. A
cell's count is then the sum of the columns around it.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import TypeVar

import numpy as np

from gridarium.life.engines.stepwise import Patch, Step, Stepwise
from gridarium.life.families.ranged import RangedRule, Spans
from gridarium.life.grid import grown
from gridarium.simd.arrays import Array
from gridarium.simd.lanes import U8x16, U16x8
from gridarium.simd.program import Program, compiled, translated
from gridarium.simd.runtimes import best_runtime

Lanes = TypeVar("Lanes", U8x16, U16x8)

FURTHEST = 32  # Beyond this range, the running sums of `families.sums` are quicker.
MOST_CELLS = 1 << 25  # The most cells that the kernel holds of each of its two generations.
WIDEST = 1 << 16
# Cells stepped in one call. Copying in and out is slow, so a call makes several generations.
CELLS_A_TRIP = 1 << 24
SHORTEST_TRIP, LONGEST_TRIP = 6, 64
SPARE = 32  # Bytes after each row, for vectors that run over its end.


def suits(rule: RangedRule) -> bool:
    is_square = rule.code == "M" and rule.range <= FURTHEST
    return is_square and not rule.fills_space and bool(best_runtime())


class Boxes(Stepwise):
    means = "WebAssembly SIMD"

    def __init__(self, rule: RangedRule, memory: int) -> None:
        super().__init__(rule, memory)
        self._kernel = translated(Kernel(rule), key=(rule.name.partition(":")[0]))

    def _stepping_on(self, most: int) -> Iterator[Step | None]:
        reach, (*_, width, height) = self.rule.reach, self._patch.rect
        count = min(most, LONGEST_TRIP, CELLS_A_TRIP // (width * height + 1) + 1)
        if not self.rule.grid.bounded:  # Each generation needs a wider margin.
            count = min(count, min(width, height) // (8 * reach) + SHORTEST_TRIP)
        window = self._window(count * reach)
        x, y, width, height = grown(window, reach)
        pitch = width + SPARE
        if pitch * height > MOST_CELLS or pitch > WIDEST:
            yield from super()._stepping_on(most)
            return
        grid, kernel, size = self.rule.grid, self._kernel, pitch * height
        padded = np.zeros((height, pitch), np.uint8)
        padded[:, :width] = self._patch.within((x, y, width, height))
        kernel.cells.write(0, padded)
        kernel.cells.clear(size, 2 * size)
        wraps = (grid.wraps and window[2] == grid.width, grid.wraps and window[3] == grid.height)
        kernel.run(count, *window[2:], *wraps)
        after = count % 2 * size
        states = kernel.cells.read(after, after + size).reshape(height, pitch)
        yield count, Patch(states[reach:-reach, reach : width - reach], *window[:2]).trimmed()


class Kernel(Program):
    """A generation is rows of `pitch` bytes, with a border of `reach` cells all round."""

    def __init__(self, rule: RangedRule) -> None:
        self.rule, self.reach, self.side = rule, rule.reach, 2 * rule.reach + 1
        self.cells = Array(np.uint8, 2 * MOST_CELLS)
        self.columns = Array(np.uint8, WIDEST + SPARE)

    @compiled
    def run(self, count: int, width: int, height: int, joins_sides: int, joins_ends: int) -> None:
        pitch = width + 2 * self.reach + SPARE
        size = pitch * (height + 2 * self.reach)
        for turn in range(count):
            now = (turn & 1) * size
            if joins_sides:
                self.wrap_sides(now, pitch, width, height)
            if joins_ends:
                self.wrap_ends(now, pitch, height)
            self.step(now, size - now, pitch, width, height)

    @compiled
    def wrap_sides(self, start: int, pitch: int, width: int, height: int) -> None:
        for row in range(self.reach, self.reach + height):
            left = start + row * pitch
            for at in range(left, left + self.reach):
                self.cells[at] = self.cells[at + width]
                self.cells[at + width + self.reach] = self.cells[at + self.reach]

    @compiled
    def wrap_ends(self, start: int, pitch: int, height: int) -> None:
        border, lap = self.reach * pitch, height * pitch
        for at in range(start, start + border - 16, 16):  # The last 16 bytes are spare.
            self.cells.set_vector(at, self.cells.vector(at + lap))
            self.cells.set_vector(at + lap + border, self.cells.vector(at + border))

    @compiled
    def step(self, now: int, after: int, pitch: int, width: int, height: int) -> None:
        # A comparison gives -1 where it holds, so subtracting it counts.
        wide = width + 2 * self.reach
        self.columns.clear(0, pitch)
        for row in range(self.side - 1):
            for x in range(0, wide, 16):
                alive = self.cells.vector(now + row * pitch + x) == 1
                self.columns.set_vector(x, self.columns.vector(x) - alive)
        for row in range(height):
            leaving = now + row * pitch
            coming = leaving + (self.side - 1) * pitch
            for x in range(0, wide, 16):
                alive = self.cells.vector(coming + x) == 1
                self.columns.set_vector(x, self.columns.vector(x) - alive)
            middle = (row + self.reach) * pitch + self.reach
            for x in range(0, width, 16):
                cells = self.cells.vector(now + middle + x)
                self.cells.set_vector(after + middle + x, self.next_states(cells, x))
            self.cells.set_vector(after + middle + width, U8x16(0))
            for x in range(0, wide, 16):
                alive = self.cells.vector(leaving + x) == 1
                self.columns.set_vector(x, self.columns.vector(x) + alive)

    def next_states(self, cells: U8x16, x: int) -> U8x16:
        rule, alive = self.rule, cells == 1
        columns = [self.columns.vector((x, across)) for across in range(self.side)]
        # The columns count the cell itself, whether or not the rule does.
        more = 0 if rule.middle else 1
        survivals = tuple((low + more, high + more) for low, high in rule.survivals)
        survives, is_born = (_within(columns, spans) for spans in (survivals, rule.births))
        lives = survives & alive | is_born & (cells == 0)
        if rule.states == 2:
            return lives & 1  # type: ignore[no-any-return]
        older = (cells + 1) & (cells != 0) & (cells != rule.states - 1)
        return lives & 1 | older & ~lives  # type: ignore[no-any-return]


def _within(columns: list[U8x16], spans: Spans) -> U8x16:
    """A mask that is all ones in each lane where the sum of the columns lies in a span."""
    together = 254 // len(columns)  # This many columns can be added without overflowing a byte.
    groups = [columns[at : at + together] for at in range(0, len(columns), together)]
    sums = [sum(group[1:], group[0]) for group in groups]
    if len(sums) == 1:
        return _in_spans(sums[0], spans)
    even, odd = [U16x8(it) & 255 for it in sums], [U16x8(it) >> 8 for it in sums]
    low, high = (_in_spans(sum(half[1:], half[0]), spans) for half in (even, odd))
    return U8x16(low & 0x00FF | high & 0xFF00)


def _in_spans(counts: Lanes, spans: Spans) -> Lanes:
    tests: list[Lanes] = [counts - low <= high - low for low, high in spans] or [counts ^ counts]
    return reduce(or_, tests)
