"""The walls of a floor, as closed loops along the edges of its tiles."""

from collections.abc import Collection

from gridarium.core.search import Cell

Corner = tuple[int, int]
"""A corner of the grid as (x, y), the order in which pictures and exports want it."""


def wall_loops(floor: Collection[Cell]) -> list[list[Corner]]:
    """Every corner along each wall, walking with the floor on the right."""
    edges: dict[tuple[Corner, Corner], None] = {}  # Where each begins, and its heading.
    for y, x in sorted(floor):
        if (y - 1, x) not in floor:
            edges[(x, y), (1, 0)] = None
        if (y, x + 1) not in floor:
            edges[(x + 1, y), (0, 1)] = None
        if (y + 1, x) not in floor:
            edges[(x + 1, y + 1), (-1, 0)] = None
        if (y, x - 1) not in floor:
            edges[(x, y + 1), (0, -1)] = None
    loops = []
    unwalked = set(edges)
    for edge in edges:
        loop = []
        while edge in unwalked:
            unwalked.remove(edge)
            (x, y), (dx, dy) = edge
            loop.append((x, y))
            # Turning right first keeps apart two floors that touch only at a corner.
            for heading in (-dy, dx), (dx, dy), (dy, -dx):
                if (edge := ((x + dx, y + dy), heading)) in edges:
                    break
        if loop:
            loops.append(loop)
    return loops


def bends(loop: list[Corner]) -> list[Corner]:
    """A loop without the corners at which it runs straight on."""
    trios = zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)
    return [
        corner for before, corner, after in trios if before[0] != after[0] and before[1] != after[1]
    ]
