"""The checks of the Life lessons. A rule is tried on some patterns, and then on every case."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple
from urllib.parse import urlencode

from gridarium.learn.check import Check, MistakeError, Texts, counted
from gridarium.life import LifeSettings, new_pattern
from gridarium.life.rules import Rule
from gridarium.workshop.life import rule_in
from gridarium.workshop.user_code import UserCode

_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
_DISH = {"rows": "12", "columns": "12", "edges": "wrap"}
_SAID = {True: "alive", False: "dead"}


class Case(NamedTuple):
    """A cell and its neighbours, each 1 or 0."""

    nw: int
    n: int
    ne: int
    w: int
    alive: int
    e: int
    sw: int
    s: int
    se: int

    @property
    def live_neighbours(self) -> int:
        return sum(self) - self.alive


Goal = Callable[[Case], tuple[bool, str]]
"""Whether a cell should be alive next, and the reason."""


def slide(case: Case) -> tuple[bool, str]:
    return bool(case.w), f"The marked cell has a {'live' if case.w else 'dead'} cell on its left"


def births(case: Case) -> tuple[bool, str]:
    return bool(case.alive) or case.live_neighbours == 3, _counting(case)


def conway(case: Case) -> tuple[bool, str]:
    return case.live_neighbours in ((2, 3) if case.alive else (3,)), _counting(case)


def _counting(case: Case) -> str:
    neighbours = counted(case.live_neighbours, "live neighbour")
    return f"The marked cell is {_SAID[bool(case.alive)]} and has {neighbours}"


def _judge(goal: Goal, program: UserCode, board: Texts) -> None:
    """On the last board, each case that the patterns left out gets a small pattern of its own."""
    rule = rule_in(program)
    _judge_pattern(goal, rule, board)
    if urlencode(board) == _BOARDS[-1]:
        for case in sorted(map(Case._make, product((0, 1), repeat=9)), key=sum):
            if _lives(rule, case) != goal(case)[0]:
                cells = "".join(".O"[alive] for alive in case)
                rows = "\n".join(cells[start : start + 3] for start in (0, 3, 6))
                _judge_pattern(goal, rule, {"pattern": rows, **_DISH})


def _judge_pattern(goal: Goal, rule: Rule, board: Texts) -> None:
    live = set(new_pattern(LifeSettings.parse(board)).cells.points())
    near = {
        (x + right, y + down) for x, y in live for right, down in product(range(-2, 3), repeat=2)
    }
    for x, y in sorted(near, key=lambda cell: (cell not in live, cell[::-1])):
        case = Case(*(int((x + right, y + down) in live) for right, down in _AROUND))
        wanted, reason = goal(case)
        if _lives(rule, case) != wanted:
            raise MistakeError(
                f"{reason}, so it should be {_SAID[wanted]} next. Your rule makes it "
                f"{_SAID[not wanted]}.",
                [(x, y)],
                board=urlencode(board),
            )


def _lives(rule: Rule, case: Case) -> bool:
    return bool(rule.table >> int("".join(map(str, case)), 2) & 1)


_BOARDS = [
    urlencode({"pattern": pattern, **_DISH})
    for pattern in ("glider", "blinker", "block", "r-pentomino")
]
CHECKS = {goal.__name__: Check(partial(_judge, goal), _BOARDS) for goal in (slide, births, conway)}
