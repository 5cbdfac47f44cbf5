"""Reads the names of a class, as they are typed or pasted from a spreadsheet."""

import csv
import re

from gridarium.core.errors import InputError, quoted
from gridarium.pictures.maze.print_settings import COMMAS

LONGEST_NAME = 60
LONGEST_LIST = 100_000

_SEPARATORS = "\t;,，、،"
_FIRST_NAME = re.compile(r"(first|given|fore|preferred)[ _-]?names?:?", re.IGNORECASE)
_NAME = re.compile(
    r"((full|child|pupil|student)(['’]s)?[ _-]?)?names?:?|(pupil|student)s?:?|child(ren)?:?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(\d+\s*[.)]\s*|\d+\s+|[-*•]\s+)")

Row = list[str]


def read_names(text: str) -> tuple[str, ...]:
    """One name a line, or one line of names between commas, or a table's column of names."""
    if len(text) > LONGEST_LIST:
        raise InputError(f"A class list has at most {LONGEST_LIST:,} characters.", "names")
    lines = [it for it in text.splitlines() if it.strip() and not it.lower().startswith("sep=")]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    rows = _rows([COMMAS.sub(separator, lines[0])] if len(lines) == 1 else lines, separator)
    found = _under_heading(rows)
    if found is None:
        found = _without_heading(rows, pasted=separator == "\t")
    names = tuple(name for cell in found if (name := _BULLET.sub("", cell)))
    for name in names:
        if len(name) > LONGEST_NAME:
            message = f"{quoted(name)} is longer than {LONGEST_NAME} characters."
            raise InputError(f"{message} Put one name on each line.", "names")
    return names


def _rows(lines: list[str], separator: str) -> list[Row]:
    try:
        table = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        message = "A quotation mark in the list is not closed at the end of its name."
        raise InputError(f"{message} Take it out.", "names") from None
    return [row for cells in table if any(row := [" ".join(cell.split()) for cell in cells])]


def _under_heading(rows: list[Row]) -> list[str] | None:
    """The column that is headed as first names, or else as names."""
    for start, row in enumerate(rows, 1):
        for heading in (_FIRST_NAME, _NAME):
            for column, cell in enumerate(row):
                if heading.fullmatch(cell):
                    below = (each[column] for each in rows[start:] if column < len(each))
                    return [name for name in below if name != cell]
    return None


def _without_heading(rows: list[Row], *, pasted: bool) -> list[str]:
    """Two columns from a spreadsheet are the two parts of a name. Numbers are no part of one."""
    rows = [[cell for cell in row if cell and not cell.strip(".").isdigit()] for row in rows]
    if len(rows) == 1:
        return rows[0]
    for row in rows:
        if len(row) > (2 if pasted else 1):
            raise InputError(
                f"{quoted(', '.join(row))} could be one name or several. Put one name on each "
                "line, or head their column “Name”.",
                "names",
            )
    return [" ".join(row) for row in rows]
