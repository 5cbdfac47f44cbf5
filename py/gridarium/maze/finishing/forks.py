"""The branches that leave a maze's answer."""

from gridarium.core.chance import Chance
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze, Steps


def forks_of(maze: Maze) -> dict[Cell, Cell]:
    """For each cell, the cell at which the way to it leaves the answer."""
    forks = {cell: cell for cell in maze.solution()}
    queue = list(forks)
    for cell in queue:
        for onward in maze.passages(cell):
            if onward not in forks:
                forks[onward] = forks[cell]
                queue.append(onward)
    return forks


def fewer_forks(maze: Maze, chance: Chance, most: int) -> Steps:
    """Move branches from the answer onto the branches beside them, until `most` are left."""
    answer = set(maze.solution())
    branches = [
        (cell, way)
        for cell in chance.shuffled(sorted(answer))
        for way in maze.passages(cell)
        if way not in answer
    ]
    left = len(branches)
    for fork, first in branches:
        if left <= most:
            return
        branch, queue = {first}, [first]
        for cell in queue:
            for onward in maze.passages(cell):
                if onward not in branch and onward not in answer:
                    branch.add(onward)
                    queue.append(onward)
        walls = [
            (cell, other)
            for cell in queue
            for other in maze.grid.neighbours[cell]
            if other not in branch and other not in answer
        ]
        if walls:
            cell, other = chance.choice(walls)
            maze.unlink(fork, first)
            maze.link(cell, other)
            left -= 1
            yield [first, cell, other]
