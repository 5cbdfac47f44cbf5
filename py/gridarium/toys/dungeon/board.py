"""What has come of a dungeon's settings: the dungeon, and perhaps a replay of its digging."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from time import perf_counter

from gridarium.dungeon import (
    Dungeon,
    DungeonSettings,
    Excavation,
    Method,
    Room,
    Step,
    TemplatesSettings,
    read_templates,
)
from gridarium.dungeon.make import FINISHING
from gridarium.dungeon.notes import Notes, with_notes

BEATS_TO_A_PHASE = 44  # In play, a phase takes about as long whether it has 5 steps or 5,000.
MOST_BEATS_TO_A_STEP = 24


class Digging:
    """A method at work. `excavation.steps` is its running generator."""

    def __init__(self, excavation: Excavation) -> None:
        self.excavation = excavation
        self.step = Step("Begin with solid rock.")
        self.steps = 0
        self.dungeon: Dungeon | None = None  # Once the method has ended, and finishing has begun.
        self.finished = False
        self._moments = self._run()
        self._owed = 0.0

    def advance(self) -> None:
        if step := next(self._moments, None):
            self.step, self.steps = step, self.steps + 1
        else:
            self.finished = True

    def play(self, beats: float, phases: Counter[str], deadline: float) -> None:
        """Take the steps that fit in some beats. `phases` counts the steps under each caption."""
        self._owed = min(self._owed, BEATS_TO_A_PHASE) + beats
        while not self.finished and perf_counter() < deadline:
            cost = BEATS_TO_A_PHASE / max(1, phases[self.step.caption])
            if not self.dungeon:
                cost = min(cost, MOST_BEATS_TO_A_STEP)
            if self._owed < cost:
                return
            self._owed -= cost
            self.advance()

    def _run(self) -> Iterator[Step]:
        yield from self.excavation.steps
        for caption, dungeon in zip(FINISHING, self.excavation.finishing(), strict=True):
            self.dungeon = dungeon
            yield Step(caption)


class Board:
    """A dungeon is made in full first, which shows whether it can be, and only then replayed."""

    def __init__(self, settings: DungeonSettings, method: Method, templates: str = "") -> None:
        self.settings, self.method = settings, method
        self.templates = templates  # A designer's own, as typed.
        self.dungeon: Dungeon | None = None
        self.opened = False  # It came from a file, so there is no digging to watch.
        self.room_id = 0
        self.notes: Notes = {}
        self.phases: Counter[str] = Counter()
        self.digging: Digging | None = self._fresh_digging()

    @property
    def room(self) -> Room | None:
        """The room whose entry is on show."""
        rooms = self.dungeon.rooms if self.dungeon else ()
        return next((room for room in rooms if room.id == self.room_id), None)

    def take(self, dungeon: Dungeon) -> None:
        self.dungeon, self.digging, self.opened = dungeon, None, True

    def reworded(self, notes: Notes) -> "Board":
        """A copy with more of a game master's own words."""
        assert self.dungeon
        board = copy(self)
        board.dungeon, board.notes = with_notes(self.dungeon, notes), {**self.notes, **notes}
        return board

    def start_again(self) -> None:
        self.digging, self.phases = self._fresh_digging(), Counter()

    def making(self) -> Iterator[None]:
        while self.dungeon is None and (digging := self.digging):
            digging.advance()
            if digging.finished and digging.dungeon:
                self.dungeon, self.digging = with_notes(digging.dungeon, self.notes), None
            else:
                self.phases[digging.step.caption] += 1
                yield

    def replaying(self, steps: int) -> Iterator[None]:
        """Go to a step of the digging. One past the last is the finished map."""
        if self.digging is None or self.digging.steps > steps:
            self.digging = self._fresh_digging()
        while self.digging.steps < steps and not self.digging.finished:
            self.digging.advance()
            yield
        if self.digging.finished:
            self.digging = None

    def next_phase(self) -> int:
        """The step that ends this phase, or the next one if this one is at its end."""
        steps, end = self.digging.steps if self.digging else 0, 0
        for length in self.phases.values():
            if (end := end + length) > steps:
                return end
        return end + 1

    def _fresh_digging(self) -> Digging:
        own = self.templates and isinstance(self.settings, TemplatesSettings)
        templates = read_templates(self.templates) if own else ()
        return Digging(Excavation(self.settings, self.method, templates))
