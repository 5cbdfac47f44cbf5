"""Reads the names of a class, as they are typed, pasted, or saved by a school's programs."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.pictures.maze.class_headings import (
    NAME_ROLES,
    NOT_A_CHILD,
    SURE_HEADING,
    TITLE,
    role_of,
)
from gridarium.tabular.columns import column_called, no_such_column
from gridarium.tabular.files import text_of
from gridarium.tabular.sheets import Line, Sheet, read_sheets

LONGEST_NAME = 100
LONGEST_LIST = 100_000
MOST_TITLE_LINES = 20
WANTED = "a class list"

_NUMBERING = re.compile(r"^([#(]?\d+\s*([.):、]|[-–—]|\s)\s*|[-*•☐]\s+|\[[ xX]?\]\s*)+")
_ADDRESS = re.compile(r"[<(]?[^\s@<(,;]{1,64}@[^\s,;]+")
_SUFFIX = re.compile(r"([JS]n?r\.?|II|III|IV)")
_COMMAS = str.maketrans("，、،；", ",,,;")


class UnclearError(InputError):
    """A list is ambiguous, and can be read once someone says which column holds the names."""


class Child(NamedTuple):
    line: int
    name: str


def class_text(content: bytes) -> str:
    """The text of a class list in any kind of file."""
    return text_of(content, WANTED, role_of)


def read_names(text: str, column: str = "") -> tuple[str, ...]:
    """The names in a class list.

    `column` is the heading or the number of the column that holds them, and "2+1" joins two
    columns.
    """
    try:
        children = [child for sheet in _sheets(text) for child in _children(sheet, column)]
        for line, name in children:
            if name.startswith('"') and name.count('"') == 1:
                raise InputError(f"Line {line}: a quotation mark is not closed. Take it out.")
            if len(name) > LONGEST_NAME:
                message = f"{quoted(name)} is longer than {LONGEST_NAME} characters."
                raise InputError(f"Line {line}: {message} Put one name on each line.")
    except InputError as error:
        error.field = "names"
        raise
    return tuple(child.name for child in children)


def columns_in(text: str) -> list[str]:
    """The heading of each column, or else its first cell, for someone to choose among."""
    sheets = _sheets(text)
    if not sheets or len(sheets[0].lines) < 2:
        return []
    lines = sheets[0].lines
    return list((_header(lines) or max(lines, key=lambda line: len(line.filled))).cells)


def _sheets(text: str) -> list[Sheet]:
    """The sheets to read names from.

    If some sheets have a column of names, the rest are skipped.
    """
    if len(text) > LONGEST_LIST:
        raise InputError(f"A class list has at most {LONGEST_LIST:,} characters.")
    text = re.sub(r"(?m)^(\d+)、", r"\1. ", text.removeprefix("\ufeff")).translate(_COMMAS)
    sheets = read_sheets(text, role_of)
    return [sheet for sheet in sheets if _name_columns(_header(sheet.lines))] or sheets


def _children(sheet: Sheet, column: str) -> list[Child]:
    lines, header = sheet.lines, _header(sheet.lines)
    if column:
        return _in_chosen_columns(lines, header, column)
    if header and _name_columns(header):
        return _under_headings(header, _below(header, lines))
    if len(lines) == 1:
        names = (_name(part) for cell in lines[0].cells for part in re.split("[,;]", cell))
        return [Child(lines[0].number, name) for name in names if name]
    return _without_headings(_below(header, lines), sheet.separator, header)


def _header(lines: list[Line]) -> Line | None:
    """The row that best names the columns. A title above it may look like a worse one."""

    def merit(line: Line) -> tuple[bool, int, bool]:
        roles = set(map(role_of, line.filled)) - {""}
        is_a_table = len(line.filled) > 1 and not roles.isdisjoint(NAME_ROLES)
        return is_a_table, len(roles), bool(SURE_HEADING.search(line.filled[0]))

    best = max(lines[:MOST_TITLE_LINES], key=merit)
    if len(best.filled) == 1 and _name_columns(best):
        _check_lone_heading(best, lines)
    if _name_columns(best) or (best is lines[0] and merit(best)[1] and len(best.filled) > 1):
        return best
    # Words above a column of numbers or addresses are a heading, in whatever language.
    first, rest = lines[0], lines[1:]
    for column, cell in enumerate(first.cells):
        below = [line.cell(column) for line in rest]
        if _is_name(cell) and below and all(below) and not any(map(_is_name, below)):
            return first if len(first.filled) > 1 else None
    return None


def _check_lone_heading(header: Line, lines: list[Line]) -> None:
    """Refuse a one-word heading that might be a child's name.

    Every line above a heading is skipped, so a mistake would lose children.
    """
    word, above = header.filled[0], lines[: lines.index(header)]
    names = [line for line in above if not TITLE.search(" ".join(line.filled))]
    if len(names) > (2 if SURE_HEADING.search(word) else 0) or word.lower() in ("nimi", "nama"):
        message = f"Line {header.number}: {quoted(word)} could be a heading or a name."
        raise InputError(f"{message} Put “Name” on the first line, and no heading below it.")


def _below(header: Line | None, lines: list[Line]) -> list[Line]:
    """The pupils' rows, without the headings that a long report repeats."""
    return [
        line
        for line in lines
        if not (header and (line.number <= header.number or line.cells == header.cells))
        and not NOT_A_CHILD.fullmatch(line.filled[0])
    ]


def _name_columns(header: Line | None) -> list[int]:
    cells = header.cells if header else ()
    return [column for column, cell in enumerate(cells) if role_of(cell) in NAME_ROLES]


def _under_headings(header: Line, lines: list[Line]) -> list[Child]:
    lists = [*_lists_side_by_side(header)]
    found: list[list[Child]] = [[] for _ in lists]
    for line in lines:
        if len(line.cells) > len(header.cells) > 1 and _is_name(line.cells[-1]):
            message = (
                "it has more cells than there are headings. Put a name with a comma in quotes."
            )
            raise InputError(f"Line {line.number}: {message}")
        names = [next(filter(None, (_name(line.cell(at)) for at in each)), "") for each in lists]
        for children, name in zip(found, names, strict=True):
            children += [Child(line.number, name)] if name else []
        if not any(names):
            _check_nobody_is_lost(line)
    return [child for children in found for child in children]


def _lists_side_by_side(header: Line) -> Iterator[list[int]]:
    """The name columns of each list, best first. A heading that comes again begins another."""
    columns = _name_columns(header)
    words = [re.sub("^girl", "boy", header.cells[at].lower()) for at in columns]
    starts = [index for index, word in enumerate(words) if word == words[0]]
    for start, end in pairwise([*starts, None]):
        yield sorted(columns[start:end], key=lambda at: NAME_ROLES.index(role_of(header.cells[at])))


def _check_nobody_is_lost(line: Line) -> None:
    """Refuse a row that has no name but may be a child's. A lone number or remark is let pass."""
    words = [cell for cell in line.filled if any(map(str.isalpha, cell))]
    if words and (len(line.filled) > 1 or "@" in words[0]):
        message = f"Line {line.number} has no name: {quoted(', '.join(line.filled))}."
        raise InputError(f"{message} Fill it in, or take the line out.")


def _in_chosen_columns(lines: list[Line], header: Line | None, given: str) -> list[Child]:
    wanted = given.split("+")
    for line in lines[:MOST_TITLE_LINES] if not given[0].isdigit() else ():
        if column_called(wanted[0], line.cells) is not None:
            header = line
            break
    widest = max(len(line.cells) for line in lines)
    headings = [header.cell(at) if header else "" for at in range(widest)]
    columns = []
    for each in wanted:
        if (column := column_called(each, headings)) is None:
            raise no_such_column(each, headings)
        columns.append(column)
    children = []
    for line in _below(header, lines):
        if name := " ".join(filter(None, (_name(line.cell(at)) for at in columns))):
            children.append(Child(line.number, name))
        else:
            _check_nobody_is_lost(line)
    return children


def _without_headings(lines: list[Line], separator: str, header: Line | None) -> list[Child]:
    """The children in a list with no known headings.

    Two columns from a spreadsheet are the parts of a name, and columns that hold no names are left
    out.
    """
    lines = [line for line in lines if any(map(str.isalpha, "".join(line.cells)))]
    if not header:
        _refuse_title(lines)
    columns = [*range(max((len(line.cells) for line in lines), default=0))]
    if len(columns) > 1:
        columns = [at for at in columns if _holds_names([line.cell(at) for line in lines])]
    apart = any(after - before > 1 for before, after in pairwise(columns))
    rows = [[cell for at in columns if _name(cell := line.cell(at))] for line in lines]
    whole_names = sum(len(row) > 1 and all(" " in cell for cell in row) for row in rows)
    most = 2 if separator == "\t" and whole_names * 2 <= len(rows) and not (header or apart) else 1
    inverted = separator or all(_NUMBERING.match("".join(row)) for row in rows)
    children = []
    for line, row in zip(lines, rows, strict=True):
        if len(row) > most or (not inverted and "," in _ADDRESS.sub("", "".join(row)).strip(", ")):
            message = f"Line {line.number}: {quoted(', '.join(row))} could be one name or several."
            raise UnclearError(f"{message} Put one name on each line, or head their column “Name”.")
        if row:
            children.append(Child(line.number, " ".join(map(_name, row))))
        else:
            _check_nobody_is_lost(line)
    return children


def _holds_names(cells: list[str]) -> bool:
    """Whether a column holds names, and not numbers, dates, addresses, sexes or a class's name."""
    filled = [cell for cell in cells if cell]
    alike = len(filled) > 2 and len(set(filled)) == 1
    sexes = {cell.lower() for cell in filled} <= {"m", "f", "male", "female", "boy", "girl"}
    return sum(map(_is_name, filled)) * 2 > len(filled) and not alike and not sexes


def _refuse_title(lines: list[Line]) -> None:
    """Refuse a first line that is unlike the rest, such as "Class 3B", since it may be a title."""
    if len(lines) < 2 or len(lines[0].filled) > 1:
        return
    first, *rest = (line.filled[0] for line in lines)
    titled = [bool(TITLE.search(_name(cell))) for cell in (first, *rest)]
    unnumbered = not _NUMBERING.match(first) and all(_NUMBERING.match(f"{it} ") for it in rest)
    if unnumbered or (titled[0] and not all(titled[1:])):
        message = f"Line {lines[0].number}: {quoted(first)} could be a title or a name."
        raise InputError(f"{message} Take it out, or put “Name” above the names.")


def _is_name(cell: str) -> bool:
    return bool(name := _name(cell)) and not any(map(str.isdigit, name))


def _name(cell: str) -> str:
    """The name in a cell, without a number or e-mail address. "Okoro, Ife" is turned round."""
    words = _NUMBERING.sub("", _ADDRESS.sub("", cell[:1000]).strip())
    if words.lower() in ("n/a", "#n/a", "none", "null"):
        return ""
    parts = [part.strip(" -–;") for part in words.split(",") if any(map(str.isalpha, part))]
    parts = [part for part in parts if not any(map(str.isdigit, part))] or parts
    if len(parts) > 1 and not _SUFFIX.fullmatch(parts[-1]):
        parts.insert(0, parts.pop())
    return " ".join(" ".join(parts).split())
