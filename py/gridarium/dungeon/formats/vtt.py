"""Universal VTT (.dd2vtt): a picture with walls, doors and lights, for virtual tabletops."""

import base64
import json
import math
from collections.abc import Iterator
from functools import partial

from gridarium.core.search import Cell
from gridarium.dungeon.contents import OPEN_KINDS, Door
from gridarium.dungeon.model import Dungeon, Room
from gridarium.dungeon.views.outlines import Point, circle_of, outlines

PILLAR_SIDE = 0.38
# Foundry's importer takes a piece of wall under 0.3 squares for the detail of a cave. It then drops
# most points of that wall, doorposts included, which leaves gaps.
SHORTEST_PIECE, LONGEST_CHORD = 0.32, 0.8
_LIGHT_COLOURS = {"entrance": "fffff4dd", "boss": "ffff9966", "treasure": "ffffdd77"}
_TORCHLIGHT = "ffffc88a"


def to_vtt(dungeon: Dungeon, png: bytes, pixels: int) -> str:
    """A Universal VTT file. `png` must show the tiles and nothing more, `pixels` to a square."""
    # An open portal would be imported as a window, so an open doorway is only a gap.
    doors = [door for door in dungeon.doors if door.kind not in (*OPEN_KINDS, "secret")]
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": _point(0, 0),
            "map_size": _point(dungeon.columns, dungeon.rows),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[_point(*at) for at in wall] for wall in _walls(dungeon)],
        "objects_line_of_sight": [],
        "portals": [_portal(*_leaf(dungeon, door)) for door in doors],
        "lights": [_light(dungeon, room) for room in dungeon.rooms],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }
    return json.dumps(document) + "\n"


def _point(x: float, y: float) -> dict[str, float]:
    return {"x": round(x, 3), "y": round(y, 3)}


def _walls(dungeon: Dungeon) -> Iterator[list[Point]]:
    """Pillars are walls too, since Foundry's importer usually reads no other objects.

    Players would see a door's icon, or a notch in the wall, so a secret door is a piece of wall on
    each of its faces. The game master can turn those pieces into doors.
    """
    shaped = dungeon.round_walls, dungeon.bevelled_walls
    loops = [*map(_without_short_pieces, outlines(dungeon.open_air, *shaped, LONGEST_CHORD))]
    yield from ([*loop, loop[0]] for loop in loops)
    points = [point for loop in loops for point in loop]

    def joined(end: Point) -> Point:
        return end if _is_on_the_grid(end) else min(points, key=partial(math.dist, end))

    for door in dungeon.secret_doors():
        yield from ([*map(joined, _face(dungeon, door, beside))] for beside in dungeon.ways[door])
    corners = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)
    for y, x in dungeon.pillars:
        yield [(x + PILLAR_SIDE * dx, y + PILLAR_SIDE * dy) for dx, dy in corners]


def _without_short_pieces(loop: list[Point]) -> list[Point]:
    """A wall without its short pieces. Points on the grid all stay, since doors hang on them."""
    kept: list[Point] = []
    for point, after in zip(loop, [*loop[1:], loop[0]], strict=True):
        nearest = min(math.dist(point, other) for other in ((kept or loop)[-1], after))
        if nearest >= SHORTEST_PIECE or _is_on_the_grid(point):
            kept.append(point)
    return kept


def _is_on_the_grid(point: Point) -> bool:
    return point[0] % 1 == point[1] % 1 == 0


def _leaf(dungeon: Dungeon, door: Door) -> tuple[Point, Point]:
    """The two ends of a door, which stands across the middle of its tile."""
    row, column = door.cell
    if dungeon.is_upright(door):
        return (column + 0.5, row), (column + 0.5, row + 1)
    return (column, row + 0.5), (column + 1, row + 0.5)


def _face(dungeon: Dungeon, door: Cell, beside: Cell) -> tuple[Point, Point]:
    """The stretch of wall that hides a door from the tile beside it."""
    (row, column), down, right = door, beside[0] - door[0], beside[1] - door[1]
    left, top = column + (right > 0), row + (down > 0)
    ends: tuple[Point, Point] = (left, top), (left + abs(down), top + abs(right))
    square = next((each for each in dungeon.round_walls if each.holds(beside)), None)
    if square is None:
        return ends
    x, y, radius = circle_of(square)

    def on_the_arc(end: Point) -> Point:
        if right:
            return x - right * math.sqrt(radius**2 - (end[1] - y) ** 2), end[1]
        return end[0], y - down * math.sqrt(radius**2 - (end[0] - x) ** 2)

    return on_the_arc(ends[0]), on_the_arc(ends[1])


def _portal(a: Point, b: Point) -> dict[str, object]:
    return {
        "position": _point((a[0] + b[0]) / 2, (a[1] + b[1]) / 2),
        "bounds": [_point(*a), _point(*b)],
        "rotation": math.atan2(b[1] - a[1], b[0] - a[0]),
        "closed": True,
        "freestanding": False,
    }


def _light(dungeon: Dungeon, room: Room) -> dict[str, object]:
    row, column = dungeon.heart(room)
    return {
        "position": _point(column + 0.5, row + 0.5),
        "range": max(room.rect.rows, room.rect.columns) * 0.75 + 1,
        "intensity": 0.6,
        "color": _LIGHT_COLOURS.get(room.role, _TORCHLIGHT),
        "shadows": True,
    }
