"""What a player is told of a position: the coach's answers, and what is under the cursor."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridarium.cat.board import Board, place
from gridarium.cat.coach import finding_slip, hinting, judging, solving
from gridarium.cat.game import Game
from gridarium.cat.novice import shortest_way
from gridarium.cat.puzzles import PUZZLE_PATIENCE
from gridarium.cat.solver import ANY_NUMBER, PATIENCE
from gridarium.core.search import Cell
from gridarium.core.work import Work

LOST = "A perfect cat would escape from here."
PAR_GONE = "Par is gone, though the cat can still be trapped."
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


class Coach:
    """Answers questions about a game. In a puzzle, only a win within `par` moves will do."""

    def __init__(self, par: int | None = None) -> None:
        self.par, self.patience = par, PUZZLE_PATIENCE if par else PATIENCE

    def give_hint(self, game: Game) -> Work[Advice]:
        hint = yield from hinting(game.board, self.patience)
        if not hint.wins:
            return Advice(f"{LOST} Your best hope is {place(hint.cell)}.", hint.cell, lost=True)
        if not (yield from self._makes_par(game)):
            return Advice(f"{PAR_GONE} Block the ring in {place(hint.cell)}.", hint.cell, lost=True)
        why = f"It wins in {counted(hint.par)}, the fastest." if hint.par else "It keeps the win."
        return Advice(f"Block the ring in {place(hint.cell)}. {why}", hint.cell)

    def list_winning(self, game: Game) -> Work[Advice]:
        cells = (yield from solving(game.board, self._left(game))).winning_moves
        if not cells:
            gone = self.par and (yield from judging(game.board))
            return Advice(PAR_GONE if gone else f"No cell wins. {LOST}", lost=True)
        which = counted(len(cells), "winning cell") + " within par" * bool(self.par)
        named = ": " + " and ".join(map(place, cells)) if len(cells) <= MOST_CELLS_NAMED else ""
        return Advice(f"The ticks mark {which}{named}.", winning=cells)

    def judge(self, game: Game) -> Work[Advice]:
        if not (yield from judging(game.board)):
            return Advice(LOST, lost=True)
        if not (yield from self._makes_par(game)):
            return Advice(PAR_GONE, lost=True)
        return Advice(f"You can still {'make par' if self.par else 'win'}, whatever the cat does.")

    def find_slip(self, game: Game) -> Work[Advice]:
        slip = yield from finding_slip(game, self.par or ANY_NUMBER)
        if slip is None:
            return Advice("No move was to blame: a perfect cat escapes from this deal.")
        aim = "par" if self.par else "the win"
        words = f"Move {slip + 1}, the cross in {place(game.moves[slip])}, threw {aim} away."
        return Advice(words, lost=True, slip=slip)

    def _left(self, game: Game) -> float:
        return (self.par or ANY_NUMBER) - len(game.turns)

    def _makes_par(self, game: Game) -> Work[bool]:
        return not self.par or (yield from judging(game.board, self._left(game)))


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
