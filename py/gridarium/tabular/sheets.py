"""Divides text into rows and cells, whatever stands between them."""

import csv
import html
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.tabular.writing import unguarded

SEPARATORS = "\t;,|"
LINES_TO_JUDGE_BY = 60

# Markdown's fences, a terminal's colours, and padding that cannot be seen.
_NOT_CONTENT = re.compile(r"^```\w* *$|\x1b\[[\d;]*m|[\0\x1a\u200b\ufeff]", re.MULTILINE)
_TITLE = re.compile(r"#{1,6} +([^\t|]*?)[ #,;]*")
_RULE = re.compile(r"[ |:]*[-=]{2,}[-= |:+]*|\|[-: |]*-[-: |]*")  # The line under a heading.
_EMPHASIS = re.compile(r"(\*\*|__|`|\*)(\S(?:.{0,200}?\S)?)\1")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()]*\)")
_BULLET = re.compile(r"^[-*•·–]\s+")
_NUMBERED = re.compile(r"\d+(\s*[-–]\s*\d+)?[.):]? +[^\s,;|]")

IsHeading = Callable[[str], object]
"""Whether a cell is what the caller's columns are usually called."""


class Line(NamedTuple):
    """A row that has something in it, and the line of the text on which it begins."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """A workbook's sheet, or what is under one Markdown heading. A list has no `separator`."""

    title: str
    lines: list[Line]
    separator: str


def read_sheets(text: str, is_heading: IsHeading) -> list[Sheet]:
    """Divide text into sheets of rows.

    `is_heading` recognises the names of columns, which are the best sign of what separates the
    cells.
    """
    text = io.StringIO(unicodedata.normalize("NFC", text), newline=None).read()
    lines = _NOT_CONTENT.sub("", text).split("\n")
    stated = ""
    if found := re.fullmatch(r'"?sep=(.)"?[,;\t]*', lines[0], re.IGNORECASE):
        stated, lines[0] = found[1], ""
    sheets = []
    for title, first, part in _parts(lines):
        separator = stated or _separator(part, is_heading)
        if rows := list(_rows(part, first, separator)):
            sheets.append(Sheet(title, rows, separator))
    return sheets


def _parts(lines: list[str]) -> Iterator[tuple[str, int, list[str]]]:
    """The title of each part, the number of its first line, and its lines."""
    title, start, quotes = "", 0, 0
    for index, line in enumerate(lines):
        if quotes % 2 == 0 and (found := _TITLE.fullmatch(line[:300])):
            yield title, start + 1, lines[start:index]
            title, start = _plain(found[1]), index + 1
        elif quotes % 2 or re.search(r'(^|[\t,;])"', line):
            quotes += line.count('"')
    yield title, start + 1, lines[start:]


def _separator(lines: list[str], is_heading: IsHeading) -> str:
    sample = [line for line in lines if line.strip(" \t,;")][:LINES_TO_JUDGE_BY]
    if any("|" in line and _RULE.fullmatch(line) for line in sample):
        return "|"
    tables = {mark: _split(sample, mark) for mark in SEPARATORS}

    def headings(mark: str) -> int:
        rows = (row for row in tables[mark] if len(row) > 1)
        return max((sum(bool(is_heading(cell.strip())) for cell in row) for row in rows), default=0)

    def evenness(mark: str) -> float:
        widths = Counter(len(row) for row in tables[mark] if len(row) > 1)
        return max(widths.values(), default=0) / max(1, len(tables[mark]))

    best = max(SEPARATORS, key=lambda mark: (headings(mark), evenness(mark)))
    if headings(best):
        return best
    if evenness("\t") >= 0.5:
        return "\t"
    if not evenness(",") and any(re.fullmatch(r'".*,.*"', line.strip()) for line in sample):
        return ","  # This is one column, quoted as a spreadsheet saves it.
    headed = any(is_heading(line.strip(' "')) for line in sample[:3])
    numbered = sum(bool(_NUMBERED.match(line.strip())) for line in sample) * 2 > len(sample)
    if best == "," and (headed or numbered):
        return ""  # This is a plain list, whose commas are part of its entries.
    return best if evenness(best) > 0.5 else ""


def _split(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def _rows(lines: list[str], first: int, separator: str) -> Iterator[Line]:
    if separator in ("", "|"):
        divide = _between_bars if separator else _entry
        numbered = enumerate(lines, first)
        rows = ((number, divide(line)) for number, line in numbered if not _RULE.fullmatch(line))
    else:
        rows = (row for row in _csv_rows(lines, first, separator))
    for number, cells in rows:
        tidy = [unguarded(" ".join(cell.split())) for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            yield Line(number, tuple(tidy))


def _csv_rows(lines: list[str], first: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    ended = (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    number = first
    try:
        for cells in reader:
            yield number, cells
            number = first + reader.line_num
    except csv.Error:
        message = "a quotation mark is not closed at the end of its cell."
        raise InputError(f"Line {number}: {message}") from None


def _between_bars(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [_plain(cell.replace("\\|", "|")) for cell in cells]


def _entry(line: str) -> list[str]:
    """A line of a list, without its bullet, or the quotes that a spreadsheet put round it."""
    line = _BULLET.sub("", line.strip().rstrip(",;"))
    if re.fullmatch(r'"([^"]|"")*"', line):
        line = line[1:-1].replace('""', '"')
    return [_plain(line)]


def _plain(markdown: str) -> str:
    """Words without Markdown's emphasis and links."""
    words = _LINK.sub(lambda found: found[1] or found[2] or "", markdown)
    return html.unescape(re.sub(r"<br ?/?>", " ", _EMPHASIS.sub(r"\2", words)))
