"""The files for game engines and virtual tabletops, as other programs read them."""

import base64
import io
import json
import os
import subprocess
from itertools import pairwise

import pytest
import pytiled_parser
import pytmx
from PIL import Image

from gridarium.dungeon import METHODS, make_dungeon, read_settings
from tests.dungeon.checks import Survey, beside
from tests.oracles import program

NAMES = {"#": "rock", ".": "floor", "+": "door"}


@pytest.fixture
def export(command):
    """A dungeon that is not square, and the command's file of it."""

    def export(method, path, *flags):
        texts = {"method": method, "rows": "27", "columns": "42", "seed": "4"}
        asked = [part for name, text in texts.items() for part in (f"--{name}", text)]
        assert command("dungeon", *asked, *flags, "-o", path).status == 0
        return make_dungeon(read_settings(texts))

    return export


@pytest.mark.parametrize("form", ["tmj", "tmx"])
def test_pytiled_parser_reads_the_tiles_and_objects(export, tmp_path, form):
    dungeon = export("rooms-and-mazes", tmp_path / f"a.{form}")
    tiled = pytiled_parser.parse_map(tmp_path / f"a.{form}")
    tiles, objects = tiled.layers
    assert ["".join(" #.+"[gid] for gid in row) for row in tiles.data] == list(dungeon.tiles)
    assert (tmp_path / tiled.tilesets[1].image).exists()

    def found(kind):
        return [each for each in objects.tiled_objects if each.class_ == kind]

    def cell(thing):
        return thing.coordinates.y / 32, thing.coordinates.x / 32

    assert [(cell(each), each.name, each.properties["number"]) for each in found("room")] == [
        (room.rect[:2], room.name, room.id) for room in dungeon.rooms
    ]
    assert [(cell(each), each.name, each.properties.get("key", "")) for each in found("door")] == [
        (door.cell, door.kind, door.key) for door in dungeon.doors
    ]
    assert [*map(cell, found("stairs"))] == [dungeon.start, dungeon.goal]
    assert [*map(cell, found("key"))] == [key.cell for key in dungeon.keys]
    assert [*map(cell, found("trap"))] == [trap.cell for trap in dungeon.traps]
    assert [each.name for each in found("furniture")] == [each.kind for each in dungeon.furniture]


def test_pytmx_reads_the_tiles(export, tmp_path):
    dungeon = export("caves", tmp_path / "a.tmx")
    tiled = pytmx.TiledMap(str(tmp_path / "a.tmx"))
    for (row, column), tile in Survey(dungeon).tile.items():
        assert tiled.get_tile_properties(column, row, 0)["type"] == NAMES[tile]
    assert tiled.get_object_by_name("goal").x == 32 * dungeon.goal[1]


@pytest.mark.parametrize("form", ["tmj", "tmx"])
def test_tmxrasterizer_draws_each_tile_from_the_tileset(export, tmp_path, form):
    dungeon = export("labyrinth", tmp_path / f"a.{form}")
    subprocess.run(
        [program("tmxrasterizer"), "--hide-layer", "objects", f"a.{form}", "drawn.png"],
        cwd=tmp_path,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
    )
    drawn, tileset = (
        Image.open(tmp_path / name).convert("RGB") for name in ("drawn.png", "gridarium-tiles.png")
    )
    colours = {tile: tileset.getpixel((32 * n + 16, 16)) for n, tile in enumerate(NAMES)}
    assert (drawn.size, len(set(colours.values()))) == ((42 * 32, 27 * 32), 3)
    for (row, column), tile in Survey(dungeon).tile.items():
        assert drawn.getpixel((32 * column + 16, 32 * row + 16)) == colours[tile]


def crossings(points):
    """The steps between tiles that a line along the grid blocks, each as its two tiles."""
    for a, b in pairwise(points):
        (left, right), (top, bottom) = (sorted([a[axis], b[axis]]) for axis in "xy")
        assert left == right or top == bottom
        yield from (((top - 1, x), (top, x)) for x in range(left, right))
        yield from (((y, left - 1), (y, left)) for y in range(top, bottom))


@pytest.mark.parametrize("method", METHODS)
def test_vtt_walls_and_doors_enclose_the_floor_and_line_up_with_the_image(export, tmp_path, method):
    survey = Survey(export(method, tmp_path / "a.dd2vtt", "--pixels", 12, "--furniture", "false"))
    vtt, floor = json.loads((tmp_path / "a.dd2vtt").read_text()), survey.floor
    assert vtt["resolution"] == {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 42, "y": 27},
        "pixels_per_grid": 12,
    }
    walls = [step for line in vtt["line_of_sight"] for step in crossings(line)]
    edges = [(cell, other) for cell in floor for other in beside(cell) if other not in floor]
    assert sorted(walls) == sorted(tuple(sorted(edge)) for edge in edges)

    def tile_at(x, y):
        return int(y), int(x)

    shut = [cell for cell, door in survey.doors.items() if door["kind"] != "archway"]
    assert [tile_at(**portal["position"]) for portal in vtt["portals"]] == shut
    for portal in vtt["portals"]:
        a, b = portal["bounds"]
        assert portal["closed"]
        for end, other in (a, b), (b, a):
            assert (end["x"] % 1, end["y"] % 1) in ((0, 0.5), (0.5, 0))
            assert tile_at(*(1.5 * end[axis] - 0.5 * other[axis] for axis in "xy")) not in floor
    assert len(vtt["lights"]) == len(survey.rooms)
    assert all(tile_at(**light["position"]) in floor for light in vtt["lights"])

    image = Image.open(io.BytesIO(base64.b64decode(vtt["image"]))).convert("L")
    assert image.size == (42 * 12, 27 * 12)
    for a, b in walls:
        if survey.doors.keys().isdisjoint([a, b]):
            y, x = (6 * (a[axis] + b[axis] + 1) for axis in (0, 1))
            assert image.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 110
    for row, column in floor.difference(survey.doors, [survey.start, survey.goal]):
        assert image.getpixel((12 * column + 6, 12 * row + 6)) > 200
