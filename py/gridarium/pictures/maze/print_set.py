"""The mazes of a set of worksheets or a book: all different, in order, and drawn for paper."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError
from gridarium.core.work import Work, finish
from gridarium.draw.scene import Scene
from gridarium.maze.books.pacing import hardness
from gridarium.maze.books.plan import Plan
from gridarium.maze.growth import making
from gridarium.maze.levels.bands import level_earned
from gridarium.maze.maze import Algorithm, Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solving.solvers import solving
from gridarium.pictures.maze import artwork
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.pictures.maze.still import drawing, drawing_walls
from gridarium.pictures.paper.layout import MILLIMETRE, PENCIL, usual_frame

_MOST_REPEATS = 200

Share = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
"""Like `map`, but it may work ahead in other processes."""


class Drawn(NamedTuple):
    """A maze, drawn without its answer and, if answers are wanted, with it."""

    settings: MazeSettings
    walls: bytes
    level: str  # The level that the maze has earned, if a level was asked for.
    hardness: int  # Measured only where a book is to be sorted by it.
    scene: Scene
    answer: Scene | None


@dataclass(frozen=True)
class MazeSet:
    settings: MazeSettings
    options: PrintSettings
    count: int
    algorithm: Algorithm | None
    series: Series
    at_hand: Maze | None

    def in_order(self, share: Share | None = None) -> Iterator[Drawn | float | None]:
        """The mazes, with pauses between them.

        A book's are planned or, if the settings fix their look, sorted by hardness.
        """
        if not self.options.book:
            yield from self._different(share)
        elif Plan.suits(self.settings) and not self.algorithm:
            yield from self._planned()
        else:
            mazes = list[Drawn]()
            for step in self._different(share):
                mazes += [step] if isinstance(step, Drawn) else []
                yield len(mazes) / self.count
            for _, of_a_level in groupby(mazes, lambda maze: maze.settings.level):
                yield from sorted(of_a_level, key=lambda maze: maze.hardness)

    def _planned(self) -> Iterator[Drawn | float | None]:
        settings, series, places = self.settings, self.series, range(self.count)
        levels = [series.level_of(settings, index, self.count) or "" for index in places]
        width, height = (side / MILLIMETRE / PENCIL for side in usual_frame(self.options))
        plan = Plan(settings, levels, (width, height), mixed=series.mixed)
        for index in places:
            yield (yield from self._drawn((yield from plan.making(index))))

    def _different(self, share: Share | None) -> Iterator[Drawn | float | None]:
        """A maze for each seed in turn. Small mazes repeat, so some seeds are passed over."""
        first, seen = self.settings.seed, set[bytes]()
        # Working ahead guesses that no seed is passed over. A user's code stays in this process.
        guessed = range(min(self.count, LARGEST_SEED + 1 - first))
        ahead = share(self._guess, guessed) if share and not self.algorithm else iter(())
        for index in range(self.count):
            for seed in range(first, min(first + _MOST_REPEATS, LARGEST_SEED + 1)):
                maze = next(ahead, None) or (yield from self._made(index, seed))
                if maze.walls not in seen:
                    break
                ahead = iter(())
            else:
                message = f"These settings gave only {index} of {self.count} different mazes."
                raise InputError(f"{message} Make the maze larger, or ask for fewer.", "count")
            seen.add(maze.walls)
            first = seed + 1
            yield maze

    def _guess(self, index: int) -> Drawn:
        return finish(self._made(index, self.settings.seed + index))

    def _made(self, index: int, seed: int) -> Work[Drawn]:
        settings = yield from self.series.settings_of(self.settings, index, self.count)
        wanted, maze = replace(settings, seed=seed), self.at_hand
        if not maze or maze.settings != wanted:
            maze = yield from making(wanted, self.algorithm)
        return (yield from self._drawn(maze, hardness(maze) if self.options.book else 0))

    def _drawn(self, maze: Maze, hardness: int = 0) -> Work[Drawn]:
        options, answer = self.options, None
        walls, frame = (yield from drawing_walls(maze)), usual_frame(options)
        scene = yield from drawing(maze, words=options.end_words, frame=frame, walls=walls)
        # A level's maze is small enough to solve with no pause.
        path = maze.solution() if maze.settings.level else (yield from solving(maze)).path or []
        level = level_earned(len(path)) if maze.settings.level else ""
        if options.answers:
            key, words = copy(maze), options.end_words
            if options.book:  # A book's answers are small, and have no room for words and pictures.
                key.settings, words = replace(maze.settings, pictures=None), ("", "")
            answer = yield from drawing(key, path=path, words=words, walls=walls)
            if options.book or options.greys:
                answer = artwork.bold_answer(answer, greys=options.greys)
        return Drawn(maze.settings, bytes(maze.openings), level, hardness, scene, answer)
