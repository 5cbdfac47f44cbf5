"""The classic cat takes a shortest way to the border.

A breadth-first search spreads inward from the open border cells and numbers each cell with its
distance. The cat steps to its lowest neighbour, and breaks ties at random. Konrad Zuse (1945) and
Edward Moore (1959) each invented the search.

Try: change `min` to `max`, for a cat that is in no hurry to leave.
"""

from gridarium.cat.board import Board
from gridarium.core.chance import Chance
from gridarium.core.search import Cell, distances


def choose(board: Board, chance: Chance) -> Cell:
    steps = distances(board.exits(), board.open_neighbours)
    options = board.open_neighbours(board.cat)
    best = min(steps[cell] for cell in options)
    return chance.choice([cell for cell in options if steps[cell] == best])
