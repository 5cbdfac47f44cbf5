"""From settings to a maze: a step at a time, or all at once."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.work import Work, finish
from gridarium.maze.algorithms import algorithm_named
from gridarium.maze.finishing.braid import braid
from gridarium.maze.finishing.forks import fewer_forks
from gridarium.maze.finishing.rerouting import reroute
from gridarium.maze.finishing.tuning import tune
from gridarium.maze.finishing.weave import weave
from gridarium.maze.grid import Cell, Grid
from gridarium.maze.levels.bands import LEVELS, outside
from gridarium.maze.masks.mask import Mask
from gridarium.maze.maze import Algorithm, Maze, RectangleMaze, Steps
from gridarium.maze.needs import unmet_need
from gridarium.maze.routes import led_to_ends, read_route
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import SHAPES
from gridarium.maze.solving.difficulty import decisions, measuring

MOST_TRIALS = 60
_STEPS_BETWEEN_PAUSES = 500
_CELLS_SAMPLED = 200


class Growth:
    """An algorithm at work on `maze`. `latest` holds the cells of its last step.

    For a level this is just one candidate, numbered `trial`: `choosing` finds the right one.
    That one is then `tuned` to the level, if it falls short.
    """

    def __init__(
        self,
        settings: MazeSettings,
        algorithm: Algorithm | None = None,
        trial: int = 0,
        *,
        tuned: bool = True,
    ) -> None:
        # The work of someone's own algorithm is shown as it is, unless a mask is in its way.
        tuned = tuned and (algorithm is None or bool(settings.mask))
        algorithm = algorithm or algorithm_named(settings.algorithm_name)
        if need := unmet_need(algorithm, settings.shape, masked=bool(settings.mask)):
            raise InputError(f"This algorithm needs {need}.", "algorithm")
        grid = grid_for(settings.shape, settings.size, settings.mask)
        kind = RectangleMaze if settings.shape == "square" and not grid.masked else Maze
        route = read_route(settings.route, grid) if settings.route else []
        if route:
            route = led_to_ends(route, grid, settings.entrance, settings.exit)
        self.maze: Maze = kind(grid, settings, route or ())
        chance = Chance(f"{settings.seed}/{trial}" if trial else settings.seed)
        self.generator = algorithm(self.maze, chance)
        self.latest: Sequence[Cell] = next(self.generator, ())
        self.finished = False
        self._steps = chain(self.generator, _afterwards(self.maze, chance, tuned=tuned))

    def advance(self, steps: int) -> None:
        maze, taken = self.maze, list(islice(self._steps, steps))
        maze.steps += len(taken)
        if len(taken) < steps:
            self.finished, self.latest = True, ()
            if len(maze.grid.cells) == 1:  # A lone cell can get no passage to mark it as used.
                maze.used[maze.entrance] = True
        elif taken:
            self.latest = taken[-1]

    def end_as(self, maze: Maze) -> None:
        """Skip to the end, where a maze that was finished earlier takes this one's place."""
        self.maze, self.finished, self.latest, self._steps = maze, True, (), chain()

    @property
    def share_done(self) -> float | None:
        """The share of the cells that are used, judged from a sample.

        It is None once all are, since some algorithms use every cell from the start.
        """
        used, cells = self.maze.used, self.maze.grid.cells
        sample = cells[:: (len(cells) // _CELLS_SAMPLED) | 1]
        share = sum(map(used.__getitem__, sample)) / len(sample)
        return share if share < 1 else None

    def finishing(self) -> Work[Maze]:
        while not self.finished:
            self.advance(_STEPS_BETWEEN_PAUSES)
            yield None
        return self.maze


def _afterwards(maze: Maze, chance: Chance, *, tuned: bool) -> Steps:
    """Finish the maze that an algorithm leaves, with the tuning, bridges and loops asked for."""
    settings = maze.settings
    if settings.level and settings.mask:  # A name may need more cells than its level has.
        yield from fewer_forks(maze, chance, LEVELS[settings.level].decisions[1])
    elif settings.level and tuned and not settings.braid:
        level = LEVELS[settings.level]
        # Bridges keep the answer's length, but its decisions cannot be counted before them.
        if not settings.weave or outside(len(maze.solution()), level.solution):
            yield from reroute(maze, chance, level)
    if settings.weave:
        yield from weave(maze, chance, settings.weave)
    if settings.braid:
        yield from braid(maze, chance, settings.braid)
    if tuned and settings.level and settings.mask:
        yield from tune(maze, chance, LEVELS[settings.level])


def make_maze(settings: MazeSettings | None = None, algorithm: Algorithm | None = None) -> Maze:
    """The finished maze. An `algorithm` given as a function takes the place of the named one."""
    return finish(making(settings or MazeSettings(), algorithm))


def making(settings: MazeSettings, algorithm: Algorithm | None = None) -> Work[Maze]:
    trial, maze = yield from _best_trial(settings, algorithm)
    return maze or (yield from Growth(settings, algorithm, trial).finishing())


def choosing(settings: MazeSettings, algorithm: Algorithm | None = None) -> Work[int]:
    """Find the number of the first trial whose maze suits the level, or else of the nearest."""
    return (yield from _best_trial(settings, algorithm))[0]


def _best_trial(
    settings: MazeSettings, algorithm: Algorithm | None
) -> Work[tuple[int, Maze | None]]:
    """The number of the best trial, and its maze if that suits the level with no tuning."""
    if not settings.level:
        return 0, None
    level, trials = LEVELS[settings.level], []
    for trial in range(MOST_TRIALS):
        maze = yield from Growth(settings, algorithm, trial, tuned=False).finishing()
        # Most trials fail by their answer alone, which is much quicker to judge than the rest.
        answer = maze.solution()
        at_least = level.miss_by_answer(len(answer), decisions(maze, answer))
        if not at_least and not level.miss((yield from measuring(maze, answer))):
            return trial, maze
        trials.append((at_least, trial, maze, answer))
    nearest = math.inf, 0
    for at_least, trial, maze, answer in sorted(trials):
        if at_least <= nearest[0]:
            nearest = min(nearest, (level.miss((yield from measuring(maze, answer))), trial))
    return nearest[1], None


@lru_cache(maxsize=1)  # A grid never changes, and mazes often come in sets.
def grid_for(shape: str, size: tuple[int, int], mask: str) -> Grid:
    grid = SHAPES[shape](*size)
    return Mask.from_code(mask).cut(grid) if mask else grid
