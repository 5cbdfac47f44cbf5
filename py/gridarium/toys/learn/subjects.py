"""How each toy is set out in a lesson."""

from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

from gridarium.draw.outline import polygon
from gridarium.draw.scene import Path, Point, Shape
from gridarium.learn.check import Finding
from gridarium.learn.course import FIRST_STEPS, Lesson
from gridarium.maze.play.playout import TO_THE_END
from gridarium.toys.common.actions import Action
from gridarium.workshop.user_code import UserCode


class Subject:
    """How one toy is set out in a lesson.

    Code that `passes` is shown at work. Otherwise the board stands still at the mistake. `controls`
    names the toy's controls that a lesson keeps. With `cursor_keys` it also keeps the arrows, Enter
    and Space.
    """

    goal: ClassVar[str]
    controls: ClassVar[tuple[str, ...]]
    cursor_keys: ClassVar[bool] = False

    def __init__(self, lesson: Lesson, program: UserCode, finding: Finding) -> None:
        self.lesson = lesson
        self.program, self.passes, self._board = program, finding.good, finding.board

    def settings(self) -> str:
        """What to add to the query of the board."""
        return ""

    def begin(self, view: Any) -> Action:
        """What to do once the board is open."""
        return None

    def centre(self, view: Any, cell: Any) -> Point:
        """The middle of a cell that a check has named."""
        at: Point = view.centre(cell)
        return at

    def guides(self, view: Any) -> list[Shape]:
        """What to draw on the board besides the check's marks."""
        return []

    def narration(self, view: Any) -> str:
        """A headline in place of the check's, once the board has been played on."""
        return ""


class MazeSubject(Subject):
    goal = "Your code should do this."
    controls = "play", "step", "finish", "reset", "speed"

    def __init__(self, lesson: Lesson, program: UserCode, finding: Finding) -> None:
        super().__init__(lesson, program, finding)
        self._generate = program.names.get("generate")
        if self._generate and not self.passes:
            program.names["generate"] = self._generate_in_spite_of_errors

    def _generate_in_spite_of_errors(self, *arguments: object) -> object:
        """Run the learner's `generate`, and ignore its errors.

        The toy would refuse a maze whose first link fails, and leave nothing to mark.
        """
        with suppress(Exception):
            return self._generate and self._generate(*arguments)
        return None

    def settings(self) -> str:
        return "" if self.passes else "&grown=true"

    def begin(self, view: Any) -> Action:
        view.playback.speed = view.speeds[1 if view.playout.maze.grid.size <= 20 else 2]
        at_its_end = view.own_solver and not self.passes
        return partial(view.solve, view.solver, TO_THE_END) if at_its_end else None

    def guides(self, view: Any) -> list[Shape]:
        """Faint outlines of the unused cells, which the toy leaves out but a first lesson needs."""
        maze = view.playout.maze
        unused = (maze.grid.corners(cell) for cell in maze.grid.cells if not maze.used[cell])
        outline = "".join(polygon(*corners) for corners in unused)
        return [Path(outline, stroke="muted", width=0.025, opacity=0.6)]


class LifeSubject(Subject):
    goal = "Your rule should do this."
    controls = "play", "back", "step", "reset", "speed"

    def settings(self) -> str:
        # This module is imported late because it needs NumPy.
        rule = import_module("gridarium.workshop.life").rule_in(self.program)
        paused = {} if self.passes else {"generations": 0}
        return "&" + urlencode({"rule": rule.name, "speed": 3, **paused})

    def centre(self, view: Any, cell: tuple[int, int]) -> Point:
        """The middle of a cell, which the check counts from the top left of the live cells."""
        life = import_module("gridarium.life")
        live = life.new_pattern(
            life.LifeSettings.parse(dict(parse_qsl(self._board)))
        ).cells.points()
        left, top = map(min, zip(*list(live) or [(0, 0)], strict=True))
        return super().centre(view, (left + cell[0], top + cell[1]))


class CatSubject(Subject):
    goal = "Block cells, to see how your cat should answer."
    controls, cursor_keys = ("reset", "undo"), True

    def narration(self, view: Any) -> str:
        """The last turn in words, with cells counted from 0 as in code. The toy counts from 1."""
        game, cursor = view.game, view.display.cursor
        words = [f"The cursor is on {cursor}."] if cursor else []
        if game.board.trapped:
            words.append("The cat is trapped.")
        elif game.turns:
            verb = "escaped at" if game.over else "stepped to"
            words.append(f"You blocked {game.moves[-1]}. The cat {verb} {game.board.cat}.")
        return " ".join(words)


class DungeonSubject(Subject):
    goal = "Your code should dig like this."
    controls = "play", "back", "step", "finish", "speed"

    def settings(self) -> str:
        return "&legend=false&furniture=false"

    def begin(self, view: Any) -> Action:
        """Play the dungeon's making, or stop where the learner's own steps end.

        A mistake, or a few tiles, are easier to see bare than as a finished map.
        """
        if self.passes and not (self.lesson.task or self.lesson.part == FIRST_STEPS):
            return None if view.page.screen.reduced_motion else view.play
        own_steps = next(iter(view.board.phases.values()), 0)
        return None if view.board.failure else view.replay.go_to(own_steps)


SUBJECTS: dict[str, type[Subject]] = {
    "maze": MazeSubject,
    "life": LifeSubject,
    "cat": CatSubject,
    "dungeon": DungeonSubject,
}
