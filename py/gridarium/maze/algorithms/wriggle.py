"""The wriggling maze grows outward from a route that already solves it.

Each step picks a plan by weight. Invade digs a branch into unused cells. Bulge walls up a passage
and replaces it with a detour, so the answer winds more and more. The method is by the blogger
language_and_engineering.

Try: in `invade`, raise 0.4 to 0.95 for long dead ends, or add a plan of your own to `usual_plans`.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import floor
from typing import TypeVar

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import shortest_path
from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.maze import Maze, Steps
from gridarium.maze.needs import needs_squares
from gridarium.maze.shapes import EAST, NORTH, SOUTH, WEST

T = TypeVar("T")
Detour = tuple[Cell, Cell, Cell, Cell]
"""A passage's first cell, the two cells alongside, and its second cell."""


class Site:
    """The maze, and the places where a plan might work: kept up to date, never searched for."""

    def __init__(self, maze: Maze, chance: Chance) -> None:
        self.maze, self.chance = maze, chance
        self.unused = len(maze.grid.cells)
        self.cells: list[Cell] = []
        self.bulges: dict[int, list[Detour]] = {SOUTH: [], NORTH: [], EAST: [], WEST: []}
        self.changed: list[Cell] = []
        # The sides that a passage can bulge to, by the difference between its two cells.
        down, self._sides = maze.grid.columns, maze.grid.sides
        self._flanks = dict.fromkeys((1, -1), (SOUTH, NORTH))
        self._flanks |= dict.fromkeys((down, -down), (EAST, WEST))

    def use(self, cell: Cell) -> None:
        self.maze.used[cell] = True
        self.unused -= 1
        self.cells.append(cell)
        self.changed.append(cell)

    def dig(self, cell: Cell, onward: Cell, may_bulge: bool = True) -> None:
        """Open a passage from a cell of the maze."""
        used = self.maze.used
        if not used[onward]:
            self.use(onward)
        self.maze.link(cell, onward)
        if may_bulge:
            here, there = self._sides[cell], self._sides[onward]
            for side in self._flanks[onward - cell]:
                c, d = here[side], there[side]
                if not used[c] and not used[d] and c != OUTSIDE and d != OUTSIDE:
                    self.bulges[side].append((cell, c, d, onward))

    def pick(self, candidates: list[T], qualifies: Callable[[T], object]) -> T | None:
        """Uniformly, one that qualifies. One that fails will always fail, so it is dropped."""
        random = self.chance.random
        while candidates:
            index = floor(random() * len(candidates))
            if qualifies(candidate := candidates[index]):
                return candidate
            candidates[index] = candidates[-1]
            candidates.pop()
        return None


Plan = Callable[[Site], None]


def invade(site: Site) -> None:
    """Dig one or two branches from a cell that has an unused neighbour."""
    maze, chance = site.maze, site.chance

    def branch(cell: Cell) -> None:
        while fresh := maze.unused_neighbours(cell):
            onward = chance.choice(fresh)
            site.dig(cell, onward)
            cell = onward
            if not chance.happens(0.4):
                break

    first = site.pick(site.cells, maze.unused_neighbours)
    if first is not None:
        branch(first)
        if chance.happens(0.5):
            branch(first)


def bulge(site: Site) -> None:
    """On each side in turn, bend an I-shaped passage into a C."""
    maze, used = site.maze, site.maze.used

    def has_room(detour: Detour) -> bool:
        a, c, d, b = detour
        # A passage that was walled up must not bulge again: that would make a loop.
        return not used[c] and not used[d] and maze.linked(a, b)

    for side in (SOUTH, NORTH, EAST, WEST):
        if detour := site.pick(site.bulges[side], has_room):
            a, c, d, b = detour
            maze.unlink(a, b)
            site.dig(a, c)
            site.dig(c, d)
            site.dig(d, b)


def usual_plans(maze: Maze) -> list[tuple[Plan, float]]:
    return [(invade, maze.settings.invade), (bulge, maze.settings.bulge)]


def usual_route(maze: Maze) -> Sequence[Cell]:
    """The drawn route; or else up the left side, across the middle and up the right side."""
    grid = maze.grid
    if maze.route:
        return maze.route
    if grid.masked or maze.settings.has_chosen_ends:
        return shortest_path(maze.entrance, maze.exit, grid.neighbours.__getitem__)
    middle = (grid.rows - 1) // 2
    left = [grid.row(row)[0] for row in range(grid.rows - 1, middle, -1)]
    right = [grid.row(row)[-1] for row in range(middle - 1, -1, -1)]
    return [*left, *grid.row(middle), *right]


@needs_squares
def generate(
    maze: Maze,
    chance: Chance,
    *,
    plans: Sequence[tuple[Plan, float]] | None = None,
    first_route: Callable[[Maze], Sequence[Cell]] = usual_route,
    finished: Callable[[Site], bool] = lambda site: site.unused == 0,
) -> Steps:
    site, route = Site(maze, chance), first_route(maze)
    site.use(route[0])
    for cell, onward in pairwise(route):
        site.dig(cell, onward, may_bulge=not maze.keeps_route)
    yield route

    weighed = [pair for pair in (usual_plans(maze) if plans is None else plans) if pair[1] > 0]
    actions, weights = [plan for plan, _ in weighed], [weight for _, weight in weighed]
    # Give up only when even the rarest plan has had its turn many times over.
    patience = min(50 * sum(weights) / min(weights, default=1), 100_000)
    idle_steps = 0
    while not finished(site):
        if idle_steps >= patience:
            raise InputError(
                f"The plans have stopped making progress, with {site.unused:,} cells unused. "
                "Include one that can reach any cell, such as Invade, with a weight above 0."
            )
        site.changed, unused_before = [], site.unused
        chance.weighted(actions, weights)(site)
        idle_steps = 0 if site.unused < unused_before else idle_steps + 1
        yield site.changed
