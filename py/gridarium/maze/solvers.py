"""Ways to solve a maze. Each yields the cells as it visits them, and returns the path it found."""

import math
from collections.abc import Callable, Generator
from heapq import heappop, heappush
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES, OUTSIDE, Cell
from gridarium.maze.maze import Maze

Search = Generator[Cell, None, list[Cell]]


def breadth_first(maze: Maze) -> Search:
    """Spread out evenly from the entrance. The path is a shortest one."""
    came_from = {maze.entrance: OUTSIDE}
    queue = [maze.entrance]
    for cell in queue:
        yield cell
        if cell == maze.exit:
            return _path_to(cell, came_from)
        for onward in maze.passages(cell):
            if onward not in came_from:
                came_from[onward] = cell
                queue.append(onward)
    return []


def depth_first(maze: Maze) -> Search:
    """Follow each passage to its end before trying another."""
    came_from = {maze.entrance: OUTSIDE}
    stack = [maze.entrance]
    while stack:
        cell = stack.pop()
        yield cell
        if cell == maze.exit:
            return _path_to(cell, came_from)
        for onward in maze.passages(cell):
            if onward not in came_from:
                came_from[onward] = cell
                stack.append(onward)
    return []


def a_star(maze: Maze) -> Search:
    """Try first the cell with the least steps so far plus steps to go, as the crow flies."""
    grid, goal = maze.grid, maze.grid.centre(maze.exit)
    stride = grid.stride * (2 if maze.tunnels else 1)
    came_from, steps = {maze.entrance: OUTSIDE}, {maze.entrance: 0}
    heap = [(0.0, 0, maze.entrance)]
    while heap:
        _, so_far, cell = heappop(heap)
        if so_far > steps[cell]:
            continue  # A shorter way here was found in the meantime.
        yield cell
        if cell == maze.exit:
            return _path_to(cell, came_from)
        for onward in maze.passages(cell):
            if so_far + 1 < steps.get(onward, math.inf):
                came_from[onward], steps[onward] = cell, so_far + 1
                to_go = round(math.dist(grid.centre(onward), goal) / stride, 6)
                heappush(heap, (so_far + 1 + to_go, so_far + 1, onward))
    return []


def wall_follower(maze: Maze) -> Search:
    """Keep the left hand on the wall. Among loops, this can miss an exit that is not on the rim."""
    sides = maze.grid.sides
    cell, side = maze.doors[0] or (maze.entrance, 0)
    came_from = {cell: OUTSIDE}
    first = cell, side
    yield cell
    while cell != maze.exit:
        side = (side + 1) % len(sides[cell])
        if (onward := maze.beyond(cell, side)) != OUTSIDE:
            came_from.setdefault(onward, cell)
            cell, side = onward, maze.side_towards(onward, cell)
            yield cell
        if (cell, side) == first:
            return []
    return _path_to(cell, came_from)


def _path_to(cell: Cell, came_from: dict[Cell, Cell]) -> list[Cell]:
    path = []
    while cell != OUTSIDE:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]


class Solver(NamedTuple):
    label: str
    search: Callable[[Maze], Search]


SOLVERS = {
    "breadth-first": Solver("Breadth-first", breadth_first),
    "depth-first": Solver("Depth-first", depth_first),
    "a-star": Solver("A*", a_star),
    "wall-follower": Solver("Wall follower", wall_follower),
}


class Solving:
    """A solver at work. `visited` counts each cell once, and `path` is None until it ends."""

    def __init__(self, maze: Maze, solver: str) -> None:
        if solver not in SOLVERS:
            raise InputError(f"There is no solver {quoted(solver)}. Try {', '.join(SOLVERS)}.")
        self.solver = solver
        self.search = SOLVERS[solver].search(maze)
        self.seen = bytearray(maze.grid.size)
        self.steps = self.visited = 0
        self.at = maze.entrance
        self.path: list[Cell] | None = None

    def advance(self, steps: int) -> None:
        if self.path is not None:
            return
        try:
            for _ in range(steps):
                self.at = next(self.search)
                self.steps += 1
                self.visited += not self.seen[self.at]
                self.seen[self.at] = True
        except StopIteration as end:
            self.path = end.value

    def finishing(self) -> Work["Solving"]:
        while self.path is None:
            self.advance(CELLS_BETWEEN_PAUSES)
            yield None
        return self


def solve(maze: Maze, solver: str = "breadth-first") -> Solving:
    """Run a solver to its end."""
    return finish(solving(maze, solver))


def solving(maze: Maze, solver: str = "breadth-first") -> Work[Solving]:
    return Solving(maze, solver).finishing()
