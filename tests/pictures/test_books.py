"""Books: how their mazes rise and vary, and what a printer asks of their pages and cover."""

import io
import subprocess
from itertools import pairwise

import pytest
from PIL import Image, ImageStat
from pypdf import PdfReader

from gridarium.cat import PUZZLE_COUNT, Game, puzzle
from gridarium.core.search import distances
from gridarium.core.work import finish
from gridarium.draw.scene import Group, Path, Scene
from gridarium.maze import MazeSettings, make_maze, measure
from gridarium.maze.books.plan import Plan
from gridarium.maze.levels.bands import LEVELS
from gridarium.pictures.cat.printed import answer_to
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_set import Drawn, MazeSet
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.pictures.maze.sheets import Worksheets
from tests.oracles import program


def planned(levels, each, *, mixed=True, **settings):
    levels = [level for level in levels for _ in range(each)]
    plan = Plan(MazeSettings(level=levels[0], **settings), levels, (60, 80), mixed=mixed)
    return [finish(plan.making(index)) for index in range(len(levels))]


def hardness(maze):
    """The answer, and the deepest cell behind each wrong turn."""
    answer = maze.solution()

    def depth(first):
        onward = distances([first], lambda cell: set(maze.passages(cell)) - set(answer))
        return max(onward.values()) + 1

    turns = (way for cell in answer[:-1] for way in maze.passages(cell) if way not in answer)
    return len(answer) + sum(map(depth, turns))


def look(maze):
    return maze.settings.shape, maze.grid.masked, bool(maze.route), bool(maze.settings.weave)


def assert_rise_and_earn_their_levels(mazes):
    assert all(a < b for a, b in pairwise(map(hardness, mazes)))
    for maze in mazes:
        cells, ways = maze.grid.cells, maze.passages
        assert len(distances([maze.entrance], ways)) == len(cells)
        assert sum(len(ways(cell)) for cell in cells) == 2 * (len(cells) - 1)
        assert LEVELS[maze.settings.level].miss(measure(maze)) == 0


def test_each_maze_is_harder_than_the_last_and_looks_different():
    mazes = planned(["age-6", "age-8"], 14)
    assert_rise_and_earn_their_levels(mazes)
    assert all(a != b for a, b in pairwise(map(look, mazes)))
    assert len({*map(look, mazes)}) == 9
    assert len({(it.settings.entrance, it.settings.exit) for it in mazes}) > 14
    assert all(a.settings.pictures != b.settings.pictures for a, b in pairwise(mazes))
    assert all(it.solution() == it.route for it in mazes if it.route)
    assert all(all(it.doors) for it in mazes)  # A picture beside a door is drawn large.


@pytest.mark.sweep
@pytest.mark.parametrize(("seed", "each"), [(1, 1), (2, 4), (3, 10)])
def test_every_level_rises(seed, each):
    assert_rise_and_earn_their_levels(planned(LEVELS, each, seed=seed))


def test_what_was_chosen_holds_for_every_maze():
    mazes = planned(["age-6"], 4, mixed=False, shape="hex", exit="centre", pictures="bee")
    assert_rise_and_earn_their_levels(mazes)
    assert {(it.settings.shape, it.settings.pictures, all(it.doors)) for it in mazes} == {
        ("hex", "bee", True)
    }


@pytest.mark.sweep
@pytest.mark.parametrize(("level", "per_page"), [("teen", 2), ("expert", 1)])
def test_no_look_is_too_fine_for_a_pencil(level, per_page):
    options = PrintSettings(book=True, per_page=per_page, answers=False)
    sheets = Worksheets(MazeSettings(level=level), options, 10, series=Series(mixed=True))
    assert len([page for page in sheets.pages() if isinstance(page, Scene)]) == 2 + 10 // per_page
    assert sheets.millimetres >= 3


def test_mazes_of_a_given_size_are_sorted():
    settings = MazeSettings("wilson", rows=6, columns=6)
    steps = MazeSet(settings, PrintSettings(book=True), 8, None, Series(), None).in_order()
    scores = [hardness(make_maze(it.settings)) for it in steps if isinstance(it, Drawn)]
    assert (len(scores), scores) == (8, sorted(scores))


def operations(page):
    """Each operator of a page, with its operands and the points to a unit at the time."""
    scales = [1]
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            scales.append(scales[-1])
        elif operator == b"Q":
            scales.pop()
        elif operator == b"cm":
            scales[-1] *= abs(float(operands[0]))
        yield operator.decode(), operands, scales[-1]


@pytest.mark.parametrize(
    "words", ["maze --count 7 --level age-6..age-10 --seed 1", "cat print --first 40 --last 42"]
)
def test_a_printer_gets_what_it_asks_for(words, command, tmp_path):
    cover = tmp_path / "cover.pdf"
    flags = "--paper", "8x10", "--greys", "--author", "Ada Lane", "--cover", cover
    pages = PdfReader(io.BytesIO(command(*words.split(), *flags).data)).pages
    assert {(len(pages), *page.mediabox.upper_right) for page in pages} == {(24, 576, 720)}
    assert "Ada Lane\nAll rights reserved" in pages[1].extract_text()
    assert pages[2].extract_text().startswith("How to play")
    done = [each for page in pages for each in operations(page)]
    assert min(float(width[0]) * scale for name, width, scale in done if name == "w") >= 0.75
    assert not {"rg", "RG", "gs"} & {name for name, _, _ in done}

    (sheet,) = PdfReader(cover).pages
    inches = [float(side) / 72 for side in sheet.mediabox.upper_right]
    assert inches == pytest.approx([16.25 + 24 * 0.002252, 10.25], abs=1e-4)
    picture = subprocess.check_output([program("pdftoppm"), "-r", "40", "-gray", cover])
    picture = Image.open(io.BytesIO(picture))
    barcode = [round(40 * inch) for inch in (5.92, 8.72, 7.83, 9.83)]
    assert picture.crop(barcode).getextrema() == (255, 255)
    assert ImageStat.Stat(picture.crop((0, 0, 4, 400))).mean[0] < 100  # The colour bleeds.


def test_a_book_for_a_printer_ends_on_an_even_page(command, tmp_path):
    book = command("cat", "print", "--last", 19, "--cover", tmp_path / "cover.pdf").data
    assert len(PdfReader(io.BytesIO(book)).pages) == 4 + 19 + 4 + 1


def test_in_greys_an_answer_is_black_and_the_walls_are_pale():
    sheets = Worksheets(MazeSettings(level="age-6"), PrintSettings(greys=True))
    *_, answers = (page for page in sheets.pages() if isinstance(page, Scene))
    (placed,) = (shape for shape in answers.shapes if isinstance(shape, Group))
    answer, walls = [shape for shape in placed.shapes if isinstance(shape, Path)][:2]
    assert (answer.stroke, walls.stroke, answer.width > walls.width) == ("#000000", "#a0a0a0", True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--design sunny", "needs --cover"),
        ("--cover {0}/cover.png", "end the name"),
        ("--cover {0}/a.pdf -o {0}/a.pdf", "the same file"),
        ("--cover {0}/cover.pdf -o {0}/a.svg --count 1", "only with pdf"),
        ("--cover {0}/cover.pdf -o {0}/a.pdf --blurb 𒀀", "cuneiform"),
    ],
)
def test_a_cover_that_cannot_be_made_writes_nothing(flags, cause, command, tmp_path):
    result = command("maze", *flags.format(tmp_path).split())
    assert (result.status, cause in result.error, [*tmp_path.iterdir()]) == (2, True, [])


def test_each_printed_answer_traps_the_cat_in_par():
    for number in range(1, PUZZLE_COUNT + 1):
        game = Game(puzzle(number).board, None)
        for block, step in answer_to(number):
            game = game.with_turn(block, step)
        assert (game.board.trapped, len(game.turns)) == (True, puzzle(number).par)
