"""The colours of the floor. A maze's tints are a byte a cell, each an index into COLOURS."""

import re
from collections.abc import Iterator

from gridarium.core.work import Work
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Path
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES
from gridarium.maze.maze import Maze
from gridarium.maze.solving.difficulty import flood
from gridarium.pictures.maze import woven
from gridarium.pictures.maze.outlines import floor

BEYOND, UNUSED, FLOOR, VISITED, ANSWER, NEAREST = range(6)
HEAT_STEPS = 24
LETTERS = NEAREST + 7  # The tint under a mask's letters is one of the heat map's warm ones.
WALL = 31  # All ones, so that it covers any other tint when the two are joined with "or".

_WARM = Mix("card", "#e8b23a", 0.6)
_HEAT = [
    Mix("card", _WARM, 2 * share) if share < 0.5 else Mix(_WARM, "accent", 1.7 * (share - 0.5))
    for share in (step / HEAT_STEPS for step in range(1, HEAT_STEPS + 1))
]
_NAMED: list[Colour] = ["paper", "wash", "card", Mix("card", "cool", 0.3), "accent", *_HEAT]
COLOURS = (*_NAMED, *["ink"] * (WALL + 1 - len(_NAMED)))

_GROUND = Mix("line", "muted", 0.15)
_MOST_CELLS_ON_GROUND = 10_000

_SAME = re.compile(rb"([^\0])\1*", re.DOTALL)


def plain(maze: Maze, cells: range) -> bytes:
    """UNUSED or FLOOR for each cell, or BEYOND where the mask has taken it away."""
    span = slice(cells.start, cells.stop)
    present = bytes(map(bool, maze.grid.sides[span])) if maze.grid.masked else b"\1" * len(cells)
    return (int.from_bytes(present) + int.from_bytes(maze.used[span])).to_bytes(len(cells))


def shaded(maze: Maze, cells: range, tint: int = UNUSED) -> bytes:
    """A tint all over a mask's shape, but not between its pieces, so that letters stay apart."""
    grid = maze.grid
    return bytes(tint if grid.sides[cell] and cell not in grid.joins else BEYOND for cell in cells)


def heat(maze: Maze) -> Work[bytes]:
    """Tints that deepen with the steps from the entrance."""
    steps, furthest = [-1] * maze.grid.size, 0
    for count, (cell, furthest, _) in enumerate(flood(maze, [maze.entrance])):
        steps[cell] = furthest
        if count % CELLS_BETWEEN_PAUSES == 0:
            yield None
    shades = [NEAREST + step * HEAT_STEPS // (furthest + 1) for step in range(furthest + 1)]
    return bytes(map([*shades, BEYOND].__getitem__, steps))


def floors(maze: Maze, rows: range, tints: bytes) -> Iterator[Path]:
    """A shape for each tint in some rows. `tints` begins at the first of those rows."""
    runs: dict[int, list[str]] = {}
    grid, first = maze.grid, maze.grid.row_starts[rows.start]
    for cells in map(grid.row, rows):
        for run in _SAME.finditer(tints, cells.start - first, cells.stop - first):
            outline = _floor(maze, range(first + run.start(), first + run.end()))
            runs.setdefault(run[1][0], []).append(outline)
    for tint, outlines in runs.items():
        # The stroke hides the hairlines that would show between one area and the next.
        yield Path("".join(outlines), COLOURS[tint], COLOURS[tint], width=0.12)


def between_passages(maze: Maze) -> tuple[Path, ...]:
    """The ground under a woven maze, which tells the gaps from the passages on a screen."""
    grid = maze.grid
    if not maze.settings.weave or grid.size > _MOST_CELLS_ON_GROUND:
        return ()
    cells = "".join(floor(grid, range(cell, cell + 1)) for cell in grid.cells)
    return (Path(cells, _GROUND, _GROUND, width=0.12),)


def _floor(maze: Maze, run: range) -> str:
    if maze.settings.weave and maze.used[run[0]]:
        return "".join(woven.floor(maze, cell) for cell in run)
    return floor(maze.grid, run)
