"""The rules and plain minimax, written without the engine, as an oracle for small boards."""

import math
from functools import cache

from gridarium.cat import Board
from gridarium.core.chance import Chance


@cache
def neighbours(size, cell):
    """The cells whose centres are one unit away."""

    def centre(row, column):
        return column + row % 2 / 2, row * math.sqrt(0.75)

    cells = ((row, column) for row in range(size) for column in range(size))
    return [other for other in cells if 0.9 < math.dist(centre(*cell), centre(*other)) < 1.1]


def way_out(size, cat, barriers):
    """The length of the shortest path to the border; None if there is none."""
    ring, seen, steps = {cat}, set(barriers), 0
    while ring:
        if any(0 in cell or size - 1 in cell for cell in ring):
            return steps
        seen |= ring
        ring = {other for cell in ring for other in neighbours(size, cell)} - seen
        steps += 1
    return None


def reachable(size, cat, barriers):
    """The cells that the cat can get to before it reaches the border."""
    cells = [cat]
    for cell in cells:
        if 0 not in cell and size - 1 not in cell:
            cells += [c for c in neighbours(size, cell) if c not in barriers and c not in cells]
    return frozenset(cells)


def cost_of(size, cat, cells, block):
    """How many blocks it takes to win, starting with this one; infinity if it loses."""
    barriers = set(Board(size, cat).cells()) - cells | {block}
    if way_out(size, cat, barriers) is None:
        return 1
    steps = [step for step in neighbours(size, cat) if step not in barriers]
    if any(0 in step or size - 1 in step for step in steps):
        return math.inf
    return 1 + max(fewest(size, step, reachable(size, step, barriers)) for step in steps)


@cache
def fewest(size, cat, cells):
    return min(cost_of(size, cat, cells, block) for block in cells - {cat})


def costs(board):
    cells = frozenset(board.cells()) - board.barriers
    return {
        cell: cost_of(board.size, board.cat, cells, cell) for cell in sorted(cells - {board.cat})
    }


def random_boards(count, size, fewest, most):
    """Unfinished positions with the cat anywhere inside."""
    chance, boards = Chance(f"{size}/{fewest}"), []
    while len(boards) < count:
        cat = chance.between(1, size - 2), chance.between(1, size - 2)
        cells = chance.shuffled(cell for cell in Board(size, cat).cells() if cell != cat)
        barriers = frozenset(cells[: chance.between(fewest, most)])
        if way_out(size, cat, barriers):
            boards.append(Board(size, cat, barriers))
    return boards
