"""Rooms and mazes, by Bob Nystrom.

Rooms are scattered, and mazes fill the gaps. A flood from one room then opens a door into each
region that it reaches, and now and then a spare one. Filling in the dead ends leaves only the
corridors that lead somewhere.

Try: give `grow_maze` the argument `branching=1`, and see the corridors run straighter to the doors.
"""

from collections.abc import Iterator
from itertools import islice

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.grid import around
from gridarium.dungeon.lattice import Lattice
from gridarium.dungeon.settings import RoomsAndMazesSettings
from gridarium.dungeon.site import Site, Step

CELLS_TO_A_ROOM = 24


def generate(site: Site, settings: RoomsAndMazesSettings, chance: Chance) -> Iterator[Step]:
    lattice = Lattice(site, settings.corridor_width)
    regions: list[list[Cell]] = []

    count = settings.rooms or 2 + lattice.whole.area // CELLS_TO_A_ROOM
    for room in islice(lattice.room_sites(count, chance), count):
        lattice.dig_room(room)
        regions.append(list(room.cells()))
        yield Step("Scatter rooms that do not overlap.")

    filling = Step("Fill the gaps with mazes.")
    for start in lattice.whole.cells():
        if start in lattice.rock:
            regions.append([])
            for cell in lattice.grow_maze(start, chance):
                regions[-1].append(cell)
                yield filling

    for inside, outside in doorways(lattice, regions, settings.loops, chance):
        lattice.add_door(inside, outside)
        yield Step("Flood outward from one room, opening a door into each region reached.")

    keep = {cell for cell in lattice.dead_ends() if chance.happens(settings.dead_ends)}
    for _ in lattice.trim(keep):
        yield Step("Remove dead ends.")


def doorways(
    lattice: Lattice, regions: list[list[Cell]], loops: float, chance: Chance
) -> Iterator[tuple[Cell, Cell]]:
    """Where to put doors so that all regions are joined, as the cells on either side."""
    region_of = {cell: number for number, cells in enumerate(regions) for cell in cells}

    def walls(region: int) -> list[tuple[Cell, Cell]]:
        """The walls between a region and those that the flood has not reached."""
        return [
            (cell, other)
            for cell in regions[region]
            for other in around(cell)
            if region_of.get(other, region) not in flooded
        ]

    flooded = {0}
    frontier = walls(0)
    cramped: list[tuple[Cell, Cell]] = []  # Beside a door already, so a last resort.
    tried = set()
    while frontier or cramped:
        last_resort = not frontier
        inside, outside = (
            cramped.pop() if last_resort else frontier.pop(chance.below(len(frontier)))
        )
        region = region_of[outside]
        # All the walls along one side of a room share one chance of a spare door.
        side = region_of[inside], region, outside[0] - inside[0], outside[1] - inside[1]
        if region in flooded and side in tried:
            continue
        if not last_resort and not lattice.suits_door(inside, outside):
            cramped.append((inside, outside))
            continue
        if region not in flooded:
            yield inside, outside
            flooded.add(region)
            frontier += walls(region)
        elif not last_resort and chance.happens(loops):
            yield inside, outside
        tried.add(side)
