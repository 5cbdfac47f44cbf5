"""The part of the maze's view that plays its growth, its solvers and their race."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gridarium.core.settings import Settings, setting
from gridarium.core.work import Work
from gridarium.draw.scene import Point
from gridarium.maze import Maze
from gridarium.maze.algorithms import algorithm_named
from gridarium.maze.grid import Cell
from gridarium.maze.play.playout import TO_THE_END, Playout
from gridarium.maze.solving.race import Race
from gridarium.maze.solving.solvers import SOLVERS, Solver, Solving
from gridarium.toys.common.actions import Action, Command, Task
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.view import View
from gridarium.toys.maze.toy import MazeBoard, MazeToy
from gridarium.toys.maze.walker import Walker
from gridarium.workshop.listing import Listing
from gridarium.workshop.maze import cut_off, loops
from gridarium.workshop.solver import verdict_on_path
from gridarium.workshop.verdict import Verdict, verdict_on

MOST_CELLS_WATCHED = 12_000  # A larger maze would take minutes to watch, so it grows at full speed.
AT_ONCE = Speed("None: all at once", 0, TO_THE_END)


@dataclass(frozen=True)
class MazeLook(Settings):
    """How far a maze has been watched. With no steps given, it grows from the start."""

    steps: int | None = setting(None, "The steps grown so far.", low=0, high=TO_THE_END)
    grown: bool = setting(False, "Show the finished maze.")
    playing: bool = setting(False, "Play on from there.")
    solver: str | None = setting(
        None, "The solver on show.", choices={name: each.label for name, each in SOLVERS.items()}
    )
    race: bool = setting(False, "Show all the solvers side by side.")
    solver_steps: int = setting(TO_THE_END, "The solver’s steps so far.", low=0, high=TO_THE_END)
    heat: bool = setting(False, "Colour each cell by its distance.")


class ReplayView(View[MazeBoard]):
    look_type = MazeLook
    speeds = (
        *(Speed(f"{ms:g} ms", ms / 1000) for ms in (1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1)),
        AT_ONCE,
    )
    usual_speed = 4

    def __init__(self, toy: MazeToy) -> None:
        super().__init__(toy)
        self._playouts, self.own_solver = toy.playout, toy.solver
        toy.judge, toy.judge_path = self._judge, self._judge_path
        self.playout = Playout(self.board.settings, None)
        self.walker = Walker(self.camera)
        self.solver: str | Solver = toy.solver or "breadth-first"
        self.showing_heat = False
        self.placing = ""  # The end of the maze that the next click moves, if any.

    def _start_again(self, *, fit: bool = True) -> None:
        self.playout = self._playouts(self.board.settings, self.board.kept)
        self._playouts.cache_clear()
        self.walker.walk, self.verdict, self.showing_heat = None, None, False
        self.camera.fitting |= fit

    def _set_going(self) -> Action:
        return self.finish() if self.page.screen.reduced_motion else self.play()

    def _reach(self, look: MazeLook, solver: str | Solver | None = None) -> Task:
        """Bring the growth and any solver to the steps that `look` gives.

        `solver` replaces the look's own, which can only name a built-in one.
        """
        playout, self.showing_heat, solver = self.playout, look.heat, solver or look.solver
        searching = bool(solver or look.race)

        def reaching() -> Work[Action]:
            unfinished = look.steps is not None and not look.grown and not searching
            yield from playout.growing((look.steps or 0) if unfinished else TO_THE_END)
            if look.race:
                own = [self.own_solver] if self.own_solver else []
                playout.watch(playout.race or Race(playout.maze, own))
                # A verdict's marks are placed for one large maze, and not for a race's small ones.
                self.verdict = None
            elif solver:
                self.solver = solver
                playout.watch(playout.solving or Solving(playout.maze, solver))
            if searching:
                with self._ending_a_failed_race():
                    yield from playout.searching(look.solver_steps)
            self._follow_trail()
            return self._set_going() if look.playing and not playout.at_rest else None

        return Task("Solving" if searching else "Growing", reaching())

    @contextmanager
    def _ending_a_failed_race(self) -> Iterator[None]:
        """If a solver fails in a race, show it alone so that its fault can be seen.

        Only a visitor's solver can fail, and it is the first runner.
        """
        try:
            yield
        except Exception:
            if race := self.playout.race:
                self.playout.watch(race.runners[0])
                self.camera.fit()
            raise

    def _follow_trail(self) -> None:
        if self.playout.growth.finished:
            self.walker.retrace(self.playout.course, self.board.trail)

    def look(self) -> MazeLook:
        if self.board.round:
            return MazeLook()
        growth, solving, race = self.playout.growth, self.playout.solving, self.playout.race
        search = race or solving
        return MazeLook(
            None if growth.finished else growth.maze.steps,
            growth.finished,
            self.playback.playing,
            solving.solver if solving and solving.solver in SOLVERS else None,
            race=race is not None,
            solver_steps=search.steps if search and not self.playout.at_rest else TO_THE_END,
            heat=self.showing_heat,
        )

    def play(self) -> Action:
        if self.playout.at_rest:
            if self.playout.race:
                return self.race()
            if self.own_solver:
                return self.solve(self.solver)
            self._start_again()
        if self.playback.speed == AT_ONCE or self.playout.maze.grid.size > MOST_CELLS_WATCHED:
            return self.finish()
        return super().play()

    def advance(self, steps: int, deadline: float) -> Action:
        if steps == TO_THE_END:
            return self.finish()
        with self._ending_a_failed_race():
            self.playout.advance(steps, deadline)
        if self.playout.at_rest:
            self.playback.playing = False
            self._follow_trail()
        return None

    def finish(self) -> Task:
        look = MazeLook(grown=True, race=self.playout.race is not None, heat=self.showing_heat)
        return self._reach(look, self._solver_on_show)

    @property
    def _solver_on_show(self) -> str | Solver:
        solving = self.playout.solving
        if solving and self.own_solver and solving.solver not in SOLVERS:
            return self.own_solver
        return solving.solver if solving else ""

    def rewind(self, steps: int) -> Task:
        """Go back to an earlier step.

        Steps cannot be undone, so the maze is grown again up to it.
        """
        self._start_again(fit=False)
        return self._reach(MazeLook(steps))

    def solve(self, solver: str | Solver, steps: int | None = None) -> Task:
        """Play a solver from its start, or show it after so many steps."""
        self._end_search()
        look = MazeLook(playing=steps is None, solver_steps=steps or 0, heat=self.showing_heat)
        return self._reach(look, solver)

    def race(self, steps: int | None = None) -> Task:
        """Race all the solvers side by side from their start, or show them after so many steps."""
        self._end_search()
        self.placing = ""
        self.camera.fit()
        self.page.show_board()
        return self._reach(MazeLook(playing=steps is None, race=True, solver_steps=steps or 0))

    def _end_search(self) -> None:
        if self.playout.race:
            self.camera.fit()
        self.playout.watch(None)
        if self.own_solver:
            self.verdict = None

    def hide_solver(self) -> Action:
        self._end_search()
        return Command.STOP

    def show_heat(self, showing: bool) -> Action:
        self.showing_heat = showing
        if self.playout.race:
            self._end_search()
        return self.finish() if showing and not self.playout.growth.finished else None

    def centre(self, cell: Cell) -> Point:
        return self.playout.maze.grid.centre(cell)

    def _judge(self, maze: Maze) -> None:
        """Check a visitor's algorithm, but not on a level's candidates or on worksheets."""
        if maze is self.playout.maze:
            faults = [fault for check in (cut_off, loops) if (fault := check(maze))]
            perfect = Verdict(
                "A perfect maze: every cell can be reached, and in only one way.", True
            )
            self.verdict = verdict_on(faults, self.centre) if faults else perfect

    def _judge_path(self, maze: Maze, path: list[Cell]) -> None:
        if maze is self.playout.maze and not self.playout.race:
            self.verdict = verdict_on_path(maze, path)

    def listing(self) -> Listing:
        playout = self.playout
        solving = playout.race.runners[0] if playout.race else playout.solving
        return Listing(
            algorithm_named(self.board.settings.algorithm_name).__module__,
            ("gridarium.maze.maze", "gridarium.maze.grid", "gridarium.core.groups"),
            solving.search if solving else playout.growth.generator,
            choice="" if self.own_solver else "algorithm",
            also_editable=tuple(solver.search.__module__ for solver in SOLVERS.values()),
        )
