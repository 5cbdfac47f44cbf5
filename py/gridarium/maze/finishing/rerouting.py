"""Gives a maze an answer of a level's length, when its algorithm never would.

Prim's answers are nearly straight, and the wriggle's go everywhere. Closing one passage of the
answer cuts a perfect maze in two, and opening any wall between the halves makes it perfect again,
with another answer. Of those walls, the one whose answer suits the level best is opened.
"""

from gridarium.core.chance import Chance
from gridarium.maze.finishing.forks import fewer_forks
from gridarium.maze.grid import Cell
from gridarium.maze.levels.bands import Level, outside
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.solving.difficulty import decisions

_MOST_CUTS = 150

Way = tuple[int, int]
"""The cells on the way from one end of the maze to a cell, and the forks among them."""


def reroute(maze: Maze, chance: Chance, level: Level) -> Steps:
    """Move walls until the answer suits a level. An answer that suits it already is left alone."""

    def misfit(cells: int, forks: int) -> tuple[int, int]:
        """How far an answer is from the level.

        Extra forks are not counted, being easy to remove.
        """
        return outside(cells, level.solution), max(0, level.decisions[0] - forks)

    answer = maze.solution()
    for _ in range(_MOST_CUTS if len(answer) > 1 else 0):
        if not any(misfit(len(answer), decisions(maze, answer))):
            break
        index = chance.below(len(answer) - 1)
        maze.unlink(*(cut := answer[index : index + 2]))
        ours, theirs = _ways_from(maze, maze.entrance), _ways_from(maze, maze.exit)
        misfits = {
            (cell, other): misfit(cells + theirs[other][0], forks + theirs[other][1])
            for cell, (cells, forks) in ours.items()
            for other in maze.grid.neighbours[cell]
            if other in theirs
        }
        opened = min(chance.shuffled(misfits), key=misfits.__getitem__)
        maze.link(*opened)
        answer = maze.solution()
        yield [*cut, *opened]
    if decisions(maze, answer) > level.decisions[1]:
        yield from fewer_forks(maze, chance, level.decisions[1])


def _ways_from(maze: Maze, end: Cell) -> dict[Cell, Way]:
    """For each cell that can be reached from `end`, the length and forks of the way there, counted
    as if the way went on through one of that cell's walls.
    """
    forks_before = {end: 0}
    ways, queue = {}, [(end, 1)]
    for cell, cells in queue:
        onward = [other for other in maze.passages(cell) if other not in forks_before]
        counts = cell != maze.exit
        ways[cell] = cells, forks_before[cell] + (counts and len(onward) > 0)
        for other in onward:
            forks_before[other] = forks_before[cell] + (counts and len(onward) > 1)
            queue.append((other, cells + 1))
    return ways
