"""Pictures of Surround the Cat."""

from dataclasses import replace

from gridarium.cat import Board
from gridarium.draw.scene import Scene
from gridarium.pictures.cat.board import board_scene
from gridarium.pictures.cat.motion import at_rest

__all__ = ["board_scene", "cover"]


def cover() -> Scene:
    """The picture on the home page: a small game under way, with the cat larger than life."""
    board = Board.from_rows(
        ". # # . .",
        " # . . . .",
        "# . C . #",
        " . . . # .",
        ". # . # .",
    )
    return board_scene(board, cat=replace(at_rest(board), scale=1.7, height=0.1))
