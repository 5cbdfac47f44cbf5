"""Kruskal's algorithm: take the walls in random order, and open each that parts two separate trees.

Joseph Kruskal published it in 1956, for the cheapest spanning tree. Every cell starts as a tree of
its own, so the maze appears everywhere at once. Two cells are in one tree if they share a root.

Try: also open a wall inside one tree when `chance.happens(0.05)`, and count the loops.
"""

from gridarium.core.chance import Chance
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze, Steps


def generate(maze: Maze, chance: Chance) -> Steps:
    grid = maze.grid
    parent = list(range(grid.size))

    def root(cell: Cell) -> Cell:
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]  # Halve the path for next time.
            cell = parent[cell]
        return cell

    yield []
    walls = [
        (cell, other) for cell in grid.cells for other in grid.neighbours[cell] if cell < other
    ]
    while walls:
        index = chance.below(len(walls))
        walls[index], walls[-1] = walls[-1], walls[index]  # The end is quick to remove.
        cell, other = walls.pop()
        ours, theirs = root(cell), root(other)
        if ours != theirs:
            parent[theirs] = ours
            maze.link(cell, other)
            yield [cell, other]
