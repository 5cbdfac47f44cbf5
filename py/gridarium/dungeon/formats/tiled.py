"""Maps for the Tiled editor, as JSON (.tmj) and as XML (.tmx)."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect
from gridarium.dungeon.model import Dungeon

TILE_PIXELS = 32
TILES = {ROCK: "rock", FLOOR: "floor", DOOR: "door"}
"""The tileset's image shows these from left to right."""

_GIDS = {tile: gid for gid, tile in enumerate(TILES, 1)}
Record = dict[str, Any]


def to_tmj(dungeon: Dungeon, image: str) -> str:
    """`image` is where the tileset's picture will be, seen from the map's file."""
    layers = [
        _tile_layer(dungeon)
        | {"type": "tilelayer", "data": [_GIDS[tile] for line in dungeon.tiles for tile in line]},
        _OBJECT_LAYER | {"type": "objectgroup", "objects": (objects := _objects(dungeon))},
    ]
    width, height = _IMAGE_SIZE.values()
    tileset = _TILESET | {"image": image, "imagewidth": width, "imageheight": height}
    return (
        json.dumps(
            _header(dungeon, objects)
            | {"type": "map", "infinite": False, "properties": _about(dungeon)}
            | {"tilesets": [tileset | {"tiles": _TILE_TYPES}]}
            | {"layers": [layer | {"visible": True, "x": 0, "y": 0} for layer in layers]}
        )
        + "\n"
    )


def to_tmx(dungeon: Dungeon, image: str) -> str:
    """`image` is where the tileset's picture will be, seen from the map's file."""
    objects = _objects(dungeon)
    root = Element("map", _texts(_header(dungeon, objects) | {"infinite": 0}))
    _add_properties(root, _about(dungeon))
    tileset = SubElement(root, "tileset", _texts(_TILESET))
    SubElement(tileset, "image", _texts({"source": image} | _IMAGE_SIZE))
    for tile in _TILE_TYPES:
        SubElement(tileset, "tile", _texts(tile))
    layer = SubElement(root, "layer", _texts(_tile_layer(dungeon)))
    rows = (",".join(str(_GIDS[tile]) for tile in line) for line in dungeon.tiles)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = SubElement(root, "objectgroup", _texts(_OBJECT_LAYER))
    for each in objects:
        properties = each.pop("properties")
        _add_properties(SubElement(group, "object", _texts(each | {"visible": 1})), properties)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


_TILE_SIZE = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
_IMAGE_SIZE = {"width": TILE_PIXELS * len(TILES), "height": TILE_PIXELS}
_TILE_TYPES = [{"id": number, "type": name} for number, name in enumerate(TILES.values())]
_TILESET: Record = {"firstgid": 1, "name": "dungeon", **_TILE_SIZE, "margin": 0, "spacing": 0}
_TILESET |= {"tilecount": len(TILES), "columns": len(TILES)}
_OBJECT_LAYER: Record = {"id": 2, "name": "objects", "opacity": 1, "draworder": "topdown"}


def _header(dungeon: Dungeon, objects: list[Record]) -> Record:
    return {
        "version": "1.10",
        "tiledversion": "1.10.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": dungeon.columns,
        "height": dungeon.rows,
        **_TILE_SIZE,
        "nextlayerid": 3,
        "nextobjectid": len(objects) + 1,
    }


def _tile_layer(dungeon: Dungeon) -> Record:
    return {
        "id": 1,
        "name": "tiles",
        "width": dungeon.columns,
        "height": dungeon.rows,
        "opacity": 1,
    }


def _about(dungeon: Dungeon) -> list[Record]:
    # Tiled's whole numbers are too short for a seed.
    return _properties(title=dungeon.title, seed=str(dungeon.seed))


def _objects(dungeon: Dungeon) -> list[Record]:
    objects: list[Record] = []

    def add(kind: str, name: str, rect: Rect, /, **properties: str | int) -> None:
        y, x, height, width = (TILE_PIXELS * number for number in rect)
        objects.append(
            {"id": len(objects) + 1, "name": name, "type": kind, "x": x, "y": y}
            | {"width": width, "height": height, "rotation": 0, "visible": True}
            | {"properties": _properties(**properties)}
        )

    for room in dungeon.rooms:
        about = {"role": room.role, "description": room.description, "template": room.template}
        add("room", room.name, room.rect, number=room.id, **about)
    for door in dungeon.doors:
        add("door", door.kind, Rect(*door.cell, 1, 1), kind=door.kind, key=door.key)
    for key in dungeon.keys:
        add("key", key.name, Rect(*key.cell, 1, 1))
    for trap in dungeon.traps:
        add("trap", "trap", Rect(*trap.cell, 1, 1), description=trap.description)
    for piece in dungeon.furniture:
        add("furniture", piece.kind, piece.rect, back=piece.back)
    add("stairs", "start", Rect(*dungeon.start, 1, 1))
    add("stairs", "goal", Rect(*dungeon.goal, 1, 1))
    return objects


def _properties(**values: str | int) -> list[Record]:
    return [
        {"name": name, "type": "int" if isinstance(value, int) else "string", "value": value}
        for name, value in values.items()
        if value
    ]


def _add_properties(element: Element, properties: list[Record]) -> None:
    if properties:
        SubElement(element, "properties").extend(
            [Element("property", _texts(p)) for p in properties]
        )


def _texts(record: Record) -> dict[str, str]:
    return {name: str(value) for name, value in record.items()}
