"""How mazes are put on paper, and every word that is printed with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gridarium.core.errors import InputError
from gridarium.core.settings import Settings, setting, specs
from gridarium.draw.bidi import is_right_to_left
from gridarium.maze.levels.bands import LEVELS

TABLES = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
"""The rows and columns of mazes on an upright page, by their number."""

COMMAS = re.compile("[,;，、،]")


def _word(default: str, where: str) -> str:
    return setting(default, f"The word {where}. Empty leaves it out.", label=default, high=40)


@dataclass(frozen=True)
class PrintSettings(Settings):
    paper: str = setting(
        "a4",
        "The size of a PDF’s pages.",
        choices={"a4": "A4", "letter": "Letter", "a5": "A5", "6x9": "6 × 9 inches"},
    )
    per_page: int = setting(
        1, "The mazes on each page.", label="To a page", choices={str(n): str(n) for n in TABLES}
    )
    answers: bool = setting(True, "Put an answer key at the back of a PDF.", label="Answer key")
    title: str = setting("", "A heading for a PDF, SVG or PNG.", high=80)
    book: bool = setting(False, "Make the PDF a book, with a cover, contents and page numbers.")
    subtitle: str = setting("", "A line under the title on a book’s cover.", high=120)
    author: str = setting("", "A line at the foot of a book’s cover.", high=80)
    gutter: float = setting(
        7,
        "The millimetres that a book’s inner margin gains for the binding.",
        label="Gutter, in mm",
        low=0,
        high=25,
    )
    command: bool = setting(
        True,
        "Under a sheet’s answers, print the command that makes its mazes again.",
        label="Print the command under the answers",
    )
    word_heading: str = _word("Find the way", "at the top of a sheet or a cover that has no title")
    word_name: str = _word("Name", "beside the line for a child’s name")
    word_start: str = _word("Start", "at the entrance")
    word_finish: str = _word("Finish", "at the exit")
    word_maze: str = _word("Maze", "before a maze’s number")
    word_seed: str = _word("seed", "before a maze’s seed, and the seed with it")
    word_answers: str = _word("Answers", "over the answers")
    word_levels: str = setting(
        ", ".join(level.label for level in LEVELS.values()),
        "The names of all the levels, or of those printed, between commas. Empty leaves them out.",
        label="Levels",
        high=300,
    )

    @property
    def heading(self) -> str:
        return self.title.strip() or self.word_heading.strip()

    @property
    def end_words(self) -> tuple[str, str]:
        return self.word_start.strip(), self.word_finish.strip()

    @property
    def right_to_left(self) -> bool:
        """Whether pages are laid out from the right, and a book is bound on the right."""
        return is_right_to_left(self.heading + self.word_name + self.word_maze)

    def level_names(self, printed: Sequence[str]) -> dict[str, str]:
        """What to call each of the levels that are printed."""
        names = [name.strip() for name in COMMAS.split(self.word_levels)]
        if not (any(names) and printed):
            return dict.fromkeys(printed, "")
        if len(names) not in (len(printed), len(LEVELS)):
            raise InputError(
                f"There are {len(names)} names for levels. Give one for each level that is "
                f"printed ({', '.join(printed)}), or for all {len(LEVELS)}.",
                "word-levels",
            )
        named = dict(zip(printed if len(names) == len(printed) else LEVELS, names, strict=True))
        return {level: named[level] for level in printed}


WORDS = tuple(name for name in specs(PrintSettings) if name.startswith("word-"))
