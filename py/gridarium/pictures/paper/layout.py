"""One printed page: its margins, its heading, and where its puzzles go. Lengths are in points."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gridarium.draw.outline import line
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.draw.text import fitting_size, text_width
from gridarium.pictures.paper.settings import TABLES, PaperSettings

MILLIMETRE = 72 / 25.4
MARGIN = 36
PENCIL = 3  # The narrowest passage that a pencil can follow, in millimetres.
_HEADING = 44
_CAPTION = 18
_BETWEEN = 10


class Puzzle(NamedTuple):
    scene: Scene
    caption: str


class Sheet(NamedTuple):
    """The paper, and the part of it inside the margins.

    Places across it are measured from the side where reading begins.
    """

    paper: Box
    body: Box
    right_to_left: bool

    @property
    def bottom(self) -> float:
        return self.body.y + self.body.height

    def x(self, across: float) -> float:
        return self.body.x + (self.body.width - across if self.right_to_left else across)

    def text(
        self,
        text: str,
        across: float,
        y: float,
        size: float,
        *,
        fill: str = "ink",
        bold: bool = False,
        ending: bool = False,
    ) -> Text:
        """A line that begins at a place, or ends there."""
        align: Literal["start", "end"] = "end" if ending != self.right_to_left else "start"
        return Text(text, self.x(across), y, size, fill, align, bold)

    def scene(self, shapes: Sequence[Shape], title: str) -> Scene:
        """The finished page, without the shapes of any words that were left empty."""
        shown = (shape for shape in shapes if not isinstance(shape, Text) or shape.text.strip())
        return Scene(self.paper, tuple(shown), title)


class Layout(NamedTuple):
    """A sheet, and the frames for its puzzles. `millimetres` is the width of the narrowest path."""

    sheet: Sheet
    frames: list[Box]
    millimetres: float


def blank_sheet(options: PaperSettings, number: int, *, turned: bool = False) -> Sheet:
    """An empty page with its margins. A book's odd pages have the gutter where reading begins."""
    width, height = sorted(PAPERS[options.paper], reverse=turned)
    gutter = options.gutter * MILLIMETRE if options.book else 0
    left = MARGIN + (gutter if number % 2 != options.right_to_left else 0)
    body = Box(left, MARGIN, width - 2 * MARGIN - gutter, height - 2 * MARGIN)
    return Sheet(Box(0, 0, width, height), body, options.right_to_left)


def layout(
    options: PaperSettings, number: int, puzzles: Sequence[Puzzle], places: int, footer: float
) -> Layout:
    """A page with `places` frames.

    It is turned on its side only if that makes the puzzles much larger, or gives a pencil room.
    """

    def arranged(turned: bool, rows: int, columns: int) -> Layout:
        sheet = blank_sheet(options, number, turned=turned)
        top = sheet.body.y + _HEADING
        across, down = (sheet.body.width + _BETWEEN) / columns, (sheet.bottom - footer - top) / rows
        width, height = across - _BETWEEN, down - _CAPTION
        lefts = [sheet.x(column * across + width / 2) - width / 2 for column in range(columns)]
        frames = [Box(x, top + row * down, width, height) for row in range(rows) for x in lefts]
        scale = min(puzzle.scene.fitted(frames[0]).scale for puzzle in puzzles)
        return Layout(sheet, frames, scale / MILLIMETRE)

    rows, columns = TABLES[places]
    usual, others = arranged(False, rows, columns), [arranged(False, places, 1)]
    if not options.book:
        others += [arranged(True, rows, columns), arranged(True, columns, rows)]
    best = max(others, key=lambda other: other.millimetres)
    needed = usual.millimetres < PENCIL <= best.millimetres
    return best if needed or best.millimetres > 1.15 * usual.millimetres else usual


def usual_frame(options: PaperSettings) -> tuple[float, float]:
    """The width and height that there is for one puzzle on an upright page."""
    body, (rows, columns) = blank_sheet(options, 1).body, TABLES[options.per_page]
    return (body.width + _BETWEEN) / columns - _BETWEEN, (body.height - _HEADING) / rows - _CAPTION


def framed(
    puzzles: Sequence[Puzzle], frames: Sequence[Box], largest: float = 8, fill: str = "muted"
) -> list[Shape]:
    """Each puzzle in its frame, with its caption below it."""
    shapes: list[Shape] = []
    for (scene, caption), frame in zip(puzzles, frames, strict=False):
        placed = scene.fitted(frame)
        foot = frame.y + (frame.height + scene.box.height * placed.scale) / 2
        size = fitting_size(caption, largest, frame.width)
        shapes += [placed, Text(caption, frame.x + frame.width / 2, foot + 5, size, fill)]
    return shapes


def heading(sheet: Sheet, text: str, reserved: float = 0) -> Text:
    """A page's heading. `reserved` is the room to leave at the end of its line."""
    size = fitting_size(text, 20, sheet.body.width - reserved, bold=True)
    return sheet.text(text, 0, sheet.body.y + 14, size, bold=True)


def name_line(sheet: Sheet, word: str, name: str, across: float, y: float) -> list[Shape]:
    """A word and a rule, from a place to the end of the line. The name may be filled in."""
    word, end = word.strip(), sheet.body.width
    if not (word or name):
        return []
    size = fitting_size(word, 10, (end - across) / 2)
    start = across + text_width(word, size) + 6
    rule = line((sheet.x(start), y + 8), (sheet.x(end), y + 8))
    name_size = fitting_size(name, 16, end - start, bold=True)
    return [
        sheet.text(word, start - 6, y + 3, size, fill="muted", ending=True),
        Path(rule, stroke="muted", width=0.5),
        Text(name, sheet.x((start + end) / 2), y - 2, name_size, bold=True),
    ]
