"""How hard a maze is, in figures that can be counted."""

from collections.abc import Iterator, Sequence

from gridarium.core.work import Work, finish
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES, Cell
from gridarium.maze.levels.bands import Difficulty
from gridarium.maze.maze import Maze
from gridarium.maze.solving.solvers import solving


def measure(maze: Maze) -> Difficulty:
    return finish(measuring(maze))


def measuring(maze: Maze) -> Work[Difficulty]:
    solution = (yield from solving(maze)).path or []
    decisions, dead_ends, depths = 0, 0, []
    for count, (cell, depth, ways) in enumerate(flood(maze, solution)):
        if depth == 0 and cell != maze.exit:
            decisions += ways > (1 if cell == maze.entrance else 2)
        if ways == 1:
            dead_ends += 1
            depths += [depth] if depth else []
        if count % CELLS_BETWEEN_PAUSES == 0:
            yield None
    mean_depth = round(sum(depths) / len(depths), 1) if depths else 0.0
    return Difficulty(len(solution), decisions, dead_ends, mean_depth, max(depths, default=0))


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
