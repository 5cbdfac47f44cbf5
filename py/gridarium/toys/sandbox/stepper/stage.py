"""A toy's part in stepping: it calls the code, tells how the board stands, and draws that."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from gridarium.core.snapshot import Snapshot
from gridarium.draw.scene import Box, Point, Scene
from gridarium.pictures.coordinates import Window
from gridarium.workshop.user_code import UserCode


class Stage(ABC):
    """One toy's part in stepping: it calls the code, and records and draws the board.

    `start` holds the board's settings. `given` is the one position or case to try, if any.
    """

    numbered: ClassVar[bool] = False  # Whether a cell is a plain number.
    dark = False
    behind = False  # Whether the last scene was not finished.

    def __init__(self, start: Snapshot, given: Any = None) -> None:
        self._start, self._given = start, given
        self._state: Any = None

    @abstractmethod
    def run(self, program: UserCode) -> None: ...

    def state(self) -> Any:
        """The board now: one object for as long as it is unchanged, or None before `run`."""
        return self._state

    def keeps(self, value: object) -> bool:
        """Whether an object that a variable has just been given is a value of this toy's."""
        return False

    def board(self, state: Any) -> Any:
        """The board as the code saw it."""
        return state

    @abstractmethod
    def box(self, state: Any) -> Box:
        """The part of the scene to show."""

    @abstractmethod
    def scene(self, state: Any, window: Window) -> Scene:
        """The board, with the names that the code has for its cells."""

    def is_cell(self, value: object) -> bool:
        return False

    def are_cells(self, values: Collection[Any]) -> bool:
        return bool(values) and all(map(self.is_cell, values))

    def centre(self, cell: Any) -> Point:
        return cell[1] + 0.5, cell[0] + 0.5

    def as_table(self, rows: Any, *, indexed_by_cell: bool) -> Mapping[Any, Any] | None:
        """A list that has an entry for every cell, by cell."""
        return None


class NoStage(Stage):
    """An empty stage, for code that failed before it was handed a board."""

    def run(self, program: UserCode) -> None:
        return

    def box(self, state: Any) -> Box:
        return Box(0, 0, 1, 1)

    def scene(self, state: Any, window: Window) -> Scene:
        return Scene(self.box(state), (), "There is no board yet")
