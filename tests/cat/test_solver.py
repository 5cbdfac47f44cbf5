import math

import pytest

from gridarium.cat import (
    CATS,
    PUZZLE_COUNT,
    Board,
    CatSettings,
    deal,
    hint,
    new_game,
    par,
    puzzle,
    solve,
)
from gridarium.cat.coach import finding_slip
from gridarium.cat.novice import chaser_move, novice_move
from gridarium.cat.puzzle_book import BOOK
from gridarium.cat.puzzles import PUZZLE_PATIENCE
from gridarium.cat.solver import Solver, TooHardError
from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.work import finish
from scripts.make_cat_puzzles import PLAN, lines_for
from tests.cat.minimax import costs, neighbours, random_boards, way_out

SMALL = [*random_boards(20, 4, 4, 9), *random_boards(80, 5, 10, 14), *random_boards(20, 6, 20, 24)]
QUICK_PUZZLES = [number for number in range(1, PUZZLE_COUNT + 1) if number < 40 or number % 8 == 0]


def test_verdicts_moves_par_and_hints_agree_with_plain_minimax():
    pars = set()
    for board in SMALL:
        cost = costs(board)
        winning, fewest = [cell for cell in cost if cost[cell] < math.inf], min(cost.values())
        verdict, advice = solve(board), hint(board)
        assert (verdict.player_wins, verdict.winning_moves) == (bool(winning), winning), board
        assert (advice.wins, cost[advice.cell]) == (bool(winning), fewest), board
        assert par(board) == (fewest if winning else None), board
        pars.add(fewest)
    assert pars >= {1, 2, 3, 4, math.inf}


def test_the_perfect_cat_escapes_if_it_can_and_otherwise_lasts_longest():
    for board in SMALL:
        lasts = {
            step: math.inf if board.is_border(step) else min(costs(board.with_cat(step)).values())
            for step in board.open_neighbours(board.cat)
        }
        assert lasts[finish(CATS["perfect"](board, Chance(1)))] == max(lasts.values()), board


def test_a_search_gives_up_by_its_count_of_steps():
    solver = Solver(11, steps=100)
    with pytest.raises(TooHardError):
        finish(solver.player_moves(*solver.lattice.read(Board(11, (5, 5)))))
    assert solver.steps == 101


@pytest.mark.parametrize(
    "seeds",
    [
        range(6),
        *(pytest.param(range(n, n + 100), marks=pytest.mark.sweep) for n in range(0, 500, 100)),
    ],
)
def test_following_the_hints_beats_the_perfect_cat(seeds):
    for seed in seeds:
        game = new_game(CatSettings("perfect", seed=seed)).played_out(lambda now: hint(now).cell)
        assert way_out(9, game.board.cat, game.board.barriers) is None, seed


def test_the_slip_is_the_move_after_the_last_won_position():
    game = new_game(CatSettings("perfect", "hard", seed=2))
    losing = []
    while not losing:
        game = game.play(hint(game.board).cell)
        winning = solve(game.board).winning_moves
        losing = [cell for cell in game.board.cells() if game.allows(cell) and cell not in winning]
    lost = game.play(losing[0]).played_out(novice_move)
    assert finish(finding_slip(lost)) == len(game.turns)
    hopeless = new_game(CatSettings("perfect", "random", barriers=0)).played_out(novice_move)
    assert finish(finding_slip(hopeless)) is None


@pytest.mark.parametrize("size", [5, 7, 9, 11])
@pytest.mark.parametrize(
    ("difficulty", "least", "most"),
    [("fair", 0, 1), ("easy", 1, 1), ("medium", 0.15, 0.5), ("hard", 0, 0.1)],
)
def test_deals_are_winnable_and_graded(size, difficulty, least, most):
    settings = CatSettings("sly", difficulty, size, seed=size)
    game = new_game(settings)
    assert (len(game.board.barriers), game.over) == (settings.barrier_count, False)
    share = len(solve(game.board).winning_moves) / (size**2 - 1 - settings.barrier_count)
    assert share
    assert least <= share <= most
    assert difficulty == "fair" or not wins_within(size, game.board.cat, game.board.barriers, 2)


@pytest.mark.parametrize("cat", ["kitten", "classic", "sly"])
def test_simple_plans_win_on_easy_boards(cat):
    for seed in range(5):
        game = new_game(CatSettings(cat, "easy", seed=seed))
        assert game.played_out(novice_move).board.trapped
        assert game.played_out(chaser_move).board.trapped


@pytest.mark.sweep
@pytest.mark.parametrize("size", [5, 7, 9, 11])
@pytest.mark.parametrize("difficulty", ["fair", "easy", "medium", "hard"])
def test_every_seed_has_a_board_with_the_usual_barriers(size, difficulty):
    for seed in range(20 if size == 11 else 100):
        assert hint(deal(CatSettings(difficulty=difficulty, size=size, seed=seed)), 0).wins


def test_a_request_with_no_fair_board_says_so():
    with pytest.raises(InputError, match="There is no fair board of 9×9 with no barriers"):
        deal(CatSettings(barriers=0))
    with pytest.raises(InputError, match=r"No fair board of 7×7 with 3 barriers was found.*more"):
        deal(CatSettings(size=7, barriers=3))


def test_the_daily_board_depends_on_the_date_alone():
    game = new_game(CatSettings(daily="2030-01-31"))
    assert game == new_game(CatSettings("kitten", "easy", 5, daily="2030-01-31", seed=9))
    assert game.board != deal(CatSettings(daily="2030-02-01"))


def test_there_are_sixty_different_puzzles_in_rising_order():
    puzzles = [puzzle(number) for number in range(1, PUZZLE_COUNT + 1)]
    assert len(set(puzzles)) == len(puzzles) >= 60
    assert [each.par for each in puzzles] == sorted(each.par for each in puzzles)


@pytest.mark.parametrize(
    "blocks", [pytest.param(n, marks=pytest.mark.sweep if n > 4 else []) for n in PLAN]
)
def test_the_script_makes_the_puzzles_in_the_book(blocks):
    assert lines_for(blocks) == [line for line in BOOK.split("\n") if line.startswith(f"{blocks} ")]


def wins_within(size, cat, barriers, blocks):
    """Plain minimax to a fixed depth."""
    for block in Board(size, cat).cells() if blocks else []:
        if block != cat and block not in barriers:
            after = barriers | {block}
            steps = [step for step in neighbours(size, cat) if step not in after]
            if way_out(size, cat, after) is None or all(
                blocks > 1
                and way_out(size, step, after)
                and wins_within(size, step, after, blocks - 1)
                for step in steps
            ):
                return True
    return False


@pytest.mark.parametrize(
    "number",
    [
        pytest.param(number, marks=[] if number in QUICK_PUZZLES else pytest.mark.sweep)
        for number in range(1, PUZZLE_COUNT + 1)
    ],
)
def test_a_puzzle_has_its_par(number):
    board, stated = puzzle(number).board, puzzle(number).par
    assert par(board) == stated
    game = new_game(CatSettings(puzzle=number))
    game = game.played_out(lambda now: hint(now, PUZZLE_PATIENCE).cell)
    assert (game.board.trapped, len(game.moves)) == (True, stated)
    if stated <= 3:
        assert wins_within(board.size, board.cat, board.barriers, stated)
        assert not wins_within(board.size, board.cat, board.barriers, stated - 1)
