"""Pieces as they are placed on a map: what fits where, and digging the result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from gridarium.core.search import Cell, distances
from gridarium.dungeon.contents import Marker
from gridarium.dungeon.grid import DOOR, FLOOR, Rect, bounds, ways_between
from gridarium.dungeon.site import Site, Sketch, Step
from gridarium.dungeon.template import Template

STRAIGHT = (0, 2, 3, 4, 6)  # Steps from door to door. With none, two rooms share a door.
BEFORE_A_BEND, AFTER_A_BEND = (1, 3, 6), (1, 4)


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
        row, column = min(self.cell, self.ahead(steps))
        if self.outward[0]:
            return Rect(row, column - 1, steps + 1, 3)
        return Rect(row - 1, column, 3, steps + 1)


class Passage(NamedTuple):
    """A way out of a room, to where the door of another might be."""

    room: int
    cells: list[Cell]
    heading: Cell  # Its last step.


class Piece(NamedTuple):
    """A template, turned and put in its `frame`. A passage leads to it from its parent's door."""

    template: Template
    frame: Rect
    parent: int | None = None
    passage: Sequence[Cell] = ()
    depth: int = 0  # Rooms between it and the first.

    def place_of(self, cell: Cell) -> Cell:
        return self.frame.row + cell[0], self.frame.column + cell[1]


class Layout:
    """The insides of rooms and the passages are claimed. Walls are not, so they can be shared."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.whole = Rect(0, 0, site.rows, site.columns)
        self.pieces: list[Piece] = []
        self._doorways: list[Doorway] = []
        self._free: list[Doorway] = []  # A blocked one stays so until pieces are taken back.
        self._claimed = [0] * site.rows  # A bit for each column.

    def is_clear(self, rect: Rect) -> bool:
        bits = (1 << rect.columns) - 1
        return self.whole.encloses(rect) and not any(
            line >> rect.column & bits for line in self._claimed[rect.row : rect.row + rect.rows]
        )

    def free_doorways(self) -> list[Doorway]:
        self._free = [doorway for doorway in self._free if self.is_clear(doorway.lane(0))]
        return self._free.copy()

    def straight_passages(self, start: Doorway) -> Iterator[Passage]:
        for steps in STRAIGHT:
            if self.is_clear(start.lane(steps)):
                yield Passage(start.room, start.line(steps), start.outward)

    def bent_passages(self, start: Doorway) -> Iterator[Passage]:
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
        for turned in template.turns:
            for (row, column), outward in turned.doorways:
                if outward == (-down, -right):
                    frame = turned.frame.moved(cells[-1][0] - row, cells[-1][1] - column)
                    if self.is_clear(frame):
                        yield Piece(turned, frame, parent, cells, self.pieces[parent].depth + 1)

    def add(self, piece: Piece) -> None:
        doorways = [
            Doorway(piece.place_of(cell), outward, len(self.pieces))
            for cell, outward in piece.template.doorways
        ]
        self._doorways += doorways
        self._free += doorways
        self.pieces.append(piece)
        self._toggle(piece)

    def keep(self, count: int) -> None:
        """Take back all but the first few pieces."""
        while len(self.pieces) > count:
            piece = self.pieces.pop()
            del self._doorways[-len(piece.template.doorways) :]
            self._toggle(piece)
        self._free = self._doorways.copy()

    def _toggle(self, piece: Piece) -> None:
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
        """With a door at each end."""
        for row, column in cells:
            self._claimed[row] |= 1 << column
            self.site[row, column] = DOOR if (row, column) in (cells[0], cells[-1]) else FLOOR

    def dig_room(self, piece: Piece) -> None:
        """Its doorways stay rock until a passage is dug through them."""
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
