"""A dungeon as plain text."""

from gridarium.dungeon.model import Adventure, Dungeon, as_adventure


def to_text(dungeon: Dungeon | Adventure) -> str:
    """The tiles, with "<" and ">" for stairs up and down; then the plan, if there is one."""
    return "\n".join(map(_floor, as_adventure(dungeon).floors))


def _floor(dungeon: Dungeon) -> str:
    rows = [list(line) for line in dungeon.tiles]
    for (row, column), down in dungeon.staircases:
        rows[row][column] = ">" if down else "<"
    plan = ["", dungeon.plan] if dungeon.plan else []
    return "\n".join([*map("".join, rows), *plan]) + "\n"
