"""The tiles of one map, and what follows from them alone: where one can walk, and how far it is.

A large map has 50,000 tiles of floor. So a search runs over *spots*, which are the tiles' numbers
in reading order, and keeps what it finds in a list. That is several times as fast as a dictionary.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress, product, repeat

from gridarium.core.search import Cell
from gridarium.dungeon.grid import DOOR, ROCK, Rect, Ways

Spot = int
UNSEEN, SHUT = -1, -2  # A search's marks for the spots that it has not reached, and cannot.
SEARCHES_KEPT = 2


@lru_cache(maxsize=2)
def _cells(rows: int, width: int) -> list[Cell]:
    """The cell at each spot. Floors of one size share them, which saves time and memory."""
    return list(product(range(-1, rows + 1), range(width)))


class Steps(Mapping[Cell, int]):
    """The steps from a start to each tile that a search reached, nearest first."""

    def __init__(self, order: list[Spot], marks: list[int], cells: list[Cell], width: int) -> None:
        self.order, self.marks, self._cells, self._width = order, marks, cells, width

    def __getitem__(self, cell: Cell) -> int:
        row, column = cell
        if (
            0 <= column < self._width
            and 0 <= (spot := (row + 1) * self._width + column) < len(self.marks)
            and (steps := self.marks[spot]) >= 0
        ):
            return steps
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        return map(self._cells.__getitem__, self.order)

    def __len__(self) -> int:
        return len(self.order)

    def as_dict(self) -> dict[Cell, int]:
        """The same steps, for a caller that will look up most of them."""
        return dict(zip(self, map(self.marks.__getitem__, self.order), strict=True))


class Terrain:
    """Dungeons with the same tiles share one of these, so nothing in it is worked out twice."""

    def __init__(self, tiles: Sequence[str], ways: Ways | None = None) -> None:
        """An edit can give the `ways`, since it has to work out only those that it changes."""
        if ways is not None:
            self.ways = ways
        # Rock is added above, below and between the rows, so that every tile has four neighbours.
        self._width = width = len(tiles[0]) + 1
        self._text = ROCK * width + ROCK.join(tiles) + ROCK * (width + 1)
        self._cells = _cells(len(tiles), width)
        self._floors: dict[Rect, Sequence[Cell]] = {}
        self._thresholds: dict[Rect, Sequence[Cell]] = {}
        self._searches: dict[tuple[Cell, ...], Steps] = {}

    def _spot(self, cell: Cell) -> Spot:
        return (cell[0] + 1) * self._width + cell[1]

    @cached_property
    def _unmarked(self) -> list[int]:
        return [SHUT if tile == ROCK else UNSEEN for tile in self._text]

    @cached_property
    def _open(self) -> list[Cell | None]:
        """The cell at each spot, or None where there is rock."""
        return [None if t == ROCK else it for it, t in zip(self._cells, self._text, strict=True)]

    @cached_property
    def ways(self) -> Ways:
        """Every floor and door tile in reading order, with those beside it."""
        cells, width = self._open, self._width
        here = cells[width:]
        sides = (compress(cells[width + step :], here) for step in (-width, 1, width, -1))
        beside = map(tuple, map(filter, repeat(None), zip(*sides, strict=True)))
        return dict(zip(filter(None, here), beside, strict=True))

    @cached_property
    def doors(self) -> list[Cell]:
        return [self._cells[spot] for spot, tile in enumerate(self._text) if tile == DOOR]

    def floor(self, rect: Rect) -> Sequence[Cell]:
        """The tiles in a rectangle that are not rock."""
        if rect not in self._floors:
            self._floors[rect] = tuple(filter(self.ways.__contains__, rect.cells()))
        return self._floors[rect]

    def thresholds(self, rect: Rect) -> Sequence[Cell]:
        """The tiles in a rectangle from which one can step out of it."""
        if rect not in self._thresholds:
            floor = self.floor(rect)
            stays_in = map(set(floor).issuperset, map(self.ways.__getitem__, floor))
            self._thresholds[rect] = [
                cell for cell, stays in zip(floor, stays_in, strict=True) if not stays
            ]
        return self._thresholds[rect]

    def rock_by(self, cell: Cell) -> int:
        """How much of the 3 by 3 tiles about a tile of the map is rock."""
        text, width, left = self._text, self._width, self._spot(cell) - 1
        rows = (text[max(0, at) : at + 3] for at in (left - width, left, left + width))
        return 9 - len("".join(rows).replace(ROCK, ""))

    def steps(self, start: Cell, shut: Collection[Cell] = ()) -> Steps:
        """The steps from a tile to each that can be reached while some are shut."""
        if (search := (start, *shut)) not in self._searches:
            marks, order = self._marks(shut), []
            if start in self.ways and start not in shut:
                marks[first := self._spot(start)] = 0
                order = self._flood([first], marks, 1)
            found = Steps(order, marks, self._cells, self._width)
            self._searches = dict([*self._searches.items(), (search, found)][-SEARCHES_KEPT:])
        return self._searches[search]

    def way_into(self, rect: Rect, start: Cell) -> Cell:
        """The tile in a rectangle that is the fewest steps from a start, or any if none is."""
        if rect.holds(start):
            return start
        steps = self.steps(start)
        doorways = self.thresholds(rect) or self.floor(rect)
        return min(doorways, key=lambda cell: steps.get(cell, len(steps)))

    def regions(self, cells: Iterable[Cell], shut: Iterable[Cell]) -> dict[Cell, int]:
        """For some tiles, a number that is the same for all that can reach each other.

        The regions are counted from 0 in reading order, and a tile that is shut is left out.
        """
        marks, count = self._marks(shut), 0
        for spot, mark in enumerate(marks):
            if mark == UNSEEN:
                marks[spot] = count
                self._flood([spot], marks, 0)
                count += 1
        return {cell: mark for cell in cells if (mark := marks[self._spot(cell)]) != SHUT}

    def tour(self, start: Cell, goal: Cell, sights: Iterable[Cell]) -> Iterator[Cell]:
        """Some tiles, depth first: the smaller branches first, and the way to the goal last."""
        found = self.steps(start)
        order, steps = found.order, found.marks
        width, wanted = self._width, set(map(self._spot, sights))
        size = [1] * len(steps)
        size[self._spot(goal)] = len(order)
        branches: dict[Spot, list[Spot]] = {spot: [] for spot in wanted}  # Only those with sights.
        for spot in order[:0:-1]:
            nearer = steps[spot] - 1
            for parent in spot - width, spot + 1, spot + width, spot - 1:
                if steps[parent] == nearer:
                    break
            size[parent] += size[spot]
            if spot in branches:
                branches.setdefault(parent, []).append(spot)
        stack = order[:1] if wanted else []
        while stack:
            if (spot := stack.pop()) in wanted:
                yield self._cells[spot]
            onward = branches[spot]
            stack += sorted(onward, key=size.__getitem__, reverse=True) if onward[1:] else onward

    def _marks(self, shut: Iterable[Cell]) -> list[int]:
        marks, width = self._unmarked.copy(), self._width
        for row, column in filter(self.ways.__contains__, shut):
            marks[(row + 1) * width + column] = SHUT
        return marks

    def _flood(self, queue: list[Spot], marks: list[int], rise: int) -> list[Spot]:
        """Search breadth first. Each spot gets the mark of the one before it, and `rise` more."""
        width, visit = self._width, queue.append
        for spot in queue:  # The four sides are written out, since a loop takes half as long again.
            mark = marks[spot] + rise
            if marks[north := spot - width] == UNSEEN:
                marks[north] = mark
                visit(north)
            if marks[east := spot + 1] == UNSEEN:
                marks[east] = mark
                visit(east)
            if marks[south := spot + width] == UNSEEN:
                marks[south] = mark
                visit(south)
            if marks[west := spot - 1] == UNSEEN:
                marks[west] = mark
                visit(west)
        return queue
