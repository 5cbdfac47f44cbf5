"""Reads the names of a class, as they are typed or pasted from a spreadsheet."""

import csv
import re
import unicodedata

from gridarium.core.errors import InputError, quoted
from gridarium.pictures.maze.print_settings import COMMAS

LONGEST_NAME = 60
LONGEST_LIST = 100_000

_SEPARATORS = "\t;,，、،"
_HEADINGS = (
    r"(first|given|fore|preferred)[ _-]?names?|vorname|voornaam|pr[ée]nom|imi[ęe]|имя|ім['’]я|tên"
    r"|όνομα|ονομα|שם פרטי|ال[اإ]سم ال[أا]ول",
    r"((full|child|pupil|student)(['’]s)?[ _-]?)?names?|naam|nom|nombre|nome|фио|ф\.и\.о\."
    r"|imię i nazwisko|nazwisko i imię|họ (và )?tên|ονοματεπώνυμο|שם( מלא| התלמיד)?"
    r"|ال[اإ]سم|اسم الطالب|이름|성명|姓名|名字|名前|氏名",
    r"(pupil|student)s?|child(ren)?",
)
"""What a column of names is headed, the best first: first names, any names, and pupils."""
_BULLET = re.compile(r"^(\d+\s*[.)]\s*|\d+\s+|[-*•]\s+)")

Row = list[str]


def read_names(text: str) -> tuple[str, ...]:
    """One name a line, or one line of names between commas, or a table's column of names."""
    if len(text) > LONGEST_LIST:
        raise InputError(f"A class list has at most {LONGEST_LIST:,} characters.", "names")
    text = unicodedata.normalize("NFC", text)
    lines = [it for it in text.splitlines() if it.strip() and not it.lower().startswith("sep=")]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    rows = _rows([COMMAS.sub(separator, lines[0])] if len(lines) == 1 else lines, separator)
    found = _under_heading(rows)
    if found is None:
        found = _without_heading(rows, pasted=separator == "\t")
        _refuse_title([_BULLET.sub("", cell) for cell in found])
    names = tuple(_BULLET.sub("", cell) for cell in found if _has_letters(cell))
    for name in names:
        if len(name) > LONGEST_NAME:
            message = f"{quoted(name)} is longer than {LONGEST_NAME} characters."
            raise InputError(f"{message} Put one name on each line.", "names")
    return names


def _rows(lines: list[str], separator: str) -> list[Row]:
    ended = (f"{line}\n" for line in lines)  # A line break in a quoted cell parts two words.
    try:
        table = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        message = "A quotation mark in the list is not closed at the end of its name."
        raise InputError(f"{message} Take it out.", "names") from None
    return [row for cells in table if any(row := [" ".join(cell.split()) for cell in cells])]


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _under_heading(rows: list[Row]) -> list[str] | None:
    """The column with the best heading. A title above the table may look like a worse one."""
    for heading in _HEADINGS:
        for start, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if re.fullmatch(heading, cell.rstrip(": "), re.IGNORECASE):
                    below = (each[column] for each in rows[start:] if column < len(each))
                    return [name for name in below if name != cell]
    return None


def _refuse_title(names: list[str]) -> None:
    """A first line that alone has a digit or a colon, such as "Class 3B", may be no name."""
    marked = [name for name in names if re.search(r"[\d:]", name)]
    if len(names) > 1 and marked == names[:1]:
        message = f"{quoted(names[0])} could be a title or a name."
        raise InputError(f"{message} Take it out, or put “Name” above the names.", "names")


def _without_heading(rows: list[Row], *, pasted: bool) -> list[str]:
    """Two columns from a spreadsheet are the parts of a name. Numbers and dates are left out."""
    rows = [cells for row in rows if (cells := [*filter(_has_letters, row)])]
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
