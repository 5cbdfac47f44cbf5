"""The bests, and which games may set one."""

import zlib
from typing import NamedTuple

from gridarium.cat import CatSettings, ladder
from gridarium.toys.cat.toy import CatBoard
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind

OWN_GAMES = "cat/own-games"
HELPED_DEALS = "cat/helped-deals"
DAILY_TRIES = "cat/daily-tries/"
DAILY_GAMES = "cat/daily-games/"  # Each position that was played, with the number of its try.
DAILY_HELP = "cat/daily-help/"  # The first try that help could have served.


class Attempt(NamedTuple):
    """Which try at a daily board a game is, from 1."""

    number: int
    helped: bool


class Scorebook:
    """The records of the cat's games.

    A game is unaided until it uses the coach or Undo, and a game from someone else's link never is.

    A reload opens the same text as a link does. So a game with moves is unaided only if it is noted
    here exactly as it stands, and one without moves unless it is noted as helped.
    """

    def __init__(self, page: Page) -> None:
        self._page = page

    def best(self, settings: CatSettings) -> int | None:
        return self._number(_best_key(settings))

    def tries(self, day: str) -> int:
        """How many games have been begun on a daily board."""
        return self._number(DAILY_TRIES + day) or 0

    def attempt(self, board: CatBoard) -> Attempt:
        """Which try at its daily board a game is, and whether it had help.

        Help in an earlier try counts, as the board is the same.
        """
        day, mark = board.settings.daily or "", _fingerprint(board)
        noted = (each.partition(":") for each in self._noted(DAILY_GAMES + day))
        tries = [int(n) for game, _, n in noted if game == mark and n.isdecimal() and len(n) < 4]
        number = tries[-1] if tries else self.tries(day)
        first_helped = self._number(DAILY_HELP + day) or number + 1
        return Attempt(number, first_helped <= number or not self.unaided(board))

    def unaided(self, board: CatBoard) -> bool:
        if board.game.turns:
            return _fingerprint(board) in self._noted(OWN_GAMES)
        return _fingerprint(board) not in self._noted(HELPED_DEALS)

    def note_help(self, board: CatBoard) -> None:
        """Record that the player has had help. The result of a game that is already over stands."""
        if (day := board.settings.daily) and not self._number(DAILY_HELP + day):
            under_way = board.game.turns and not board.game.over
            first = self.attempt(board).number if under_way else self.tries(day) + 1
            self._page.records.put(DAILY_HELP + day, str(min(first, 999)), Kind.LOWEST)
        if not board.game.turns:
            self._note(HELPED_DEALS, board, present=True)
        elif not board.game.over:
            self._note(OWN_GAMES, board, present=False)

    def note_fresh_start(self, board: CatBoard) -> None:
        self._note(HELPED_DEALS, board, present=False)

    def note_move(self, before: CatBoard, after: CatBoard) -> bool:
        """Record a move, and say whether it set a new best."""
        if (day := after.settings.daily) and not before.game.turns:
            tries = min(self.tries(day) + 1, 999)
            self._page.records.put(DAILY_TRIES + day, str(tries), Kind.HIGHEST)
        if day:
            number = self.attempt(before).number if before.game.turns else self.tries(day)
            marks = [*self._noted(DAILY_GAMES + day), f"{_fingerprint(after)}:{number}"]
            self._page.records.put(DAILY_GAMES + day, " ".join(marks), Kind.MARKS)
        if not self.unaided(before):
            return False
        self._note(OWN_GAMES, before, present=False)
        self._note(OWN_GAMES, after, present=True)
        moves, best = len(after.game.turns), self.best(after.settings)
        # The ladder deals no board that is won so soon, so such a best could never be beaten.
        fluke = ladder.harder(after.settings) and moves < ladder.FEWEST_MOVES
        won = after.game.board.trapped and not (after.game.guessed or fluke)
        if improved := won and (best is None or moves < best):
            self._page.records.put(_best_key(after.settings), str(moves), Kind.LOWEST)
        return improved

    def _number(self, key: str) -> int | None:
        text = self._page.records.get(key)
        return int(text) if text.isdecimal() and len(text) <= 3 else None

    def _noted(self, key: str) -> list[str]:
        return self._page.records.get(key).split()

    def _note(self, key: str, board: CatBoard, *, present: bool) -> None:
        mark = _fingerprint(board)
        marks = [each for each in self._noted(key) if each != mark] + [mark] * present
        self._page.records.put(key, " ".join(marks), Kind.MARKS)


def _best_key(settings: CatSettings) -> str:
    if settings.puzzle:
        return f"cat/best/puzzle/{settings.puzzle}"
    if settings.daily:
        return f"cat/best/daily/{settings.daily}"
    board = f"{settings.difficulty}/{settings.size}/{settings.barrier_count}"
    return f"cat/best/{settings.cat}/{board}"


def _fingerprint(board: CatBoard) -> str:
    settings, game = board
    text = repr((_best_key(settings), game.seed, game.start.rows(), game.moves, game.board.cat))
    return f"{zlib.crc32(text.encode()):08x}"
