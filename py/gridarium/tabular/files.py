"""Turns a file that holds tables into text, whichever program saved it.

The two libraries are imported only for a file that needs them, since the page has to fetch them.
"""

import csv
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import WORKBOOK, kind_of
from gridarium.tabular.sheets import IsHeading

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 30_000_000
MOST_ROWS, MOST_COLUMNS = 20_000, 200
LIBRARIES = "openpyxl", "chardet"

ENCODINGS = (
    "utf_16", "cp874", "cp932", "cp949", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255",
    "cp1256", "cp1257", "big5", "gb18030", "mac_roman",
)  # fmt: skip
"""The encodings that Excel saves in, besides UTF-8."""


class Reading(NamedTuple):
    """A file's text in one encoding. The fields are in the order in which readings are compared."""

    headings: int
    is_well_spelt: bool
    confidence: float
    is_western: bool
    text: str

    @property
    def lead(self) -> float:
        """How many times likelier than any other this reading must be, to be trusted."""
        if not self.is_western:
            return 5
        if re.search("[ðþýÐÞÝ]", self.text):  # Turkish has ğ, ş and ı in these letters' places.
            return math.inf
        # Most such files are Western, and an English one has only curly quotes and dashes to go by.
        return 1.2 if re.search(r"[^\W\0-\x7f]", self.text) else 1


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
        readings = sorted(_readings(source, is_heading), reverse=True)
    if not readings:
        raise InputError(f"This file is not text, so it is not {wanted}. Save it as xlsx or CSV.")
    if not shown:
        _refuse_doubt(*readings)
    return readings[0].text


def _readings(content: bytes, is_heading: IsHeading) -> Iterator[Reading]:
    from chardet import detect_all

    for found in detect_all(
        content, True, max_bytes=LARGEST_FILE, include_encodings=ENCODINGS, compat_names=False
    ):
        if encoding := found["encoding"]:
            text = content.decode(encoding, "replace")
            cells = re.split(r'[\t\r\n,;"]', text[:500])
            headings = sum(bool(is_heading(cell.strip())) for cell in cells)
            is_western = text == content.decode("cp1252", "replace")
            yield Reading(headings, _is_well_spelt(text), found["confidence"], is_western, text)


def _is_well_spelt(text: str) -> bool:
    """Whether no word has a foreign capital or sign after a small letter, as “ChloÈ” has."""
    pairs = set(re.findall(r"(?=(\w[^\0-\x7f\s’”»–—…®™²³]))", text))
    return not any(first.islower() and not second.islower() for first, second in pairs)


def _refuse_doubt(best: Reading, *others: Reading) -> None:
    """Refuse a file if another reading makes as much sense as the best, and is nearly as likely."""
    for other in others:
        if other[:2] == best[:2] and other.confidence * best.lead > best.confidence:
            words = zip(*(re.split(r'[ \t\r\n,;"]', it.text) for it in (best, other)), strict=False)
            if pair := next((pair for pair in words if pair[0] != pair[1]), None):
                raise InputError(
                    f"This file is not UTF-8, and could say {' or '.join(map(quoted, pair))}. "
                    "Save it as xlsx, or as “CSV UTF-8”."
                )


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
