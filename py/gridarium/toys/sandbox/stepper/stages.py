"""Each toy's part in stepping: it calls the code, tells how the board stands, and draws that."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, ClassVar

from gridarium.cat import Board, CatSettings
from gridarium.cat.deals import new_game
from gridarium.cat.novice import novice_move
from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.core.snapshot import Snapshot
from gridarium.core.work import finish
from gridarium.draw.outline import polygon, rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Group, Path, Point, Scene, Shape, Text
from gridarium.dungeon import Site, Step, read_settings
from gridarium.dungeon.make import Excavation
from gridarium.dungeon.templates.sets import own_templates
from gridarium.learn.checks.cat import chance_at
from gridarium.maze import Growth, Maze, MazeSettings, make_maze
from gridarium.maze.maze import Steps
from gridarium.maze.solving.solvers import Solving
from gridarium.pictures.cat import board_scene, layout
from gridarium.pictures.coordinates import Window, corner_numbers, rulers
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.pictures.maze.live import LiveMaze
from gridarium.pictures.maze.marks import extent
from gridarium.pictures.maze.tints import shaded
from gridarium.workshop.cases import Case, all_cases, lives_in
from gridarium.workshop.cat import strategy_in
from gridarium.workshop.dungeon import method_in, settings_wanted
from gridarium.workshop.maze import algorithm_in, is_cell
from gridarium.workshop.solver import is_solver, solver_in
from gridarium.workshop.user_code import UserCode

_SECONDS_TO_DRAW = 0.012  # A large maze catches up in the frames that follow.
_MOST_CELLS_OUTLINED = 1000


class Stage(ABC):
    """`start` holds the board's settings. `given` is the one position or case to try, if any."""

    numbered: ClassVar[bool] = False  # Whether a cell is a plain number.
    dark = False
    behind = False  # Whether the last scene was not finished.

    def __init__(self, start: Snapshot, given: Any = None) -> None:
        self._start, self._given = start, given
        self._state: Any = None

    @abstractmethod
    def run(self, program: UserCode) -> None: ...

    def state(self) -> Any:
        """The board now: one object for as long as it is unchanged, or None before `run`."""
        return self._state

    def keeps(self, value: object) -> bool:
        """Whether an object that a variable has just been given is a value of this toy's."""
        return False

    def board(self, state: Any) -> Any:
        """The board as the code saw it."""
        return state

    @abstractmethod
    def box(self, state: Any) -> Box:
        """The part of the scene to show."""

    @abstractmethod
    def scene(self, state: Any, window: Window) -> Scene:
        """The board, with the names that the code has for its cells."""

    def is_cell(self, value: object) -> bool:
        return False

    def centre(self, cell: Any) -> Point:
        return cell[1] + 0.5, cell[0] + 0.5

    def as_table(self, rows: Any, *, indexed_by_cell: bool) -> Mapping[Any, Any] | None:
        """A list that has an entry for every cell, by cell."""
        return None


class NoStage(Stage):
    """For code that failed before it was handed a board."""

    def run(self, program: UserCode) -> None:
        return

    def box(self, state: Any) -> Box:
        return Box(0, 0, 1, 1)

    def scene(self, state: Any, window: Window) -> Scene:
        return Scene(self.box(state), (), "There is no board yet")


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
        self.board(state)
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

    def centre(self, cell: int) -> Point:
        return self._maze.grid.centre(cell)

    def as_table(self, rows: Any, *, indexed_by_cell: bool) -> Mapping[Any, Any] | None:
        fits = indexed_by_cell and len(rows) == self._maze.grid.size
        return dict(enumerate(rows)) if fits else None


class _RowsAndColumns(Stage):
    """A board whose cells are pairs."""

    _size = 0, 0

    def is_cell(self, value: object) -> bool:
        match value:
            case tuple([int(row), int(column)]):
                return 0 <= row < self._size[0] and 0 <= column < self._size[1]
        return False

    def as_table(self, rows: Any, *, indexed_by_cell: bool) -> Mapping[Any, Any] | None:
        with suppress(TypeError):
            if [*map(len, rows)] == [self._size[1]] * self._size[0] and isinstance(rows[0], list):
                return {(y, x): it for y, row in enumerate(rows) for x, it in enumerate(row)}
        return None


class DungeonStage(_RowsAndColumns):
    def run(self, program: UserCode) -> None:
        texts, wanted = dict(self._start.settings), settings_wanted(program)
        if wanted not in (None, texts.get("method")):
            texts = {"method": wanted or "", "seed": texts["seed"]}
        settings, method = read_settings(texts), method_in(program)

        def noted(site: Site, *others: Any) -> Any:
            self._site, self._size = site, (site.rows, site.columns)
            return method(site, *others)

        templates = own_templates(settings, self._start.state.get("templates", ""))
        for _ in Excavation(settings, noted, templates).steps:
            pass

    def state(self) -> Any:
        """Rows that have not changed are shared with the state before."""
        if "_site" not in vars(self):
            return None
        tiles, old = self._site.tiles, self._state or [None] * self._site.rows
        if tiles != old:
            self._state = [
                was if was == row else row[:] for row, was in zip(tiles, old, strict=False)
            ]
        return self._state

    def board(self, state: Any) -> Site:
        site = Site(*self._size)
        site.tiles = state
        return site

    def box(self, state: Any) -> Box:
        """There is room for the rulers."""
        return Box(0, 0, *self._size[::-1]).grown(max(self._size) / 14)

    def scene(self, state: Any, window: Window) -> Scene:
        site = self.board([[it if it in ("#", "+") else "." for it in row] for row in state])
        floor = Mix("card", "ink", 0.2) if self.dark else "card"  # Lighter than the rock.
        scene = digging_scene(site, Step(""), floor, legend=False)
        shapes = *scene.shapes, rulers(*self._size, window)
        return Scene(self.box(state), shapes, "The tiles so far")


class CatStage(_RowsAndColumns):
    """Without a position to try, the cat plays a whole game against a simple player."""

    def run(self, program: UserCode) -> None:
        strategy = strategy_in(program)

        def choose(board: Board, chance: Chance) -> Any:
            self._state, self._size = board, (board.size, board.size)
            return strategy(board, chance)

        if self._given is None:
            new_game(CatSettings.parse(self._start.settings), choose).played_out(novice_move)
        elif hasattr(answer := choose(self._given, chance_at(self._given)), "send"):
            finish(answer)

    def box(self, state: Board) -> Box:
        return layout.extent(state)

    def scene(self, state: Board, window: Window) -> Scene:
        return _cat_scene(state)

    def centre(self, cell: Cell) -> Point:
        return layout.centre(cell)


@lru_cache(maxsize=1)
def _cat_scene(board: Board) -> Scene:
    scene = board_scene(board)
    names = tuple(
        Text("{},{}".format(*cell), x, y - 0.3, 0.17, "card" if cell in board.barriers else "muted")
        for cell in board.cells()
        for x, y in [layout.centre(cell)]
        if cell != board.cat
    )
    return replace(scene, shapes=(*scene.shapes, Group(names)))


class LifeStage(Stage):
    """The board is the nine cells that the rule is asked about."""

    def run(self, program: UserCode) -> None:
        lives = lives_in(program)
        for case in [self._given] if self._given else all_cases():
            self._state = case
            lives(*case)

    def box(self, state: Case) -> Box:
        return Box(0, 0, 3, 3).grown(0.4)

    def scene(self, state: Case, window: Window) -> Scene:
        shapes: list[Shape] = []
        for place, (name, alive) in enumerate(state._asdict().items()):
            y, x = divmod(place, 3)
            fill = Mix("ink", "paper", 0.1) if alive else "card"
            shapes.append(Path(rectangle(x + 0.03, y + 0.03, 0.94, 0.94), fill, "line", 0.015))
            shapes.append(
                Text(f"{name} = {alive}", x + 0.5, y + 0.5, 0.15, "card" if alive else "ink")
            )
        return Scene(self.box(state), tuple(shapes), "A cell and its eight neighbours")


STAGES: dict[str, type[Stage]] = {
    "maze": MazeStage,
    "dungeon": DungeonStage,
    "cat": CatStage,
    "life": LifeStage,
}
