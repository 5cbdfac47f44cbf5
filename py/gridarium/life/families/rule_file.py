"""The text of a `.rule` file, in sections such as @TABLE and @COLORS."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridarium.core.errors import InputError

START = re.compile(r"^[^\S\n]{0,99}@RULE[^\S\n]+(\S+)", re.MULTILINE | re.IGNORECASE)
LONGEST_FILE = 8_000_000  # Characters.

_HEADING = re.compile(r"@([A-Z]+)\b")
_KEPT = ("RULE", "TABLE", "TREE", "NAMES", "COLORS")


class Section(NamedTuple):
    """`lines` start with the heading, which is line `number` of the rule."""

    number: int
    lines: list[str]

    def statements(self) -> Iterator[tuple[int, str]]:
        """Each line that holds more than a comment, with its number."""
        for number, line in enumerate(self.lines[1:], self.number + 1):
            if text := line.partition("#")[0].strip():
                yield number, text


def sections(text: str) -> dict[str, Section]:
    """Those that we use. Of two with one name, and of a table and a tree, the first counts."""
    if len(text) > LONGEST_FILE:
        raise InputError(f"a rule file may hold at most {LONGEST_FILE // 10**6} MB")
    found: dict[str, Section] = {}
    lines: list[str] = []
    for number, line in enumerate(re.split("\r\n?|\n", text.removeprefix("\ufeff")), 1):
        if heading := _HEADING.match(line.strip().upper()):
            lines, name = [], heading[1]
            rivals = {"TABLE", "TREE"} if name in ("TABLE", "TREE") else {name}
            if name in _KEPT and not rivals & found.keys():
                found[name] = Section(number, lines)
        lines.append(line.rstrip())
    return found


def on_line(number: int, cause: str) -> InputError:
    return InputError(f"on line {number} of its file, {cause}")
