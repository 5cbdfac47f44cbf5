"""The text of a `.rule` file, in sections such as @TABLE and @COLORS."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from gridarium.core.errors import InputError

START = re.compile(r"^[^\S\n]{0,99}@RULE[^\S\n]+(\S+)", re.MULTILINE | re.IGNORECASE)
LONGEST_FILE = 8_000_000  # Characters.
OLD_SUFFIXES = {".table": "@TABLE", ".tree": "@TREE"}  # Golly once kept each section in a file.

_HEADING = re.compile(r"\s*@([A-Za-z]+)\b")
_KEPT = ("RULE", "TABLE", "TREE", "NAMES", "COLORS")


@dataclass(frozen=True)
class Section:
    """A section of a rule file.

    `lines` start with its heading, which is line `number` of the file.
    """

    number: int = field(compare=False)
    lines: tuple[str, ...]

    def statements(self) -> Iterator[tuple[int, str]]:
        """Each line that holds more than a comment, with its number."""
        for number, line in enumerate(self.lines[1:], self.number + 1):
            if text := line.partition("#")[0].strip():
                yield number, text


def as_rule_file(file_name: str, text: str) -> str:
    """The text of a .table or .tree file as that of a .rule file. Any other stays as it is."""
    stem, dot, suffix = file_name.rpartition(".")
    heading = OLD_SUFFIXES.get(dot + suffix.lower())
    return f"@RULE {stem}\n{heading}\n{text}" if heading and not START.search(text) else text


def sections(text: str) -> dict[str, Section]:
    """The sections of a rule file that Gridarium reads; the others are skipped.

    Of two with one name, and of a table and a tree, the first counts.
    """
    if len(text) > LONGEST_FILE:
        raise InputError(f"a rule file may hold at most {LONGEST_FILE // 10**6} MB")
    lines = [line.rstrip() for line in re.split("\r\n?|\n", text.removeprefix("\ufeff"))]
    headings = {at: found[1] for at, line in enumerate(lines) if (found := _HEADING.match(line))}
    kept: dict[str, Section] = {}
    for start, end in pairwise([*headings, len(lines)]):
        name = headings[start].upper()
        rivals = {"TABLE", "TREE"} if name in ("TABLE", "TREE") else {name}
        if name in _KEPT and not rivals & kept.keys():
            kept[name] = Section(start + 1, tuple("\n".join(lines[start:end]).strip().split("\n")))
    return kept


def on_line(number: int, cause: str) -> InputError:
    return InputError(f"on line {number} of its file, {cause}")
