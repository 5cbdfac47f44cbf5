"""What a player is told of a position: the coach's answers, and what is under the cursor."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridarium.cat.board import Board, place
from gridarium.cat.coach import finding_slip, hinting, judging, solving
from gridarium.cat.game import Game
from gridarium.cat.novice import shortest_way
from gridarium.core.search import Cell
from gridarium.core.work import Work

LOST = "A perfect cat would escape from here."
MOST_CELLS_NAMED = 2


@dataclass(frozen=True)
class Advice:
    words: str = ""
    hint: Cell | None = None
    winning: Sequence[Cell] = ()
    lost: bool = False
    slip: int | None = None  # How many moves came before the one that lost the game.


def counted(number: int, noun: str = "move") -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def give_hint(game: Game, patience: int) -> Work[Advice]:
    hint = yield from hinting(game.board, patience)
    if not hint.wins:
        return Advice(f"{LOST} Your best hope is {place(hint.cell)}.", hint.cell, lost=True)
    why = f"It wins in {counted(hint.par)}, the fastest." if hint.par else "It keeps the win."
    return Advice(f"Block the ring in {place(hint.cell)}. {why}", hint.cell)


def list_winning(game: Game) -> Work[Advice]:
    cells = (yield from solving(game.board)).winning_moves
    if not cells:
        return Advice(f"No cell wins. {LOST}", lost=True)
    named = ": " + " and ".join(map(place, cells)) if len(cells) <= MOST_CELLS_NAMED else ""
    return Advice(f"The ticks mark {counted(len(cells), 'winning cell')}{named}.", winning=cells)


def judge(game: Game) -> Work[Advice]:
    if (yield from judging(game.board)):
        return Advice("You can still win, whatever the cat does.")
    return Advice(LOST, lost=True)


def find_slip(game: Game) -> Work[Advice]:
    slip = yield from finding_slip(game)
    if slip is None:
        return Advice("No move was to blame: a perfect cat escapes from this deal.")
    words = f"Move {slip + 1}, the cross in {place(game.moves[slip])}, threw the win away."
    return Advice(words, lost=True, slip=slip)


def under_cursor(board: Board, cell: Cell, advice: Advice) -> str:
    """All that a player who cannot see the board needs to know of a cell."""
    if cell == board.cat:
        return f"{place(cell).capitalize()}: the cat{_nearest_exit(board)}."
    details = [
        "open" if board.is_open(cell) else "blocked",
        *(["on the edge"] if board.is_border(cell) else []),
        *(["beside the cat"] if board.cat in board.open_neighbours(cell) else []),
        *(["a winning cell"] if cell in advice.winning else []),
        *(["the hint"] if cell == advice.hint else []),
    ]
    return f"{place(cell).capitalize()}: {', '.join(details)}."


def _nearest_exit(board: Board) -> str:
    if board.over:
        return ""
    way = shortest_way(board)
    return f", {counted(len(way) - 1, 'step')} from the edge at {place(way[-1])}"
