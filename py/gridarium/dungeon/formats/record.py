"""Reading JSON that people and other programs have written, with a plain refusal for each fault."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import read_text
from gridarium.core.nesting import read_json, whole_if_can_be
from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.text import LONGEST_NAME, LONGEST_TEXT, one_line, prose

LARGEST_FILE = 32_000_000
# The links are worked out again, and a large maze has millions, so they are not even parsed.
_LINKS = re.compile(r'"links": \[\[[][0-9, ]*\]\](?=, ")')
LARGEST_COUNT = 1_000_000_000
_KIND_NAMES = {int: "a whole number", str: "text", list: "a list", bool: "true or false"}

T = TypeVar("T")


def parsed(source: str | bytes) -> object:
    text = source if isinstance(source, str) else read_text(source, "a dungeon’s JSON")
    if len(text := _LINKS.sub('"links": []', text)) > LARGEST_FILE:
        raise InputError(f"A dungeon file may take up to {LARGEST_FILE:,} bytes.")
    try:
        return read_json(text.removeprefix("\ufeff"), whole_if_can_be)
    except json.JSONDecodeError as error:
        several = " A file holds one dungeon." if error.msg == "Extra data" else ""
        message = f"This is not JSON: {error.msg} at line {error.lineno}.{several}"
    except InputError:
        raise
    except ValueError:
        message = "This is not a dungeon's JSON."
    raise InputError(message)


class Record:
    """A JSON object whose fields are checked as they are taken."""

    def __init__(self, fields: object, name: str) -> None:
        if not isinstance(fields, dict):
            raise InputError(f"Expected a JSON object for {name}.")
        self._fields: Mapping[str, Any] = {k: v for k, v in fields.items() if v is not None}
        self._name = name

    def _refusal(self, field: str, expected: str) -> InputError:
        return InputError(f"In {self._name}, “{field}” must be {expected}.")

    def get(self, field: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(field, default)
        if type(value) is not kind:
            raise self._refusal(field, _KIND_NAMES[kind])
        return value

    def text(self, field: str) -> str:
        text = self.get(field, str, "")
        return one_line(text, LONGEST_NAME, f"In {self._name}, “{field}”")

    def prose(self, field: str, longest: int = LONGEST_TEXT) -> str:
        return prose(self.get(field, str, ""), longest, f"In {self._name}, “{field}”")

    def words(self, field: str, most: int) -> tuple[str, ...]:
        entries = self.get(field, list, [])
        if len(entries) > most or any(type(each) is not str for each in entries):
            raise self._refusal(field, f"a list of at most {most:,} texts")
        return tuple(Record({field: each}, self._name).text(field) for each in entries)

    def count(self, field: str, default: int = 0) -> int:
        if not 0 <= (number := self.get(field, int, default)) <= LARGEST_COUNT:
            raise self._refusal(field, f"from 0 to {LARGEST_COUNT:,}")
        return number

    def flag(self, field: str) -> bool:
        return self.get(field, bool, False)

    def number(self, field: str) -> float:
        """A whole number or a fraction."""
        value = self._fields.get(field)
        return value if isinstance(value, float) else self.get(field, int)

    def raw(self, field: str) -> object:
        """A field that another program writes in several forms. It is not checked."""
        return self._fields.get(field)

    def __contains__(self, field: str) -> bool:
        return field in self._fields

    def choice(self, field: str, options: Collection[str], default: str) -> Any:
        if (word := self.get(field, str, default).strip().lower()) not in options:
            raise self._refusal(field, "one of " + ", ".join(options))
        return word

    def cell(self) -> Cell:
        return self.get("row", int), self.get("column", int)

    def rect(self) -> Rect:
        return Rect(*(self.get(name, int) for name in Rect._fields))

    def pair(self, field: str) -> Cell:
        pair = self.get(field, list)
        if [type(number) for number in pair] != [int, int]:
            raise self._refusal(field, "[row, column]")
        return pair[0], pair[1]

    def pairs(self, field: str, most: int) -> tuple[Cell, ...]:
        if len(entries := self.get(field, list, [])) > most:
            raise self._refusal(field, f"a list of at most {most:,}")
        return tuple(Record({field: each}, self._name).pair(field) for each in entries)

    def inner(self, field: str) -> "Record":
        return Record(self._fields.get(field), f"“{field}” in {self._name}")

    def records(self, field: str, most: int) -> list["Record"]:
        if len(entries := self.get(field, list, [])) > most:
            raise self._refusal(field, f"a list of at most {most:,}")
        return [Record(each, f"entry {n} of “{field}”") for n, each in enumerate(entries, 1)]

    def each(self, field: str, most: int, read: Callable[["Record"], T]) -> tuple[T, ...]:
        return tuple(map(read, self.records(field, most)))
