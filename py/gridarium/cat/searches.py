"""What each cat's search would find if the cat had to move now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gridarium.cat.board import Board
from gridarium.cat.cats import kitten, sly
from gridarium.cat.solver import Solver
from gridarium.core.search import Cell
from gridarium.core.work import Work

Link = tuple[Cell, Cell]


@dataclass(frozen=True)
class Search:
    """The numbers that a search gave to cells, the steps it favours and the cells it relies on."""

    numbers: Mapping[Cell, int] = field(default_factory=dict)
    links: Sequence[Link] = ()
    zone: Sequence[Cell] = ()


def searching(cat: str, board: Board) -> Work[Search]:
    if board.over:
        return Search()
    if cat == "kitten":
        path, visited = kitten.depth_first(board)
        return Search({cell: order for order, cell in enumerate(visited)}, list(pairwise(path)))
    if cat == "perfect":
        solver = Solver(board.size)
        caught, zone = yield from solver.cat_moves(*solver.lattice.read(board))
        return Search(zone=[] if caught else solver.lattice.cells(zone))
    steps = board.steps_to_border()
    scores = sly.two_distances(board) if cat == "sly" else steps
    ranks = {cell: (scores.get(cell, len(steps)), steps[cell]) for cell in steps}
    return Search(scores, _best_steps(board, ranks))


def _best_steps(board: Board, ranks: Mapping[Cell, tuple[int, int]]) -> list[Link]:
    """Every way that a cat could take by always stepping to a neighbour of the lowest rank."""
    links, reached = [], [board.cat]
    for cell in reached:
        if not board.is_border(cell):
            options = board.open_neighbours(cell)
            lowest = min(ranks[option] for option in options)
            onward = [option for option in options if ranks[option] == lowest]
            links += [(cell, option) for option in onward]
            reached += [option for option in onward if option not in reached]
    return links
