"""What a board looks like in the page."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gridarium.draw.scene import Scene
from gridarium.dungeon import Dungeon, Rect
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.pictures.dungeon.ink import NIGHT_FLOOR, Look
from gridarium.pictures.dungeon.sheet import map_scene
from gridarium.pictures.dungeon.symbols import highlight

if TYPE_CHECKING:
    from gridarium.toys.dungeon.toy import DungeonToy

MOST_TILES_IN_FULL = 14_000  # A larger map is hatched only when zoomed in, and only where seen.
LEAST_PIXELS_TO_HATCH = 10
WINDOW_STEP = 16


class View:
    """Keeps the map that it drew last, so that a frame in which nothing has changed is cheap."""

    def __init__(self, toy: "DungeonToy") -> None:
        self._toy = toy
        self._drawn: tuple[object, Scene] | None = None

    def scene(self) -> Scene:
        toy, board = self._toy, self._toy.board
        look = toy.options.look
        if toy.page.screen.dark:
            look = look._replace(floor=NIGHT_FLOOR)
        digging = board.digging
        if digging and not (digging.dungeon and board.dungeon):
            site, legend = digging.excavation.site, toy.options.legend
            return digging_scene(site, digging.step, look.floor, legend=legend)
        dungeon = digging.dungeon if digging else board.dungeon
        assert dungeon
        scene = self._map(dungeon, look)
        if room := toy.reader.room:
            scene = replace(scene, shapes=scene.shapes + highlight(dungeon, room))
        return scene

    def _map(self, dungeon: Dungeon, look: Look) -> Scene:
        camera, window = self._toy.camera, None
        if dungeon.rows * dungeon.columns > MOST_TILES_IN_FULL:
            if camera.fitting or camera.scale < LEAST_PIXELS_TO_HATCH:
                look = look._replace(hatched=False, furnished=False)
            else:
                window = self._window()
        state = dungeon, self._toy.options, look, window
        if self._drawn is None or self._drawn[0] != state:
            self._drawn = state, replace(map_scene(*state), background="paper")
        return self._drawn[1]

    def _window(self) -> Rect:
        """The tiles in view, and enough more that a small pan needs no new drawing."""
        camera, screen = self._toy.camera, self._toy.page.screen
        left, top = (int(side // WINDOW_STEP) * WINDOW_STEP for side in camera.to_scene((0, 0)))
        rows, columns = (
            int(side / camera.scale // WINDOW_STEP + 2) * WINDOW_STEP
            for side in (screen.height, screen.width)
        )
        return Rect(top, left, rows, columns).grown(2)
