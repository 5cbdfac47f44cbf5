from itertools import pairwise, permutations

import pytest

from gridarium.core.errors import InputError
from gridarium.maze import Mask, MazeSettings, as_blocks, as_lines, make_maze, measure, solve
from gridarium.maze.algorithms import ALGORITHMS
from gridarium.maze.choices import notice
from gridarium.maze.ends import PLACES, cell_in, place_of
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.routes import READY
from gridarium.maze.shapes import SHAPES
from gridarium.maze.solving.solvers import SOLVERS
from tests.maze.checks import grey, loops, plain

RING = Mask.from_grey(*grey(".####. ###### ##..## ###### .####.")).code()
PAIRS = [(n, s) for n in ALGORITHMS for s in SHAPES if not MazeSettings(shape=s).unmet_need(n)]
WOVEN = [pair for pair in PAIRS if pair[1] in ("square", "hex")]


def check_ends(name, shape, rows, columns, places):
    for seed, (first, last) in enumerate(places):
        ends = {"entrance": "{},{}".format(*first), "exit": "{},{}".format(*last)}
        data = plain(make_maze(MazeSettings(name, shape, rows, columns, seed, **ends)))
        assert (data["entrance"], data["exit"], loops(data)) == (first, last, 0)


@pytest.mark.parametrize(("name", "shape"), PAIRS)
def test_a_maze_with_chosen_ends_is_perfect(name, shape):
    check_ends(name, shape, 4, 5, [((0, 0), (2, 2)), ((1, 1), (1, 2)), ((3, 4), (0, 0))])


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "shape"), PAIRS)
def test_every_pair_of_ends_gives_a_perfect_maze(name, shape):
    grid = SHAPES[shape](3, 5)
    check_ends(name, shape, 3, 5, permutations(map(grid.place, grid.cells), 2))


@pytest.mark.parametrize(
    ("settings", "entrance", "way_out"),
    [
        ({"entrance": "Top Left", "exit": "center"}, (0, 0), (2, 3)),
        ({"entrance": " (4, 6) ", "exit": "left"}, (4, 6), (2, 0)),
        ({"entrance": "top-right"}, (0, 6), (4, 0)),
        ({"exit": "4,0"}, (0, 6), (4, 0)),
        ({"shape": "circle", "entrance": "4,0", "exit": "centre"}, (4, 0), (0, 0)),
        ({"route": "2,2:R2", "exit": "bottom"}, (0, 2), (4, 3)),
    ],
)
def test_places_as_people_type_them(settings, entrance, way_out):
    data = plain(make_maze(MazeSettings(rows=5, columns=7, **settings)))
    assert (data["entrance"], data["exit"], loops(data)) == (entrance, way_out, 0)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_name_is_another_cell_and_a_cell_has_a_place(shape):
    grid = SHAPES[shape](7, 9)
    assert len({cell_in(grid, name, "exit") for name in PLACES}) == len(PLACES)
    assert all(cell_in(grid, place_of(grid, cell), "exit") == cell for cell in grid.cells[::7])


def test_a_door_faces_outward_and_text_says_where_an_inner_end_is():
    maze = make_maze(MazeSettings(rows=3, columns=3, entrance="0,0", exit="centre"))
    squares = [line[::2] for line in as_blocks(maze).splitlines()]
    assert (squares[0], squares[3][3], squares[-1]) == ("█ █████", "F", "███████")
    assert as_lines(maze).endswith("Finish: row 1, column 1, counting from 0.\n")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"exit": "attic"}, "is neither"),
        ({"exit": "5,0"}, "rows are numbered from 0 to 4"),
        ({"entrance": "0,6"}, "columns are numbered from 0 to 5"),
        ({"entrance": "0,0", "mask": RING}, "mask leaves that cell out"),
        ({"entrance": "0,0", "exit": "top-left"}, "same cell"),
        ({"route": "2,0:R5", "exit": "2,2"}, "without crossing itself"),
        ({"weave": 0.5, "shape": "circle"}, "squares and hexagons"),
        ({"weave": 0.5, "rows": 1000, "columns": 1000}, "at most 100,000"),
    ],
)
def test_what_cannot_be_made_is_refused(settings, words):
    with pytest.raises(InputError, match=words):
        make_maze(MazeSettings(**{"rows": 5, "columns": 6} | settings))


def crossings(data, shape="square"):
    """How many passages go under a cell. Each such cell must carry a straight one across it."""

    def position(cell):  # In half cells across, so that hexagons lie on straight lines too.
        return cell[0], 2 * cell[1] + (cell[0] % 2 if shape == "hex" else 0)

    passages = [tuple(map(position, pair)) for pair in data["passages"]]
    tunnels = [(a, b) for a, b in passages if abs(a[0] - b[0]) == 2 or abs(a[1] - b[1]) == 4]
    for a, b in tunnels:
        middle = (a[0] + b[0]) // 2, (a[1] + b[1]) // 2
        c, d = (end for pair in passages if middle in pair for end in pair if end != middle)
        assert (c[0] + d[0], c[1] + d[1]) == (2 * middle[0], 2 * middle[1])
        assert not {c, d} & {a, b}
    return len(tunnels)


@pytest.mark.parametrize(("name", "shape"), WOVEN)
def test_a_woven_maze_is_perfect_and_every_solver_finds_its_answer(name, shape):
    maze = make_maze(MazeSettings(name, shape, 12, 13, weave=1, exit="centre"))
    data = plain(maze)
    assert (loops(data), crossings(data, shape) > 0) == (0, True)
    assert all(solve(maze, solver).path == maze.solution() for solver in SOLVERS)


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "shape"), WOVEN)
def test_every_woven_size_to_twelve_is_perfect(name, shape):
    masks = ["", RING] if not MazeSettings(shape=shape, mask=RING).unmet_need(name) else [""]
    for rows in range(1, 13):
        for columns in range(1, 13):
            for seed, share in enumerate((0.3, 1, 1)):
                mask = masks[seed % len(masks)] if min(rows, columns) > 4 else ""
                maze = make_maze(
                    MazeSettings(name, shape, rows, columns, seed, weave=share, mask=mask)
                )
                data = plain(maze)
                assert (loops(data), crossings(data, shape)) == (0, len(maze.tunnels))


def test_more_weave_gives_more_crossings_and_loops_leave_them_whole():
    made = [plain(make_maze(MazeSettings(rows=20, columns=20, weave=w))) for w in (0, 0.3, 1)]
    assert 0 == crossings(made[0]) < crossings(made[1]) < crossings(made[2])
    maze = make_maze(MazeSettings(rows=20, columns=20, weave=1, braid=1))
    assert (crossings(plain(maze)), loops(plain(maze)) > 0) == (crossings(made[2]), True)
    assert len(solve(maze, "a-star").path) == len(maze.solution())
    assert "no room" in notice(MazeSettings(rows=2, columns=9, weave=1))
    with pytest.raises(InputError, match="cannot show the bridges"):
        as_lines(maze)


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("level", ["age-6", "age-10"])
def test_a_level_holds_with_bridges_and_an_exit_in_the_centre(level, shape):
    maze = make_maze(MazeSettings(shape=shape, level=level, weave=0.5, exit="centre"))
    assert (LEVELS[level].miss(measure(maze)), bool(maze.tunnels)) == (0, True)


@pytest.mark.parametrize("route", READY)
def test_a_drawn_answer_outlasts_bridges_and_loops(route):
    wanted = {"rows": 20, "columns": 24, "route": route, "braid": 1}
    assert "short cuts" in notice(MazeSettings(**wanted))
    for weave in (0, 1):
        maze = make_maze(MazeSettings(**wanted, weave=weave, short_cuts=False))
        way = maze.solution()
        assert way == [cell for cell in maze.route if cell in way or cell not in maze.tunnels]
        assert (notice(maze.settings), loops(plain(maze)) > 9) == ("", True)
        for step in list(pairwise(way))[::9]:  # With any one step blocked, there is no way.
            assert maze.exit not in reached(maze, without=step)


def reached(maze, without):
    cells = [maze.entrance]
    for cell in cells:
        cells += [c for c in maze.passages(cell) if c not in cells and (cell, c) != without]
    return cells


def test_a_drawn_maze_that_is_made_larger_still_has_a_way_out():
    maze = make_maze(MazeSettings(rows=12, columns=30, route="9,0:U4R19"))
    data = plain(maze)
    assert (data["exit"], loops(data), None in maze.doors) == ((0, 19), 0, False)
    assert data["solution"][4:24] == [(5, column) for column in range(20)]
