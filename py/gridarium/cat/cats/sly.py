"""The sly cat heads where it has two ways out, since you can block only one.

It expects you to block its best route, so it scores a cell by the second best: one more than the
cell's second-lowest neighbour, with the border at 0. This is the two-distance, which Jack van
Rijswijck devised for the game of Hex. Plain distance settles ties, and then chance.

Try: set `WAYS` to 1, which makes it the classic cat, or to 3, which makes it a worrier.
"""

from collections import Counter
from math import inf

from gridarium.cat.board import Board
from gridarium.core.chance import Chance
from gridarium.core.search import Cell

WAYS = 2


def choose(board: Board, chance: Chance) -> Cell:
    return ranked_steps(board, chance)[0]


def ranked_steps(board: Board, chance: Chance) -> list[Cell]:
    """The cat's open neighbours, the most promising first."""
    scores, steps = two_distances(board), board.steps_to_border()
    options = chance.shuffled(board.open_neighbours(board.cat))
    return sorted(options, key=lambda cell: (scores.get(cell, inf), steps[cell]))


def two_distances(board: Board) -> dict[Cell, int]:
    """A breadth-first search from the border that enters a cell only on its second arrival."""
    scores = dict.fromkeys(board.exits(), 0)
    arrivals: Counter[Cell] = Counter()
    queue = list(scores)
    for cell in queue:
        for neighbour in board.open_neighbours(cell):
            arrivals[neighbour] += 1
            if arrivals[neighbour] == WAYS and neighbour not in scores:
                scores[neighbour] = scores[cell] + 1
                queue.append(neighbour)
    return scores
