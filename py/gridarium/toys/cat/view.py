"""Looking at a game: the pointer, the coach, the replay and the cat's search."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gridarium.cat import Board, CatSettings, Game, puzzle
from gridarium.cat.advice import LOST, Advice, Coach
from gridarium.cat.coach import hinting
from gridarium.cat.searches import searching
from gridarium.cat.solver import TooHardError
from gridarium.cat.yardstick import finding_par
from gridarium.core.search import Cell
from gridarium.core.work import Work
from gridarium.draw.scene import Point, Scene, Shape, Text
from gridarium.exports.cat import FORMATS, CatExport
from gridarium.pictures.cat.coats import COATS
from gridarium.pictures.cat.display import Display
from gridarium.pictures.cat.layout import cell_at, centre
from gridarium.toys.cat import words
from gridarium.toys.cat.scores import Scorebook
from gridarium.toys.cat.toy import Block, CatBoard, CatToy, Rewind, SetOut
from gridarium.toys.common import sounds
from gridarium.toys.common.actions import Action, Command, Move, Set, Task, afterwards, failing
from gridarium.toys.common.bookmark import Bookmark, today
from gridarium.toys.common.dailies import Dailies
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.stars import MOST_STARS, as_stars, stars_for
from gridarium.toys.common.view import Change, Opened, View
from gridarium.workshop.cat import BOARDS, Match
from gridarium.workshop.listing import Listing
from gridarium.workshop.verdict import Verdict

if TYPE_CHECKING:
    from gridarium.toys.cat.printing import PrintDialog


class CatView(View[CatBoard]):
    speeds = (Speed("Slow", 1.6), Speed("Normal", 0.8), Speed("Fast", 0.35))
    usual_speed = 1
    formats, has_coordinates = FORMATS, True

    def __init__(self, toy: CatToy) -> None:
        super().__init__(toy)
        self.scores, self.display = Scorebook(self.page), Display(self.board.game)
        self.showing_search = self.showing_puzzles = False
        self.replayed: int | None = None  # How many moves the replay has shown.
        self.shared = False  # Whether the moves so far are someone else's.
        self.dailies = Dailies(self.page, "cat", self._has_best)
        self.printing: PrintDialog | None = None
        self._pars: dict[tuple[Board, CatSettings], int | None] = {}
        self._pressed: Cell | None = None
        self._todays_game = Bookmark(self.page, "cat/todays-game")

    @property
    def game(self) -> Game:
        """The game on show: the board's, or as far as the replay has got."""
        return self.display.game

    @property
    def coach(self) -> Coach:
        number = self.board.settings.puzzle
        return Coach(puzzle(number).par if number else None)

    def show(self, change: Change[CatBoard]) -> Action:
        before, board, cause = change.before, self.board, change.cause
        moved = isinstance(cause, Block) and board != before
        new_best = moved and self.scores.note_move(before, board)
        taken_back = len(board.game.turns) < len(before.game.turns) and not change.another
        if cause is Command.UNDO and taken_back:
            self.scores.note_help(before)
            self.scores.note_help(board)
        elif isinstance(cause, Move) and not isinstance(cause, Block) and not board.game.turns:
            self.scores.note_fresh_start(board)
        if isinstance(cause, Opened):
            self.shared = not (cause.from_shelf or self.scores.unaided(board))
        elif isinstance(cause, Move) or change.another:
            self.shared = False
        if isinstance(cause, Set):
            self._mention_barriers(before.settings, cause)
        if board.settings.daily == today():
            self._todays_game.set(self.on_shelf, today())
        self.replayed = None
        if board.game.over:
            self.playback.playing = False
        if moved:
            self._note_move()
        return self._display(board, moved=moved, new_best=new_best)

    def _note_move(self) -> None:
        settings, game = self.board
        if settings.daily and game.board.trapped:
            self.dailies.note_win(settings.daily, 1)  # Any more stars are added once par is known.
        sounds.play(self.page, "lost" if game.board.escaped else "block")

    def _has_best(self, day: str) -> bool:
        return self.scores.best(CatSettings(daily=day)) is not None

    @property
    def par(self) -> int | None:
        """The board's par. A puzzle's is known; another's is worked out when a game on it ends."""
        settings, game = self.board
        return self.coach.par or self._pars.get((game.start, settings))

    @property
    def stars(self) -> int:
        """The stars for this game.

        A win with help earns one, and an unaided win on a board that has no par earns all three.
        """
        settings, game = self.board
        helped = self.scores.attempt(self.board).helped if settings.daily else False
        if not game.board.trapped or helped or not self.scores.unaided(self.board):
            return int(game.board.trapped)
        return stars_for(len(game.turns), self.par or len(game.turns))

    def _finding_par(self) -> Work[None]:
        settings, game = self.board
        if not settings.puzzle and (game.start, settings) not in self._pars:
            self._pars[game.start, settings] = yield from finding_par(game)

    def _awarding(self, *, moved: bool) -> Work[None]:
        yield from self._finding_par()
        settings, stars = self.board.settings, self.stars
        self.display.award(stars, moving=moved and not self.page.screen.reduced_motion)
        par = "" if settings.puzzle or not self.par else f" Par is {self.par}."
        self.display.headline = f"{as_stars(stars)} {self.display.headline}{par}"
        if settings.daily and self.dailies.stars(settings.daily):
            self.dailies.note_stars(settings.daily, stars)
        if moved:
            sounds.play(self.page, "par" if stars == MOST_STARS else "won")

    def daily(self, day: str = "") -> Action:
        """Open the board of a day, or of today if none is given.

        A game begun on today's goes on.
        """
        if self.board.settings.daily == (day := day or today()):
            self.page.tell("This is today’s board." if day == today() else "This is that board.")
            return None
        return None if day == today() and self._todays_game.follow(day) else Set({"daily": day})

    def copy_result(self, day: str) -> Task:
        def copying() -> Work[None]:
            yield from self._finding_par()
            attempt = None if self.shared else self.scores.attempt(self.board)
            stars = as_stars(self.stars) if attempt and self.stars else ""
            streak = self.dailies.streak_in_words() if attempt and day == today() else ""
            lines = [
                words.daily_result(self.board.game, day, attempt),
                " ".join(filter(None, [stars, f"Par is {self.par}." * bool(self.par)])),
                streak and f"{streak}.",
                f"{self.page.address}#/cat?daily={day}",
            ]
            self.page.copy("\n".join(filter(None, lines)), "Result copied.")

        return Task("Working out par", copying())

    def _mention_barriers(self, before: CatSettings, move: Set) -> None:
        settings = self.board.settings
        dropped = before.barriers != settings.barriers and "barriers" not in move.texts
        if dropped and {"size", "difficulty"} & move.texts.keys():
            usual = settings.barrier_count
            self.page.tell(f"This board has its usual {usual} barriers, not {before.barriers}.")

    def _display(self, board: CatBoard, *, moved: bool, new_best: bool = False) -> Action:
        headline = words.narration(
            board, unaided=self.scores.unaided(self.board), new_best=new_best
        )
        if self.shared and board.game.turns:
            headline = words.shared_game(board.game, replaying=self.replayed is not None)
        coat, moving = COATS[board.settings.in_effect().cat], not self.page.screen.reduced_motion
        self.display.show(board.game, headline, coat, moving=moved and moving)
        if board.game.board.trapped and not (self.shared or self.own_code):
            return Task("Working out par", self._awarding(moved=moved), pauses=False)
        return self.show_search(self.showing_search)

    def point(self, pointer: Pointer) -> Action:
        cell = cell_at(self.game.board, pointer.at)
        hovering = pointer.phase in ("hover", "down", "move")
        self.display.hover = cell if hovering and cell and self.game.allows(cell) else None
        if pointer.phase == "down":
            self._pressed = cell
        elif pointer.phase == "move" and cell != self._pressed:
            self._pressed = None  # The pointer has moved too far for a tap.
        elif pointer.phase == "up":
            self.display.cursor = None
            return self.block(cell) if cell and cell == self._pressed else None
        return None

    def block(self, cell: Cell) -> Action:
        """Block a cell. During a replay this starts another game from the move on show."""
        if not self.game.allows(cell) or not all(isinstance(it, Block) for it in self.waiting):
            return None
        return Block(cell) if self.replayed is None else [*self.retry(self.replayed), Block(cell)]

    def retry(self, moves: int) -> list[Action]:
        """Go back to an earlier move of the same deal, which counts as help."""
        return [Rewind(moves), afterwards(lambda: self.scores.note_help(self.board))]

    def ask(self, question: Callable[[Game], Work[Advice]]) -> Task:
        """Put a question to the coach, once the cat has answered every block."""
        was_over = self.game.over

        def solving() -> Work[None]:
            if self.game.over == was_over:
                self.scores.note_help(self.board)
                self.display.advise((yield from question(self.game)))

        return Task("Solving", solving())

    def watch_replay(self) -> Action:
        self.replayed, self.playback.playing = 0, True
        return self._display(self.board.rewound(0), moved=False)

    def advance(self, steps: int, deadline: float) -> Action:
        """One move of the replay, or else of the coach's win."""
        if self.replayed is None:
            return (
                Command.STOP if self.game.over else Task("Solving", self._showing(), pauses=False)
            )
        shown, self.replayed = self.board.rewound(self.replayed + 1), self.replayed + 1
        if shown == self.board:
            self.replayed, self.playback.playing = None, False
        return self._display(shown, moved=True)

    def _showing(self) -> Work[Action]:
        self.scores.note_help(self.board)
        hint = yield from hinting(self.game.board, self.coach.patience)
        if hint.wins:
            return Block(hint.cell, shown=True)
        self.display.advise(Advice(f"There is no sure win to show. {LOST}", lost=True))
        return Command.STOP

    def show_search(self, showing: bool) -> Action:
        self.showing_search, self.display.search = showing, None
        return Task("Searching", self._searching(), pauses=False) if showing else None

    def _searching(self) -> Work[None]:
        cat = self.board.settings.in_effect().cat
        if cat == "perfect":
            # The perfect cat's search shows the solver's findings, so it counts as help.
            self.scores.note_help(self.board)
        with suppress(TooHardError):
            self.display.search = yield from searching(cat, self.game.board)

    def match(self) -> Task:
        """Play a visitor's cat against the solver, and show the first game that it got wrong."""
        match, size = Match(self.board.game.strategy), self.board.settings.size

        def playing() -> Work[Action]:
            try:
                for seed in range(1, BOARDS + 1):
                    settings = CatSettings(difficulty="random", size=size, seed=seed)
                    yield from (seed / BOARDS for _ in match.playing(settings))
            except Exception as error:
                return [SetOut(match.game) if match.game else None, failing(error)]
            return [SetOut(match.first_slip) if match.first_slip else None, afterwards(judge)]

        def judge() -> None:
            caption = "Your cat took every chance to escape."
            if match.first_slip:
                caption = "Here your cat’s last step threw an escape away."
            self.verdict = Verdict(str(match), match.escapes == match.possible_escapes, (), caption)

        return Task("Playing", playing())

    def animate(self, elapsed: float) -> bool:
        self.dailies.roll_over(self.board.settings.daily, begun=bool(self.board.game.turns))
        return self.display.animate(elapsed)

    def open_printing(self) -> Task:
        def opening() -> Work[Action]:
            return (yield from self._loading_printing()).open()

        return Task("Fetching what prints", opening())

    def _loading_printing(self) -> Work["PrintDialog"]:
        if not self.printing:
            yield from self.page.whole_package()
            from gridarium.toys.cat.printing import PrintDialog

            self.printing = PrintDialog(self.page)
        return self.printing

    def exporting(self, form: str) -> Work[tuple[str, CatExport]]:
        return "cat-puzzles", CatExport((yield from self._loading_printing()).sheets())

    def pan(self, right: float, down: float) -> None:
        """Do nothing, since the whole board is always in view."""

    def zoom(self, pixel: Point, factor: float) -> None:
        """Do nothing, since the whole board is always in view."""

    def centre(self, cell: Cell) -> Point:
        return centre(cell)

    def scene(self) -> Scene:
        return self.display.scene([move.cell for move in self.waiting if isinstance(move, Block)])

    def coordinates(self) -> list[Shape]:
        board = self.game.board
        return [
            Text(
                "{},{}".format(*cell),
                *centre(cell),
                0.28,
                "card" if cell in board.barriers else "ink",
            )
            for cell in board.cells()
            if cell != board.cat
        ]

    def listing(self) -> Listing:
        cat = f"gridarium.cat.cats.{self.board.settings.in_effect().cat}"
        return Listing(cat, ("gridarium.cat.board", "gridarium.cat.solver"), choice="cat")
