"""The keys that move a walk, or the line of a drawn answer."""

from functools import partial

from gridarium.toys.common.controls import ARROWS
from gridarium.toys.common.widgets import Shortcut
from gridarium.toys.maze.view import MazeView

_KEYPAD = {"Left": "4", "Right": "6", "Up": "8", "Down": "2"}
_DIAGONALS = {  # The second name is that of the same key without Num Lock.
    ("7", "Home", "up and left"): (-1, -1),
    ("9", "PageUp", "up and right"): (1, -1),
    ("1", "End", "down and left"): (-1, 1),
    ("3", "PageDown", "down and right"): (1, 1),
}


def steering(view: MazeView) -> list[Shortcut]:
    shortcuts = [
        Shortcut((f"Arrow{name}", _KEYPAD[name]), f"Go {name.lower()}", partial(view.steer, way))
        for name, way in ARROWS.items()
    ]
    if view.board.sketch:
        return shortcuts
    shortcuts += [
        Shortcut(
            (f"Shift+Arrow{name}",), "Run to the next fork", partial(view.steer, way, run=True)
        )
        for name, way in ARROWS.items()
    ]
    if view.board.settings.shape != "square":
        shortcuts += [
            Shortcut((digit, key), f"Go {words}", partial(view.steer, way))
            for (digit, key, words), way in _DIAGONALS.items()
        ]
    return shortcuts
