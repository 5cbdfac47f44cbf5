"""A cat of one's own, and how it fares against the solver."""

from dataclasses import dataclass, field

from gridarium.cat import CatSettings, Game
from gridarium.cat.cats import Strategy
from gridarium.cat.coach import hinting
from gridarium.cat.deals import new_game
from gridarium.core.work import Work
from gridarium.workshop.user_code import UserCode

BOARDS = 100


def strategy_in(program: UserCode) -> Strategy:
    return program.function("choose(board, chance)")


@dataclass
class Match:
    """A visitor's cat against the solver, which wins whenever it can, on random boards.

    `game` is the game that is being played.
    """

    strategy: Strategy
    boards: int = 0
    escapes: int = 0
    possible_escapes: int = 0
    # The game just after the cat's first step that threw an escape away.
    first_slip: Game | None = None
    game: Game | None = field(default=None, repr=False)

    def playing(self, settings: CatSettings) -> Work[None]:
        """Play one more board, and add it to the score."""
        game = self.game = new_game(settings, self.strategy)
        could_escape = False
        while not game.over:
            hint = yield from hinting(game.board, patience=0)
            could_escape |= not hint.wins
            if could_escape and hint.wins and self.first_slip is None:
                self.first_slip = game
            game = self.game = yield from game.playing(hint.cell)
            yield None
        self.boards += 1
        self.escapes += game.board.escaped
        self.possible_escapes += could_escape

    def __str__(self) -> str:
        return (
            f"The cat escaped on {self.escapes} of {self.boards} boards. "
            f"A perfect cat escapes on {self.possible_escapes}."
        )
