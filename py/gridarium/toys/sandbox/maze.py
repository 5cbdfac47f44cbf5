"""A maze grown by a visitor's algorithm or wriggle plan."""

from functools import cached_property

from gridarium.draw.scene import Point, Scene
from gridarium.maze import Maze, MazeSettings
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Algorithm
from gridarium.toys.common.widgets import Panel
from gridarium.toys.maze.toy import MazeToy
from gridarium.toys.sandbox.trial import Trial, Verdict
from gridarium.workshop.maze import algorithm_in, cut_off, loops


class MazeTrial(Trial, MazeToy):
    @cached_property
    def _algorithm(self) -> Algorithm:
        return algorithm_in(self.program, self._judge)

    def algorithm(self, settings: MazeSettings) -> Algorithm:
        return self._algorithm

    def _judge(self, maze: Maze) -> None:
        if not (hasattr(self, "board") and maze is self.board.maze):
            return  # One for a printed set, or a level's candidate.
        if faults := [fault for check in (cut_off, loops) if (fault := check(maze))]:
            self.find_fault(faults)
        else:
            words = "A perfect maze: every cell can be reached, and in only one way."
            self.verdict = Verdict(words, good=True)

    def rewind(self, *, to_start: bool = False) -> None:
        self.verdict = None
        super().rewind(to_start=to_start)

    def centre(self, cell: Cell) -> Point:
        point: Point = self.board.maze.grid.centre(cell)
        return point

    def scene(self) -> Scene:
        return self.marked(MazeToy.scene(self))

    def panel(self) -> Panel:
        return self.trimmed(MazeToy.panel(self))


TRIAL = MazeTrial
