"""The solvers by name, and one at work. Each is a file in `searches`."""

from collections.abc import Callable
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES, Cell
from gridarium.maze.maze import Maze
from gridarium.maze.searches import Search
from gridarium.maze.searches.a_star import solve as a_star
from gridarium.maze.searches.breadth_first import solve as breadth_first
from gridarium.maze.searches.depth_first import solve as depth_first
from gridarium.maze.searches.wall_follower import solve as wall_follower


class Solver(NamedTuple):
    label: str
    search: Callable[[Maze], Search]


SOLVERS = {
    "breadth-first": Solver("Breadth-first", breadth_first),
    "depth-first": Solver("Depth-first", depth_first),
    "a-star": Solver("A*", a_star),
    "wall-follower": Solver("Wall follower", wall_follower),
}


class Solving:
    """A solver at work. `visited` counts each cell once, and `path` is None until it ends.

    It is given a built-in solver's name, or a `Solver` of one's own, whose label is then its name.
    """

    def __init__(self, maze: Maze, solver: str | Solver) -> None:
        if isinstance(solver, str) and solver not in SOLVERS:
            raise InputError(f"There is no solver {quoted(solver)}. Try {', '.join(SOLVERS)}.")
        self.solver = solver if isinstance(solver, str) else solver.label
        self.label, search = SOLVERS[solver] if isinstance(solver, str) else solver
        self.search = search(maze)
        self.seen = bytearray(maze.grid.size)
        self.steps = self.visited = 0
        self.at = maze.entrance
        self.path: list[Cell] | None = None

    def advance(self, steps: int) -> None:
        if self.path is not None:
            return
        search, seen = self.search, self.seen
        try:
            for _ in range(steps):
                self.at = at = next(search)
                self.steps += 1
                if not seen[at]:
                    self.visited += 1
                    seen[at] = True
        except StopIteration as end:
            self.path = end.value
        except Exception:
            self.path = []  # A solver that has failed cannot go on.
            raise

    def finishing(self) -> Work["Solving"]:
        while self.path is None:
            self.advance(CELLS_BETWEEN_PAUSES)
            yield None
        return self


def solve(maze: Maze, solver: str | Solver = "breadth-first") -> Solving:
    """Run a solver to its end."""
    return finish(solving(maze, solver))


def solving(maze: Maze, solver: str | Solver = "breadth-first") -> Work[Solving]:
    return Solving(maze, solver).finishing()
