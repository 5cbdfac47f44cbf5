from dataclasses import replace
from datetime import date

import pytest

from gridarium.cat import CatSettings, hint, new_game, puzzle, solve
from gridarium.cat.board import place
from gridarium.cat.novice import novice_move
from gridarium.core.snapshot import Snapshot
from gridarium.pictures.cat.layout import centre
from tests.toys.player import SCREEN, Player

EASY = "difficulty=easy&seed=1"
WIN = new_game(CatSettings(difficulty="easy")).played_out(lambda board: hint(board).cell).moves


def play(player, moves):
    for cell in moves:
        player.drag(centre(cell))
        player.settle()
    return player


def use(player, name, value=None):
    player.act(name, value)
    player.settle()
    return player.frame["headline"]


def best(player):
    return player.widget("best").text


def test_clicks_between_cells_on_barriers_and_on_the_cat_cost_nothing():
    player = Player("cat", EASY)
    board = player.view.game.board
    for point in [(0.5, 0.29), centre(board.cat), centre(min(board.barriers)), (-3, 0)]:
        player.drag(point)
    assert player.widget("moves").text == "0"


def test_a_best_is_kept_for_each_cat_and_board_and_only_improves():
    player = play(Player("cat", EASY), WIN)
    assert player.frame["headline"].startswith(
        f"★★★ Trapped in {len(WIN)} moves! A new best. Par is"
    )
    use(player, "cat", "sly")
    assert best(player) == "–"
    use(player, "cat", "classic")
    assert best(player) == str(len(WIN))
    use(player, "size", "7")
    assert best(player) == "–"
    expert = Player("cat", EASY, records={"cat/best/classic/easy/9/24": "2"})
    assert best(play(expert, WIN)) == "2"


def test_a_game_carries_on_after_a_reload_and_still_counts():
    player = play(Player("cat", EASY), WIN[:2]).reloaded()
    assert best(play(player, WIN[2:])) == str(len(WIN))


@pytest.mark.parametrize(
    ("helpers", "made"),
    [([name], made) for name in ("hint", "verdict", "winning") for made in (0, 2)]
    + [(["undo", "redo"], 2), (["undo"], 1)],
)
def test_help_or_undo_sets_no_best_even_after_a_reload(helpers, made):
    player = Player("cat", EASY)
    use(player, "reset")
    play(player, WIN[:made])
    for name in helpers:
        use(player, name)
    for each in (player.reloaded(), player):
        assert play(each, WIN[len(each.view.game.turns) :]).view.game.board.trapped
        assert best(each) == "–"


def test_a_link_replays_a_game_and_sets_no_best():
    author = play(Player("cat", EASY), WIN[:-1])
    early = author.link
    guest = play(Player("cat", early), WIN[-1:])
    assert (guest.view.game.board.trapped, best(guest)) == (True, "–")
    guest.act("watch")
    assert guest.view.game.moves == ()
    guest.settle()
    assert (guest.view.game.turns, best(guest)) == (play(author, WIN[-1:]).view.game.turns, "–")


def test_watching_a_finished_game_does_not_count_as_help():
    player = play(Player("cat", EASY), WIN)
    player.act("watch")
    use(player, "pause")
    assert player.view.game.moves == ()
    assert "Trapped" in use(player, "pause")
    assert player.widget("moves").label == player.reloaded().widget("moves").label == "Moves"


def test_undo_and_redo_work_after_the_end_and_a_reload():
    player = play(Player("cat", EASY), WIN).reloaded()
    use(player, "undo")
    assert player.view.game.moves == WIN[:-1]
    assert "Trapped" in use(player, "redo")


@pytest.mark.parametrize(
    "turns", [[[[0, 0], [0, 4]]], [[[4, 4], [4, 3]]], [[[0, 0], [4, 3]]] * 9999, [[1]], "x", [[]]]
)
def test_a_link_that_breaks_the_rules_is_refused(turns):
    state = {"start": {"size": 9, "cat": [4, 4], "barriers": []}, "turns": turns}
    player = play(Player("cat", EASY), WIN[:1])
    player.follow(Snapshot({}, state).query())
    assert "damaged" in player.problem
    assert player.view.game.moves == WIN[:1]


def test_an_impossible_deal_is_refused_beside_its_field():
    player = play(Player("cat", "seed=1"), [(0, 0)])
    before = player.view.game
    use(player, "barriers", "0")
    assert (player.frame["problem"]["field"], player.view.game) == ("barriers", before)


def test_the_keyboard_plays_and_each_move_is_announced():
    player = Player("cat", "difficulty=random&barriers=0&cat=kitten&seed=1")
    player.press("ArrowUp")
    assert player.frame["headline"] == "Row 4, column 5: open, beside the cat."
    player.press("Enter")
    player.settle()
    said = "You blocked row 4, column 5. The cat hopped to row 5, column 4."
    assert player.frame["headline"] == said


def test_the_cursor_tells_what_the_marks_show():
    player = Player("cat", "puzzle=4")
    player.press("c")
    assert "the cat, 2 steps from the edge at row" in player.frame["headline"]
    player.press("h")
    player.press("ArrowUp")
    player.press("ArrowDown")
    assert player.frame["headline"].endswith("the hint.")


def test_a_click_during_an_animation_is_played(monkeypatch):
    monkeypatch.setitem(SCREEN, "reduced_motion", False)
    player = Player("cat", EASY)
    for cell in WIN:
        player.drag(centre(cell))
        assert player.frame["pace"] != "idle"
    player.settle()
    assert player.view.game.moves == WIN


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_the_last_turn_is_animated_unless_motion_is_reduced(monkeypatch, ending):
    game = new_game(CatSettings(seed=1)).played_out(novice_move)
    query, moves = (EASY, WIN) if ending == "won" else ("seed=1", game.moves)
    drawn = {}
    for reduced in (True, False):
        monkeypatch.setitem(SCREEN, "reduced_motion", reduced)
        player = play(Player("cat", query), moves[:-1])
        player.drag(centre(moves[-1]))
        drawn[reduced] = [player.view.scene().shapes[-1]]
        while player.frame["pace"] != "idle":
            player.send(elapsed=0.03)
            drawn[reduced].append(player.view.scene().shapes[-1])
    assert len(set(drawn[True])) == 1
    assert len(set(drawn[False])) > 15
    assert drawn[False][-1] == drawn[True][-1]


def test_clicks_wait_for_a_thinking_cat_and_stop_takes_them_back(slow):
    player = Player("cat", "cat=perfect&size=11&seed=1")
    player.work()
    slow()
    expected = player.view.game.play((0, 0)).play((0, 1))
    player.drag(centre((0, 0)))
    player.act("stop")
    assert player.view.game.moves == ()
    player.drag(centre((0, 0)))
    assert player.busy
    player.drag(centre((0, 1)))
    player.settle()
    assert player.view.game.turns == expected.turns


def test_changes_made_during_a_deal_all_take_effect(slow):
    player = Player("cat", "seed=1")
    slow()
    player.act("size", "11")
    assert player.busy
    use(player, "cat", "sly")
    assert (player.view.game.board.size, player.board.settings.cat) == (11, "sly")


def test_the_coach_finds_the_slip_and_then_shows_the_win():
    player = Player("cat", "cat=perfect&difficulty=hard&seed=2")
    use(player, "hint")
    play(player, [player.view.display.advice.hint])
    use(player, "winning")
    game, winning = player.view.game, player.view.display.advice.winning
    assert winning == solve(game.board).winning_moves
    slip = next(cell for cell in game.board.cells() if game.allows(cell) and cell not in winning)
    assert "would escape" in use(play(player, [slip]), "verdict")
    assert "no sure win" in use(player, "play")
    play(player, player.view.game.played_out(novice_move).moves[2:])
    assert f"Move 2, the cross in {place(slip)}" in use(player, "slip")
    use(player, "slip")
    assert player.view.game == game
    assert "can still win" in use(player, "verdict")
    assert "ticks mark" in use(player, "which")
    use(player, "step")
    assert len(player.view.game.moves) == 2
    assert "Trapped" in use(player, "play")


@pytest.mark.parametrize("cat", ["kitten", "classic", "sly", "perfect"])
def test_the_switch_draws_a_search_that_follows_the_game(cat):
    player = Player("cat", f"cat={cat}&seed=1")
    plain = player.view.scene()
    use(player, "search", "true")
    first = player.view.display.search
    assert player.view.scene() != plain
    assert play(player, [(0, 0)]).view.display.search not in (first, None)
    assert player.view.scores.unaided(player.board) == (cat != "perfect")


def test_a_puzzle_solved_in_par_is_ticked():
    player = Player("cat")
    use(player, "puzzles")
    assert f"in {puzzle(9).par} moves" in use(player, "puzzle-9")
    play(player, player.view.game.played_out(lambda board: hint(board).cell).moves)
    assert "solved" in player.frame["headline"]
    assert "Puzzle 10" in use(player, "onward")
    use(player, "puzzles")
    assert [player.widget(f"puzzle-{n}").label for n in (9, 10)] == ["9 ✓ solved", "10"]


def test_the_daily_result_is_text_with_a_link_to_the_same_board():
    player = Player("cat")
    use(player, "today")
    game = player.view.game.played_out(novice_move)
    use(play(player, game.moves), "result")
    text = player.last("copy")["text"]
    assert date.today().isoformat() in text
    assert f"{len(game.moves)} moves." in text
    assert Player("cat", text.partition("#/cat?")[2]).view.game.board == game.start


def test_a_swipe_plays_no_move():
    player = Player("cat", EASY)
    player.drag(centre(WIN[1]), centre(WIN[0]))
    player.drag(centre(WIN[0]), centre(WIN[1]), centre(WIN[0]))
    assert player.widget("moves").text == "0"


def test_undoing_a_setting_is_not_help_and_dropping_barriers_is_mentioned():
    player = Player("cat", f"{EASY}&barriers=26")
    use(player, "size", "7")
    assert player.last("tell")["message"] == "This board has its usual 17 barriers, not 26."
    use(player, "undo")
    assert (player.widget("moves").label, player.widget("barriers").value) == ("Moves", "26")


def test_in_a_puzzle_the_coach_goes_by_par():
    player, board = Player("cat", "puzzle=1"), puzzle(1).board
    assert "1 winning cell within par" in use(player, "winning")
    assert player.view.display.advice.winning == [hint(board).cell]
    slower = next(cell for cell in solve(board).winning_moves if cell != hint(board).cell)
    play(player, [slower])
    assert use(player, "verdict").startswith("Par is gone")
    assert use(player, "winning").startswith("Par is gone")
    assert use(player, "hint").startswith("Par is gone")
    assert use(player, "slip") == f"Move 1, the cross in {place(slower)}, threw par away."


def test_a_friend_s_game_is_told_as_theirs_with_replay_at_hand():
    author = play(Player("cat", EASY), WIN[:2])
    friend = Player("cat", author.link)
    assert friend.frame["headline"].startswith("A shared game, after 2 moves")
    assert "watch" in friend.widgets()
    assert author.reloaded().frame["headline"].startswith("You blocked")
    assert play(friend, WIN[2:3]).frame["headline"].startswith("You blocked")


def test_a_daily_result_says_which_try_it_was():
    player = Player("cat", "daily=2030-01-31")
    for tries in ("", ", on try 2"):
        while not player.view.game.over:
            play(player, [novice_move(player.view.game.board)])
        use(player, "result")
        assert f" moves{tries}.\n" in player.last("copy")["text"]
        use(player, "reset")


def test_a_novice_usually_wins_the_first_board_and_is_then_offered_harder_ones():
    first = Player("cat").board.settings
    games = (new_game(replace(first, seed=seed)) for seed in range(40))
    assert sum(game.played_out(novice_move).board.trapped for game in games) > 30

    player, counts = Player("cat", "barriers=24&seed=1"), []
    while "harder" in player.widgets() or not counts:
        if counts:
            use(player, "harder")
        counts.append(len(player.view.game.start.barriers))
        use(player, "show" if "show" in player.widgets() else "play")
    assert counts == [24, 20, 16, 13, 10, 8, 6]
    use(player, "classic")
    assert replace(player.board.settings, seed=1) == CatSettings(difficulty="random", seed=1)


def test_the_puzzle_list_opens_at_the_first_unsolved_one():
    player = Player("cat", records={f"cat/best/puzzle/{number}": "1" for number in (1, 2, 4)})
    player.act("puzzles")
    assert [n for n in range(1, 73) if player.widget(f"puzzle-{n}").focused] == [3]
