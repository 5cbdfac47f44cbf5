"""A dungeon as others than its game master may see it."""

from collections.abc import Collection

from gridarium.core.search import Cell, distances
from gridarium.dungeon.grid import ROCK, around
from gridarium.dungeon.model import Door, Dungeon


def for_players(dungeon: Dungeon) -> Dungeon:
    """Only what can be found without a secret door. Nothing in the result tells of the rest."""
    return _showing(dungeon, dungeon.reach(shut=dungeon.secret_doors()))


def for_table(dungeon: Dungeon) -> Dungeon:
    """All the floor and furniture, to be uncovered bit by bit, with secret doors as wall."""
    shown = _showing(dungeon, set(dungeon.ways).difference(dungeon.secret_doors()))
    return shown.but(furniture=dungeon.furniture)


def _showing(dungeon: Dungeon, seen: Collection[Cell]) -> Dungeon:
    tiles = tuple(
        "".join(tile if (row, column) in seen else ROCK for column, tile in enumerate(line))
        for row, line in enumerate(dungeon.tiles)
    )
    doors = tuple(
        Door(door.cell, "plain" if door.kind == "locked" else door.kind)
        for door in dungeon.doors
        if door.cell in seen
    )
    chasms = set(dungeon.chasms)
    brinks = [cell for cell in dungeon.chasms if any(other in seen for other in around(cell))]
    in_view = distances(brinks, lambda cell: filter(chasms.__contains__, around(cell)))
    # Not even the seed is kept, since it would give the whole dungeon again.
    return Dungeon(
        0,
        tiles,
        dungeon.start,
        dungeon.goal if dungeon.goal in seen else dungeon.start,
        doors=doors,
        natural=dungeon.natural,
        title=dungeon.title,
        pillars=tuple(at for at in dungeon.pillars if (int(at[0]), int(at[1])) in seen),
        rotundas=tuple(square for square in dungeon.round_walls if square.middle in seen),
        water=tuple(cell for cell in dungeon.water if cell in seen),
        octagons=tuple(rect for rect in dungeon.bevelled_walls if rect.middle in seen),
        daises=tuple(rect for rect in dungeon.daises if rect.middle in seen),
        chasms=tuple(cell for cell in dungeon.chasms if cell in in_view),
        bridges=tuple(cell for cell in dungeon.bridges if cell in seen),
        stairs=tuple(each for each in dungeon.stairs if each.cell in seen),
        floor=dungeon.floor,
        bottom=dungeon.bottom,
        edited=dungeon.edited,
    )
