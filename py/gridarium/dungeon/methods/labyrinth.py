"""The Dungeons & Dragons method, by Jamis Buck.

A maze fills the map. Trimming its dead ends, but never the route from start to goal, leaves bare
rock. Some of the remaining dead ends are dug through to other corridors, which makes loops, and
rooms are placed in the rock, with doors on the corridors.

Try: set BRANCHING to 0, for one long and winding route with little rock left beside it.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise

from gridarium.core.chance import Chance
from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.grid import Rect, around, gap
from gridarium.dungeon.lattice import Lattice
from gridarium.dungeon.settings import LabyrinthSettings
from gridarium.dungeon.site import Site, Step

BRANCHING = 0.1
CELLS_TO_A_ROOM = 36
LONGEST_LOOP = 8
SECOND_DOOR = 0.4

Doorway = tuple[Cell, Cell]


def generate(site: Site, settings: LabyrinthSettings, chance: Chance) -> Iterator[Step]:
    lattice = Lattice(site, settings.corridor_width)

    start = chance.choice([0, lattice.rows - 1]), chance.choice([0, lattice.columns - 1])
    site.start = lattice.tile(start)
    for _ in lattice.grow_maze(start, chance, BRANCHING):
        yield Step("Fill the area with a maze that joins a start and a goal.")
    steps = distances([start], lattice.corridors.__getitem__)
    # Loops will shorten the walk but never the gap, so the gap counts for more.
    goal = max(lattice.dead_ends(), key=lambda cell: 12 * gap(start, cell) + steps[cell])
    site.goal = lattice.tile(goal)

    for _ in islice(lattice.trim(keep={start, goal}), settings.trim):
        yield Step("Trim dead ends, but never the route from start to goal.")

    for tip in chance.shuffled(lattice.dead_ends()):
        still_dead = len(lattice.corridors[tip]) == 1 and tip not in (start, goal)
        if still_dead and chance.happens(settings.loops):
            dig_through(lattice, tip, avoid=goal)
            yield Step("Join some dead ends to other corridors, making loops.")

    # The goal keeps its one way in, and a door there gives the last key something to open.
    [approach] = lattice.corridors[goal]
    lattice.narrow_to_door(approach, goal)

    count = settings.rooms or 2 + lattice.whole.area // CELLS_TO_A_ROOM
    doorways_of = partial(doorways, lattice, avoid=goal)
    for room in islice(lattice.room_sites(count, chance, doorways_of), count):
        sides = chance.shuffled(doorways_of(room))
        lattice.dig_room(room)
        for side in sides[: 2 if chance.happens(SECOND_DOOR) else 1]:
            lattice.add_door(*chance.choice(side))
        yield Step("Place rooms in the rock, and connect each with doors.")


def dig_through(lattice: Lattice, tip: Cell, avoid: Cell) -> None:
    """Tunnel from a dead end to the nearest corridor that is not just behind it."""

    def nearby(cell: Cell) -> list[Cell]:
        return [other for other in lattice.corridors[cell] if gap(tip, other) <= 2]

    def onward(cell: Cell) -> list[Cell]:
        if gap(tip, cell) >= LONGEST_LOOP or (cell != tip and cell not in lattice.rock):
            return []
        return [other for other in around(cell) if lattice.whole.holds(other)]

    behind = distances([tip], nearby)
    steps = distances([tip], onward)
    for end in steps:
        if end in lattice.corridors and end not in behind and end != avoid:
            path = downhill(end, steps, lambda cell: filter(onward, around(cell)))
            for cell, other in pairwise(path):
                lattice.dig(other)
                lattice.join(cell, other)
            return


def doorways(lattice: Lattice, room: Rect, avoid: Cell) -> list[list[Doorway]]:
    """For each side of a room that touches a corridor or a room, where a door could go."""
    sides: list[list[Doorway]] = [[], [], [], []]
    for cell in room.cells():
        for side, other in zip(sides, around(cell), strict=True):
            dug = other in lattice.corridors or other in lattice.room_at
            if dug and other != avoid and lattice.suits_door(cell, other):
                side.append((cell, other))
    return [side for side in sides if side]
