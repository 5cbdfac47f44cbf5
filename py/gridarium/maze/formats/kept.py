"""A finished maze as data, so that it stays the same whatever would be chosen for it today."""

from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import chain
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
MOST_LOCKS = 5


@dataclass(frozen=True)
class Obstacles:
    """What a stage has besides walls. In a `dark` one, only what is near can be seen."""

    locks: tuple[tuple[Cell, Cell, Cell], ...] = ()  # A key, and the two sides of its door.
    # The cell before each arrow, and the cell after it.
    one_ways: tuple[tuple[Cell, Cell], ...] = ()
    ice: tuple[Cell, ...] = ()
    dark: bool = False


@dataclass(frozen=True)
class KeptMaze:
    """The fields are a `Maze`'s, with `openings` in hexadecimal. `trial` is as for `Growth`.

    Every stage has `obstacles`, if only empty ones, but for those that format 2 dealt.
    """

    size: tuple[int, int]
    openings: str
    tunnels: tuple[tuple[Cell, int], ...]
    ends: tuple[Cell, Cell]
    doors: tuple[Door | None, Door | None]
    steps: int
    trial: int
    obstacles: Obstacles | None = None

    @classmethod
    def of(cls, maze: Maze, trial: int = 0, obstacles: Obstacles | None = None) -> Self:
        tunnels, ends = tuple(maze.tunnels.items()), (maze.entrance, maze.exit)
        size, walls = maze.settings.size, maze.openings.hex()
        return cls(size, walls, tunnels, ends, maze.doors, maze.steps, trial, obstacles)

    @classmethod
    def read(cls, packed: str, settings: MazeSettings) -> Self:
        """Read the text that `packed` wrote.

        It is checked, since it may come from anyone's link.
        """
        fields = read_json(unpack(packed))
        kept = cls(**{name: _as_tuples(value) for name, value in fields.items()})
        numbers = *kept.size, *kept.ends, kept.steps, kept.trial
        if any(type(it) is not int or it < 0 for it in numbers) or max(kept.size) > LONGEST_SIDE:
            raise InputError(DAMAGED)
        maze = kept.maze(settings)
        if not _is_sound(maze) or (kept.obstacles is not None and not _fit(kept.obstacles, maze)):
            raise InputError(DAMAGED)
        return kept

    @cached_property
    def packed(self) -> str:
        return pack_json(asdict(self))

    def maze(self, settings: MazeSettings) -> Maze:
        """Rebuild the maze. `settings` give the shape of the grid, and any mask."""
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
    return KeptMaze.of(maze, trial)


def _as_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return Obstacles(**{name: _as_tuples(each) for name, each in value.items()})
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


def _is_sound(maze: Maze) -> bool:
    """Whether each passage is open from both its cells, and every cell named is on the grid."""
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


def _fit(obstacles: Obstacles, maze: Maze) -> bool:
    """Whether obstacles suit a maze: all are on the grid, doors and arrows are in passages, and a
    slide on the ice can end.
    """
    if not isinstance(obstacles, Obstacles) or len(obstacles.locks) > MOST_LOCKS:
        return False
    passages = [*obstacles.one_ways, *((before, behind) for _, before, behind in obstacles.locks)]
    cells = [*obstacles.ice, *chain(*obstacles.locks, *obstacles.one_ways)]
    return (
        all(type(cell) is int for cell in cells)
        and set(cells) <= set(maze.grid.cells)
        and all(other in maze.passages(cell) for cell, other in passages)
        and (not obstacles.ice or maze.settings.shape == "square")
    )
