import io
import re
import shlex
import subprocess

import pytest
from PIL import Image
from pypdf import PdfReader

from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.draw.png import to_png
from gridarium.draw.scene import Box, Pixels
from gridarium.maze import Growth, Mask, MazeSettings, as_blocks, make_maze
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.levels import LEVELS
from gridarium.maze.shapes import SHAPES
from gridarium.pictures.maze import cover, maze_scene, tints
from gridarium.pictures.maze.lettering import lettering
from gridarium.pictures.maze.live import LiveMaze
from gridarium.pictures.maze.page_layout import PrintSettings
from gridarium.pictures.maze.sheets import PENCIL, Worksheets
from tests.oracles import program


def pdf(settings, count=1, **options):
    return finish(Worksheets(settings, PrintSettings(**options), count).pdf())


def texts(document):
    return [page.extract_text() for page in PdfReader(io.BytesIO(document)).pages]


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
                pixel_of(x + (x - cx) * out, y + (y - cy) * out) for out in (-0.2, -0.1, 0, 0.1)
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


def test_poppler_draws_every_wall(tmp_path):
    settings = MazeSettings(level="age-8", shape="hex")
    page = next(filter(None, Worksheets(settings, PrintSettings()).pages()))
    placed = next(shape for shape in page.shapes if hasattr(shape, "scale"))
    (tmp_path / "a.pdf").write_bytes(pdf(settings))
    command = [program("pdftoppm"), "-r", "72", "-l", "1", tmp_path / "a.pdf"]
    image = Image.open(io.BytesIO(subprocess.check_output(command)))
    assert_walls_are_drawn(
        make_maze(settings),
        image,
        lambda x, y: (placed.x + x * placed.scale, placed.y + y * placed.scale),
    )


@pytest.mark.parametrize(("per_page", "pages"), [(1, 30), (2, 15), (4, 8), (6, 5)])
def test_a_class_set_has_its_answers_at_the_back(per_page, pages):
    found = texts(pdf(MazeSettings(level="age-4", seed=100), 30, per_page=per_page, title="3B é"))
    assert ["3B é: answers" in text for text in found] == [False] * pages + [True] * 5
    captions = re.findall(r"Maze (\d+) · Age 4 · seed (\d+)", "\n".join(found))
    assert captions[:30] == captions[30:]
    assert [int(number) for number, _ in captions[:30]] == [*range(1, 31)]
    mazes = {as_blocks(make_maze(MazeSettings(level="age-4", seed=int(s)))) for _, s in captions}
    assert len(mazes) == 30
    assert all("Start" in text and "Finish" in text for text in found)


@pytest.mark.parametrize(("paper", "sides"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_a_wide_maze_turns_the_paper(paper, sides):
    for rows, columns, expected in [(20, 15, sides), (10, 40, sides[::-1])]:
        document = pdf(MazeSettings(rows=rows, columns=columns), paper=paper, answers=False)
        (page,) = PdfReader(io.BytesIO(document)).pages
        assert [round(page.mediabox.width), round(page.mediabox.height)] == expected


@pytest.mark.parametrize(
    "settings",
    [
        MazeSettings(level="age-6", shape="circle", seed=77),
        MazeSettings(rows=14, columns=16, route="star", keep_route=False, bulge=5, braid=0.25),
        MazeSettings(mask=Mask.from_grey(90, bytes(n * n % 251 for n in range(3600))).code()),
    ],
)
def test_the_footer_is_a_command_that_prints_the_page_again(settings, command):
    first = pdf(settings)
    _, *words = shlex.split(texts(first)[0].partition("give it to:")[2])
    again = command(*words[:-2], "--format", "pdf")
    assert again.data == first


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_level_leaves_room_for_a_pencil(shape, paper):
    for level in LEVELS:
        sheets = Worksheets(MazeSettings(level=level, shape=shape), PrintSettings(paper))
        next(filter(None, sheets.pages()))
        assert sheets.millimetres >= PENCIL, level


def test_what_cannot_be_printed_is_refused():
    with pytest.raises(InputError, match="a pencil needs"):
        pdf(MazeSettings(level="expert"), 6, per_page=6)
    with pytest.raises(InputError, match="only 4 of 5 different"):
        pdf(MazeSettings("wilson", rows=2, columns=2), 5)
    with pytest.raises(InputError, match="cannot print “迷”"):
        pdf(MazeSettings(), title="迷路")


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
    scene, _ = lettering(text)
    assert list(dict.fromkeys(shape.text for shape in scene.shapes)) == lines
