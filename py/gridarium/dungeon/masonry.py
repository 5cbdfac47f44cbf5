"""The geometry of rooms that are built one against another, for the `compact` method."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, SIDES, Rect, around, bounds, disc
from gridarium.dungeon.site import Site

LONGEST_SHORT_CUT = 5
SMALLEST_ROUND_ROOM = 5


class Axis(NamedTuple):
    """A line of symmetry, through a tile and along a heading."""

    through: Cell
    heading: Cell

    def mirrored(self, cell: Cell) -> Cell:
        (row, column), (down, _) = self
        return (cell[0], 2 * column - cell[1]) if down else (2 * row - cell[0], cell[1])


class Wing(NamedTuple):
    """A room, the heading on which it is entered, and the passage that leads to it."""

    rect: Rect
    heading: Cell
    passage: Sequence[Cell] = ()
    round: bool = False
    parents_axis: Axis | None = None
    paired: bool = False

    @property
    def axis(self) -> Axis:
        """The room's line of symmetry.

        A pair of rooms share their parent's, so what is built on to one is mirrored on to the
        other.
        """
        shared = self.parents_axis if self.paired else None
        return shared or Axis(self.rect.middle, self.heading)

    @property
    def sideways(self) -> list[Cell]:
        down, right = self.heading
        return [(right, -down), (-right, down)]

    @property
    def far_end(self) -> Cell:
        return self.doorstep(self.heading, 0)

    def doorstep(self, heading: Cell, offset: int) -> Cell:
        """A tile against one wall, some way along from its middle."""
        (down, right), (row, column), rect = heading, self.rect.middle, self.rect
        if down:
            return (rect.far_corner[0] if down > 0 else rect.row), column + offset
        return row + offset, (rect.far_corner[1] if right > 0 else rect.column)

    def offsets(self, heading: Cell) -> list[int]:
        """The places for a door in one wall, from the middle outward."""
        length = 1 if self.round else self.rect.columns if heading[0] else self.rect.rows
        return sorted(range(-(length // 2), (length + 1) // 2), key=abs)

    def leading_to(
        self, heading: Cell, offset: int, length: int, size: Cell, rounded: bool = False
    ) -> "Wing":
        """A room of some width and depth, centred on a passage from this one."""
        (row, column), (down, right) = self.doorstep(heading, offset), heading
        width, depth = size

        def at(ahead: int, aside: int = 0) -> Cell:
            return row + down * ahead + right * aside, column + right * ahead + down * aside

        rect = bounds([at(length + 1, -(width // 2)), at(length + depth, width // 2)])
        passage = [at(ahead) for ahead in range(1, length + 1)]
        rounded = rounded and width == depth >= SMALLEST_ROUND_ROOM
        return Wing(rect, heading, passage, rounded, self.axis)

    def pillars(self) -> list[tuple[float, float]]:
        """Places for pillars: a ring in a round room, and otherwise two rows down its length."""
        row, column, rows, columns = self.rect
        if self.round:
            half = rows / 2
            near, far = round(0.38 * (half - 1), 1), round(0.92 * (half - 1), 1)
            ring = [*product((-near, near), (-far, far)), *product((-far, far), (-near, near))]
            return [(round(row + half + y, 1), round(column + half + x, 1)) for y, x in ring]
        if rows >= columns:
            return [*product(range(row + 1, row + rows), (column + 1, column + columns - 1))]
        return [*product((row + 1, row + rows - 1), range(column + 1, column + columns))]


class Building:
    """The rooms built so far. One tile of rock always stays between any two, as their wall."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.wings: list[Wing] = []
        self._wing_at: dict[Cell, Wing] = {}
        self._taken: set[Cell] = set()
        self._joined: set[frozenset[Rect]] = set()

    def fits(self, wing: Wing) -> bool:
        return (
            self.site.inside.encloses(wing.rect)
            and self._taken.isdisjoint(wing.rect.grown(1).cells())
            and self.is_clear(wing.passage)
        )

    def is_clear(self, passage: Sequence[Cell]) -> bool:
        """Whether a passage would touch floor only at its ends, clear of doors and stairs."""
        touched = self._taken.intersection(other for cell in passage for other in around(cell))
        return (
            self.site.start not in touched
            and self._taken.isdisjoint(passage)
            and self._wing_at.keys() >= touched
            and min(bounds([*passage, *touched])[2:]) == 1
        )

    def snugness(self, wing: Wing) -> float:
        """The share of a room's walls that would have floor on their other side too."""
        beyond = self._taken.intersection(wing.rect.grown(2).cells())
        return len(beyond) / (2 * (wing.rect.rows + wing.rect.columns))

    def with_twin(self, wing: Wing, wanted: bool) -> list[Wing]:
        """A room and, if it is wanted and there is space, its mirror image."""
        if not (wanted and (axis := wing.parents_axis)):
            return [wing]
        rect = bounds(map(axis.mirrored, [wing.rect[:2], wing.rect.far_corner]))
        heading = Axis((0, 0), axis.heading).mirrored(wing.heading)
        passage = [*map(axis.mirrored, wing.passage)]
        twin = Wing(rect, heading, passage, wing.round, axis, paired=True)
        doorstep = passage[0][0] - heading[0], passage[0][1] - heading[1]
        apart = not set(wing.rect.grown(1).cells()).intersection([*rect.cells(), *passage])
        if apart and self._takes_a_door(doorstep, heading) and self.fits(twin):
            return [wing._replace(paired=True), twin]
        return [wing]

    def add(self, wing: Wing) -> None:
        for cell in disc(wing.rect) if wing.round else wing.rect.cells():
            self.site[cell] = FLOOR
        self.site.add_room(wing.rect)
        self.site.round_rooms += [wing.rect] * wing.round
        self.wings.append(wing)
        self._wing_at |= dict.fromkeys(wing.rect.cells(), wing)
        self._taken.update(wing.rect.cells())
        self.tunnel(wing.passage)
        if len(self.wings) > 1:
            self._joined.add(self._ends(wing.passage))

    def tunnel(self, passage: Sequence[Cell]) -> None:
        """Dig a passage with a door at each end, or only one if they would touch."""
        for cell in passage:
            self.site[cell] = FLOOR
        for cell in [*passage[:1], *passage[2:][-1:]]:
            self.site[cell] = DOOR
        self._taken.update(passage)

    def short_cuts(self, avoid: Wing) -> Iterator[list[Cell]]:
        """For each two rooms that face each other and are not yet joined, a passage between."""
        joined = self._joined.copy()
        for wing, heading in product(self.wings, (SIDES["east"], SIDES["south"])):
            for offset in wing.offsets(heading):
                passage = self._straight_passage(wing.doorstep(heading, offset), heading)
                if (
                    passage
                    and (ends := self._ends(passage)) not in joined
                    and avoid.rect not in ends
                ):
                    joined.add(ends)
                    yield passage

    def would_close_a_loop(self, wing: Wing, avoid: Wing) -> bool:
        """Whether a room that is not yet built would face one that it could be joined to."""
        headings = wing.heading, *wing.sideways
        passages = (
            self._straight_passage(wing.doorstep(to, n), to)
            for to in headings
            for n in wing.offsets(to)
        )
        return any(passage and avoid.rect not in self._ends(passage) for passage in passages)

    def _straight_passage(self, doorstep: Cell, heading: Cell) -> list[Cell]:
        """The passage from a doorstep straight to another room, if a short one can be dug."""
        (row, column), (down, right) = doorstep, heading
        line = [(row + down * n, column + right * n) for n in range(1, LONGEST_SHORT_CUT + 2)]
        length = next((n for n, cell in enumerate(line) if cell in self._taken), 0)
        arrives = length and self._takes_a_door(line[length], (-down, -right))
        return line[:length] if arrives and self.is_clear(line[:length]) else []

    def _ends(self, passage: Sequence[Cell]) -> frozenset[Rect]:
        beside = (*around(passage[0]), *around(passage[-1]))
        return frozenset(self._wing_at[cell].rect for cell in beside if cell in self._wing_at)

    def _takes_a_door(self, cell: Cell, heading: Cell) -> bool:
        wing = self._wing_at.get(cell)
        return bool(wing and cell in (wing.doorstep(heading, n) for n in wing.offsets(heading)))

    def is_dead_end(self, wing: Wing) -> bool:
        return len(self._taken.intersection(wing.rect.grown(1).cells())) == wing.rect.area + 1

    def flood(self, wing: Wing, chance: Chance) -> None:
        """Let a pool spread from one wall of a room."""
        water = [wing.doorstep(chance.choice(wing.sideways), 0)]
        for _ in range(3 * wing.rect.area):
            cell = chance.choice(around(chance.choice(water)))
            if cell not in water and self.site[cell] != ROCK:
                water.append(cell)
        self.site.water += sorted(water)
