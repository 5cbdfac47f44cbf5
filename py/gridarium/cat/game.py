"""A game of Surround the Cat: the rules of a turn."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace

from gridarium.cat.board import Board
from gridarium.cat.cats import Strategy
from gridarium.cat.cats.sly import ranked_steps
from gridarium.cat.solver import TooHardError
from gridarium.core.chance import Chance
from gridarium.core.errors import BoardError, InputError, quoted
from gridarium.core.search import Cell
from gridarium.core.work import Work, finish


@dataclass(frozen=True)
class Turn:
    """The player's block, and the board once the cat has answered it.

    A cat whose search ran out of steps has `guessed`: it stepped as the sly cat would.
    """

    block: Cell
    board: Board
    guessed: bool = False


@dataclass(frozen=True)
class Game:
    """A deal and the turns played since. Playing a move returns a new game."""

    start: Board
    strategy: Strategy
    seed: int = 1
    turns: tuple[Turn, ...] = ()

    @property
    def board(self) -> Board:
        return self.turns[-1].board if self.turns else self.start

    @property
    def moves(self) -> tuple[Cell, ...]:
        return tuple(turn.block for turn in self.turns)

    @property
    def trail(self) -> tuple[Cell, ...]:
        """Where the cat has stood, from the start until now."""
        return self.start.cat, *(turn.board.cat for turn in self.turns)

    @property
    def over(self) -> bool:
        return self.board.over

    @property
    def guessed(self) -> bool:
        """Whether the cat has had to guess, and so may not have played perfectly."""
        return any(turn.guessed for turn in self.turns)

    def allows(self, cell: Cell) -> bool:
        return self.board.is_open(cell) and cell != self.board.cat and not self.over

    def play(self, cell: Cell) -> "Game":
        """Block `cell` and let the cat answer. A move that is not allowed changes nothing."""
        return finish(self.playing(cell))

    def playing(self, cell: Cell) -> Work["Game"]:
        """Make a move as `play` does, pausing while the cat thinks."""
        if not self.allows(cell):
            return self
        board = self.board.with_barrier(cell)
        if board.trapped:
            return self.with_turn(cell, board.cat)
        # Each turn has its own stream, so that after an undo the cat answers as it did before.
        seed = f"{self.seed}/{len(self.turns)}"
        try:
            answer = self.strategy(board, Chance(seed))
            step = (yield from answer) if isinstance(answer, Generator) else answer
        except TooHardError:
            return self.with_turn(cell, ranked_steps(board, Chance(seed))[0], guessed=True)
        return self.with_turn(cell, step)

    def played_out(self, player: Callable[[Board], Cell]) -> "Game":
        """The finished game, with `player` choosing every block."""
        game = self
        while not game.over:
            game = game.play(game._checked(player(game.board)))
        return game

    def with_turn(self, block: Cell, step: Cell, *, guessed: bool = False) -> "Game":
        """Add a turn in which the cat's answer is given. A trapped cat stays where it is."""
        board = self.board.with_barrier(self._checked(block))
        if not board.trapped:
            if step not in board.open_neighbours(board.cat):
                raise _misstep(board, step)
            board = board.with_cat(step)
        return replace(self, turns=(*self.turns, Turn(block, board, guessed)))

    def rewound(self, moves: int) -> "Game":
        """The game as it was after so many moves."""
        return replace(self, turns=self.turns[:moves])

    def _checked(self, block: Cell) -> Cell:
        if not self.allows(block):
            raise InputError(f"The cell {quoted(block)} cannot be blocked now.")
        return block


def _misstep(board: Board, step: object) -> BoardError:
    if step in list(board.barriers):
        return BoardError(f"The cat stepped on a barrier, at {step}.", [step])
    if isinstance(step, list):
        return BoardError(f"A cell is a tuple, (row, column), not the list {quoted(step)}.", [])
    message = f"The cat must step to a cell beside {board.cat}, not to {quoted(step)}."
    return BoardError(message, [board.cat])
