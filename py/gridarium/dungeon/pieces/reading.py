"""The text in which a designer writes pieces: room templates of any size, with markers and tags."""

import re
from dataclasses import dataclass, field, replace

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, regions, ways_between
from gridarium.dungeon.template import (
    LONGEST_NAME,
    Template,
    decoded,
    fault_in,
    kind_spelt,
    numbered_lines,
)
from gridarium.dungeon.text import UNPRINTABLE

SMALLEST, LARGEST = 3, 99
MOST_TAGS = 20

_OF_PIECES = re.compile(r"(?i)\s*(room|tags?|count|turn|marker\b.*?)\s*:|\s*room$")
_MARKER = re.compile(r"(?i)marker\s+([^\s#.+:;])\s*[:=]\s*(\S.*)")
_COUNT = re.compile(r"([0-9]{1,3})\s*(?:(\+)|(?:-|–|to)\s*([0-9]{1,3}))?")
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


def has_pieces(source: str | bytes) -> bool:
    """Whether a set says anything that templates for a grid cannot."""
    return any(_OF_PIECES.match(line) for _, line in numbered_lines(decoded(source)))


def read_pieces(source: str | bytes) -> tuple[Template, ...]:
    """A set of pieces. The kinds of a grid's templates are read too, as plain rooms."""
    drafts: list[_Draft] = []
    markers: dict[str, str] = {}
    for number, line in numbered_lines(decoded(source)):
        line = " ".join(line.split())
        label, colon, rest = (part.strip() for part in line.partition(":"))
        if UNPRINTABLE.search(line):
            raise _fault(number, "it has a character that cannot be printed.")
        if re.match(r"(?i)marker\b", line):
            _add_marker(markers, number, line)
        elif kind := "room" if label.lower() == "room" else kind_spelt(label):
            kind = kind if kind in ("start", "end") else "room"
            drafts.append(_Draft(Template(kind, rest[:LONGEST_NAME] or kind, ()), number))
        elif drafts and colon and ROCK not in label:
            drafts[-1].describe(number, label.lower(), rest)
        elif drafts and line:
            drafts[-1].rows[number] = line
        elif re.fullmatch(r"#[#.+]{2,}", line):
            raise _fault(number, "a template needs a heading above it, like “room: Guard room”.")
    if not drafts:
        message = "There are no templates here. Each needs a heading, like “room: Guard room”."
        raise InputError(message, "templates")
    return tuple(draft.checked(markers) for draft in drafts)


def _fault(line: int, message: str) -> InputError:
    return InputError(f"Line {line}: {message}", "templates")


def _add_marker(markers: dict[str, str], number: int, line: str) -> None:
    if not (found := _MARKER.fullmatch(line)):
        raise _fault(number, "a marker is one character and a name, like “marker C: chest”.")
    letter, name = found[1], found[2][:LONGEST_NAME]
    if markers.setdefault(letter, name) != name:
        raise _fault(number, f"{quoted(letter)} already marks {quoted(markers[letter])}.")


@dataclass
class _Draft:
    """A piece as it is being read, with the number of each line."""

    template: Template
    heading: int
    rows: dict[int, str] = field(default_factory=dict)

    def fault(self, message: str, line: int | None = None) -> InputError:
        return fault_in(self.template.name, line or self.heading, message)

    def describe(self, number: int, label: str, text: str) -> None:
        """Take a line such as "tags: lit, guarded"."""
        template = self.template
        if label in ("tags", "tag"):
            words = filter(None, (word.strip()[:LONGEST_NAME] for word in re.split("[,;]", text)))
            template = replace(template, tags=tuple(dict.fromkeys([*template.tags, *words])))
            if len(template.tags) > MOST_TAGS:
                raise self.fault(f"it may have up to {MOST_TAGS} tags.", number)
        elif label == "count":
            least, most = self._count(number, text)
            template = replace(template, least=least, most=most)
        elif label == "turn":
            if text.lower() not in _TRUTH:
                raise self.fault(f"“turn” must be yes or no, not {quoted(text)}.", number)
            template = replace(template, may_turn=_TRUTH[text.lower()])
        else:
            message = "is not one of start, end, room, tags, count, turn and marker."
            raise self.fault(f"{quoted(label)} {message}", number)
        self.template = template

    def _count(self, number: int, text: str) -> tuple[int, int | None]:
        if self.template.kind != "room":
            raise self.fault(f"a level has one {self.template.kind}, so it takes no count.", number)
        found = _COUNT.fullmatch(text)
        if not found or int(found[3] or found[1]) < int(found[1]):
            raise self.fault(f"a count is like 1, 0-2 or 1+, not {quoted(text)}.", number)
        return int(found[1]), None if found[2] else int(found[3] or found[1])

    def checked(self, markers: dict[str, str]) -> Template:
        self._check_rows({ROCK, FLOOR, DOOR, *markers})
        tiles = tuple(row.replace(DOOR, FLOOR) for row in self.rows.values())
        used = tuple((letter, name) for letter, name in markers.items() if letter in "".join(tiles))
        template = replace(self.template, tiles=tiles, markers=used)
        self._check_floor(template)
        return template

    def _check_rows(self, known: set[str]) -> None:
        if not self.rows:
            raise self.fault("there are no tiles under the heading.")
        width = len(next(iter(self.rows.values())))
        for number, row in self.rows.items():
            if " " in row:
                raise self.fault("a space is not a tile. Use # for rock and . for floor.", number)
            if stray := next((tile for tile in row if tile not in known), None):
                advice = f"Use # for rock and . for floor, or add a line “marker {stray}: chest”."
                raise self.fault(f"{quoted(stray)} is not a tile. {advice}", number)
            if len(row) != width:
                message = f"this row has {len(row)} tiles, and the first has {width}."
                raise self.fault(message, number)
        if not all(SMALLEST <= side <= LARGEST for side in (width, len(self.rows))):
            size = f"it is {width} by {len(self.rows)} tiles"
            raise self.fault(f"{size}, and each side must be from {SMALLEST} to {LARGEST}.")

    def _check_floor(self, template: Template) -> None:
        numbers, inside = list(self.rows), template.frame.grown(-1)
        ways = ways_between(template.floor)
        if not template.doorways:
            raise self.fault("it needs a doorway: a + in its outer wall.")
        for (row, column), (down, right) in template.doorways:
            behind = row - down, column - right
            if template.tiles[row][column] != FLOOR:
                raise self.fault("a marker cannot be in the outer wall.", numbers[row])
            if ways[row, column] != [behind] or not inside.holds(behind):
                rule = "must be one tile wide, with floor behind it"
                raise self.fault(f"the doorway in column {column + 1} {rule}.", numbers[row])
        _, *cut_off = sorted(regions(ways), key=len, reverse=True)
        if cut_off:
            row, column = cut_off[0][0]
            message = f"the floor in column {column + 1} is walled off from the rest."
            raise self.fault(message, numbers[row])
        if template.kind != "room" and not template.plain_floor:
            raise self.fault("its stairs need a tile with no marker on it and no doorway by it.")
