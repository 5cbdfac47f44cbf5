"""Universal VTT (.dd2vtt): a picture with walls, doors and lights, for virtual tabletops."""

import base64
import json
import math

from gridarium.dungeon.model import Door, Dungeon, Room
from gridarium.dungeon.walls import bends, wall_loops

_LIGHT_COLOURS = {"entrance": "fffff4dd", "boss": "ffff9966", "treasure": "ffffdd77"}
_TORCHLIGHT = "ffffc88a"


def to_vtt(dungeon: Dungeon, png: bytes, pixels: int) -> str:
    """`png` must show the tiles and nothing more, `pixels` to a square."""
    loops = map(bends, wall_loops(dungeon.ways))
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": _point(0, 0),
            "map_size": _point(dungeon.columns, dungeon.rows),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[_point(*corner) for corner in [*loop, loop[0]]] for loop in loops],
        "objects_line_of_sight": [],
        # An open portal would be imported as a window, so an archway is only a gap.
        "portals": [_portal(dungeon, door) for door in dungeon.doors if door.kind != "archway"],
        "lights": [_light(dungeon, room) for room in dungeon.rooms],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }
    return json.dumps(document) + "\n"


def _point(x: float, y: float) -> dict[str, float]:
    return {"x": x, "y": y}


def _portal(dungeon: Dungeon, door: Door) -> dict[str, object]:
    """A door across the middle of its tile, from wall to wall."""
    x, y = door.cell[1] + 0.5, door.cell[0] + 0.5
    upright = dungeon.is_upright(door)
    dx, dy = (0, 0.5) if upright else (0.5, 0)
    return {
        "position": _point(x, y),
        "bounds": [_point(x - dx, y - dy), _point(x + dx, y + dy)],
        "rotation": math.pi / 2 if upright else 0,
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
