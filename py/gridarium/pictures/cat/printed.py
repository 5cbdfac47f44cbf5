"""The cat's puzzles on paper: sheets or a book, with the answers at the back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise

from gridarium.cat import PUZZLE_COUNT, Board, puzzle
from gridarium.cat.puzzle_answers import ANSWERS
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.core.settings import setting
from gridarium.core.work import Work, done
from gridarium.draw.outline import circle, line
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.pictures import cat
from gridarium.pictures.cat.board import board_scene, figure_shapes
from gridarium.pictures.cat.coats import COATS
from gridarium.pictures.cat.layout import RADIUS, ROW_HEIGHT, centre
from gridarium.pictures.cat.motion import at_rest
from gridarium.pictures.paper import book
from gridarium.pictures.paper.cover import Artwork
from gridarium.pictures.paper.layout import Puzzle, framed, layout
from gridarium.pictures.paper.printout import Pages, Printout
from gridarium.pictures.paper.settings import PaperSettings, word

INSTRUCTIONS = """How to play
Shade one circle. The cat then steps to a circle beside it. Take turns like this.
The cat escapes if it reaches a dashed circle at the edge. It is trapped once it has no way there.
Trap it in the number of moves that is given, wherever it steps. Only one first move will do.
In an answer, the numbers are your moves, and the line is the cat’s longest defence."""
_RULES = (
    "Shade a circle, and the cat steps to one beside it. Cut it off from the dashed edge, "
    "wherever it goes."
)
# Each chapter's title, by the lowest par in it.
_CHAPTERS = {1: "Warming up", 4: "Tricky", 6: "Hard", 8: "Fiendish"}
_EXAMPLE = Board.from_rows(".....", ".#.#.", ".#C#.", ".##..", "....."), [((1, 2), (2, 2))]
_ANSWERS_TO_A_PAGE = 6
_PATTERN_CELL = 44  # In points.


@dataclass(frozen=True)
class CatPrintSettings(PaperSettings):
    first: int = setting(1, "The first puzzle to print.", label="From", low=1, high=PUZZLE_COUNT)
    last: int = setting(PUZZLE_COUNT, "The last.", label="To", low=1, high=PUZZLE_COUNT)
    word_puzzle: str = word("Puzzle", "before a puzzle’s number")
    word_par: str = word("Trap it in", "before a puzzle’s number of moves")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.last < self.first:
            raise InputError(f"The last puzzle, {self.last}, comes before the first.", "last")

    @property
    def heading(self) -> str:
        return self.title.strip() or "Surround the Cat"


def answer_to(number: int) -> list[tuple[Cell, Cell]]:
    """Each block, and where the cat stands after it."""
    turns = (map(int, turn) for turn in ANSWERS.strip().splitlines()[number - 1].split())
    return [((row, column), (down, across)) for row, column, down, across in turns]


def answer_scene(board: Board, turns: Sequence[tuple[Cell, Cell]]) -> Scene:
    """A puzzle's answer as a picture.

    The first block is ringed, and the cat's line is drawn over any cell that is blocked later.
    """
    scene, steps = board_scene(board), [board.cat, *(step for _, step in turns)]
    shapes: list[Shape] = [
        Path("".join(circle(*centre(block), RADIUS) for block, _ in turns), "#d8d8d8", "ink", 0.04),
        Path(circle(*centre(turns[0][0]), RADIUS), stroke="accent", width=0.16),
        Path("".join(line(centre(a), centre(b)) for a, b in pairwise(steps)), None, "cool", 0.09),
        Path(circle(*centre(steps[-1]), 0.16), "cool"),
        *figure_shapes(at_rest(board)),
    ]
    for move, (block, _) in enumerate(turns, 1):
        shapes += [Path(circle(*centre(block), 0.33), "#d8d8d8")]
        shapes += [Text(str(move), *centre(block), 0.56, bold=True)]
    return replace(scene, shapes=(*scene.shapes, *shapes))


class CatSheets(Printout):
    options: CatPrintSettings

    def __init__(self, options: CatPrintSettings) -> None:
        self.options, self._numbers = options, range(options.first, options.last + 1)

    def chapters(self) -> list[book.Chapter]:
        options, chapters = self.options, dict[str, book.Chapter]()
        for index, name in enumerate(map(_chapter_of, self._numbers)):
            page = options.first_page + index // options.per_page
            chapters.setdefault(name, book.Chapter(name, len(chapters) + 1, page))
        page = options.first_page + math.ceil(len(self._numbers) / options.per_page)
        return [
            *chapters.values(),
            *[book.Chapter(options.word_answers, 0, page)] * options.answers,
        ]

    def artwork(self) -> Work[Artwork]:
        options, numbers, lone = self.options, self._numbers, Board(3, (1, 1))
        room = Box(*centre(lone.cat), 0, 0).grown(0.7)
        cats = [figure_shapes(at_rest(lone, lone, coat)) for coat in COATS.values()]
        return done(
            Artwork(
                cat.cover(),
                [Scene(room, tuple(shapes)) for shapes in cats],
                [board_scene(puzzle(it).board) for it in numbers[:: math.ceil(len(numbers) / 3)]],
                _pattern,
                options.subtitle or f"{len(numbers)} puzzles",
                options.blurb.strip() or _RULES,
            )
        )

    def example(self) -> Work[tuple[str, Sequence[Scene]]]:
        board, turns = _EXAMPLE
        return done((INSTRUCTIONS, [board_scene(board), answer_scene(board, turns)]))

    def spare_grid(self) -> Scene:
        return board_scene(Board(9, (4, 4)))

    def puzzle_pages(self) -> Pages:
        options, numbers, pages = self.options, self._numbers, count(self.options.first_page)
        chapters = {each.name: each for each in self.chapters() if each.rank}
        for first in range(0, len(numbers), options.per_page):
            these = numbers[first : first + options.per_page]
            puzzles = [Puzzle(board_scene(puzzle(it).board), self._caption(it)) for it in these]
            chapter = chapters[_chapter_of(these[0])]
            yield self._page(next(pages), puzzles, options.per_page, chapter, len(chapters))
        for first in range(0, len(numbers) * options.answers, _ANSWERS_TO_A_PAGE):
            keys = [
                Puzzle(answer_scene(puzzle(it).board, answer_to(it)), self._caption(it))
                for it in numbers[first : first + _ANSWERS_TO_A_PAGE]
            ]
            yield self._page(next(pages), keys, _ANSWERS_TO_A_PAGE, None, 0)

    def _caption(self, number: int) -> str:
        options = self.options
        return f"{options.word_puzzle} {number} · {options.word_par} {puzzle(number).par}".strip()

    def _page(
        self,
        number: int,
        puzzles: list[Puzzle],
        places: int,
        chapter: book.Chapter | None,
        ranks: int,
    ) -> Scene:
        """A page of puzzles, or of answers if it has no `chapter`.

        The rules are at the foot of a page of puzzles, unless the book has a page of instructions.
        """
        options = self.options
        sheet, frames, _ = layout(options, number, puzzles, places, 2 * book.FOOTER)
        title = options.heading if chapter else options.word_answers
        shapes = book.running_head(sheet, title, chapter, ranks)
        shapes += framed(puzzles, frames, 12 if chapter else 9, "ink")
        if chapter and not options.for_press:
            foot = sheet.body._replace(y=sheet.bottom - 2 * book.FOOTER, height=book.FOOTER + 6)
            shapes += book.centred(options.instructions.strip() or _RULES, foot, 9, "muted")
        if options.book:
            shapes.append(book.page_number(sheet, number))
        return sheet.scene(shapes, "A page of puzzles" if chapter else "A page of answers")


def _chapter_of(number: int) -> str:
    return _CHAPTERS[max(least for least in _CHAPTERS if least <= puzzle(number).par)]


def _pattern(sheet: Box) -> str:
    rows = range(math.ceil(sheet.height / _PATTERN_CELL / ROW_HEIGHT) + 1)
    columns = range(math.ceil(sheet.width / _PATTERN_CELL) + 1)
    centres = (centre((row, column)) for row in rows for column in columns)
    return "".join(circle(x * _PATTERN_CELL, y * _PATTERN_CELL, 17) for x, y in centres)
