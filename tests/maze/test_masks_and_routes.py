import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from gridarium.core.errors import InputError
from gridarium.maze import Mask, MazeSettings, make_maze
from gridarium.maze.masks.mask import LONGEST_CODE
from gridarium.maze.routes import READY, led_to_rim, read_route, write_route
from gridarium.maze.shapes import SHAPES, SquareGrid
from tests.maze.checks import grey, loops, plain

HI = """
#.#...#
###....
#.#...#
#.#...#
"""
CODE = Mask.from_grey(*grey(HI)).code()


@pytest.mark.parametrize(("line", "middle"), [(1, 1), (9, 0)])
def test_a_line_drawing_is_filled_in_but_a_thick_ring_keeps_its_hole(line, middle):
    picture = Image.new("L", (60, 50), "white")
    ImageDraw.Draw(picture).ellipse((0, 5, 39, 44), outline="black", width=line)
    rows = Mask.from_grey(60, picture.tobytes()).rows
    assert (len(rows), len(rows[0]), rows[20][20], rows[0][0]) == (40, 40, middle, 0)


def test_pieces_are_joined_by_the_fewest_cells():
    data = plain(make_maze(MazeSettings(rows=4, columns=7, mask=CODE)))
    drawn = {
        (y, x) for y, row in enumerate(HI.split()) for x, mark in enumerate(row) if mark == "#"
    }
    assert drawn < set(data["cells"])
    assert len(data["cells"]) == len(drawn) + 3 + 1
    assert loops(data) == 0


@given(
    st.sampled_from(
        [("wriggle", "square")] + [(n, s) for n in ("hunt-and-kill", "wilson") for s in SHAPES]
    ),
    st.lists(st.sampled_from([0, 255, 255]), min_size=36, max_size=36).filter(lambda p: 0 in p),
)
def test_any_mask_gives_one_perfect_maze_with_doors(pair, pixels):
    code = Mask.from_grey(6, bytes(pixels)).code()
    maze = make_maze(MazeSettings(*pair, 12, 14, mask=code))
    assert loops(plain(maze)) == 0
    assert None not in maze.doors
    assert maze.entrance != maze.exit


def test_a_pale_shape_is_found_and_cropped():
    columns, levels = grey("..... ..##. ..#.. .....")
    assert Mask.from_grey(columns, levels.replace(b"\0", b"\xd0")).rows == (b"\1\1", b"\1\0")


def test_a_noisy_picture_is_shrunk_until_its_code_is_short():
    mask = Mask.from_grey(300, random.Random(1).randbytes(90_000))
    assert LONGEST_CODE / 2 < len(mask.code()) <= LONGEST_CODE
    assert Mask.from_code(mask.code()[:50] + "\r\n " + mask.code()[50:]) == mask


def test_masks_that_cannot_work_are_refused():
    with pytest.raises(InputError, match="empty"):
        Mask.from_grey(3, b"\xff" * 9)
    with pytest.raises(InputError, match="At this size the mask is empty"):
        make_maze(MazeSettings(rows=1, columns=1, mask=CODE))
    with pytest.raises(InputError, match="at most 100,000 cells"):
        MazeSettings(rows=400, columns=400, mask=CODE)
    with pytest.raises(InputError, match="damaged"):
        MazeSettings(mask=CODE[:-3])


@given(st.sampled_from(["mask", "route"]), st.text() | st.from_regex(r"\d,\d:[URDL\d]+|\dx\d:\w+"))
def test_any_text_gives_a_maze_or_a_refusal(name, text):
    with suppress(InputError):
        assert loops(plain(make_maze(MazeSettings(rows=9, columns=9, **{name: text})))) == 0


@pytest.mark.parametrize("size", [(12, 12), (30, 90), (41, 25)])
@pytest.mark.parametrize("name", READY)
def test_solving_reveals_a_ready_route(name, size):
    maze = make_maze(MazeSettings(None, "square", *size, route=name))
    assert loops(plain(maze)) == 0
    assert maze.solution() == read_route(name, maze.grid)
    assert len(maze.route) > 2 * min(size)
    assert None not in maze.doors


def test_bulges_may_be_let_onto_the_route():
    maze = make_maze(MazeSettings(rows=20, columns=20, route="heart", keep_route=False))
    assert set(maze.solution()) > set(maze.route)


def test_a_route_is_written_as_it_is_read():
    grid = SquareGrid(6, 6)
    route = read_route(" 5, 0: u2 r d2", grid)
    assert [*map(grid.place, route)] == [(5, 0), (4, 0), (3, 0), (3, 1), (4, 1), (5, 1)]
    assert write_route(route, grid) == "5,0:U2RD2"


def test_ends_are_led_to_the_rim_unless_shut_in():
    grid = SquareGrid(9, 9)
    assert write_route(led_to_rim(read_route("4,2:R4", grid), grid), grid) == "4,0:R8"
    shut_in = read_route("4,4:UR D2L2U3", grid)
    assert write_route(led_to_rim(shut_in, grid), grid) == "4,4:URD2L2U5"


@pytest.mark.parametrize(
    ("route", "words"),
    [("0,0:U", "leaves"), ("9,9:U", "leaves"), ("1,1:RDLU", "crosses"), ("heart", "at least 12")],
)
def test_bad_routes_are_refused(route, words):
    with pytest.raises(InputError, match=words):
        make_maze(MazeSettings(rows=5, columns=5, route=route))
