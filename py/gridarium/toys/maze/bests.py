"""The best times and stars in Play, and which walks may set them."""

import re
import zlib

from gridarium.maze.play.rounds import LAST_STAGE, Round
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.maze.toy import MazeBoard

_TIMES, _STARS = "maze/time/", "maze/stars/"
_OLD_TIMES = "maze/best/"  # The best times of format 2, whose stages and dailies were other mazes.
_OWN_WALKS = "maze/own-walks"
_PLAIN, _LIT, _HELPED = "plain", "lantern", "helped"
_STAGES = [Round(stage, "", lit) for stage in range(LAST_STAGE, 0, -1) for lit in (False, True)]


class Bests:
    """The records of Play. A walk counts only if it began on this device and had no help.

    A walk counts as one by lantern only if every step was taken by lantern.
    """

    def __init__(self, page: Page) -> None:
        self._page = page

    def seconds(self, played: Round, *, old: bool = False) -> float | None:
        text = self._page.records.get(_key(played, old=old))
        return float(text) if re.fullmatch(r"[0-9]{1,9}(\.[0-9])?", text) else None

    def on(self, board: MazeBoard) -> float | None:
        """The time to beat on a board."""
        if not (played := board.round):
            return None
        lit = played.lantern and not board.is_dark
        return self.seconds(Round(played.stage, played.daily, lit), old=not board.is_dealt)

    def stars(self, stage: int) -> int:
        text = self._page.records.get(f"{_STARS}{stage}")
        return int(text) if text in ("1", "2", "3") else 0

    def finished(self, *, old: bool = False) -> list[Round]:
        """The stages that have a best, the furthest first."""
        return [each for each in _STAGES if self.seconds(each, old=old) is not None]

    def has_old_daily(self, day: str) -> bool:
        return any(self._page.records.get(_OLD_TIMES + day + lit) for lit in ("", "/lantern"))

    def next_stage(self) -> int:
        stages = (each.stage for each in self.finished() + self.finished(old=True))
        return min(max(stages, default=0) + 1, LAST_STAGE)

    def counts(self, board: MazeBoard) -> bool:
        return self._noted().get(_fingerprint(board)) in (_PLAIN, _LIT)

    def note_help(self, board: MazeBoard) -> None:
        self._note(board, _HELPED)

    def note_steps(self, before: MazeBoard, after: MazeBoard, *, won: bool) -> bool:
        """Record the steps between two boards, and say whether they set a new best."""
        kind = self._noted().get(_fingerprint(after))
        if not (after.round and after.trail) or kind == _HELPED:
            return False
        beginning = not (before.trail and before.trail.moves)
        if not (beginning or kind):
            return False
        lit = after.round.lantern and (beginning or kind == _LIT) and not after.is_dark
        self._note(after, _LIT if lit else _PLAIN)
        played, old = Round(after.round.stage, after.round.daily, lit), not after.is_dealt
        best = self.seconds(played, old=old)
        if improved := won and (best is None or after.trail.seconds < best):
            self._page.records.put(_key(played, old=old), f"{after.trail.seconds:.1f}", Kind.LOWEST)
        return improved

    def note_stars(self, stage: int, stars: int) -> None:
        self._page.records.put(f"{_STARS}{stage}", str(max(stars, self.stars(stage))), Kind.HIGHEST)

    def _noted(self) -> dict[str, str]:
        """The kind of walk in each maze.

        If a merged backup gives two kinds, the helped one wins.
        """
        marks = re.findall(r"(\w+):(\w+)", self._page.records.get(_OWN_WALKS))
        return dict(sorted(marks, key=lambda mark: (mark[1] == _HELPED, mark[1] == _PLAIN)))

    def _note(self, board: MazeBoard, kind: str) -> None:
        noted = (self._noted() | {_fingerprint(board): kind}).items()
        self._page.records.put(_OWN_WALKS, " ".join(map(":".join, noted)), Kind.MARKS)


def _key(played: Round, *, old: bool) -> str:
    folder = _OLD_TIMES if old else _TIMES
    return f"{folder}{played.daily or played.stage}{'/lantern' * played.lantern}"


def _fingerprint(board: MazeBoard) -> str:
    dealt = repr(board.kept) if board.is_dealt else ""
    return f"{zlib.crc32((repr(board.settings.unusual_texts()) + dealt).encode()):08x}"
