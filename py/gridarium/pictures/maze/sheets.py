"""Mazes on paper: a set of worksheets, with their answers at the back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.pdf import Document
from gridarium.draw.scene import Box, Scene
from gridarium.maze.growth import making
from gridarium.maze.maze import Algorithm, Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solvers import solving
from gridarium.pictures.maze.page_layout import (
    TABLES,
    PrintSettings,
    Puzzle,
    layout,
    reprint_command,
    sheet,
)
from gridarium.pictures.maze.still import drawing

MOST_MAZES = 500
MOST_CELLS = 2_000_000
PENCIL = 3  # The narrowest passage that a pencil can follow, in millimetres.
LEGIBLE = 1.2  # And the narrowest in an answer key.


@dataclass
class Worksheets:
    """`count` different mazes, from the settings' seed onward.

    An `algorithm` given as a function has no name, so the footer calls it `algorithm_flag`.
    """

    settings: MazeSettings
    options: PrintSettings
    count: int = 1
    algorithm: Algorithm | None = None
    algorithm_flag: str = ""
    made: int = 0
    millimetres: float = 0  # The width of a passage, once the first maze is made.

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_MAZES:
            message = f"A PDF holds from 1 to {MOST_MAZES} mazes, not {self.count:,}."
            raise InputError(message, "count")
        if self.count * self.settings.rough_cells > MOST_CELLS:
            message = f"A PDF holds at most {MOST_CELLS:,} cells in all. Ask for fewer mazes."
            raise InputError(message, "count")
        self._recipe = reprint_command(self.settings, self.algorithm_flag)

    def pdf(self) -> Work[bytes]:
        """Yields the share of the mazes that are made."""
        document = Document(self.options.title or "Mazes")
        for page in self.pages():
            if isinstance(page, Scene):
                document.add_page(page)
            yield self.made / self.count
        return document.finish()

    def pages(self) -> Iterator[Scene | float | None]:
        """The puzzles and then the answers. Whatever is not a page is a pause in the work."""
        options, seen = self.options, set[bytes]()
        puzzles: list[Puzzle] = []
        keys: list[Puzzle] = []
        seed = self.settings.seed
        for number in range(1, self.count + 1):
            maze = yield from self._next_different(seed, seen)
            self.made, seed = number, maze.settings.seed + 1
            puzzles.append(Puzzle(number, maze.settings.seed, (yield from drawing(maze))))
            self._check_pencil(puzzles[-1].scene.box)
            if options.answers:
                path = (yield from solving(maze)).path or ()
                keys.append(puzzles[-1]._replace(scene=(yield from drawing(maze, path=path))))
            if len(puzzles) == options.per_page or number == self.count:
                yield sheet(puzzles, options, self.settings, self._recipe)
                puzzles = []
        if keys:
            options = replace(options, per_page=self._keys_to_a_page(keys[0].scene.box))
            for start in range(0, len(keys), options.per_page):
                page = keys[start : start + options.per_page]
                yield sheet(page, options, self.settings, self._recipe, answers=True)

    def _next_different(self, first_seed: int, seen: set[bytes]) -> Work[Maze]:
        """Small mazes repeat, so a seed that gives one already seen is passed over."""
        for seed in range(first_seed, min(first_seed + 200, LARGEST_SEED + 1)):
            maze = yield from making(replace(self.settings, seed=seed), self.algorithm)
            if (walls := bytes(maze.openings)) not in seen:
                seen.add(walls)
                return maze
        message = f"These settings gave only {len(seen)} of {self.count} different mazes."
        raise InputError(f"{message} Make the maze larger, or ask for fewer.", "count")

    def _check_pencil(self, box: Box) -> None:
        """A level promises room for a pencil."""
        self.millimetres = layout(self.options, box, self._recipe).millimetres
        if self.settings.level and self.millimetres < PENCIL and self.options.per_page > 1:
            raise InputError(
                f"At {self.options.per_page} to a page this level’s paths would be "
                f"{self.millimetres:.1f} mm wide, and a pencil needs {PENCIL}. "
                "Put fewer on a page.",
                "per-page",
            )

    def _keys_to_a_page(self, box: Box) -> int:
        """Answers are only looked at, so they go as many to a page as can still be read."""
        tried = (replace(self.options, per_page=number) for number in TABLES)
        legible = [o.per_page for o in tried if layout(o, box, self._recipe).millimetres >= LEGIBLE]
        most = max([self.options.per_page, *legible])
        return next((number for number in TABLES if self.count <= number <= most), most)
