"""How puzzles are put on paper."""

from dataclasses import dataclass

from gridarium.core.settings import Settings, setting
from gridarium.draw.bidi import is_right_to_left

TABLES = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
"""The rows and columns of puzzles on an upright page, by their number."""

DESIGNS = {"night": "Night", "sunny": "Sunny", "classic": "Classic"}
PRINTED_TEXTS = "title", "subtitle", "author", "blurb", "instructions", "rights"


def word(default: str, where: str) -> str:
    return setting(default, f"The word {where}. Empty leaves it out.", label=default, high=40)


@dataclass(frozen=True)
class PaperSettings(Settings):
    paper: str = setting(
        "a4",
        "The size of a PDF’s pages.",
        choices={"a4": "A4", "letter": "Letter", "a5": "A5"}
        | {"6x9": "6 × 9 inches", "8x10": "8 × 10 inches"},
    )
    per_page: int = setting(
        1, "The puzzles on each page.", label="To a page", choices={str(n): str(n) for n in TABLES}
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
    greys: bool = setting(False, "Print the pages in greys.", label="Pages in greys")
    design: str | None = setting(
        None, "The design of a book’s wrap-round cover.", label="Cover", choices=DESIGNS
    )
    cream: bool = setting(
        False, "Make the spine wide enough for cream paper, which is thicker.", label="Cream paper"
    )
    blurb: str = setting("", "The text on the back of a wrap-round cover.", high=600)
    instructions: str = setting(
        "", "Other instructions, for a book with such a cover. Line one is the heading.", high=900
    )
    rights: str = setting(
        "",
        "Another text for its copyright page, such as one with an ISBN.",
        label="Copyright",
        high=600,
    )
    word_name: str = word("Name", "beside the line for a child’s name")
    word_answers: str = word("Answers", "over the answers")
    word_spare: str = word(
        "Make your own", "over the spare pages of a book with a wrap-round cover"
    )

    @property
    def heading(self) -> str:
        return self.title.strip()

    @property
    def for_press(self) -> bool:
        """Whether this is a book for a printer, whose cover is a file of its own."""
        return self.book and self.design is not None

    @property
    def first_page(self) -> int:
        """The number of the first page of puzzles."""
        return 5 if self.for_press else 3 if self.book else 1

    @property
    def right_to_left(self) -> bool:
        """Whether pages are laid out from the right, and a book is bound on the right."""
        return is_right_to_left(self.heading + self.word_name)
