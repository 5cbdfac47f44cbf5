"""The par of a board that is no puzzle, where the fewest moves are too costly to prove."""

from contextlib import suppress

from gridarium.cat.coach import hinting
from gridarium.cat.game import Game
from gridarium.cat.novice import chaser_move, novice_move
from gridarium.cat.solver import TooHardError
from gridarium.core.work import Work


def finding_par(game: Game) -> Work[int | None]:
    """The fewest moves in which the coach or a simple plan traps this game's cat on its board.

    Such a par can always be made, and sometimes beaten. It is None if every plan loses.
    """
    pars: list[int] = []
    for plan in None, novice_move, chaser_move:
        played = game.rewound(0)
        with suppress(TooHardError):
            while not played.over and len(played.turns) < min(pars, default=played.start.size**2):
                block = plan(played.board) if plan else (yield from hinting(played.board)).cell
                played = yield from played.playing(block)
                yield None
        if played.board.trapped:
            pars.append(len(played.turns))
    return min(pars, default=None)
