"""A dungeon as plain text."""

from gridarium.dungeon.model import Dungeon


def to_text(dungeon: Dungeon) -> str:
    """The tiles, with "<" at the start and ">" at the goal; then the plan, if there is one."""
    rows = [list(line) for line in dungeon.tiles]
    for (row, column), mark in (dungeon.start, "<"), (dungeon.goal, ">"):
        rows[row][column] = mark
    plan = ["", dungeon.plan] if dungeon.plan else []
    return "\n".join([*map("".join, rows), *plan]) + "\n"
