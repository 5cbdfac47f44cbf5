from collections import Counter

import pytest

from gridarium.cat import CATS, Board, CatSettings, Game, deal, new_game
from gridarium.cat.cats import sly
from gridarium.cat.novice import novice_move
from gridarium.cat.searches import searching
from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.work import finish
from tests.cat.minimax import neighbours, random_boards, way_out

PEN = Board.from_rows(
    ". . . . .",
    " . # # . .",
    ". # C . .",
    " . # # . .",
    ". . . . .",
)


def test_neighbours_are_the_cells_that_touch():
    board = Board(9, (4, 4))
    for cell in board.cells():
        assert sorted(board.open_neighbours(cell)) == neighbours(9, cell)


def test_the_classic_deal_is_six_random_barriers_round_a_central_cat():
    boards = [deal(CatSettings(difficulty="random", seed=seed)) for seed in range(300)]
    assert {(board.size, board.cat, len(board.barriers)) for board in boards} == {(9, (4, 4), 6)}
    used = {cell for board in boards for cell in board.barriers}
    assert used == set(boards[0].cells()) - {(4, 4)}


@pytest.mark.parametrize("cell", [(2, 2), (1, 1), (-1, 0), (0, 5)])
def test_the_cat_a_barrier_and_nowhere_cost_nothing(cell):
    game = Game(PEN, CATS["classic"])
    assert game.play(cell) == game


def test_the_winning_block_counts_and_ends_the_game():
    game = Game(PEN, CATS["classic"]).play((2, 3))
    assert (game.board.trapped, game.board.cat, len(game.moves)) == (True, (2, 2), 1)
    assert game.play((0, 0)) == game


def test_a_cat_with_room_but_no_way_out_is_trapped():
    board = Board.from_rows(".###.", "#..#.", ".#C#.", ".##..", ".....")
    assert board.trapped
    assert board.open_neighbours(board.cat)


def test_the_player_loses_when_the_cat_stands_on_the_border():
    game = Game(PEN, CATS["classic"]).play((0, 0))
    assert not game.over
    game = game.play((0, 1))
    assert game.board.escaped
    assert not game.allows((0, 2))


def test_the_classic_cat_takes_a_shortest_way():
    for seed, board in enumerate(random_boards(100, 9, 6, 35)):
        step = CATS["classic"](board, Chance(seed))
        assert way_out(9, step, board.barriers) == way_out(9, board.cat, board.barriers) - 1


def test_the_classic_cat_breaks_ties_at_random():
    steps = Counter(CATS["classic"](Board(9, (4, 4)), Chance(seed)) for seed in range(300))
    assert len(steps) == 6
    assert min(steps.values()) > 30


def test_the_kitten_follows_its_first_path_however_long():
    board = Board.from_rows(".....", "####.", "#..C.", "####.", ".....")
    assert CATS["kitten"](board, Chance(1)) == (2, 4)  # It backs out of the dead end.
    board = Board.from_rows(".....", ".###.", "...C.", ".###.", ".....")
    assert CATS["kitten"](board, Chance(1)) == (2, 2)
    links = finish(searching("kitten", board)).links
    assert [end for _, end in links] == [(2, 2), (2, 1), (2, 0)]
    assert finish(searching("classic", board)).links == [((2, 3), (2, 4))]


def test_two_distance_is_one_more_than_the_second_best_neighbour():
    for board in random_boards(30, 9, 6, 25):
        scores = sly.two_distances(board)
        for cell in board.cells():
            if board.is_open(cell) and not board.is_border(cell):
                known = sorted(scores[other] for other in neighbours(9, cell) if other in scores)
                assert scores.get(cell) == (known[1] + 1 if len(known) > 1 else None)
        best = min(scores.get(cell, 99) for cell in board.open_neighbours(board.cat))
        assert scores.get(sly.choose(board, Chance(1)), 99) == best


@pytest.mark.parametrize("cat", ["kitten", "classic", "sly"])
def test_the_search_on_show_holds_the_step_that_the_cat_takes(cat):
    for seed, board in enumerate(random_boards(30, 7, 5, 20)):
        assert (board.cat, CATS[cat](board, Chance(seed))) in finish(searching(cat, board)).links


@pytest.mark.parametrize("cat", CATS)
def test_a_game_comes_out_the_same_twice(cat):
    first, second = (new_game(CatSettings(cat, seed=5)).played_out(novice_move) for _ in range(2))
    assert first.turns == second.turns


@pytest.mark.parametrize(
    ("step", "fault"), [((1, 1), "a barrier"), ((0, 3), "must step to a cell beside")]
)
def test_a_cat_of_ones_own_must_keep_the_rules(step, fault):
    with pytest.raises(InputError, match=fault):
        Game(PEN, lambda board, chance: step).play((0, 0))
