"""A game of Surround the Cat: the deal, and the rules of a turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gridarium.cat.board import Board
from gridarium.cat.cats import classic, kitten
from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.core.settings import Settings, seed_setting, setting

Strategy = Callable[[Board, Chance], Cell]

CATS: dict[str, Strategy] = {"kitten": kitten.choose, "classic": classic.choose}


@dataclass(frozen=True)
class CatSettings(Settings):
    cat: str = setting(
        "classic", "Which cat you play against.", choices={name: name.title() for name in CATS}
    )
    seed: int = seed_setting()


@dataclass(frozen=True)
class Game:
    """A position and the moves that led to it. Playing a move returns a new game."""

    board: Board
    strategy: Strategy
    seed: int
    moves: tuple[Cell, ...] = ()

    @property
    def over(self) -> bool:
        return self.board.escaped or self.board.trapped

    def allows(self, cell: Cell) -> bool:
        return self.board.is_open(cell) and cell != self.board.cat and not self.over

    def play(self, cell: Cell) -> "Game":
        """Block `cell` and let the cat answer. A move that is not allowed changes nothing."""
        if not self.allows(cell):
            return self
        board = self.board.with_barrier(cell)
        if not board.trapped:
            # Each turn has its own stream, so a replay or an undo meets the same answers.
            chance = Chance(f"{self.seed}/{len(self.moves)}")
            board = board.with_cat(self.strategy(board, chance))
        return replace(self, board=board, moves=(*self.moves, cell))


def new_game(settings: CatSettings) -> Game:
    """The classic deal: 9x9, the cat in the centre, and six barriers at random."""
    empty = Board(9, (4, 4), frozenset())
    cells = Chance(settings.seed).shuffled(cell for cell in empty.cells() if cell != empty.cat)
    return Game(replace(empty, barriers=frozenset(cells[:6])), CATS[settings.cat], settings.seed)
