"""Shows a dungeon being dug, by running its method again."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import accumulate

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.digging import Digging

DUG_OTHERWISE = (
    "This dungeon was dug by another release of Gridarium, so its digging cannot be shown. "
    "New makes one that can be watched."
)


class Replay:
    """`digging` is the replay while it is on show, and `phases` counts the steps of the whole.

    `dig` begins a board's digging, and `finish` puts the finished map back.
    """

    def __init__(
        self, board: DungeonBoard, dig: Callable[[DungeonBoard], Digging], finish: Action
    ) -> None:
        self._board, self._dig, self._finish = board, dig, finish
        self.digging: Digging | None = None
        self.phases: Counter[str] = board.phases

    @property
    def under_way(self) -> bool:
        return bool(self.digging and not self.digging.finished)

    def go_to(self, steps: float, then: Action = None) -> Task:
        """Show a step of the digging. Past the last comes the finished map."""
        return Task("Digging", self._reaching(lambda: steps, then))

    def step(self, by: int = 1) -> Task:
        def wanted() -> float:
            finished = 0 if by > 0 else self.phases.total() + 1
            return max(0, (self.digging.steps if self.digging else finished) + by)

        return Task("Digging", self._reaching(wanted))

    def next_phase(self) -> Action:
        """Go to the end of this phase, or of the next. Each press counts, however soon it comes."""

        def wanted() -> float:
            steps = self.digging.steps if self.digging else 0
            return next((end for end in accumulate(self.phases.values()) if end > steps), math.inf)

        return Task("Digging", self._reaching(wanted), gives_way=False)

    def _reaching(self, wanted: Callable[[], float], then: Action = None) -> Work[Action]:
        if not (self.phases or self._board.failure):
            yield from self._counting_steps()
        if (steps := wanted()) > self.phases.total():
            return self._finish
        failed = self._board.failure and self.digging is self._board.failure.digging
        if self.digging is None or self.digging.steps > steps or failed:
            self.digging = self._dig(self._board)
        yield from self.digging.reaching(steps)
        return then

    def _counting_steps(self) -> Work[None]:
        """Dig a stored dungeon again to count its steps, and refuse if that gives another map."""
        digging = self._dig(self._board)
        yield from digging.reaching()
        if not digging.dungeon or digging.dungeon.tiles != self._board.dungeon.tiles:
            raise InputError(DUG_OTHERWISE)
        self.phases = digging.phases
