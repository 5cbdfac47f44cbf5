"""A level assembled from a designer's rooms, after rangercyh's maze_creator.

A search with backtracking lays a winding main path from the start to the end. Where the search
stalls, detours lengthen the shortest path instead. Winding side rooms make up the total, loops may
join neighbours, and each room becomes a template with the right openings, turned to fit.

Try: set PATIENCE to 0, so that detours alone shape the main path.
"""

from collections.abc import Iterator
from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.grid import around, gap
from gridarium.dungeon.plan import Plan
from gridarium.dungeon.settings import TemplatesSettings
from gridarium.dungeon.site import Site, Step

PATIENCE = 8  # Steps of search for each room of the main path.
TURNING = 0.7  # How often the main path would rather turn than go straight on.
WINDING = 0.45  # How often a side room leads on to another.


def generate(site: Site, settings: TemplatesSettings, chance: Chance) -> Iterator[Step]:
    plan = Plan(site, settings)
    # Every path between two cells has the same parity, so its length changes by twos.
    wanted = round(plan.total * (1 - settings.dead_ends))
    length = len(plan.shortest) + max(0, wanted - len(plan.shortest)) // 2 * 2

    for path in search(plan, length, chance):
        plan.path = path
        yield plan.step("Search for a winding path from start to end, backing out of dead ends.")

    if plan.path[-1] != plan.end:
        plan.path = plan.shortest
        while len(plan.path) < length and (longer := with_detour(plan, chance)):
            plan.path = longer
            yield plan.step("The search stalled. Lengthen the shortest path with detours instead.")

    for room, parent in side_rooms(plan, chance):
        plan.side_rooms[room] = parent
        yield plan.step("Add winding side rooms to make up the total.")

    for pair in neighbours_apart(plan) if settings.loops else ():
        if chance.happens(settings.loops):
            plan.loops.append(pair)
            yield plan.step("Join some neighbouring rooms, to make loops.")

    site.plan = plan.text()
    for room, openings in plan.openings().items():
        plan.build(room, openings, chance)
        yield Step("Put a template in each room, turned so that every opening meets one.")


def search(plan: Plan, length: int, chance: Chance) -> Iterator[list[Cell]]:
    """Each path that backtracking tries on its way to one of `length` rooms, for a bounded time."""
    path, free = [plan.start], set(plan.space)
    untried = [ways_on(path, chance)]
    yield path
    for _ in range(PATIENCE * length):
        while untried[-1] and not can_enter(plan, untried[-1][-1], free, length - len(path)):
            untried[-1].pop()
        if untried[-1]:
            path.append(untried[-1].pop())
            free.discard(path[-1])
            untried.append(ways_on(path, chance))
        elif len(path) > 1:
            free.add(path.pop())
            untried.pop()
        yield path
        if path[-1] == plan.end:
            return


def ways_on(path: list[Cell], chance: Chance) -> list[Cell]:
    """The cells beside a path's end, to be tried from the last. Mostly, turns come first."""
    cells = chance.shuffled(around(path[-1]))
    if len(path) > 1 and chance.happens(TURNING):
        row, column = path[-2]
        cells.sort(key=lambda cell: cell[0] != row and cell[1] != column)
    return cells


def can_enter(plan: Plan, cell: Cell, free: set[Cell], rooms_left: int) -> bool:
    if cell == plan.end:
        return rooms_left == 1
    return cell in free and gap(cell, plan.end) < rooms_left


def with_detour(plan: Plan, chance: Chance) -> list[Cell] | None:
    """The path with one I-shaped step bent into a C through two free cells, if any can be."""
    path, free = plan.path, plan.space.difference(plan.path)
    first = chance.below(len(path) - 1)
    steps = list(enumerate(pairwise(path), 1))
    for place, (a, b) in steps[first:] + steps[:first]:
        pairs = zip(around(a), around(b), strict=True)
        if detours := [pair for pair in pairs if free.issuperset(pair)]:
            return [*path[:place], *chance.choice(detours), *path[place:]]
    return None


def side_rooms(plan: Plan, chance: Chance) -> Iterator[tuple[Cell, Cell]]:
    """Each side room, with the room that it opens from. The start and the end take none."""
    free = plan.space.difference(plan.path)
    growing = chance.shuffled(plan.path[1:-1])
    missing = plan.total - len(plan.path)
    while missing:
        place = -1 if chance.happens(WINDING) else chance.below(len(growing))
        parent = growing[place]
        if options := [cell for cell in around(parent) if cell in free]:
            growing.append(chance.choice(options))
            free.remove(growing[-1])
            missing -= 1
            yield growing[-1], parent
        else:
            del growing[place]


def neighbours_apart(plan: Plan) -> list[tuple[Cell, Cell]]:
    """Each pair of rooms with a wall between them. The start and the end keep their one opening."""
    openings = plan.openings()
    del openings[plan.start], openings[plan.end]
    return [
        (room, other)
        for room, sides in openings.items()
        for other, is_open in zip(around(room), sides, strict=True)
        if other in openings and other > room and not is_open
    ]
