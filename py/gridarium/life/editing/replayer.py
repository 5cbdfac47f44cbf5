"""The one universe that runs timelines, and the generations that it remembers on the way."""

from dataclasses import replace
from typing import NamedTuple

from gridarium.core.snapshot import refusing_damage
from gridarium.core.work import Work, finish
from gridarium.life.editing.edits import Edit, applying
from gridarium.life.editing.timeline import Timeline
from gridarium.life.pattern import Pattern
from gridarium.life.universe import Moment, Universe, advancing

STEPS_BACK_AT_HAND = 32  # A checkpoint is kept this many generations back, so Step back is quick.
MOST_CHECKPOINTS = 200
MOST_BYTES = 200_000_000


class Checkpoint(NamedTuple):
    """What `start` becomes after some edits. It serves any timeline that begins in the same way."""

    start: Pattern
    edits: tuple[tuple[int, Edit], ...]
    pattern: Pattern


class Replayer:
    """Runs a timeline to any generation. It is only a cache: the timeline alone defines a board."""

    def __init__(self, timeline: Timeline) -> None:
        self.universe, self.timeline = Universe(), timeline
        self._made = 0  # How many of the timeline's edits the universe has had.
        self._pattern = timeline.start
        self._checkpoints: list[Checkpoint] = []
        self._counted: tuple[tuple[int, int], int] | None = None

    @property
    def generation(self) -> int:
        return self.universe.generation

    @property
    def pattern(self) -> Pattern:
        """The pattern on screen. This is too slow to ask for on every frame."""
        if self._pattern.generation != self.generation:
            self._pattern = self._pattern.as_in(self.universe)
        return self._pattern

    @property
    def population(self) -> int:
        if not self._counted or self._counted[0] != (self.generation, self._made):
            self._counted = (self.generation, self._made), self.universe.population
        return self._counted[1]

    @property
    def history(self) -> tuple[int, tuple[tuple[int, Edit], ...]]:
        """A value that stays equal while the pattern on screen runs, and changes with an edit."""
        return id(self.timeline.start), self.timeline.edits[: self._made]

    def is_at(self, timeline: Timeline, generation: int) -> bool:
        return self.timeline is timeline and self.generation == generation and not self._edit_due()

    def move_near(self, timeline: Timeline, generation: int) -> None:
        """Go at once to the latest known point that is on the way to a generation."""
        if self.is_at(timeline, generation):
            return

        def progress(
            start: Pattern, edits: tuple[tuple[int, Edit], ...], at: int
        ) -> tuple[int, int]:
            upcoming = timeline.edits[len(edits) : len(edits) + 1]
            same = start is timeline.start and timeline.edits[: len(edits)] == edits
            on_the_way = same and at <= generation and all(at <= due for due, _ in upcoming)
            return (at, len(edits)) if on_the_way else (-1, 0)

        known = [Checkpoint(timeline.start, (), timeline.start), *self._checkpoints]
        best = max(known, key=lambda it: progress(it.start, it.edits, it.pattern.generation))
        here = progress(self.timeline.start, self.timeline.edits[: self._made], self.generation)
        if here < (best.pattern.generation, len(best.edits)):
            self.remember()
            self._load(replace(best.pattern, notices=()))
            self._made = len(best.edits)
        self.timeline = timeline

    def reaching(self, timeline: Timeline, generation: int) -> Work[None]:
        going_back = generation < self.generation
        self.move_near(timeline, generation)
        if going_back and generation - STEPS_BACK_AT_HAND > self.generation:
            yield from self._running(generation - STEPS_BACK_AT_HAND)
        yield from self._running(generation)

    def advance(self, generation: int, deadline: float) -> None:
        """Play towards a generation until the deadline."""
        while self._edit_due():
            finish(self._editing())
        if self.universe.advance_to(self._next_stop(generation), deadline) and self._edit_due():
            self.advance(generation, deadline)

    def remember(self) -> None:
        """Keep the cells that are on screen, so that coming back to them is quick."""
        kept, pattern = self._checkpoints, self.pattern
        if not kept or kept[-1].pattern is not pattern:
            kept.append(Checkpoint(self.timeline.start, self.timeline.edits[: self._made], pattern))
        while (
            len(kept) > MOST_CHECKPOINTS
            or sum(it.pattern.cells.nbytes for it in kept[:-2]) > MOST_BYTES
        ):
            del kept[0]

    def _running(self, generation: int) -> Work[None]:
        while self._edit_due() or self.generation < generation:
            self.remember()
            if self._edit_due():
                yield from self._editing()
                yield None
            else:
                yield from advancing(self.universe, self._next_stop(generation))

    def _next_stop(self, generation: int) -> int:
        return min(
            [generation, *(at for at, _ in self.timeline.edits[self._made : self._made + 1])]
        )

    def _edit_due(self) -> bool:
        return self._next_stop(self.generation + 1) <= self.generation

    def _editing(self) -> Work[None]:
        with refusing_damage():
            self._load((yield from applying(self.timeline.edits[self._made][1], self.pattern)))
        self._made += 1

    def _load(self, pattern: Pattern) -> None:
        self.universe.restore(Moment(pattern.cells, pattern.rule, pattern.generation))
        self._pattern, self._counted = pattern, None
