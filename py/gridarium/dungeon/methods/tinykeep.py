"""The method of the game TinyKeep, by Phi Dinh.

Rectangles are heaped in a disc and pushed apart. The large ones become the main rooms. Of the
Delaunay triangulation of their centres, a minimum spanning tree is kept, with a few more edges for
loops. Corridors follow those edges, and keep the small rooms that they cross.

Try: in `scatter`, use `chance.random()` without the square root, and see the heap crowd its middle.
"""

import itertools
import math
from collections import Counter
from collections.abc import Iterator

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.graphs import Edge, delaunay, relative_neighbours, spanning_tree
from gridarium.dungeon.grid import Rect, bounds
from gridarium.dungeon.lattice import Lattice
from gridarium.dungeon.settings import TinyKeepSettings
from gridarium.dungeon.site import Site, Sketch, Step

CELLS_TO_A_RECTANGLE = 8.17
SHARE_THAT_IS_LARGE = 0.12
STEERING_ROUNDS = 24
LARGE_CROWD = 600  # So many jam in the middle, and more steering gains little.
NEAR_BY = sorted(Rect(0, 0, 1, 1).grown(3).cells(), key=lambda shift: max(map(abs, shift)))


def generate(site: Site, settings: TinyKeepSettings, chance: Chance) -> Iterator[Step]:
    lattice = Lattice(site, settings.corridor_width)
    number = max(6, round(lattice.whole.area / CELLS_TO_A_RECTANGLE), settings.rooms or 0)
    count = settings.rooms or max(2, round(number * SHARE_THAT_IS_LARGE))

    rects, heap = [], []
    for rect in scatter(lattice.whole, number, count, chance):
        rects.append(rect)
        heap.append(lattice.tiles(rect))
        yield Step("Scatter rectangles in a disc.", Sketch(heap))

    for _ in separate(rects, lattice.whole, chance):
        yield Step(
            "Push them apart until none overlaps.", lambda: Sketch([*map(lattice.tiles, rects)])
        )

    rects = sorted(filter(lattice.whole.encloses, rects), key=lambda rect: -rect.area)
    rooms = {lattice.tiles(rect).middle: rect for rect in rects[:count]}
    small = [lattice.tiles(rect) for rect in rects[count:]]
    for room in rooms.values():
        lattice.dig_room(room)
        yield Step("Take the large ones as main rooms.", Sketch(small))

    edges = delaunay(rooms)
    for shown in range(len(edges)):
        yield Step("Triangulate their centres (Delaunay).", Sketch(small, lines=edges[: shown + 1]))

    links: list[Edge] = []
    for caption, edge in choose_links(edges, list(rooms), settings, chance):
        links.append(edge)
        yield Step(caption, Sketch(small, lines=edges, chosen_lines=links))

    for done, (a, b) in enumerate(links, 1):
        dig_corridor(lattice, route(rooms[a], rooms[b], chance))
        yield Step("Join linked rooms with corridors.", Sketch(small, chosen_lines=links[done:]))

    for done, rect in enumerate(rects[count:], 1):
        if any(cell in lattice.corridors for cell in rect.cells()):
            site.lay(lattice.tiles(rect))
        caption = "Keep the small rooms that a corridor crosses, and drop the rest."
        yield Step(caption, Sketch(small[done:]))


def scatter(whole: Rect, number: int, large: int, chance: Chance) -> Iterator[Rect]:
    """Rectangles, the large ones first, spread evenly over a disc stretched to the map's shape."""
    longest = max(2, min(5, math.isqrt(whole.area // (2 * large))))
    for made in range(number):
        sides = range(max(2, longest - 2), longest + 1) if made < large else (2, 2, 2, 2, 3)
        rows = min(chance.choice(sides), whole.rows)
        columns = min(chance.choice(sides), whole.columns)
        # A ring's area grows with its radius, so without the root the middle would be crowded.
        radius = 0.85 * math.sqrt(chance.random())
        down, right = direction(chance)
        row = round((whole.rows - rows) * (1 + radius * down) / 2)
        column = round((whole.columns - columns) * (1 + radius * right) / 2)
        yield Rect(row, column, rows, columns)


def direction(chance: Chance) -> tuple[float, float]:
    """A random vector of length 1, found without sines, whose last digit varies by machine."""
    while True:
        down, right = 2 * chance.random() - 1, 2 * chance.random() - 1
        if 0 < (length := math.sqrt(down * down + right * right)) <= 1:
            return down / length, right / length


def separate(rects: list[Rect], whole: Rect, chance: Chance) -> Iterator[None]:
    """Separation steering: in each round, every rectangle steps away from those that it touches."""
    crowd = Counter(cell for rect in rects for cell in rect.cells())
    for _ in range(STEERING_ROUNDS if len(rects) < LARGE_CROWD else STEERING_ROUNDS // 2):
        for number, rect in enumerate(rects):
            if shared := [cell for cell in rect.cells() if crowd[cell] > 1]:
                moved = rect.moved(*away_from(shared, rect, chance))
                if whole.encloses(moved):
                    for old, new in zip(rect.cells(), moved.cells(), strict=True):
                        crowd[old] -= 1
                        crowd[new] += 1
                    rects[number] = moved
        yield
    # Steering alone can jostle for ever. Whatever still overlaps keeps going, outward, until clear.
    taken: set[Cell] = set()
    for number, rect in enumerate(rects):
        rects[number] = clear_of(taken, rect, whole)
        taken.update(rects[number].cells())
        if rects[number] != rect:
            yield


def away_from(shared: list[Cell], rect: Rect, chance: Chance) -> Cell:
    """The step that takes a rectangle off the cells that it shares; any step, if none does."""
    down = sum(2 * (rect.row - row) + rect.rows - 1 for row, _ in shared)
    right = sum(2 * (rect.column - column) + rect.columns - 1 for _, column in shared)
    if down == right == 0:
        return chance.between(-1, 1), chance.between(-1, 1)
    if abs(down) * chance.random() > abs(right) * chance.random():
        return (1 if down > 0 else -1), 0
    return 0, (1 if right > 0 else -1)


def clear_of(taken: set[Cell], rect: Rect, whole: Rect) -> Rect:
    """A free place for a rectangle: where it is, near by, or ever farther from the middle."""

    def is_free(down: int, right: int) -> bool:
        corner = rect.row + down, rect.column + right  # Mostly taken, and quick to look up.
        return corner not in taken and taken.isdisjoint(rect.moved(down, right).cells())

    for shift in NEAR_BY:
        if is_free(*shift) and whole.encloses(rect.moved(*shift)):
            return rect.moved(*shift)
    down, right = rect.middle[0] - whole.middle[0], rect.middle[1] - whole.middle[1] or 1
    span = max(abs(down), abs(right))
    shifts = ((down * step // span, right * step // span) for step in itertools.count(1))
    return rect.moved(*next(shift for shift in shifts if is_free(*shift)))


def choose_links(
    edges: list[Edge], centres: list[Cell], settings: TinyKeepSettings, chance: Chance
) -> Iterator[tuple[str, Edge]]:
    """The edges that become corridors, each with the reason."""
    if settings.graph == "relative":
        for edge in relative_neighbours(edges, centres):
            yield "Keep the relative neighbourhood graph.", edge
        return
    tree = dict.fromkeys(spanning_tree(edges))
    for edge in tree:
        yield "Keep the minimum spanning tree.", edge
    others = chance.shuffled(edge for edge in edges if edge not in tree)
    for edge in others[: round(settings.loops * len(others))]:
        yield "Put some edges back, for loops.", edge


def route(a: Rect, b: Rect, chance: Chance) -> list[list[Cell]]:
    """The legs of a corridor: one if the rooms face each other, otherwise two that make an L."""
    rows = range(max(a.row, b.row), min(a.row + a.rows, b.row + b.rows))
    columns = range(max(a.column, b.column), min(a.column + a.columns, b.column + b.columns))
    if rows:
        row = chance.choice(rows)
        corners = [(row, a.middle[1]), (row, b.middle[1])]
    elif columns:
        column = chance.choice(columns)
        corners = [(a.middle[0], column), (b.middle[0], column)]
    else:
        a, b = chance.shuffled([a, b])
        corners = [a.middle, (a.middle[0], b.middle[1]), b.middle]
    return [list(bounds(ends).cells()) for ends in itertools.pairwise(corners)]


def dig_corridor(lattice: Lattice, legs: list[list[Cell]]) -> None:
    for leg in legs:
        for cell, onward in itertools.pairwise(leg):
            lattice.dig(cell)
            lattice.dig(onward)
            if lattice.room_at.get(cell) == lattice.room_at.get(onward):
                lattice.join(cell, onward)
            else:
                lattice.add_door(cell, onward)
