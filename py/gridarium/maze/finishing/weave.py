"""Weaving: passages that cross over and under each other.

It works on the finished maze of any algorithm. A second passage is laid across some straight ones.
Each crossing makes a loop, so as many other passages are then walled up.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.core.groups import Groups
from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.maze import Maze, Steps


def weave(maze: Maze, chance: Chance, share: float) -> Steps:
    """Make crossings of a `share` of the places that have room for one."""
    groups, crossed = Groups(maze.grid.size), set[Cell]()
    # Crossings would shorten the answer, which must not happen to a drawn one or to a level's.
    answer = maze.solution() if maze.keeps_route or maze.settings.level else []
    kept = {*pairwise(answer), *pairwise(answer[::-1])}
    for cell, onward in pairwise(answer):
        groups.join(cell, onward)
    places = _places(maze, chance)
    wanted = math.ceil(share * len(places))
    for cell in places:
        if len(crossed) < wanted and _cross(maze, chance, cell, groups):
            crossed.add(cell)
            yield [cell]

    passages = [
        (cell, other)
        for cell in maze.grid.cells
        for other in maze.grid.neighbours[cell]
        if cell < other
        and cell not in crossed
        and other not in crossed
        and maze.linked(cell, other)
    ]
    for cell, other in chance.shuffled(passages):
        if not groups.join(cell, other) and (cell, other) not in kept:
            maze.unlink(cell, other)
            yield [cell, other]


def _places(maze: Maze, chance: Chance) -> list[Cell]:
    """Cells that a passage runs straight through, in a random order, and no two side by side."""
    places: dict[Cell, None] = {}
    for cell in chance.shuffled(_straight_cells(maze)):
        if places.keys().isdisjoint(maze.grid.neighbours[cell]):
            places[cell] = None
    return list(places)


def _straight_cells(maze: Maze) -> Iterator[Cell]:
    for cell in maze.grid.cells:
        around = maze.grid.sides[cell]
        if OUTSIDE not in around and cell not in (maze.entrance, maze.exit):
            sides = maze.open_sides(cell)
            if len(sides) == 2 and sides[1] == maze.grid.opposite(cell, sides[0]):
                yield cell


def _cross(maze: Maze, chance: Chance, cell: Cell, groups: Groups) -> bool:
    """Make a crossing, unless it would close a loop of passages that must all stay open."""
    grid, around = maze.grid, maze.grid.sides[cell]
    old = maze.open_sides(cell)[0]
    new = chance.choice([side for side in range(len(around) // 2) if side != old])
    before, after, left, right = (
        around[side] for axis in (old, new) for side in (axis, grid.opposite(cell, axis))
    )
    # The answer was joined up beforehand, so its own two ends are no sign of a loop.
    on_answer = groups.together(cell, before) and groups.together(cell, after)
    old_ends, new_ends = {*map(groups.root, (before, after))}, {*map(groups.root, (left, right))}
    if len(new_ends) == 1 or (len(old_ends) == 1 and not on_answer) or new_ends == old_ends:
        return False
    groups.join(before, after)
    groups.join(left, right)
    over, under = (new, old) if chance.happens(0.5) else (old, new)
    maze.bridge(cell, over, under)
    return True
