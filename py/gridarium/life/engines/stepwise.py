"""Holds the rectangle round a pattern as an array, a byte a cell, and asks the rule to step it."""

from collections.abc import Iterator
from math import inf
from time import perf_counter
from typing import NamedTuple

import numpy as np

from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States
from gridarium.life.cells.viewport import Viewport
from gridarium.life.engines.engine import Engine, TileCount, TooLargeError, count_tiles
from gridarium.life.grid import Grid, Rect, grown
from gridarium.life.rules import Rule

BAND = 1 << 17  # Cells that are stepped together: few enough to stay in the cache.
BYTES_A_CELL = 5  # A cell is held in this generation, a padded copy, the next one and a landmark.


class Patch(NamedTuple):
    """A fixed rectangle of states, indexed [row, column], with its corner at (x, y)."""

    states: States
    x: int = 0
    y: int = 0

    @property
    def rect(self) -> Rect:
        return self.x, self.y, self.states.shape[1], self.states.shape[0]

    def within(self, rect: Rect) -> States:
        return Viewport(*rect).showing(self.states, self.x, self.y)

    def trimmed(self) -> "Patch":
        rows = _span(self.states.max(axis=1, initial=0))
        columns = _span(self.states[rows].max(axis=0, initial=0))
        return Patch(self.states[rows, columns], self.x + columns.start, self.y + rows.start)


Step = tuple[int, Patch]  # A number of generations, and what they end in.


class Stepwise(Engine):
    name, means = "Stepwise", "NumPy"

    def __init__(self, rule: Rule, memory: int) -> None:
        super().__init__(memory)
        self.rule = rule

    def load(self, cells: Cells, generation: int) -> None:
        rect = cells.bounds or (0, 0, 0, 0)
        self._check_room(rect)
        self._patch = Patch(cells.to_array(rect), *rect[:2])
        self._cells: Cells | None = cells
        self._stepping: Iterator[Step | None] | None = None
        self.generation, self._steps, self._landmark = generation, 0, (generation, self._patch)

    def _check_room(self, rect: Rect) -> None:
        if rect[2] * rect[3] > (most := self.memory // BYTES_A_CELL):
            raise TooLargeError(
                f"The pattern is too large. Under this rule, the rectangle round it may hold "
                f"{most:,} cells.",
                "engine",
            )

    def advance_to(self, generation: int, deadline: float) -> None:
        while self.generation < generation:
            stepping = self._stepping or self._stepping_on(generation - self.generation)
            self._stepping = None  # A generator that has raised cannot be resumed.
            if stepped := next(stepping):
                self.generation, self._patch = self.generation + stepped[0], stepped[1]
                self._cells = None
                self._skip_repeats(generation)
            else:
                self._stepping = stepping
            if perf_counter() > deadline:
                break

    def after(self, patch: Patch, generations: int) -> Patch:
        """What a patch of an even generation becomes. This replaces the pattern that was loaded."""
        self._patch, self._stepping, self.generation = patch, None, 0
        self._steps, self._landmark = 0, (0, patch)
        self.advance_to(generations, inf)
        return self._patch

    def _window(self, spread: int) -> Rect:
        """The rectangle in which there can be cells, once they have spread by `spread`."""
        grid, rect = self.rule.grid, grown(self._patch.rect, spread)
        x, y, width, height = grid.clip(rect) or (0, 0, 1, 1)
        crosses_side, crosses_end = width < rect[2], height < rect[3]
        if grid.twisted and (crosses_side or crosses_end):
            crosses_side = crosses_end = True
        if grid.wraps and crosses_side:
            x, width = grid.left, grid.width
        if grid.wraps and crosses_end:
            y, height = grid.top, grid.height
        self._check_room(grown((x, y, width, height), self.rule.reach))
        return x, y, width, height

    def _stepping_on(self, most: int) -> Iterator[Step | None]:
        """Step one generation, pausing after each band of rows and skipping a band's empty ends."""
        rule, reach = self.rule, self.rule.reach
        x, y, width, height = window = self._window(reach)
        padded = surrounded(self._patch.within(grown(window, reach)), window, rule.grid, reach)
        new, rows = np.zeros((height, width), np.uint8), max(BAND // width, 4 * reach)
        for top in range(0, height, rows):
            if top:
                yield None
            band = padded[top : top + rows + 2 * reach]
            used = _span(band.max(axis=0))
            left, right = max(used.start - 2 * reach, 0), min(used.stop, width)
            if left < right:
                corner = x + left - rule.grid.left + y + top - rule.grid.top
                stepped = rule.step(band[:, left : right + 2 * reach], self.generation, corner)
                new[top : top + rows, left:right] = stepped
        yield 1, Patch(new, x, y).trimmed()

    def _skip_repeats(self, goal: int) -> None:
        """Once the pattern has come back to a landmark, skip whole periods (Brent's method)."""
        (then, old), new = self._landmark, self._patch
        period, across, down = self.generation - then, new.x - old.x, new.y - old.y
        may_move = not self.rule.grid.bounded or not (across or down)
        # B0 needs an even period, and triangles need an even shift.
        in_step = period % 2 == 0 and (across + down) % 2 == 0
        if not new.states.size:
            self.generation = goal
        elif may_move and in_step and _same(old.states, new.states):
            laps = (goal - self.generation) // period
            self.generation += laps * period
            self._patch = Patch(new.states, new.x + laps * across, new.y + laps * down)
        self._steps += 1
        if self._steps.bit_count() == 1:
            self._landmark = self.generation, self._patch

    def cells(self) -> Cells:
        if self._cells is None:
            self._cells = Cells.from_array(*self._patch)
        return self._cells

    def tile_count(self) -> TileCount:
        return count_tiles(self.cells())

    def population(self) -> int:
        states = self._patch.states
        return int(np.count_nonzero(states & 1 if self.rule.markings else states))

    def bounds(self) -> Rect | None:
        return self._patch.rect if self._patch.states.size else None

    def render(self, view: Viewport) -> States:
        return super().render(view) if view.shrink else view.showing(*self._patch)


def surrounded(padded: States, window: Rect, grid: Grid, reach: int) -> States:
    """Fill the padding with the cells across the grid's edges, along each axis the window spans."""
    spans_width, spans_height = window[2] == grid.width, window[3] == grid.height
    if grid.twisted and spans_width and spans_height:
        across, down = np.arange(-1, grid.width + 1), np.arange(-1, grid.height + 1)
        for x, y in ((across, down[[0, -1], None]), (across[[0, -1], None], down)):
            from_x, from_y = grid.joined(*np.broadcast_arrays(x, y))
            padded[y + 1, x + 1] = padded[from_y.astype(np.intp) + 1, from_x.astype(np.intp) + 1]
    elif grid.wraps and not grid.twisted:
        for lines, spans in ((padded.T, spans_width), (padded, spans_height)):
            if spans:
                lines[:reach], lines[-reach:] = lines[-2 * reach : -reach], lines[reach : 2 * reach]
    return padded


def _span(line: States) -> slice:
    """The stretch of a line from its first entry that is not 0 to its last."""
    used = line.nonzero()[0]
    return slice(int(used[0]), int(used[-1]) + 1) if len(used) else slice(0, 0)


def _same(one: States, other: States) -> bool:
    """Whether two patches have the same states.

    One row is compared first, as that mostly decides.
    """
    middle = len(one) // 2
    return (
        one.shape == other.shape
        and one[middle].tobytes() == other[middle].tobytes()
        and one.tobytes() == other.tobytes()
    )
