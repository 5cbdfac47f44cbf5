"""What is on show: the game, the animation of its last turn, the cursor and the coach's marks."""

from collections.abc import Sequence
from dataclasses import replace

from gridarium.cat import Game
from gridarium.cat.advice import Advice, under_cursor
from gridarium.cat.searches import Search
from gridarium.core.search import Cell
from gridarium.draw.scene import Scene, Shape
from gridarium.pictures.cat import ending, motion
from gridarium.pictures.cat.board import Marks, board_scene
from gridarium.pictures.cat.coats import GINGER, Coat
from gridarium.pictures.cat.layout import extent
from gridarium.pictures.stars import rosette

# A longer frame counts as this many seconds, so that thinking does not cut the cat's hop short.
LONGEST_FRAME = 0.05
STONE_DROP = 0.12
CONFETTI = 1.2  # Seconds.


class Display:
    """The game on show, and its animation.

    Animation only decorates a move that has been made, so it never holds up the next one.
    """

    def __init__(self, game: Game) -> None:
        self.hover: Cell | None = None
        self.cursor: Cell | None = None
        self.show(game, "", moving=False)

    def show(self, game: Game, headline: str, coat: Coat = GINGER, *, moving: bool) -> None:
        self.game, self.headline = game, headline
        self.advice = Advice()
        self.search: Search | None = None
        self.hover = None
        # `_confetti` is the share of the confetti's flight that is over.
        self._stars, self._confetti = 0, 1.0
        if game.over or (self.cursor and max(self.cursor) >= game.board.size):
            self.cursor = None
        self._time = 0.0 if moving else None
        self._before = game.rewound(-1).board
        self._rest = motion.at_rest(game.board, self._before, coat)

    def award(self, stars: int, *, moving: bool) -> None:
        """Show the stars that a win earned. Only all three bring confetti."""
        self._stars, self._confetti = stars, float(not (moving and stars == 3))

    def advise(self, advice: Advice) -> None:
        self.advice, self.headline = advice, advice.words
        if self.cursor and advice.hint:
            self.cursor = advice.hint

    def move_cursor(self, right: int, down: int) -> None:
        """Move the keyboard's cursor. It starts from the hint or the cat, and stops at the edge."""
        board = self.game.board
        if self.cursor is None and self.advice.hint:
            self.cursor = self.advice.hint
        else:
            row, column = self.cursor or board.cat
            last = board.size - 1
            self.cursor = min(max(row + down, 0), last), min(max(column + right, 0), last)
        self.headline = under_cursor(board, self.cursor, self.advice)

    def cursor_to_cat(self) -> None:
        self.cursor = self.game.board.cat
        self.move_cursor(0, 0)

    def animate(self, elapsed: float) -> bool:
        if self._time is not None:
            self._time += min(elapsed, LONGEST_FRAME)
            if self._time >= motion.duration(self.game.board):
                self._time = None
        self._confetti = min(1, self._confetti + min(elapsed, LONGEST_FRAME) / CONFETTI)
        return self._time is not None or self._confetti < 1

    def scene(self, waiting: Sequence[Cell]) -> Scene:
        """The picture of the game now. `waiting` are blocks that the cat has yet to answer."""
        game, advice, cat = self.game, self.advice, self._rest
        if self._time is not None:
            cat = motion.in_motion(self._before, game.board, cat, self._time)
        marks = Marks(
            search=self.search if self.search and not advice.winning else Search(),
            trail=game.trail[:-1] if game.board.escaped else (),
            winning=advice.winning,
            hint=advice.hint,
            slip=None if advice.slip is None else game.moves[advice.slip],
            latest=game.turns[-1].block if game.turns else None,
            latest_size=1 if self._time is None else min(1, 0.6 + 0.4 * self._time / STONE_DROP),
            hover=self.hover,
            cursor=self.cursor,
        )
        barriers = game.board.barriers.union(waiting) - {game.board.cat}
        board = replace(game.board, barriers=barriers) if waiting else game.board
        scene = board_scene(board, marks, cat)
        return replace(scene, shapes=(*scene.shapes, *self._ending()))

    def _ending(self) -> list[Shape]:
        board, time = self.game.board, self._time
        # The cat's speech bubble is left out when it would hide the coach's mark or the cursor.
        speaks = board.over and time is None and self.advice.slip is None and not self.cursor
        shapes = [ending.last_word(board)] if speaks else []
        if self._stars and self.advice.slip is None:
            away_from_the_cat = 0.88 if board.cat[0] < board.size / 2 else 0.12
            shapes.append(rosette(extent(board), self._stars, away_from_the_cat))
        return shapes + (ending.confetti(board, self._confetti) if self._confetti < 1 else [])
