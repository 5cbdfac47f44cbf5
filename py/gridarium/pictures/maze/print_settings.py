"""How mazes are put on paper, and every word that is printed with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gridarium.core.errors import InputError
from gridarium.core.settings import setting, specs
from gridarium.draw.bidi import is_right_to_left
from gridarium.maze.levels.bands import LEVELS
from gridarium.pictures.paper.settings import PaperSettings, word

COMMAS = re.compile("[,;，、،]")


@dataclass(frozen=True)
class PrintSettings(PaperSettings):
    command: bool = setting(
        True,
        "Under a sheet’s answers, print the command that makes its mazes again.",
        label="Print the command under the answers",
    )
    word_heading: str = word("Find the way", "at the top of a sheet or a cover that has no title")
    word_start: str = word("Start", "at the entrance")
    word_finish: str = word("Finish", "at the exit")
    word_maze: str = word("Maze", "before a maze’s number")
    word_seed: str = word("seed", "before a maze’s seed, and the seed with it")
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
        """What to call the levels that are printed, and the others if all seven are named."""
        names = [name.strip() for name in COMMAS.split(self.word_levels)]
        if not (any(names) and printed):
            return dict.fromkeys(printed, "")
        if len(names) not in (len(printed), len(LEVELS)):
            raise InputError(
                f"There are {len(names)} names for levels. Give one for each level that is "
                f"printed ({', '.join(printed)}), or for all {len(LEVELS)}.",
                "word-levels",
            )
        return dict(zip(printed if len(names) == len(printed) else LEVELS, names, strict=True))


WORDS = tuple(name for name in specs(PrintSettings) if name.startswith("word-"))
