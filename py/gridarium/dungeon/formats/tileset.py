"""The tiles of a map for Tiled: which there are, and which one each square gets."""

from collections import defaultdict
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.dungeon.contents import OPEN_KINDS, Door
from gridarium.dungeon.model import Dungeon

TILE_PIXELS, TILES_TO_A_ROW = 32, 10
COMPASS = {
    "n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1),
    "ne": (-1, 1), "se": (1, 1), "sw": (1, -1), "nw": (-1, -1),
}  # fmt: skip


class Tile(NamedTuple):
    """`type` is "rock", "floor" or "door". `edges` are the sides and corners that face the air."""

    type: str
    kind: str = ""
    edges: tuple[str, ...] = ()


def _edges(facing: Collection[str]) -> tuple[str, ...]:
    """A corner counts only if neither side beside it does, which leaves 47 kinds of rock."""
    return tuple(
        way for way in COMPASS if way in facing and (len(way) == 1 or set(way).isdisjoint(facing))
    )


def _every_wall() -> list[Tile]:
    choices = product(*(("", way) for way in COMPASS))
    edges = dict.fromkeys(_edges(set(chosen)) for chosen in choices)
    return [Tile("rock", "wall", each) for each in sorted(edges, key=len) if each]


ROCK, FLOOR = Tile("rock"), Tile("floor")
TILES = (
    ROCK,
    FLOOR,
    *(Tile("door", kind) for kind in ("plain", "locked", "archway")),
    *(Tile("door", "secret", edges) for edges in (("n", "s"), ("e", "w"))),
    *(Tile("floor", kind) for kind in ("water", "dais", "up", "down")),
    *(Tile("floor", "bridge", edges) for edges in (("n", "s"), ("e", "w"))),
    Tile("rock", "chasm"),
    *_every_wall(),
)
"""In the order of the tileset's picture, row by row."""

_GIDS = {tile: gid for gid, tile in enumerate(TILES, 1)}


def gids(dungeon: Dungeon) -> list[list[int]]:
    """Each square's tile, counted from 1. Walls run on past a secret door as if it were rock."""
    air = set(dungeon.open_air).difference(dungeon.secret_doors())
    facing: defaultdict[Cell, tuple[str, ...]] = defaultdict(tuple)
    for way, (down, right) in COMPASS.items():
        for cell in {(row - down, column - right) for row, column in air} - air:
            facing[cell] += (way,)
    walls = {ways: Tile("rock", "wall", _edges(ways)) for ways in set(facing.values())}
    tiles = {cell: walls[ways] for cell, ways in facing.items()}
    tiles |= dict.fromkeys(dungeon.chasms, Tile("rock", "chasm")) | _floor(dungeon)
    tiles |= {door.cell: _door(dungeon, door) for door in dungeon.doors}
    rows, columns = range(dungeon.rows), range(dungeon.columns)
    return [[_GIDS[tiles.get((row, column), ROCK)] for column in columns] for row in rows]


def _floor(dungeon: Dungeon) -> dict[Cell, Tile]:
    marks = dict.fromkeys(dungeon.water, Tile("floor", "water"))
    marks |= {cell: Tile("floor", "dais") for dais in dungeon.daises for cell in dais.cells()}
    beneath = {*dungeon.water, *dungeon.chasms}
    for row, column in dungeon.bridges:
        runs_across = (row - 1, column) in beneath or (row + 1, column) in beneath
        marks[row, column] = Tile("floor", "bridge", ("n", "s") if runs_across else ("e", "w"))
    marks |= {cell: Tile("floor", "down" if down else "up") for cell, down in dungeon.staircases}
    return {cell: marks.get(cell, FLOOR) for cell in dungeon.ways}


def _door(dungeon: Dungeon, door: Door) -> Tile:
    if door.kind == "secret":
        return Tile("door", "secret", ("e", "w") if dungeon.is_upright(door) else ("n", "s"))
    if door.kind in OPEN_KINDS:
        return Tile("door", "archway")
    return Tile("door", "locked" if door.kind == "locked" else "plain")
