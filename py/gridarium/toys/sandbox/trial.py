"""What the toys that run a visitor's code have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridarium.core.errors import BoardError
from gridarium.draw.outline import circle
from gridarium.draw.scene import Path, Point, Scene
from gridarium.toys.common.page import Page
from gridarium.toys.common.snapshot import State
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.widgets import Panel, Readout, without
from gridarium.workshop.program import Program

MOST_CELLS_MARKED = 5000
SECOND_RING = Path("", stroke="cool", width=0.08)


@dataclass(frozen=True)
class Verdict:
    """What the checks made of a result, and rings round the cells that are at fault."""

    words: str
    good: bool
    rings: tuple[Path, ...] = ()
    caption: str = ""  # For above the board, if not the same words.


class Trial(Toy[Any, Any], ABC):
    """Put before a toy's own class. Its board shows the verdict, which lasts until the next."""

    ring = Path("", fill="accent", opacity=0.65)
    ring_radius = 0.3

    def __init__(self, page: Page, program: Program) -> None:
        super().__init__(page)
        self.program = program
        self.verdict: Verdict | None = None

    @abstractmethod
    def centre(self, cell: Any) -> Point: ...

    def find_fault(self, faults: Sequence[BoardError]) -> None:
        """One fault or two. The second has hollow rings, to tell it from the first."""
        words, rings = [], []
        looks = (self.ring, "dots"), (SECOND_RING, "rings")
        for fault, (look, name) in zip(faults, looks, strict=False):
            centres = map(self.centre, fault.cells[:MOST_CELLS_MARKED])
            outline = "".join(circle(x, y, self.ring_radius) for x, y in centres)
            rings.append(replace(look, outline=outline))
            words.append(f"{str(fault).rstrip('.')} ({name})." if faults[1:] else str(fault))
        self.verdict = Verdict(" ".join(words), False, tuple(rings))

    def commit(self, board: Any, settings: Any = None) -> None:
        self.verdict = None
        super().commit(board, settings)

    def undo(self) -> None:
        self.verdict = None
        super().undo()

    def redo(self) -> None:
        self.verdict = None
        super().redo()

    def save(self) -> State:
        """Without the code, nothing but the settings can be opened again."""
        return self.settings_snapshot().state

    def marked(self, scene: Scene) -> Scene:
        rings = self.verdict.rings if self.verdict else ()
        return replace(scene, shapes=(*scene.shapes, *rings))

    def trimmed(self, panel: Panel) -> Panel:
        """The code is the algorithm here, and only the Code panel's link can carry it."""
        gone = {self.listing().choice, "about-cat", "share-buttons"}
        return replace(
            panel,
            headline=(self.verdict.caption or self.verdict.words)
            if self.verdict
            else panel.headline,
            status=[Readout("running", "Running", "your code"), *without(panel.status, {"best"})],
            tools=without(panel.tools, gone),
            drawer=without(panel.drawer, gone),
        )
