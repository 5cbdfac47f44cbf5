"""Surround the Cat: block one cell a turn, before the cat reaches the border."""

from gridarium.cat.board import Board
from gridarium.cat.game import CATS, CatSettings, Game, new_game

__all__ = ["CATS", "Board", "CatSettings", "Game", "new_game"]
