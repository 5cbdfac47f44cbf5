"""The hand-drawn map: its styles, its lettering, and the blocks that a large one is kept in."""

import io
import math
import random
import subprocess
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.draw.camera import Camera, Screen
from gridarium.draw.palette import PRINT
from gridarium.draw.pdf import to_pdf
from gridarium.draw.png import to_png
from gridarium.draw.scene import Box, Group, Scene, Text
from gridarium.dungeon import (
    Dungeon,
    FlowSettings,
    Rect,
    Room,
    make_adventure,
    make_dungeon,
    read_settings,
)
from gridarium.dungeon.contents import Furnishing, Trap
from gridarium.dungeon.editing import DeleteRoom, MoveRoom, ResizeRoom, edited
from gridarium.dungeon.finishing.furniture import KINDS, furnished
from gridarium.dungeon.play.squares import Squares
from gridarium.pictures.dungeon import MapSettings, map_scene
from gridarium.pictures.dungeon.furniture import drawn
from gridarium.pictures.dungeon.ground import ground
from gridarium.pictures.dungeon.live import Drawing
from gridarium.pictures.dungeon.play.fog import Fog
from gridarium.pictures.dungeon.sheet import dug_box
from gridarium.pictures.dungeon.styles import LOOKS, STYLES
from gridarium.pictures.dungeon.symbols import symbols
from tests.dungeon.test_editing import THREE_ROOMS, random_edit
from tests.oracles import program

BARE = MapSettings(legend=False)
LARGE = make_adventure(
    read_settings({"method": "compact", "rows": "61", "columns": "63", "rooms": "30", "seed": "3"})
)
SHAPED = make_adventure(
    FlowSettings(flow="a(octagon) > b(chasm, large) > c(pool, large) > d(dais)", seed=1)
)


def picture(scene, scale):
    return Image.open(io.BytesIO(to_png(scene, scale, PRINT))).convert("L")


def texts_in(shapes, scale=1):
    """Each text, with its size in the scene's units."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts_in(shape.shapes, scale * shape.scale)
        elif isinstance(shape, Text):
            yield shape.text, shape.size * scale


def test_lettering_is_the_same_in_png_and_pdf_and_is_not_plain_type():
    title = Text("The Crypt of Ægir 147", 150, 25, 24, lettered=True)
    page = Scene(Box(0, 0, 300, 50), (title,), background="card")
    command = [program("pdftoppm"), "-r", "288", "-gray", "-"]
    printed = Image.open(
        io.BytesIO(subprocess.run(command, input=to_pdf([page]), capture_output=True).stdout)
    )
    plain = replace(page, shapes=(replace(title, lettered=False),))
    same, other = (
        ImageStat.Stat(ImageChops.difference(printed, picture(it, 4))).mean[0]
        for it in (page, plain)
    )
    assert same < 2 < 10 < other


@pytest.mark.parametrize("style", STYLES)
def test_floor_rock_and_chasm_can_be_told_apart_in_grey(style):
    top = SHAPED.top
    image = picture(map_scene(top, replace(BARE, style=style, furniture=False)), 16)

    def tone(x, y, width=1.0):
        return ImageStat.Stat(image.crop([16 * it for it in (x, y, x + width, y + width)])).mean[0]

    hall = top.rooms[0].rect
    floor = max(tone(x, y) for y, x in top.floor_of(top.rooms[0]))
    assert floor > 215
    assert max(tone(x, y) for y, x in top.chasms) < floor - 25
    assert (
        min(
            tone(x - 0.06, hall.row - 0.1, 0.125)
            for x in range(hall.column, hall.column + hall.columns)
        )
        < floor - 100
    )


def test_the_map_is_centred_and_its_legend_can_be_read_on_a_phone():
    dungeon = make_dungeon(read_settings({"method": "compact", "rooms": "12", "seed": "17"}))
    camera = Camera(Screen(390, 600))
    scene, dug = Drawing(camera).scene(dungeon, MapSettings(), dungeon.title), dug_box(dungeon)
    camera.frame(scene.box)
    assert camera.x + (dug.x + dug.width / 2) * camera.scale == pytest.approx(195)
    assert dict(texts_in(scene.shapes))["Stairs in"] * camera.scale >= 11


def test_a_map_in_blocks_looks_as_it_does_in_one_piece():
    top = LARGE.top
    blocks = Drawing(Camera()).scene(top, BARE, top.title)
    assert len(blocks.shapes[0].shapes) == 16
    whole = map_scene(top, BARE)
    difference = ImageChops.difference(
        picture(replace(blocks, background="card"), 8), picture(whole, 8)
    )
    assert sum(difference.histogram()[100:]) < 20


def test_the_blocks_that_are_kept_through_edits_are_as_fresh_ones():
    adventure, chance, drawing, kept = LARGE, random.Random(1), Drawing(Camera()), 0
    options = replace(BARE, style="low-ink")
    before = drawing.scene(adventure.top, options, "").shapes[0].shapes
    for _ in range(12):
        try:
            adventure = edited(adventure, 0, random_edit(adventure.top, chance)).adventure
        except InputError:
            continue
        scene = drawing.scene(adventure.top, options, "")
        assert scene == Drawing(Camera()).scene(adventure.top, options, "")
        kept += len({*map(id, before)} & {*map(id, scene.shapes[0].shapes)})
        before = scene.shapes[0].shapes
    assert kept > 50


def test_a_chasm_and_its_bridge_go_with_their_room():
    top = SHAPED.top
    room = next(room for room in top.rooms if room.rect.holds(top.chasms[0]))
    moved, (down, right) = edited(SHAPED, 0, MoveRoom(room.id, (top.rows, 0)))
    there = Rect(*room.rect).moved(top.rows + down, right)
    assert len(moved.top.chasms) == len(top.chasms) == sum(map(there.holds, moved.top.chasms))
    assert sum(map(there.holds, moved.top.bridges)) == sum(map(room.rect.holds, top.bridges)) > 0
    assert edited(SHAPED, 0, DeleteRoom(room.id)).adventure.top.chasms == ()


def test_every_kind_of_furniture_has_a_drawing_of_its_own():
    """The writer's tests check that its rooms name only these kinds."""
    pictures = {
        drawn(Furnishing(kind, Rect(0, 0, about.depth, 1)), LOOKS["low-ink"], (), natural=False)
        for kind, about in KINDS.items()
    }
    assert len(pictures) == len(KINDS)
    assert all(it.shapes for it in pictures)


def test_an_emblem_keeps_clear_of_a_trap_beside_the_rooms_number():
    top = THREE_ROOMS.top.but(traps=(Trap((1, 14)),))
    *_, last = symbols(top, LOOKS["inked"])
    crown = last.shapes[0].shapes[-1]
    assert (last.x, last.y, crown.y) == (14.5, 2.5, 0)


@pytest.mark.parametrize("side", [5, 7, 9])
def test_any_furniture_finds_a_place_in_a_pillared_hall_and_none_stands_in_a_pillar(side):
    tiles = "#" * 11, *["#.........#"] * side, "#" * 11
    pillars = tuple((row, column) for row in (2, side) for column in range(2, 10))
    hall = Dungeon(1, tiles, (1, 1), (1, 1), (Room(1, Rect(1, 1, side, 9)),), pillars=pillars)
    for kind in KINDS:
        pieces = furnished(hall, Chance(1), {1: [f"{kind}+"]}).furniture
        assert pieces
        for row, column, rows, columns in (it.rect for it in pieces if it.rect.area == 2):
            assert not any(
                math.dist(it, (row + rows / 2, column + columns / 2)) < 1 for it in pillars
            )


@pytest.mark.parametrize("shape", ["round", "octagon"])
def test_the_fog_covers_all_of_a_shaped_room(shape):
    top = edited(THREE_ROOMS, 0, ResizeRoom(3, Rect(6, 1, 9, 9), shape)).adventure.top
    fog = Fog().over(top, Squares(), Rect(0, 0, top.rows, top.columns), dark=False)
    ruled = LOOKS["blue"]._replace(furnished=False)
    scene = Scene(Box(1, 6, 9, 9), (*ground(top, ruled), *fog), background=ruled.paper)
    assert sum(picture(scene, 20).histogram()[230:]) < 20
