"""The files for game engines and virtual tabletops, as other programs read them."""

import base64
import io
import json
import math
import os
import subprocess
from itertools import pairwise

import pytest
import pytiled_parser
import pytmx
from PIL import Image, ImageStat

from gridarium.core.work import done, finish
from gridarium.draw.svg import to_svg
from gridarium.dungeon import (
    METHODS,
    Adventure,
    Door,
    Dungeon,
    Rect,
    Room,
    from_json,
    make_dungeon,
    read_settings,
    to_vtt,
)
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon.for_engines import vtt_pixels
from gridarium.pictures.dungeon.sheet import MapSettings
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
    types = [[tiled.tilesets[1].tiles[gid - 1].class_ for gid in row] for row in tiles.data]
    assert types == [[NAMES[tile] for tile in row] for row in dungeon.tiles]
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
    export("labyrinth", tmp_path / f"a.{form}")
    subprocess.run(
        [program("tmxrasterizer"), "--hide-layer", "objects", f"a.{form}", "drawn.png"],
        cwd=tmp_path,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
    )
    drawn, tileset = (
        Image.open(tmp_path / name).convert("RGB")
        for name in ("drawn.png", "gridarium-tileset.png")
    )

    def square(image, row, column):
        return image.crop((32 * column, 32 * row, 32 * column + 32, 32 * row + 32)).tobytes()

    pictures = [square(tileset, *divmod(number, 10)) for number in range(60)]
    assert (drawn.size, len(set(pictures))) == ((42 * 32, 27 * 32), 60)
    for row, line in enumerate(pytiled_parser.parse_map(tmp_path / f"a.{form}").layers[0].data):
        assert [square(drawn, row, n) for n in range(42)] == [pictures[gid - 1] for gid in line]


def crossings(points):
    """The steps between tiles that a line along the grid blocks, each as its two tiles."""
    for a, b in pairwise(points):
        (left, right), (top, bottom) = (sorted([a[axis], b[axis]]) for axis in "xy")
        assert left == right or top == bottom
        yield from (((top - 1, x), (top, x)) for x in range(left, right))
        yield from (((y, left - 1), (y, left)) for y in range(top, bottom))


@pytest.mark.parametrize("method", [it for it in METHODS if it != "flow"])  # Its walls may slant.
def test_vtt_walls_and_doors_enclose_the_floor_and_line_up_with_the_image(export, tmp_path, method):
    survey = Survey(export(method, tmp_path / "a.dd2vtt", "--pixels", 12, "--furniture", "false"))
    vtt, floor = json.loads((tmp_path / "a.dd2vtt").read_text()), survey.floor
    assert vtt["resolution"] == {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 42, "y": 27},
        "pixels_per_grid": 12,
    }
    loops = [line for line in vtt["line_of_sight"] if len(line) > 2 and line[0]["x"] % 1 == 0]
    walls = [step for line in loops for step in crossings(line)]
    edges = [(cell, other) for cell in floor for other in beside(cell) if other not in floor]
    assert sorted(walls) == sorted(tuple(sorted(edge)) for edge in edges)

    def tile_at(x, y):
        return int(y), int(x)

    shut = [cell for cell, door in survey.doors.items() if door["kind"] in ("plain", "locked")]
    doors = vtt["portals"]
    assert [tile_at(**portal["position"]) for portal in doors] == shut
    # A secret door is no door to the tabletop, but a piece of wall flush with each of its faces.
    secrets = [cell for cell, door in survey.doors.items() if door["kind"] == "secret"]
    faces = [line for line in vtt["line_of_sight"] if len(line) == 2]
    assert sorted(step for face in faces for step in crossings(face)) == sorted(
        tuple(sorted([cell, other])) for cell in secrets for other in beside(cell) if other in floor
    )
    for portal in doors:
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
    pillars = [(int(at["row"]), int(at["column"])) for at in survey.document.get("pillars", ())]
    for row, column in floor.difference(survey.doors, pillars, [survey.start, survey.goal]):
        middle = image.crop((12 * column + 3, 12 * row + 3, 12 * column + 9, 12 * row + 9))
        assert ImageStat.Stat(middle).mean[0] > 170  # A crack or a stone may darken part of it.


@pytest.mark.parametrize(
    ("rows", "columns", "pixels"), [(35, 49, 100), (71, 71, 100), (9, 200, 50), (301, 301, 13)]
)
def test_vtt_has_100_pixels_a_square_where_a_tabletop_could_load_that(rows, columns, pixels):
    dungeon = Dungeon(0, ("." * columns,) * rows, (0, 0), (0, 1))
    assert vtt_pixels(dungeon, MapSettings()) == pixels
    assert vtt_pixels(dungeon, MapSettings(pixels=70)) == 70


@pytest.mark.parametrize("seed", [17, 8])
def test_foundry_keeps_every_wall_and_pillar_and_each_door_meets_a_wall(seed):
    """Its importer thins out pieces under 0.3 squares, and reads only `line_of_sight`."""
    dungeon = make_dungeon(read_settings({"method": "compact", "seed": str(seed)}))
    vtt = json.loads(to_vtt(dungeon, b"", 100))
    walls = [[complex(at["x"], at["y"]) for at in line] for line in vtt["line_of_sight"]]
    pieces = [piece for wall in walls for piece in pairwise(wall)]
    assert min(abs(a - b) for a, b in pieces) >= 0.3
    for portal in vtt["portals"]:
        for end in (complex(at["x"], at["y"]) for at in portal["bounds"]):
            assert any(abs(a - end) + abs(end - b) < abs(a - b) + 1e-6 for a, b in pieces)
    assert dungeon.pillars
    for row, column in dungeon.pillars:
        assert any(all(abs(at - complex(column, row)) < 0.3 for at in wall) for wall in walls)


@pytest.mark.parametrize("column", [3, 2], ids=["in the middle", "off the middle"])
def test_a_secret_door_closes_the_arc_of_a_round_room(column):
    door = "#" * column + "+" + "#" * (6 - column)
    tiles = ("#######", *["#.....#"] * 5, door, "#.....#", "#######")
    room = Room(1, Rect(1, 1, 5, 5), shape="round")
    dungeon = Dungeon(0, tiles, (3, 3), (7, 1), (room,), (Door((6, column), "secret"),))
    vtt = json.loads(to_vtt(dungeon, b"", 100))
    wall, inner, outer = vtt["line_of_sight"]
    assert not vtt["portals"]
    for end in inner:
        assert end in wall
        assert math.dist(end.values(), (3.5, 3.5)) == pytest.approx(2.55, abs=0.01)
    assert outer == [{"x": column, "y": 7}, {"x": column + 1, "y": 7}]


@pytest.mark.parametrize("form", ["tmj", "tmx"])
def test_only_rock_is_solid_for_godot_and_phaser(export, tmp_path, form):
    export("rooms-and-mazes", tmp_path / f"a.{form}")
    tiled = pytiled_parser.parse_map(tmp_path / f"a.{form}")
    rock, *others = tiled.tilesets[1].tiles.values()
    (shape,) = rock.objects.tiled_objects
    assert (rock.properties, shape.coordinates, shape.size) == (
        {"collides": True},
        (0, 0),
        (32, 32),
    )
    for tile in others:
        assert (
            ("collides" in (tile.properties or {})) == bool(tile.objects) == (tile.class_ == "rock")
        )
    assert {each.properties["godot_node_type"] for each in tiled.layers[1].tiled_objects} == {
        "area"
    }


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("view", ["player", "table"])
def test_no_file_for_the_players_depends_on_what_is_hidden_from_them(form, view):
    dungeon = make_dungeon(
        read_settings({"rows": "15", "columns": "21", "seed": "3", "secrets": "1"})
    )
    # The same walls, with the secret door walled up and none of the game master's marks or words.
    (secret,) = dungeon.secret_doors()
    tiles = [list(line) for line in dungeon.tiles]
    tiles[secret[0]][secret[1]] = "#"
    doors = [Door(door.cell) if door.key else door for door in dungeon.doors if door.cell != secret]
    bare = Dungeon(1, tuple(map("".join, tiles)), dungeon.start, dungeon.goal, doors=tuple(doors))
    bare = bare.but(title=dungeon.title, furniture=dungeon.furniture * (view == "table"))
    bare = bare.but(rotundas=tuple(dungeon.round_walls))

    def written(dungeon, view):
        export = DungeonExport(Adventure((dungeon,)), MapSettings(view=view, pixels=4))
        return finish(FORMATS[form].write(export, lambda *asked: done(to_svg(*asked).encode())))

    assert "view" in FORMATS[form].options
    # Digests are compared, since pytest would take minutes to show how two such files differ.
    seen, plain, whole = (
        hash(written(*it)) for it in [(dungeon, view), (bare, view), (dungeon, "gm")]
    )
    assert seen == plain != whole
    if form == "json":
        assert from_json(written(dungeon, view)).rooms == ()
