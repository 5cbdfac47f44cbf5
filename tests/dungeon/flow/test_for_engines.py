"""What a game engine gets of a flow's level, as another project's reader of Tiled finds it."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
import pytiled_parser

from gridarium.dungeon import FlowSettings, Loot, Occupant, make_dungeon, to_tmj, to_tmx, to_vtt
from gridarium.dungeon.tags import SHAPES
from tests.dungeon.checks import beside

FLOW = "start > rift(chasm) > guard[gold] > well(pool) >gold> boss\nrift ~ vault"
WAYS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}


@pytest.fixture(params=[("tmj", to_tmj), ("tmx", to_tmx)], ids=["tmj", "tmx"])
def read(request, tmp_path):
    """A dungeon's tiles by square, and its objects."""

    def read(dungeon):
        form, write = request.param
        (file := tmp_path / f"a.{form}").write_text(write(dungeon, "tiles.png"), "utf-8")
        tiled = pytiled_parser.parse_map(file)
        layer, objects = tiled.layers
        tiles = {
            (row, column): tiled.tilesets[1].tiles[gid - 1]
            for row, line in enumerate(layer.data)
            for column, gid in enumerate(line)
        }
        return tiles, objects.tiled_objects

    return read


def square(thing):
    return thing.coordinates.y / 32, thing.coordinates.x / 32


def test_tiles_tell_edges_corners_and_kinds_of_door_apart(read):
    dungeon = make_dungeon(FlowSettings(flow=FLOW))
    tiles, _ = read(dungeon)
    facts = {cell: tile.properties or {} for cell, tile in tiles.items()}
    kinds = {cell: each.get("kind") for cell, each in facts.items()}
    assert {"secret", "locked"} < {door.kind for door in dungeon.doors}
    assert all(kinds[door.cell] == door.kind for door in dungeon.doors)
    for kind, cells in (
        ("chasm", dungeon.chasms),
        ("bridge", dungeon.bridges),
        ("water", dungeon.water),
    ):
        assert {cell for cell in kinds if kinds[cell] == kind} == set(cells) != set()
    assert {cell for cell in facts if not facts[cell].get("collides")} == dungeon.ways.keys()

    air = {*dungeon.ways, *dungeon.chasms} - set(dungeon.secret_doors())
    for row, column in tiles.keys() - {*dungeon.ways, *dungeon.chasms}:
        sides = {way for way, (down, right) in WAYS.items() if (row + down, column + right) in air}
        corners = {
            a + b
            for a in set("ns") - sides
            for b in set("ew") - sides
            if (row + WAYS[a][0], column + WAYS[b][1]) in air
        }
        assert set(facts[row, column].get("edges", "").split(",")) - {""} == sides | corners


def test_rooms_have_their_depth_and_say_whether_they_are_on_the_main_path(read):
    _, objects = read(make_dungeon(FlowSettings(flow=FLOW)))
    rooms = [each.properties for each in objects if each.class_ == "room"]
    assert {room["node"]: (int(room["depth"]), room["main_path"]) for room in rooms} == {
        "start": (0, True), "rift": (1, True), "vault": (2, False),
        "guard": (2, True), "well": (3, True), "boss": (4, True),
    }  # fmt: skip


def test_each_creature_and_treasure_is_an_object_on_its_square(read):
    dungeon = make_dungeon(FlowSettings(flow="hall(square)"))
    [room] = dungeon.rooms
    a, b, c = dungeon.floor_of(room)[:3]
    rats = Occupant("rats", 5, cells=(a, b), kind="rat")
    room = replace(room, occupants=(rats,), loot=(Loot("a ring", 40, cell=c),))
    _, objects = read(dungeon.but(rooms=(room,)))
    found = Counter(
        (it.class_, it.name, square(it), int(it.properties.get("count") or it.properties["value"]))
        for it in objects
        if it.class_ in ("occupant", "loot")
    )
    rats = [("occupant", "rat", *each) for each in ((a, 1), (b, 1), (dungeon.heart(room), 3))]
    assert found == Counter([*rats, ("loot", "a ring", c, 40)])


def test_a_tabletops_walls_follow_every_shape_and_do_not_stand_round_a_chasm():
    shapes = " > ".join(f"r{n}({shape}, large, chasm)" for n, shape in enumerate(SHAPES))
    dungeon = make_dungeon(FlowSettings(flow=shapes, party_level=None))
    lines = json.loads(to_vtt(dungeon, b"", 10))["line_of_sight"]
    walls = [(a["x"], a["y"], b["x"], b["y"]) for line in lines for a, b in pairwise(line)]

    def is_inside(y, x):
        crossed = (
            x1 + (y - y1) * (x2 - x1) / (y2 - y1) > x
            for x1, y1, x2, y2 in walls
            if (y1 > y) != (y2 > y)
        )
        return sum(crossed) % 2 == 1

    air = {*dungeon.ways, *dungeon.chasms}
    assert all(is_inside(row + 0.5, column + 0.5) for row, column in air)
    near = {other for cell in air for other in beside(cell)}
    rock = {other for cell in near for other in beside(cell)} - near
    assert not any(is_inside(row + 0.5, column + 0.5) for row, column in rock)
