"""Looking at a maze: its growth, its solvers, the walk, and the answer being drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import dist
from time import perf_counter

from gridarium.core.settings import Settings, setting
from gridarium.core.work import Work
from gridarium.draw.scene import Box, Point, Scene, Shape
from gridarium.exports.maze import FORMATS, MazeExport
from gridarium.maze import Maze
from gridarium.maze.algorithms import algorithm_named
from gridarium.maze.ends import place_of
from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.playout import TO_THE_END, Playout
from gridarium.maze.race import Race
from gridarium.maze.solvers import SOLVERS, Solver, Solving
from gridarium.pictures.coordinates import Window, cell_numbers
from gridarium.pictures.maze.close_up import with_close_up
from gridarium.pictures.maze.played import played_scene
from gridarium.pictures.maze.race import RaceDrawing
from gridarium.pictures.maze.sketch import sketch_scene
from gridarium.pictures.maze.watched import Drawing
from gridarium.toys.common.actions import Action, Command, Set, Task, afterwards
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.playback import Speed
from gridarium.toys.common.view import Change, Opened, View
from gridarium.toys.maze.game import Game
from gridarium.toys.maze.printing import PrintDialog
from gridarium.toys.maze.text_sheet import TextSheet
from gridarium.toys.maze.toy import Dealt, Left, Masked, MazeBoard, MazeToy, Sketched, Trail, Walked
from gridarium.toys.maze.walker import Walker
from gridarium.workshop.listing import Listing
from gridarium.workshop.maze import cut_off, loops
from gridarium.workshop.solver import verdict_on_path
from gridarium.workshop.verdict import Verdict, verdict_on

MOST_CELLS_WATCHED = 12_000  # A larger maze would take minutes to watch, so it grows at full speed.
AT_ONCE = Speed("None: all at once", 0, TO_THE_END)
_SEEN_AT_ONCE = {"entrance", "exit", "pictures"}  # A change of these is not watched growing.
_SLOW = 2  # The speed at which a step can be followed.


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


class MazeView(View[MazeBoard]):
    look_type, formats = MazeLook, FORMATS
    speeds = (
        *(Speed(f"{ms:g} ms", ms / 1000) for ms in (1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1)),
        AT_ONCE,
    )
    usual_speed = 4
    has_coordinates = True

    def __init__(self, toy: MazeToy) -> None:
        super().__init__(toy)
        self._playouts = toy.playout
        toy.judge, toy.judge_path = self._judge, self._judge_path
        self.own_solver = toy.solver
        self.playout = Playout(self.board.settings, None)
        self.walker = Walker(self.camera)
        self.printing = PrintDialog(self.page, toy.algorithm, lambda: self.board)
        self.text_sheet = TextSheet(self.page)
        self.game = Game(self.page)
        self.explaining = self.own_code
        self.placing = ""  # The end that the next click moves.
        self.solver: str | Solver = toy.solver or "breadth-first"
        self.showing_heat = False
        self._race_drawing: RaceDrawing | None = None
        self._drawing = Drawing(self.playout)
        self._strokes = 0

    def show(self, change: Change[MazeBoard]) -> Action:
        board, before, cause = self.board, change.before, change.cause
        self.placing, was_racing = "", self.playout.race is not None
        self.game.follow(change, board, won=self.walker.has_won(board.trail))
        if bool(board.sketch) != bool(before.sketch) or board.round != before.round:
            self.camera.fit()
        if isinstance(cause, Opened):
            self.printing.close()  # Its preview is of the board before.
            self._start_again()
            if board.round:
                return self.finish()
            if self.own_solver:
                return self.solve(self.solver)
            watched = cause.look != MazeLook() or board.trail
            return self._reach(cause.look) if watched else self._set_going()
        if board.settings != before.settings or isinstance(cause, Set | Dealt | Left):
            self._start_again()
            at_once = isinstance(cause, Set) and cause.texts.keys() <= _SEEN_AT_ONCE
            at_once |= isinstance(cause, Command) or bool(board.trail or board.round)
            if self.own_solver:
                return self.race() if was_racing else self.solve(self.solver)
            return self.finish() if at_once else self._set_going()
        walking = board.trail != before.trail or isinstance(cause, Walked) or board.round
        if walking and not self.playout.growth.finished:
            return self.finish()
        self._follow_trail()
        return None

    def _start_again(self, *, fit: bool = True) -> None:
        self.playout = self._playouts(self.board.settings)
        self._playouts.cache_clear()
        self.walker.walk, self.verdict, self.showing_heat = None, None, False
        self.camera.fitting |= fit

    def _set_going(self) -> Action:
        return self.finish() if self.page.screen.reduced_motion else self.play()

    def _reach(self, look: MazeLook, solver: str | Solver | None = None) -> Task:
        """`solver` takes the place of the look's, which can only name a built-in one."""
        playout, self.showing_heat, solver = self.playout, look.heat, solver or look.solver
        searching = bool(solver or look.race)

        def reaching() -> Work[Action]:
            unfinished = look.steps is not None and not look.grown and not searching
            yield from playout.growing((look.steps or 0) if unfinished else TO_THE_END)
            if look.race:
                own = [self.own_solver] if self.own_solver else []
                playout.watch(playout.race or Race(playout.maze, own))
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
        """Only a visitor's solver can fail. It is then shown alone, so that its fault can be."""
        try:
            yield
        except Exception:
            if race := self.playout.race:
                self.playout.watch(race.runners[0])
                self.camera.fit()
            raise

    def _follow_trail(self) -> None:
        if self.playout.growth.finished:
            self.walker.retrace(self.playout.maze, self.board.trail)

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
        """Steps cannot be taken back, so the maze is grown again up to an earlier one."""
        self._start_again(fit=False)
        return self._reach(MazeLook(steps))

    def solve(self, solver: str | Solver, steps: int | None = None) -> Task:
        """Play a solver from its start, or show it after so many steps."""
        self._end_search()
        look = MazeLook(playing=steps is None, solver_steps=steps or 0, heat=self.showing_heat)
        return self._reach(look, solver)

    def race(self, steps: int | None = None) -> Task:
        """The same for all the solvers, side by side."""
        self._end_search()
        self.placing, self.verdict = "", None
        self.camera.fit()
        self.page.show_board()
        return self._reach(MazeLook(playing=steps is None, race=True, solver_steps=steps or 0))

    def _end_search(self) -> None:
        if self.playout.race:
            self.camera.fit()
        self.playout.watch(None)
        if self.own_solver:
            self.verdict = None

    def show_way(self) -> Task:
        """In Play. The way stays on show until the next step."""
        if not (self.walker.walk and self.walker.walk.won):
            self.game.bests.note_help(self.board)
        return self._reach(MazeLook(solver="breadth-first"))

    def explain(self, explaining: bool) -> Action:
        """Grow the maze again slowly, with its algorithm's own account of it alongside."""
        self.explaining = explaining
        self.playback.speed = self.speeds[_SLOW if explaining else self.usual_speed]
        if not explaining:
            return None
        moving = not self.page.screen.reduced_motion
        return [self.rewind(0), afterwards(self.play if moving else None)]

    def open_printing(self) -> Action:
        return self.printing.open(self.play if self.playback.playing else None)

    def place(self, end: str) -> Action:
        """Have the next click move the "entrance" or the "exit", or neither."""
        self.placing = end
        if not end:
            return None
        if self.playout.race:
            self._end_search()
        self.page.show_board()
        return None if self.playout.growth.finished else self.finish()

    def hide_solver(self) -> Action:
        self._end_search()
        return Command.STOP

    def show_heat(self, showing: bool) -> Action:
        self.showing_heat = showing
        if self.playout.race:
            self._end_search()
        return self.finish() if showing and not self.playout.growth.finished else None

    def begin_walk(self) -> Action:
        self._end_search()
        return [Walked(Trail()), afterwards(self.walker.come_closer)]

    def steer(self, direction: Point, *, run: bool = False) -> Action:
        if self.board.sketch:
            return Sketched(self.board.sketch.nudged(direction))
        return self._walked(self.walker.steer(self.playout, direction, run=run))

    def point(self, pointer: Pointer) -> Action:
        if sketch := self.board.sketch:
            self._strokes += pointer.phase == "down"
            drawing = pointer.phase in ("down", "move")
            return Sketched(sketch.drawn_to(pointer.at), self._strokes) if drawing else None
        if self.playout.race:
            return None
        if self.placing:
            return self._placed(pointer.at) if pointer.phase == "up" else None
        if self.showing_close_up:
            return (
                self.begin_walk()
                if pointer.phase == "up" and self.playout.growth.finished
                else None
            )
        return self._walked(self.walker.point(self.playout, pointer))

    def _placed(self, point: Point) -> Set:
        """A click outside the maze means the nearest cell of its rim."""
        grid = self.playout.maze.grid
        if (cell := grid.cell_at(point)) == OUTSIDE:
            cell = min(grid.rim, key=lambda each: dist(grid.centre(each), point))
        return Set({self.placing: place_of(grid, cell)})

    def _walked(self, trail: Trail | None) -> Action:
        if trail is None or trail.moves == (self.board.trail or Trail()).moves:
            return None
        self._end_search()
        return Walked(trail)

    def open_file(self, name: str, content: bytes) -> Action:
        return Masked(content)

    def animate(self, elapsed: float) -> bool:
        timing = self.walker.walk is not None and self.walker.walk.tick(elapsed)
        measuring = self.playout.measure(perf_counter() + 0.02)
        self.scene()  # Drawn now, to learn whether that takes more than one frame.
        behind = (self._race_drawing or self.drawing).behind
        return self.game.animate(elapsed) or timing or measuring or behind

    @property
    def drawing(self) -> Drawing:
        if self._drawing.maze is not self.playout.maze:
            self._drawing = Drawing(self.playout)
        return self._drawing

    def scene(self) -> Scene:
        race = self.playout.race
        if race is not (self._race_drawing and self._race_drawing.race):
            self._race_drawing = RaceDrawing(self.playout, race) if race else None
        if self.board.sketch:
            return sketch_scene(self.board.sketch)
        camera, screen, window = self.camera, self.page.screen, None
        if not camera.fitting:
            size = screen.width / camera.scale, screen.height / camera.scale
            window = Box(*camera.to_scene((0, 0)), *size)
        seconds = 0.03 if self.playout.at_rest or self.playback.playing else 0.008
        if self._race_drawing:
            return self._race_drawing.scene(screen, seconds)
        if played := self.board.round:
            maze, walk = self.playout.maze, self.walker.walk
            return played_scene(
                maze,
                self.drawing.layers(window, seconds, heat=False),
                walk.trail if walk else [maze.entrance],
                lantern=played.lantern and not self.playout.solving,
                stars_left=self.game.stars_left,
            )
        scene = self.drawing.scene(window, seconds, self.walker.walk, heat=self.showing_heat)
        if self.showing_close_up:
            return with_close_up(
                scene, self.centre(self.playout.maze.entrance), screen.height / screen.width
            )
        return scene

    @property
    def showing_close_up(self) -> bool:
        """On a phone a wide maze is a thin strip, which leaves room to magnify its start."""
        box, screen = self.drawing.box, self.page.screen
        thin = 2.4 * box.height / box.width < screen.height / screen.width
        small = screen.width < min(600, 9 * box.width) and self.playout.maze.grid.size <= 4000
        in_use = self.walker.walk or self.placing or self.board.round or self.playout.race
        return thin and small and self.camera.fitting and not (in_use or self.showing_coordinates)

    def exporting(self, form: str) -> Work[tuple[str, MazeExport]]:
        """The worksheets, or the finished maze with the answer and heat map if on show."""
        if form == "pdf":
            sheets = self.printing.export()
            return f"mazes-{sheets.settings.seed}", sheets
        playout, settings = self.playout, self.board.settings
        yield from playout.growing()
        return f"maze-{settings.seed}", MazeExport(
            settings,
            self.printing.options(),
            solver=self._solver_on_show,
            heat=self.showing_heat,
            grown=playout.maze,
        )

    def coordinates(self) -> list[Shape]:
        if self.board.sketch or self.playout.race:
            return []
        grid, woven = self.playout.maze.grid, bool(self.board.settings.weave)
        return [cell_numbers(grid, Window.of(self.camera), narrow=woven)]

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
            ("gridarium.maze.maze", "gridarium.maze.grid"),
            solving.search if solving else playout.growth.generator,
            choice="" if self.own_solver else "algorithm",
            also_editable=tuple(solver.search.__module__ for solver in SOLVERS.values()),
        )
