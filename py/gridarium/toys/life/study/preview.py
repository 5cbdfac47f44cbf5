"""What a piece in hand would lead to, if it were put down where it is."""

from time import perf_counter

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.analysis.outcomes import Outcomes
from gridarium.life.analysis.search import searchable
from gridarium.toys.life.editor import Editor

MOST_CELLS = 3_000
# Seconds: how long the piece must lie still first, and how long to work in one frame.
REST, SLICE = 0.12, 0.01


class Preview:
    """Finds a piece's outcome between frames, so that moving the piece never has to wait."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._replayer = editor, editor.replayer
        self.words, self._rested = "", 0.0
        self._subject: object = None
        self._work: Work[None] | None = None
        self._outcomes: Outcomes | None = None

    def advance(self, elapsed: float) -> bool:
        """Work on the preview for a moment, and say whether there is more to do."""
        piece, replayer = self._editor.piece, self._replayer
        subject = piece and (piece.edit, replayer.generation, replayer.history)
        if subject != self._subject:
            self._subject, self.words, self._rested = subject, "", 0.0
            self._work = self._finding() if piece else None
        elif self._work and (rested := self._rested + elapsed) < REST:
            self._rested = rested
        elif self._work:
            self._rested, deadline = REST, perf_counter() + SLICE
            if not any(perf_counter() > deadline for _ in self._work):
                self._work = None
        return self._work is not None

    def _finding(self) -> Work[None]:
        piece, rule = self._editor.piece, self._replayer.universe.rule
        if not piece or rule.grid.bounded or rule.markings or rule.strobes:
            return
        if not 0 < self._replayer.population <= MOST_CELLS - piece.cells.population:
            return
        try:
            if not self._outcomes or self._outcomes.rule != rule:
                self._outcomes = Outcomes(searchable(rule))
        except InputError:  # There is no census under this rule.
            return
        _, self.words = yield from self._outcomes.finding(
            self._replayer.pattern.cells | piece.cells
        )
