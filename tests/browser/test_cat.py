from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from gridarium.cat import CatSettings, hint, new_game
from gridarium.cat.board import place
from gridarium.cat.novice import novice_move
from gridarium.draw.palette import LIGHT, hex_code
from gridarium.pictures.cat.board import FENCE, STONE
from gridarium.pictures.cat.coats import CREAM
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
        {cell for cell, colour in zip(cells, colours, strict=True) if colour in wanted}
        for wanted in ([hex_code(STONE, LIGHT), hex_code(FENCE, LIGHT)], [CREAM])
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
    visitor.page.keyboard.press("c")  # The cursor takes the speech bubble off the board.
    expect(visitor["headline"]).to_contain_text(": the cat")
    assert drawn(visitor, game.board) == [game.board.barriers, {game.board.cat}]


def test_a_link_replays_a_loss_and_the_coach_turns_it_into_a_win(arrive):
    game = new_game(CatSettings("perfect", size=5, seed=2)).played_out(lambda now: now.exits()[0])
    author = arrive().open("cat?cat=perfect&size=5&seed=2")
    play(author, game.moves)
    expect(author["headline"]).to_contain_text(f"got away at {place(game.board.cat)}")
    made = len(game.moves)
    author.reveal("link").click()
    expect(author["notice"]).to_have_text("Link copied.")
    guest = arrive().open(author.clipboard().partition("#/")[2])
    expect(guest["headline"]).to_contain_text(f"shared game: the cat got away after {made} moves")
    has_counted = guest.listen("moves")
    has_said = guest.listen("headline")
    guest["watch"].click()
    has_counted(str(made - 1))
    has_said(f"They blocked {place(game.moves[0])}")
    guest["slip"].click()  # It is there once the replay has ended.
    expect(guest["headline"]).to_contain_text("threw the win away")
    guest.page.get_by_role("button", name="Retry from there").click()
    guest["verdict"].click()
    expect(guest["headline"]).to_contain_text("You can still win")
    guest["show"].click()
    expect(guest["headline"]).to_contain_text("Trapped in")
    expect(guest["best"]).to_have_text("–")


def test_a_long_deal_can_be_stopped_and_an_impossible_one_is_refused(visitor):
    visitor.open("cat?size=11&seed=1").enter("barriers", "2")
    visitor["stop"].click()
    expect(visitor["stop"]).to_be_hidden()
    expect(visitor.page.get_by_text("No fair board")).to_be_hidden()
    play(visitor, [hint(new_game(CatSettings(size=11)).board, patience=0).cell])
    visitor.enter("barriers", "0")
    expect(visitor.page.get_by_text("There is no fair board of 11×11")).to_be_visible()
    expect(visitor["moves"]).to_have_text("1")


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


def test_the_keyboard_alone_plays_a_game_and_a_screen_reader_hears_each_move(visitor):
    game = new_game(CatSettings("sly", "easy", 7, seed=1)).played_out(novice_move)
    keyboard = visitor.open("cat?cat=sly&difficulty=easy&size=7&seed=1").page.keyboard
    spoken = visitor["headline"].and_(visitor.page.get_by_role("status"))
    visitor["new"].focus()  # Where Tab leaves it. Enter must not press it after an arrow key.
    for block, before, after in zip(game.moves, game.trail, game.trail[1:], strict=False):
        keyboard.press("c")
        down, right = block[0] - before[0], block[1] - before[1]
        for key in ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right:
            keyboard.press(f"Arrow{key}")
        expect(spoken).to_contain_text(f"{place(block).capitalize()}: open, on the edge")
        keyboard.press("Enter")
        turn = f"You blocked {place(block)}. The cat hopped to {place(after)}."
        expect(spoken).to_contain_text("Trapped in" if after == before else turn)
    expect(visitor["best"]).to_have_text(str(len(game.moves)))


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
