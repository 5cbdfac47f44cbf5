"""Templates for a grid: squares of one size, which open only in the middle of a side."""

import re
from dataclasses import replace

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.grid import FLOOR
from gridarium.dungeon.template import KINDS, Template, gates, kind_with
from gridarium.dungeon.templates.drafts import Draft, has_pieces, read_drafts

SMALLEST, LARGEST = 5, 31


def read_templates(source: str | bytes) -> tuple[Template, ...]:
    """A set of templates: all of one size, and at least one of each kind."""
    if has_pieces(source):
        message = "Templates with “room”, tags, counts or markers need the method pieces."
        raise InputError(message, "templates")
    templates: list[Template] = []
    for draft in read_drafts(source)[0]:
        templates.append(_checked(draft, templates[0].size if templates else None))
    if missing := [kind for kind in KINDS if all(each.kind != kind for each in templates)]:
        raise InputError(
            f"There is no template of the kind {', '.join(missing)}. A set needs each kind, "
            f"under a heading like “{missing[0]}: Guard room”.",
            "templates",
        )
    return tuple(templates)


def _checked(draft: Draft, size_of_set: int | None) -> Template:
    rows, kind = _square(draft), draft.template.kind
    size, numbers = len(rows), list(rows)
    if size_of_set not in (None, size):
        raise draft.fault(f"it is {size} tiles wide, but the first one is {size_of_set}.")
    template = replace(draft.template, name=draft.template.name or kind, tiles=tuple(rows.values()))
    inside = template.frame.grown(-1)
    for row, column in template.floor:
        if not inside.holds((row, column)) and (row, column) not in gates(size):
            message = "the outer wall may open only in the very middle of a side."
            raise draft.fault(message, numbers[row])
    if (found := KINDS.get(kind_with(template.openings), "no opening")) != KINDS[kind]:
        raise draft.fault(f"a {kind} room has {KINDS[kind]}, but this has {found}.")
    draft.check_connected(template, numbers)
    return template


def _square(draft: Draft) -> dict[int, str]:
    """The rows of tiles by line. A space is floor, so what an editor trims away is floor too."""
    rows = draft.rows
    first, top = next(iter(rows.items()))
    size = len(top.lstrip())
    indent = top[:-size]
    for number, line in rows.items():
        if stray := re.search(r"[^#.+ ]", line.removeprefix(indent)):
            what = "a tab" if stray[0] == "\t" else quoted(stray[0])
            raise draft.fault(f"{what} is not a tile. Use # for rock and . for floor.", number)
    if size % 2 == 0 or not SMALLEST <= size <= LARGEST:
        message = f"it is {size} tiles wide, and must be odd, from {SMALLEST} to {LARGEST}."
        raise draft.fault(message, first)
    numbers, middle = list(rows), size // 2
    if len(rows) == size - 1 and draft.lines.get(numbers[middle] - 1) == "":
        rows[numbers[middle] - 1] = indent  # A row of spaces, open at both ends.
    if len(rows) != size:
        raise draft.fault(f"it is {size} tiles wide, so it needs {size} rows, not {len(rows)}.")
    square = {}
    for place, number in enumerate(sorted(rows)):
        row = rows[number].removeprefix(indent)
        if len(row) > size or (len(row) < size and place != middle):
            raise draft.fault(f"this row has {len(row)} tiles, and the first has {size}.", number)
        square[number] = re.sub("[ +]", FLOOR, row.ljust(size))
    return square
