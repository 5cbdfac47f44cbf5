"""Looking at a maze: the walk, the answer being drawn, and the picture of it all."""

from math import dist
from time import perf_counter

from gridarium.core.chance import fresh_seed
from gridarium.core.work import Work
from gridarium.draw.scene import Box, Point, Scene, Shape
from gridarium.exports.maze import FORMATS, MazeExport
from gridarium.maze import MazeSettings
from gridarium.maze.ends import place_of
from gridarium.maze.grid import OUTSIDE
from gridarium.maze.play.walk import Walk
from gridarium.pictures.coordinates import Window, cell_numbers
from gridarium.pictures.maze.close_up import with_close_up
from gridarium.pictures.maze.played import Show, played_scene
from gridarium.pictures.maze.race import RaceDrawing
from gridarium.pictures.maze.sketch import sketch_scene
from gridarium.pictures.maze.watched import Drawing
from gridarium.toys.common.actions import Action, Command, Set, afterwards
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.view import Change, Opened
from gridarium.toys.maze.class_form import holds_a_class
from gridarium.toys.maze.game import Game
from gridarium.toys.maze.printing import PrintDialog
from gridarium.toys.maze.replay import MazeLook, ReplayView
from gridarium.toys.maze.text_sheet import TextSheet
from gridarium.toys.maze.toy import Dealt, Left, Masked, MazeBoard, MazeToy, Sketched, Trail, Walked

# A change to these settings shows the finished maze at once, without growing it again.
_SEEN_AT_ONCE = {"entrance", "exit", "pictures"}
_SLOW = 2  # The speed at which a step can be followed.


class MazeView(ReplayView):
    formats, has_coordinates = FORMATS, True

    def __init__(self, toy: MazeToy) -> None:
        super().__init__(toy)
        self.printing = PrintDialog(self.page, toy.algorithm, lambda: self.board)
        self.text_sheet = TextSheet(self.page)
        self.game = Game(self.page)
        self.mode = "watch" if self.own_code else "start"
        self._drawing = Drawing(self.playout)
        self._race_drawing: RaceDrawing | None = None
        self._strokes = 0

    def show(self, change: Change[MazeBoard]) -> Action:
        board, before, cause = self.board, change.before, change.cause
        self.placing, was_racing = "", self.playout.race is not None
        self.game.follow(change, board, self.on_shelf, self.walker.walk_of(board.trail))
        if bool(board.sketch) != bool(before.sketch) or board.round != before.round:
            self.camera.fit()
            if self.playout.race:
                self._end_search()
        if isinstance(cause, Opened):
            self.printing.close()  # The dialog's preview is of the previous board.
            self._start_again()
            if board.round:
                return self.finish()
            if self.own_solver:
                return self.solve(self.solver)
            watched = cause.look != MazeLook() or board.trail
            return self._reach(cause.look) if watched else self._set_going()
        if (board.settings, board.kept) != (before.settings, before.kept) or isinstance(
            cause, Set | Dealt | Left
        ):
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

    def show_way(self) -> None:
        """Show the player the way on, until their next step in Play."""
        if not (self.walker.walk and self.walker.walk.won):
            self.game.bests.note_help(self.board)
        self.game.showing_way = True

    def toggle_classic(self) -> Action:
        """Show the wriggling maze of the usual size with its text under it, or hide the text."""
        self.text_sheet.show("none" if self.text_sheet.is_showing else "lines")
        if not self.text_sheet.is_showing:
            return None
        settings = self.board.settings
        return Left(fresh_seed()) if settings != MazeSettings(seed=settings.seed) else None

    def grow_slowly(self) -> Action:
        self.playback.speed = self.speeds[_SLOW]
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
        """Move the end that is being placed to a point, or to the nearest cell of the rim if the
        point is outside the maze.
        """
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
        if holds_a_class(name, content):
            return [self.open_printing(), self.printing.open_class(content)]
        return Masked(content)

    def animate(self, elapsed: float) -> bool:
        timing = self.walker.walk is not None and self.walker.walk.tick(elapsed)
        measuring = self.playout.measure(perf_counter() + 0.02)
        self.scene()  # Drawing now tells whether it takes more than one frame.
        behind = (self._race_drawing or self.drawing).behind
        return self.game.animate(self.board, elapsed) or timing or measuring or behind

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
        if (played := self.board.round) and self.playout.growth.finished:
            game, walk = self.game, self.walker.walk or Walk(self.playout.course)
            stars = game.stars(self.board, walk) if walk.won else 0
            show = Show(played.lantern, game.showing_way, stars, game.stars_left)
            return played_scene(walk, self.drawing.layers(window, seconds, heat=False), show)
        scene = self.drawing.scene(window, seconds, self.walker.walk, heat=self.showing_heat)
        if self.showing_close_up:
            return with_close_up(
                scene, self.centre(self.playout.maze.entrance), screen.height / screen.width
            )
        return scene

    @property
    def showing_close_up(self) -> bool:
        """Whether the start is magnified below the maze, as it is on a phone, where a wide maze is
        only a thin strip.
        """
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
            full_width=self.text_sheet.full_width,
            grown=playout.maze,
        )

    def coordinates(self) -> list[Shape]:
        if self.board.sketch or self.playout.race:
            return []
        maze, woven = self.playout.maze, bool(self.board.settings.weave)
        ends = maze.entrance, maze.exit
        return [cell_numbers(maze.grid, Window.of(self.camera), ends, narrow=woven)]
