"""What makes sheets a book: its opening pages, a sign of each level, and page numbers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from gridarium.draw.outline import circle, line
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.draw.text import fitting_size, text_width, widest_word, wrapped
from gridarium.pictures.paper.layout import Sheet, blank_sheet, heading, name_line
from gridarium.pictures.paper.settings import PaperSettings

FOOTER = 14
_DOT = 10  # The distance from one dot of a level's sign to the next, in points.


class Chapter(NamedTuple):
    """A level of the book. `rank` counts from 1 for its easiest, and is 0 for the answers."""

    name: str
    rank: int
    page: int


def title_page(options: PaperSettings, subtitle: str, picture: Scene) -> Scene:
    """The title page, which is also the cover of a book that is printed at home."""
    sheet = blank_sheet(options, 1)
    x, y, width, height = sheet.body
    lines = [
        *centred(options.heading, Box(x, y, width, 0.22 * height), width / 8, bold=True),
        *centred(subtitle, Box(x, y + 0.22 * height, width, 0.07 * height), width / 22),
        *centred(options.author, Box(x, y + 0.93 * height, width, 0.07 * height), width / 22),
    ]
    placed = picture.fitted(Box(x, y + 0.3 * height, width, 0.62 * height))
    return sheet.scene([placed, *lines], "The title page")


def copyright_page(options: PaperSettings) -> Scene:
    sheet, owner = blank_sheet(options, 2), f"© {date.today().year} {options.author.strip()}"
    usual = f"{options.heading}\nCopyright {owner}\nAll rights reserved."
    lines = _paragraphs(sheet, options.rights.strip() or usual, 0, 9)
    drop = sheet.bottom - lines[-1].y - 9
    return sheet.scene([replace(it, y=it.y + drop) for it in lines], "The copyright page")


def instructions(options: PaperSettings, text: str, pictures: Sequence[Scene]) -> Scene:
    """The page of instructions. The first line of `text` is its heading."""
    sheet, (head, _, rest) = blank_sheet(options, 3), text.partition("\n")
    (_, y, width, height), size = sheet.body, 13.0
    while (lines := _paragraphs(sheet, rest, y + 56, size)) and lines[-1].y > y + 0.65 * height:
        size *= 0.95
    top, across = (lines[-1].y if lines else y) + 36, width / len(pictures)
    frames = (
        Box(sheet.x((n + 0.5) * across) - across / 2, top, across, sheet.bottom - top).grown(-4)
        for n in range(len(pictures))
    )
    shown = map(Scene.fitted, pictures, frames)
    return sheet.scene([heading(sheet, head.strip()), *lines, *shown], "The instructions")


def spare_page(options: PaperSettings, number: int, grid: Scene) -> Scene:
    """One of the pages that bring a book up to a number that can be bound."""
    sheet = blank_sheet(options, number)
    frame = sheet.body._replace(y=sheet.body.y + 44, height=sheet.body.height - 44 - 2 * FOOTER)
    shapes = heading(sheet, options.word_spare), grid.fitted(frame), page_number(sheet, number)
    return sheet.scene(shapes, "A spare page")


def _paragraphs(sheet: Sheet, text: str, y: float, size: float) -> list[Text]:
    lines = []
    for paragraph in filter(str.strip, text.splitlines()):
        for each in wrapped(paragraph, size, sheet.body.width):
            lines.append(sheet.text(each, 0, y, size))
            y += 1.35 * size
        y += 0.7 * size
    return lines


def contents(options: PaperSettings, chapters: Sequence[Chapter]) -> Scene:
    """A line for the owner's name, and the page of each chapter."""
    sheet = blank_sheet(options, options.first_page - 1)
    sheet = sheet._replace(body=sheet.body.grown(-sheet.body.width / 10))
    width, top = sheet.body.width, sheet.body.y + sheet.body.height / 6
    shapes = name_line(sheet, options.word_name, "", 0, top)
    ranks = max((each.rank for each in chapters), default=0)
    for row, (name, rank, page) in enumerate(chapters):
        y, start = top + 80 + 30 * row, _DOT * (ranks + 1) if ranks > 1 else 0
        size = fitting_size(name, 13, width - start - 50)
        leader = (sheet.x(start + text_width(name, size) + 8), y + 4), (sheet.x(width - 28), y + 4)
        shapes += [
            *_dots(sheet, 0, y, rank, ranks),
            sheet.text(name, start, y, size),
            Path(line(*leader), stroke="muted", width=0.8, dash=(0.01, 4)),
            sheet.text(str(page), width, y, 13, ending=True),
        ]
    return sheet.scene(shapes, "The contents")


def running_head(sheet: Sheet, text: str, chapter: Chapter | None, ranks: int) -> list[Shape]:
    """A page's heading, and at the end of its line the level's name and sign."""
    width, y = sheet.body.width, sheet.body.y + 14
    if chapter is None:
        return [heading(sheet, text)]
    start = width - _DOT * ranks if ranks > 1 else width + 6
    size = fitting_size(chapter.name, 11, start - width / 2 - 12)
    name = sheet.text(chapter.name, start - 6, y, size, fill="muted", ending=True)
    return [heading(sheet, text, width / 2), name, *_dots(sheet, start, y, chapter.rank, ranks)]


def page_number(sheet: Sheet, number: int) -> Text:
    """A page's number, at its outer corner."""
    outer = sheet.body.width if number % 2 else 0
    return sheet.text(str(number), outer, sheet.bottom - 4, 10, ending=bool(number % 2))


def _dots(sheet: Sheet, across: float, y: float, rank: int, ranks: int) -> list[Shape]:
    """One dot for each level of the book, filled as far as this one."""
    if ranks < 2 or not rank:
        return []
    dots = [circle(sheet.x(across + _DOT * (index + 0.5)), y, 3.2) for index in range(ranks)]
    return [
        Path("".join(dots[:rank]), fill="accent"),
        Path("".join(dots), stroke="accent", width=0.8),
    ]


def centred(
    text: str, box: Box, size: float, fill: Colour = "ink", *, bold: bool = False
) -> list[Text]:
    """Text in the middle of a box, as large as fits with no word cut."""
    on_one_line = fitting_size(text, size, box.width - 1, bold)
    if on_one_line > 0.75 * size:  # A little smaller is better than one word on a line alone.
        size = on_one_line
    size = min(size, (box.width - 1) / max(widest_word(text, bold), 1))
    while 1.25 * size * len(lines := wrapped(text, size, box.width, bold)) > box.height:
        size *= 0.95
    first = Text("", box.x + box.width / 2, box.y + box.height / 2, size, fill, bold=bold)
    return [
        replace(first, text=each, y=first.y + 1.25 * size * (row - (len(lines) - 1) / 2))
        for row, each in enumerate(lines)
    ]
