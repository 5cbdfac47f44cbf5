import io
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import Image

from gridarium.draw.filling import filled
from gridarium.draw.png import to_png
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Text
from gridarium.draw.shaping import outline_of, shaped
from gridarium.maze import Growth, MazeSettings, as_blocks, make_maze
from gridarium.maze.ends import PICTURES
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.shapes import SHAPES
from gridarium.pictures.maze import cover, maze_scene, tints
from gridarium.pictures.maze.lettering import lines_of
from gridarium.pictures.maze.live import LiveMaze


def assert_walls_are_drawn(maze, image, pixel_of):
    grid = maze.grid
    for cell in grid.cells:
        for side, other in enumerate(grid.sides[cell]):
            closed = (
                (cell, side) not in maze.doors if other == OUTSIDE else not maze.linked(cell, other)
            )
            (x, y), (cx, cy) = grid.side_middle(cell, side), grid.centre(cell)
            # A little to either side too, since a ring's wall bulges from its chord.
            near = [
                pixel_of(x + (x - cx) * out, y + (y - cy) * out) for out in (-0.2, -0.1, 0, 0.15)
            ]
            assert closed == any(max(image.getpixel(at)) < 70 for at in near), (cell, side)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_picture_has_every_wall_and_no_other(shape):
    maze = make_maze(MazeSettings("kruskal", shape, 6, 8))
    scene = maze_scene(maze)
    image = Image.open(io.BytesIO(to_png(scene, 40)))
    assert_walls_are_drawn(
        maze, image, lambda x, y: ((x - scene.box.x) * 40, (y - scene.box.y) * 40)
    )


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_bridge_has_rails_across_the_passage_below_and_the_answer_goes_under(shape):
    maze = make_maze(MazeSettings("backtracker", shape, 12, 12, weave=1))
    grid, way = maze.grid, maze.solution()
    scene = maze_scene(maze, path=way)
    image = Image.open(io.BytesIO(to_png(scene, 40))).convert("RGB")

    def colours(start, end):
        (x, y), (to_x, to_y) = start, end
        along = ((x + n / 40 * (to_x - x), y + n / 40 * (to_y - y)) for n in range(41))
        return [image.getpixel(((x - scene.box.x) * 40, (y - scene.box.y) * 40)) for x, y in along]

    for cell in grid.cells:
        for side, other in enumerate(grid.sides[cell]):
            is_open = other in maze.passages(cell) or (cell, side) in maze.doors
            is_open |= other in maze.tunnels and maze.beyond(cell, side) != OUTSIDE
            seen = colours(grid.centre(cell), grid.side_middle(cell, side))
            assert is_open == all(max(colour) > 70 for colour in seen), (cell, side)
    passed_under = [grid.sides[a][maze.side_towards(a, b)] for a, b in pairwise(way)]
    bridges = set(passed_under) - set(way)
    assert bridges
    assert all(min(colours(*[grid.centre(cell)] * 2)[0]) > 200 for cell in bridges)


@pytest.mark.parametrize("pictures", PICTURES)
def test_pictures_take_the_place_of_words_and_stay_in_the_box(pictures):
    for entrance, way_out in ("", ""), ("left", "right"), ("top", "centre"):
        settings = MazeSettings(level="age-4", pictures=pictures, entrance=entrance, exit=way_out)
        scene = maze_scene(make_maze(settings))
        assert [type(shape) for shape in scene.shapes if type(shape) is not Path] == [Group] * 2
        assert_inside_its_box(scene)


def test_a_long_word_stays_in_the_box_and_an_empty_one_is_left_out():
    maze = make_maze(MazeSettings(level="age-4", entrance="left"))
    scene = maze_scene(maze, words=("Hier geht es hinein", ""))
    assert [shape.text for shape in scene.shapes if type(shape) is Text] == ["Hier geht es hinein"]
    assert_inside_its_box(scene)


def assert_inside_its_box(scene):
    image = Image.open(io.BytesIO(to_png(replace(scene, box=scene.box.grown(2)), 10))).convert("L")
    left, top, right, bottom = image.point(lambda level: level < 240).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 19


def layers(live, window=None):
    return live.layers(window, lambda cells: tints.plain(live.maze, cells), 60)


def test_a_step_redraws_only_its_own_bands():
    growth = Growth(MazeSettings("prim", rows=100, columns=100))
    live = LiveMaze(growth.maze)
    growth.advance(3000)
    _, before = layers(live)
    growth.advance(1)
    _, after = layers(live)
    assert after == layers(LiveMaze(growth.maze))[1]
    assert 1 <= sum(old is not new for old, new in zip(before, after, strict=True)) <= 4


def test_a_large_maze_is_pixels_until_the_window_is_small():
    maze = make_maze(MazeSettings("sidewinder", rows=200, columns=200))
    strips, walls = layers(LiveMaze(maze))
    assert ({type(strip) for strip in strips}, walls) == ({Pixels}, [])
    pixels = b"".join(strip.data[: -strip.columns] for strip in strips)
    blocks = "".join(as_blocks(maze, full_width=True).split("\n")[:-2])
    assert [pixel == tints.WALL for pixel in pixels] == [mark == "■" for mark in blocks]
    assert 20 <= len(layers(LiveMaze(maze), Box(50, 50, 20, 20))[1]) <= 24


def test_the_cover_is_square():
    assert cover().box.width == cover().box.height


@pytest.mark.parametrize(
    ("text", "lines"),
    [("Jo  Ann", ["Jo Ann"]), ("Maximiliane", ["Maximiliane"]), ("Mary-Jane", ["Mary-", "Jane"])],
)
def test_lettering_breaks_a_long_phrase_between_words(text, lines):
    assert lines_of(text) == lines


@pytest.mark.parametrize("text", ["B", "g", "@", "Å", "ж", "李", "क"])
def test_an_outline_is_filled_as_the_png_writer_fills_it(text):
    outline = outline_of(shaped(text, False)[0], (0.2, 1.1), 1)
    scene = Scene(Box(0, 0, 1.5, 1.5), (Path(outline, "#000000"),), background="#ffffff")
    image = Image.open(io.BytesIO(to_png(scene, 56))).convert("L")
    ours = {(x, y) for y, start, end in filled(outline, 56) for x in range(start, end)}
    greys = {(x, y): image.getpixel((x, y)) for x in range(84) for y in range(84)}
    assert {at for at in greys if greys[at] < 50} <= ours <= {at for at in greys if greys[at] < 205}
    assert len(ours) > 200
