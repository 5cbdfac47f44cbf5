"""A game as the page keeps it: how it is saved, and whether it may set a best."""

import zlib
from dataclasses import dataclass

from gridarium.cat import CatSettings, Game
from gridarium.cat.deals import game_on
from gridarium.cat.positions import read_cell, read_position, write_position
from gridarium.core.errors import InputError
from gridarium.toys.common.page import Page
from gridarium.toys.common.snapshot import DAMAGED, State

OWN_GAMES_KEY = "cat/own-games"
OWN_GAMES_KEPT = 12  # Each open tab may have one.


@dataclass(frozen=True)
class Attempt:
    """A game is `unaided` until it meets the coach or Undo. One from a link never is."""

    game: Game
    unaided: bool = True


def save_attempt(attempt: Attempt) -> State:
    """The deal and both sides' moves, so that opening it again needs no search."""
    game = attempt.game
    if attempt.unaided and not game.turns:
        return {}
    turns = [[turn.block, turn.board.cat] for turn in game.turns]
    return {"start": write_position(game.start), "turns": turns}


def restore_game(settings: CatSettings, state: State) -> Game:
    """Every move is checked against the rules, which also bounds how many there can be."""
    try:
        game = game_on(read_position(state["start"]), settings)
        for turn in state["turns"]:
            block, step = (read_cell(cell, game.start.size, "A move") for cell in turn)
            game = game.with_turn(block, step)
    except InputError:
        raise InputError(DAMAGED) from None
    return game


class Scorebook:
    """The bests, and the unaided games that were played in this browser.

    A reload opens the same text as a link does. Only a game that is noted here, exactly as it
    stands, is known to be the visitor's own, and may go on to set a best.
    """

    def __init__(self, page: Page) -> None:
        self._page = page

    def best(self, settings: CatSettings) -> int | None:
        text = self._page.records.get(_best_key(settings), "")
        return int(text) if text.isdecimal() and len(text) <= 3 else None

    def record_win(self, settings: CatSettings, moves: int) -> bool:
        """Say whether it is a new best."""
        best = self.best(settings)
        if improved := best is None or moves < best:
            self._page.store(_best_key(settings), str(moves))
        return improved

    def is_own(self, settings: CatSettings, game: Game) -> bool:
        return _fingerprint(settings, game) in self._own_games()

    def remember(self, settings: CatSettings, game: Game) -> None:
        own = [*self._own_games(), _fingerprint(settings, game)]
        self._page.store(OWN_GAMES_KEY, " ".join(own[-OWN_GAMES_KEPT:]))

    def forget(self, settings: CatSettings, game: Game) -> None:
        own, gone = self._own_games(), _fingerprint(settings, game)
        if gone in own:
            self._page.store(OWN_GAMES_KEY, " ".join(each for each in own if each != gone))

    def _own_games(self) -> list[str]:
        return self._page.records.get(OWN_GAMES_KEY, "").split()


def _best_key(settings: CatSettings) -> str:
    if settings.puzzle:
        return f"cat/best/puzzle/{settings.puzzle}"
    if settings.daily:
        return f"cat/best/daily/{settings.daily}"
    board = f"{settings.difficulty}/{settings.size}/{settings.barrier_count}"
    return f"cat/best/{settings.cat}/{board}"


def _fingerprint(settings: CatSettings, game: Game) -> str:
    text = repr((_best_key(settings), game.seed, game.start.rows(), game.moves, game.board.cat))
    return f"{zlib.crc32(text.encode()):08x}"
