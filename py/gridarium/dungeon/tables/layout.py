"""Works out what each table holds and which column is which, and takes corrections to that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.stocking.tables import KINDS
from gridarium.dungeon.tables import figures
from gridarium.dungeon.tables.finding import Block, find_blocks
from gridarium.dungeon.tables.headings import (
    ROLES,
    is_about_creatures,
    kind_called,
    kind_in,
    mark_of,
    marked,
    plain,
    role_of,
    unmarked,
)
from gridarium.tabular.columns import column_called, no_such_column
from gridarium.tabular.sheets import Line
from gridarium.tabular.writing import to_csv

MOST_COLUMNS = 200
SHARED_ROLES = ("other", "skip")  # Any number of columns may have these.

_READERS: dict[str, Callable[[str], object]] = {
    "roll": figures.rolls_in,
    "level": figures.rating_in,
    "rating": figures.rating_in,
    "count": figures.count_in,
    "value": figures.gold_in,
    "weight": figures.weight_in,
}


@dataclass(frozen=True)
class Layout:
    """One table as it is understood. Its `kind` is empty if unknown, or if a column gives it."""

    title: str
    kind: str
    headings: tuple[str, ...]
    roles: tuple[str, ...]
    lines: Sequence[Line]
    doubt: str = ""  # What has to be settled before it can be read.

    @property
    def label(self) -> str:
        named = self.headings[self.roles.index("name")] if "name" in self.roles else ""
        return self.title or named

    def with_role(self, column: int, role: str) -> "Layout":
        """The column that had this role, if one did, becomes an "other" column."""
        roles = ["other" if it == role and it not in SHARED_ROLES else it for it in self.roles]
        roles[column] = role
        return replace(self, roles=tuple(roles), doubt="")


def find_layouts(
    text: str, kind: str = "", columns: Mapping[str, str] | None = None
) -> list[Layout]:
    """`kind` is for tables that do not show theirs. `columns` gives roles by heading or number."""
    layouts = [_layout(block) for block in find_blocks(text)]
    if kind and not kind_called(kind):
        raise InputError(f"A table is one of {', '.join(KINDS)}, not {quoted(kind)}.")
    for given, role in (columns or {}).items():
        if role not in ROLES:
            raise InputError(f"A column is one of {', '.join(ROLES)}, not {quoted(role)}.")
        places = [column_called(given, layout.headings) for layout in layouts]
        if layouts and all(place is None for place in places):
            raise no_such_column(given, layouts[0].headings)
        layouts = [
            layout if place is None else layout.with_role(place, role)
            for layout, place in zip(layouts, places, strict=True)
        ]
    alone = len(layouts) == 1
    return [
        replace(it, kind=kind_called(kind)) if kind and (alone or not it.kind) else it
        for it in layouts
    ]


def named_after(layouts: list[Layout], file_name: str) -> list[Layout]:
    """A table that does not show its kind has the one in its file's name, as in "traps.txt"."""
    kind = kind_in(file_name)
    return [it if it.kind or "table" in it.roles else replace(it, kind=kind) for it in layouts]


def layouts_text(layouts: Sequence[Layout]) -> str:
    """CSV with every cell of these tables, and any marks that it takes to be understood so."""

    def meaning(layout: Layout) -> object:
        return layout.kind, layout.roles, layout.doubt, [line.cells for line in layout.lines]

    text = to_csv(_rows(layouts, all_marked=False))
    if [*map(meaning, find_layouts(text))] == [*map(meaning, layouts)]:
        return text
    return to_csv(_rows(layouts, all_marked=True))


def _rows(layouts: Sequence[Layout], *, all_marked: bool) -> Iterator[Sequence[str]]:
    for layout in layouts:
        title = " ".join(layout.title.translate(str.maketrans(',"|', "   ")).split())
        if layout.kind and (all_marked or kind_in(layout.label) != layout.kind):
            title = marked(title, layout.kind)
        if title or len(layouts) > 1:
            yield [f"# {title or 'Table'}"]
        yield [
            heading
            if (role_of(heading) or "other") == role and not all_marked
            else marked(heading, role)
            for heading, role in zip(layout.headings, layout.roles, strict=True)
        ] + [""] * (len(layout.roles) == 1)
        yield from (line.cells for line in layout.lines)


def _layout(block: Block) -> Layout:
    width = len(block.header.cells) or max(len(line.cells) for line in block.lines)
    if width > MOST_COLUMNS:
        raise InputError(f"A table may have up to {MOST_COLUMNS} columns.")
    headings = [block.header.cell(column) for column in range(width)]
    cells = [[cell for line in block.lines if (cell := line.cell(at))] for at in range(width)]
    roles = _settled([*map(_role, headings, cells)], headings, cells)
    kind = "" if "table" in roles else _kind(block.title, headings, roles)
    if kind in ("loot", "prize") or "value" in roles:  # The weight of a thing is in pounds.
        roles = [
            "other" if plain(it) == "weight" else role
            for it, role in zip(headings, roles, strict=True)
        ]
    doubt = _doubt(headings, roles)
    doubt = doubt and f"Line {block.header.number}: {doubt}"
    bare = tuple(map(unmarked, headings))
    return Layout(unmarked(block.title), kind, bare, tuple(roles), block.lines, doubt)


def _role(heading: str, cells: list[str]) -> str:
    """A column's role: by its heading if its cells bear that out, or else by its cells alone."""
    role = role_of(heading)
    if mark_of(heading) or (plain(heading) == role and role not in ("", "weight")):
        return role
    if role:
        return role if role not in _READERS or _mostly(_READERS[role], cells) else "other"
    if (
        cells
        and all(map(kind_called, cells))
        and plain(heading) in ("", "type", "kind", "category")
    ):
        return "table"
    if plain(heading) in ("", "#", "no", "range") and cells:
        rolls = [figures.rolls_in(cell) for cell in cells]
        if all(rolls) and all(a and b and a.stop <= b.start for a, b in pairwise(rolls)):
            return "roll"
        if (heading or any("d" in cell for cell in cells)) and _mostly(figures.count_in, cells):
            return "count"
    return "other" if cells or heading else "skip"


def _mostly(read: Callable[[str], object], cells: list[str]) -> bool:
    def fits(cell: str) -> bool:
        try:
            return read(cell) is not None
        except InputError:
            return False

    return sum(map(fits, cells)) * 2 >= len(cells)


def _settled(roles: list[str], headings: list[str], cells: list[list[str]]) -> list[str]:
    """The roles, adjusted so that no two columns compete for one and a column has the names."""

    def claim(column: int) -> tuple[bool, bool]:
        return not mark_of(headings[column]), plain(headings[column]) != roles[column]

    taken = set()
    for column in sorted(range(len(roles)), key=claim):
        if roles[column] in taken and roles[column] not in SHARED_ROLES:
            roles[column] = "other"
        taken.add(roles[column])
    if "name" not in roles and not any(map(mark_of, headings[1:])):
        free = [at for at, role in enumerate(roles) if role in ("other", "description", "effect")]
        worded = [at for at in free if _mostly(_words, cells[at]) and cells[at]]
        if worded and (len(worded) == 1 or "roll" in roles):
            roles[worded[0]] = "name"
    return roles


def _words(cell: str) -> str | None:
    return cell if sum(map(str.isalpha, cell)) > 1 or not cell.isascii() else None


def _kind(title: str, headings: list[str], roles: list[str]) -> str:
    if mark_of(title) in KINDS:
        return mark_of(title)
    named = kind_in(headings[roles.index("name")]) if "name" in roles else ""
    kind = named or kind_in(title)
    if kind in ("", "encounter") and any(map(is_about_creatures, headings)):
        return "occupant"
    by_column = {"trigger": "trap", "value": "loot", "rating": "occupant"}
    return kind or next((by_column[role] for role in by_column if role in roles), "")


def _doubt(headings: list[str], roles: list[str]) -> str:
    """What to ask about a column that comes twice or whose heading looks misspelt, if any does."""
    missing = [role for role in ROLES if role not in (*roles, *SHARED_ROLES, "rating", "roll")]
    words = [plain(heading) for heading in headings]
    for heading, word, role in zip(headings, words, roles, strict=True):
        if role != "other" or mark_of(heading):
            continue
        if role_of(heading) and words.count(word) > 1:
            return f"the column {quoted(heading)} comes twice."
        if not role_of(heading) and (meant := get_close_matches(word, missing, cutoff=0.8)):
            return f"the column {quoted(heading)} is not known. Is it {quoted(meant[0])}?"
    return ""
