"""A dungeon dug by a visitor's method."""

from collections.abc import Iterator, Mapping

from gridarium.core.search import Cell
from gridarium.draw.scene import Point, Scene
from gridarium.dungeon import DungeonSettings, Method
from gridarium.pictures.dungeon.symbols import middle_of
from gridarium.toys.common.widgets import Panel
from gridarium.toys.dungeon.board import Board
from gridarium.toys.dungeon.toy import DungeonToy
from gridarium.toys.sandbox.trial import Trial, Verdict
from gridarium.workshop.dungeon import method_in, settings_wanted


class DungeonTrial(Trial, DungeonToy):
    """A board is shown before it is dug, so that a method that fails leaves its work on show."""

    def method(self, settings: DungeonSettings) -> Method:
        return method_in(self.program)

    def read_settings(self, texts: Mapping[str, str]) -> DungeonSettings:
        wanted = settings_wanted(self.program)
        if wanted and wanted != texts.get("method"):
            texts = {"method": wanted, "seed": texts["seed"]}
        return super().read_settings(texts)

    def show(self, board: Board, steps: int = -1) -> None:
        self.stop()
        self.commit(board, board.settings)
        self.camera.fit()
        self.finish()

    def finish(self) -> None:
        self.stop()
        if self.board.dungeon:
            self.board.digging = None
        else:
            self.begin("Digging", self._judging(self.board))

    def _judging(self, board: Board) -> Iterator[None]:
        board.start_again()
        yield from board.making()
        self.verdict = Verdict("A sound dungeon: all its floor can be reached.", good=True)

    def go_to(self, steps: int) -> None:
        """Digging that failed can still be stepped through, up to its fault."""
        board, self.verdict = self.board, None
        if board.dungeon:
            super().go_to(steps)
        elif steps <= board.phases.total():
            self._work(board.replaying(steps))
        else:
            self.finish()

    def centre(self, cell: Cell) -> Point:
        return middle_of(cell)

    def scene(self) -> Scene:
        return self.marked(DungeonToy.scene(self))

    def panel(self) -> Panel:
        return self.trimmed(DungeonToy.panel(self))


TRIAL = DungeonTrial
