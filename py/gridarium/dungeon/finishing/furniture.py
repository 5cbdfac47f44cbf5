"""Stands furniture in rooms. Nothing stands in a doorway or bars the way across."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from operator import ne
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.grid import SIDES, Rect, around, bounds, gap, regions, ways_between
from gridarium.dungeon.model import Dungeon, Furnishing, Room

Pillar = tuple[float, float]
"""A place as (row, column), where (1, 1) is the top left corner of that tile."""
Spot = tuple[Rect, str]
"""Where a piece might go, and the side that its back is to."""


def furnished(dungeon: Dungeon, chance: Chance, kinds: Mapping[int, Sequence[str]]) -> Dungeon:
    """With new furniture in the rooms of these numbers. "bed" is one bed, and "bed+" several.

    The first kind that finds a place becomes the room's feature.
    """
    rooms = [room for room in dungeon.rooms if room.id in kinds]
    cleared = (
        {cell for room in rooms for cell in dungeon.space_of(room)} if dungeon.furniture else set()
    )
    pieces = [piece for piece in dungeon.furniture if piece.rect[:2] not in cleared]
    walkable = set(dungeon.ways).difference(*(piece.rect.cells() for piece in pieces))
    taken = dungeon.reserved.union(dungeon.water)
    features = {}
    for room in rooms:
        floor = _Floor(dungeon, room, chance, walkable, taken)
        # One of each kind comes first, so that all that the key names is on the map.
        placed = [piece for kind in kinds[room.id] for piece in floor.first(kind.rstrip("+"))]
        for kind in kinds[room.id]:
            placed += floor.more(kind[:-1]) if kind.endswith("+") else []
        features[room.id] = placed[0].kind if placed else ""
        pieces += placed
    return dungeon.but(
        furniture=tuple(pieces),
        rooms=tuple(replace(it, feature=features.get(it.id, it.feature)) for it in dungeon.rooms),
    )


def touches(rect: Rect, pillar: Pillar) -> bool:
    return 0 <= pillar[0] - rect.row <= rect.rows and 0 <= pillar[1] - rect.column <= rect.columns


def runs_into(rect: Rect, pillar: Pillar) -> bool:
    """Whether a piece would cover some of a pillar.

    One at a corner is clear of it, and so is one on the edge of a wide piece, which is round.
    """
    inside = 0 < pillar[0] - rect.row < rect.rows, 0 < pillar[1] - rect.column < rect.columns
    return touches(rect, pillar) and (all(inside) if min(rect[2:]) > 1 else any(inside))


@cache
def _ring(rows: int, columns: int) -> list[Cell]:
    """The tiles round a rectangle whose top left tile is (0, 0), clockwise."""
    ring = [(-1, column) for column in range(-1, columns)]
    ring += [(row, columns) for row in range(-1, rows)]
    ring += [(rows, column) for column in range(columns, -1, -1)]
    return ring + [(row, -1) for row in range(rows, -1, -1)]


class _Floor:
    """One room being furnished. Each arrangement lists spots for a piece, the best first."""

    def __init__(
        self, dungeon: Dungeon, room: Room, chance: Chance, walkable: set[Cell], taken: set[Cell]
    ) -> None:
        self.ways, self.chance, self.walkable = dungeon.ways, chance, walkable
        self.natural, self.heart = dungeon.natural, dungeon.heart(room)
        if self.natural:  # A chamber has no walls of its own, and a cave's corners are worn away.
            cells = [cell for cell in dungeon.spread_of(room) if len(self.ways[cell]) > 2]
            self.entries = []
        else:
            cells, self.entries = dungeon.floor_of(room), dungeon.thresholds(room)
        self.cells = cells
        self.free = walkable.intersection(cells).difference(taken, self.entries, [self.heart])
        self.under_number = {self.heart} - taken
        self.daises = [dais for dais in dungeon.daises if room.rect.encloses(dais)]
        self.crowd = sum(each.count for each in room.occupants)
        self.pillars = [it for it in dungeon.pillars if touches(room.rect, it)]
        self.rect = (
            room.rect
            if len(cells) == room.rect.area and not self.natural
            else bounds(cells or [self.heart])
        )
        doors = [
            (other[0] - cell[0], other[1] - cell[1])
            for cell in self.entries
            for other in self.ways[cell]
            if not self.rect.holds(other)
        ]
        self.sides = sorted(chance.shuffled(SIDES), key=lambda side: doors.count(SIDES[side]))
        self._walls: dict[tuple[str, int], list[Spot]] = {}

    def first(self, name: str) -> list[Furnishing]:
        """Place a kind's first piece: where that kind belongs, or else wherever there is space."""
        anywhere = ((Rect(*cell, 1, 1), self.sides[0]) for cell in self.cells)
        spots = chain(self._spots(name), self.head(KINDS[name].depth), self.head(1), anywhere)
        placing = self._placing(name, spots, by_number=len(self.cells) < 16)
        return list(islice(chain(placing, self._squeezed_in(name)), 1))

    def _squeezed_in(self, name: str) -> Iterator[Furnishing]:
        """A piece that blocks one way round something large, and leaves the other way open."""
        floor = self.walkable.intersection(self.cells)
        parts = len(regions(ways_between(floor)))
        for rect, back in () if self.natural else self.head(1):
            cell = rect[:2]
            if cell in self.free and len(regions(ways_between(floor - {cell}))) <= parts:
                self.free.remove(cell)
                self.walkable.remove(cell)
                yield Furnishing(name, rect, back)

    def more(self, name: str) -> list[Furnishing]:
        """The rest of a kind, for as long as that leaves the occupants space to stand."""
        kind = KINDS[name]
        most = min(kind.most - 1, max(1, len(self.cells) // kind.floor_to_each))
        most = max(0, min(most, (len(self.free) - self.crowd) // kind.depth))
        return list(islice(self._placing(name, self._spots(name), by_number=False), most))

    def _spots(self, name: str) -> Iterator[Spot]:
        kind = KINDS[name]
        spots = kind.arrangement(self, kind.depth)
        if not self.pillars or kind.arrangement in (_Floor.head, _Floor.central, _Floor.lining):
            return spots
        in_rows = kind.arrangement in (_Floor.ranked, _Floor.spaced)
        down_the_nave = self.ranked(kind.depth, margin=2) if in_rows else ()
        clear = (it for it in chain(spots, down_the_nave) if not self._meets(touches, it[0]))
        # In a narrow hall, small pieces stand in the aisles behind the pillars.
        return chain(clear, self.spaced(1) if in_rows and min(self.rect[2:]) < 7 else ())

    def _meets(self, how: Callable[[Rect, Pillar], bool], rect: Rect) -> bool:
        return any(how(rect, pillar) for pillar in self.pillars)

    def _placing(
        self, name: str, spots: Iterable[Spot], *, by_number: bool
    ) -> Iterator[Furnishing]:
        for rect, back in spots:
            row, column, rows, columns = rect
            if rows == columns == 1:
                cells = needed = {(row, column)}
                if (row, column) not in self.free:
                    continue
                if not by_number and gap((row, column), self.heart) == 1:
                    continue
            else:
                # Something wide and flat, like a pool, may lie under the room's number.
                cells = set(rect.cells())
                needed = cells - self.under_number if rows * columns > 2 else cells
            if self.pillars and self._meets(runs_into, rect):
                continue
            if needed <= self.free and self._leaves_a_way_round(rect):
                self.free -= needed
                # A puddle or a small circle is walked over, so nothing may wall it in.
                if rect.area > 1 or name not in ("pool", "circle"):
                    self.walkable -= needed
                self.under_number -= cells
                yield Furnishing(name, rect, back)

    def _leaves_a_way_round(self, rect: Rect) -> bool:
        """Whether the open tiles round a rectangle make one run, so that it cuts nothing off."""
        top, left, rows, columns = rect
        walkable = self.walkable
        ring = [(top + down, left + right) in walkable for down, right in _ring(rows, columns)]
        return sum(map(ne, ring, [ring[-1], *ring])) <= 2

    def _against(self, side: str, depth: int) -> list[Spot]:
        if (side, depth) not in self._walls:
            (down, right), ways = SIDES[side], self.ways
            rows, columns = (depth, 1) if down else (1, depth)
            up, left = (rows - 1) * (down > 0), (columns - 1) * (right > 0)
            self._walls[side, depth] = [
                (Rect(row - up, column - left, rows, columns), side)
                for row, column in self.cells
                if (row + down, column + right) not in ways
            ]
        return self._walls[side, depth]

    def head(self, depth: int) -> Iterator[Spot]:
        """Spots in the middle of a wall, on a dais if there is one."""
        spots = [spot for side in self.sides for spot in self._against(side, depth)]
        spots.sort(key=lambda spot: self._off_axis(spot[0].middle))
        if self.daises:
            spots.sort(key=lambda spot: not any(it.encloses(spot[0]) for it in self.daises))
        yield from spots

    def _off_axis(self, cell: Cell) -> int:
        return min(abs(cell[0] - self.heart[0]), abs(cell[1] - self.heart[1]))

    def lining(self, depth: int) -> Iterator[Spot]:
        """Spots side by side along the walls."""
        for side in self.sides:
            yield from self._against(side, depth)

    def spaced(self, depth: int) -> Iterator[Spot]:
        """Spots along one wall and then the one that faces it, with a gap after each."""
        names = list(SIDES)
        for side in self.sides[0], names[names.index(self.sides[0]) - 2]:
            along = 1 if SIDES[side][0] else 0
            spots = self._against(side, depth)
            yield from (spot for spot in spots if (spot[0][along] - self.rect[along]) % 2 == 0)

    def heaped(self, _depth: int) -> Iterator[Spot]:
        """Spots around a corner."""
        free = [cell for cell in self.cells if cell in self.free]
        top, left = min(self.chance.shuffled(free), key=self._openness, default=self.heart)
        random = self.chance.random
        for cell in sorted(free, key=lambda it: abs(it[0] - top) + abs(it[1] - left) + random()):
            yield Rect(*cell, 1, 1), self.chance.choice(self.sides)

    def _openness(self, cell: Cell) -> int:
        return len(self.ways[cell])

    def strewn(self, _depth: int) -> Iterator[Spot]:
        for cell in self.chance.shuffled(self.cells):
            yield Rect(*cell, 1, 1), self.chance.choice(self.sides)

    def ranked(self, depth: int, margin: int = 1) -> Iterator[Spot]:
        """Spots in two rows down the length of the room, or by the walls if it is narrow."""
        if self.natural or min(self.rect.rows, self.rect.columns) < 5:
            yield from self.spaced(1 if self.natural else depth)
            return
        inner = self.rect.grown(-margin)
        row, column, rows, columns = inner
        if min(rows, columns) < 2 * depth + 1:
            depth = 1
        if rows >= columns:
            for down in range(0, rows, 2):
                yield Rect(row + down, column, 1, depth), "west"
                yield Rect(row + down, column + columns - depth, 1, depth), "east"
        else:
            for right in range(0, columns, 2):
                yield Rect(row, column + right, depth, 1), "north"
                yield Rect(row + rows - depth, column + right, depth, 1), "south"

    def beside(self, _depth: int) -> Iterator[Spot]:
        """Spots out in the open."""
        spots = self.chance.shuffled(self.cells)
        for cell in sorted(spots, key=lambda cell: (-self._openness(cell), self._off_axis(cell))):
            yield Rect(*cell, 1, 1), self.sides[0]

    def central(self, _depth: int) -> Iterator[Spot]:
        """As large a square as fits in the middle."""
        for margin in (2, 1) if min(self.rect[2:]) > 7 else (1,):
            for cell in self.heart, *around(self.heart):
                yield Rect(*cell, 1, 1).grown(margin), "north"
        yield from self.beside(1)


class Kind(NamedTuple):
    arrangement: Callable[[_Floor, int], Iterator[Spot]]
    most: int = 1
    floor_to_each: int = 1
    depth: int = 1  # Tiles from its back to its front, where there is room.


KINDS = {
    "altar": Kind(_Floor.head),
    "anvil": Kind(_Floor.beside),
    "barrel": Kind(_Floor.heaped, 7, 7),
    "bed": Kind(_Floor.spaced, 8, 6, depth=2),
    "bell": Kind(_Floor.beside),
    "bench": Kind(_Floor.ranked, 8, 4, depth=2),
    "boat": Kind(_Floor.spaced, 2, 16, depth=2),
    "bones": Kind(_Floor.strewn, 4, 14),
    "brazier": Kind(_Floor.ranked, 4, 8),
    "cage": Kind(_Floor.spaced, 3, 12),
    "campfire": Kind(_Floor.beside),
    "cart": Kind(_Floor.spaced, 2, 16, depth=2),
    "cauldron": Kind(_Floor.beside),
    "chest": Kind(_Floor.head),
    "circle": Kind(_Floor.central),
    "coffin": Kind(_Floor.spaced, 8, 6, depth=2),
    "column": Kind(_Floor.ranked, 8, 4),
    "crate": Kind(_Floor.heaped, 4, 10),
    "crystals": Kind(_Floor.strewn, 7, 7),
    "desk": Kind(_Floor.head),
    "eggs": Kind(_Floor.heaped, 4, 8),
    "fountain": Kind(_Floor.central),
    "gear": Kind(_Floor.heaped, 5, 8),
    "hearth": Kind(_Floor.head),
    "hoard": Kind(_Floor.heaped, 4, 9),
    "lectern": Kind(_Floor.beside),
    "machine": Kind(_Floor.spaced, 3, 14, depth=2),
    "mirror": Kind(_Floor.head),
    "mushrooms": Kind(_Floor.strewn, 8, 6),
    "nest": Kind(_Floor.heaped),
    "orrery": Kind(_Floor.central),
    "pit": Kind(_Floor.central),
    "plants": Kind(_Floor.strewn, 7, 7),
    "pool": Kind(_Floor.central),
    "rack": Kind(_Floor.lining, 5, 7),
    "rubble": Kind(_Floor.heaped, 6, 8),
    "sacks": Kind(_Floor.heaped, 5, 8),
    "scales": Kind(_Floor.beside),
    "shelves": Kind(_Floor.lining, 10, 4),
    "slab": Kind(_Floor.head, depth=2),
    "stalagmites": Kind(_Floor.strewn, 7, 8),
    "statue": Kind(_Floor.spaced, 8, 5),
    "table": Kind(_Floor.ranked, 4, 16, depth=2),
    "throne": Kind(_Floor.head),
    "urn": Kind(_Floor.heaped, 4, 8),
    "vat": Kind(_Floor.spaced, 4, 8),
    "well": Kind(_Floor.beside),
    "winch": Kind(_Floor.head, 3, 10),
}
