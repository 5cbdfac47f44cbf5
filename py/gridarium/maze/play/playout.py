"""A maze being grown and then solved, as far as the visitor has watched."""

from copy import copy
from functools import cached_property
from time import perf_counter

from gridarium.core.work import Work
from gridarium.maze.formats.kept import KeptMaze
from gridarium.maze.growth import Growth, choosing
from gridarium.maze.levels.bands import Difficulty
from gridarium.maze.maze import Algorithm, Maze
from gridarium.maze.play.course import Course
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solving.difficulty import measuring
from gridarium.maze.solving.race import Race
from gridarium.maze.solving.solvers import Solving

TO_THE_END = 10**15
_STEPS_BETWEEN_CLOCKS = 100


class Playout:
    """A maze's growth, and then its solver or race.

    If a maze is `kept`, the growth ends as that maze, whatever today's algorithm makes.
    """

    def __init__(
        self, settings: MazeSettings, algorithm: Algorithm | None, kept: KeptMaze | None = None
    ) -> None:
        self.growth, self._kept = Growth(settings, algorithm, kept.trial if kept else 0), kept
        self._obstacles = kept.obstacles if kept else None
        self.solving: Solving | None = None
        self.race: Race | None = None
        self.figures: Difficulty | None = None
        self._choosing = self._choose(settings, algorithm) if settings.level and not kept else None
        self._measuring = self._measure()

    @property
    def maze(self) -> Maze:
        return self.growth.maze

    @cached_property
    def course(self) -> Course:
        """The maze to walk in, once it is finished."""
        return Course(self.maze, self._obstacles)

    @property
    def at_rest(self) -> bool:
        """Whether there are no more steps to take."""
        if self.race:
            return self.race.finished
        return self.growth.finished and (self.solving is None or self.solving.path is not None)

    def watch(self, search: Solving | Race | None) -> None:
        """Put one solver on show in the finished maze, or a race, or neither."""
        self.solving = search if isinstance(search, Solving) else None
        self.race = search if isinstance(search, Race) else None

    def lane(self, runner: Solving) -> "Playout":
        """A copy of this playout that shows just one of a race's solvers."""
        lane = copy(self)
        lane.watch(runner)
        return lane

    def advance(self, steps: int, deadline: float) -> None:
        """Grow the maze or, if it is finished, run the solver or the race."""
        for _ in self._choosing or ():
            if perf_counter() > deadline:
                return
        worker = (self.race or self.solving) if self.growth.finished else self.growth
        while worker and steps and not self.at_rest:
            worker.advance(batch := min(steps, _STEPS_BETWEEN_CLOCKS))
            steps -= batch
            if self.growth.finished:
                self._end_as_kept()
            if perf_counter() > deadline:
                return

    def measure(self, deadline: float) -> bool:
        """Work on the finished maze's figures; say whether any work is left."""
        return self.growth.finished and any(perf_counter() > deadline for _ in self._measuring)

    def growing(self, steps: int = TO_THE_END) -> Work[None]:
        if steps == TO_THE_END:
            self._end_as_kept()
        # The search is wrapped so that Stop does not close it, since Play must carry on with it.
        yield from (None for _ in self._choosing or ())
        while not self.growth.finished and self.maze.steps < steps:
            self.advance(steps - self.maze.steps, perf_counter() + 0.01)
            yield self.growth.share_done

    def searching(self, steps: int = TO_THE_END) -> Work[None]:
        while (search := self.race or self.solving) and not self.at_rest and search.steps < steps:
            self.advance(steps - search.steps, perf_counter() + 0.01)
            yield self._share(self.solving.visited) if self.solving else None

    def _end_as_kept(self) -> None:
        if self._kept:
            self.growth.end_as(self._kept.maze(self.maze.settings))
            self._kept = None

    def _share(self, cells: int) -> float | None:
        """The share of the grid that `cells` are, as progress; None once they are all of it."""
        return cells / len(self.maze.grid.cells) if cells < len(self.maze.grid.cells) else None

    def _choose(self, settings: MazeSettings, algorithm: Algorithm | None) -> Work[None]:
        trial = yield from choosing(settings, algorithm)
        self.growth = Growth(settings, algorithm, trial)

    def _measure(self) -> Work[None]:
        self.figures = yield from measuring(self.maze)
