"""The coach's answers, as words for the headline and marks for the board."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridarium.cat import Game
from gridarium.cat.coach import finding_slip, hinting, judging, solving
from gridarium.cat.thinking import Thinking
from gridarium.core.search import Cell
from gridarium.pictures.cat.layout import place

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


def give_hint(game: Game, patience: int) -> Thinking[Advice]:
    hint = yield from hinting(game.board, patience)
    if not hint.wins:
        return Advice(f"{LOST} Your best hope is {place(hint.cell)}.", hint.cell, lost=True)
    why = f"It wins in {counted(hint.par)}, the fastest." if hint.par else "It keeps the win."
    return Advice(f"Block the ring in {place(hint.cell)}. {why}", hint.cell)


def list_winning(game: Game) -> Thinking[Advice]:
    cells = (yield from solving(game.board)).winning_moves
    if not cells:
        return Advice(f"No cell wins. {LOST}", lost=True)
    named = ": " + " and ".join(map(place, cells)) if len(cells) <= MOST_CELLS_NAMED else ""
    return Advice(f"The ticks mark {counted(len(cells), 'winning cell')}{named}.", winning=cells)


def judge(game: Game) -> Thinking[Advice]:
    if (yield from judging(game.board)):
        return Advice("You can still win, whatever the cat does.")
    return Advice(LOST, lost=True)


def find_slip(game: Game) -> Thinking[Advice]:
    slip = yield from finding_slip(game)
    if slip is None:
        return Advice("No move was to blame: a perfect cat escapes from this deal.")
    words = f"Move {slip + 1}, the cross in {place(game.moves[slip])}, threw the win away."
    return Advice(words, lost=True, slip=slip)
