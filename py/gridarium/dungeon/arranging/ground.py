"""Sets of tiles as whole numbers, with a bit for each tile of the map.

Python joins, compares and shifts thousands of bits in one operation. So “does this room fit here?”
is one `&`, and a step of a breadth-first search over the whole map is four shifts.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.grid import SIDES, Rect

Tiles = int
"""A set of tiles."""
Spot = int
"""One tile, as the number of its bit. The step from a tile to its neighbour is a number too."""

MARGIN = 4  # Tiles beyond each edge of the map, so that a shift never wraps on to another row.
ELBOW_ROOM = 4


class Stamp(NamedTuple):
    """A form's sets of tiles. Each is shifted by the spot of the room's top left tile."""

    body: Tiles
    skin: Tiles  # What lies just behind its walls; this and the rest begin `Ground.lead` early.
    elbow_room: Tiles
    doorways: Tiles
    by_step: dict[Spot, list[tuple[Spot, float]]]  # Each doorway, and whether it is off centre.
    entries: dict[Spot, list[tuple[Spot, float]]]  # Each wall's middle and outermost doorways.


class Ground:
    """A map of some size. Nothing may be dug in its `rim`: its outermost tiles and the margin."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.stride = rows, columns, columns + 2 * MARGIN
        self.steps = [down * self.stride + right for down, right in SIDES.values()]
        self.lead = ELBOW_ROOM * (self.stride + 1)
        self.everywhere = (1 << self.stride * (rows + 2 * MARGIN)) - 1
        self._first_column = set_of(range(0, self.stride * (rows + 2 * MARGIN), self.stride))
        self.rim = self.everywhere & ~self.tiles(Rect(1, 1, rows - 2, columns - 2))
        self._stamps: dict[Form, Stamp] = {}

    def spot(self, cell: Cell) -> Spot:
        return (cell[0] + MARGIN) * self.stride + cell[1] + MARGIN

    def cell(self, spot: Spot) -> Cell:
        row, column = divmod(spot, self.stride)
        return row - MARGIN, column - MARGIN

    def point(self, spot: Spot) -> complex:
        """A tile as `column + row * 1j`."""
        row, column = divmod(spot, self.stride)
        return complex(column - MARGIN, row - MARGIN)

    def tiles(self, rect: Rect) -> Tiles:
        return self._block(rect.rows, rect.columns) << self.spot(rect[:2])

    def _block(self, rows: int, columns: int) -> Tiles:
        column = self._first_column & (1 << self.stride * rows) - 1
        return (column << columns) - column

    def stamp(self, form: Form) -> Stamp:
        if form not in self._stamps:
            by_step: dict[Spot, list[tuple[Spot, float]]] = {step: [] for step in self.steps}
            for doorway in form.doorways:
                (row, column), (down, right) = doorway
                entry = row * self.stride + column, min(1, form.off_centre(doorway))
                by_step[down * self.stride + right].append(entry)
            doorways = set_of(self.lead + spot for each in by_step.values() for spot, _ in each)
            body = self._block(form.rows, form.columns)
            skin = self.grown(self.grown(body << self.lead))
            elbow_room = self._block(form.rows + 2 * ELBOW_ROOM, form.columns + 2 * ELBOW_ROOM)
            entries = {
                step: [*dict.fromkeys([wall[len(wall) // 2], wall[0], wall[-1]])] if wall else []
                for step, wall in by_step.items()
            }
            self._stamps[form] = Stamp(body, skin, elbow_room, doorways, by_step, entries)
        return self._stamps[form]

    def spread(self, tiles: Tiles) -> Tiles:
        """Some tiles, and those one step from them."""
        return tiles | tiles << 1 | tiles >> 1 | tiles << self.stride | tiles >> self.stride

    def grown(self, tiles: Tiles) -> Tiles:
        """Some tiles, and those that touch them at a side or a corner."""
        tiles |= tiles << 1 | tiles >> 1
        return tiles | tiles << self.stride | tiles >> self.stride

    def has_apart(self, tiles: Tiles, count: int) -> bool:
        """Whether some tiles include this many that do not touch each other."""
        for _ in range(count - 1):
            tiles &= ~self.grown(tiles & -tiles)
        return bool(tiles)

    def flood(self, tiles: Tiles, through: Tiles) -> Iterator[Tiles]:
        """All that is within no steps of some tiles, then within one step, and so on."""
        stride, before = self.stride, None
        while tiles != before:
            yield (before := tiles)
            tiles |= (tiles << 1 | tiles >> 1 | tiles << stride | tiles >> stride) & through

    def way_back(self, spot: Spot, floods: list[Tiles]) -> list[Spot]:
        """A shortest way from a tile beside the last flood to the first, with few bends."""
        way, step = [spot], 0
        for flood in reversed(floods):
            step = next(it for it in (step, *self.steps) if it and flood >> way[-1] + it & 1)
            way.append(way[-1] + step)
        return way

    def corners_for(self, form: Form, free: Tiles) -> Tiles:
        """Every spot for a form's top left tile at which all of it is on free tiles."""
        for _ in range(form.columns - 1):
            free &= free >> 1
        for _ in range(form.rows - 1):
            free &= free >> self.stride
        return free


def set_of(spots: Iterable[Spot]) -> Tiles:
    return sum(1 << spot for spot in spots)


def first_of(tiles: Tiles) -> Spot:
    return (tiles & -tiles).bit_length() - 1
