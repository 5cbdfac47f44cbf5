"""A room template: the tiles that a designer has drawn, and where they open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gridarium.core.search import Cell
from gridarium.dungeon.grid import FLOOR, SIDES, Rect, open_cells

KINDS = {
    "start": "one opening",
    "end": "one opening",
    "dead end": "one opening",
    "straight": "two openings, on opposite sides",
    "corner": "two openings, on neighbouring sides",
    "T": "three openings",
    "cross": "four openings",
}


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
    title: str = ""  # The name that its rooms keep in the room key: a designer's own.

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
        return tuple(self.tiles[row][column] == FLOOR for row, column in gates(self.size))

    @cached_property
    def turns(self) -> list["Template"]:
        """Itself, and its three rotations if it may turn."""
        found = [self]
        for _ in range(3 * self.may_turn):
            rows = zip(*reversed(found[-1].tiles), strict=True)
            found.append(replace(self, tiles=tuple(map("".join, rows))))
        return found

    @cached_property
    def ways_in(self) -> Mapping[Cell, list[tuple["Template", Cell, Cell]]]:
        """For each way that a doorway may face: every turn that has one, its tile, and the size."""
        return {
            side: [
                (turned, cell, turned.frame[2:])
                for turned in self.turns
                for cell, outward in turned.doorways
                if outward == side
            ]
            for side in SIDES.values()
        }


def kind_with(openings: Sequence[bool]) -> str:
    """The kind of room, other than start and end, that has these openings."""
    if sum(openings) == 2:
        return "straight" if openings[0] == openings[2] else "corner"
    return {1: "dead end", 3: "T", 4: "cross"}.get(sum(openings), "")


def gates(size: int) -> list[Cell]:
    """Where a square template may open: the middle of its north, east, south and west sides."""
    middle, last = size // 2, size - 1
    return [(0, middle), (middle, last), (last, middle), (middle, 0)]
