import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

from gridarium.maze import MazeSettings, as_blocks, as_lines, make_maze
from tests.maze.checks import loops, tupled

SMALL = ("maze", "--rows", 5, "--columns", 7, "--seed", 3)


def test_json_has_one_maze_a_line(command):
    mazes = [
        tupled(data) for data in command(*SMALL, "--count", 3, "--format", "json").json_lines()
    ]
    assert [(data["seed"], loops(data), len(data["cells"])) for data in mazes] == [
        (seed, 0, 35) for seed in (3, 4, 5)
    ]
    assert (mazes[0]["entrance"], mazes[0]["exit"]) == ((4, 0), (0, 6))


def test_the_defaults(command):
    assert command("maze", "--seed", 1).text == as_lines(
        make_maze(MazeSettings("wriggle", "square", 30, 90))
    )
    on_hexagons = command(*SMALL, "--shape", "hex").text
    assert on_hexagons.startswith("<svg")
    assert on_hexagons == command(*SMALL, "--shape", "hex", "--algorithm", "backtracker").text


def test_a_range_of_levels_rises_in_any_format(command):
    def made(level, *flags):
        return command("maze", "--level", level, "--format", "json", *flags).json_lines()

    assert made("age-4..age-8", "--count", 3, "--seed", 1) == [
        made(level, "--seed", seed)[0] for seed, level in enumerate(["age-4", "age-6", "age-8"], 1)
    ]
    woven = made("age-6", "--shape", "mixed", "--weave", 0.5, "--count", 3)
    assert [maze["shape"] for maze in woven] == ["square", "hex", "square"]


def test_full_width_blocks(command):
    maze = make_maze(MazeSettings(rows=5, columns=7, seed=3))
    assert command(*SMALL, "--format", "blocks", "--full-width").text == as_blocks(
        maze, full_width=True
    )


@pytest.mark.parametrize(
    ("suffix", "start"),
    [
        ("png", b"\x89PNG"),
        ("PDF", b"%PDF"),
        ("svg", b"<svg"),
        ("json", b"{"),
        ("txt", "┌".encode()),
    ],
)
def test_the_suffix_picks_the_format(command, tmp_path, suffix, start):
    assert command(*SMALL, "-o", tmp_path / f"a.{suffix}").status == 0
    assert (tmp_path / f"a.{suffix}").read_bytes().startswith(start)


def test_several_pictures_go_to_a_file_each(command, tmp_path):
    command(*SMALL, "--count", 2, "--heat", "--solve", "-o", tmp_path / "a.svg")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-3.svg", "a-4.svg"]


def test_a_solver_reports_its_work(command):
    (data,) = command(*SMALL, "--solve", "a-star", "--format", "json").json_lines()
    assert data["solver"]["path"] == data["solution"]
    assert data["difficulty"]["solution"] <= data["solver"]["visited"] <= 35


def test_a_title_stays_text_in_svg(command):
    title = "<b>迷路 & متاهة</b>"
    svg = ElementTree.fromstring(command(*SMALL, "--title", title, "--format", "svg").text)
    assert title in [node.text for node in svg.iter("{http://www.w3.org/2000/svg}text")]


def test_a_name_becomes_one_maze(command):
    (data,) = command("maze", "--text", "Li i", "--format", "json").json_lines()
    assert loops(tupled(data)) == 0
    rows, columns = (max(axis) + 1 for axis in zip(*data["cells"], strict=True))
    assert 0.2 < len(data["cells"]) / (rows * columns) < 0.7


@pytest.mark.parametrize(
    ("mode", "ground", "ink", "suffix"),
    [
        ("RGB", "white", "gold", "bmp"),
        ("RGBA", (0, 0, 0, 0), "black", "png"),
        ("P", "white", "blue", "gif"),
        ("I;16", 65535, 9000, "png"),
    ],
)
def test_pictures_of_any_kind_give_the_same_mask(command, tmp_path, mode, ground, ink, suffix):
    picture = Image.new(mode, (60, 60), ground)
    for box in [(10, 10, 29, 49), (30, 30, 49, 49)]:
        ImageDraw.Draw(picture).rectangle(box, ink)
    picture.save(path := tmp_path / f"l.{suffix}")
    made = command("maze", "--picture", path, "--rows", 4, "--columns", 4, "--format", "json")
    expected = [[r, c] for r in range(4) for c in range(4) if r >= 2 or c < 2]
    assert made.json_lines()[0]["cells"] == expected


def blank():
    file = io.BytesIO()
    Image.new("L", (9, 9), 255).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"hello", "not a picture"), (blank()[:45], "not a picture"), (blank(), "empty")],
)
def test_a_useless_picture_is_refused(command, tmp_path, content, words):
    (tmp_path / "a.png").write_bytes(content)
    outcome = command("maze", "--picture", tmp_path / "a.png")
    assert (outcome.status, words in outcome.error) == (2, True)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--rows", "0"], "Rows must be"),
        (["--columns", "1000000"], "Columns must be"),
        (["--shape", "hex", "--algorithm", "eller"], "needs a square grid"),
        (["--shape", "hex", "--format", "lines"], "Only a square maze"),
        (["--text", " "], "empty"),
        (["--heat"], "--heat does not work with pdf"),
        (["--title", "𒀀"], "cuneiform sign a"),
        (["--count", "501"], "1 to 500"),
        (["--level", "teen..age-6"], "Levels must rise"),
        (["--level", "age-6.."], "both its ends"),
        (["--level", "age-6..old"], "Level must be one of"),
        (["--level", "age-6", "--word-levels", "a, b"], "2 names for levels"),
        (["--author", "Me"], "need --book"),
        (["--name-shapes"], "needs --names"),
        (["--names", "-", "--book"], "cannot go with --book"),
        (["--book", "--format", "svg", "--count", "1"], "--book does not work with svg"),
        (["--per-page", "3"], "one of 1, 2, 4, 6"),
    ],
)
def test_bad_input_leaves_the_file_alone(command, tmp_path, flags, words):
    (path := tmp_path / "a.pdf").write_text("precious")
    outcome = command("maze", *flags, "-o", path)
    assert (outcome.status, path.read_text()) == (2, "precious")
    assert words in outcome.error
