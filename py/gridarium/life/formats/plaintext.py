"""Plaintext, or `.cells`: a picture in dots and O's."""

import re

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.cells import Cells
from gridarium.life.formats.counted import Decoder
from gridarium.life.formats.heading import Heading, one_line
from gridarium.life.formats.source import LARGEST_FILE, MOST_LINES, Line, Lines, fault
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern

ROW = re.compile(r"[.Oo*Xx]+")
WIDEST = 16_384  # Golly cannot read much longer lines.

_NOT_A_CELL = re.compile(r"[^.Oo*Xx]")
_ROW_OF_HASHES = re.compile(r"#+\.[.#]*")
_AS_RLE = str.maketrans("O*Xx", "oooo")
_KEYED = re.compile(r"\s*(name|author|rule|position|generation)\s*:", re.IGNORECASE)


def is_comment(text: str) -> bool:
    """Not a row like "#..", whose author took # for a live cell."""
    return text.startswith(("!", "#")) and not _ROW_OF_HASHES.fullmatch(text)


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    decoder, indent = Decoder(1), None
    for number, text in lines:
        row = text.lstrip()
        if is_comment(row):
            heading.note_above(Line(number, row))
            continue
        if row:
            indent = len(text) - len(row) if indent is None else indent
            if len(text) - len(row) != indent:
                raise fault(number, "this row is indented unlike the first. Dead cells are dots.")
        if wrong := _NOT_A_CELL.search(row):
            raise fault(number, f"{quoted(wrong[0])} is not a cell. Use . for dead and O for live.")
        yield from decoder.feed(number, row.translate(_AS_RLE) + "$", lines.share)
    cells = decoder.cells()
    if heading.position:
        return cells.moved(*heading.position)
    return Pattern(cells).centred().cells if heading.rule().grid.bounded else cells


def write(pattern: Pattern) -> Work[str]:
    if pattern.cells.highest_state > 1:
        raise InputError("Plaintext has only live and dead cells. Save this pattern as RLE.")
    x, y, _, _ = _frame(pattern)
    said = {
        "Name": pattern.name,
        "Author": pattern.author,
        "Rule": pattern.rule.name,
        "Position": f"{x},{y}",
        "Generation": str(pattern.generation or ""),
    }
    lines = [f"!{key}: {one_line(value)}" for key, value in said.items() if value]
    for comment in map(one_line, pattern.comments):
        # A second mark keeps a comment such as "Rule: see below" from being taken at its word.
        lines.append(f"!! {comment}" if _KEYED.match(comment) else f"! {comment}".rstrip())
    return "\n".join([*lines, (yield from picture(pattern))])


def picture(pattern: Pattern) -> Work[str]:
    """The rows alone. A dying cell, under a Generations rule, is a plus sign."""
    x, y, width, height = _frame(pattern)
    if width > WIDEST or (width + 1) * height > LARGEST_FILE * 0.9 or height > MOST_LINES // 2:
        raise InputError("This pattern is too large for plain text. Save it as RLE or macrocell.")
    letters, lines = np.frombuffer(b".O".ljust(256, b"+"), np.uint8), []
    for top in range(0, height, 64):
        rows = letters[pattern.cells.to_array((x, y + top, width, min(64, height - top)))]
        lines += [row.tobytes().decode() for row in rows]
        yield top / height
    return "\n".join([*lines, ""])


def _frame(pattern: Pattern) -> Rect:
    """A small dish is shown whole."""
    dish = pattern.extent
    return dish if max(dish[2:]) <= 256 else pattern.cells.bounds or (0, 0, 1, 1)
