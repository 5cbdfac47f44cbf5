"""All that the players may be told of a part of a floor. Their map is drawn from this alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.dungeon.contents import Furnishing
from gridarium.dungeon.grid import SIDES, Rect, around
from gridarium.dungeon.model import Dungeon
from gridarium.dungeon.play.game import Known, is_open, is_shut
from gridarium.dungeon.views.outlines import half_tiles
from gridarium.dungeon.views.walls import Corner

SHORE = 2


class SeenDoor(NamedTuple):
    cell: Cell
    kind: str
    upright: bool
    shut: bool


class Rotunda(NamedTuple):
    """A round room, with the tiles outside it that its openings lead to."""

    square: Rect
    openings: list[Cell]


class Surfaces(NamedTuple):
    """What has been seen in a part and for `SHORE` tiles round it, so that shores can be drawn."""

    open: set[Cell]
    water: set[Cell]
    chasms: set[Cell]
    bridges: set[Cell]


class SeenPart(NamedTuple):
    """A wall is a tile and one of `SIDES`. `floor` and `walls` leave out those of `rotundas`."""

    floor: list[Cell]
    walls: list[tuple[Cell, str]]
    rotundas: list[Rotunda]
    slants: list[tuple[Corner, Corner, Corner]]  # The halves of tiles inside a slanting wall.
    surfaces: Surfaces | None
    daises: list[Rect]
    pillars: list[tuple[float, float]]
    furniture: list[Furnishing]
    doors: list[SeenDoor]
    stairs: list[tuple[Cell, bool]]  # Each tile with stairs, and whether they lead down.
    traps: list[Cell]
    keys: list[Cell]


class SeenParts:
    """Indexes a floor by tile, so that a part costs the same on a map of any size.

    What covers several tiles is told only when they have all been seen, and with the middle one.
    """

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self._surfaces = [set(dungeon.water), set(dungeon.chasms), set(dungeon.bridges)]
        self._halves = {
            cell: it for rect in dungeon.bevelled_walls for cell, it in half_tiles(rect).items()
        }
        self._daises = {cell: it for it in dungeon.daises for cell in it.cells()}
        self._pieces = {cell: it for it in dungeon.furniture for cell in it.rect.cells()}
        self._squares = {cell: it for it in dungeon.round_walls for cell in it.cells()}
        self._pillars: dict[Cell, list[tuple[float, float]]] = defaultdict(list)
        for row, column in dungeon.pillars:
            self._pillars[int(row), int(column)].append((row, column))
        self._stairs = dict(dungeon.staircases)
        self._traps = {trap.cell for trap in dungeon.traps}
        self._keys = {key.cell: key.name for key in dungeon.keys}

    def of(self, area: Rect, known: Known, held: Collection[str]) -> SeenPart:
        dungeon = self.dungeon
        cells = [cell for cell in known.seen.within(area) if is_open(dungeon, known, cell)]
        squares = dict.fromkeys(filter(None, map(self._squares.get, cells)))
        rounded = [square for square in squares if self._all_seen(square, known)]
        floor = [cell for cell in cells if self._squares.get(cell) not in rounded]
        pieces = dict.fromkeys(filter(None, map(self._pieces.get, cells)))
        daises = dict.fromkeys(filter(None, map(self._daises.get, cells)))
        disclosed = [cell for cell in cells if cell in known.disclosed]
        return SeenPart(
            floor,
            [
                (cell, side)
                for cell in floor
                for side, other in zip(SIDES, around(cell), strict=True)
                if not is_open(dungeon, known, other) and not self._is_cut(cell, other)
            ],
            [self._rotunda(square, known) for square in rounded if area.holds(square.middle)],
            [
                *dict.fromkeys(
                    self._halves[it]
                    for cell in cells
                    for it in around(cell)
                    if self._is_cut(cell, it)
                )
            ]
            if self._halves
            else [],
            self._surfaces_about(area, cells, known),
            [it for it in daises if area.holds(it.middle) and self._all_seen(it, known)],
            [pillar for cell in cells for pillar in self._pillars.get(cell, ())],
            [it for it in pieces if area.holds(it.rect.middle) and self._all_seen(it.rect, known)],
            [self._door(cell, known) for cell in cells if cell in dungeon.door_at],
            [(cell, self._stairs[cell]) for cell in cells if cell in self._stairs],
            [cell for cell in disclosed if cell in self._traps],
            [cell for cell in disclosed if cell in self._keys and self._keys[cell] not in held],
        )

    def affected(self, before: Known, after: Known) -> Iterator[Cell]:
        """The tiles that may look different, but for keys that have been picked up."""
        disclosed = (
            it for cell in before.disclosed ^ after.disclosed for it in (cell, *around(cell))
        )
        for cell in (*(before.seen ^ after.seen), *(before.opened ^ after.opened), *disclosed):
            yield cell
            if piece := self._pieces.get(cell):
                yield piece.rect.middle
            if dais := self._daises.get(cell):
                yield dais.middle
            for surface in filter(None, self._surfaces):
                yield from surface.intersection(Rect(cell[0], cell[1], 1, 1).grown(SHORE).cells())
            if square := self._squares.get(cell):
                yield from square.cells()

    def _is_cut(self, floor: Cell, beside: Cell) -> bool:
        """Whether a tile beside the floor is half open to it, behind a slanting wall."""
        corners = self._halves.get(beside)
        return corners is not None and all(
            0 <= at - side <= 1 for at, side in zip(corners[0], floor[::-1], strict=True)
        )

    def _surfaces_about(self, area: Rect, cells: list[Cell], known: Known) -> Surfaces | None:
        if all(surface.isdisjoint(cells) for surface in self._surfaces):
            return None
        near = set(filter(known.seen.__contains__, area.grown(SHORE).cells()))
        return Surfaces(near, *(near & surface for surface in self._surfaces))

    def _all_seen(self, rect: Rect, known: Known) -> bool:
        return all(cell in known.seen for cell in rect.cells() if cell in self.dungeon.ways)

    def _rotunda(self, square: Rect, known: Known) -> Rotunda:
        ways = self.dungeon.ways
        beside: Iterable[Cell] = (it for cell in square.cells() for it in ways.get(cell, ()))
        outside = (cell for cell in beside if not square.holds(cell))
        return Rotunda(square, [cell for cell in outside if is_open(self.dungeon, known, cell)])

    def _door(self, cell: Cell, known: Known) -> SeenDoor:
        """A door as the players see it. A locked door looks like a plain one."""
        door = self.dungeon.door_at[cell]
        kind = "plain" if door.kind == "locked" else door.kind
        return SeenDoor(
            cell, kind, self.dungeon.is_upright(door), is_shut(self.dungeon, known, cell)
        )
