"""Pictures of Surround the Cat."""

from gridarium.cat import CatSettings, new_game
from gridarium.draw.scene import Scene
from gridarium.pictures.cat.board import board_scene


def cover() -> Scene:
    """The picture on the home page: a game under way."""
    game = new_game(CatSettings(seed=4))
    return board_scene(game.play((2, 2)).board)
