"""What a visitor can do to a Life board."""

from dataclasses import dataclass
from typing import NamedTuple

from gridarium.life.annotations import Annotation
from gridarium.life.editing.edits import Edit, Step
from gridarium.life.grid import Rect
from gridarium.life.numbers import abbreviated
from gridarium.life.settings import LifeSettings
from gridarium.toys.common.actions import Move


@dataclass(frozen=True)
class Start(Move):
    """Put up the pattern that some settings name."""

    settings: LifeSettings


@dataclass(frozen=True)
class OpenPattern(Move):
    content: str | bytes
    file_name: str = ""
    waiting: "Waiting | None" = None
    label = "Opening"


class Waiting(NamedTuple):
    """A pattern that was refused for want of a rule's file. It opens when that file is opened."""

    rule: str
    move: OpenPattern


@dataclass(frozen=True)
class At(Move):
    """A move made at an earlier generation than the board's, where catching up was stopped."""

    generation: int
    move: Move


@dataclass(frozen=True)
class GoTo(Move):
    """Run to a generation.

    If the move is stopped, it ends at the generation that it has reached.
    """

    generation: int
    refit: bool = False
    gives_way = True

    @property
    def label(self) -> str:
        return f"Going to {abbreviated(self.generation)}"


@dataclass(frozen=True)
class Played(Move):
    """Play has reached a generation. `run` counts the presses of Play, and is 0 without one."""

    generation: int
    run: int
    pauses = False

    @property
    def group(self) -> str:
        return f"run {self.run}"

    @property
    def asked_for(self) -> bool:
        return self.run > 0


@dataclass(frozen=True)
class Reset(Move):
    """Go back to the first generation and drop later edits, keeping the rule now in force."""


@dataclass(frozen=True)
class Change(Move):
    """Make an edit."""

    edit: Edit
    label = "Editing"

    @property
    def pauses(self) -> bool:
        return bool(self.edit[0] != "rule")


@dataclass(frozen=True)
class Select(Move):
    rect: Rect | None
    group, pauses = "select", False


@dataclass(frozen=True)
class Unselect(Select):
    """The selection ends because another tool was taken, which is nothing to undo."""

    rect: None = None
    asked_for = False


@dataclass(frozen=True)
class Carry(Move):
    """Turn, flip or shift the selected cells."""

    step: Step
    label = "Editing"


@dataclass(frozen=True)
class Annotate(Move):
    """Add a label or an arrow, take one away, or put one in the place of another."""

    old: Annotation | None
    new: Annotation | None
    typed: bool = False
    pauses = False

    @property
    def group(self) -> str:
        label = self.new or self.old
        return f"label {label.places}" if self.typed and label else ""


@dataclass(frozen=True)
class Become(Move):
    """Take a script's result, as a file's text. `keeps_all` says that no cell was lost."""

    text: str
    keeps_all: bool = False
    label = "Opening"
