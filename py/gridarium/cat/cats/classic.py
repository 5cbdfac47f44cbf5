"""The classic cat takes a shortest way to the border, found by breadth-first search."""

from gridarium.cat.board import Board
from gridarium.core.chance import Chance
from gridarium.core.search import Cell


def choose(board: Board, chance: Chance) -> Cell:
    steps = board.steps_to_border()
    options = board.open_neighbours(board.cat)
    fewest = min(steps[cell] for cell in options)
    return chance.choice([cell for cell in options if steps[cell] == fewest])
