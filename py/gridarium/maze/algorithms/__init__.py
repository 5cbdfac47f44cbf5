"""The maze algorithms: one file each, whose `generate(maze, chance)` yields after every step."""

from importlib import import_module

from gridarium.maze.maze import Algorithm

ALGORITHMS = {
    "wriggle": "Wriggle",
    "backtracker": "Backtracker",
    "prim": "Prim",
    "kruskal": "Kruskal",
    "wilson": "Wilson",
    "aldous-broder": "Aldous-Broder",
    "hunt-and-kill": "Hunt and kill",
    "growing-tree": "Growing tree",
    "eller": "Eller",
    "sidewinder": "Sidewinder",
    "binary-tree": "Binary tree",
    "division": "Division",
}


def algorithm_named(name: str) -> Algorithm:
    generate: Algorithm = import_module(f"{__name__}.{name.replace('-', '_')}").generate
    return generate
