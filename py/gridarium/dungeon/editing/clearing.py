"""Keeps furniture from barring the way after an edit."""

from collections.abc import Collection
from dataclasses import replace

from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.contents import Furnishing
from gridarium.dungeon.finishing.furniture import runs_into
from gridarium.dungeon.grid import SIDES, Rect, bounds, gap, regions, ways_between
from gridarium.dungeon.model import Dungeon

FLAT_FURNITURE = ("pool", "circle")  # The kinds that can be walked over.
MOST_SPOTS_TRIED = 6


def with_ways_cleared(
    before: Dungeon, after: Dungeon, changed: Collection[Cell], shift: Cell = (0, 0)
) -> Dungeon:
    """The floor with any furniture that an edit has turned into a barrier moved, or else removed.

    A barricade that the game master had built stays. The `changed` tiles are those of `before`,
    which has grown by `shift`.
    """
    down, right = shift
    newly_taken = after.occupied - {(row + down, column + right) for row, column in before.occupied}
    if not (cells := [*newly_taken, *((row + down, column + right) for row, column in changed)]):
        return after
    area = bounds(cells).grown(1)
    rects = [area, *(room.rect for room in after.rooms if room.rect.overlaps(area))]
    area = bounds(corner for rect in rects for corner in (rect[:2], rect.far_corner)).grown(2)
    if not (barriers := _barriers(after, area)):
        return after
    built = len(_barriers(before, area.moved(-down, -right)))

    def distance(pieces: set[Furnishing]) -> int:
        return min(gap(piece.rect.middle, cell) for piece in pieces for cell in cells)

    while len(barriers) > built:
        in_the_way = min(barriers, key=distance)
        lifted = [it for it in after.furniture if it in in_the_way]
        after = after.but(furniture=tuple(it for it in after.furniture if it not in in_the_way))
        for piece in lifted:
            after = _set_aside(piece, after, area)
        barriers = _barriers(after, area)
    return after


def _set_aside(piece: Furnishing, dungeon: Dungeon, area: Rect) -> Dungeon:
    """With a piece put down near where it was, in its room, if it can be in nobody's way there."""
    room = next((it for it in dungeon.rooms if it.rect.encloses(piece.rect)), None)
    if room is None:
        return dungeon
    others = (it.rect.cells() for it in dungeon.furniture if it.rect.overlaps(room.rect))
    free = set(dungeon.floor_of(room)).difference(
        dungeon.reserved, dungeon.thresholds(room), piece.rect.cells(), *others
    )
    (row, column), (down, right) = piece.rect[:2], SIDES[piece.back]

    def is_by_a_wall(rect: Rect) -> bool:
        return not all(cell in dungeon.ways for cell in rect.moved(down, right).cells())

    def remoteness(rect: Rect) -> tuple[bool, int, Rect]:
        return is_by_a_wall(rect) != is_by_a_wall(piece.rect), gap(rect[:2], (row, column)), rect

    rects = (Rect(*cell, *piece.rect[2:]) for cell in free)
    clear = (it for it in rects if free.issuperset(it.cells()))
    spots = (it for it in clear if not any(runs_into(it, pillar) for pillar in dungeon.pillars))
    allowed = len(_barriers(dungeon, area))
    for rect in sorted(spots, key=remoteness)[:MOST_SPOTS_TRIED]:
        moved = dungeon.but(furniture=(*dungeon.furniture, replace(piece, rect=rect)))
        if len(_barriers(moved, area)) <= allowed:
            return moved
    return dungeon


def _barriers(dungeon: Dungeon, area: Rect) -> list[set[Furnishing]]:
    """The pieces in an area that are in the way, in a set for each place where they are.

    A way round counts only if it is close by, since a later edit may fill in a longer one.
    """
    near = (it for it in dungeon.furniture if it.rect.overlaps(area))
    solid = {cell: it for it in near if it.kind not in FLAT_FURNITURE for cell in it.rect.cells()}
    touching = {
        cell: [it for it in Rect(*cell, 1, 1).grown(1).cells() if it in solid] for cell in solid
    }
    found = []
    for heap in regions(touching):
        floor = [cell for cell in bounds(heap).grown(1).cells() if cell in dungeon.ways]
        parts = regions(ways_between([cell for cell in floor if cell not in solid]))
        while len(parts) > 1:
            onward = ways_between(floor).__getitem__
            steps, others = distances(parts.pop(), onward), set[Cell]().union(*parts)
            if beyond := next((cell for cell in steps if cell in others), None):
                found.append({solid[it] for it in downhill(beyond, steps, onward) if it in solid})
    return found
