"""A method at work, a step at a time: to make a dungeon, and again to watch it being made."""

import math
from collections import Counter
from time import perf_counter

from gridarium.core.work import Work
from gridarium.dungeon.make import Excavation
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.site import Step

BEATS_TO_A_PHASE = 44  # In play, a phase takes about as long whether it has 5 steps or 5,000.
MOST_BEATS_TO_A_STEP = 24


class Digging:
    """`excavation.steps` is the running generator. `phases` counts the steps under each caption."""

    def __init__(self, excavation: Excavation) -> None:
        self.excavation = excavation
        self.step = Step("Begin with solid rock.")
        self.steps = 0
        self.phases: Counter[str] = Counter()
        self.adventure: Adventure | None = None  # None until the digging is finished.
        self.finished = False
        self._moments = excavation.remaining()
        self._owed = 0.0

    @property
    def dungeon(self) -> Dungeon | None:
        """The top floor, once the method has ended and finishing has begun."""
        return self.excavation.dungeon

    def advance(self) -> None:
        """Take the next step, or do a little of the work that comes before it."""
        try:
            step = next(self._moments)
        except StopIteration as end:
            self.adventure, self.finished = end.value, True
            return
        if step:
            self.step, self.steps = step, self.steps + 1
            self.phases[step.caption] += 1

    def reaching(self, steps: float = math.inf) -> Work[None]:
        while self.steps < steps and not self.finished:
            self.advance()
            yield None

    def play(self, beats: float, phases: Counter[str], deadline: float) -> None:
        """Take the steps that fit in some beats. `phases` are those of the whole digging."""
        self._owed = min(self._owed, BEATS_TO_A_PHASE) + beats
        while not self.finished and perf_counter() < deadline:
            cost = BEATS_TO_A_PHASE / max(1, phases[self.step.caption])
            if not self.dungeon:
                cost = min(cost, MOST_BEATS_TO_A_STEP)
            if self._owed < cost:
                return
            before = self.steps
            self.advance()
            self._owed -= cost * (self.steps - before)
