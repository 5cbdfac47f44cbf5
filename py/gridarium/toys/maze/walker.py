"""Walking through the maze by finger, mouse or keys, with the camera following."""

import math

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Point
from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.play.course import Course
from gridarium.maze.play.playout import Playout
from gridarium.maze.play.walk import Walk
from gridarium.toys.common.page import Pointer
from gridarium.toys.maze.toy import Trail

_CELL_TO_WALK_IN = 26  # In pixels.
_FINGER = 30


class Walker:
    """Turns the pointer and the keys into steps.

    `walk` is the board's trail laid out in the finished maze, with its clock.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.walk: Walk | None = None
        self._dragged_from: Point | None = None  # The last pixel of a drag that moves the view.

    def retrace(self, course: Course, trail: Trail | None) -> None:
        if trail and self.walk and self._trail()[:2] == trail[:2]:
            return
        self.walk = None
        if trail:
            walk = Walk(course)
            if not walk.retrace(list(map(int, trail.sides))):
                raise InputError(DAMAGED)
            self.walk, walk.moves, walk.seconds = walk, trail.moves, trail.seconds

    def steer(self, playout: Playout, direction: Point, *, run: bool) -> Trail | None:
        if not playout.growth.finished:
            return None
        starting, self.walk = self.walk is None, self.walk or Walk(playout.course)
        self.walk.head(direction, run=run)
        self._follow(self.walk, closer=starting)
        return self._trail()

    def point(self, playout: Playout, pointer: Pointer) -> Trail | None:
        """A drag that starts at the end of the trail pulls it along. Any other moves the view."""
        if pointer.phase in ("hover", "leave", "cancel"):
            return None
        if pointer.phase == "down":
            self._dragged_from = None if self._grips_trail(playout, pointer) else pointer.pixel
        if self._dragged_from:
            (x, y), self._dragged_from = self._dragged_from, pointer.pixel
            if not self._camera.fitting:
                self._camera.pan(pointer.pixel[0] - x, pointer.pixel[1] - y)
            return None
        if not playout.growth.finished:
            return None
        self.walk, cell = self.walk or Walk(playout.course), playout.maze.grid.cell_at(pointer.at)
        if pointer.phase == "up":
            self._follow(self.walk, closer=pointer.touch)
        elif cell != OUTSIDE:
            self._pull(self.walk, cell, pressing=pointer.phase == "down")
        return self._trail()

    def _pull(self, walk: Walk, cell: Cell, *, pressing: bool) -> None:
        """Pull the walker towards the cell under the finger.

        A slide on ice leaves the finger behind, and it must not then pull the walker back.
        """
        if pressing or cell == walk.at or not walk.slid:
            walk.slid = False
            walk.towards(cell)

    def walk_of(self, trail: Trail | None) -> Walk | None:
        """The walk in progress, if `trail` is the record of that walk."""
        return self.walk if trail and self.walk and self.walk.moves == trail.moves else None

    def come_closer(self) -> None:
        if self.walk:
            self._follow(self.walk, closer=True)

    def _trail(self) -> Trail:
        walk = self.walk
        return Trail(walk.sides(), walk.moves, round(walk.seconds, 1)) if walk else Trail()

    def _grips_trail(self, playout: Playout, pointer: Pointer) -> bool:
        maze, camera = playout.maze, self._camera
        head = maze.grid.centre(self.walk.at if self.walk else maze.entrance)
        near = math.dist(pointer.at, head) <= max(2.5, _FINGER / camera.scale)
        return playout.growth.finished and (near or (self.walk is not None and camera.fitting))

    def _follow(self, walk: Walk, *, closer: bool) -> None:
        """Keep the walker in view, and come closer if the passages are too narrow to play in."""
        camera, screen = self._camera, self._camera.screen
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
