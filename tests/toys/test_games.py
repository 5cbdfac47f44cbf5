"""The maze and the cat as games: stars, dailies, sound, first boards and books."""

import io
import zipfile
from datetime import date

import pytest
from pypdf import PdfReader

from gridarium.cat import CatSettings, hint, ladder, new_game
from gridarium.cat.novice import shortest_way
from gridarium.core.work import finish
from gridarium.toys.common import bookmark
from tests.toys.maze.test_play import walk
from tests.toys.player import Player
from tests.toys.test_cat import play


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(
            bookmark, "date", type("Day", (), {"today": lambda: date(2030, 1, day)})
        )

    set_day(7)
    return set_day


def win(player):
    if player.name == "maze":
        walk(player)
    while player.name == "cat" and not player.view.game.over:
        play(player, [hint(player.view.game.board).cell])


def opened(toy, query, **options):
    player = Player(toy, query, **options)
    player.settle()
    return player


def sounds(player):
    return [each["name"] for each in player.effects if each["service"] == "sound"]


@pytest.mark.parametrize("toy", ["maze", "cat"])
def test_dailies_are_marked_and_make_a_streak_only_on_their_day(toy, set_day):
    player = opened(toy, "daily=2030-01-07")
    assert player.widget("today").label == "Daily"
    win(player)
    assert player.widget("today").label == "Daily ✓"
    set_day(8)
    player.send()
    assert (player.widget("today").label, "new day" in player.last("tell")["message"]) == (
        "Daily",
        True,
    )
    player.do("today")
    win(player)
    player.do("copy-result" if toy == "maze" else "result")
    result = player.last("copy")["text"]
    assert all(
        part in result.lower() for part in ("★", "par", "2 days in a row", "daily=2030-01-08")
    )

    player.do("calendar")
    assert "day-2030-01-09" not in player.widgets()
    player.do("day-2030-01-06")
    win(player)
    player = player.reloaded()
    player.do("calendar")
    marks = [player.widget(f"day-2030-01-0{day}").text[:1] for day in (5, 6, 7, 8)]
    assert (marks, player.widget("streak").text) == (["", "★", "★", "★"], "2 days in a row.")
    set_day(10)
    assert "build a streak" in player.widget("streak").text


@pytest.mark.parametrize("toy", ["maze", "cat"])
def test_an_untouched_daily_rolls_over_at_midnight(toy, set_day):
    player = opened(toy, "daily=2030-01-07")
    set_day(8)
    player.send()
    player.settle()
    assert "daily=2030-01-08" in player.link


def test_a_daily_of_format_2_counts_as_done_but_its_best_is_not_the_new_mazes(set_day):
    records = {"maze/best/2030-01-06": "9.5", "maze/best/2030-01-07": "8.5"}
    player = opened("maze", "daily=2030-01-07", records=records)
    assert (player.widget("daily-streak").text, "best" in player.widgets()) == (
        "2 days in a row.",
        False,
    )
    assert opened("maze", "daily=2030-01-07&v=2", records=records).widget("best").text == "0:08.5"


def test_one_switch_silences_both_games_for_good():
    maze = opened("maze", "stage=1&seed=1")
    win(maze)
    assert (set(sounds(maze)[:-1]), sounds(maze)[-1]) == ({"step"}, "par")
    maze.do("sound", "false")
    cat = opened("cat", "puzzle=1", browser=maze.browser)
    win(cat)
    assert (sounds(cat), cat.widget("sound").value) == ([], "false")


def test_the_cat_gives_stars_against_par_and_one_for_help():
    player = opened("cat", "difficulty=easy&seed=1")
    player.do("hint")
    win(player)
    assert player.frame["headline"].startswith("★☆☆")
    assert int(player.widget("par").text) <= len(player.view.game.turns)

    player = opened("cat", "puzzle=1")
    board = player.view.game.board
    play(player, [next(it for it in board.exits() if not board.with_barrier(it).trapped)])
    win(player)
    assert player.frame["headline"].startswith("★☆☆ Trapped in 3")


def can_be_won_in_three(game):
    """Every pair of blocks, and then any third on the cat's way."""
    for second in (game.play(cell) for cell in game.board.cells() if game.allows(cell)):
        for board in (second.play(cell).board for cell in second.board.cells()):
            last = [] if board.over else shortest_way(board)[1:]
            if board.trapped or any(board.with_barrier(cell).trapped for cell in last):
                return True
    return False


def test_a_first_board_is_not_won_at_a_tap(monkeypatch):
    monkeypatch.setattr("gridarium.core.snapshot.fresh_seed", lambda: 979294)
    monkeypatch.setattr("gridarium.toys.common.actions.fresh_seed", lambda: 979294)
    player = opened("cat", "")
    chosen = player.board.settings
    player.do("new")
    assert player.board.settings == chosen != CatSettings(barriers=24, seed=979294)

    asked_for = opened("cat", "barriers=24&seed=979294")
    win(asked_for)
    assert (len(asked_for.view.game.turns), asked_for.widget("best").text) == (1, "–")


@pytest.mark.sweep
def test_no_three_blocks_win_a_first_board():
    assert can_be_won_in_three(new_game(CatSettings(barriers=24, seed=979294)))
    for seed in 979294, 100:
        chosen = finish(ladder.choosing_seed(CatSettings(barriers=24, seed=seed)))
        assert not can_be_won_in_three(new_game(chosen))


@pytest.mark.parametrize(
    ("toy", "query", "fields"),
    [
        ("maze", "level=age-4&seed=1", {"print-as": "book", "last-level": "age-6", "count": "4"}),
        ("cat", "seed=1", {"book": "true", "last": "4"}),
    ],
)
def test_a_book_and_its_cover_are_one_download(toy, query, fields):
    player = opened(toy, query)
    player.do("print")
    for name, text in (fields | {"design": "sunny", "blurb": "Hours of fun."}).items():
        player.do(name, text)
    assert player.widget("about-print").text.startswith("The cover, and page 1")
    player.do("later-pages")
    assert player.widget("about-print").text.startswith("Pages 2–3")
    player.do("pdf")
    files = zipfile.ZipFile(io.BytesIO(player.last("download")["data"]))
    interior, cover = (PdfReader(io.BytesIO(files.read(name))).pages for name in files.namelist())
    assert (len(interior), len(cover), "Hours of fun." in cover[0].extract_text()) == (24, 1, True)
    player = player.reloaded()
    player.do("print")
    player.do(*next(iter(fields.items())))
    assert player.widget("blurb").value == "Hours of fun."
