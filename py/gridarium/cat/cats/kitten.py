"""The kitten follows the first way out that a depth-first search finds, however long it is."""

from gridarium.cat.board import Board
from gridarium.core.chance import Chance
from gridarium.core.search import Cell


def choose(board: Board, chance: Chance) -> Cell:
    return first_way_out(board)[1]


def first_way_out(board: Board) -> list[Cell]:
    """A path from the cat to the border; empty if there is none."""
    path, seen = [board.cat], {board.cat}
    while path and not board.is_border(path[-1]):
        if unseen := [cell for cell in board.open_neighbours(path[-1]) if cell not in seen]:
            seen.add(unseen[0])
            path.append(unseen[0])
        else:
            path.pop()
    return path
