"""The maze toy: growing, solving and walking a maze, and drawing its answer first."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from time import perf_counter

from gridarium.draw.scene import Box, Point, Scene
from gridarium.maze import Mask, MazeSettings
from gridarium.maze.algorithms import algorithm_named
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.masks import LONGEST_SIDE
from gridarium.maze.maze import Algorithm
from gridarium.maze.routes import SMALLEST_FOR_READY
from gridarium.maze.solvers import Solving
from gridarium.maze.walk import Walk
from gridarium.pictures.maze.lettering import lettering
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

MOST_CELLS_WATCHED = 12_000  # A larger maze would take minutes to watch, so it grows at full speed.
AT_ONCE = Speed("None: all at once", 0, TO_THE_END)
_CELL_TO_WALK_IN = 26  # In pixels.
_FINGER = 30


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
        self.exports = Exports(self)
        self.text_sheet = TextSheet(self)
        self._view: View | None = None
        self._dragged_from: Point | None = None  # The last pixel of a drag that moves the view.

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
        elif self.page.screen.reduced_motion:
            self.finish()
        else:
            self.play()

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

    def _reach(self, mark: Bookmark) -> None:
        """Work that is soon done needs no progress bar, so it gets a head start."""

        def work() -> Iterator[float | None]:
            yield from self.board.reaching(mark)
            self.playback.playing = mark.playing and not self.board.at_rest

        self.stop()
        job = Job("Solving" if self.board.growth.finished else "Growing", work())
        if not job.run_until(perf_counter() + 0.06):
            self.job = job

    def animate(self, elapsed: float) -> bool:
        walk = self.board.walk
        timing = bool(walk and walk.moves and not walk.won)
        if walk and timing:
            walk.seconds += elapsed
        surveying = not self.job and self.board.survey(perf_counter() + 0.02)
        self.scene()  # Drawn now, to learn whether that takes more than one frame.
        return timing or surveying or self.view.behind

    # Solving.

    def solve(self, solver: str) -> None:
        self.solver, self.board.walk = solver, None
        if not self.board.growth.finished:
            self._reach(Bookmark(TO_THE_END, not self.page.screen.reduced_motion, solver))
            if self.job or self.playback.playing:
                return
        self.board.solving = Solving(self.board.maze, solver)
        if self.page.screen.reduced_motion:
            self.finish()
        else:
            self.play()

    def hide_solver(self) -> None:
        self.stop()
        self.board.solving = None

    def show_heat(self, text: str) -> None:
        self.board.showing_heat = text == "true"
        if self.board.showing_heat and not self.board.growth.finished:
            self.finish()

    # Walking and sketching.

    def begin_walk(self) -> None:
        self.board.solving = None
        self.finish()
        if self.board.growth.finished:
            self.board.walk = Walk(self.board.maze)
            self._follow(closer=True)

    def steer(self, direction: Point, *, run: bool = False) -> None:
        if self.sketch:
            self.sketch.nudge(direction)
        elif self.board.growth.finished:
            starting = self.board.walk is None
            self._walk().head(direction, run=run)
            self._follow(closer=starting)

    def point(self, pointer: Pointer) -> None:
        if pointer.phase in ("hover", "leave"):
            return
        if self.sketch:
            if pointer.phase in ("down", "move"):
                self.sketch.draw_to(pointer.at)
            return
        if pointer.phase == "down":
            self._dragged_from = None if self._grips_trail(pointer) else pointer.pixel
        if self._dragged_from:
            (x, y), self._dragged_from = self._dragged_from, pointer.pixel
            if not self.camera.fitting:
                self.pan(pointer.pixel[0] - x, pointer.pixel[1] - y)
        elif pointer.phase in ("down", "move") and self.board.growth.finished:
            walk, cell = self._walk(), self.board.maze.grid.cell_at(pointer.at)
            if cell != OUTSIDE:
                walk.towards(cell)
        else:
            self._follow(closer=pointer.touch)

    def _walk(self) -> Walk:
        if self.board.walk is None:
            self.hide_solver()
            self.board.walk = Walk(self.board.maze)
        return self.board.walk

    def _grips_trail(self, pointer: Pointer) -> bool:
        board, walk = self.board, self.board.walk
        head = board.maze.grid.centre(walk.at if walk else board.maze.entrance)
        near = math.dist(pointer.at, head) <= max(2.5, _FINGER / self.camera.scale)
        return board.growth.finished and (near or (walk is not None and self.camera.fitting))

    def _follow(self, *, closer: bool) -> None:
        """Keep the walker in view, and come closer if the passages are too narrow to play in."""
        camera, screen, walk = self.camera, self.page.screen, self.board.walk
        if walk is None:
            return
        if walk.won:
            camera.fit()
            return
        if closer and camera.scale < _CELL_TO_WALK_IN / 2:
            camera.scale, camera.fitting = _CELL_TO_WALK_IN, False
        if not camera.fitting:
            x, y = walk.maze.grid.centre(walk.at)
            across, down = x * camera.scale + camera.x, y * camera.scale + camera.y
            camera.pan(_into_middle(across, screen.width), _into_middle(down, screen.height))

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
        return self.view.scene(window, 0.008 if self.job else 0.03)

    def panel(self) -> Panel:
        return maze_panel(self)


def _into_middle(pixel: float, length: float) -> float:
    """How far to move a pixel to bring it into the middle two fifths of a length."""
    return min(max(pixel, 0.3 * length), 0.7 * length) - pixel
