"""The form of a room: its size, its shape, and where its walls can take a door."""

from dataclasses import dataclass
from functools import cache, cached_property

from gridarium.core.search import Cell
from gridarium.dungeon.grid import SIDES, Rect, disc, octagon
from gridarium.dungeon.model import RoomShape
from gridarium.dungeon.template import Template

Doorway = tuple[Cell, Cell]
"""A tile of wall that may become a door, and the step that leads out through it."""


@dataclass(frozen=True, eq=False)
class Form:
    """A room's shape, one way up, with its top left tile at (0, 0).

    A designer's `piece` supplies its own floor and doorways.
    """

    rows: int
    columns: int
    shape: RoomShape = "square"
    has_chasm: bool = False
    piece: Template | None = None

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.rows, self.columns)

    @cached_property
    def outline(self) -> list[Cell]:
        """Every tile inside the room's walls."""
        rect = self.rect
        if self.piece:
            return [(r - 1, c - 1) for r, c in self.piece.floor if rect.holds((r - 1, c - 1))]
        if self.shape == "round":
            return disc(rect)
        if self.shape == "octagon":
            return octagon(rect)
        return [cell for cell in rect.cells() if not self._is_cut_away(cell)]

    def _is_cut_away(self, cell: Cell) -> bool:
        along, across = self.from_the_walls(cell)
        if self.shape == "cross":
            return max(along, across) < (2 if min(self.rows, self.columns) < 11 else 3)
        return self.shape == "alcoves" and across == 0 and along % 2 == 0

    def from_the_walls(self, cell: Cell) -> Cell:
        """How far a tile is from the nearer end wall, and from the nearer side wall."""
        down = min(cell[0], self.rows - 1 - cell[0])
        right = min(cell[1], self.columns - 1 - cell[1])
        return (down, right) if self.rows >= self.columns else (right, down)

    @cached_property
    def band(self) -> list[Cell]:
        """The tiles of a chasm and its bridge, which cross the middle from side to side."""
        length = max(self.rows, self.columns)
        bank = length // 2 - (length > 7)
        return [it for it in self.outline if self.has_chasm and self.from_the_walls(it)[0] >= bank]

    @cached_property
    def spine(self) -> list[Cell]:
        """The line down the room's middle, from end to end."""
        row, column = self.rect.middle
        if self.rows >= self.columns:
            return [(each, column) for each in range(self.rows)]
        return [(row, each) for each in range(self.columns)]

    @cached_property
    def floor(self) -> list[Cell]:
        chasm = set(self.band).difference(self.spine)
        return [cell for cell in self.outline if cell not in chasm]

    @cached_property
    def doorways(self) -> list[Doorway]:
        """Where doors may go: never in a corner, and in a round room only at the compass points."""
        if self.piece:
            return [((r - 1, c - 1), outward) for (r, c), outward in self.piece.doorways]
        floor, rect, found = set(self.floor), self.rect, []
        for row, column in self.floor:
            for down, right in SIDES.values():
                if rect.holds(door := (row + down, column + right)):
                    continue
                flanked = floor >= {(row + right, column + down), (row - right, column - down)}
                if self.shape == "round":
                    flanked = not self.off_centre((door, (down, right)))
                in_an_alcove = self.shape == "alcoves" and not self.from_the_walls((row, column))[1]
                if flanked or in_an_alcove:
                    found.append((door, (down, right)))
        return found

    def off_centre(self, doorway: Doorway) -> float:
        """How many tiles a doorway is from the middle of its wall."""
        (row, column), (down, _) = doorway
        return abs(column - (self.columns - 1) / 2 if down else row - (self.rows - 1) / 2)


@cache
def both_ways(width: int, length: int, shape: RoomShape, has_chasm: bool) -> tuple[Form, ...]:
    """A room lying north to south, and east to west."""
    sizes = dict.fromkeys([(length, width), (width, length)])
    return tuple(Form(rows, columns, shape, has_chasm) for rows, columns in sizes)


def turns_of(piece: Template) -> tuple[Form, ...]:
    return tuple(Form(it.frame.rows - 2, it.frame.columns - 2, piece=it) for it in piece.turns)
