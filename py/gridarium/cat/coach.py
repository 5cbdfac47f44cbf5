"""Questions about a position in which the player is to move, answered by the solver."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from gridarium.cat.board import Board
from gridarium.cat.game import Game
from gridarium.cat.lattice import each
from gridarium.cat.novice import novice_move
from gridarium.cat.solver import ANY_NUMBER, PATIENCE, Solver, TooHardError
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.core.work import Work, finish

STEPS_FOR_PAR = 20_000  # Each further block of par takes many times as many steps.


@dataclass(frozen=True)
class Verdict:
    """Who wins against a perfect cat, and every first move that does. A finished game has none."""

    player_wins: bool
    winning_moves: list[Cell]


@dataclass(frozen=True)
class Hint:
    """A move that keeps the win if there is one, and otherwise a good try.

    `par` is set when the end is near enough to compute. The move is then the fastest.
    """

    cell: Cell
    wins: bool
    par: int | None = None


def solve(board: Board) -> Verdict:
    return finish(solving(board))


def hint(board: Board, patience: int = PATIENCE) -> Hint:
    """Suggest a move. `patience` is the number of search steps to spend on the fastest win."""
    return finish(hinting(board, patience))


def par(board: Board, patience: int = STEPS_FOR_PAR) -> int | None:
    """The fewest blocks that force a win; None if the position is lost.

    A win that is too far off to count within `patience` steps of search is refused.
    """
    if board.over:
        return 0 if board.trapped else None
    found = hint(board, patience)
    if found.wins and found.par is None:
        raise TooHardError(
            f"The player wins, but the win is too far off to count in {patience:,} steps of search."
        )
    return found.par


def solving(board: Board, blocks: float = ANY_NUMBER) -> Work[Verdict]:
    """Find the verdict on a position, counting only a win within `blocks` more barriers."""
    if board.over or blocks < 1:
        return Verdict(board.trapped and blocks >= 0, [])
    solver = Solver(board.size)
    winning = yield from solver.winning_blocks(*solver.lattice.read(board), blocks)
    return Verdict(bool(winning), solver.lattice.cells(winning))


def judging(board: Board, blocks: float = ANY_NUMBER) -> Work[bool]:
    """Whether the player wins, which is quicker to find than every way to."""
    if board.over or blocks < 1:
        return board.trapped and blocks >= 0
    solver = Solver(board.size)
    wins, _ = yield from solver.player_moves(*solver.lattice.read(board), blocks)
    return wins


def hinting(board: Board, patience: int = PATIENCE) -> Work[Hint]:
    if board.over:
        raise InputError("The game is over, so there is no move to hint at.")
    solver = Solver(board.size)
    cell_of, position = solver.lattice.cell, solver.lattice.read(board)
    block = yield from solver.winning_block(*position)
    if not block:
        return Hint((yield from _best_try(board, solver)), wins=False)
    solver.allow(patience)
    with suppress(TooHardError):
        for blocks in count(1):
            if fastest := (yield from solver.winning_block(*position, blocks)):
                return Hint(cell_of[fastest], wins=True, par=blocks)
    return Hint(cell_of[block], wins=True)


def finding_slip(game: Game, blocks: float = ANY_NUMBER) -> Work[int | None]:
    """How many moves had been played when the game could last be won; None if it never could."""
    for moves in reversed(range(len(game.turns) + 1)):
        if (yield from judging(game.rewound(moves).board, blocks - moves)):
            return moves
        yield None
    return None


def _best_try(board: Board, solver: Solver) -> Work[Cell]:
    """In a lost position, the block after which the cat's escape needs the most cells."""
    cat, free = solver.lattice.read(board)
    best, widest = novice_move(board), 1
    solver.allow(PATIENCE)
    with suppress(TooHardError):
        _, escape = yield from solver.cat_moves(cat, free)
        for block in each(escape):
            _, zone = yield from solver.cat_moves(cat, free ^ block)
            if zone.bit_count() > widest:
                best, widest = solver.lattice.cell[block], zone.bit_count()
    return best
