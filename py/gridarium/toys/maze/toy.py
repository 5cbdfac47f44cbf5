"""The maze toy: growing, solving and walking a maze, and drawing its answer first."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from time import perf_counter

from gridarium.draw.scene import Box, Point, Scene
from gridarium.maze import Mask, MazeSettings
from gridarium.maze.algorithms import algorithm_named
from gridarium.maze.masks import LONGEST_SIDE
from gridarium.maze.maze import Algorithm
from gridarium.maze.routes import SMALLEST_FOR_READY
from gridarium.pictures.maze.close_up import with_close_up
from gridarium.pictures.maze.lettering import lettering
from gridarium.toys.common.listing import Listing
from gridarium.toys.common.page import Bitmap, Page, Pointer
from gridarium.toys.common.playback import Job, Speed
from gridarium.toys.common.snapshot import Snapshot, State
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.widgets import Panel
from gridarium.toys.maze import choices
from gridarium.toys.maze.board import TO_THE_END, Board, Bookmark
from gridarium.toys.maze.exports import Exports
from gridarium.toys.maze.panel import maze_panel
from gridarium.toys.maze.sketch import Sketch
from gridarium.toys.maze.text_sheet import TextSheet
from gridarium.toys.maze.view import View
from gridarium.toys.maze.walker import Walker

MOST_CELLS_WATCHED = 12_000  # A larger maze would take minutes to watch, so it grows at full speed.
AT_ONCE = Speed("None: all at once", 0, TO_THE_END)


class MazeToy(Toy[MazeSettings, Board]):
    name = "maze"
    settings_type = MazeSettings
    speeds = (
        *(Speed(f"{ms:g} ms", ms / 1000) for ms in (1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1)),
        AT_ONCE,
    )
    usual_speed = 4

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.solver = "breadth-first"
        self.lettering = ""
        self.sketch: Sketch | None = None
        self.walker = Walker(self)
        self.exports = Exports(self)
        self.text_sheet = TextSheet(self)
        self._view: View | None = None

    # The board.

    def algorithm(self, settings: MazeSettings) -> Algorithm:
        return algorithm_named(settings.algorithm_name)

    def deal(self, settings: MazeSettings) -> Board:
        return Board(settings, self.algorithm(settings))

    def save(self) -> State:
        return self.board.mark(playing=self.playback.playing).state()

    def restore(self, settings: MazeSettings, state: State) -> Board:
        mark, board = Bookmark.read(state), self.deal(settings)
        board.bookmark = mark
        return board

    def load(self, snapshot: Snapshot) -> None:
        """A link may give `text`, as the command does. This device's font then makes the mask."""
        texts = dict(snapshot.settings)
        text = texts.pop("text", None)
        if text is not None:
            lettering(text)
        super().load(replace(snapshot, settings=texts))
        if text is not None:
            self.mask_with_text(text, {n: texts[n] for n in ("rows", "columns") if n in texts})

    def arrived(self, *, restored: bool) -> None:
        self.sketch = None
        if mark := self.board.bookmark:
            self._reach(mark)
        else:
            self._set_going()

    def weigh(self, board: Board) -> int:
        return 400 * board.maze.grid.size

    def change_setting(self, name: str, text: str) -> None:
        self.change({name: text})

    def change(self, changes: Mapping[str, str]) -> None:
        self.configure(choices.changed(self.settings, changes))

    # Time.

    def play(self) -> None:
        if self.board.at_rest:
            self.commit(self.deal(self.settings))
        if self.playback.speed == AT_ONCE or self.board.maze.grid.size > MOST_CELLS_WATCHED:
            self.finish()
        else:
            super().play()

    def advance(self, steps: int, deadline: float) -> None:
        if steps == TO_THE_END:
            self.finish()
            return
        self.board.advance(steps, deadline)
        if self.board.at_rest:
            self.stop()

    def finish(self) -> None:
        mark = self.board.mark(playing=False)
        self._reach(replace(mark, steps=TO_THE_END, solver_steps=TO_THE_END, walk=""))

    def rewind(self, *, to_start: bool = False) -> None:
        """Go back a step, or to the start. Steps cannot be undone, so the maze is grown again."""
        steps = 0 if to_start else max(0, self.board.maze.steps - 1)
        self.board = self.deal(self.settings)
        self._reach(Bookmark(steps))

    def reset(self) -> None:
        self.commit(self.board)
        self.rewind(to_start=True)

    def _set_going(self) -> None:
        (self.finish if self.page.screen.reduced_motion else self.play)()

    def _reach(self, mark: Bookmark) -> None:
        def work() -> Iterator[float | None]:
            yield from self.board.reaching(mark)
            if mark.playing and not self.board.at_rest:
                self._set_going()

        self._start("Solving" if mark.solver else "Growing", work())

    def _start(self, label: str, work: Iterator[float | None]) -> None:
        """Work that is soon done needs no progress bar, so it gets a head start."""
        self.stop()
        job = Job(label, work)
        if not job.run_until(perf_counter() + 0.06):
            self.job = job

    def animate(self, elapsed: float) -> bool:
        timing = self.board.walk is not None and self.board.walk.tick(elapsed)
        surveying = not self.job and self.board.survey(perf_counter() + 0.02)
        self.scene()  # Drawn now, to learn whether that takes more than one frame.
        return timing or surveying or self.view.behind

    # Solving.

    def solve(self, solver: str) -> None:
        self.solver, self.board.walk, self.board.solving = solver, None, None
        self._reach(Bookmark(TO_THE_END, playing=True, solver=solver, heat=self.board.showing_heat))

    def hide_solver(self) -> None:
        self.stop()
        self.board.solving = None

    def show_heat(self, text: str) -> None:
        self.board.showing_heat = text == "true"
        if self.board.showing_heat and not self.board.growth.finished:
            self.finish()

    # Pointers and keys.

    def steer(self, direction: Point, *, run: bool = False) -> None:
        if self.sketch:
            self.sketch.nudge(direction)
        else:
            self.walker.steer(direction, run=run)

    def point(self, pointer: Pointer) -> None:
        if self.sketch is None:
            self.walker.point(pointer)
        elif pointer.phase in ("down", "move"):
            self.sketch.draw_to(pointer.at)

    def begin_walk(self) -> None:
        def work() -> Iterator[float | None]:
            yield from self.board.reaching(Bookmark(TO_THE_END))
            self.walker.begin()

        self._start("Growing", work())

    # Drawing the answer first.

    def begin_sketch(self) -> None:
        self.stop()
        self.sketch = Sketch(*self._size_for_route())
        self.camera.fit()

    def end_sketch(self) -> None:
        self.sketch = None

    def choose_route(self, name: str) -> None:
        rows, columns = map(str, self._size_for_route())
        self.change({"route": name, "rows": rows, "columns": columns} if name else {"route": ""})

    def _size_for_route(self) -> tuple[int, int]:
        rows, columns = self.settings.rows, self.settings.columns
        if rows and columns and min(rows, columns) >= SMALLEST_FOR_READY:
            return rows, columns
        return (30, 40) if self.page.screen.width > 600 else (24, 24)

    # Masks.

    def mask_with_text(self, text: str, size: Mapping[str, str] | None = None) -> None:
        def take(bitmap: Bitmap) -> None:
            self._mask_with(bitmap, size or {})
            self.lettering = text

        if text.strip():
            self.page.rasterise(*lettering(text), take)
        elif self.settings.mask:
            self.change({"mask": ""})

    def open_file(self, name: str, content: bytes) -> None:
        self.page.decode(content, LONGEST_SIDE, lambda bitmap: self._mask_with(bitmap, {}))

    def _mask_with(self, bitmap: Bitmap, size: Mapping[str, str]) -> None:
        self.change({"mask": Mask.from_grey(bitmap.columns, bitmap.data).code(), **size})
        self.lettering = ""

    # What is shown.

    @property
    def view(self) -> View:
        if self._view is None or self._view.maze is not self.board.maze:
            self._view = View(self.board)
        return self._view

    def scene(self) -> Scene:
        if self.sketch:
            return self.sketch.scene()
        camera, screen, window = self.camera, self.page.screen, None
        if not camera.fitting:
            size = screen.width / camera.scale, screen.height / camera.scale
            window = Box(*camera.to_scene((0, 0)), *size)
        scene = self.view.scene(window, 0.008 if self.job else 0.03)
        if self.showing_close_up:
            start = self.board.maze.grid.centre(self.board.maze.entrance)
            return with_close_up(scene, start, screen.height / screen.width)
        return scene

    @property
    def showing_close_up(self) -> bool:
        """On a phone a wide maze is a thin strip, which leaves room to magnify its start."""
        box, screen = self.view.box, self.page.screen
        thin = 2.4 * box.height / box.width < screen.height / screen.width
        small = screen.width < min(600, 9 * box.width) and self.board.maze.grid.size <= 4000
        return thin and small and self.camera.fitting and self.board.walk is None

    def listing(self) -> Listing:
        others = "gridarium.maze.maze", "gridarium.maze.grid", "gridarium.maze.solvers"
        algorithm = algorithm_named(self.settings.algorithm_name).__module__
        return Listing(algorithm, others, self.board.growth.generator, choice="algorithm")

    def panel(self) -> Panel:
        return maze_panel(self)
