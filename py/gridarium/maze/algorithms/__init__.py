"""The maze algorithms: one file each, whose `generate(maze, chance)` yields after every step."""

from gridarium.maze.registry import ALGORITHMS, algorithm_named

__all__ = ["ALGORITHMS", "algorithm_named"]
