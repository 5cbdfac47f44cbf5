"""A piece of furniture, a pillar or a pool, as the editor picks it up."""

import math
from typing import Literal, NamedTuple

from gridarium.core.search import Cell
from gridarium.draw.scene import Point, Shape
from gridarium.dungeon import Dungeon, editing
from gridarium.dungeon.editing.dressing import piece_on, pool_on
from gridarium.dungeon.finishing.furniture import Pillar
from gridarium.pictures.dungeon import editing as marks
from gridarium.toys.dungeon.press import cell_at

PILLAR_REACH = {False: 0.33, True: 0.48}  # Tiles, for a mouse and for a finger.


class Picked(NamedTuple):
    """`at` is where a pillar stands, or any tile that the others cover."""

    kind: Literal["furniture", "pillar", "water"]
    at: Pillar

    @property
    def cell(self) -> Cell:
        return int(self.at[0]), int(self.at[1])

    def is_in(self, dungeon: Dungeon) -> bool:
        if self.kind == "furniture":
            return piece_on(dungeon, self.cell) is not None
        return self.at in (dungeon.pillars if self.kind == "pillar" else dungeon.water)

    def name(self, dungeon: Dungeon) -> str:
        piece = piece_on(dungeon, self.cell) if self.kind == "furniture" else None
        return (piece.kind if piece else self.kind).capitalize()

    def moving(self, by: Cell) -> editing.Edit:
        if self.kind == "pillar":
            return editing.PlacePillar((self.at[0] + by[0], self.at[1] + by[1]), self.at)
        return (editing.MoveWater if self.kind == "water" else editing.MoveFurniture)(self.cell, by)

    def removal(self, dungeon: Dungeon) -> editing.Edit:
        if self.kind == "water":
            return editing.Flood(pool_on(dungeon, self.cell), draining=True)
        return (
            editing.RemovePillar(self.at)
            if self.kind == "pillar"
            else editing.RemoveFurniture(self.cell)
        )

    def mark(self, dungeon: Dungeon, by: Cell = (0, 0)) -> Shape:
        """A mark on the picked thing, or on where it would be if it were moved."""
        if self.kind == "pillar":
            return marks.ring(self.at[1] + by[1], self.at[0] + by[0])
        if self.kind == "furniture" and (piece := piece_on(dungeon, self.cell)):
            return marks.frame(piece.rect.moved(*by))
        pool = pool_on(dungeon, self.cell)
        return marks.tint([(row + by[0], column + by[1]) for row, column in pool], "cool")


def solid_at(dungeon: Dungeon, point: Point, *, touch: bool) -> Picked | None:
    """The pillar or the furniture under the pointer."""
    near = (it for it in dungeon.pillars if math.dist(it, point[::-1]) <= PILLAR_REACH[touch])
    if pillar := next(near, None):
        return Picked("pillar", pillar)
    return Picked("furniture", cell_at(point)) if piece_on(dungeon, cell_at(point)) else None


def pillar_place(point: Point) -> Pillar:
    """A pillar stands on a corner of the grid or in the middle of a tile, whichever is nearer."""
    (x, y), (row, column) = point, cell_at(point)
    places: list[Pillar] = [(round(y), round(x)), (row + 0.5, column + 0.5)]
    return min(places, key=lambda place: math.dist(place, (y, x)))


def picked_after(edit: editing.Edit) -> Picked | None:
    """What an edit has put down or moved."""
    match edit:
        case editing.PlaceFurniture(cell) | editing.TurnFurniture(cell):
            return Picked("furniture", cell)
        case editing.MoveFurniture((row, column), (down, right)):
            return Picked("furniture", (row + down, column + right))
        case editing.MoveWater((row, column), (down, right)):
            return Picked("water", (row + down, column + right))
        case editing.PlacePillar(at):
            return Picked("pillar", at)
    return None
