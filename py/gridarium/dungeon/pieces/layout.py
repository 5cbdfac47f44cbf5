"""Pieces as they are placed on a map: what fits where, and digging the result."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import pairwise, product
from operator import or_
from typing import NamedTuple

from gridarium.core.search import Cell, distances
from gridarium.dungeon.contents import Marker
from gridarium.dungeon.grid import DOOR, FLOOR, Rect, bounds, ways_between
from gridarium.dungeon.site import Site, Sketch, Step
from gridarium.dungeon.template import Template

STRAIGHT = (0, 2, 3, 4, 6)  # Steps from door to door. With none, two rooms share a door.
BEFORE_A_BEND, AFTER_A_BEND = (1, 3, 6), (1, 4)
DISTRICT = 8  # The side of a square of tiles. No passage or its wall goes further from its door.


class Doorway(NamedTuple):
    cell: Cell
    outward: Cell  # The step that leads out of its room.
    room: int  # Its piece's place in `Layout.pieces`.

    def ahead(self, steps: int) -> Cell:
        return self.cell[0] + steps * self.outward[0], self.cell[1] + steps * self.outward[1]

    def line(self, steps: int) -> list[Cell]:
        return [self.ahead(step) for step in range(steps + 1)]

    def lane(self, steps: int) -> Rect:
        """A straight passage from here, with the wall on each side of it."""
        (row, column), (down, right), _ = self
        if down:
            return Rect(row - steps * (down < 0), column - 1, steps + 1, 3)
        return Rect(row - 1, column - steps * (right < 0), 3, steps + 1)


class Passage(NamedTuple):
    """A way out of a room, to where the door of another might be."""

    room: int
    cells: list[Cell]
    heading: Cell  # The direction of the passage's last step.


class Piece(NamedTuple):
    """A template, turned and put in its `frame`. A passage leads to it from its parent's door."""

    template: Template
    frame: Rect
    parent: int | None = None
    passage: Sequence[Cell] = ()
    depth: int = 0  # How many rooms deep this piece lies, counting the first piece as 0.

    @property
    def extent(self) -> Rect:
        return bounds([self.frame[:2], self.frame.far_corner, *self.passage])

    def place_of(self, cell: Cell) -> Cell:
        return self.frame.row + cell[0], self.frame.column + cell[1]


Finder = Callable[[Doorway], Iterator[Passage]]


class Layout:
    """The pieces placed so far.

    The insides of rooms and the passages are claimed. Walls are not, so they can be shared.
    """

    def __init__(self, site: Site) -> None:
        self.site = site
        self.whole = Rect(0, 0, site.rows, site.columns)
        self.pieces: list[Piece] = []
        self._free: list[list[Doorway]] = [[]]  # With no pieces, with one, and so on.
        self._passages: dict[Cell, dict[tuple[Doorway, Finder], list[Passage]]] = {}  # By district.
        self._claimed = [0] * site.rows  # A bit for each column.

    def is_clear(self, rect: Rect) -> bool:
        return self._is_clear(*rect)

    def _is_clear(self, row: int, column: int, rows: int, columns: int) -> bool:
        if not (0 <= row <= self.site.rows - rows and 0 <= column <= self.site.columns - columns):
            return False
        return not reduce(or_, self._claimed[row : row + rows]) >> column & (1 << columns) - 1

    def free_doorways(self) -> list[Doorway]:
        return self._free[-1].copy()

    def straight_passages(self, start: Doorway) -> Iterator[Passage]:
        return self._remembered(start, self._straight_passages)

    def bent_passages(self, start: Doorway) -> Iterator[Passage]:
        return self._remembered(start, self._bent_passages)

    def _remembered(self, start: Doorway, find: Finder) -> Iterator[Passage]:
        """The passages from a doorway, cached by district.

        On a large map, most doorways are asked about many times between changes near them.
        """
        found = self._passages.setdefault(_district(start.cell), {})
        if (start, find) not in found:
            found[start, find] = list(find(start))
        return iter(found[start, find])

    def _straight_passages(self, start: Doorway) -> Iterator[Passage]:
        for steps in STRAIGHT:
            if not self.is_clear(start.lane(steps)):
                return
            yield Passage(start.room, start.line(steps), start.outward)

    def _bent_passages(self, start: Doorway) -> Iterator[Passage]:
        down, right = start.outward
        for before in BEFORE_A_BEND:
            if not self.is_clear(start.lane(before + 1)):
                return
            for heading, after in product([(right, down), (-right, -down)], AFTER_A_BEND):
                bend = Doorway(start.ahead(before), heading, start.room)
                if self.is_clear(bend.lane(after)):
                    yield Passage(start.room, start.line(before - 1) + bend.line(after), heading)

    def fits(self, template: Template, passage: Passage) -> Iterator[Piece]:
        """Each way to turn a template so that one of its doorways ends a passage."""
        parent, cells, (down, right) = passage
        end_row, end_column = cells[-1]
        for turned, (row, column), (rows, columns) in template.ways_in[-down, -right]:
            if self._is_clear(end_row - row, end_column - column, rows, columns):
                frame = Rect(end_row - row, end_column - column, rows, columns)
                yield Piece(turned, frame, parent, cells, self.pieces[parent].depth + 1)

    def add(self, piece: Piece) -> None:
        doorways = [
            Doorway(piece.place_of(cell), outward, len(self.pieces))
            for cell, outward in piece.template.doorways
        ]
        self.pieces.append(piece)
        self._toggle(piece)
        # Only a doorway that is close to the new piece can have been blocked by it.
        top, left, rows, columns = piece.extent
        near_rows, near_columns = (
            range(top - 1, top + rows + 1),
            range(left - 1, left + columns + 1),
        )
        self._free.append(
            [
                each
                for each in self._free[-1] + doorways
                if each.cell[0] not in near_rows
                or each.cell[1] not in near_columns
                or self.is_clear(each.lane(0))
            ]
        )

    def keep(self, count: int) -> None:
        """Take back all but the first few pieces."""
        while len(self.pieces) > count:
            self._toggle(self.pieces.pop())
            self._free.pop()

    def _toggle(self, piece: Piece) -> None:
        near = piece.extent.grown(DISTRICT)
        for district in bounds([_district(near[:2]), _district(near.far_corner)]).cells():
            self._passages.pop(district, None)
        top, left, rows, columns = piece.frame.grown(-1)
        for row in range(top, top + rows):
            self._claimed[row] ^= ((1 << columns) - 1) << left
        for row, column in piece.passage:
            self._claimed[row] ^= 1 << column

    def step(self, caption: str) -> Step:
        """The layout so far. Its sketch is worked out only if someone looks at it."""
        return Step(caption, self._sketch)

    def _sketch(self) -> Sketch:
        boxes = [piece.frame.grown(-1) for piece in self.pieces]
        lines = [line for piece in self.pieces for line in pairwise(piece.passage)]
        return Sketch(rects=boxes[:-1], chosen_rects=boxes[-1:], chosen_lines=lines)

    def dig_passage(self, cells: Sequence[Cell]) -> None:
        """Dig a passage, with a door at each end."""
        self._passages.clear()
        for row, column in cells:
            self._claimed[row] |= 1 << column
            self.site[row, column] = DOOR if (row, column) in (cells[0], cells[-1]) else FLOOR

    def dig_room(self, piece: Piece) -> None:
        """Dig a piece's room. Its doorways stay rock until a passage is dug through them."""
        site, template, inside = self.site, piece.template, piece.frame.grown(-1)
        tiles = {piece.place_of((r, c)): template.tiles[r][c] for r, c in template.floor}
        floor, names = [*filter(inside.holds, tiles)], dict(template.markers)
        for cell in floor:
            site[cell] = FLOOR
        site.add_room(bounds(floor), template.name, template.tags)
        site.names[bounds(floor)] = template.title
        site.markers += [Marker(cell, names[tiles[cell]]) for cell in floor if tiles[cell] in names]
        plain = {piece.place_of(cell) for cell in template.plain_floor}
        if template.kind == "end" or (template.kind == "start" and site.start not in plain):
            doorways = [cell for cell in tiles if not inside.holds(cell)]
            steps = distances(doorways, ways_between(tiles).__getitem__)
            *_, farthest = filter(plain.__contains__, steps)
            setattr(site, "start" if template.kind == "start" else "goal", farthest)


def _district(cell: Cell) -> Cell:
    return cell[0] // DISTRICT, cell[1] // DISTRICT
