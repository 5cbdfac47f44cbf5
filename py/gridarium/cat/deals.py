"""Dealing: scatter barriers at random until a board passes the test of its difficulty."""

from contextlib import suppress
from math import comb

from gridarium.cat.board import Board
from gridarium.cat.cats import CATS, Strategy
from gridarium.cat.game import Game
from gridarium.cat.novice import chaser_move, novice_move
from gridarium.cat.puzzles import puzzle, puzzle_cat
from gridarium.cat.settings import CatSettings
from gridarium.cat.solver import Solver, TooHardError
from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.core.work import Work, finish

# The least and the most of all first moves, in percent, that win against the perfect cat.
WINNING_SHARE = {"easy": (100, 100), "medium": (15, 50), "hard": (0, 10)}

MOST_TRIES = 3_000
MOST_STEPS = 100_000
STEPS_FOR_A_VERDICT = 4_000
STEPS_FOR_A_GRADE = 8_000
# The solver remembers few zones here, since most are of boards that were thrown away.
ZONES_KEPT = 40


def new_game(settings: CatSettings, strategy: Strategy | None = None) -> Game:
    """A game at its start. `strategy` plays in place of the cat that the settings name."""
    return game_on(deal(settings), settings, strategy)


def game_on(board: Board, settings: CatSettings, strategy: Strategy | None = None) -> Game:
    """A game on a board that is dealt already."""
    settings = settings.in_effect()
    named = puzzle_cat if settings.puzzle else CATS[settings.cat]
    return Game(board, strategy or named, settings.seed)


def deal(settings: CatSettings) -> Board:
    """The board that these settings begin with."""
    return finish(dealing(settings))


def dealing(settings: CatSettings) -> Work[Board]:
    """Deal a board as `deal` does, pausing between tries."""
    settings = settings.in_effect()
    if settings.puzzle:
        return puzzle(settings.puzzle).board
    size, count = settings.size, settings.barrier_count
    middle = size // 2, size // 2
    cells = [cell for cell in Board(size, middle).cells() if cell != middle]
    chance = Chance(settings.seed)
    # One solver judges every try, because the escape from one board refutes many others.
    solver = Solver(size, zones_kept=ZONES_KEPT)
    refuted: set[frozenset[Cell]] = set()
    for _ in range(MOST_TRIES):
        board = Board(size, middle, frozenset(chance.shuffled(cells)[:count]))
        with suppress(TooHardError):  # Another board is quicker than a long proof.
            if (yield from _suits(board, settings, solver)):
                return board
            refuted.add(board.barriers)
        every_board_tried = len(refuted) == comb(len(cells), count)
        # The usual number of barriers is known to give boards, so bad luck does not end the search.
        if every_board_tried or (solver.steps > MOST_STEPS and count != settings.usual_barriers):
            break
        yield None
    raise InputError(_refusal(settings, proved=every_board_tried), "barriers")


def _suits(board: Board, settings: CatSettings, solver: Solver) -> Work[bool]:
    difficulty = settings.difficulty
    if difficulty == "random":
        return not board.trapped
    cat, free = solver.lattice.read(board)
    solver.allow(STEPS_FOR_A_VERDICT)
    wins, _ = yield from solver.player_moves(cat, free)
    if not wins or board.trapped:
        return False
    if difficulty == "fair":
        return True
    solver.allow(STEPS_FOR_A_GRADE)
    winning = yield from solver.winning_blocks(cat, free)
    least, most = WINNING_SHARE[difficulty]
    if not least <= 100 * winning.bit_count() / free.bit_count() <= most:
        return False
    too_short, _ = yield from solver.player_moves(cat, free, blocks=2)
    return not too_short and (difficulty != "easy" or _simple_plans_win(board, settings.seed))


def _simple_plans_win(board: Board, seed: int) -> bool:
    return all(
        Game(board, CATS[cat], seed).played_out(player).board.trapped
        for player in (chaser_move, novice_move)
        for cat in ("sly", "classic", "kitten")
    )


def _refusal(settings: CatSettings, *, proved: bool) -> str:
    size, count, difficulty = settings.size, settings.barrier_count, settings.difficulty
    barriers = "1 barrier" if count == 1 else f"{count or 'no'} barriers"
    kind = f"{difficulty} board of {size}×{size} with {barriers}"
    usual = settings.usual_barriers
    finding = f"There is no {kind}" if proved else f"No {kind} was found"
    return f"{finding}. Try {'more' if count < usual else 'fewer'} barriers, such as {usual}."
