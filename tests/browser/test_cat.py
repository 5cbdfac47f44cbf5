from functools import reduce

from playwright.sync_api import expect

from gridarium.cat import CatSettings, Game, new_game
from gridarium.draw.palette import LIGHT
from gridarium.pictures.cat.board import centre


WINNING_SEED = 
WINNING_MOVES = 


def play(visitor, moves):
    for count, cell in enumerate(moves, 1):
        visitor.click_at(*centre(cell))
        expect(visitor["moves"]).to_have_text(str(count))


def test_a_win_is_drawn_and_its_score_survives_a_reload(visitor):
    game = reduce(Game.play, WINNING_MOVES, new_game(CatSettings(seed=WINNING_SEED)))
    play(visitor.open(f"cat?seed={WINNING_SEED}"), game.moves)
    expect(visitor["headline"]).to_contain_text("Trapped")
    assert set(visitor.colours_at(*map(centre, game.board.barriers))) == {LIGHT["ink"]}
    expect(visitor.reload()["best"]).to_have_text(str(len(game.moves)))


def test_a_loss_sets_no_best(visitor):
    game = new_game(CatSettings(seed=3))
    while not game.over:
        game = game.play(next(cell for cell in game.board.cells() if game.allows(cell)))
    play(visitor.open("cat?seed=3"), game.moves)
    expect(visitor["headline"]).to_contain_text("got away")
    expect(visitor["best"]).to_have_text("–")
