"""Prim's algorithm: keep a frontier of cells that touch the maze, and join one of them at random.

Vojtěch Jarník and, later, Robert Prim grew the cheapest spanning tree in this way; here chance
takes the place of cost. The maze spreads like a stain, and has many short dead ends.

Try: set `index` to `len(frontier) - 1`, so that the newest cell always joins next.
"""

from gridarium.core.chance import Chance
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    cell = chance.choice(maze.grid.cells)
    maze.used[cell] = True
    frontier = maze.unused_neighbours(cell)
    seen = set(frontier)
    yield [cell]
    while frontier:
        index = chance.below(len(frontier))
        frontier[index], frontier[-1] = frontier[-1], frontier[index]  # The end is quick to remove.
        cell = frontier.pop()
        maze.link(cell, chance.choice(maze.used_neighbours(cell)))
        for neighbour in maze.unused_neighbours(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
        yield [cell]
