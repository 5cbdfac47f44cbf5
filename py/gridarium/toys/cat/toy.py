"""Surround the Cat: clicks become moves, and the coach answers questions."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from time import perf_counter

from gridarium.cat import CatSettings, Game
from gridarium.cat.cats import Strategy
from gridarium.cat.coach import hinting
from gridarium.cat.deals import dealing, game_on
from gridarium.cat.puzzles import PUZZLE_PATIENCE
from gridarium.cat.searches import Search, searching
from gridarium.cat.solver import PATIENCE, TooHardError
from gridarium.cat.thinking import Thinking
from gridarium.core.search import Cell
from gridarium.core.work import finish
from gridarium.draw.scene import Point, Scene
from gridarium.pictures.cat.coats import COATS
from gridarium.pictures.cat.layout import cell_at
from gridarium.toys.cat import words
from gridarium.toys.cat.advice import LOST, Advice
from gridarium.toys.cat.attempt import Attempt, Scorebook, restore_game, save_attempt
from gridarium.toys.cat.panel import cat_panel
from gridarium.toys.cat.view import View
from gridarium.toys.common.listing import Listing
from gridarium.toys.common.page import Page, Pointer
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.snapshot import State
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.widgets import Panel

HEAD_START = 0.05  # Seconds.


class CatToy(Toy[CatSettings, Attempt]):
    name = "cat"
    settings_type = CatSettings
    speeds = (Speed("Slow", 1.6), Speed("Normal", 0.8), Speed("Fast", 0.35))
    usual_speed = 1

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.scores = Scorebook(page)
        self.view = View()
        self.showing_search = self.showing_puzzles = False
        self.replay: Attempt | None = None  # The game that Play is retracing.
        self._waiting: list[Cell] = []  # Blocks that the cat has yet to answer.
        self._wanted: CatSettings | None = None  # Settings whose board is being dealt.

    @property
    def game(self) -> Game:
        return self.board.game

    @property
    def patience(self) -> int:
        return PUZZLE_PATIENCE if self.settings.puzzle else PATIENCE

    def strategy(self) -> Strategy:
        """The function that moves the cat."""
        return self.game.strategy

    # Dealing and saving.

    def deal(self, settings: CatSettings) -> Attempt:
        return finish(self._dealing(settings))

    def configure(self, settings: CatSettings) -> None:
        if not hasattr(self, "board"):  # There is no page to keep responsive yet.
            super().configure(settings)
            return

        def work() -> Iterator[None]:
            self._arrive((yield from self._dealing(settings)), settings, restored=False)

        self.stop()
        self._wanted = settings
        self.begin("Dealing", work())

    def change_setting(self, name: str, text: str) -> None:
        """Any change leaves a puzzle or daily board. A new kind of board has its usual barriers."""
        settings = self._wanted if self.job and self._wanted else self.settings
        cleared = ["puzzle", "daily", *(["barriers"] if name in ("size", "difficulty") else [])]
        texts = settings.texts() | dict.fromkeys(cleared, "") | {name: text}
        self.configure(self.read_settings(texts))

    def _dealing(self, settings: CatSettings) -> Thinking[Attempt]:
        try:
            return Attempt(game_on((yield from dealing(settings)), settings))
        finally:
            if self._wanted is settings:
                self._wanted = None

    def save(self) -> State:
        return save_attempt(self.board)

    def restore(self, settings: CatSettings, state: State) -> Attempt:
        game = restore_game(settings, state)
        return Attempt(game, unaided=self.scores.is_own(settings, game))

    def arrived(self, *, restored: bool) -> None:
        self.replay = None
        for moves in range(len(self.game.turns)):  # So that Undo walks back through a saved game.
            self.history.record((self.settings, Attempt(self.game.rewound(moves), unaided=False)))
        self._show()

    # Moves.

    def point(self, pointer: Pointer) -> None:
        cell = cell_at(self.game.board, pointer.at)
        hovering = pointer.phase in ("hover", "down", "move")
        self.view.hover = cell if hovering and cell and self.game.allows(cell) else None
        if pointer.phase == "up":
            self.view.cursor = None
            if cell:
                self.block(cell)

    def block(self, cell: Cell) -> None:
        """Play a move. One that comes while the cat is thinking waits its turn."""
        if self.job and self._waiting:
            self._waiting.append(cell)
        elif self.game.allows(cell) and not (self.job and self._wanted):
            self.stop()
            self.replay, self._waiting = None, [cell]
            self.begin("Thinking", self._answering())

    def _answering(self) -> Iterator[None]:
        while self._waiting:
            if self.game.allows(self._waiting[0]):
                yield from self._playing(self._waiting[0])
            self._waiting.pop(0)

    def _playing(self, cell: Cell) -> Iterator[None]:
        game = yield from replace(self.game, strategy=self.strategy()).playing(cell)
        unaided = self.board.unaided
        if unaided:
            self.scores.forget(self.settings, self.game)
            self.scores.remember(self.settings, game)
        won = unaided and game.board.trapped
        new_best = won and self.scores.record_win(self.settings, len(game.turns))
        self.commit(Attempt(game, unaided))
        self._show(moved=True, new_best=new_best)

    def stop(self) -> None:
        super().stop()
        self._waiting, self._wanted = [], None

    def undo(self) -> None:
        self._revisit(super().undo)

    def redo(self) -> None:
        self._revisit(super().redo)

    def _revisit(self, travel: Callable[[], None]) -> None:
        self._accept_help()
        travel()
        self.replay = None
        self._accept_help()
        self._show()

    def rewind(self, moves: int) -> None:
        """Take the game up again from an earlier move."""
        self.stop()
        self._accept_help()
        self.replay = None
        self.commit(Attempt(self.game.rewound(moves), unaided=False))
        self._show()

    # The coach.

    def ask(self, question: Callable[[Game], Thinking[Advice]]) -> None:
        """Put a question to the coach, once the cat has answered every block."""
        if not (self.job and self._waiting):
            self.stop()
        answering, over = self.job.work if self.job else (), self.game.over

        def work() -> Iterator[float | None]:
            yield from answering
            if self.game.over != over:
                return  # The game ended before the question could be put.
            self._accept_help()
            self.view.advise((yield from question(self.game)))

        self.begin("Solving", work())

    def _accept_help(self) -> None:
        if not self.game.over:  # A result stands, whatever is looked at afterwards.
            self.scores.forget(self.settings, self.game)
            self.board = replace(self.board, unaided=False)

    def watch_replay(self) -> None:
        self._accept_help()
        whole = self.replay or self.board
        self.rewind(0)
        self.replay = whole
        self.play()

    def advance(self, steps: int, deadline: float) -> None:
        """One move of the replay, or else of the coach's win."""
        if self.replay:
            game = self.replay.game.rewound(len(self.game.turns) + 1)
            if game == self.replay.game:
                self.commit(self.replay)
                self.replay, self.playback.playing = None, False
            else:
                self.commit(Attempt(game, unaided=False))
            self._show(moved=True)
        elif self.game.over:
            self.playback.playing = False
        else:
            self.begin("Solving", self._demonstrating())

    def _demonstrating(self) -> Iterator[None]:
        self._accept_help()
        hint = yield from hinting(self.game.board, self.patience)
        if hint.wins:
            yield from self._playing(hint.cell)
        else:
            self.view.advise(Advice(f"There is no sure win to show. {LOST}", lost=True))
        if self.game.over or not hint.wins:
            self.playback.playing = False

    def show_search(self, text: str) -> None:
        self.showing_search = text == "true"
        self.view.search = None

    def _searching(self) -> Iterator[None]:
        cat = self.settings.in_effect().cat
        if cat == "perfect":
            self._accept_help()  # Its search is the solver's.
        with suppress(TooHardError):
            self.view.search = yield from searching(cat, self.game.board)

    # What is seen.

    def begin(self, label: str, work: Iterator[float | None]) -> None:
        """Most thought is over in a blink, and should not flash a progress bar."""
        super().begin(label, work)
        job, finished = self.job, True  # A job that raises is finished too.
        try:
            finished = job is None or job.run_until(perf_counter() + HEAD_START)
        finally:
            if finished and self.job is job:
                self.job = None

    def _show(self, *, moved: bool = False, new_best: bool = False) -> None:
        headline = words.narration(self.board, self.settings, new_best=new_best)
        moving = moved and not self.page.screen.reduced_motion
        self.view.show(self.game, headline, COATS[self.settings.in_effect().cat], moving=moving)

    def animate(self, elapsed: float) -> bool:
        if self.showing_search and self.view.search is None and not self.job:
            self.view.search = Search()
            self.begin("Searching", self._searching())
        return self.view.animate(elapsed)

    def pan(self, right: float, down: float) -> None:
        """The board always fits."""

    def zoom(self, pixel: Point, factor: float) -> None:
        """The board always fits."""

    def scene(self) -> Scene:
        return self.view.scene(self._waiting if self.job else ())

    def listing(self) -> Listing:
        cat = f"gridarium.cat.cats.{self.settings.in_effect().cat}"
        return Listing(cat, ("gridarium.cat.board", "gridarium.cat.solver"), choice="cat")

    def panel(self) -> Panel:
        return cat_panel(self)
