from dataclasses import replace

import pytest

from gridarium.core.snapshot import pack_json, read_query
from gridarium.pictures.maze.played import NIGHT
from gridarium.toys.maze.toy import FINGER
from tests.toys import player as players
from tests.toys.player import Player


def opened(query, **options):
    player = Player("maze", query, **options)
    player.settle()
    return player


def walk(player, seconds=5, start=0, stop=None):
    """Drag along the answer, and take some seconds over it after the first step."""
    course = player.view.playout.course
    way = [course.start.cell, *(cell for step in course.way(course.start) for cell in step.cells)]
    points = [course.maze.grid.centre(cell) for cell in way[start:stop]]
    player.drag(*points[:2])
    player.send(elapsed=seconds)
    player.drag(*points[1:])


def bests(player):
    return dict(getattr(player.widgets().get("bests"), "rows", ()))


def test_one_tap_plays_and_next_is_harder_and_leave_comes_back():
    player = opened("rows=6&columns=7&seed=1")
    before = player.board
    player.do("game")
    assert player.frame["headline"] == "Stage 1. Lead the mouse to the cheese."
    first = len(player.view.playout.maze.solution()) - 1
    walk(player, 12.3)
    won = f"★★★ You made it in 0:12.3 and {first} steps: par! A new best!"
    assert player.frame["headline"] == won
    player.press("Enter")
    player.settle()
    assert (player.board.round.stage, player.board.trail) == (2, None)
    assert len(player.view.playout.maze.grid.cells) > 20
    player.do("leave")
    assert player.board == before
    player = player.reloaded()
    player.do("game")
    assert (player.board.round.stage, bests(player)) == (2, {"Stage 1": "★★★ 0:12.3"})


def test_a_detour_is_counted_and_only_a_quicker_time_is_a_best():
    player = opened("stage=3&seed=1")
    maze = player.view.playout.maze
    way = maze.solution()
    walk(player, 9)
    player.do("again")
    player.drag(*map(maze.grid.centre, [way[0], way[1], way[0]]))
    walk(player, 20)
    assert player.frame["headline"].endswith(f"and {len(way) + 1} steps. Par is {len(way) - 1}.")
    assert player.widget("best").text == "0:09.0"
    player.do("again")
    walk(player, 4)
    assert player.widget("best").text == "0:04.0"


def test_a_walk_sets_a_best_after_a_reload_but_not_from_a_link_or_with_help():
    player = opened("stage=2&seed=1")
    walk(player, stop=6)
    friend, player = opened(player.link), player.reloaded()
    for each in friend, player:
        walk(each, start=5)
    assert (bests(friend), bests(player)) == ({}, {"Stage 2": "★★★ 0:10.0"})
    assert "sets no best" in friend.frame["headline"]
    player.do("next")
    player.do("show-way")
    walk(player)
    assert (player.view.walker.walk.won, list(bests(player))) == (True, ["Stage 2"])


def test_the_lantern_darkens_the_maze_and_has_bests_of_its_own():
    def is_dark():
        return any(getattr(shape, "fill", "") == NIGHT for shape in player.view.scene().shapes)

    player = opened("stage=1&seed=1")
    walk(player, stop=4)
    player.do("lantern")
    player = player.reloaded()
    assert is_dark()
    walk(player, start=3)
    assert (is_dark(), list(bests(player))) == (False, ["Stage 1"])
    player.do("next")
    assert is_dark()
    walk(player)
    assert list(bests(player)) == ["Stage 2, by lantern", "Stage 1"]


def test_the_daily_maze_is_the_same_on_every_screen(monkeypatch):
    player = opened("daily=2030-01-31")
    walk(player)
    player.do("copy-result")
    assert player.last("copy")["text"].endswith("#/maze?daily=2030-01-31")
    monkeypatch.setitem(players.SCREEN, "width", 320)
    assert opened("daily=2030-01-31&seed=5&rows=2").board.settings == player.board.settings
    assert opened("daily=2030-02-07").board.settings != player.board.settings
    assert "must be a date" in opened("daily=2030-02-30").problem


@pytest.mark.parametrize("size", [(390, 620), (1088, 780), (368, 240)])
def test_passages_are_wide_enough_for_a_finger(monkeypatch, size):
    for name, pixels in zip(("width", "height"), size, strict=True):
        monkeypatch.setitem(players.SCREEN, name, pixels)
    for stage in 1, 10, 14, 17, 22:
        player = opened(f"stage={stage}&seed=1")
        assert player.frame["view"][0] >= FINGER - 1


@pytest.mark.parametrize("stage", [47, 57])
def test_a_finger_walks_through_obstacles_in_par_and_a_reload_keeps_the_keys(stage):
    player = opened(f"stage={stage}&seed=1")
    course = player.view.playout.course
    walk(player)
    for each in player, player.reloaded():
        ended = each.view.walker.walk
        assert (ended.won, ended.moves) == (True, course.par)
    assert player.view.game.bests.stars(stage) == 3


@pytest.mark.parametrize(("detours", "stars"), [(0, 3), (2, 2), (8, 1)])
def test_stars_are_given_against_par(detours, stars):
    player = opened("stage=3&seed=1")
    maze = player.view.playout.maze
    player.drag(*map(maze.grid.centre, [*maze.solution()[:2] * detours, maze.entrance]))
    walk(player)
    assert player.view.game.bests.stars(3) == stars


@pytest.mark.parametrize(
    "damage",
    [
        {"locks": [[0, 0, 9]]},
        {"ice": [999]},
        {"one_ways": [[0]]},
        {"locks": 3},
        {"lava": []},
        "shut",
    ],
)
def test_a_stage_with_damaged_obstacles_is_refused(damage):
    player = opened("stage=1&seed=1")
    first, second, *_, last = player.view.playout.maze.solution()
    obstacles = {"locks": [[last, first, second]]} if damage == "shut" else damage
    maze = pack_json(vars(replace(player.board.kept)) | {"obstacles": obstacles})
    player.follow(read_query(player.link)._replace(attachments={"maze": maze}).query())
    assert "damaged" in player.problem
