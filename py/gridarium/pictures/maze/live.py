"""A maze that is changing, drawn in bands of rows. Only a band that has changed is drawn again."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from gridarium.draw.scene import Box, Shape
from gridarium.maze.maze import Maze
from gridarium.maze.shapes import SquareGrid
from gridarium.pictures.maze import marks, outlines, overview, tints

MOST_CELLS_AS_LINES = 32_000
# The size of a band when it is drawn as lines (False), and as pixels (True).
_CELLS_IN_A_BAND = {False: 160, True: 8000}

Tinter = Callable[[range], bytes]
"""Gives the tints of some cells."""


class _Band(NamedTuple):
    state: tuple[bytes, ...]
    floors: tuple[Shape, ...]
    walls: tuple[Shape, ...]


class LiveMaze:
    """Draws a changing maze until a deadline.

    `behind` then says whether some bands still show an older state.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.behind = False
        self._bands: dict[range, _Band] = {}
        self._turn = 0
        self._sampler = overview.Sampler(maze.grid)
        self._sampled: _Band | None = None

    def layers(
        self, window: Box | None, tinter: Tinter, seconds: float
    ) -> tuple[list[Shape], list[Shape]]:
        """The floor and the walls: as lines if the window holds few enough cells, or as pixels."""
        grid, deadline = self.maze.grid, perf_counter() + seconds
        rows = range(grid.rows)
        if window and grid.size > MOST_CELLS_AS_LINES:
            x, y, width, height = window
            rows = grid.rows_within((x, y), (x + width, y + height))
        coarse = bool(rows) and len(outlines.cells_in(grid, rows)) > MOST_CELLS_AS_LINES
        if coarse and not isinstance(grid, SquareGrid):
            return self._samples(tinter, deadline), []
        height = max(1, _CELLS_IN_A_BAND[coarse] // grid.columns)
        tops = range(rows.start - rows.start % height, rows.stop, height)
        wanted = [range(top, min(top + height, grid.rows)) for top in tops]
        self._refresh(wanted, tinter, coarse, deadline)
        self._bands = {rows: self._bands[rows] for rows in wanted if rows in self._bands}
        bands = self._bands.values()
        floors = [shape for band in bands for shape in band.floors]
        return floors, [shape for band in bands for shape in band.walls]

    def _refresh(self, wanted: list[range], tinter: Tinter, coarse: bool, deadline: float) -> None:
        maze = self.maze
        # Bands take turns, so that none is left out when there is never time for them all.
        for count in range(len(wanted)):
            rows = wanted[(self._turn + count) % len(wanted)]
            # The rows on either side have a say in the walls that they share with this band.
            near = range(max(0, rows.start - 1), min(maze.grid.rows, rows.stop + 1))
            shades = tinter(outlines.cells_in(maze.grid, rows))
            state = shades, maze.walls(outlines.cells_in(maze.grid, near)), bytes([coarse])
            old = self._bands.get(rows)
            if old is None or old.state != state:
                self._bands[rows] = self._drawn(rows, state, old, coarse)
                if perf_counter() > deadline:
                    self._turn, self.behind = self._turn + count + 1, True
                    return
        self._turn, self.behind = 0, False

    def _drawn(
        self, rows: range, state: tuple[bytes, ...], old: _Band | None, coarse: bool
    ) -> _Band:
        maze = self.maze
        if coarse:
            return _Band(state, (overview.square_strip(maze, rows, state[0]),), ())
        # A woven maze's floor follows its walls.
        if old and old.state[::2] == state[::2] and not maze.settings.weave:
            floors = old.floors
        else:
            floors = tuple(tints.floors(maze, rows, state[0]))
        if old and old.state[1:] == state[1:]:
            return _Band(state, floors, old.walls)
        return _Band(state, floors, (marks.wall_path(maze, outlines.walls(maze, rows)),))

    def _samples(self, tinter: Tinter, deadline: float) -> list[Shape]:
        maze, sampler = self.maze, self._sampler
        state = tinter(range(maze.grid.size)), bytes(maze.openings), bytes([sampler.ready])
        while not sampler.ready:
            sampler.extend()
            if perf_counter() > deadline:
                break
        if self._sampled is None or self._sampled.state != state or not state[2][0]:
            self._sampled = _Band(state, (sampler.picture(maze, state[0]),), ())
        self.behind = not sampler.ready
        return list(self._sampled.floors)
