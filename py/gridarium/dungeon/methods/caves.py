"""Caves grown by a cellular automaton, a recipe that Jim Babcock wrote up for roguelikes.

The map begins as noise. In each generation a tile becomes whatever most of the nine tiles around it
are, so rock clumps and hollows open. Tunnels join the hollows by the shortest ways, and the widest
spaces are numbered as chambers.

Try: in `smoothed`, ask for 6 rocks instead of 5, and the walls wear away to scattered pillars.
"""

from collections.abc import Iterator
from itertools import islice

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.graphs import spanning_tree
from gridarium.dungeon.grid import (
    DOOR,
    FLOOR,
    ROCK,
    Rect,
    around,
    is_doorway,
    open_cells,
    regions,
    ways_between,
)
from gridarium.dungeon.settings import CavesSettings
from gridarium.dungeon.site import Site, Step

SMALLEST_HOLLOW = 9
LEAST_FLOOR = 0.2
FLOOR_TO_A_CHAMBER = 62
LONGEST_CHAMBER = 11


def generate(site: Site, settings: CavesSettings, chance: Chance) -> Iterator[Step]:
    site.natural = True
    for line in site.tiles[1:-1]:
        line[1:-1] = [ROCK if chance.happens(settings.rock) else FLOOR for _ in line[1:-1]]
        yield Step("Fill the map with noise.")

    for _ in range(settings.smoothing):
        site.tiles = smoothed(site.tiles)
        yield Step("Let each tile become what most of its neighbours are.")

    # A narrow map can close up altogether.
    for _ in range(int(site.inside.area * LEAST_FLOOR + 9 - len(open_cells(site.tiles))) // 9):
        row, column = chance.between(1, site.rows - 4), chance.between(1, site.columns - 4)
        site.lay(Rect(row, column, 3, 3))

    hollows = regions(ways_between(open_cells(site.tiles)))
    for hollow in sorted(hollows, key=len)[:-1]:
        if len(hollow) < SMALLEST_HOLLOW:
            hollows.remove(hollow)
            for cell in hollow:
                site[cell] = ROCK
            yield Step("Fill in the smallest hollows.")

    tunnels = shortest_tunnels(site, hollows)
    needed = set(spanning_tree(tunnels))
    dug = [
        path for ends, path in tunnels.items() if ends in needed or chance.happens(settings.loops)
    ]
    for tunnel in dug:
        for row, column in tunnel:
            width = settings.corridor_width
            top, left = min(row, site.rows - 1 - width), min(column, site.columns - 1 - width)
            site.lay(Rect(top, left, width, width))
        yield Step("Join the hollows with tunnels.")

    floor = set(open_cells(site.tiles))
    for tunnel in dug:
        hang_doors(site, [cell for cell in tunnel if is_doorway(cell, floor)])

    count = settings.rooms or 2 + len(floor) // FLOOR_TO_A_CHAMBER
    for chamber in islice(chambers(site), count):
        site.add_room(chamber)
        yield Step("Call the widest spaces chambers.")


def smoothed(tiles: list[list[str]]) -> list[list[str]]:
    """The next generation: rock wherever at least five of the nine tiles around are rock."""
    inner = []
    for three_rows in zip(tiles, tiles[1:], tiles[2:], strict=False):
        rocks = [column.count(ROCK) for column in zip(*three_rows, strict=True)]
        nines = map(sum, zip(rocks, rocks[1:], rocks[2:], strict=False))
        inner.append([ROCK, *(ROCK if nine >= 5 else FLOOR for nine in nines), ROCK])
    return [tiles[0], *inner, tiles[-1]]


def shortest_tunnels(site: Site, hollows: list[list[Cell]]) -> dict[tuple[int, int], list[Cell]]:
    """Spread through the rock from all hollows at once. Where two meet is their best tunnel."""
    owner = {cell: number for number, hollow in enumerate(hollows) for cell in hollow}
    came_from: dict[Cell, Cell] = {}
    unclaimed = set(site.inside.cells()).difference(owner)

    def way_back(cell: Cell) -> list[Cell]:
        return [*way_back(came_from[cell]), cell] if cell in came_from else []

    tunnels: dict[tuple[int, int], list[Cell]] = {}
    queue = list(owner)
    for cell in queue:
        mine = owner[cell]
        # Looking around in another order from each tile makes the tunnels crooked.
        for other in around(cell)[:: 1 if sum(cell) % 3 else -1]:
            if other in unclaimed:
                unclaimed.remove(other)
                owner[other], came_from[other] = mine, cell
                queue.append(other)
            elif (theirs := owner.get(other, mine)) > mine and (mine, theirs) not in tunnels:
                tunnels[mine, theirs] = way_back(cell) + way_back(other)[::-1]
    return dict(sorted(tunnels.items(), key=lambda entry: len(entry[1])))


def hang_doors(site: Site, necks: list[Cell]) -> None:
    """A door where a tunnel narrows, and if it is long, one at the far end too."""
    for mouth in necks[:1] + necks[3:][-1:]:
        if not site.has_door_near(mouth):
            site[mouth] = DOOR


def chambers(site: Site) -> Iterator[Rect]:
    """Rectangles of open floor, the widest first, and well apart for as long as they can be."""
    square: dict[Cell, int] = {}  # The side of the largest open square that ends at each tile.
    for row, column in open_cells(site.tiles):
        if site[row, column] == FLOOR:
            before = (row - 1, column), (row, column - 1), (row - 1, column - 1)
            square[row, column] = 1 + min([square.get(cell, 0) for cell in before])
    corners = sorted(square, key=lambda cell: -square[cell])
    for margin, least in (5, 3), (2, 3), (1, 2):
        free = set(square).difference(*(room.grown(margin).cells() for room in site.rooms))
        for row, column in corners:
            side = min(square[row, column], LONGEST_CHAMBER)
            rect = Rect(row - side + 1, column - side + 1, side, side)
            if side >= least and (row, column) in free and free.issuperset(rect.cells()):
                rect = widened(rect, free)
                yield rect
                free.difference_update(rect.grown(margin).cells())


def widened(rect: Rect, free: set[Cell]) -> Rect:
    """A rectangle with each side pushed out as far as the free floor goes."""
    for up, left, taller, wider in (1, 0, 1, 0), (0, 1, 0, 1), (0, 0, 1, 0), (0, 0, 0, 1):
        while True:
            row, column, rows, columns = rect
            larger = Rect(row - up, column - left, rows + taller, columns + wider)
            if max(larger[2:]) > LONGEST_CHAMBER or not free.issuperset(larger.cells()):
                break
            rect = larger
    return rect
