"""Braiding: opening dead ends into loops."""

from gridarium.core.chance import Chance
from gridarium.maze.finishing.forks import forks_of
from gridarium.maze.maze import Maze, Steps


def braid(maze: Maze, chance: Chance, share: float) -> Steps:
    """Give each dead end, with probability `share`, a second way out: to another one if it can."""
    # A loop whose two ends lie behind the same fork is no short cut.
    forks = {} if maze.settings.short_cuts else forks_of(maze)
    for cell in maze.grid.cells:
        ways = maze.passages(cell)
        if len(ways) == 1 and chance.happens(share):
            walled = [
                other
                for other in maze.grid.neighbours[cell]
                if other not in ways
                and other not in maze.tunnels
                and forks.get(other) == forks.get(cell)
            ]
            dead_ends = [other for other in walled if len(maze.passages(other)) == 1]
            if walled:
                other = chance.choice(dead_ends or walled)
                maze.link(cell, other)
                yield [cell, other]
