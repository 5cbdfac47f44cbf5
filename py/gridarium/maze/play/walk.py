"""Solving a maze by hand."""

import math
from collections.abc import Sequence

from gridarium.maze.grid import Cell, Point
from gridarium.maze.play.course import Course, Place, Step
from gridarium.maze.play.keys import passages_towards

REACH = 4  # How many steps a finger may get ahead of the trail and still pull it along.
LONGEST_THOUGHT = 120.0  # After this many seconds without a move, the clock waits for the next.


class Walk:
    """A player's walk through a maze.

    `trail` is the way from the entrance to the walker, and stepping back onto it shortens it.
    """

    def __init__(self, course: Course) -> None:
        self.course, self.maze = course, course.maze
        # Each place with the step that led to it: in order, and quick to search.
        self._trail = {course.start: Step(0, (self.maze.entrance,), course.start)}
        self._left_at: dict[Cell, int] = {}  # The move at which each cell was last left.
        self.moves = 0
        self.slid = False  # Whether the last move went further than one cell.
        self.found_key = False  # Whether the last move picked up a key.
        self.seconds = 0.0
        self._idle = LONGEST_THOUGHT  # Seconds since the last move.

    @property
    def trail(self) -> list[Cell]:
        return [cell for step in self._trail.values() for cell in step.cells]

    @property
    def place(self) -> Place:
        return next(reversed(self._trail))

    @property
    def at(self) -> Cell:
        return self.place.cell

    @property
    def won(self) -> bool:
        return self.at == self.maze.exit

    def step(self, onward: Cell) -> bool:
        """Move to a neighbour unless something is in the way; say whether that happened."""
        steps = self.course.steps(self.place)
        return self._take(next((step for step in steps if step.cells[0] == onward), None))

    def _take(self, step: Step | None) -> bool:
        if step:
            self._left_at[self.at], self.found_key = self.moves, step.to.keys != self.place.keys
            self._trail.setdefault(step.to, step)
            while self.place != step.to:
                self._trail.popitem()
            self.moves, self.slid, self._idle = self.moves + 1, len(step.cells) > 1, 0.0
        return step is not None

    def tick(self, elapsed: float) -> bool:
        """Let time pass; say whether the clock is still running."""
        counted = 0 if self.won else min(elapsed, LONGEST_THOUGHT - self._idle)
        self.seconds += counted
        self._idle = min(self._idle + elapsed, LONGEST_THOUGHT)
        return self._idle < LONGEST_THOUGHT and not self.won

    def head(self, direction: Point, *, run: bool = False) -> None:
        """Take the passage in a direction; two that share it take turns.

        With `run`, carry on to the next fork.
        """
        here = self.at
        ways = passages_towards(self.maze, here, direction)
        if ways and self.step(min(ways, key=lambda way: self._left_at.get(way, -1))):
            previous = here
            while run and self.at != here and len(ways := self.maze.passages(self.at)) == 2:
                if self.slid:
                    break
                ways.remove(previous)
                previous = self.at
                if not self.step(ways[0]):
                    break

    def towards(self, cell: Cell) -> None:
        """Go to a cell if it is a few steps away, or straight down a passage."""
        grid = self.maze.grid
        if cell == self.at or (cell in self.maze.tunnels and cell in grid.neighbours[self.at]):
            # If the walker is passing under this cell, it waits for the finger to go further.
            self.step(cell)
            return
        start, direct = grid.centre(self.at), math.dist(grid.centre(self.at), grid.centre(cell))
        paths, seen = [[step] for step in self.course.steps(self.place)], {self.at}
        for path in paths:
            last = path[-1]
            if cell in last.cells:
                for step in path:
                    self._take(step)
                return
            point = grid.centre(last.to.cell)
            straight = math.dist(start, point) + math.dist(point, grid.centre(cell)) - direct
            # Nobody is pulled across ice that they did not point at.
            if len(last.cells) == 1 and last.to.cell not in seen:
                seen.add(last.to.cell)
                if len(path) < REACH or straight < 1e-6:
                    paths += [[*path, step] for step in self.course.steps(last.to)]

    def sides(self) -> str:
        """The trail as the side that each step leaves by, a digit a step."""
        return "".join(str(step.side) for step in self._trail.values())[1:]

    def retrace(self, sides: Sequence[int]) -> bool:
        """Walk the trail that `sides` wrote; say whether every step could be taken."""
        legal = all(self._take(self.course.step(self.place, side)) for side in sides)
        self._idle = LONGEST_THOUGHT
        return legal

    def since_last_key(self) -> list[Cell]:
        """The trail since the last key was picked up.

        The whole trail would cross and cover itself.
        """
        keys = self.place.keys
        return [cell for it, step in self._trail.items() if it.keys == keys for cell in step.cells]
