"""Mazes on paper: a set of worksheets or a book, with the answers at the back."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count as counting
from typing import NamedTuple

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.pdf import Document
from gridarium.draw.scene import Scene, Shape, Text
from gridarium.draw.shaping import check_printable
from gridarium.maze.growth import making
from gridarium.maze.maze import Algorithm, Maze
from gridarium.maze.settings import MazeSettings
from gridarium.maze.solving.solvers import solving
from gridarium.pictures.maze import book
from gridarium.pictures.maze.page_layout import (
    PENCIL,
    Layout,
    Puzzle,
    Sheet,
    blank_sheet,
    framed,
    heading,
    layout,
    name_line,
    usual_frame,
)
from gridarium.pictures.maze.print_command import reprint
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_settings import TABLES, WORDS, PrintSettings
from gridarium.pictures.maze.still import drawing

MOST_MAZES = 500
MOST_CELLS = 2_000_000
LEGIBLE = 1.2  # The narrowest passage in an answer key, in millimetres.
_MOST_REPEATS = 200
_NAME_LINE = 190
_LEADING = 1.3


class _Made(NamedTuple):
    """A maze of the set, drawn without its answer and, if answers are wanted, with it."""

    number: int
    settings: MazeSettings
    name: str
    scene: Scene
    answer: Scene | None


@dataclass
class Worksheets:
    """`count` different mazes, from the settings' seed onward.

    An `algorithm` given as a function has no name, so the command calls it `algorithm_flag`.
    """

    settings: MazeSettings
    options: PrintSettings
    count: int = 1
    algorithm: Algorithm | None = None
    algorithm_flag: str = ""
    series: Series = field(default_factory=Series)
    at_hand: Maze | None = None  # It is printed in place of whatever its settings give today.
    made: int = 0
    millimetres: float = math.inf  # The narrowest path on the pages so far.

    def __post_init__(self) -> None:
        settings, series, count = self.settings, self.series, self.count
        if not 1 <= count <= MOST_MAZES:
            raise InputError(f"A PDF holds from 1 to {MOST_MAZES} mazes, not {count:,}.", "count")
        if count * settings.rough_cells > MOST_CELLS:
            message = f"A PDF holds at most {MOST_CELLS:,} cells in all. Ask for fewer mazes."
            raise InputError(message, "count")
        self._level_names = self.options.level_names(series.levels(settings))
        self._chapters = self._contents()
        # The command knows nothing of names, so it could not make their shapes.
        self._command = (
            None if series.spell else reprint(settings, count, series, self.algorithm_flag)
        )

    def pdf(self) -> Work[bytes]:
        """Yields the share of the mazes that are made."""
        options, texts = self.options, self.options.texts()
        for name in ("title", "subtitle", "author", *WORDS):
            check_printable(texts[name], name, options.heading)
        for name in self.series.names:
            check_printable(name, "names", options.heading)
        document = Document(options.heading)
        document.describe(Author=options.author, Subject=str(self._command or ""))
        for step in self.pages():
            if isinstance(step, Scene):
                document.add_page(step)
            yield step if isinstance(step, float) else self.made / self.count
        return document.finish()

    def pages(self) -> Iterator[Scene | float | None]:
        """Every page in order. Whatever is not a page is a pause in the work."""
        options, self.made = self.options, 0
        if options.book:
            chapters = [*self._chapters.values()]
            yield (yield from book.cover(options, self.settings.seed, chapters))
            yield book.contents(options, chapters)
        numbers = counting(book.FIRST_MAZE_PAGE if options.book else 1)
        mazes, seen = list[_Made](), set[bytes]()
        for first in range(0, self.count, options.per_page):
            for index in range(first, min(first + options.per_page, self.count)):
                seed = mazes[-1].settings.seed + 1 if mazes else self.settings.seed
                mazes.append((yield from self._make(index, seed, seen)))
                self.made = index + 1
            yield self._maze_page(mazes[first:], next(numbers))
        keys = [Puzzle(each.answer, self._caption(each)) for each in mazes if each.answer]
        while keys:
            number = next(numbers)
            arranged = self._answer_layout(keys, number)
            yield self._answer_page(keys, arranged, number)
            del keys[: len(arranged.frames)]

    def _make(self, index: int, seed: int, seen: set[bytes]) -> Work[_Made]:
        settings = yield from self.series.settings_of(self.settings, index, self.count)
        maze = yield from self._next_different(settings, seed, seen)
        options, answer = self.options, None
        scene = yield from drawing(maze, words=options.end_words, frame=usual_frame(options))
        if options.answers:
            path = (yield from solving(maze)).path or ()
            # A book's answers are so small that words beside them could not be read.
            words = ("", "") if options.book else options.end_words
            answer = yield from drawing(maze, path=path, words=words)
        name = self.series.names[index] if self.series.names else ""
        return _Made(index + 1, maze.settings, name, scene, answer)

    def _next_different(self, settings: MazeSettings, first: int, seen: set[bytes]) -> Work[Maze]:
        """Small mazes repeat, so a seed that gives one already seen is passed over."""
        for seed in range(first, min(first + _MOST_REPEATS, LARGEST_SEED + 1)):
            wanted, maze = replace(settings, seed=seed), self.at_hand
            if not maze or maze.settings != wanted:
                maze = yield from making(wanted, self.algorithm)
            if (walls := bytes(maze.openings)) not in seen:
                seen.add(walls)
                return maze
        message = f"These settings gave only {len(seen)} of {self.count} different mazes."
        raise InputError(f"{message} Make the maze larger, or ask for fewer.", "count")

    def _contents(self) -> dict[str | None, book.Chapter]:
        """The chapter of each level, and under "" that of the answers."""
        options, chapters = self.options, dict[str | None, book.Chapter]()
        for index in range(self.count):
            level = self.series.level_of(self.settings, index, self.count)
            if level and level not in chapters:
                page = book.FIRST_MAZE_PAGE + index // options.per_page
                chapters[level] = book.Chapter(self._level_names[level], len(chapters) + 1, page)
        if options.answers:
            page = book.FIRST_MAZE_PAGE + math.ceil(self.count / options.per_page)
            chapters[""] = book.Chapter(options.word_answers, 0, page)
        return chapters

    def _label(self, maze: _Made) -> str:
        return f"{self.options.word_maze} {maze.number}".strip()

    def _caption(self, maze: _Made) -> str:
        if self.options.book:
            return self._label(maze)
        word, level = self.options.word_seed.strip(), maze.settings.level or ""
        seed = word and f"{word} {maze.settings.seed}"
        parts = maze.name or self._label(maze), self._level_names.get(level), seed
        return " · ".join(filter(None, parts))

    def _maze_page(self, mazes: Sequence[_Made], number: int) -> Scene:
        options, first = self.options, mazes[0]
        headed = options.book and options.per_page == 1  # Its heading is the maze's own label.
        puzzles = [Puzzle(each.scene, "" if headed else self._caption(each)) for each in mazes]
        footer = book.FOOTER if options.book else 0
        sheet, frames, millimetres = layout(options, number, puzzles, options.per_page, footer)
        self._check_pencil(millimetres)
        if options.book:
            text = self._label(first) if headed else options.heading
            ranks = max(each.rank for each in self._chapters.values()) if self._chapters else 0
            head = book.running_head(sheet, text, self._chapters.get(first.settings.level), ranks)
        else:
            room = min(_NAME_LINE, sheet.body.width / 2)
            start, y = sheet.body.width - room, sheet.body.y + 14
            rule = name_line(sheet, options.word_name, first.name, start, y)
            head = [heading(sheet, options.heading, room + 10 if rule else 0), *rule]
        shapes = [*head, *framed(puzzles, frames), *self._page_number(sheet, number)]
        return sheet.scene(shapes, "A page of mazes")

    def _check_pencil(self, millimetres: float) -> None:
        """Note the narrowest path, and refuse a page too crowded for its level."""
        self.millimetres = min(self.millimetres, millimetres)
        if self.settings.level and millimetres < PENCIL and self.options.per_page > 1:
            raise InputError(
                f"At {self.options.per_page} to a page this level’s paths would be "
                f"{millimetres:.1f} mm wide, and a pencil needs {PENCIL}. Put fewer on a page.",
                "per-page",
            )

    def _answer_layout(self, keys: Sequence[Puzzle], number: int) -> Layout:
        """Answers are only looked at, so they go as many to a page as can still be read."""
        options, lines = self.options, self._command_lines(blank_sheet(self.options, number))
        footer = book.FOOTER if options.book else sum(_LEADING * each.size for each in lines)
        enough = next((places for places in TABLES if places >= self.count), max(TABLES))
        tried = [layout(options, number, keys[:n], n, footer) for n in TABLES if n <= enough]
        return next((each for each in tried[::-1] if each.millimetres >= LEGIBLE), tried[0])

    def _answer_page(self, keys: Sequence[Puzzle], arranged: Layout, number: int) -> Scene:
        options, sheet = self.options, arranged.sheet
        parts = "" if options.book else options.title.strip(), options.word_answers.strip()
        shapes = [heading(sheet, ": ".join(filter(None, parts))), *framed(keys, arranged.frames)]
        shapes += [*self._page_number(sheet, number), *self._command_lines(sheet)]
        return sheet.scene(shapes, "A page of answers")

    def _page_number(self, sheet: Sheet, number: int) -> list[Shape]:
        return [book.page_number(sheet, number)] if self.options.book else []

    def _command_lines(self, sheet: Sheet) -> list[Text]:
        """A book's answers are a child's pages too, so it has none."""
        if self.options.book or not (self.options.command and self._command):
            return []
        lines, size = self._command.lines(sheet.body.width)
        return [
            Text(text, sheet.body.x, sheet.bottom + _LEADING * size * up, size, "muted", "start")
            for up, text in enumerate(lines, 1 - len(lines))
        ]
