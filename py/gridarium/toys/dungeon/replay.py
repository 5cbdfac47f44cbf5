"""The part of the dungeon's view that replays its digging."""

import math
from dataclasses import replace
from itertools import accumulate

from gridarium.core.work import Work
from gridarium.dungeon import METHODS
from gridarium.toys.common.actions import Action, Command, Task, afterwards, failing
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.view import View
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.digging import Digging
from gridarium.toys.dungeon.toy import DungeonToy
from gridarium.workshop.listing import Listing


class ReplayView(View[DungeonBoard]):
    speeds = (
        Speed("Very slow", 0.2),
        Speed("Slow", 0.08),
        Speed("Normal", 0.033),
        Speed("Fast", 0.012),
        Speed("Very fast", 0.004),
    )
    usual_speed = 2

    def __init__(self, toy: DungeonToy) -> None:
        super().__init__(toy)
        self._new_digging = toy.digging
        self.digging: Digging | None = None  # The replay, while it is on show.

    def play(self) -> Action:
        return (
            super().play()
            if self.digging and not self.digging.finished
            else self.go_to(1, super().play)
        )

    def advance(self, steps: int, deadline: float) -> Action:
        if self.digging:
            self.digging.play(steps, self.board.phases, deadline)
        return None if self.digging and not self.digging.finished else [Command.STOP, self.finish]

    def step(self, by: int = 1) -> Action:
        steps = (
            self.digging.steps if self.digging else 0 if by > 0 else self.board.phases.total() + 1
        )
        return self.go_to(max(0, steps + by))

    def next_phase(self) -> Action:
        """Go to the end of this phase, or of the next. Each press counts, however soon it comes."""

        def going() -> Task:
            steps = self.digging.steps if self.digging else 0
            ends = (end for end in accumulate(self.board.phases.values()) if end > steps)
            return replace(self.go_to(next(ends, math.inf)), gives_way=False)

        return replace(afterwards(going), pauses=True)

    def go_to(self, steps: float, then: Action = None) -> Task:
        """Show a step of the digging. Past the last comes the finished map."""

        def replaying() -> Work[Action]:
            if steps > self.board.phases.total():
                return self.finish
            failed = self.board.failure and self.digging is self.board.failure.digging
            if self.digging is None or self.digging.steps > steps or failed:
                self.digging, self.verdict = self._new_digging(self.board), None
            yield from self.digging.reaching(steps)
            return then

        return Task("Digging", replaying())

    def finish(self) -> Action:
        self.playback.playing = False
        if failure := self.board.failure:
            self.digging = failure.digging
            return failing(failure.error)
        self.digging = None
        return None

    def listing(self) -> Listing:
        others = tuple(
            f"gridarium.dungeon.{name}" for name in ("site", "lattice", "finishing.locks")
        )
        steps = self.digging.excavation.steps if self.digging else None
        return Listing(
            METHODS[self.board.settings.method].__module__, others, steps, choice="method"
        )
