"""Walking through the maze by finger, mouse or keys, with the camera following."""

import math
from typing import TYPE_CHECKING

from gridarium.draw.scene import Point
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.walk import Walk
from gridarium.toys.common.page import Pointer

if TYPE_CHECKING:
    from gridarium.toys.maze.toy import MazeToy

_CELL_TO_WALK_IN = 26  # In pixels.
_FINGER = 30


class Walker:
    def __init__(self, toy: "MazeToy") -> None:
        self._toy = toy
        self._dragged_from: Point | None = None  # The last pixel of a drag that moves the view.

    def begin(self) -> None:
        self._toy.board.walk = None
        self._follow(self._walk(), closer=True)

    def steer(self, direction: Point, *, run: bool) -> None:
        if self._toy.board.growth.finished:
            starting, walk = self._toy.board.walk is None, self._walk()
            walk.head(direction, run=run)
            self._follow(walk, closer=starting)

    def point(self, pointer: Pointer) -> None:
        """A drag that starts at the end of the trail pulls it along. Any other moves the view."""
        toy, board = self._toy, self._toy.board
        if pointer.phase in ("hover", "leave", "cancel"):
            return
        if toy.showing_close_up:
            if pointer.phase == "up" and board.growth.finished:
                self.begin()
            return
        if pointer.phase == "down":
            self._dragged_from = None if self._grips_trail(pointer) else pointer.pixel
        if self._dragged_from:
            (x, y), self._dragged_from = self._dragged_from, pointer.pixel
            if not toy.camera.fitting:
                toy.pan(pointer.pixel[0] - x, pointer.pixel[1] - y)
        elif board.growth.finished:
            walk, cell = self._walk(), board.maze.grid.cell_at(pointer.at)
            if pointer.phase == "up":
                self._follow(walk, closer=pointer.touch)
            elif cell != OUTSIDE:
                walk.towards(cell)

    def _walk(self) -> Walk:
        board = self._toy.board
        if board.walk is None:
            self._toy.hide_solver()
            board.walk = Walk(board.maze)
        return board.walk

    def _grips_trail(self, pointer: Pointer) -> bool:
        board, camera = self._toy.board, self._toy.camera
        head = board.maze.grid.centre(board.walk.at if board.walk else board.maze.entrance)
        near = math.dist(pointer.at, head) <= max(2.5, _FINGER / camera.scale)
        return board.growth.finished and (near or (board.walk is not None and camera.fitting))

    def _follow(self, walk: Walk, *, closer: bool) -> None:
        """Keep the walker in view, and come closer if the passages are too narrow to play in."""
        camera, screen = self._toy.camera, self._toy.page.screen
        if walk.won:
            camera.fit()
        elif closer and camera.scale < _CELL_TO_WALK_IN / 2:
            camera.scale, camera.fitting = _CELL_TO_WALK_IN, False
            camera.x, camera.y = 0, 0
        if not camera.fitting:
            x, y = walk.maze.grid.centre(walk.at)
            across, down = x * camera.scale + camera.x, y * camera.scale + camera.y
            camera.pan(_into_middle(across, screen.width), _into_middle(down, screen.height))


def _into_middle(pixel: float, length: float) -> float:
    """How far to move a pixel to bring it into the middle two fifths of a length."""
    return min(max(pixel, 0.3 * length), 0.7 * length) - pixel
