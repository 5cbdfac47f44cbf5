"""Maps for the Tiled editor, as JSON (.tmj) and as XML (.tmx)."""

import json
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gridarium.core.search import Cell
from gridarium.core.settings import as_text
from gridarium.dungeon.formats.tileset import TILE_PIXELS, TILES, TILES_TO_A_ROW, gids
from gridarium.dungeon.model import Dungeon, Room

PILLAR_WIDTH = 0.375

Fields = dict[str, Any]
Place = tuple[float, float, float, float]
"""A row, a column, and so many rows and columns from there."""
Thing = tuple[str, str, Place, Fields]
"""An object's type, name, place and properties."""

_ALWAYS_WRITTEN = ("depth", "main_path")  # Other properties are left out when empty.
_PROPERTY_TYPES = {bool: "bool", int: "int", str: "string"}
_TILE_SIZE = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
_IMAGE_SIZE = {
    "width": TILE_PIXELS * TILES_TO_A_ROW,
    "height": TILE_PIXELS * len(TILES) // TILES_TO_A_ROW,
}
_TILESET: Fields = {"firstgid": 1, "name": "dungeon", **_TILE_SIZE, "margin": 0, "spacing": 0}
_TILESET |= {"tilecount": len(TILES), "columns": TILES_TO_A_ROW}
_OBJECT_LAYER: Fields = {"id": 2, "name": "objects", "opacity": 1, "draworder": "topdown"}
_SHAPE_LAYER: Fields = {"id": 1, "name": "", "opacity": 1, "draworder": "index"}
_SHOWN = {"visible": True, "x": 0, "y": 0}


def to_tmj(dungeon: Dungeon, image: str) -> str:
    """The map in Tiled's JSON. `image` is the path from that file to the tileset's picture."""
    objects = _objects(dungeon)
    data = [gid for row in gids(dungeon) for gid in row]
    layers = [
        _tile_layer(dungeon) | _SHOWN | {"type": "tilelayer", "data": data},
        _json_group(_OBJECT_LAYER, objects),
    ]
    tiles = [
        fields
        | {"properties": properties}
        | ({"objectgroup": _json_group(_SHAPE_LAYER, shapes)} if shapes else {})
        for fields, properties, shapes in _tile_kinds()
    ]
    width, height = _IMAGE_SIZE.values()
    tileset = _TILESET | {"image": image, "imagewidth": width, "imageheight": height}
    document = _header(dungeon, objects) | {"type": "map", "infinite": False}
    document |= {"properties": _about(dungeon), "tilesets": [tileset | {"tiles": tiles}]}
    return json.dumps(document | {"layers": layers}) + "\n"


def to_tmx(dungeon: Dungeon, image: str) -> str:
    """The map in Tiled's XML. `image` is the path from that file to the tileset's picture."""
    objects = _objects(dungeon)
    root = Element("map", _texts(_header(dungeon, objects) | {"infinite": 0}))
    _add_properties(root, _about(dungeon))
    tileset = SubElement(root, "tileset", _texts(_TILESET))
    SubElement(tileset, "image", _texts({"source": image} | _IMAGE_SIZE))
    for fields, properties, shapes in _tile_kinds():
        _add_properties(tile := SubElement(tileset, "tile", _texts(fields)), properties)
        if shapes:
            _add_group(tile, _SHAPE_LAYER, shapes)
    layer = SubElement(root, "layer", _texts(_tile_layer(dungeon)))
    rows = (",".join(map(str, row)) for row in gids(dungeon))
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    _add_group(root, _OBJECT_LAYER, objects)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _header(dungeon: Dungeon, objects: list[Fields]) -> Fields:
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


def _tile_layer(dungeon: Dungeon) -> Fields:
    size = {"width": dungeon.columns, "height": dungeon.rows}
    return {"id": 1, "name": "tiles", **size, "opacity": 1}


def _about(dungeon: Dungeon) -> list[Fields]:
    # Tiled's whole numbers are too short for a seed.
    return _properties(title=dungeon.title, seed=str(dungeon.seed), floor=dungeon.floor)


def _tile_kinds() -> Iterator[tuple[Fields, list[Fields], list[Fields]]]:
    """Each tile's fields, properties and shapes. Phaser collides by property, Godot by shape."""
    for number, tile in enumerate(TILES):
        solid = tile.type == "rock"
        properties = _properties(collides=solid, kind=tile.kind, edges=",".join(tile.edges))
        shapes = [_object(1, "", "", (0, 0, 1, 1))] if solid else []
        yield {"id": number, "type": tile.type}, properties, shapes


def _objects(dungeon: Dungeon) -> list[Fields]:
    # Godot's importer would make a solid body of any rectangle that is not called an area.
    return [
        _object(number, kind, name, place, **properties, godot_node_type="area")
        for number, (kind, name, place, properties) in enumerate(_things(dungeon), 1)
    ]


def _things(dungeon: Dungeon) -> Iterator[Thing]:
    yield from (("room", room.name, room.rect, _of_room(dungeon, room)) for room in dungeon.rooms)
    for room in dungeon.rooms:
        yield from _stock(dungeon, room)
    for door in dungeon.doors:
        yield "door", door.kind, _tile(door.cell), {"kind": door.kind, "key": door.key}
    yield from (("key", key.name, _tile(key.cell), {}) for key in dungeon.keys)
    for trap in dungeon.traps:
        yield "trap", "trap", _tile(trap.cell), {"description": trap.text}
    for piece in dungeon.furniture:
        yield "furniture", piece.kind, piece.rect, {"back": piece.back}
    yield "stairs", "start", _tile(dungeon.start), {}
    if dungeon.goal != dungeon.start:
        yield "stairs" if dungeon.has_stairs_out else "marker", "goal", _tile(dungeon.goal), {}
    for stairs in dungeon.stairs:
        yield "stairs", "down" if stairs.down else "up", _tile(stairs.cell), {}
    yield from (("marker", marker.name, _tile(marker.cell), {}) for marker in dungeon.markers)
    for note in dungeon.notes:
        yield "note", note.label, _tile(note.cell), {"description": note.text}
    yield from (("water", "water", _tile(cell), {}) for cell in dungeon.water)
    for row, column in dungeon.pillars:
        corner = row - PILLAR_WIDTH / 2, column - PILLAR_WIDTH / 2
        yield "pillar", "pillar", (*corner, PILLAR_WIDTH, PILLAR_WIDTH), {}


def _stock(dungeon: Dungeon, room: Room) -> Iterator[Thing]:
    """An object for each creature and treasure. Those with no square share the room's middle."""
    for group in room.occupants:
        about = {
            "room": room.id,
            "level": group.level,
            "role": group.role,
            "peaceful": group.peaceful,
        }
        about |= vars(group.stats) if group.stats else {}
        squares = [(cell, 1) for cell in group.cells[: group.count]]
        if unplaced := group.count - len(squares):
            squares.append((dungeon.heart(room), unplaced))
        for cell, count in squares:
            yield "occupant", group.kind or group.name, _tile(cell), {"count": count, **about}
    for loot in room.loot:
        about = {"room": room.id, "value": loot.value, "place": loot.place, "power": loot.power}
        yield "loot", loot.name, _tile(loot.cell or dungeon.heart(room)), about


def _of_room(dungeon: Dungeon, room: Room) -> Fields:
    return {
        "number": room.id,
        "node": room.node,
        "depth": dungeon.depths.get(room.id, -1),
        "main_path": room.id in dungeon.main_path,
        "shape": room.shape,
        "role": room.role,
        "description": room.description,
        "template": room.template,
        "tags": ",".join(room.tags),
        "round": room.shape == "round",
        "occupants": "; ".join(f"{each.count} {each.name}" for each in room.occupants),
        "loot": "; ".join(f"{each.name} ({each.value})" for each in room.loot),
    }


def _tile(cell: Cell) -> Place:
    return *cell, 1, 1


def _object(number: int, kind: str, name: str, place: Place, /, **properties: str | int) -> Fields:
    y, x, height, width = (round(TILE_PIXELS * length) for length in place)
    return (
        {"id": number, "name": name, "type": kind, "x": x, "y": y}
        | {"width": width, "height": height, "rotation": 0, "visible": True}
        | {"properties": _properties(**properties)}
    )


def _properties(**values: str | int) -> list[Fields]:
    return [
        {"name": name, "type": _PROPERTY_TYPES[type(value)], "value": value}
        for name, value in values.items()
        if value or name in _ALWAYS_WRITTEN
    ]


def _json_group(layer: Fields, objects: list[Fields]) -> Fields:
    return layer | _SHOWN | {"type": "objectgroup", "objects": objects}


def _add_group(element: Element, layer: Fields, objects: list[Fields]) -> None:
    group = SubElement(element, "objectgroup", _texts(layer))
    for each in objects:
        properties = each.pop("properties")
        _add_properties(SubElement(group, "object", _texts(each | {"visible": 1})), properties)


def _add_properties(element: Element, properties: list[Fields]) -> None:
    if properties:
        children = [Element("property", _texts(each)) for each in properties]
        SubElement(element, "properties").extend(children)


def _texts(fields: Fields) -> dict[str, str]:
    return {name: as_text(value) for name, value in fields.items()}
