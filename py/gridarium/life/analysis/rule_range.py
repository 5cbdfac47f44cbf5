"""The rules under which a pattern runs in just the same way."""

from typing import NamedTuple

import numpy as np

from gridarium.life.cells.tiles import States
from gridarium.life.families.lifelike import around
from gridarium.life.families.notation import (
    ARRANGEMENTS,
    CENTRE,
    NEIGHBOURS,
    read_conditions,
    write_conditions,
)
from gridarium.life.rules import Rule


class RuleRange(NamedTuple):
    """The rule with the fewest births and survivals, and the one with the most."""

    least: str
    most: str

    def __str__(self) -> str:
        return self.least if self.least == self.most else f"{self.least} to {self.most}"


class Transitions:
    """The neighbourhoods that occur as a pattern runs. A rule is free to differ on all others."""

    def __init__(self, rule: Rule) -> None:
        has_range = rule.lifelike and not rule.table & 1 and not rule.grid.bounded
        self._rule, self._spelling = rule, has_range and write_conditions(rule.table)
        self._seen = np.zeros(512, np.bool_)
        self._seen[0] = True  # Empty space.

    def note(self, states: States) -> None:
        """Take in a generation, with a row of empty cells all round it."""
        if self._spelling:
            self._seen[around(np.pad(states == 1, 1))[states < 2]] = True

    def range(self, *, isotropic: bool) -> RuleRange | None:
        """The range among rules that count neighbours or, if `isotropic`, see their shapes."""
        if not self._spelling or (isotropic and self._spelling[2]):
            return None
        suffix, table = self._spelling[2], self._rule.table
        seen = sum(1 << cells for cells in np.flatnonzero(self._seen).tolist())
        least = most = 0
        for count in range(NEIGHBOURS[suffix].bit_count() + 1):
            letters = ARRANGEMENTS.get(min(count, 8 - count), [""]) if isotropic else [""]
            for letter in letters:
                births = read_conditions(f"{count}{letter}", "", suffix)
                for cases in (births, births << CENTRE):
                    needed, barred = cases & seen & table, cases & seen & ~table
                    if needed and barred:
                        return None
                    least |= cases if needed else 0
                    most |= 0 if barred else cases
        return RuleRange(*(Rule(each, self._rule.states).name for each in (least, most)))
