"""The built-in algorithms by name. Each is a file in `algorithms`, imported on first use."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module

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


def algorithm_named(name: str) -> Callable[..., Iterator[Sequence[int]]]:
    module = import_module(f"gridarium.maze.algorithms.{name.replace('-', '_')}")
    generate: Callable[..., Iterator[Sequence[int]]] = module.generate
    return generate
