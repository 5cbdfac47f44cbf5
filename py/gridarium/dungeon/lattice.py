"""A coarse grid over a site: cells as wide as a corridor, with a wall one tile thick between.

Whatever is built of such cells keeps its walls whole, and every door has a wall on either side.
"""

import math
from collections.abc import Callable, Collection, Iterator

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect, around
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.site import Site


class Lattice:
    def __init__(self, site: Site, width: int) -> None:
        self.site, self.width, self.pitch = site, width, width + 1
        self.rows, spare_rows = divmod(site.rows - 1, self.pitch)
        self.columns, spare_columns = divmod(site.columns - 1, self.pitch)
        if min(self.rows, self.columns) < 2:
            least = 2 * self.pitch + 1
            message = f"Corridors {width} wide need at least {least} rows and {least} columns."
            widest = (min(site.rows, site.columns) - 3) // 2
            raise ShortfallError(message, "corridor-width", widest)
        self._top, self._left = 1 + spare_rows // 2, 1 + spare_columns // 2
        self.whole = Rect(0, 0, self.rows, self.columns)
        self.rock = set(self.whole.cells())
        self.corridors: dict[Cell, list[Cell]] = {}  # Each corridor cell, and where it opens.
        self.room_at: dict[Cell, Rect] = {}

    def tile(self, cell: Cell) -> Cell:
        """A cell's top left tile."""
        return self._top + cell[0] * self.pitch, self._left + cell[1] * self.pitch

    def tiles(self, rect: Rect) -> Rect:
        """The tiles of a block of cells, with the walls inside it."""
        row, column = self.tile((rect.row, rect.column))
        return Rect(row, column, rect.rows * self.pitch - 1, rect.columns * self.pitch - 1)

    def dig(self, cell: Cell) -> None:
        """Make a cell of rock a corridor."""
        if cell in self.rock:
            self.rock.remove(cell)
            self.corridors[cell] = []
            self._lay(cell, cell, FLOOR)

    def dig_room(self, rect: Rect) -> None:
        self.rock.difference_update(rect.cells())
        self.room_at |= dict.fromkeys(rect.cells(), rect)
        self.site.lay(self.tiles(rect))
        self.site.add_room(self.tiles(rect))

    def join(self, a: Cell, b: Cell) -> None:
        """Take away the wall between two neighbours."""
        self._lay(a, b, FLOOR)
        self._connect(a, b)

    def suits_door(self, a: Cell, b: Cell) -> bool:
        return not self.site.has_door_near(self._doorway(a, b))

    def add_door(self, a: Cell, b: Cell) -> None:
        """Put a door between two neighbours; right beside another door, just a gap."""
        cell = self._doorway(a, b)
        if self.site[cell] == ROCK:
            self.site[cell] = DOOR if self.suits_door(a, b) else FLOOR
        self._connect(a, b)

    def narrow_to_door(self, a: Cell, b: Cell) -> None:
        """Wall up the opening between two corridor cells, all but a door."""
        self._lay(a, b, ROCK)
        self.add_door(a, b)

    def dead_ends(self) -> list[Cell]:
        return [cell for cell, ways in self.corridors.items() if len(ways) <= 1]

    def trim(self, keep: Collection[Cell]) -> Iterator[None]:
        """Fill in every dead end but those to keep, again and again. Pauses after each round."""
        tips = self.dead_ends()
        while tips := [cell for cell in tips if cell not in keep and self._is_dead_end(cell)]:
            tips = list(dict.fromkeys(other for cell in tips for other in self._fill(cell)))
            yield

    def grow_maze(self, start: Cell, chance: Chance, branching: float = 0) -> Iterator[Cell]:
        """Fill the rock around `start` with a maze, and yield each cell that is dug."""
        self.dig(start)
        yield start
        growing, corridors, is_rock = [start], self.corridors, self.rock.__contains__
        while growing:
            if chance.random() < branching:
                other = chance.below(len(growing))
                growing[other], growing[-1] = growing[-1], growing[other]
            row, column = cell = growing[-1]
            if options := [*filter(is_rock, around(cell))]:
                # Straight on is twice as likely as a turn, which makes corridors look built.
                if ways := corridors[cell]:
                    ahead = 2 * row - ways[0][0], 2 * column - ways[0][1]
                    if ahead in options:
                        options.append(ahead)
                onward = chance.choice(options)
                self.dig(onward)
                self._lay(cell, onward, FLOOR)
                ways.append(onward)
                corridors[onward].append(cell)
                growing.append(onward)
                yield onward
            else:
                growing.pop()

    def room_sites(
        self, count: int, chance: Chance, allowed: Callable[[Rect], object] = bool
    ) -> Iterator[Rect]:
        """Rectangles of random size that are all rock. Each pass over the rock tries smaller."""
        longest = max(2, min(5, math.isqrt(len(self.rock) // count), 2 + 6 // self.pitch))
        is_rock = self.rock.__contains__
        corners = chance.shuffled(filter(is_rock, self.whole.cells()))
        for side in range(longest, 1, -1):
            for corner in filter(is_rock, corners):
                rows = chance.between(max(2, side - 3), side)
                columns = chance.between(max(2, rows - 1), min(side, rows + 2))
                rect = Rect(*corner, rows, columns)
                if all(map(is_rock, rect.cells())) and allowed(rect):
                    yield rect

    def _lay(self, a: Cell, b: Cell, tile: str) -> None:
        """Cover the wall between two neighbours, or a cell itself if both are the same."""
        if self.width == 1:  # The usual width, at which this is one tile, half way between them.
            self.site.tiles[self._top + a[0] + b[0]][self._left + a[1] + b[1]] = tile
        else:
            self.site.lay(self.tiles(Rect(*a, 1, 1)) if a == b else self._wall(a, b), tile)

    def _doorway(self, a: Cell, b: Cell) -> Cell:
        if self.width == 1:
            return self._top + a[0] + b[0], self._left + a[1] + b[1]
        return self._wall(a, b).middle

    def _wall(self, a: Cell, b: Cell) -> Rect:
        row, column = self.tile(max(a, b))
        if a[0] == b[0]:
            return Rect(row, column - 1, self.width, 1)
        return Rect(row - 1, column, 1, self.width)

    def _connect(self, a: Cell, b: Cell) -> None:
        for cell, other in (a, b), (b, a):
            if cell in self.corridors and other not in self.corridors[cell]:
                self.corridors[cell].append(other)

    def _is_dead_end(self, cell: Cell) -> bool:
        return cell in self.corridors and len(self.corridors[cell]) <= 1

    def _fill(self, cell: Cell) -> list[Cell]:
        """Turn a corridor cell back into rock, and return the cells that it opened on."""
        ways = self.corridors.pop(cell)
        self.rock.add(cell)
        self._lay(cell, cell, ROCK)
        for other in ways:
            self._lay(cell, other, ROCK)
            if other in self.corridors:
                self.corridors[other].remove(cell)
        return ways
