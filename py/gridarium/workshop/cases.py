"""The 512 cases that a Life rule answers. Nothing here needs NumPy."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.workshop.user_code import UserCode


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


def all_cases() -> list[Case]:
    """All 512 cases, beginning with those that have the fewest live cells."""
    return sorted(map(Case._make, product((0, 1), repeat=9)), key=sum)


def lives_in(program: UserCode) -> Callable[..., bool]:
    """A visitor's rule, with its answers checked."""
    lives = program.function("lives(nw, n, ne, w, alive, e, sw, s, se)")

    def checked(*cells: int) -> bool:
        answer = lives(*cells)
        # In a bitwise rule, ~0 is -1 and ~1 is -2.
        if answer not in (0, 1, -1, -2):
            raise InputError(f"lives{cells} gave {quoted(answer)}. It must give True or False.")
        return answer in (1, -1)

    return checked
