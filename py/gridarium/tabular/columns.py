"""Finds the column that someone means, by its heading or its place."""

import re
from collections.abc import Sequence

from gridarium.core.errors import InputError, quoted


def column_called(given: str, headings: Sequence[str]) -> int | None:
    """The column, from 0, with that heading, or with that number from 1."""
    folded = [heading.casefold() for heading in headings]
    if (given := given.strip().casefold()) and given in folded:
        return folded.index(given)
    if re.fullmatch(r"[0-9]{1,3}", given) and 1 <= int(given) <= len(headings):
        return int(given) - 1
    return None


def no_such_column(given: str, headings: Sequence[str]) -> InputError:
    known = ", ".join(column_label(*each) for each in enumerate(headings[:12]))
    return InputError(f"There is no column {quoted(given)}. The columns are {known}.")


def column_label(column: int, heading: str) -> str:
    return quoted(heading) if heading else f"column {column + 1}"
