"""A set of puzzles as a PDF: sheets, or a book with its opening pages and its cover."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from gridarium.core.work import Work
from gridarium.draw.outline import rectangle
from gridarium.draw.pdf import PAPERS, Document, to_pdf
from gridarium.draw.scene import Box, Group, Path, Scene
from gridarium.draw.shaping import check_printable
from gridarium.pictures.paper import book, press
from gridarium.pictures.paper.cover import Artwork, wrap_round
from gridarium.pictures.paper.settings import PRINTED_TEXTS, PaperSettings

FEWEST_PAGES = 24  # A printer will not bind a thinner book.

Pages = Iterator[Scene | float | None]
"""Pages in order. Whatever is not a page is a pause in the work."""


class Printout(ABC):
    """Puzzles as a PDF. Each kind of puzzle supplies its own pages, and pictures for the rest."""

    options: PaperSettings
    page_count = 0  # Known once the last page has been made.

    @abstractmethod
    def puzzle_pages(self) -> Pages:
        """The puzzles and their answers, numbered from the options' `first_page`."""

    @abstractmethod
    def chapters(self) -> Sequence[book.Chapter]: ...

    @abstractmethod
    def artwork(self) -> Work[Artwork]: ...

    @abstractmethod
    def example(self) -> Work[tuple[str, Sequence[Scene]]]:
        """The usual instructions, with a small puzzle and its answer."""

    @abstractmethod
    def spare_grid(self) -> Scene:
        """An empty grid, for readers to make puzzles of their own on pages that are left over."""

    def share_done(self) -> float | None:
        return None

    def subject(self) -> str:
        """The text for the Subject in the PDF's properties."""
        return ""

    def pdf(self) -> Work[bytes]:
        self.check_texts()
        document = Document(self.options.heading)
        document.describe(Author=self.options.author, Subject=self.subject())
        for step in self.pages():
            if isinstance(step, Scene):
                document.add_page(step)
            yield step if isinstance(step, float) else self.share_done()
        return document.finish()

    def cover_pdf(self) -> Work[bytes]:
        return to_pdf([(yield from self.cover())], self.options.heading)

    def cover(self) -> Work[Scene]:
        """The wrap-round cover. Its spine's width depends on the pages, so those are made first."""
        self.check_texts()
        if not self.page_count:
            yield from (self.share_done() for _ in self.pages())
        return wrap_round(self.options, self.page_count, (yield from self.artwork()))

    def front_cover(self) -> Work[Scene]:
        """The front of the cover alone, for a preview, which cannot wait for the last page."""
        art = yield from self.artwork()
        scene, (width, height) = wrap_round(self.options, 0, art), PAPERS[self.options.paper]
        front = Box(0 if self.options.right_to_left else width, 0, width, height)
        shapes = Path(rectangle(*front), scene.background), *scene.shapes
        return Scene(front, (Group(shapes, clip=front),), scene.title)

    def check_texts(self) -> None:
        for name, text in self.options.texts().items():
            if name in PRINTED_TEXTS or name.startswith("word-"):
                check_printable(" ".join(text.split()), name, self.options.heading)

    def pages(self) -> Pages:
        options, count = self.options, 0
        for part in self._opening_pages(), self.puzzle_pages():
            for step in part:
                count += isinstance(step, Scene)
                yield self._finished(step) if isinstance(step, Scene) else step
        while options.for_press and (count < FEWEST_PAGES or count % 2):
            count += 1
            yield self._finished(book.spare_page(options, count, self.spare_grid()))
        self.page_count = count

    def _opening_pages(self) -> Pages:
        if not (options := self.options).book:
            return
        art = yield from self.artwork()
        yield book.title_page(options, art.subtitle, art.picture)
        if options.for_press:
            yield book.copyright_page(options)
            usual, pictures = yield from self.example()
            yield book.instructions(options, options.instructions.strip() or usual, pictures)
        yield book.contents(options, self.chapters())

    def _finished(self, page: Scene) -> Scene:
        page = press.for_press(page) if self.options.for_press else page
        return press.in_greys(page) if self.options.greys else page
