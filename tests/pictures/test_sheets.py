"""Worksheets, class lists and books, read back from their PDFs."""

import io
import re
import subprocess

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.draw.scene import Group, Scene, Text
from gridarium.maze import MazeSettings, as_blocks, make_maze
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.shapes import SHAPES
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_settings import WORDS, PrintSettings
from gridarium.pictures.maze.sheets import Worksheets
from gridarium.pictures.paper.layout import PENCIL
from tests.oracles import program
from tests.pictures.test_maze_pictures import assert_walls_are_drawn

AGE_4 = MazeSettings(level="age-4", seed=100)


def pdf(settings, count=1, series=None, **options):
    sheets = Worksheets(settings, PrintSettings(**options), count, series=series or Series())
    return finish(sheets.pdf())


def texts(document):
    return [page.extract_text() for page in PdfReader(io.BytesIO(document)).pages]


def first_page(sheets):
    return next(page for page in sheets.pages() if isinstance(page, Scene))


def rendered(document, page):
    command = [program("pdftoppm"), "-r", "72", "-f", str(page), "-l", str(page)]
    return Image.open(io.BytesIO(subprocess.check_output(command, input=document)))


def test_poppler_draws_every_wall():
    settings = MazeSettings(level="age-8", shape="hex")
    page = first_page(Worksheets(settings, PrintSettings()))
    (placed,) = (shape for shape in page.shapes if isinstance(shape, Group))
    assert_walls_are_drawn(
        make_maze(settings),
        rendered(pdf(settings), 1),
        lambda x, y: (placed.x + x * placed.scale, placed.y + y * placed.scale),
    )


@pytest.mark.parametrize(("per_page", "pages"), [(1, 30), (2, 15), (4, 8), (6, 5)])
def test_a_class_set_has_its_answers_and_the_command_at_the_back(per_page, pages):
    found = texts(pdf(AGE_4, 30, per_page=per_page, title="3B é"))
    assert ["3B é: Answers" in text for text in found] == [False] * pages + [True] * 5
    assert ["gridarium" in text for text in found] == [False] * pages + [True] * 5
    captions = re.findall(r"Maze (\d+) · Age 4 · seed (\d+)", "\n".join(found))
    assert captions[:30] == captions[30:]
    assert [int(number) for number, _ in captions[:30]] == [*range(1, 31)]
    mazes = {as_blocks(make_maze(MazeSettings(level="age-4", seed=int(s)))) for _, s in captions}
    assert len(mazes) == 30
    assert all("Start" in text and "Finish" in text for text in found)


@pytest.mark.parametrize(
    ("paper", "sides"),
    [("a4", [595, 842]), ("letter", [612, 792]), ("a5", [420, 595]), ("6x9", [432, 648])],
)
def test_a_wide_maze_turns_the_paper_but_not_in_a_book(paper, sides):
    for columns, book, expected in [(8, False, sides), (40, False, sides[::-1]), (40, True, sides)]:
        document = pdf(MazeSettings(rows=10, columns=columns), paper=paper, book=book)
        for page in PdfReader(io.BytesIO(document)).pages:
            assert [round(page.mediabox.width), round(page.mediabox.height)] == expected


@pytest.mark.parametrize(
    "flags",
    [
        "--level age-6 --shape circle",
        "--level age-4..age-6 --shape mixed --count 3",
        "--level age-4 --exit centre --weave 0.5 --pictures mouse",
        "--rows 14 --columns 16 --route star --keep-route false --bulge 5 --braid 0.25",
        "--rows 3 --columns 200 --route 0,0:" + "DRUR" * 99,
        "--text Emma",
        "--text Al --level age-4 --entrance top --exit bottom --weave 0.2 --braid 0.1",
    ],
    ids=range(7),
)
def test_the_command_under_the_answers_can_be_pasted_into_a_shell(flags, command):
    first = command("maze", *flags.split(), "--seed", 77, "--paper", "a5", "--format", "pdf").data
    poppler = subprocess.check_output([program("pdftotext"), "-", "-"], input=first).decode()
    for text in texts(first)[-1], poppler:
        printed = re.search(r"gridarium maze .*?maze\.pdf", text, re.DOTALL)[0]
        echo = 'gridarium() { printf "%s\\0" "$@"; }\n' + printed
        words = subprocess.check_output([program("sh"), "-c", echo], text=True).split("\0")[:-1]
        assert words[-2:] == ["-o", "maze.pdf"]
    assert command(*words[:-2], "--paper", "a5", "--format", "pdf").data == first


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_level_leaves_room_for_a_pencil(shape, paper):
    for level in LEVELS:
        settings = MazeSettings(level=level, shape=shape)
        first_page(sheets := Worksheets(settings, PrintSettings(paper, answers=False)))
        assert sheets.millimetres >= PENCIL, level


@pytest.mark.parametrize("book", [False, True])
def test_every_word_can_be_changed_or_removed(book):
    def printed(word):
        words = {name.replace("-", "_"): word for name in WORDS}
        return " ".join(texts(pdf(AGE_4, 2, book=book, command=False, **words)))

    assert set(re.findall(r"[^\W\d]+", printed("Ж"))) == {"Ж"}
    assert not re.search(r"[^\d\s]", printed(""))


def test_a_book_has_a_cover_contents_rising_levels_and_answers():
    series = Series("age-8", mixed=True)
    options = {"book": True, "title": "めいろの本", "author": "Zoë", "paper": "6x9"}
    cover, contents, *pages = texts(pdf(AGE_4, 8, series, **options))
    assert cover.split("\n") == ["めいろの本", "Age 4 – Age 8", "Zoë"]
    assert " ".join(contents.split()) == "Name Age 4 3 Age 6 6 Age 8 9 Answers 11"
    assert [re.search(r"Age (\d)", page)[1] for page in pages[:8]] == [*"44466688"]
    assert [int(page.split()[-1]) for page in pages] == [*range(3, 13)]
    assert [len(re.findall("Maze", page)) for page in pages] == [1] * 8 + [6, 2]
    assert not any("gridarium" in page or "seed" in page for page in pages)


@pytest.mark.parametrize("title", ["Лабиринтостроительство", "さくらの迷路の絵本"])
def test_a_cover_keeps_a_title_whole_where_it_can(title):
    cover = first_page(Worksheets(AGE_4, PrintSettings(book=True, title=title)))
    assert title in [getattr(shape, "text", "") for shape in cover.shapes]


@pytest.mark.parametrize(("title", "gutter_first"), [("Mazes", True), ("מבוכים", False)])
def test_the_gutter_is_on_the_side_of_the_binding(title, gutter_first):
    document = pdf(AGE_4, 2, book=True, title=title, paper="6x9", gutter=25.0)
    for page in (3, 4):
        left, _, right, _ = ImageOps.invert(rendered(document, page)).getbbox()
        margins = (left, 432 - right)[:: 1 if gutter_first == (page == 3) else -1]
        assert margins == pytest.approx((36 + 71, 36), abs=3)


def test_each_child_gets_a_sheet_in_the_shape_of_the_name(command, tmp_path):
    names = ["Li", "さくら", "ليلى"]
    (path := tmp_path / "class.txt").write_text("\n".join(names), "utf-8")
    document = command(
        "maze", "--level", "age-4", "--names", path, "--name-shapes", "--seed", 5
    ).data
    *sheets, answers = texts(document)
    assert [[name for name in names if name in sheet] for sheet in sheets] == [[n] for n in names]
    assert all(name in answers for name in names)

    def walls(data, page):
        content = PdfReader(io.BytesIO(data)).pages[page].get_contents().get_data()
        return max(content.split(b"\n"), key=len)

    alone = command("maze", "--level", "age-4", "--text", "さくら", "--seed", 6, "--format", "pdf")
    assert walls(alone.data, 0) == walls(document, 1)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("level", "per_page"), [("age-10", 1), ("age-6", 4)])
def test_start_and_finish_can_be_read_on_small_paper(shape, level, per_page):
    options = PrintSettings(paper="6x9", per_page=per_page)
    page = first_page(Worksheets(MazeSettings(shape=shape, level=level), options))
    (placed,) = (each for each in page.shapes if isinstance(each, Group))
    points = [each.size * placed.scale for each in placed.shapes if isinstance(each, Text)]
    assert (len(points), min(points) >= 8) == (2, True)


def test_a_page_turns_if_that_leaves_room_for_a_pencil():
    options = PrintSettings(paper="letter", per_page=2)
    sheets = Worksheets(MazeSettings(level="adult", shape="hex"), options)
    first_page(sheets)
    assert sheets.millimetres >= PENCIL


def test_what_cannot_be_printed_is_refused():
    with pytest.raises(InputError, match="a pencil needs"):
        pdf(MazeSettings(level="adult"), 6, per_page=6)
    with pytest.raises(InputError, match="only 4 of 5 different"):
        pdf(MazeSettings("wilson", rows=2, columns=2), 5)
    with pytest.raises(InputError, match="cuneiform sign a") as refusal:
        pdf(AGE_4, word_finish="𒀀")
    assert refusal.value.field == "word-finish"
