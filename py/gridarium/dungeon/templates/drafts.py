"""Reads a designer's text into drafts: each template's heading, options and rows, as typed.

`for_grid` and `for_pieces` then check that the drafts suit their method.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import read_text
from gridarium.dungeon.grid import ROCK, regions, ways_between
from gridarium.dungeon.template import KINDS, Template
from gridarium.dungeon.text import UNPRINTABLE

LONGEST_TEXT = 200_000
LONGEST_NAME = 60
MOST_TAGS = 20
_KIND_SPELT = {kind.lower().replace(" ", ""): kind for kind in (*KINDS, "room")}
_OF_PIECES = re.compile(r"(?i)\s*(room|tags?|count|turn|marker\b.*?)\s*:|\s*room$")
_MARKER = re.compile(r"(?i)marker\s+([^\s#.+:;])\s*[:=]\s*(\S.*)")
_COUNT = re.compile(r"([0-9]{1,3})\s*(?:(\+)|(?:-|–|to)\s*([0-9]{1,3}))?")
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


@dataclass
class Draft:
    """A template without its tiles, the line of its heading, and the lines under it by number."""

    template: Template
    heading: int
    lines: dict[int, str] = field(default_factory=dict)

    @property
    def rows(self) -> dict[int, str]:
        """The lines that are not empty."""
        if not any(self.lines.values()):
            raise self.fault("there are no tiles under the heading.")
        return {number: line for number, line in self.lines.items() if line}

    def fault(self, message: str, line: int | None = None) -> InputError:
        name = quoted(self.template.name or self.template.kind)
        return InputError(f"Template {name}, line {line or self.heading}: {message}", "templates")

    def check_connected(self, template: Template, numbers: list[int]) -> None:
        """Refuse floor that is in several parts. `numbers` has the line of each row."""
        _, *cut_off = sorted(regions(ways_between(template.floor)), key=len, reverse=True)
        if cut_off or len(template.floor) == 1:
            row, column = cut_off[0][0] if cut_off else template.floor[0]
            message = f"the floor in column {column + 1} is walled off from the rest."
            raise self.fault(message, numbers[row])

    def take_option(self, number: int, label: str, text: str) -> None:
        """Take a line such as "tags: lit, guarded"."""
        template = self.template
        if label.lower() in ("tags", "tag"):
            words = filter(None, (word.strip()[:LONGEST_NAME] for word in re.split("[,;]", text)))
            template = replace(template, tags=tuple(dict.fromkeys([*template.tags, *words])))
            if len(template.tags) > MOST_TAGS:
                raise self.fault(f"it may have up to {MOST_TAGS} tags.", number)
        elif label.lower() == "count":
            least, most = self._count(number, text)
            template = replace(template, least=least, most=most)
        elif label.lower() == "turn":
            if text.lower() not in _TRUTH:
                raise self.fault(f"“turn” must be yes or no, not {quoted(text)}.", number)
            template = replace(template, may_turn=_TRUTH[text.lower()])
        else:
            known = f"The kinds are {', '.join(KINDS)} and room; the options tags, count and turn."
            raise _fault(number, f"{quoted(label)} is not a kind or an option. {known}")
        self.template = template

    def _count(self, number: int, text: str) -> tuple[int, int | None]:
        if (kind := self.template.kind) in ("start", "end"):
            raise self.fault(f"a level has one {kind}, so it takes no count.", number)
        found = _COUNT.fullmatch(text)
        if not found or int(found[3] or found[1]) < int(found[1]):
            raise self.fault(f"a count is like 1, 0-2 or 1+, not {quoted(text)}.", number)
        return int(found[1]), None if found[2] else int(found[3] or found[1])


def decoded(source: str | bytes) -> str:
    if len(source) > LONGEST_TEXT:
        raise InputError(f"Templates may take up to {LONGEST_TEXT:,} characters.", "templates")
    text = source if isinstance(source, str) else read_text(source, "room templates", "templates")
    return text.removeprefix("\ufeff")


def has_pieces(source: str | bytes) -> bool:
    """Whether a set says anything that templates for a grid cannot."""
    return any(_OF_PIECES.match(line) for _, line in _numbered_lines(source))


def read_drafts(source: str | bytes) -> tuple[list[Draft], dict[str, str]]:
    """The drafts in a text, and the name of each marker by its letter."""
    drafts: list[Draft] = []
    markers: dict[str, str] = {}
    for number, line in _numbered_lines(source):
        tidy = " ".join(line.split())
        label, colon, rest = (part.strip() for part in tidy.partition(":"))
        if UNPRINTABLE.search(tidy):
            raise _fault(number, "it has a character that cannot be printed.")
        if re.match(r"(?i)marker\b", tidy):
            _add_marker(markers, number, tidy)
        elif kind := _KIND_SPELT.get(re.sub(r"[\s_-]", "", label.lower())):
            name = rest[:LONGEST_NAME].strip()
            drafts.append(Draft(Template(kind, name, (), title=name), number))
        elif drafts and colon and ROCK not in label:
            drafts[-1].take_option(number, label, rest)
        elif drafts:
            drafts[-1].lines[number] = line
        elif re.fullmatch(r"#[#.+ ]{2,}", tidy):
            example = "like “room: Guard room”, or for a grid “corner: Guard room”"
            raise _fault(number, f"a template needs a heading above it, {example}.")
    return drafts, markers


def _numbered_lines(source: str | bytes) -> Iterator[tuple[int, str]]:
    """Each line that is not a comment, without the blanks at its end."""
    for number, line in enumerate(re.split(r"\r\n?|\n", decoded(source)), 1):
        if not (line := line.replace("\xa0", " ").rstrip()).lstrip().startswith(";"):
            yield number, line


def _fault(line: int, message: str) -> InputError:
    return InputError(f"Line {line}: {message}", "templates")


def _add_marker(markers: dict[str, str], number: int, line: str) -> None:
    if not (found := _MARKER.fullmatch(line)):
        raise _fault(number, "a marker is one character and a name, like “marker C: chest”.")
    letter, name = found[1], found[2][:LONGEST_NAME]
    if markers.setdefault(letter, name) != name:
        raise _fault(number, f"{quoted(letter)} already marks {quoted(markers[letter])}.")
