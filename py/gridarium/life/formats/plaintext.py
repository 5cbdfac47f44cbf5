"""Plaintext, or `.cells`: a picture in dots and O's."""

import re

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.formats.counted import Decoder
from gridarium.life.formats.heading import Heading, comments_of, one_line
from gridarium.life.formats.source import LARGEST_FILE, MOST_LINES, Line, Lines, fault
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE

WIDEST = 16_384  # Golly cannot read much longer lines.

_COUNT = "(?:[2-9]|[1-9][0-9]{1,8})"
_BINARY = r"[01]+|[01](?:[,;\t ][01]){2,}"
# A first row. It is not all dashes, which underline a title, and has no count without a live cell.
ROW = re.compile(
    rf"[.Oo*Xx]+|(?=.*[Oo*Xx])[-_Oo*Xx]+|{_BINARY}|(?=.*[O*]|.*\..*o|.*o.*\.)(?:{_COUNT}?[.Oo*])+"
)
_CELLS = re.compile(rf"(?:{_COUNT}?[-_.Oo*Xx]++)*")
_BITS = re.compile(r"[01,;\t ]*")
_ROW_OF_HASHES = re.compile(r"#+\.[.#]*")
_AS_RLE, _BITS_AS_RLE = str.maketrans("O*Xx-_", "oooo.."), str.maketrans("01", ".o", ",;\t ")
_KEYED = re.compile(r"\s*(name|author|rule|position|generation)\s*:", re.IGNORECASE)


def is_comment(text: str) -> bool:
    """Whether a line is a comment, and not a row like "#.." that uses # for a live cell."""
    return text.startswith(("!", "#")) and not _ROW_OF_HASHES.fullmatch(text)


def refuse_if_a_row(title: Line) -> None:
    """A row with a slip or a remark in it must not be passed over as a title."""
    row = title.text.strip()
    word = row.split()[0]
    marks = sum(map(word.count, ".Oo*Xx01"))
    if word[0] in ".Oo*Xx0123456789" and re.search("[.O*01]", word) and 2 * marks > len(word):
        _check(title.number, row, _BITS if word[0] in "01" and "." not in word else _CELLS)


def _check(number: int, row: str, cells: re.Pattern[str]) -> None:
    if wrong := row[(found.end() if (found := cells.match(row)) else 0) :].split():
        marks = "0 for dead and 1 for live" if cells is _BITS else ". for dead and O for live"
        shown = wrong[0][0] if row.split() == [row] else " ".join(wrong)
        raise fault(number, f"{quoted(shown)} is not a cell. Use {marks}, and no spaces.")


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    decoder, first, indent = Decoder(1), "", None
    for number, text in lines:
        row = text.lstrip()
        if is_comment(row):
            heading.note_above(Line(number, row))
            continue
        if row:
            # Copying often loses the first row's indent. Among dots, spaces are no dead cells.
            if first or row != text or "." not in row:
                indent = len(text) - len(row) if indent is None else indent
            if indent is not None and len(text) - len(row) != indent:
                raise fault(number, "this row is indented unlike the first. Dead cells are dots.")
            first = first or row
        is_binary = first[:1] in ("0", "1") and bool(re.fullmatch(_BINARY, first[:999]))
        _check(number, row, _BITS if is_binary else _CELLS)
        body = row.translate(_BITS_AS_RLE if is_binary else _AS_RLE)
        yield from decoder.feed(number, body + "$", lines.share)
    cells = decoder.cells()
    if heading.rule().grid.bounded and not heading.position:
        return Pattern(cells).centred().cells
    heading.origin = heading.position or (0, 0)
    return cells.moved(*heading.origin)


def write(pattern: Pattern) -> Work[str]:
    if pattern.cells.highest_state > 1:
        raise InputError("Plaintext has only live and dead cells. Save this pattern as RLE.")
    if pattern.rule != LIFE:
        raise InputError(
            f"Other programs run plaintext as Life on the endless plane, not as {pattern.rule}. "
            "Save this pattern as RLE."
        )
    x, y, _, _ = _frame(pattern)
    said = {
        "Name": pattern.name,
        "Author": pattern.author,
        "Position": f"{x},{y}",
        "Generation": str(pattern.generation or ""),
    }
    lines = [f"!{key}: {one_line(value)}" for key, value in said.items() if value]
    for comment in map(one_line, comments_of(pattern)):
        # A second mark keeps a comment such as "Rule: see below" from being taken at its word.
        lines.append(f"!! {comment}" if _KEYED.match(comment) else f"! {comment}".rstrip())
    return "\n".join([*lines, (yield from picture(pattern))])


def picture(pattern: Pattern) -> Work[str]:
    """The rows alone. A cell in any higher state than 1 is a plus sign, unless it is alive."""
    x, y, width, height = _frame(pattern)
    if width > WIDEST or (width + 1) * height > LARGEST_FILE * 0.9 or height > MOST_LINES // 2:
        raise InputError("This pattern is too large for plain text. Save it as RLE or macrocell.")
    higher = b"+O" if pattern.rule.markings else b"++"
    letters, lines = np.frombuffer(b".O" + higher * 127, np.uint8), []
    for top in range(0, height, 64):
        rows = letters[pattern.cells.to_array((x, y + top, width, min(64, height - top)))]
        lines += [row.tobytes().decode() for row in rows]
        yield top / height
    return "\n".join([*lines, ""])


def _frame(pattern: Pattern) -> Rect:
    """The rectangle to write. A small dish is written whole."""
    dish = pattern.extent
    return dish if max(dish[2:]) <= 256 else pattern.cells.bounds or (0, 0, 1, 1)
