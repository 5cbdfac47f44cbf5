"""A maze's part in stepping, for an algorithm, a plan or a solver."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from gridarium.core.chance import Chance
from gridarium.core.work import finish
from gridarium.draw.outline import polygon, rectangle
from gridarium.draw.scene import Box, Group, Path, Point, Scene, Text
from gridarium.maze import Growth, Maze, MazeSettings, make_maze
from gridarium.maze.maze import RectangleMaze, Steps
from gridarium.maze.solving.solvers import Solving
from gridarium.pictures.coordinates import Window, corner_numbers
from gridarium.pictures.maze.live import LiveMaze
from gridarium.pictures.maze.marks import extent
from gridarium.pictures.maze.overview import square_strip
from gridarium.pictures.maze.tints import shaded
from gridarium.toys.sandbox.stepper.stage import Stage
from gridarium.workshop.maze import algorithm_in, is_cell
from gridarium.workshop.solver import is_solver, solver_in
from gridarium.workshop.user_code import UserCode

_SECONDS_TO_DRAW = 0.012  # A large maze catches up in the frames that follow.
_MOST_CELLS_OUTLINED = 1000
_AS_PIXELS = 12  # A maze whose cells are narrower than this on the screen is drawn without lines.


class MazeStage(Stage):
    numbered = True

    def run(self, program: UserCode) -> None:
        settings = MazeSettings.parse(self._start.settings)
        if is_solver(program):
            self._take(make_maze(settings))
            finish(Solving(self._maze, solver_in(program)).finishing())
            return
        algorithm = algorithm_in(program, lambda _: None)

        def noted(maze: Maze, chance: Chance) -> Steps:
            self._take(maze)
            return algorithm(maze, chance)

        for _ in Growth(settings, noted).generator:
            pass

    def _take(self, maze: Maze) -> None:
        self._maze, self._live = maze, LiveMaze(maze)
        self._tints = cache(partial(shaded, maze))
        self._ground = lru_cache(1)(self._ground_in)
        self._box = extent(maze.grid).grown(0.6)
        outline = rectangle(*extent(maze.grid))
        if maze.grid.size <= _MOST_CELLS_OUTLINED:
            outline = "".join(polygon(*maze.grid.corners(cell)) for cell in maze.grid.cells)
        self._guides = Path(outline, "card", "line", width=0.025)

    def state(self) -> Any:
        maze = vars(self).get("_maze")
        if maze and self._state != (maze.used, maze.openings, maze.tunnels):
            self._state = bytes(maze.used), bytes(maze.openings), dict(maze.tunnels)
        return self._state

    def board(self, state: Any) -> Maze:
        maze = self._maze
        maze.used[:], maze.openings[:], maze.tunnels = state
        return maze

    def box(self, state: Any) -> Box:
        return self._box

    def scene(self, state: Any, window: Window) -> Scene:
        maze = self.board(state)
        if isinstance(maze, RectangleMaze) and not maze.tunnels and _AS_PIXELS * window.pixel > 1:
            # Pixels take far less time than lines, both to make and to paint.
            self.behind, tints = False, self._tints(range(maze.grid.size))
            return Scene(
                self._box, (square_strip(maze, range(maze.grid.rows), tints),), "The maze so far"
            )
        floors, walls = self._live.layers(window.box, self._tints, _SECONDS_TO_DRAW)
        self.behind = self._live.behind
        return Scene(self._box, (self._ground(window), *(walls or floors)), "The maze so far")

    def _ground_in(self, window: Window) -> Group:
        """All that no step changes, as one group, which the page then paints only once."""
        ends = [
            Text(word, x, y + 0.34, 0.17, "muted")
            for word, cell in (("entrance", self._maze.entrance), ("exit", self._maze.exit))
            for x, y in [self.centre(cell)]
        ]
        return Group((self._guides, corner_numbers(self._maze.grid, window), *ends))

    def is_cell(self, value: object) -> bool:
        return is_cell(value, self._maze) and not isinstance(value, bool)

    def are_cells(self, values: Collection[Any]) -> bool:
        return set(map(type, values)) == {int} and all(
            map(self.is_cell, (min(values), max(values)))
        )

    def centre(self, cell: int) -> Point:
        return self._maze.grid.centre(cell)

    def as_table(self, rows: Any, *, indexed_by_cell: bool) -> Mapping[Any, Any] | None:
        fits = indexed_by_cell and len(rows) == self._maze.grid.size
        return dict(enumerate(rows)) if fits else None
