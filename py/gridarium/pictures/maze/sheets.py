"""Mazes on paper: a set of worksheets or a book, with the answers at the back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count as counting
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.scene import Scene, Shape, Text
from gridarium.draw.shaping import check_printable
from gridarium.maze.maze import Algorithm, Maze
from gridarium.maze.settings import MazeSettings
from gridarium.pictures.maze import artwork
from gridarium.pictures.maze.print_command import reprint
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_set import Drawn, MazeSet, Share
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.pictures.paper import book
from gridarium.pictures.paper.cover import Artwork
from gridarium.pictures.paper.layout import (
    PENCIL,
    Layout,
    Puzzle,
    Sheet,
    blank_sheet,
    framed,
    heading,
    layout,
    name_line,
)
from gridarium.pictures.paper.printout import Pages, Printout
from gridarium.pictures.paper.settings import TABLES

MOST_MAZES = 500
MOST_CELLS = 2_000_000
LEGIBLE = 1.2  # The narrowest passage in an answer key, in millimetres.
# A book's answers need wider passages, as a printer's thinnest line is a quarter of a millimetre.
_LEGIBLE_IN_A_BOOK = 1.5
_NAME_LINE = 190
_LEADING = 1.3


class _Numbered(NamedTuple):
    number: int
    name: str
    drawn: Drawn


@dataclass
class Worksheets(Printout):
    """`count` different mazes, from the settings' seed onward.

    An `algorithm` given as a function has no name, so the command calls it `algorithm_flag`.
    """

    settings: MazeSettings
    options: PrintSettings
    count: int = 1
    algorithm: Algorithm | None = None
    algorithm_flag: str = ""
    series: Series = field(default_factory=Series)
    # A finished maze, which is printed in place of whatever its settings give today.
    at_hand: Maze | None = None
    share: Share | None = None
    made: int = 0
    # How many of the mazes so far have earned another level than was asked for.
    relabelled: int = 0
    millimetres: float = math.inf  # The narrowest path on the pages so far.

    def __post_init__(self) -> None:
        settings, series, count = self.settings, self.series, self.count
        if not 1 <= count <= MOST_MAZES:
            raise InputError(f"A PDF holds from 1 to {MOST_MAZES} mazes, not {count:,}.", "count")
        if count * settings.rough_cells > MOST_CELLS:
            message = f"A PDF holds at most {MOST_CELLS:,} cells in all. Ask for fewer mazes."
            raise InputError(message, "count")
        self._level_names = self.options.level_names(series.levels(settings))
        self._chapters, self._samples = self._contents(), list[Scene]()
        # The command knows nothing of names, so it could not make their shapes.
        self._command = (
            None if series.spell else reprint(settings, count, series, self.algorithm_flag)
        )

    @property
    def remark(self) -> str:
        """A warning for the preview, if any maze so far has earned another level than was asked."""
        if not self.relabelled:
            return ""
        return "A maze whose answer is too long or short for its level shows the level that it has."

    def share_done(self) -> float:
        return self.made / self.count

    def subject(self) -> str:
        return "" if self.options.book else str(self._command or "")

    def check_texts(self) -> None:
        super().check_texts()
        for name in self.series.names:
            check_printable(name, "names", self.options.heading)

    def chapters(self) -> list[book.Chapter]:
        return [*self._chapters.values()]

    def artwork(self) -> Work[Artwork]:
        options, names = self.options, [it.name for it in self.chapters() if it.rank and it.name]
        levels = " – ".join(dict.fromkeys(names[:1] + names[-1:]))
        usual = f"{self.count} mazes, each a little harder than the one before."
        usual += " The answers are at the back." * options.answers
        return Artwork(
            (yield from artwork.picture(self.settings.seed)),
            artwork.mascots(),
            self._samples,
            artwork.pattern,
            options.subtitle or levels,
            options.blurb.strip() or usual,
        )

    def example(self) -> Work[tuple[str, Sequence[Scene]]]:
        maze, answer = yield from artwork.example()
        answer = artwork.bold_answer(answer, greys=self.options.greys)
        return artwork.INSTRUCTIONS, [maze, answer]

    def spare_grid(self) -> Scene:
        return artwork.spare_grid()

    def puzzle_pages(self) -> Pages:
        options, self.made, self.relabelled = self.options, 0, 0
        numbers, mazes = counting(options.first_page), list[_Numbered]()
        wanted = MazeSet(
            self.settings, options, self.count, self.algorithm, self.series, self.at_hand
        )
        for step in wanted.in_order(self.share):
            if not isinstance(step, Drawn):
                yield step
                continue
            name = self.series.names[len(mazes)] if self.series.names else ""
            mazes.append(_Numbered(len(mazes) + 1, name, step))
            self.relabelled += step.level != (step.settings.level or "")
            self.made = len(mazes)
            if self.made % options.per_page == 0 or self.made == self.count:
                first = (self.made - 1) // options.per_page * options.per_page
                yield self._maze_page(mazes[first:], next(numbers))
        self._samples = [each.drawn.scene for each in mazes[:: math.ceil(self.count / 3)]]
        keys = [
            Puzzle(each.drawn.answer, self._caption(each)) for each in mazes if each.drawn.answer
        ]
        while keys:
            number = next(numbers)
            arranged = self._answer_layout(keys, number)
            yield self._answer_page(keys, arranged, number)
            del keys[: len(arranged.frames)]

    def _contents(self) -> dict[str | None, book.Chapter]:
        """The book's chapters by level. The chapter of answers is under the empty name."""
        options, chapters = self.options, dict[str | None, book.Chapter]()
        for index in range(self.count):
            level = self.series.level_of(self.settings, index, self.count)
            if level and level not in chapters:
                page = options.first_page + index // options.per_page
                chapters[level] = book.Chapter(self._level_names[level], len(chapters) + 1, page)
        if options.answers:
            page = options.first_page + math.ceil(self.count / options.per_page)
            chapters[""] = book.Chapter(options.word_answers, 0, page)
        return chapters

    def _label(self, maze: _Numbered) -> str:
        return f"{self.options.word_maze} {maze.number}".strip()

    def _caption(self, maze: _Numbered) -> str:
        if self.options.book:
            return self._label(maze)
        word = self.options.word_seed.strip()
        seed = word and f"{word} {maze.drawn.settings.seed}"
        parts = maze.name or self._label(maze), self._level_names.get(maze.drawn.level), seed
        return " · ".join(filter(None, parts))

    def _maze_page(self, mazes: Sequence[_Numbered], number: int) -> Scene:
        options, first = self.options, mazes[0]
        # With one maze to a page, a book's heading is that maze's label.
        headed = options.book and options.per_page == 1
        puzzles = [
            Puzzle(each.drawn.scene, "" if headed else self._caption(each)) for each in mazes
        ]
        footer = book.FOOTER if options.book else 0
        sheet, frames, millimetres = layout(options, number, puzzles, options.per_page, footer)
        self._check_pencil(millimetres)
        if options.book:
            text = self._label(first) if headed else options.heading
            ranks = max(each.rank for each in self._chapters.values()) if self._chapters else 0
            head = book.running_head(sheet, text, self._chapter_of(mazes), ranks)
        else:
            room = min(_NAME_LINE, sheet.body.width / 2)
            start, y = sheet.body.width - room, sheet.body.y + 14
            rule = name_line(sheet, options.word_name, first.name, start, y)
            head = [heading(sheet, options.heading, room + 10 if rule else 0), *rule]
        shapes = [*head, *framed(puzzles, frames), *self._page_number(sheet, number)]
        return sheet.scene(shapes, "A page of mazes")

    def _chapter_of(self, mazes: Sequence[_Numbered]) -> book.Chapter | None:
        """The level at the head of a page, which may be one that the book has no chapter for."""
        if not (level := mazes[0].drawn.level):
            return None
        return self._chapters.get(level) or book.Chapter(self._level_names.get(level, ""), 0, 0)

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
        """The layout of a page of answers.

        Nobody draws on them, so a page takes as many as can still be read.
        """
        options, lines = self.options, self._command_lines(blank_sheet(self.options, number))
        footer = book.FOOTER if options.book else sum(_LEADING * each.size for each in lines)
        enough = next((places for places in TABLES if places >= self.count), max(TABLES))
        tried = [layout(options, number, keys[:n], n, footer) for n in TABLES if n <= enough]
        least = _LEGIBLE_IN_A_BOOK if options.book else LEGIBLE
        return next((each for each in tried[::-1] if each.millimetres >= least), tried[0])

    def _answer_page(self, keys: Sequence[Puzzle], arranged: Layout, number: int) -> Scene:
        options, sheet = self.options, arranged.sheet
        parts = "" if options.book else options.title.strip(), options.word_answers.strip()
        shapes = [heading(sheet, ": ".join(filter(None, parts))), *framed(keys, arranged.frames)]
        shapes += [*self._page_number(sheet, number), *self._command_lines(sheet)]
        return sheet.scene(shapes, "A page of answers")

    def _page_number(self, sheet: Sheet, number: int) -> list[Shape]:
        return [book.page_number(sheet, number)] if self.options.book else []

    def _command_lines(self, sheet: Sheet) -> list[Text]:
        """The command at the foot of the answers.

        A book has none, since a child reads its answers.
        """
        if self.options.book or not (self.options.command and self._command):
            return []
        lines, size = self._command.lines(sheet.body.width)
        return [
            Text(text, sheet.body.x, sheet.bottom + _LEADING * size * up, size, "muted", "start")
            for up, text in enumerate(lines, 1 - len(lines))
        ]
