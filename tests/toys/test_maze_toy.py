import io
import json
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from gridarium.core.snapshot import Snapshot
from gridarium.maze import MazeSettings, as_blocks, as_json, as_lines, make_maze
from tests.toys import player as players
from tests.toys.player import Player

SMALL = "rows=8&columns=9&seed=3"


def opened(query=SMALL):
    player = Player("maze", query)
    player.settle()
    return player


def reopened(player):
    return opened(player.link).view.playout


@pytest.fixture
def moving(monkeypatch):
    monkeypatch.setitem(players.SCREEN, "reduced_motion", False)


@pytest.mark.usefixtures("moving")
def test_it_opens_on_the_classic_maze_growing_a_step_every_ten_milliseconds():
    player = Player("maze", "seed=7")
    for _ in range(4):
        player.send(elapsed=0.0101)
    assert player.widget("steps").text == "4"
    assert "text-lines" not in player.widgets()
    player.act("classic")
    assert player.widget("text-lines").text == as_lines(player.view.playout.maze)
    player.act("play")
    player.send(elapsed=0.1)
    player.act("step")
    assert player.widget("steps").text == "5"
    assert reopened(player).maze.openings == player.view.playout.maze.openings
    player.act("back")
    player.settle()
    assert player.widget("steps").text == "4"
    player.act("finish")
    player.settle()
    player.act("copy-blocks")
    assert player.last("copy")["text"] == as_blocks(make_maze(MazeSettings(seed=7)))


def test_reset_shows_the_start_and_changes_no_board():
    player = opened()
    steps = player.widget("steps").text
    player.act("reset")
    assert (player.widget("steps").text, player.widget("undo").enabled) == ("0", False)
    player.do("finish")
    assert player.widget("steps").text == steps != "0"


def test_a_large_maze_shows_progress_and_can_be_stopped_and_resumed():
    player = Player("maze", "algorithm=aldous-broder&rows=300&columns=300")
    while "steps" not in player.widgets() or "progress" not in player.widgets():
        player.send()
    assert 0 < player.widget("progress").share < 1
    player.act("stop")
    steps = player.view.playout.maze.steps
    player.send(elapsed=0.1)
    assert player.view.playout.maze.steps == steps
    player.act("play")
    assert player.view.playout.maze.steps > steps


def test_only_what_fits_is_offered_and_a_refusal_changes_nothing():
    player = opened(SMALL + "&algorithm=eller")
    player.act("shape", "hex")
    offered = dict(player.widget("algorithm").choices)
    assert (player.widget("algorithm").value, len(offered)) == ("backtracker", 7)
    board = player.board
    player.act("rows", "5000")
    assert (player.frame["problem"]["field"], player.board) == ("rows", board)


def test_a_level_is_the_one_that_the_library_makes_and_gives_way_to_a_size():
    player = opened()
    player.act("level", "teen")
    player.settle()
    assert (
        player.view.playout.maze.openings == make_maze(MazeSettings(level="teen", seed=3)).openings
    )
    assert dict(player.widget("figures").rows)["Solution"].endswith("cells")
    player.act("rows", "5")
    assert (player.board.settings.level, player.board.settings.size) == (None, (5, 24))


@pytest.mark.usefixtures("moving")
def test_a_solver_is_animated_and_its_link_resumes():
    player = opened()
    player.act("solver", "depth-first")
    player.send(elapsed=0.0501)
    player.act("play")
    assert player.widget("visited").text == "5"
    assert reopened(player).solving.seen == player.view.playout.solving.seen
    player.act("play")
    player.settle()
    assert "Depth-first found the way" in player.frame["headline"]


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_dragging_along_the_answer_wins_and_stops_the_clock(shape):
    player = opened(f"{SMALL}&shape={shape}")
    maze = player.view.playout.maze
    points = [maze.grid.centre(cell) for cell in maze.solution()]
    player.drag(*points[:5])
    player.send(elapsed=61)
    player.press("x")
    assert player.reloaded().view.walker.walk.trail == maze.solution()[:5]
    player.drag(*points[4:])
    player.send(elapsed=9)
    assert player.frame["headline"] == f"You got out in 1:01, with {len(points) - 1} moves!"


def test_a_drawn_route_becomes_the_answer_and_is_in_the_link():
    player = opened("rows=12&columns=14&algorithm=prim")
    player.act("sketch")
    player.act("grow")
    assert "Draw a line" in player.problem
    player.drag((1.5, 9.5), (5.5, 9.5), (5.5, 2.5))
    player.press("ArrowDown")
    player.press("ArrowRight")
    player.act("grow")
    player.settle()
    assert player.board.settings.route == "9,0:R5U6RU3"
    maze = reopened(player).maze
    assert maze.solution() == maze.route


@pytest.mark.parametrize("text", ["Zoë", "Mary-Jane", "Оля"])
def test_letters_give_the_maze_that_the_command_gives(command, text):
    outside = command("maze", "--text", text, "--seed", 3, "--format", "json")
    assert as_json(opened(f"text={text}&seed=3").view.playout.maze) == outside.text


@pytest.mark.parametrize(("width", "height"), [(1096, 790), (1022, 590), (390, 460)])
def test_the_first_maze_fills_the_board_and_the_classic_is_one_click_away(
    monkeypatch, width, height
):
    monkeypatch.setattr(players, "SCREEN", players.SCREEN | {"width": width, "height": height})
    player = opened("")
    rows, columns = player.board.settings.size
    assert 0.8 < (columns / rows) / (width / height) < 1.25
    player.do("classic")
    assert player.board.settings.size == (30, 90)


def test_a_mask_is_in_the_link_and_needs_no_font_there():
    player = opened()
    player.act("text", "Hi")
    player.settle()
    assert player.view.playout.maze.grid.masked
    assert as_json(reopened(player).maze) == as_json(player.view.playout.maze)
    player.act("picture", {"name": "a.png", "data": b"..."})
    blank = {"columns": 3, "rows": 2, "data": bytes(24)}
    player.send({"type": "answer", "ticket": player.last("decode")["ticket"], "value": blank})
    player.settle()
    assert "mask is empty" in player.problem
    letters = player.board, player.widget("mask-preview").svg
    player.do("invert")
    assert (player.board.lettering, player.widget("mask-preview").svg != letters[1]) == ("Hi", True)
    player.do("invert")
    assert player.board == letters[0]
    player.do("level", "age-6")
    assert (player.board.settings.mask, player.board.settings.level) == (
        letters[0].settings.mask,
        "age-6",
    )
    player.act("no-mask")
    assert not player.view.playout.maze.grid.masked


def test_three_clicks_print_a_class_set():
    player = opened()
    for click in [("print",), ("who", "age-6"), ("pdf",)]:
        player.act(*click)
    player.settle()
    assert len(PdfReader(io.BytesIO(player.last("download")["data"])).pages) == 30 + 5


def test_a_title_in_any_script_goes_into_svg():
    player = opened()
    player.act("picture-title", "迷路")
    player.do("svg")
    assert ">迷路</text>" in player.last("download")["data"].decode()


def test_an_export_is_of_the_finished_maze():
    player = opened()
    player.act("reset")
    player.act("json")
    player.settle()
    expected = as_json(make_maze(MazeSettings(rows=8, columns=9, seed=3)))
    assert json.loads(player.last("download")["data"]) == json.loads(expected)


VALUES = st.one_of(
    st.integers(), st.floats(), st.booleans(), st.none(), st.text("0123a", max_size=6)
)


@given(
    st.dictionaries(
        st.sampled_from(
            [
                *["steps", "playing", "solver", "solver_steps", "heat", "walk", "moves", "seconds"],
                "other",
            ]
        ),
        VALUES,
        min_size=1,
    )
)
def test_any_state_opens_or_is_refused(state):
    player = opened(
        Snapshot({"rows": "4", "columns": "4"}, {"steps": 99, **state})._replace(version=1).query()
    )
    assert player.problem or player.board.settings.size == (4, 4)


def test_the_seed_under_a_printed_maze_prints_it_again():
    def drawn_walls(page):
        return re.findall(rb"\S+ \S+ l\b", page.get_contents().get_data())

    player, pages = opened(), []
    for seed, count in (("500", "2"), ("501", "1")):
        for click in [("print",), ("who", "age-6"), ("first-seed", seed), ("count", count)]:
            player.act(*click)
        player.act("pdf")
        player.settle()
        pages.append(PdfReader(io.BytesIO(player.last("download")["data"])).pages)
    assert drawn_walls(pages[0][0]) != drawn_walls(pages[0][1]) == drawn_walls(pages[1][0])


def test_ends_are_placed_by_clicking_and_pictures_leave_a_walk_alone():
    player = opened()
    for end, point in ("entrance", (2.5, -0.6)), ("exit", (4.5, 4.5)):
        player.do(f"place-{end}")
        player.drag(point)
        player.settle()
    maze = reopened(player).maze
    assert [*map(maze.grid.place, (maze.entrance, maze.exit))] == [(0, 2), (4, 4)]
    player.drag(*map(maze.grid.centre, maze.solution()[:3]))
    player.do("pictures", "bee")
    assert player.view.walker.walk.trail == maze.solution()[:3]
    player.do("rows", "4")
    assert (player.board.settings.entrance, player.board.settings.exit) == ("0,2", "centre")


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_finger_goes_under_a_bridge_and_the_link_keeps_the_walk(shape):
    player = opened(f"rows=12&columns=12&seed=3&weave=1&shape={shape}")
    maze = player.view.playout.maze
    way, grid = maze.solution(), maze.grid
    assert any(onward not in grid.sides[cell] for cell, onward in pairwise(way))
    points = [grid.centre(way[0])]
    for (x, y), (to_x, to_y) in pairwise(map(grid.centre, way)):
        points += [(x + share * (to_x - x), y + share * (to_y - y)) for share in (0.45, 0.55, 1)]
    player.drag(*points)
    walk = player.reloaded().view.walker.walk
    assert (walk.trail, walk.moves) == (way, len(way) - 1)


def test_the_keypad_finishes_a_maze():
    player = opened("level=age-4&seed=1")
    maze = player.view.playout.maze
    for step in pairwise(maze.solution()):
        player.press("8624"[maze.side_towards(*step)])
    assert "You got out" in player.frame["headline"]


def test_loops_leave_a_drawn_answer_alone_or_else_say_so():
    player = opened("rows=16&columns=20&seed=1&route=heart")
    player.do("braid", "1")
    maze = player.view.playout.maze
    assert (maze.solution(), "warning" in player.widgets()) == (maze.route, False)
    player.do("short-cuts", "true")
    assert len(player.view.playout.maze.solution()) < len(maze.route)
    assert "short cuts" in player.widget("warning").text


def test_a_released_walk_keeps_its_maze_though_the_route_ends_inside():
    texts = {"rows": "12", "columns": "30", "route": "9,0:U4R19", "seed": "1"}
    state = {"steps": 10**15, "walk": "0000" + "1" * 19, "moves": 23, "seconds": 9.0}
    player = opened(Snapshot(texts, state)._replace(version=1).query())
    assert player.view.walker.walk.won


@pytest.mark.usefixtures("moving")
def test_how_it_works_grows_the_maze_again_slowly_beside_its_story():
    player = opened()
    player.act("explain")
    for _ in range(3):
        player.send(elapsed=0.1)
    assert 2 <= int(player.widget("steps").text) <= 3
    assert "grows outward from a route" in player.widget("about-how-0").text
