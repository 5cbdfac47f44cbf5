"""The cat's boards and moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridarium.cat import Board, CatSettings, Game, ladder
from gridarium.cat.deals import dealing, game_on
from gridarium.cat.positions import read_cell, read_position, write_position
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.core.snapshot import DAMAGED, Snapshot
from gridarium.core.work import Work
from gridarium.toys.common.actions import Move, Set
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary, Toy
from gridarium.workshop.cat import strategy_in
from gridarium.workshop.user_code import UserCode


class CatBoard(NamedTuple):
    settings: CatSettings
    game: Game

    def rewound(self, moves: int) -> "CatBoard":
        return self._replace(game=self.game.rewound(moves))


@dataclass(frozen=True)
class Block(Move):
    """The move that blocks a cell. `shown` is set when the coach makes it."""

    cell: Cell
    shown: bool = False
    label = "Thinking"

    @property
    def pauses(self) -> bool:
        return not self.shown


@dataclass(frozen=True)
class NewBoard(Set):
    """A deal whose seed was picked at random, so a later seed may be used for a better game."""


@dataclass(frozen=True)
class Rewind(Move):
    """Take the game up again after so many moves."""

    moves: int


@dataclass(frozen=True)
class SetOut(Move):
    """Put up a game that was played elsewhere."""

    game: Game


class CatToy(Toy[CatBoard]):
    name = "cat"

    def __init__(self, page: Page, program: UserCode | None = None) -> None:
        super().__init__(page, program)
        self.strategy = strategy_in(program) if program else None

    def blank(self) -> CatBoard:
        return CatBoard(CatSettings(), game_on(Board(9, (4, 4)), CatSettings()))

    def read(self, snapshot: Snapshot) -> Work[CatBoard]:
        """Read a stored game.

        Every move is checked against the rules, which also bounds how many there can be.
        """
        texts, state = snapshot.seeded(), snapshot.state
        if not (snapshot.settings or state):
            texts["barriers"] = str(ladder.BARRIERS[0])
        settings = CatSettings.parse(texts)
        if not state:
            if "seed" not in snapshot.settings:
                settings = yield from ladder.choosing_seed(settings)
            return (yield from self._dealing(settings))
        try:
            game = game_on(read_position(state["start"]), settings, self.strategy)
            for number, turn in enumerate(state["turns"]):
                block, step = (read_cell(cell, game.start.size, "A move") for cell in turn)
                game = game.with_turn(block, step, guessed=number in state.get("guessed", ()))
        except InputError:
            raise InputError(DAMAGED) from None
        return CatBoard(settings, game)

    def write(self, board: CatBoard) -> Snapshot:
        """The deal and both sides' moves, so that opening it again needs no search."""
        turns = [[turn.block, turn.board.cat] for turn in board.game.turns]
        state: dict[str, object] = (
            {"start": write_position(board.game.start), "turns": turns} if turns else {}
        )
        if board.game.guessed:
            state["guessed"] = [n for n, turn in enumerate(board.game.turns) if turn.guessed]
        return Snapshot(board.settings.unusual_texts(), state)

    def apply(self, board: CatBoard, move: Move) -> Work[CatBoard]:
        match move:
            case NewBoard(texts):
                chosen = yield from ladder.choosing_seed(_changed(board.settings, texts))
                return (yield from self._dealing(chosen))
            case Set(texts):
                return (yield from self._dealing(_changed(board.settings, texts)))
            case Block(cell):
                return board._replace(game=(yield from board.game.playing(cell)))
            case Rewind(moves):
                return board.rewound(moves)
            case SetOut(game):
                return board._replace(game=game)
        raise TypeError(move)

    def _dealing(self, settings: CatSettings) -> Work[CatBoard]:
        return CatBoard(settings, game_on((yield from dealing(settings)), settings, self.strategy))

    def is_another(self, before: CatBoard, move: Move, after: CatBoard) -> bool:
        return isinstance(move, Set | SetOut)

    def dropped(self, before: CatBoard, move: Move, after: CatBoard) -> str:
        return "Your last try is set aside." if isinstance(move, Rewind) else ""

    def worth_keeping(self, move: Move, after: CatBoard) -> bool:
        return isinstance(move, Block)

    def summary(self, board: CatBoard) -> Summary:
        settings, moves = board.settings, len(board.game.turns)
        name = f"{settings.cat.title()} cat, {settings.size}×{settings.size}"
        if settings.puzzle or settings.daily:
            name = f"Puzzle {settings.puzzle}" if settings.puzzle else f"Daily, {settings.daily}"
        ending = (
            "trapped in" if board.game.board.trapped else "lost in" if board.game.over else "move"
        )
        return Summary(f"{name}: {ending} {moves}" if moves else name)

    def earlier(self, board: CatBoard) -> Sequence[CatBoard]:
        return [board.rewound(moves) for moves in range(len(board.game.turns))]


def _changed(settings: CatSettings, texts: Mapping[str, str]) -> CatSettings:
    """The settings after a change.

    Any change leaves a puzzle or a daily board, and a new kind of board gets its usual number of
    barriers.
    """
    cleared = ["puzzle", "daily", *(["barriers"] if {"size", "difficulty"} & set(texts) else [])]
    return settings.changed({**dict.fromkeys(cleared, ""), **texts})
