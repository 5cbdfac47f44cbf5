"""The parts that the dungeon, the cat and a Life rule play in stepping, and the table of all."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gridarium.cat import Board, CatSettings
from gridarium.cat.deals import new_game
from gridarium.cat.novice import novice_move
from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.core.work import finish
from gridarium.draw.outline import rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Group, Path, Point, Scene, Shape, Text
from gridarium.dungeon import Site, Step, read_settings
from gridarium.dungeon.make import Excavation
from gridarium.dungeon.templates.sets import own_templates
from gridarium.learn.checks.cat import chance_at
from gridarium.pictures.cat import board_scene, layout
from gridarium.pictures.coordinates import Window, rulers
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.toys.sandbox.stepper.maze_stage import MazeStage
from gridarium.toys.sandbox.stepper.stage import Stage
from gridarium.workshop.cases import Case, all_cases, lives_in
from gridarium.workshop.cat import strategy_in
from gridarium.workshop.dungeon import method_in, settings_wanted
from gridarium.workshop.user_code import UserCode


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
        """A copy of the site's tiles, which shares its unchanged rows with the copy before."""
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
        """The grid, with room around it for the rulers."""
        return Box(0, 0, *self._size[::-1]).grown(max(self._size) / 14)

    def scene(self, state: Any, window: Window) -> Scene:
        site = self.board([[it if it in ("#", "+") else "." for it in row] for row in state])
        floor = Mix("card", "ink", 0.2) if self.dark else "card"  # Lighter than the rock.
        scene = digging_scene(site, Step(""), floor, legend=False)
        shapes = *scene.shapes, rulers(*self._size, window)
        return Scene(self.box(state), shapes, "The tiles so far")


class CatStage(_RowsAndColumns):
    """Steps a cat. Without a position to try, it plays a whole game against a simple player."""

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
    """Steps a Life rule. The board is the nine cells that the rule is asked about."""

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
