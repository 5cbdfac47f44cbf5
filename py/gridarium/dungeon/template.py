"""Room templates, and the text in which a designer writes them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import read_text
from gridarium.core.search import Cell
from gridarium.dungeon.grid import FLOOR, ROCK, SIDES, Rect, open_cells, regions, ways_between
from gridarium.dungeon.text import UNPRINTABLE

KINDS = {
    "start": "one opening",
    "end": "one opening",
    "dead end": "one opening",
    "straight": "two openings, on opposite sides",
    "corner": "two openings, on neighbouring sides",
    "T": "three openings",
    "cross": "four openings",
}
SMALLEST, LARGEST = 5, 31
LONGEST_TEXT = 200_000
LONGEST_NAME = 60

_KIND_SPELT = {kind.lower().replace(" ", ""): kind for kind in KINDS}
_ROW = re.compile(r"[#.+\s]*")


@dataclass(frozen=True)
class Template:
    """A room's rock and floor. For a grid it is a square, which may open mid-way along a side.

    The fields after `tiles` are for pieces, the templates of any size.
    """

    kind: str
    name: str
    tiles: tuple[str, ...]
    markers: tuple[tuple[str, str], ...] = ()  # The letters among its tiles, and their names.
    tags: tuple[str, ...] = ()
    least: int = 0  # How many times it must appear, and may.
    most: int | None = None
    may_turn: bool = True

    @property
    def size(self) -> int:
        return len(self.tiles)

    @property
    def frame(self) -> Rect:
        """All its tiles, with the outer wall."""
        return Rect(0, 0, len(self.tiles), len(self.tiles[0]))

    @cached_property
    def doorways(self) -> list[tuple[Cell, Cell]]:
        """Each gap in the outer wall, and the step that leads out through it."""
        frame = self.frame
        return [
            ((row, column), (down, right))
            for row, column in self.floor
            for down, right in SIDES.values()
            if not frame.holds((row + down, column + right))
        ]

    @cached_property
    def floor(self) -> list[Cell]:
        return open_cells(self.tiles)

    @cached_property
    def plain_floor(self) -> list[Cell]:
        """The floor with no marker on it and no doorway beside it, where stairs may stand."""
        taken = {
            (r - n * down, c - n * right) for (r, c), (down, right) in self.doorways for n in (0, 1)
        }
        return [(r, c) for r, c in self.floor if self.tiles[r][c] == FLOOR and (r, c) not in taken]

    @cached_property
    def openings(self) -> tuple[bool, ...]:
        """Whether it opens to the north, east, south and west."""
        return tuple(self.tiles[row][column] == FLOOR for row, column in _gates(self.size))

    @cached_property
    def turns(self) -> list["Template"]:
        """Itself, and its three rotations if it may turn."""
        found = [self]
        for _ in range(3 * self.may_turn):
            rows = zip(*reversed(found[-1].tiles), strict=True)
            found.append(replace(self, tiles=tuple(map("".join, rows))))
        return found


def kind_with(openings: Sequence[bool]) -> str:
    """The kind of room, other than start and end, that has these openings."""
    if sum(openings) == 2:
        return "straight" if openings[0] == openings[2] else "corner"
    return {1: "dead end", 3: "T", 4: "cross"}.get(sum(openings), "")


def decoded(source: str | bytes) -> str:
    if len(source) > LONGEST_TEXT:
        raise InputError(f"Templates may take up to {LONGEST_TEXT:,} characters.", "templates")
    text = source if isinstance(source, str) else read_text(source, "room templates", "templates")
    return text.removeprefix("\ufeff")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not a comment, without the blanks at its end."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not (line := line.replace("\xa0", " ").rstrip()).lstrip().startswith(";"):
            yield number, line


def kind_spelt(label: str) -> str | None:
    return _KIND_SPELT.get(re.sub(r"[\s_-]", "", label.lower()))


def fault_in(name: str, line: int, message: str) -> InputError:
    return InputError(f"Template {quoted(name)}, line {line}: {message}", "templates")


def read_templates(source: str | bytes) -> tuple[Template, ...]:
    """A set of templates: all of one size, and at least one of each kind."""
    templates: list[Template] = []
    for draft in _drafts(decoded(source)):
        templates.append(draft.checked(templates[0].size if templates else None))
    if missing := [kind for kind in KINDS if all(each.kind != kind for each in templates)]:
        raise InputError(
            f"There is no template of the kind {', '.join(missing)}. A set needs each kind, "
            f"under a heading like “{missing[0]}: Guard room”.",
            "templates",
        )
    return tuple(templates)


def _gates(size: int) -> list[Cell]:
    middle, last = size // 2, size - 1
    return [(0, middle), (middle, last), (last, middle), (middle, 0)]


def _drafts(text: str) -> Iterator["_Draft"]:
    draft = None
    for number, line in numbered_lines(text):
        label, colon, name = line.partition(":")
        if kind := kind_spelt(label):
            if draft:
                yield draft
            draft = _Draft(kind, " ".join(name[:LONGEST_NAME].split()) or kind, number)
        elif draft and colon and ROCK not in label:
            message = f"{quoted(label.strip())} is not a kind. The kinds are {', '.join(KINDS)}."
            raise fault_in(name.strip(), number, message)
        elif draft:
            draft.lines[number] = line
        elif ROCK in line and _ROW.fullmatch(line):
            raise InputError(
                f"Line {number}: a template needs a heading above it, like “corner: Guard room”. "
                f"The kinds are {', '.join(KINDS)}.",
                "templates",
            )
    if draft:
        yield draft


@dataclass
class _Draft:
    """A template as it was typed, with the number of each line."""

    kind: str
    name: str
    heading: int
    lines: dict[int, str] = field(default_factory=dict)

    def fault(self, message: str, line: int | None = None) -> InputError:
        return fault_in(self.name, line or self.heading, message)

    def checked(self, size_of_set: int | None) -> Template:
        if UNPRINTABLE.search(self.name):
            raise self.fault("its name has a character that cannot be printed.")
        rows = self._rows()
        size, numbers = len(rows), list(rows)
        if size_of_set not in (None, size):
            raise self.fault(f"it is {size} tiles wide, but the first one is {size_of_set}.")
        template = Template(self.kind, self.name, tuple(rows.values()))
        inside = Rect(1, 1, size - 2, size - 2)
        for row, column in template.floor:
            if not inside.holds((row, column)) and (row, column) not in _gates(size):
                message = "the outer wall may open only in the very middle of a side."
                raise self.fault(message, numbers[row])
        if KINDS.get(kind_with(template.openings)) != KINDS[self.kind]:
            found = KINDS.get(kind_with(template.openings), "no opening")
            raise self.fault(f"a {self.kind} room has {KINDS[self.kind]}, but this has {found}.")
        _, *cut_off = sorted(regions(ways_between(template.floor)), key=len, reverse=True)
        if cut_off or len(template.floor) == 1:
            row, column = cut_off[0][0] if cut_off else template.floor[0]
            message = f"the floor in column {column + 1} is walled off from the rest."
            raise self.fault(message, numbers[row])
        return template

    def _rows(self) -> dict[int, str]:
        """The square of tiles. A space is floor, so what an editor trims away is floor too."""
        rows = {number: line for number, line in self.lines.items() if line}
        if not rows:
            raise self.fault("there are no tiles under the heading.")
        first, top = next(iter(rows.items()))
        size = len(top.lstrip())
        indent = top[:-size]
        for number, line in rows.items():
            if stray := re.search(r"[^#.+ ]", line.removeprefix(indent)):
                what = "a tab" if stray[0] == "\t" else quoted(stray[0])
                raise self.fault(f"{what} is not a tile. Use # for rock and . for floor.", number)
        if size % 2 == 0 or not SMALLEST <= size <= LARGEST:
            message = f"it is {size} tiles wide, and must be odd, from {SMALLEST} to {LARGEST}."
            raise self.fault(message, first)
        numbers, middle = list(rows), size // 2
        if len(rows) == size - 1 and self.lines.get(numbers[middle] - 1) == "":
            rows[numbers[middle] - 1] = indent  # A row of spaces, open at both ends.
        if len(rows) != size:
            raise self.fault(f"it is {size} tiles wide, so it needs {size} rows, not {len(rows)}.")
        square = {}
        for place, number in enumerate(sorted(rows)):
            row = rows[number].removeprefix(indent)
            if len(row) > size or (len(row) < size and place != middle):
                raise self.fault(
                    f"this row has {len(row)} tiles, and the first has {size}.", number
                )
            square[number] = re.sub("[ +]", FLOOR, row.ljust(size))
        return square
