"""A fixed, simple player: the yardstick for easy boards and for the cats."""

from gridarium.cat.board import Board
from gridarium.core.search import Cell, downhill


def novice_move(board: Board) -> Cell:
    """Block the exit that is nearest the cat."""
    return downhill(board.cat, board.steps_to_border(), board.open_neighbours)[-1]
