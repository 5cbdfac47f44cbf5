"""What a census asks of whatever runs its pattern, and the answer for any pattern at all."""

from typing import Protocol

from gridarium.core.work import Work
from gridarium.life.census.ash import GAP, Cluster
from gridarium.life.pattern import Pattern
from gridarium.life.running import running

_NEAR = [(dx, dy) for dx in range(-GAP, GAP + 1) for dy in range(-GAP, GAP + 1) if dx or dy]


class Dish(Protocol):
    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        """Run on, and give the population after each `stride` generations."""

    def clustering(self) -> Work[list[Cluster]]:
        """The cells, in groups that share no neighbour in this generation or the next."""


class UniverseDish:
    def __init__(self, pattern: Pattern) -> None:
        self.universe = pattern.universe()

    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        universe, populations = self.universe, []
        for _ in range(samples):
            for _ in running(universe, universe.generation + stride):
                yield None
            populations.append(universe.population)
            yield None
        return populations

    def clustering(self) -> Work[list[Cluster]]:
        """A cluster that lies across a torus's seam is given in one piece."""
        following, grid = self.universe.copy(), self.universe.rule.grid
        yield from running(following, following.generation + 1)
        alive = set(self.universe.cells.points())
        unvisited, clusters = alive | set(following.cells.points()), []
        for x, y in self.universe.cells.points():
            if (x, y) not in unvisited:
                continue
            unvisited.remove((x, y))
            reached, shape = [(0, 0)], {(0, 0)}
            for across, down in reached:
                for dx, dy in _NEAR:
                    cell = x + across + dx, y + down + dy
                    if grid.wraps:
                        cell = grid.wrapped(*cell)
                    if cell in unvisited:
                        unvisited.remove(cell)
                        reached.append((across + dx, down + dy))
                        if cell in alive:
                            shape.add(reached[-1])
                yield None
            clusters.append((x, y, frozenset(shape)))
        return clusters
