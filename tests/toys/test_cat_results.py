"""What the cat says of a result is true of that game."""

from functools import partial

import pytest

from gridarium import InputError
from gridarium.cat import CatSettings, deal, par
from gridarium.cat.cats import perfect
from gridarium.core.work import finish
from gridarium.pictures.cat.layout import centre
from tests.toys.player import Player

DAY = "2030-01-31"


def lose(player, corner=0):
    while not player.view.game.over:
        allowed = filter(player.view.game.allows, player.view.game.board.cells())
        player.drag(centre(list(allowed)[corner]))
        player.settle()
    return player.document


def result(player):
    finish(player.view.copy_result(DAY).work)
    player.send()
    return player.last("copy")["text"].splitlines()[2].partition("moves")[2]


def test_a_result_names_its_own_try_and_any_hint_before_it():
    player = Player("cat", f"daily={DAY}")
    first = lose(player)
    link = player.link
    for button in "reset", "hint", "new":
        player.do(button)
    player.follow(f"daily={DAY}")
    player.press("r")
    lose(player, -1)
    assert result(player) == ", on try 2, with help."
    player.follow("", first)
    assert result(player) == "."
    assert result(Player("cat", link)) == ", in a shared game."


def test_par_refuses_a_win_that_it_cannot_count():
    with pytest.raises(InputError, match="The player wins, but"):
        par(deal(CatSettings(seed=1)), patience=500)


def test_a_perfect_cat_that_guesses_says_so_even_after_a_reload(monkeypatch):
    monkeypatch.setattr(perfect, "Solver", partial(perfect.Solver, steps=0))
    player = Player("cat", "cat=perfect&seed=1")
    player.drag(centre(next(filter(player.view.game.allows, player.view.game.board.cells()))))
    player.settle()
    assert "a guess" in player.frame["headline"]
    assert "a guess" in player.reloaded().frame["headline"]
