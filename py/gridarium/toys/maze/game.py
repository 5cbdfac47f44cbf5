"""The state of Play: bests, dailies, the board to return to, and the stars that fly at a win."""

from dataclasses import replace

from gridarium.core.chance import fresh_seed
from gridarium.maze.play.rounds import Round, recipe_of, stage_of
from gridarium.maze.play.walk import Walk
from gridarium.toys.common import sounds
from gridarium.toys.common.actions import Action
from gridarium.toys.common.bookmark import Bookmark, today
from gridarium.toys.common.dailies import Dailies
from gridarium.toys.common.page import Page
from gridarium.toys.common.stars import MOST_STARS, stars_for
from gridarium.toys.common.view import Change
from gridarium.toys.maze.bests import Bests
from gridarium.toys.maze.toy import Dealt, Left, MazeBoard, Walked, room_on

_SECONDS_OF_STARS = 1.1


class Game:
    def __init__(self, page: Page) -> None:
        self._page, self.bests = page, Bests(page)
        self.new_best, self.stars_left = False, 0.0
        self.showing_way = False
        self.dailies = Dailies(page, "maze", self.bests.has_old_daily)
        self._came_from = Bookmark(page, "maze/before-play")
        self._todays_game = Bookmark(page, "maze/todays-game")
        self._latest = Round()

    def follow(
        self, change: Change[MazeBoard], board: MazeBoard, on_shelf: str, walk: Walk | None
    ) -> None:
        """Bring the bests, dailies and sounds up to date after a change of board.

        `walk` is the board's trail as a walk, if it has just been taken.
        """
        if board.round and board.round.daily == today():
            self._todays_game.set(on_shelf, today())
        if board == change.before:
            return
        if board.round and not change.before.round:
            self._came_from.set(change.left)
        if isinstance(change.cause, Dealt):
            self._page.show_board()
            self._tell_news(change.cause.round)
        self._latest = board.round or self._latest
        self.new_best, self.showing_way, self.stars_left = False, False, 0.0
        if board.round and walk and walk.moves and isinstance(change.cause, Walked):
            self.new_best = self.bests.note_steps(change.before, board, won=walk.won)
            if walk.won:
                self._celebrate(board, board.round, self.stars(board, walk))
            else:
                sounds.play(
                    self._page, "key" if walk.found_key else "slide" if walk.slid else "step"
                )

    def stars(self, board: MazeBoard, walk: Walk) -> int:
        """The stars for a finished walk.

        A finger overshoots at times, so par has a tenth to spare.
        """
        par = walk.course.par
        return stars_for(walk.moves, par, par // 10) if self.bests.counts(board) else 1

    def _celebrate(self, board: MazeBoard, played: Round, stars: int) -> None:
        if played.daily:
            self.dailies.note_win(played.daily, stars)
        elif board.is_dealt:
            self.bests.note_stars(played.stage, stars)
        self.stars_left = float(not self._page.screen.reduced_motion)
        sounds.play(self._page, "par" if stars == MOST_STARS else "won")

    def _tell_news(self, played: Round) -> None:
        recipe = recipe_of(stage_of(played))
        if recipe.news and (played.daily or played.stage == recipe.first):
            self._page.tell(recipe.news)

    def animate(self, board: MazeBoard, elapsed: float) -> bool:
        self.dailies.roll_over(board.round.daily if board.round else "", begun=bool(board.trail))
        self.stars_left = max(0.0, self.stars_left - min(elapsed, 0.1) / _SECONDS_OF_STARS)
        return self.stars_left > 0

    def stage(self, stage: int | None = None) -> Dealt:
        """A new maze at a stage, or at the first one that has not been finished."""
        return self._dealt(Round(self.bests.next_stage() if stage is None else stage))

    def daily(self, playing: Round, day: str = "") -> Action:
        """Open the maze of a day, or of today if none is given. A walk begun in today's goes on."""
        if playing.daily == (day := day or today()):
            self._page.tell("This is today’s maze." if day == today() else "This is that maze.")
            return None
        begun = day == today() and self._todays_game.follow(day)
        return None if begun else self._dealt(Round(daily=day))

    def leave(self) -> Action:
        """Leave Play for the board from before it, or else for a new wriggling maze."""
        return None if self._came_from.follow() else Left(fresh_seed())

    def _dealt(self, played: Round) -> Dealt:
        played = replace(played, lantern=self._latest.lantern)
        return Dealt(played, fresh_seed(), room_on(self._page.screen))
