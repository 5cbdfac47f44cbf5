"""The interface through which a census runs a pattern, and a version of it for any rule."""

from functools import cached_property
from itertools import product
from typing import Protocol

from gridarium.core.work import Work
from gridarium.life.census.ash import Cluster, gap_for
from gridarium.life.census.pulse import NO_SIGN, STRIDE, Pulse, new_pulse
from gridarium.life.pattern import Pattern
from gridarium.life.universe import advancing


class Dish(Protocol):
    @property
    def pulse(self) -> Pulse: ...

    def looking(self) -> Work[int]:
        """Run on, feeding the pulse, until that gives a sign."""

    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        """Run on, and give the population after each `stride` generations."""

    def clustering(self) -> Work[list[Cluster]]:
        """The cells, in groups that share no neighbour in this generation or the next."""


class UniverseDish:
    def __init__(self, pattern: Pattern) -> None:
        self.universe = pattern.universe()

    @cached_property
    def pulse(self) -> Pulse:
        return new_pulse()

    def looking(self) -> Work[int]:
        pulse, sign = self.pulse, NO_SIGN
        while not sign:
            pulse.extend((yield from self.sampling(pulse.due - pulse.count, STRIDE)))
            sign = pulse.look()
        return sign

    def sampling(self, samples: int, stride: int) -> Work[list[int]]:
        universe, populations = self.universe, []
        for _ in range(samples):
            for _ in advancing(universe, universe.generation + stride):
                yield None
            populations.append(universe.population)
            yield None
        return populations

    def clustering(self) -> Work[list[Cluster]]:
        """The cells in clusters.

        A cluster that lies across a torus's seam is given in one piece.
        """
        following, rule = self.universe.copy(), self.universe.rule
        yield from advancing(following, following.generation + 1)
        runs, span = self.universe.cells.runs(), range(-gap_for(rule), gap_for(rule) + 1)
        states = {(x + step, y): state for x, y, length, state in runs for step in range(length)}
        unvisited, clusters = {*states, *following.cells.points()}, list[Cluster]()
        near = list(product(span, span))
        for x, y in states:
            if (x, y) not in unvisited:
                continue
            unvisited.remove((x, y))
            reached, cells = [(0, 0)], [(0, 0, states[x, y])]
            for across, down in reached:
                for dx, dy in near:
                    cell = x + across + dx, y + down + dy
                    if rule.grid.wraps:
                        cell = rule.grid.wrapped(*cell)
                    if cell in unvisited:
                        unvisited.remove(cell)
                        reached.append((across + dx, down + dy))
                        if cell in states:
                            cells.append((*reached[-1], states[cell]))
                yield None
            clusters.append((x, y, frozenset(it if rule.states > 2 else it[:2] for it in cells)))
        return clusters
