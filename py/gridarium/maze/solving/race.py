"""Solvers side by side in one maze, each taking one step at a time."""

from collections.abc import Iterable

from gridarium.core.work import Work
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES
from gridarium.maze.maze import Maze
from gridarium.maze.solving.solvers import SOLVERS, Solver, Solving


class Race:
    """The built-in solvers, after any of one's own. The fewest steps to the exit win."""

    def __init__(self, maze: Maze, own: Iterable[Solver] = ()) -> None:
        entrants: list[str | Solver] = [*own, *SOLVERS]
        self.runners = [Solving(maze, solver) for solver in entrants]

    @property
    def steps(self) -> int:
        return max(runner.steps for runner in self.runners)

    @property
    def finished(self) -> bool:
        return all(runner.path is not None for runner in self.runners)

    def advance(self, steps: int) -> None:
        for runner in self.runners:
            runner.advance(steps)

    def finishing(self) -> Work["Race"]:
        while not self.finished:
            self.advance(CELLS_BETWEEN_PAUSES)
            yield None
        return self

    def place(self, runner: Solving) -> int | None:
        """A solver's place in the race, from 1, or None if it has found no path.

        Equals share one.
        """
        ahead = [each for each in self.runners if each.path and each.steps < runner.steps]
        return len(ahead) + 1 if runner.path else None
