"""“Trap it in N”: positions whose par, the fewest blocks that force a win, is known.

scripts/make_cat_puzzles.py makes them, and `python build.py sweep` proves every par. Puzzles of one
par are ordered by the length of their proof.
"""

from dataclasses import dataclass
from functools import partial

from gridarium.cat.board import Board
from gridarium.cat.cats import perfect
from gridarium.cat.puzzle_book import BOOK
from gridarium.core.errors import InputError

# These are enough steps for the cat and the coach to see to the end of any puzzle.
PUZZLE_PATIENCE = 15_000

_LINES = BOOK.strip().splitlines()
PUZZLE_COUNT = len(_LINES)

puzzle_cat = partial(perfect.choose, patience=PUZZLE_PATIENCE)


@dataclass(frozen=True)
class Puzzle:
    par: int
    board: Board


def puzzle(number: int) -> Puzzle:
    """One of the puzzles, which are numbered from 1 in rising difficulty."""
    if not 1 <= number <= PUZZLE_COUNT:
        raise InputError(f"The puzzles run from 1 to {PUZZLE_COUNT}, not {number}.", "puzzle")
    par, *rows = _LINES[number - 1].split()
    return Puzzle(int(par), Board.from_rows(*rows))
