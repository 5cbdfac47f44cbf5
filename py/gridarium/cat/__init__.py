"""Surround the Cat: block one cell a turn, before the cat reaches the border."""

from gridarium.cat.board import Board
from gridarium.cat.cats import CATS
from gridarium.cat.coach import Hint, Verdict, hint, par, solve
from gridarium.cat.deals import deal, new_game
from gridarium.cat.game import Game
from gridarium.cat.puzzles import PUZZLE_COUNT, puzzle
from gridarium.cat.settings import CatSettings

__all__ = [
    "CATS",
    "PUZZLE_COUNT",
    "Board",
    "CatSettings",
    "Game",
    "Hint",
    "Verdict",
    "deal",
    "hint",
    "new_game",
    "par",
    "puzzle",
    "solve",
]
