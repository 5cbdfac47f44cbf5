"""The game master's end of the players' window. The other end is site/js/players."""

from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.palette import LIGHT
from gridarium.draw.scene import Point
from gridarium.dungeon import Adventure
from gridarium.dungeon.play.game import Game
from gridarium.pictures.dungeon.play.players_map import DARK_SCENE, PlayersMap
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import middle_of
from gridarium.toys.common.page import Page


class PlayersWindow:
    """Feeds the players' window.

    The window has a canvas writer of its own, so not even the numbers of its shapes tell of what
    the players have not seen.
    """

    def __init__(self, page: Page) -> None:
        self._page, self._map, self._writer = page, PlayersMap(), CanvasWriter(LIGHT)
        self._scene = DARK_SCENE
        self._game: Game | None = None

    def open(self) -> None:
        self._page.request("open-players")

    def follow(self, adventure: Adventure, game: Game | None, look: Look) -> None:
        """Send what the players now see, if that has changed."""
        if look != self._map.look:
            self._map = PlayersMap(look)
        scene = self._map.scene(adventure, game) if game else DARK_SCENE
        if scene != self._scene:
            picture, focus = self._writer.write(scene), self._focus(game)
            self._page.request("show-players", picture=picture, box=scene.box, focus=focus)
        self._scene, self._game = scene, game

    def _focus(self, game: Game | None) -> Point:
        """The party, or else what has just been revealed."""
        if game is None or not game.here.seen:
            return 0, 0
        same_floor = self._game and self._game.floor == game.floor
        changed = game.here.seen ^ self._game.here.seen if self._game and same_floor else None
        return middle_of(game.party or (changed or game.here.seen).bounds().middle)
