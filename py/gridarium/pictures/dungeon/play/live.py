"""A game in the page: the party's own view of it or the game master's, following the party."""

import math
from collections.abc import Iterator

from gridarium.draw.camera import Camera
from gridarium.draw.scene import Box, Scene, Shape
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.dungeon.play.game import Game
from gridarium.pictures.dungeon.play.fog import Fog, marks, tokens
from gridarium.pictures.dungeon.play.players_map import PlayersMap
from gridarium.pictures.dungeon.sheet import dug_box
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import middle_of

SQUARES_IN_VIEW = 19  # Across the screen's shorter side, when exploring.
LEAST_PIXELS = 28  # To a square when exploring, so that a finger can pick one.
EDGE = 0.22  # The share of the screen at each side that the party is kept out of.


def extent_of(dungeon: Dungeon) -> Box:
    """The part of a map that has been dug, with its hatching."""
    return dug_box(dungeon).grown(2)


class PlayDrawing:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._fog, self._map = camera, Fog(), PlayersMap()
        self._followed: object = None

    def start_again(self) -> None:
        self._followed = None
        self._camera.fit()

    def keep_in_view(self, game: Game, floor: int) -> None:
        """Scroll if the party has moved near an edge. Until it moves, the map may be dragged."""
        camera, screen = self._camera, self._camera.screen
        followed, self._followed = self._followed, (game.party, game.floor, screen)
        if followed == self._followed or camera.fitting or not game.party or floor != game.floor:
            return
        x, y = middle_of(game.party)
        across, down = (
            (x * camera.scale + camera.x) / screen.width,
            (y * camera.scale + camera.y) / screen.height,
        )
        if max(abs(across - 0.5), abs(down - 0.5)) > 0.5 - EDGE or (
            game.alone and followed is None
        ):
            camera.pan((0.5 - across) * screen.width, (0.5 - down) * screen.height)

    def for_the_party(self, adventure: Adventure, game: Game, look: Look) -> Scene:
        camera, screen = self._camera, self._camera.screen
        if self._followed is None:
            scale = max(LEAST_PIXELS, min(screen.width, screen.height) / SQUARES_IN_VIEW)
            camera.scale, camera.fitting = scale, False
        self.keep_in_view(game, game.floor)
        if self._map.look != look:
            self._map = PlayersMap(look)
        return self._map.scene(adventure, game, self._window(adventure.floors[game.floor]))

    def for_the_master(
        self, adventure: Adventure, game: Game, floor: int, look: Look
    ) -> Iterator[Shape]:
        """What goes over the game master's own map."""
        dungeon, camera = adventure.floors[floor], self._camera
        window = self._window(dungeon)
        yield from self._fog.over(dungeon, game.known[floor].seen, window, dark=camera.screen.dark)
        yield from marks(dungeon, game, floor, look)
        yield from tokens(adventure, game, floor, window, camera.scale)

    def _window(self, dungeon: Dungeon) -> Rect:
        """The tiles of the map that are on the screen."""
        camera, screen = self._camera, self._camera.screen
        if camera.fitting:
            return Rect(0, 0, dungeon.rows, dungeon.columns)
        (left, top), (right, bottom) = map(camera.to_scene, [(0, 0), (screen.width, screen.height)])
        row, column = max(0, math.floor(top)), max(0, math.floor(left))
        rows = min(dungeon.rows, math.ceil(bottom)) - row
        return Rect(row, column, rows, min(dungeon.columns, math.ceil(right)) - column)
