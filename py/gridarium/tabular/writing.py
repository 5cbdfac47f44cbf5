"""Writes CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_NOT_KEPT_AS_TEXT = re.compile(r"\s*[=+\-@]|[\t\r]|(\d+([-/:eE]\d+)+|0\d+|\d{12,})$")
"""What a spreadsheet would take for a formula, a date or a number to be tidied."""


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    """Rows as CSV.

    Text that a spreadsheet would change gets an apostrophe before it, and numbers stay numbers.
    """
    csv.writer(file := io.StringIO()).writerows(map(_guarded, row) for row in rows)
    return for_excel(file.getvalue())


def for_excel(text: str) -> str:
    """CSV as bytes with a byte order mark, without which Excel does not take a file for UTF-8."""
    return text if text.isascii() else "\ufeff" + text.removeprefix("\ufeff")


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `to_csv` gave it."""
    return cell[1:] if cell[:1] == "'" and _NOT_KEPT_AS_TEXT.match(cell[1:]) else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NOT_KEPT_AS_TEXT.match(cell) else cell
