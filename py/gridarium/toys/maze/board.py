"""What has come of a maze's settings: its growth, and then whatever is done with the maze."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

from gridarium.core.errors import InputError
from gridarium.maze.difficulty import Difficulty, measuring
from gridarium.maze.growth import Growth, choosing
from gridarium.maze.maze import Algorithm, Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solvers import SOLVERS, Solving
from gridarium.maze.walk import Walk
from gridarium.maze.work import Work
from gridarium.pictures.maze import tints
from gridarium.toys.common.snapshot import DAMAGED, State

TO_THE_END = 10**15
LONGEST_WALK = 1_000_000
_STEPS_BETWEEN_CLOCKS = 100


@dataclass(frozen=True)
class Bookmark:
    """How far a board had got. A maze is never stored: it is grown again from its seed."""

    steps: int = 0
    playing: bool = False
    solver: str = ""
    solver_steps: int = 0
    heat: bool = False
    walk: str = ""
    moves: int = 0
    seconds: float = 0.0

    @classmethod
    def read(cls, state: State) -> "Bookmark":
        """A state from anyone's link."""
        mark, blank = cls(**state), vars(cls())
        well_typed = all(type(value) is type(blank[name]) for name, value in vars(mark).items())
        numbers = mark.steps, mark.solver_steps, mark.moves, mark.seconds
        if not (
            well_typed
            and all(0 <= number <= TO_THE_END for number in numbers)
            and mark.solver in ("", *SOLVERS)
            and len(mark.walk) <= LONGEST_WALK
            and set(mark.walk) <= set("012345")
        ):
            raise InputError(DAMAGED)
        return mark

    def state(self) -> State:
        return {name: value for name, value in vars(self).items() if value or name == "steps"}


class Board:
    def __init__(self, settings: MazeSettings, algorithm: Algorithm) -> None:
        self.growth = Growth(settings, algorithm)
        self.solving: Solving | None = None
        self.walk: Walk | None = None
        self.showing_heat = False
        self.heat = b""
        self.figures: Difficulty | None = None
        self.bookmark: Bookmark | None = None  # One that is yet to be reached.
        self._choosing = self._choose(settings, algorithm) if settings.level else None
        self._surveying = self._survey()

    @property
    def maze(self) -> Maze:
        return self.growth.maze

    @property
    def at_rest(self) -> bool:
        """Whether there are no more steps to take."""
        return self.growth.finished and (self.solving is None or self.solving.path is not None)

    def advance(self, steps: int, deadline: float) -> None:
        """Grow the maze or, if it is finished, run the solver."""
        for _ in self._choosing or ():
            if perf_counter() > deadline:
                return
        worker = self.solving if self.growth.finished else self.growth
        while worker and steps and not self.at_rest:
            worker.advance(batch := min(steps, _STEPS_BETWEEN_CLOCKS))
            steps -= batch
            if perf_counter() > deadline:
                return

    def share_done(self) -> float | None:
        """By the cells used or visited; None for an algorithm that uses them all from the start."""
        cells = len(self.maze.grid.cells)
        done = self.solving.visited if self.solving else self.maze.used.count(1)
        return done / cells if done < cells else None

    def survey(self, deadline: float) -> bool:
        """Work on the finished maze's figures and heat map; say whether any work is left."""
        if self.growth.finished:
            for _ in self._surveying:
                if perf_counter() > deadline:
                    return True
        return False

    def mark(self, *, playing: bool) -> Bookmark:
        solving, walk = self.solving, self.walk
        return Bookmark(
            TO_THE_END if self.growth.finished else self.maze.steps,
            playing,
            solving.solver if solving else "",
            (solving.steps if solving.path is None else TO_THE_END) if solving else 0,
            self.showing_heat,
            walk.sides() if walk else "",
            walk.moves if walk else 0,
            round(walk.seconds, 1) if walk else 0.0,
        )

    def reaching(self, mark: Bookmark) -> Iterator[float | None]:
        """Go on to a bookmark, yielding the share done."""
        self.showing_heat = mark.heat
        # Wrapped, so that Stop does not close the search, which Play must carry on with.
        yield from (None for _ in self._choosing or ())
        while not self.growth.finished and self.maze.steps < mark.steps:
            self.advance(mark.steps - self.maze.steps, perf_counter() + 0.01)
            yield self.share_done()
        if self.growth.finished and mark.solver:
            self.solving = self.solving or Solving(self.maze, mark.solver)
            while not self.at_rest and self.solving.steps < mark.solver_steps:
                self.advance(mark.solver_steps - self.solving.steps, perf_counter() + 0.01)
                yield self.share_done()
        if self.growth.finished and mark.walk:
            self.walk = Walk(self.maze)
            if not self.walk.retrace(list(map(int, mark.walk))):
                self.walk = None
                raise InputError(DAMAGED)
            self.walk.moves, self.walk.seconds = mark.moves, mark.seconds

    def _choose(self, settings: MazeSettings, algorithm: Algorithm) -> Work[None]:
        trial = yield from choosing(settings, algorithm)
        self.growth = Growth(settings, algorithm, trial)

    def _survey(self) -> Work[None]:
        self.figures = yield from measuring(self.maze)
        self.heat = yield from tints.heat(self.maze)
