"""Life's dealings with time: playing, jumping forwards and back, editing and undoing."""

from abc import ABC
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from time import perf_counter

from gridarium.core.errors import InputError
from gridarium.life.numbers import abbreviated
from gridarium.life.pattern import Pattern
from gridarium.life.settings import LifeSettings
from gridarium.life.start import new_pattern
from gridarium.life.universe import Snapshot, Universe
from gridarium.life.work import SLICE_SECONDS, Work, running
from gridarium.toys.common.page import Page
from gridarium.toys.common.playback import Job, Speed
from gridarium.toys.common.toy import Toy
from gridarium.toys.life.edits import Edit, applying
from gridarium.toys.life.story import Story
from gridarium.toys.life.view import View

STEPS_BACK_AT_HAND = 32
SHARE_WHILE_LOOKING = 0.2  # Of the time, for play, while the visitor pans or zooms.


def rate_of(speed: Speed) -> int:
    """Generations a second, on a screen that draws sixty frames in one."""
    return round(speed.steps / (speed.seconds or 1 / 60))


class Runner(Toy[LifeSettings, Story], ABC):
    """One `universe` runs ahead of the board, which catches up whenever `pattern` is asked for."""

    name = "life"
    settings_type = LifeSettings
    speeds = (
        *(Speed(f"{rate} a second", 1 / rate) for rate in (1, 3, 8, 20)),
        *(Speed(f"{steps:,} a frame", 0, steps) for steps in (1, 2, 8, 32, 128, 1024)),
        *(Speed(f"2^{power} a frame", 0, 2**power) for power in (14, 20, 30)),
    )
    usual_speed = 4

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.camera = self.view = View(page)
        self.universe = Universe()
        self._goal = 0  # The generation that play, or a step, is heading for.
        self._waypoints: deque[Story] = deque(maxlen=4)
        self._insisting: Job | None = None
        self._resting_until = 0.0
        self._counted: tuple[int, int] | None = None  # A generation and its population.

    @property
    def pattern(self) -> Pattern:
        """What is on screen. Too slow to ask for on every frame."""
        self._catch_up()
        return self.board.now

    @property
    def population(self) -> int:
        if not self._counted or self._counted[0] != self.universe.generation:
            self._counted = self.universe.generation, self.universe.population
        return self._counted[1]

    def _catch_up(self) -> None:
        if hasattr(self, "board") and self.board.now.generation != self.universe.generation:
            self.board = replace(self.board, now=self.board.now.as_in(self.universe))

    def deal(self, settings: LifeSettings) -> Story:
        return Story.starting(new_pattern(settings))

    def weigh(self, board: Story) -> int:
        last = board.keyframes[-1]
        return board.now.cells.nbytes + last.pattern.cells.nbytes + len(last.source)

    def commit(self, board: Story, settings: LifeSettings | None = None) -> None:
        self._catch_up()
        self._show(board, settings or self.settings)
        super().commit(board, settings)
        if board.now.notices:
            self.page.tell(" ".join(board.now.notices))

    def _show(self, board: Story, settings: LifeSettings) -> None:
        now = board.now
        if settings.engine == self.universe.engine:
            self.universe.restore(Snapshot(now.cells, now.rule, now.generation))
        else:
            self.universe = now.universe(settings.engine)
        self._goal, self._counted = now.generation, None

    def _mark(self) -> None:
        """Let Undo come back to here."""
        self._catch_up()
        self.history.record((self.settings, self.board))

    def undo(self) -> None:
        self._travel(super().undo)

    def redo(self) -> None:
        self._travel(super().redo)

    def _travel(self, through_history: Callable[[], None]) -> None:
        self._catch_up()
        before = self.settings, self.board.keyframes[0].source
        through_history()
        self._show(self.board, self.settings)
        if before != (self.settings, self.board.keyframes[0].source):
            self.view.fit()

    def attempt(self, label: str, work: Iterator[float | None], *, insist: bool = False) -> None:
        """Pause, and do some work: at once if it is quick, or else as a job.

        New work takes the place of a job, but waits behind one that was insisted on.
        """
        if self.job and self.job is self._insisting:
            work, insist = chain(self.job.work, work), True
        self.stop()
        job = Job(label, work)
        if not job.run_until(perf_counter() + SLICE_SECONDS):
            self.job, self._insisting = job, job if insist else None

    def play(self) -> None:
        def starting() -> Work[None]:
            yield from ()
            self._mark()
            self._goal, self.playback.playing = self.universe.generation, True

        self.attempt("Starting", starting())

    def play_unasked(self) -> None:
        """Start a pattern that has just arrived, if there is anything to watch."""
        self.playback.playing = self.population > 0 and not self.page.screen.reduced_motion

    def advance(self, steps: int, deadline: float) -> None:
        started = perf_counter()
        if self.view.unrest and started < self._resting_until:
            return
        # HashLife resumes an unfinished leap from its memory, so the goal must not move meanwhile.
        if not 0 < self._goal - self.universe.generation <= steps:
            self._goal = self.universe.generation + steps
        try:
            self.universe.advance_to(self._goal, deadline)
        except InputError:
            self.stop()
            raise
        self._resting_until = started + (perf_counter() - started) / SHARE_WHILE_LOOKING

    def step(self) -> None:
        self.go_to(self.universe.generation + 1)

    def stride(self) -> None:
        self.go_to(self.universe.generation + self.playback.speed.steps)

    def set_rate(self, wanted: int) -> None:
        """Take the speed that is nearest to so many generations a second."""
        self.playback.speed = min(self.speeds, key=lambda speed: abs(rate_of(speed) - wanted))

    def step_back(self) -> None:
        self.go_to(self.universe.generation - 1)

    def go_to(self, generation: int) -> None:
        self.attempt(f"Going to {abbreviated(generation)}", self._going_to(generation))

    def jump_to(self, generation: int) -> None:
        """Go there, and then bring the pattern into view."""

        def jumping() -> Work[None]:
            yield from self._going_to(generation)
            self.view.refit()

        self.attempt(f"Going to {abbreviated(generation)}", jumping())

    def _going_to(self, generation: int) -> Work[None]:
        if generation < self.board.first_generation:
            first = abbreviated(self.board.first_generation)
            raise InputError(f"This pattern starts at generation {first}, and has no past.")
        if generation > self.universe.generation:
            self._mark()
        elif generation < self.universe.generation:
            self.commit(self._nearest_before(generation))
            if generation - STEPS_BACK_AT_HAND > self.universe.generation:
                yield from running(self.universe, generation - STEPS_BACK_AT_HAND)
                self._catch_up()
                self._waypoints.append(self.board)
        yield from running(self.universe, generation)

    def _nearest_before(self, generation: int) -> Story:
        rewound = self.board.rewound(generation)
        known = chain(self._waypoints, (board for _, board in self.history.past))
        on_the_way = [
            replace(rewound, now=replace(board.now, notices=()))
            for board in known
            if board.keyframes[-1] is rewound.keyframes[-1] and board.now.generation <= generation
        ]
        return max([rewound, *on_the_way], key=lambda board: board.now.generation)

    def reset(self) -> None:
        """Back to the first generation, under the rule that is now in force."""
        self.stop()
        rule, story = self.universe.rule, self.board.rewound(self.board.first_generation)
        if rule != story.now.rule:
            story = story.edited(["rule", rule.name], story.now.under(rule))
        self.commit(story)
        self.view.refit()

    def edit(self, edit: Edit) -> None:
        self.attempt("Editing", self._editing(edit), insist=True)

    def _editing(self, edit: Edit) -> Work[None]:
        result = yield from applying(edit, self.pattern)
        self.commit(self.board.edited(edit, result))

    def show_new(self, story: Story, settings: LifeSettings) -> None:
        """Put up another pattern, from within a job."""
        self.commit(story, settings)
        self.playback.speed = self.speeds[self.usual_speed]
        self.view.fit()
        self.arrived(restored=True)

    def choose_engine(self, engine: str) -> None:
        settings = self.read_settings(self.settings.texts() | {"engine": engine})
        self.universe.engine = settings.engine
        self.settings = settings
