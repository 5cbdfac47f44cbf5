"""One press of a mouse, pen or finger, from down to up: a tap, or a drag across tiles."""

import math

from gridarium.core.search import Cell
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Point
from gridarium.toys.common.page import Pointer

LONGEST_TAP = 8  # Pixels. A press that travels farther is a drag.


def cell_at(point: Point) -> Cell:
    return math.floor(point[1]), math.floor(point[0])


class Press:
    """One press of the pointer. `trail` is every tile crossed, each beside the one before."""

    def __init__(self, pointer: Pointer) -> None:
        self.first = self.last = pointer
        self.trail = [cell_at(pointer.at)]
        self.dragged = False
        self._panned_to = pointer.pixel

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(self.trail))

    def follow(self, pointer: Pointer) -> None:
        self.last = pointer
        self.dragged |= math.dist(self.first.pixel, pointer.pixel) > LONGEST_TAP
        if not self.dragged:
            return
        (row, column), target = self.trail[-1], cell_at(pointer.at)
        while (row, column) != target:
            down, right = target[0] - row, target[1] - column
            if abs(down) > abs(right):
                row += 1 if down > 0 else -1
            else:
                column += 1 if right > 0 else -1
            self.trail.append((row, column))

    def pan(self, camera: Camera) -> None:
        """Drag the map along, unless all of it is in view."""
        if self.dragged and not camera.fitting:
            (x, y), self._panned_to = self._panned_to, self.last.pixel
            camera.pan(self._panned_to[0] - x, self._panned_to[1] - y)


class Presses:
    """Follows the pointer for a tool. `press` is the one under way."""

    def __init__(self) -> None:
        self.press: Press | None = None

    def ended(self, pointer: Pointer) -> Press | None:
        """Take an event. If it finishes a press, return that."""
        press = self.press
        if pointer.phase == "down":
            self.press = Press(pointer)
        elif pointer.phase == "move" and press:
            press.follow(pointer)
        elif pointer.phase in ("up", "cancel"):
            self.press = None
        return press if pointer.phase == "up" else None
