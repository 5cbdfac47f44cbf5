import math

import pytest

from gridarium.core.errors import InputError
from gridarium.maze import Maze, MazeSettings
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.maze import RectangleMaze
from gridarium.maze.shapes import SHAPES, SquareGrid


@pytest.fixture(params=SHAPES)
def grid(request):
    return SHAPES[request.param](7, 6)


def ends(grid, cell, side):
    corners = grid.corners(cell)
    return {(round(x, 4), round(y, 4)) for x, y in (corners + corners)[side : side + 2]}


def test_neighbours_share_the_wall_between_them(grid):
    for cell in grid.cells:
        assert len(grid.corners(cell)) == len(grid.sides[cell])
        for other in grid.neighbours[cell]:
            ours, theirs = grid.sides[cell].index(other), grid.sides[other].index(cell)
            assert ends(grid, cell, ours) == ends(grid, other, theirs)
            assert math.dist(grid.centre(cell), grid.centre(other)) <= grid.stride + 1e-9


def test_a_point_just_inside_a_corner_is_in_the_cell(grid):
    for cell in grid.cells:
        x, y = grid.centre(cell)
        for cx, cy in grid.corners(cell):
            assert grid.cell_at((0.1 * x + 0.9 * cx, 0.1 * y + 0.9 * cy)) == cell
        assert grid.at(*grid.place(cell)) == cell
        assert grid.place(cell)[0] in grid.rows_within((x, y), (x, y))
    assert {grid.cell_at(point) for point in [(-0.1, 3), (3, -0.1), (99, 3), (3, 99)]} == {OUTSIDE}


def test_both_cells_see_a_wall_open_and_close(grid):
    maze, (cell, other) = Maze(grid, MazeSettings()), (8, grid.neighbours[8][0])
    maze.link(cell, other)
    assert (maze.passages(cell), maze.passages(other)) == ([other], [cell])
    maze.unlink(other, cell)
    assert maze.passages(cell) == maze.passages(other) == []


@pytest.mark.parametrize("size", [(1, 2), (2, 1), (5, 1), (4, 6)])
def test_the_quick_maze_agrees_with_the_general_one(size):
    quick, general = (kind(SquareGrid(*size), MazeSettings()) for kind in (RectangleMaze, Maze))
    for maze in (quick, general):
        maze.link_all()
        maze.unlink(0, 1)
    assert (quick.doors, quick.openings, quick.used) == (
        general.doors,
        general.openings,
        general.used,
    )


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"rows": 1001}, "from 1 to 1,000"),
        ({"shape": "circle", "rows": 501}, "at most 500 rings"),
        ({"shape": "triangle", "rows": 3, "columns": 1}, "at least 2 columns"),
        ({"level": "teen", "rows": 5}, "level chooses the size"),
        ({"invade": 0}, "from 1 to 100"),
    ],
)
def test_impossible_settings_are_refused(given, words):
    with pytest.raises(InputError, match=words):
        MazeSettings(**given)
