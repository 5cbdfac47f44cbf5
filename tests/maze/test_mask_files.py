import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from gridarium.cli.masks import mask_in
from gridarium.core.errors import InputError
from gridarium.maze import Mask, MazeSettings, make_maze, measure
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.shapes import SHAPES
from gridarium.pictures.maze.lettering import mask_of_letters
from tests.maze.checks import HEARTS, grey, likeness, loops, plain

CLEAN = mask_in(str(HEARTS[0]))


@pytest.fixture
def read(tmp_path):
    def mask_of(content):
        if isinstance(content, Image.Image):
            content.save(tmp_path / "mask", "PNG")
        else:
            (tmp_path / "mask").write_bytes(content.encode())
        return mask_in(str(tmp_path / "mask"))

    return mask_of


@pytest.mark.parametrize("path", HEARTS, ids=lambda path: path.name)
def test_every_heart_is_the_clean_one(path: Path):
    # The typed heart is only 34 characters wide.
    assert likeness(mask_in(str(path)), CLEAN) > (0.88 if path.suffix == ".txt" else 0.96)


def test_faults_that_come_together(read):
    clean, photo = (Image.open(HEARTS[n]).convert("L") for n in (0, 2))
    framed = ImageOps.expand(ImageOps.expand(clean, 9, "black"), 20, "white")
    specked, chance = photo.copy(), random.Random(1)
    for _ in range(20):
        specked.putpixel((chance.randrange(40), chance.randrange(200, 240)), 0)
    for picture in framed, ImageOps.invert(photo), specked, ImageOps.expand(photo, 3, "black"):
        assert likeness(read(picture), CLEAN) > 0.96


def test_a_frame_with_nothing_in_it_is_the_shape(read):
    picture = Image.new("L", (60, 40), "white")
    ImageDraw.Draw(picture).rectangle((5, 5, 54, 34), outline="black")
    assert read(picture).rows == (b"\1" * 50,) * 30


@pytest.mark.parametrize(
    "text",
    [
        "X..X\n....\n.XX.\n",
        "\ufeffx..x\r\n....  \r\n\r\n.xx.",
        "XXXXXX\nXX..XX\nX....X\nX.XX.X\nXXXXXX",
        "......\n..XX..\n.XXXX.\n.X..X.\n......",
        ".##.\n####\n#..#",
        "\n ██\n████\n█  █\n",
        "0110\n1111\n1001",
        "######\n##  ##\n#    #\n# ## #\n######",
    ],
)
def test_a_mask_as_people_type_it(read, text):
    assert read(text) == Mask.from_grey(*grey(".##. #### #..#"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Hi\nXXXXXXXX\nXX....XX\nXXXXXXXX", "Line 1 of this mask has"),
        ("Dear diary,\nnothing happened.", "not a picture"),
        ("XXX\nXXX" + "X" * 1000, "at most 1,000"),
        ("<svg", "not a picture"),
    ],
)
def test_other_text_is_refused(read, text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_inverting_gives_the_ground_and_then_the_shape_again():
    ground = CLEAN.inverted()
    assert ground.area == len(ground.rows) * len(ground.rows[0]) - CLEAN.area
    assert ground.inverted() == CLEAN
    assert loops(plain(make_maze(MazeSettings(rows=15, columns=15, mask=ground.code())))) == 0


@pytest.mark.parametrize("shape", SHAPES)
def test_a_level_holds_under_a_mask(shape):
    for name in "age-6", "age-8", "age-10":
        maze = make_maze(MazeSettings(shape=shape, level=name, mask=CLEAN.code()))
        assert (LEVELS[name].miss(measure(maze)), loops(plain(maze))) == (0, 0)


def test_a_name_for_a_six_year_old_is_small_and_keeps_its_letters():
    name = mask_of_letters("Emma")
    maze = make_maze(MazeSettings(level="age-6", mask=name.code()))
    grid = maze.grid
    rows = [
        bytes(c in grid.cells and c not in grid.joins for c in grid.row(r))
        for r in range(grid.rows)
    ]
    assert (len(grid.cells) < 260, loops(plain(maze))) == (True, 0)
    assert likeness(Mask.from_pixels(rows), name) > 0.65
    # Some row meets the stem of the E, three legs of each m, and both sides of the a.
    assert max((b"\0" + row).count(b"\0\1") for row in rows) >= 9
    # The word is wider than the level's longest answer, and the legs of each m force decisions.
    figures, level = measure(maze), LEVELS["age-6"]
    assert figures.decisions <= level.decisions[1] + 1
    assert (figures.dead_ends <= level.dead_ends[1], figures.deepest <= level.deepest[1]) == (
        True,
        True,
    )


@pytest.mark.parametrize("shape", ["square", "hex", "circle"])
def test_a_heart_with_too_many_cells_is_tuned_to_the_lowest_level(shape):
    maze = make_maze(MazeSettings(shape=shape, level="age-4", mask=CLEAN.code()))
    assert (LEVELS["age-4"].miss(measure(maze)), loops(plain(maze))) == (0, 0)


def test_a_woven_maze_stays_perfect_as_it_is_tuned_to_a_level():
    settings = MazeSettings(level="age-4", mask=CLEAN.code(), weave=1)
    maze = make_maze(settings)
    assert (bool(maze.tunnels), loops(plain(maze))) == (True, 0)
    assert measure(maze).decisions <= LEVELS["age-4"].decisions[1]


def chick(ground, body="#ffd94a", eyes="black"):
    picture = Image.new("RGBA", (200, 160), ground)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((20, 50, 140, 150), body)
    pen.ellipse((100, 10, 180, 90), body)
    pen.ellipse((135, 30, 160, 55), eyes if eyes == body else "white")
    pen.ellipse((143, 38, 153, 48), eyes)
    return picture


@pytest.mark.parametrize("ground", ["white", "#00000000", "#101040", "#7fe07f"])
@pytest.mark.parametrize("body", ["#ffd94a", "#fbe3e8", "#8b5a2b"])
def test_all_of_a_coloured_figure_is_its_shape(read, ground, body):
    assert likeness(read(chick(ground, body)), read(chick("white", "black"))) > 0.95


def test_a_heic_picture_is_refused_by_name(tmp_path):
    (file := tmp_path / "photo.jpg").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    with pytest.raises(InputError, match="HEIC"):
        mask_in(str(file))
