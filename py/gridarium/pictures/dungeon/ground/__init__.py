"""The ground of a map: its rock, floor, water, chasms, grid, walls and pillars.

Every waver and crack depends only on its place and the tiles beside it. So parts that are drawn
apart fit together, an edit changes nothing far off, and no mark tells of what is not shown.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Path, Point, Shape
from gridarium.dungeon import Dungeon
from gridarium.dungeon.grid import Rect, disc
from gridarium.dungeon.views.outlines import circle_of, half_tiles, outlines
from gridarium.dungeon.views.walls import wall_loops
from gridarium.pictures.dungeon.ground import walls
from gridarium.pictures.dungeon.ground.hatching import hatching
from gridarium.pictures.dungeon.ground.levels import bridges, chasm, dais, under
from gridarium.pictures.dungeon.ground.water import water
from gridarium.pictures.dungeon.ground.wear import wear
from gridarium.pictures.dungeon.styles import Look

PILLAR_RADIUS = 0.2


def ground(dungeon: Dungeon, look: Look, window: Rect | None = None) -> Iterator[Shape]:
    """A map's floor and walls, or the part in a window, which has a false wall along its edge."""
    air = dungeon.open_air
    floor = set(filter(air.__contains__, window.cells())) if window else set(air)
    rounds, bevelled = (
        [rect for rect in rects if not floor.isdisjoint(rect.cells())]
        for rects in (dungeon.round_walls, dungeon.bevelled_walls)
    )
    straight = floor - {cell for square in rounds for cell in square.cells()}
    halves = {cell: it for rect in bevelled for cell, it in half_tiles(rect).items()}
    if dungeon.natural:
        loops = [*map(walls.worn, wall_loops(floor))]
    else:
        loops = outlines(floor, rounds, bevelled)
    face, back = walls.inked(loops) if look.freehand else (walls.ruled(loops), "")
    if look.hatched:
        yield Path(back or face, stroke=Mix(look.paper, look.ink, 0.13), width=0.95)
        yield hatching(straight.union(*map(disc, rounds)), look)
    yield Path(face, fill=look.floor, holes=True)
    wet, chasms, spans = (
        floor.intersection(it) for it in (dungeon.water, dungeon.chasms, dungeon.bridges)
    )
    yield from water(wet | under(spans, wet), air, rounds, look)
    legs = "".join(outline.line(a, corner, b) for corner, a, b in halves.values())
    yield grid(_runs(straight) + legs + "".join(map(round_grid, rounds)), look)
    yield from chasm(chasms | under(spans, chasms), air, rounds, look)
    if look.freehand:
        dry = straight.difference(wet, chasms, spans, dungeon.door_at)
        yield from wear(dry, lambda it: it in air or it in halves, look, natural=dungeon.natural)
    for rect in dungeon.daises:
        yield from dais(rect, look) if not floor.isdisjoint(rect.cells()) else ()
    yield from bridges(spans, wet | chasms, look)
    if look.shaded:
        yield Path("".join(map(walls.shadows, loops)), fill=look.ink, opacity=0.13)
    if look.shaded and back:
        yield Path(back, stroke=look.ink, width=0.15)
    yield Path(face, stroke=look.ink, width=0.11)
    yield from pillars((at for at in dungeon.pillars if (int(at[0]), int(at[1])) in floor), look)


def pillars(places: Iterable[tuple[float, float]], look: Look) -> Iterator[Shape]:
    """Draw pillars, whose places are given as (row, column)."""
    if shafts := [(x, y) for y, x in places]:
        if look.shaded:
            shadows = "".join(_pillar((x + 0.11, y + 0.11)) for x, y in shafts)
            yield Path(shadows, look.ink, opacity=0.16)
        yield Path("".join(map(_pillar, shafts)), look.grey(0 if look.freehand else 1), look.ink)


@lru_cache(maxsize=2048)
def _pillar(at: Point) -> str:
    """A pillar's circle is kept, since an edit moves few pillars and writing circles is slow."""
    return outline.circle(*at, PILLAR_RADIUS)


def grid(lines: str, look: Look) -> Path:
    if look.freehand:
        return Path(
            lines, stroke=look.ink, width=0.024, dash=(0.21, 0.1, 0.38, 0.1, 0.21, 0), opacity=0.42
        )
    return Path(lines, stroke=look.ink, width=0.03, opacity=0.5)


def round_grid(square: Rect) -> str:
    """The grid inside a round wall."""
    x, y, radius = circle_of(square)
    lines = []
    for number in range(square.rows + 1):
        aside = number - square.rows / 2
        half = (radius**2 - aside**2) ** 0.5
        lines.append(outline.line((x - half, y + aside), (x + half, y + aside)))
        lines.append(outline.line((x + aside, y - half), (x + aside, y + half)))
    return "".join(lines)


def _runs(floor: Collection[Cell]) -> str:
    """The lines between floor tiles, each as one run."""
    cells = sorted(floor)
    across = {(y, x): None for y, x in cells if (y - 1, x) in floor}
    down = {(y, x): None for y, x in cells if (y, x - 1) in floor}
    lines = []
    for edges, dy, dx in (across, 0, 1), (down, 1, 0):
        for y, x in edges:
            if (y - dy, x - dx) not in edges:
                length = 1
                while (y + dy * length, x + dx * length) in edges:
                    length += 1
                lines.append(f"M{x} {y}L{x + dx * length} {y + dy * length}")
    return "".join(lines)
