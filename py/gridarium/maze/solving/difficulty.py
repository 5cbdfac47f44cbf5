"""How hard a maze is, in figures that can be counted."""

from collections.abc import Iterator, Sequence

from gridarium.core.work import Work, finish
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES, Cell
from gridarium.maze.levels.bands import Difficulty
from gridarium.maze.maze import Maze
from gridarium.maze.solving.solvers import solving


def measure(maze: Maze) -> Difficulty:
    return finish(measuring(maze))


def measuring(maze: Maze, solution: Sequence[Cell] | None = None) -> Work[Difficulty]:
    if solution is None:
        solution = (yield from solving(maze)).path or []
    seen, passages = bytearray(maze.grid.size), maze.passages
    for cell in solution:
        seen[cell] = True
    # The cells are taken a layer at a time, outward from the solution.
    layer, depth, depths, since_a_pause = solution, 0, [], 0
    while layer:
        further = []
        for cell in layer:
            ways = passages(cell)
            if len(ways) == 1:
                depths.append(depth)
            for onward in ways:
                if not seen[onward]:
                    seen[onward] = True
                    further.append(onward)
        if (since_a_pause := since_a_pause + len(layer)) > CELLS_BETWEEN_PAUSES:
            since_a_pause = 0
            yield None
        layer, depth = further, depth + 1
    off_it = [*filter(None, depths)]
    mean_depth = round(sum(off_it) / len(off_it), 1) if off_it else 0.0
    forks = decisions(maze, solution)
    return Difficulty(len(solution), forks, len(depths), mean_depth, max(off_it, default=0))


def decisions(maze: Maze, solution: Sequence[Cell]) -> int:
    """The cells of a way through that have more than one way on."""
    if len(solution) < 2:
        return 0
    openings = map(maze.openings.__getitem__, solution[1:-1])  # None of these is a door.
    return (len(maze.passages(solution[0])) > 1) + sum(it.bit_count() > 2 for it in openings)


def flood(maze: Maze, starts: Sequence[Cell]) -> Iterator[tuple[Cell, int, int]]:
    """Each cell, nearest first, with its steps from `starts` and its number of passages."""
    steps = dict.fromkeys(starts, 0)
    queue = list(starts)
    for cell in queue:
        ways = maze.passages(cell)
        for onward in ways:
            if onward not in steps:
                steps[onward] = steps[cell] + 1
                queue.append(onward)
        yield cell, steps[cell], len(ways)
