"""A finished maze as data, so that it stays the same whatever would be chosen for it today."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Self

from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.snapshot import DAMAGED, pack_json, unpack
from gridarium.core.work import Work
from gridarium.maze.ends import Door
from gridarium.maze.grid import Cell
from gridarium.maze.growth import Growth, choosing, grid_for
from gridarium.maze.maze import Maze
from gridarium.maze.settings import MazeSettings

LONGEST_SIDE = 400


@dataclass(frozen=True)
class KeptMaze:
    """The fields are a `Maze`'s, with `openings` in hexadecimal. `trial` is as for `Growth`."""

    size: tuple[int, int]
    openings: str
    tunnels: tuple[tuple[Cell, int], ...]
    ends: tuple[Cell, Cell]
    doors: tuple[Door | None, Door | None]
    steps: int
    trial: int

    @classmethod
    def read(cls, packed: str, settings: MazeSettings) -> Self:
        """The inverse of `packed`. The text may be anyone's."""
        fields = read_json(unpack(packed))
        kept = cls(**{name: _as_tuples(value) for name, value in fields.items()})
        numbers = *kept.size, *kept.ends, kept.steps, kept.trial
        if any(type(it) is not int or it < 0 for it in numbers) or max(kept.size) > LONGEST_SIDE:
            raise InputError(DAMAGED)
        if not _is_sound(kept.maze(settings)):
            raise InputError(DAMAGED)
        return kept

    @cached_property
    def packed(self) -> str:
        return pack_json(asdict(self))

    def maze(self, settings: MazeSettings) -> Maze:
        """`settings` give the shape of the grid, and any mask."""
        maze = Maze(grid_for(settings.shape, self.size, settings.mask), settings)
        maze.openings, maze.tunnels = bytearray.fromhex(self.openings), dict(self.tunnels)
        (maze.entrance, maze.exit), maze.doors, maze.steps = self.ends, self.doors, self.steps
        for cell in maze.grid.cells:
            maze.used[cell] = True
        return maze


def keeping(settings: MazeSettings) -> Work[KeptMaze]:
    """Choose and grow the maze that some settings give today."""
    trial = yield from choosing(settings)
    maze = yield from Growth(settings, None, trial).finishing()
    tunnels, ends = tuple(maze.tunnels.items()), (maze.entrance, maze.exit)
    walls = maze.openings.hex()
    return KeptMaze(settings.size, walls, tunnels, ends, maze.doors, maze.steps, trial)


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


def _is_sound(maze: Maze) -> bool:
    """Whether both cells see each passage, and all that is named is on the grid."""
    grid, doors = maze.grid, [door for door in maze.doors if door]
    cells = set(grid.cells)
    return (
        len(maze.openings) == grid.size
        and {maze.entrance, maze.exit} <= cells
        and len(maze.doors) == 2
        and all(
            cell in cells and side in range(len(grid.sides[cell]))
            for cell, side in (*doors, *maze.tunnels.items())
        )
        and all(cell in maze.passages(other) for cell in cells for other in maze.passages(cell))
        and bool(maze.solution())
    )
