from playwright.sync_api import expect

from gridarium.cat import CatSettings, new_game
from gridarium.pictures.cat.board import centre


def play(visitor, moves):
    for count, cell in enumerate(moves, 1):
        visitor.click_at(*centre(cell))
        expect(visitor["moves"]).to_have_text(str(count))


def test_a_loss_sets_no_best(visitor):
    game = new_game(CatSettings(seed=3))
    while not game.over:
        game = game.play(next(cell for cell in game.board.cells() if game.allows(cell)))
    play(visitor.open("cat?seed=3"), game.moves)
    expect(visitor["headline"]).to_contain_text("got away")
    expect(visitor["best"]).to_have_text("–")
