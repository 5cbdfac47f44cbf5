"""A newcomer's boards: fair ones, with fewer barriers after each win, down to the usual six."""

from dataclasses import replace

from gridarium.cat.board import Board
from gridarium.cat.deals import dealing
from gridarium.cat.lattice import each
from gridarium.cat.settings import CatSettings
from gridarium.cat.solver import Solver
from gridarium.core.chance import LARGEST_SEED
from gridarium.core.work import Work

BARRIERS = (24, 20, 16, 13, 10, 8, 6)
FEWEST_MOVES = 4


def harder(settings: CatSettings) -> int | None:
    """The number of barriers on the ladder's next board.

    None if these settings are its last step, or are not on it.
    """
    on_it = (settings.difficulty, settings.size) == ("fair", 9) and settings == settings.in_effect()
    if on_it and settings.barriers in BARRIERS[:-1]:
        return BARRIERS[BARRIERS.index(settings.barriers) + 1]
    return None


def choosing_seed(settings: CatSettings) -> Work[CatSettings]:
    """The settings with the first seed, from their own onward, whose board is not won too soon.

    Settings that are not on the ladder keep their seed.
    """
    while harder(settings) and not (yield from lasts((yield from dealing(settings)))):
        settings = replace(settings, seed=(settings.seed + 1) % LARGEST_SEED)
    return settings


def lasts(board: Board) -> Work[bool]:
    """Whether a cat that heads for the edge cannot be trapped in fewer than `FEWEST_MOVES`.

    Three blocks that trap it either fence in its first cell too, or one of them is on that cell
    and the other two fence in its second.
    """
    if _can_be_fenced(board, FEWEST_MOVES - 1):
        return False
    for step in board.open_neighbours(board.cat):
        yield None
        stepped = board.with_barrier(board.cat).with_cat(step)
        if not stepped.trapped and _can_be_fenced(stepped, FEWEST_MOVES - 2):
            return False
    return True


def _can_be_fenced(board: Board, blocks: int) -> bool:
    """Whether so many blocks would trap a cat that stood still. One must be on any way out."""
    solver = Solver(board.size)
    cat, free = solver.lattice.read(board)

    def fenced(free: int, blocks: int) -> bool:
        trapped, way = solver.way_out(cat, free)
        return trapped or (blocks > 0 and any(fenced(free ^ it, blocks - 1) for it in each(way)))

    return fenced(free, blocks)
