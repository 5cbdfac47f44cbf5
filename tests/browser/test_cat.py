from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from gridarium.cat import CatSettings, hint, new_game
from gridarium.draw.palette import LIGHT, hex_code
from gridarium.pictures.cat.board import STONE
from gridarium.pictures.cat.character import CREAM
from gridarium.pictures.cat.layout import centre


def play(visitor, moves, made=0):
    for count, cell in enumerate(moves, made + 1):
        visitor.click_at(*centre(cell))
        expect(visitor["moves"]).to_have_text(str(count))


def drawn(visitor, board):
    """The cells that show a barrier, and those that show the cat's white chest."""
    cells = board.cells()
    colours = visitor.colours_at(*((x, y + 0.17) for x, y in map(centre, cells)))
    return [
        {cell for cell, colour in zip(cells, colours, strict=True) if colour == wanted}
        for wanted in (hex_code(STONE, LIGHT), CREAM)
    ]


def test_a_win_is_drawn_and_its_best_survives_a_reload(visitor):
    game = new_game(CatSettings(seed=3)).played_out(lambda board: hint(board).cell)
    visitor.open("cat?seed=3")
    assert drawn(visitor, game.start) == [game.start.barriers, {(4, 4)}]
    play(visitor, game.moves[:2])
    visitor.reload()
    play(visitor, game.moves[2:], made=2)
    expect(visitor["headline"]).to_contain_text(f"Trapped in {len(game.moves)} moves")
    visitor.reload()
    expect(visitor["best"]).to_have_text(str(len(game.moves)))
    assert drawn(visitor, game.board) == [game.board.barriers, {game.board.cat}]


def test_a_loss_by_touch_on_a_small_phone_sets_no_best(arrive):
    visitor = arrive(viewport={"width": 320, "height": 568}, has_touch=True)
    game = new_game(CatSettings(seed=3))
    while not game.over:
        game = game.play(next(cell for cell in game.board.cells() if game.allows(cell)))
    frame = visitor.open("cat?seed=3")["board"].bounding_box()
    assert 0 < visitor.pixel_of(-0.5, 0)[0] < visitor.pixel_of(9, 0)[0] < 320
    for cell in game.moves:  # Without waiting for the hops.
        visitor.page.touchscreen.tap(*visitor.pixel_of(*centre(cell)))
    expect(visitor["headline"]).to_contain_text("got away")
    expect(visitor["moves"]).to_have_text(str(len(game.moves)))
    expect(visitor["best"]).to_have_text("–")
    assert visitor["board"].bounding_box() == frame


def test_the_keyboard_solves_a_puzzle_and_opens_the_visitors_own_daily_board(arrive):
    # At any moment, one of these two has a date other than Greenwich's.
    zone = "Pacific/Kiritimati" if datetime.now(ZoneInfo("UTC")).hour >= 11 else "Etc/GMT+12"
    visitor = arrive(timezone_id=zone).open("cat?puzzle=1")
    visitor.page.keyboard.press("h")
    expect(visitor["headline"]).to_contain_text("It wins in 1 move")
    visitor.page.keyboard.press("Enter")
    expect(visitor["headline"]).to_contain_text(": open")
    visitor.page.keyboard.press("Enter")
    expect(visitor["headline"]).to_contain_text("solved")
    visitor.page.keyboard.press("d")
    expect(visitor["headline"]).to_contain_text(datetime.now(ZoneInfo(zone)).date().isoformat())
