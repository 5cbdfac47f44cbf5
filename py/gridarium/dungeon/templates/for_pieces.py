"""Pieces: room templates of any size, with doorways anywhere, and with markers and tags."""

from dataclasses import replace

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, ways_between
from gridarium.dungeon.template import Template
from gridarium.dungeon.templates.drafts import Draft, read_drafts

SMALLEST, LARGEST = 3, 99


def read_pieces(source: str | bytes) -> tuple[Template, ...]:
    """A set of pieces. The kinds of a grid's templates are read too, as plain rooms."""
    drafts, markers = read_drafts(source)
    if not drafts:
        message = "There are no templates here. Each needs a heading, like “room: Guard room”."
        raise InputError(message, "templates")
    return tuple(_checked(draft, markers) for draft in drafts)


def _checked(draft: Draft, markers: dict[str, str]) -> Template:
    rows = {number: " ".join(line.split()) for number, line in draft.rows.items()}
    _check_rows(draft, rows, {ROCK, FLOOR, DOOR, *markers})
    tiles = tuple(row.replace(DOOR, FLOOR) for row in rows.values())
    used = tuple((letter, name) for letter, name in markers.items() if letter in "".join(tiles))
    kind = draft.template.kind if draft.template.kind in ("start", "end") else "room"
    name = draft.template.name or kind
    template = replace(draft.template, kind=kind, name=name, tiles=tiles, markers=used)
    _check_floor(draft, template, list(rows))
    return template


def _check_rows(draft: Draft, rows: dict[int, str], known: set[str]) -> None:
    width = len(next(iter(rows.values())))
    for number, row in rows.items():
        if " " in row:
            raise draft.fault("a space is not a tile. Use # for rock and . for floor.", number)
        if stray := next((tile for tile in row if tile not in known), None):
            advice = f"Use # for rock and . for floor, or add a line “marker {stray}: chest”."
            raise draft.fault(f"{quoted(stray)} is not a tile. {advice}", number)
        if len(row) != width:
            raise draft.fault(f"this row has {len(row)} tiles, and the first has {width}.", number)
    if not all(SMALLEST <= side <= LARGEST for side in (width, len(rows))):
        size = f"it is {width} by {len(rows)} tiles"
        raise draft.fault(f"{size}, and each side must be from {SMALLEST} to {LARGEST}.")


def _check_floor(draft: Draft, template: Template, numbers: list[int]) -> None:
    inside, ways = template.frame.grown(-1), ways_between(template.floor)
    if not template.doorways:
        raise draft.fault("it needs a doorway: a + in its outer wall.")
    for (row, column), (down, right) in template.doorways:
        behind = row - down, column - right
        if template.tiles[row][column] != FLOOR:
            raise draft.fault("a marker cannot be in the outer wall.", numbers[row])
        if ways[row, column] != [behind] or not inside.holds(behind):
            rule = "must be one tile wide, with floor behind it"
            raise draft.fault(f"the doorway in column {column + 1} {rule}.", numbers[row])
    draft.check_connected(template, numbers)
    if template.kind != "room" and not template.plain_floor:
        raise draft.fault("its stairs need a tile with no marker on it and no doorway by it.")
