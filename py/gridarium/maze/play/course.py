"""The rules of walking a maze with obstacles, and the solver that proves a stage and its par."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gridarium.core.search import distances, downhill
from gridarium.maze.formats.kept import Obstacles
from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.maze import Maze


class Place(NamedTuple):
    """Where a walker is, and the keys that it holds: bit n of `keys` is key n."""

    cell: Cell
    keys: int = 0


class Step(NamedTuple):
    """One move: the side that it leaves by, and the cells that it enters, several on ice."""

    side: int
    cells: tuple[Cell, ...]
    to: Place


class Course:
    """A maze as a graph of places. A cell is another place once a key has been picked up."""

    def __init__(self, maze: Maze, obstacles: Obstacles | None = None) -> None:
        self.maze, self.obstacles = maze, obstacles or Obstacles()
        self.start = Place(maze.entrance)
        self._ice = set(self.obstacles.ice)
        self._wrong_ways = {(head, tail) for tail, head in self.obstacles.one_ways}
        self._keys, self._doors = dict[Cell, int](), dict[tuple[Cell, Cell], int]()
        for number, (key, before, behind) in enumerate(self.obstacles.locks):
            self._keys[key] = self._doors[before, behind] = 1 << number
            self._doors[behind, before] = 1 << number

    def step(self, place: Place, side: int) -> Step | None:
        """The move through a side, if there is one. On ice it goes on until something stops it."""
        (cell, keys), cells = place, list[Cell]()
        while cell != self.maze.exit and (not cells or cell in self._ice):
            onward = self.maze.beyond(cell, side)
            locked = self._doors.get((cell, onward), 0) & ~keys
            if onward == OUTSIDE or locked or (cell, onward) in self._wrong_ways:
                break
            cell, keys = onward, keys | self._keys.get(onward, 0)
            cells.append(cell)
        return Step(side, tuple(cells), Place(cell, keys)) if cells else None

    def steps(self, place: Place) -> list[Step]:
        tried = (self.step(place, side) for side in self.maze.open_sides(place.cell))
        return [step for step in tried if step]

    @cached_property
    def onward(self) -> dict[Place, list[Place]]:
        """Every place that can be reached, nearest first, with the places one move on from it."""
        onward: dict[Place, list[Place]] = {}

        def noted(place: Place) -> list[Place]:
            return onward.setdefault(place, [step.to for step in self.steps(place)])

        distances([self.start], noted)
        return onward

    @cached_property
    def moves_left(self) -> dict[Place, int]:
        """The fewest moves to the exit, for each place that has a way there."""
        before: dict[Place, list[Place]] = {place: [] for place in self.onward}
        for place, others in self.onward.items():
            for other in others:
                before[other].append(place)
        return distances([it for it in before if it.cell == self.maze.exit], before.__getitem__)

    @property
    def is_fair(self) -> bool:
        """Whether the exit can still be reached from wherever a walker can get to."""
        return len(self.moves_left) == len(self.onward)

    @property
    def par(self) -> int:
        """The fewest moves from the entrance to the exit."""
        return self.moves_left[self.start]

    def way(self, start: Place) -> list[Step]:
        """A quickest way to the exit."""
        places = downhill(start, self.moves_left, self.onward.__getitem__)
        return [
            next(step for step in self.steps(place) if step.to == following)
            for place, following in pairwise(places)
        ]
