"""A game master's own tables, read from a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import read_text
from gridarium.dungeon.tables import reading
from gridarium.dungeon.text import LONGEST_NAME, one_line
from gridarium.tabular.writing import to_csv

LARGEST_FILE = 2_000_000
LONGEST_CELL = 1000
MOST_FAULTS_SHOWN = 10
SEPARATORS = ",;\t"
COLUMNS = (
    *("table", "name", "plural", "level", "count", "value", "description", "wants"),
    *("sign", "trigger", "effect"),
)
KINDS = ("occupant", "villain", "loot", "prize", "trap", "room", "encounter", "rumour")
_OTHER_NAMES = {"monster": "occupant", "treasure": "loot", "rumor": "rumour"}
_DICE = re.compile(r"(\d{0,2})d([1-9]\d{0,2})(?:\+(\d{1,3}))?")
_RANGE = re.compile(r"(\d{1,3})(?:(?:-|–|to)(\d{1,3})|[.,]0+)?")
_WHOLE_NUMBER = re.compile(r"(\d{1,9}|[1-9]\d{0,2}(?:[,']\d{3}){1,2})(?:[.,]00?)?(?:gp|gold)?")


class Dice(NamedTuple):
    number: int
    sides: int
    plus: int = 0

    def roll(self, chance: Chance) -> int:
        return self.plus + sum(chance.between(1, self.sides) for _ in range(self.number))


class Row(NamedTuple):
    """One entry. What is left empty is made up to suit."""

    name: str
    plural: str = ""
    level: int = 0
    number: Dice | None = None
    value: int | None = None
    description: str = ""
    wants: str = ""
    sign: str = ""
    trigger: str = ""
    effect: str = ""


Tables = Mapping[str, tuple[Row, ...]]
"""The rows of each of the `KINDS` that has any."""


def read_tables(source: str | bytes) -> Tables:
    """Every wrong row is reported, by its line."""
    if len(source) > LARGEST_FILE:
        raise InputError(f"A file of tables may take up to {LARGEST_FILE:,} bytes.", "tables")
    text = source if isinstance(source, str) else read_text(source, "a CSV file", "tables")
    tables: dict[str, list[Row]] = {}
    faults = []
    header, lines = _below_header(text.removeprefix("\ufeff"))
    for number, cells in lines:
        try:
            if any(cells[len(header) :]):
                raise InputError(
                    "it has more cells than the header. Put text with commas in quotes."
                )
            kind, row = _row(dict(zip(header, cells, strict=False)))
            tables.setdefault(kind, []).append(row)
        except InputError as error:
            faults.append(f"Line {number}: {error}")
    if len(faults) > MOST_FAULTS_SHOWN:
        faults[MOST_FAULTS_SHOWN:] = [f"{len(faults) - MOST_FAULTS_SHOWN:,} more rows are wrong."]
    if faults or not tables:
        raise InputError("\n".join(faults) or "The tables have a header, but no rows.", "tables")
    return {kind: tuple(rows) for kind, rows in tables.items()}


def marked_tables(text: str) -> str:
    """The tables with their other columns marked to be left out, or "" if they need no marks.

    Format 2 passed over a column such as CR, whose cells today's reader may refuse.
    """
    with suppress(InputError):
        reading.read_tables(text)
        return ""
    header, lines = _below_header(text.removeprefix("\ufeff"))
    headings = [f"{name} [{name if name in COLUMNS else 'skip'}]" for name in header]
    return to_csv([headings, *(cells for _, cells in lines)])


def _lines(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """The rows that have anything in them, each with the line on which it begins."""
    file = io.StringIO(text, newline=None)
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        if strict:
            message = "a quotation mark is not closed at the end of its cell."
            raise InputError(f"Line {number}: {message}", "tables") from None


def _below_header(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header is the first row that names `table` and `name`. What is above it is a title."""
    for separator in SEPARATORS:
        for number, cells in _lines(text, separator, strict=False):
            header = [cell.lower() for cell in cells]
            if "table" in header and "name" in header:
                _check_header(number, header)
                lines = _lines(text, separator, strict=True)
                return header, (line for line in lines if line[0] > number and line[1] != cells)
    others = ", ".join(COLUMNS[2:])
    message = f"No row names the columns. It needs table and name, and may have {others}."
    raise InputError(message, "tables")


def _check_header(number: int, header: list[str]) -> None:
    """Other columns are the game master's own business, unless one looks like a misspelling."""
    missing = [name for name in COLUMNS if name not in header]
    for name in header:
        if name in COLUMNS and header.count(name) > 1:
            raise InputError(f"Line {number}: the column {quoted(name)} comes twice.", "tables")
        if name not in COLUMNS and (meant := get_close_matches(name, missing, cutoff=0.75)):
            message = f"the column {quoted(name)} is not known. Is it {quoted(meant[0])}?"
            raise InputError(f"Line {number}: {message}", "tables")


def _row(cells: Mapping[str, str]) -> tuple[str, Row]:
    words = {name: one_line(cells.get(name, ""), LONGEST_CELL, f"the {name}") for name in COLUMNS}
    kind = words.pop("table").lower().removesuffix("s")
    if (kind := _OTHER_NAMES.get(kind, kind)) not in KINDS:
        given = quoted(cells.get("table", ""))
        raise InputError(f"the table must be one of {', '.join(KINDS)}, not {given}.")
    if kind in ("encounter", "rumour"):
        words["name"] = " ".join(filter(None, [words["name"], words.pop("description")]))
    else:
        for name in "name", "plural":
            one_line(words[name], LONGEST_NAME, f"the {name}")
    if not words["name"]:
        raise InputError("the name is empty.")
    level, value = (_whole_number(words.pop(name), name) for name in ("level", "value"))
    return kind, Row(level=level or 0, value=value, number=_dice(words.pop("count")), **words)


def _whole_number(text: str, column: str) -> int | None:
    if not text:
        return None
    if not (found := _WHOLE_NUMBER.fullmatch(text.lower().replace(" ", ""))):
        raise InputError(f"the {column} must be a whole number, not {quoted(text)}.")
    return int(re.sub(r"\D", "", found[1]))


def _dice(text: str) -> Dice | None:
    tight = text.lower().replace(" ", "")
    if not tight:
        return None
    if (found := _DICE.fullmatch(tight)) and (number := int(found[1] or 1)):
        return Dice(number, int(found[2]), int(found[3] or 0))
    if found := _RANGE.fullmatch(tight):
        low, high = int(found[1]), int(found[2] or found[1])
        if 1 <= low <= high:
            return Dice(1, high - low + 1, low - 1)
    raise InputError(f"the count must be like 3, 2d4, 1d6+1 or 2-5, not {quoted(text)}.")
