"""Graph search. A graph is nothing more than a function from a node to its neighbours."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Neighbours = Callable[[Node], Iterable[Node]]

Cell = tuple[int, int]
"""A place on a board, as (row, column)."""


def distances(starts: Iterable[Node], neighbours: Neighbours[Node]) -> dict[Node, int]:
    """The steps from the nearest start to every reachable node, nearest first (breadth-first)."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for node in queue:
        for neighbour in neighbours(node):
            if neighbour not in steps:
                steps[neighbour] = steps[node] + 1
                queue.append(neighbour)
    return steps


def downhill(start: Node, steps: Mapping[Node, int], neighbours: Neighbours[Node]) -> list[Node]:
    """A shortest path from `start` to a node whose entry in `steps` is 0."""
    path = [start]
    while left := steps[path[-1]]:
        path.append(next(node for node in neighbours(path[-1]) if steps.get(node) == left - 1))
    return path


def shortest_path(start: Node, goal: Node, neighbours: Neighbours[Node]) -> list[Node]:
    """A shortest path in an undirected graph, with both its ends; empty if there is none."""
    steps = distances([goal], neighbours)
    return downhill(start, steps, neighbours) if start in steps else []
