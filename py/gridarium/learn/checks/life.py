"""The checks of the Life lessons. A rule is tried on some patterns, and then on every case.

A marked cell is `(x, y)` from the top left of the pattern's live cells. Where those lie on the dish
is left to the page, so that marking a class needs no NumPy.
"""

from collections.abc import Callable
from functools import partial
from itertools import product
from urllib.parse import urlencode

from gridarium.core.errors import counted
from gridarium.learn.check import Check, MistakeError, Texts, answering
from gridarium.learn.results import noted
from gridarium.workshop.cases import Case, all_cases, lives_in
from gridarium.workshop.user_code import UserCode

_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
_SAID = {True: "alive", False: "dead"}
# A glider, a blinker, a block and the R-pentomino.
_PATTERNS = ".O.\n..O\nOOO", "OOO\n...", "OO\nOO", ".OO\nOO.\n.O."

Goal = Callable[[Case], tuple[bool, str]]
"""Whether a cell should be alive next, and the reason."""


def slide(case: Case) -> tuple[bool, str]:
    return bool(case.w), f"The marked cell has a {'live' if case.w else 'dead'} cell on its left"


def births(case: Case) -> tuple[bool, str]:
    return bool(case.alive) or case.live_neighbours == 3, _counting(case)


def conway(case: Case) -> tuple[bool, str]:
    return case.live_neighbours in ((2, 3) if case.alive else (3,)), _counting(case)


def like(model: UserCode, program: UserCode, board: Texts) -> None:
    lives = lives_in(model)
    _judge(lambda case: (lives(*case), _counting(case)), program, board)


def _counting(case: Case) -> str:
    neighbours = counted(case.live_neighbours, "live neighbour")
    return f"The marked cell is {_SAID[bool(case.alive)]} and has {neighbours}"


def _judge(goal: Goal, program: UserCode, board: Texts) -> None:
    """Compare a learner's rule with the goal on one pattern.

    On the last board, each case that the patterns left out gets a small pattern of its own.
    """
    lives, pattern = lives_in(program), board["pattern"]

    def judge(case: Case, cell: tuple[int, int], pattern: str) -> None:
        with answering(case, partial(_dish, pattern)):
            wanted, reason = goal(case)
            if noted(program, lives(*case)) != wanted:
                left, top = map(min, zip(*_live(pattern) or [(0, 0)], strict=True))
                raise MistakeError(
                    f"{reason}, so it should be {_SAID[wanted]} next. Your rule makes it "
                    f"{_SAID[not wanted]}.",
                    [(cell[0] - left, cell[1] - top)],
                )

    if pattern == _PATTERNS[0]:  # Errors and answers of the wrong type are reported first.
        for case in all_cases():
            with answering(case, partial(_dish, _as_pattern(case))):
                noted(program, lives(*case))
    live = _live(pattern)
    for y, x in sorted(product(range(-2, 5), repeat=2), key=lambda at: at[::-1] not in live):
        case = Case(*(int((x + right, y + down) in live) for right, down in _AROUND))
        judge(case, (x, y), pattern)
    if pattern == _PATTERNS[-1]:
        for case in all_cases():
            judge(case, (1, 1), _as_pattern(case))


def _as_pattern(case: Case) -> str:
    return "{}{}{}\n{}{}{}\n{}{}{}".format(*(".O"[cell] for cell in case))


def _live(pattern: str) -> list[tuple[int, int]]:
    rows = enumerate(pattern.split())
    return [(x, y) for y, row in rows for x, cell in enumerate(row) if cell == "O"]


def _dish(pattern: str) -> str:
    return urlencode({"pattern": pattern, "rows": 12, "columns": 12, "edges": "wrap"})


BOARDS = list(map(_dish, _PATTERNS))
CHECKS = {goal.__name__: Check(partial(_judge, goal), BOARDS) for goal in (slide, births, conway)}
