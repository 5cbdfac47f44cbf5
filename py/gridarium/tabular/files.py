"""Turns a file that holds tables into text, whichever program saved it.

The two libraries are imported only for a file that needs them, since the page has to fetch them.
"""

import csv
import io
import warnings
import zipfile
from collections.abc import Sequence
from datetime import date
from itertools import islice

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import WORKBOOK, kind_of
from gridarium.tabular.encodings import older_text
from gridarium.tabular.sheets import IsHeading

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 30_000_000
MOST_ROWS, MOST_COLUMNS = 20_000, 200
LIBRARIES = "openpyxl", "chardet"


def text_of(
    source: str | bytes,
    wanted: str,
    is_heading: IsHeading = lambda _: False,
    *,
    shown: bool = False,
) -> str:
    """A file's tables as text. `wanted` says what the file should be, such as "a class list".

    A file that fits several encodings is refused, unless its text is `shown` to be corrected.
    """
    if len(source) > LARGEST_FILE:
        raise InputError(f"{wanted.capitalize()} may take up to {LARGEST_FILE:,} bytes.")
    if isinstance(source, str):
        return source.removeprefix("\ufeff")
    if (kind := kind_of(source)) == WORKBOOK:
        return _workbook_text(source)
    if kind:
        raise InputError(f"This is {kind}, not {wanted}. Save it as xlsx or CSV.")
    try:
        return source.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = older_text(source, is_heading, shown=shown)
    if text is None:
        raise InputError(f"This file is not text, so it is not {wanted}. Save it as xlsx or CSV.")
    return text


def _workbook_text(content: bytes) -> str:
    """Each sheet as its name in a Markdown heading, and then its cells between tabs."""
    from openpyxl import load_workbook

    text = io.StringIO()
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise InputError("This workbook is too large. Copy the table into a new one.")
        with warnings.catch_warnings(action="ignore"):  # openpyxl's warnings are only about styles.
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs state too small a size.
                    rows = list(islice(sheet.iter_rows(values_only=True), MOST_ROWS + 1))
                    text.write(_sheet_text(sheet.title, rows))
    except InputError:
        raise
    except Exception:  # A damaged workbook can fail in the zip, the XML or any of openpyxl's parts.
        raise InputError("This workbook is damaged. Save it again, as xlsx or CSV.") from None
    return text_of(text.getvalue(), "a workbook’s text")


def _sheet_text(title: str, rows: Sequence[Sequence[object]]) -> str:
    if len(rows) > MOST_ROWS and any(cell is not None for row in rows[-100:] for cell in row):
        raise InputError(f"A sheet may have up to {MOST_ROWS:,} rows.")
    writer = csv.writer(text := io.StringIO(), "excel-tab", lineterminator="\n")
    writer.writerows([*map(_cell_text, row[:MOST_COLUMNS]), ""] for row in rows)
    return f"# {title}\n{text.getvalue().rstrip()}\t\n"


def _cell_text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else " ".join(str(value).split())
