"""What a pupil's code produced, as plain data, and a stand-in that produces it again.

Code can change anything in the Python that it runs in, its check included. So a pass counts only
when the stand-in passes the same check in another Python, where the code itself has never run.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from gridarium.learn.watched import WatchedCode
from gridarium.workshop.user_code import UserCode

if TYPE_CHECKING:  # Every pupil gets a new Python, which should import only the engines it needs.
    from gridarium.cat import Board
    from gridarium.core.chance import Chance
    from gridarium.dungeon import DungeonSettings, Site
    from gridarium.maze.maze import Maze, Steps

T = TypeVar("T")
Results = Iterator[Any]
"""One result for each call of the pupil's function, in the order of the calls."""


class NotedCode(WatchedCode):
    """A pupil's code, whose results the checks add to a list."""

    def __init__(self, source: str, name: str, results: list[object], **builtins: object) -> None:
        self.results = results
        super().__init__(source, name, **builtins)


def noted(program: UserCode, result: T) -> T:
    """Note the result of one call, if the program is a pupil's that is being marked."""
    if isinstance(program, NotedCode):
        program.results.append(result)
    return result


def walls_of(maze: Maze) -> tuple[str, list[tuple[int, int]]]:
    """One stage of a maze's growth, as it is noted."""
    return maze.openings.hex(), list(maze.tunnels.items())


class StandIn(UserCode):
    """A program that answers each call with the next of the results, and runs nobody's code."""

    def __init__(self, kind: str, results: Results) -> None:
        super().__init__("", "results.py")
        self._repeat = partial(_REPEATERS[kind], results)

    def function(self, signature: str) -> Callable[..., Any]:
        return self._repeat


def _dig(results: Results, site: Site, _settings: DungeonSettings, _chance: Chance) -> None:
    tiles = next(results)
    site.tiles[:] = [
        [tiles[row][column] for column in range(site.columns)] for row in range(site.rows)
    ]


def _grow(results: Results, maze: Maze, _chance: Chance) -> Steps:
    yield ()
    for openings, tunnels in next(results):
        memoryview(maze.openings)[:] = bytes.fromhex(openings)  # This refuses another size.
        maze.tunnels = dict(tunnels)
        yield ()


def _solve(results: Results, _maze: Maze) -> Generator[object, None, object]:
    visited, path = next(results)
    yield from visited
    return path


def _choose(results: Results, _board: Board, _chance: Chance) -> object:
    return tuple(next(results))


def _lives(results: Results, *_cells: int) -> object:
    return next(results)


_REPEATERS: dict[str, Callable[..., object]] = {
    "dungeon": _dig,
    "maze": _grow,
    "solver": _solve,
    "cat": _choose,
    "life": _lives,
}
