"""Parts of a floor, so that a change to a large one costs little more than to a small one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import compress
from operator import is_not
from typing import Any

from gridarium.dungeon.grid import Rect
from gridarium.dungeon.model import Dungeon


def _on_a_tile(cell: tuple[float, float]) -> Rect:
    return Rect(int(cell[0]), int(cell[1]), 1, 1)


def _label(note: Any) -> Rect:
    return _on_a_tile(note.cell).grown(len(note.label) // 6)


_PLACES: dict[str, Callable[[Any], Rect]] = {
    **dict.fromkeys(("rooms", "furniture"), lambda it: it.rect),
    **dict.fromkeys(("rotundas", "octagons", "daises"), lambda rect: rect),
    **dict.fromkeys(
        ("doors", "keys", "traps", "stairs", "markers"), lambda it: _on_a_tile(it.cell)
    ),
    **dict.fromkeys(("water", "chasms", "bridges", "pillars"), _on_a_tile),
    "notes": _label,
}
"""The lists of things that are on the map, and how to tell where each thing is."""


def part_of(dungeon: Dungeon, window: Rect) -> Dungeon:
    """The floor without most of what is far from a window. Its tiles, keys and locks all stay."""
    is_near = window.grown(1).overlaps
    rooms = tuple(room for room in dungeon.rooms if is_near(room.rect))
    # A room's number is placed by all that is in the room, so the whole of each one is kept.
    rects = [window, *(room.rect for room in rooms)]
    top, left = (min(rect[axis] for rect in rects) - 9 for axis in (0, 1))
    bottom, right = (max(rect.far_corner[axis] for rect in rects) + 1 for axis in (0, 1))
    part = replace(
        dungeon,
        rooms=rooms,
        furniture=tuple(
            it
            for it in dungeon.furniture
            if top < it.rect[0] < bottom and left < it.rect[1] < right
        ),
        doors=tuple(
            it
            for it in dungeon.doors
            if it.key or (top < it.cell[0] < bottom and left < it.cell[1] < right)
        ),
    )
    vars(part).update(terrain=dungeon.terrain, open_air=dungeon.open_air)
    return part


def changed_rects(before: Dungeon, after: Dungeon) -> list[Rect] | None:
    """Where two floors may look different, with all of any room there. None if it is everywhere."""

    def overall(dungeon: Dungeon) -> object:
        names = [key.name for key in dungeon.keys] + [it.key for it in dungeon.doors if it.key]
        return dungeon.rows, dungeon.columns, dungeon.natural, [*dict.fromkeys(names)]

    if overall(before) != overall(after):
        return None
    rects = [*_changed_tiles(before, after)]
    rects += (_on_a_tile(cell) for cell, _ in set(before.staircases) ^ set(after.staircases))
    for name, place in _PLACES.items():
        if (old := getattr(before, name)) is not (new := getattr(after, name)):
            # Most things on the two floors are the very same objects, and only the others need to
            # be hashed.
            if len(old) == len(new):
                differs = [*map(is_not, old, new)]
                old, new = [*compress(old, differs)], [*compress(new, differs)]
            olds, news = (dict(zip(map(id, things), things, strict=True)) for things in (old, new))
            gone, come = (
                {a[it] for it in a.keys() - b.keys()} for a, b in ((olds, news), (news, olds))
            )
            rects += map(place, gone ^ come)
    if len(rects) > len(after.tiles) * 4:
        return None
    rows = {row for rect in rects for row in range(rect.row - 1, rect.row + rect.rows + 1)}
    near = (
        it.rect
        for it in after.rooms
        if not rows.isdisjoint(range(it.rect.row, it.rect.row + it.rect.rows))
    )
    return rects + [rect for rect in near if any(map(rect.grown(1).overlaps, rects))]


def _changed_tiles(before: Dungeon, after: Dungeon) -> Iterator[Rect]:
    """For each row that differs, the stretch from its first change to its last."""
    for row, (old, new) in enumerate(zip(before.tiles, after.tiles, strict=True)):
        if old != new:
            columns = [n for n, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]
            yield Rect(row, columns[0], 1, columns[-1] - columns[0] + 1)
