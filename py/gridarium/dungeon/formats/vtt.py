"""Universal VTT (.dd2vtt): a picture with walls, doors and lights, for virtual tabletops."""

import base64
import json
import math
from collections.abc import Iterator

from gridarium.core.search import Cell
from gridarium.dungeon.contents import OPEN_KINDS, Door
from gridarium.dungeon.model import Dungeon, Room
from gridarium.dungeon.views.outlines import Point, circle_of, outlines

PILLAR_RADIUS = 0.18
_LIGHT_COLOURS = {"entrance": "fffff4dd", "boss": "ffff9966", "treasure": "ffffdd77"}
_TORCHLIGHT = "ffffc88a"


def to_vtt(dungeon: Dungeon, png: bytes, pixels: int) -> str:
    """`png` must show the tiles and nothing more, `pixels` to a square."""
    # An open portal would be imported as a window, so an open doorway is only a gap.
    doors = [door for door in dungeon.doors if door.kind not in OPEN_KINDS]
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": _point(0, 0),
            "map_size": _point(dungeon.columns, dungeon.rows),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [*map(_closed, outlines(dungeon.ways, dungeon.round_walls))],
        "objects_line_of_sight": [_closed(_pillar(*at)) for at in dungeon.pillars],
        "portals": [_portal(*ends) for door in doors for ends in _leaves(dungeon, door)],
        "lights": [_light(dungeon, room) for room in dungeon.rooms],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }
    return json.dumps(document) + "\n"


def _point(x: float, y: float) -> dict[str, float]:
    return {"x": round(x, 3), "y": round(y, 3)}


def _closed(loop: list[Point]) -> list[dict[str, float]]:
    return [_point(*corner) for corner in [*loop, loop[0]]]


def _pillar(y: float, x: float) -> list[Point]:
    angles = (side * math.tau / 8 for side in range(8))
    return [(x + PILLAR_RADIUS * math.cos(a), y + PILLAR_RADIUS * math.sin(a)) for a in angles]


def _leaves(dungeon: Dungeon, door: Door) -> Iterator[tuple[Point, Point]]:
    """A door stands across the middle of its tile.

    Players would see that as a notch in the wall, so a secret door has a leaf on each face.
    """
    row, column = door.cell
    if door.kind == "secret":
        yield from (_face(dungeon, door.cell, beside) for beside in dungeon.ways[door.cell])
    elif dungeon.is_upright(door):
        yield (column + 0.5, row), (column + 0.5, row + 1)
    else:
        yield (column, row + 0.5), (column + 1, row + 0.5)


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
