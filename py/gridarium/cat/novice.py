"""Two fixed, simple players: the yardsticks for easy boards and for the cats.

They stand in for a young child. `python build.py bench cat` prints how often each cat escapes the
novice on each kind of board.
"""

from gridarium.cat.board import Board
from gridarium.core.search import Cell, downhill


def shortest_way(board: Board) -> list[Cell]:
    """From the cat's cell to the nearest exit."""
    return downhill(board.cat, board.steps_to_border(), board.open_neighbours)


def novice_move(board: Board) -> Cell:
    """Block the exit that is nearest the cat."""
    return shortest_way(board)[-1]


def chaser_move(board: Board) -> Cell:
    """Block the cell right in front of the cat."""
    return shortest_way(board)[1]
