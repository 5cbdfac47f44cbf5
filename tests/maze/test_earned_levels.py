"""A level is met, or the page says which one the maze has."""

import io

import pytest
from pypdf import PdfReader

from gridarium.core.work import done, finish
from gridarium.draw.scene import Text
from gridarium.maze import MazeSettings, make_maze, measure
from gridarium.maze.formats.kept import keeping
from gridarium.maze.levels.bands import LEVELS, outside
from gridarium.maze.masks import pixels
from gridarium.maze.registry import ALGORITHMS
from gridarium.pictures.maze import maze_scene
from gridarium.pictures.maze.lettering import mask_of_letters
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.pictures.maze.sheets import Worksheets


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_meets_a_level(algorithm):
    settings, level = MazeSettings(algorithm, level="age-10", seed=2), LEVELS["age-10"]
    maze = make_maze(settings)
    figures, cells = measure(maze), maze.grid.cells
    assert outside(figures.solution, level.solution) == 0
    assert outside(figures.decisions, level.decisions) == 0
    assert sum(len(maze.passages(cell)) for cell in cells) == 2 * (len(cells) - 1)


@pytest.mark.parametrize(
    "more", [{}, {"weave": 0.5}, {"algorithm": "prim"}, {"mask": mask_of_letters("Al").code()}]
)
def test_the_page_keeps_the_maze_that_the_command_makes(more):
    for seed in range(3):
        settings = MazeSettings(level="age-6", seed=seed, **more)
        assert finish(keeping(settings)).maze(settings).openings == make_maze(settings).openings


def test_a_sheet_names_the_level_that_its_maze_has_and_a_long_name_stops_nobody():
    names = ("Emma", "Maximiliana Wilhelmina Featherstonehaugh")
    series = Series(names=names, spell=lambda name: done(mask_of_letters(name)))
    settings = MazeSettings(level="age-6", seed=1)
    sheets = Worksheets(settings, PrintSettings(answers=False), 2, series=series)
    first, second = (it.extract_text() for it in PdfReader(io.BytesIO(finish(sheets.pdf()))).pages)
    steps = len(make_maze(finish(series.settings_of(settings, 0, 2))).solution())
    [earned] = (it.label for it in LEVELS.values() if it.solution[0] <= steps <= it.solution[1])
    assert f"Emma · {earned}" in first
    assert earned != "Age 6"
    assert names[1] in second
    assert sheets.remark


@pytest.mark.parametrize(("character", "holes"), [("田", 4), ("磊", 3), ("黄", 5), ("静", 4)])
def test_a_dense_character_keeps_its_holes(character, holes):
    grid = make_maze(MazeSettings(level="age-6", mask=mask_of_letters(character).code())).grid
    kept = set(grid.cells)
    black = bytes(cell in kept for cell in range(grid.size))
    enclosed = bytes(a != b for a, b in zip(black, pixels.filled(grid.columns, black), strict=True))
    assert len(pixels._regions(grid.columns, enclosed, 1)) >= holes


def test_an_end_inside_the_maze_is_named_outside_it():
    maze = make_maze(MazeSettings(rows=7, columns=7, exit="centre"))
    [finish_word] = (it for it in maze_scene(maze).shapes if getattr(it, "text", "") == "Finish")
    assert isinstance(finish_word, Text)
    assert not -0.3 < finish_word.y < 7.3
