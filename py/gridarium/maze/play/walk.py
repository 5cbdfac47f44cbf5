"""Solving a maze by hand."""

import math
from collections.abc import Sequence
from itertools import pairwise

from gridarium.maze.grid import Cell, Point
from gridarium.maze.maze import Maze
from gridarium.maze.play.keys import passages_towards

REACH = 4  # How many steps a finger may get ahead of the trail and still pull it along.
LONGEST_THOUGHT = 120.0  # After this many seconds without a move, the clock waits for the next.


class Walk:
    """`trail` is the way from the entrance. Stepping back onto it shortens it."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._trail = {maze.entrance: None}  # In order, and quick to search.
        self._left_at: dict[Cell, int] = {}  # The move at which each cell was last left.
        self.moves = 0
        self.seconds = 0.0
        self._idle = LONGEST_THOUGHT  # Seconds since the last move.

    @property
    def trail(self) -> list[Cell]:
        return list(self._trail)

    @property
    def at(self) -> Cell:
        return next(reversed(self._trail))

    @property
    def won(self) -> bool:
        return self.at == self.maze.exit

    def step(self, onward: Cell) -> bool:
        """Move to a neighbour unless a wall is in the way; say whether that happened."""
        if self.won or onward not in self.maze.passages(self.at):
            return False
        self._left_at[self.at] = self.moves
        while onward in self._trail:
            self._trail.popitem()
        self._trail[onward] = None
        self.moves, self._idle = self.moves + 1, 0.0
        return True

    def tick(self, elapsed: float) -> bool:
        """Let time pass; say whether the clock is still running."""
        counted = 0 if self.won else min(elapsed, LONGEST_THOUGHT - self._idle)
        self.seconds += counted
        self._idle = min(self._idle + elapsed, LONGEST_THOUGHT)
        return self._idle < LONGEST_THOUGHT and not self.won

    def head(self, direction: Point, *, run: bool = False) -> None:
        """Take the passage that way, or the two in turn. A run carries on to the next fork."""
        here = self.at
        ways = passages_towards(self.maze, here, direction)
        if ways and self.step(min(ways, key=lambda way: self._left_at.get(way, -1))):
            previous = here
            while run and self.at != here and len(ways := self.maze.passages(self.at)) == 2:
                ways.remove(previous)
                previous = self.at
                if not self.step(ways[0]):
                    break

    def towards(self, cell: Cell) -> None:
        """Go to a cell if it is a few steps away, or straight down a passage."""
        grid, paths = self.maze.grid, [[self.at]]
        if cell in self.maze.tunnels and cell in grid.neighbours[self.at]:
            self.step(cell)  # If the walker is passing under it, the finger has further to go.
            return
        start, direct = grid.centre(self.at), math.dist(grid.centre(self.at), grid.centre(cell))
        for path in paths:
            if path[-1] == cell:
                for onward in path[1:]:
                    self.step(onward)
                return
            for onward in self.maze.passages(path[-1]):
                point = grid.centre(onward)
                straight = math.dist(start, point) + math.dist(point, grid.centre(cell)) - direct
                if onward not in path and (len(path) <= REACH or straight < 1e-6):
                    paths.append([*path, onward])

    def sides(self) -> str:
        """The trail as the side that each step leaves by, a digit a step."""
        return "".join(str(self.maze.side_towards(*step)) for step in pairwise(self._trail))

    def retrace(self, sides: Sequence[int]) -> bool:
        """The inverse of `sides`; say whether every step could be taken."""
        legal = all(self.step(self.maze.beyond(self.at, side)) for side in sides)
        self._idle = LONGEST_THOUGHT
        return legal
