"""What the next generation holds for each cell in a window, and why."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from gridarium.life.grid import Rect
from gridarium.life.notation import ARRANGEMENTS, CENTRE, MOORE, read_conditions, write_conditions
from gridarium.life.rules import Rule
from gridarium.life.tiles import States
from gridarium.life.universe import Universe


class Fate(IntEnum):
    STAYS_DEAD = 0
    SURVIVES = 1
    IS_BORN = 2
    DIES = 3
    FADES = 4  # It died earlier, under a Generations rule, and is not yet gone.


@dataclass(frozen=True)
class Forecast:
    """Arrays indexed [row, column]. `around` holds neighbourhoods, numbered as in `notation`."""

    fates: States
    counts: States
    around: NDArray[np.uint16]


def forecast(universe: Universe, window: Rect) -> Forecast:
    x, y, width, height = window
    rule, grid = universe.rule, universe.rule.grid
    states = np.zeros((height + 2, width + 2), np.uint8)
    laps = [{-side, 0, side} if grid.wraps else {0} for side in (grid.width, grid.height)]
    for across, down in product(*laps):
        states |= universe.render(x - 1 + across, y - 1 + down, width + 2, height + 2)

    around, counts = np.zeros((height, width), np.uint16), np.zeros((height, width), np.uint8)
    for row, column in product(range(3), repeat=2):
        alive = states[row : row + height, column : column + width] == 1
        around = around << 1 | alive
        counts += alive * np.uint8(rule.neighbourhood[row][column])

    now, lives = states[1:-1, 1:-1], rule.outcomes(universe.generation)[around] == 1
    cases = [now > 1, (now == 1) & lives, now == 1, lives]
    fates = np.select(cases, [Fate.FADES, Fate.SURVIVES, Fate.DIES, Fate.IS_BORN], Fate.STAYS_DEAD)
    return Forecast(fates.astype(np.uint8), counts, around)


def explain(universe: Universe, x: int, y: int) -> str:
    """One cell's fate, with the part of the rule that decides it."""
    seen, rule = forecast(universe, (x, y, 1, 1)), universe.rule
    fate, count = Fate(int(seen.fates[0, 0])), int(seen.counts[0, 0])
    if fate is Fate.FADES:
        return "This cell is fading. It counts as no neighbour, and nothing can be born here yet."
    alive = fate in (Fate.SURVIVES, Fate.DIES)
    cell = f"This {'live' if alive else 'dead'} cell has {count} neighbour{'s' * (count != 1)}"
    end = fate.name.lower().replace("_", " ")
    if rule.table & 1 or rule.name.startswith("MAP"):
        return f"{cell}, and {end}."
    condition = f"{'S' if alive else 'B'}{count}{_letter(rule, int(seen.around[0, 0]))}"
    has = "has" if fate in (Fate.SURVIVES, Fate.IS_BORN) else "has no"
    return f"{cell}. The rule {has} {condition}, so it {end}."


def _letter(rule: Rule, around: int) -> str:
    """The letter for an arrangement of neighbours, if the rule cares about it."""
    if any(0 in row[::2] for row in rule.neighbourhood):
        return ""
    count = (around & MOORE).bit_count()
    letters = ARRANGEMENTS.get(min(count, 8 - count), {})
    arrangements = {letter: read_conditions(f"{count}{letter}", "", "") for letter in letters}
    table = rule.table >> (around & CENTRE)
    if len({bool(table & cases) for cases in arrangements.values()}) < 2:
        return ""
    return next(letter for letter, cases in arrangements.items() if cases >> (around & MOORE) & 1)


@lru_cache(maxsize=4)
def in_words(rule: Rule) -> str:
    """How to read the numbers, under this rule."""
    numbers = "A number counts a cell’s live neighbours."
    if rule.table & 1:
        return f"{numbers} Under B0, a generation in which empty space is alive is shown inverted."
    if not (conditions := write_conditions(rule.table)):
        return numbers
    births, survivals = (_listed(half) for half in conditions[:2])
    return f"{numbers} A dead cell is born with {births}. A live one survives with {survivals}."


def _listed(conditions: str) -> str:
    *others, last = re.findall(r"[0-9][^0-9]*", conditions) or ["no number of them"]
    return f"{', '.join(others)} or {last}" if others else last
