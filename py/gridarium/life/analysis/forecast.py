"""What the next generation holds for each cell in a window, and why."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells.tiles import States
from gridarium.life.families.lifelike import around
from gridarium.life.families.marked import BOUNDARY
from gridarium.life.families.notation import (
    ARRANGEMENTS,
    CENTRE,
    MOORE,
    read_conditions,
    write_conditions,
)
from gridarium.life.families.ranged import RangedRule, listed
from gridarium.life.families.tabled import TabledRule
from gridarium.life.grid import Rect, grown
from gridarium.life.rules import Rule
from gridarium.life.universe import Universe


class Fate(IntEnum):
    STAYS_DEAD = 0
    SURVIVES = 1
    IS_BORN = 2
    DIES = 3
    FADES = 4  # The cell died earlier and is not yet gone: it is dying, or a marking.


@dataclass(frozen=True)
class Forecast:
    """A window's cells and their fates, indexed [row, column]. `padded` adds their neighbours."""

    fates: States
    counts: NDArray[np.int64]
    padded: States
    next_states: States


def forecast(universe: Universe, window: Rect) -> Forecast:
    rule, (x, y, width, height) = universe.rule, window
    padded, reach = _with_neighbours(universe, window), rule.reach
    corner = x - rule.grid.left + y - rule.grid.top
    now, after = padded[reach:-reach, reach:-reach], rule.step(padded, universe.generation, corner)

    if isinstance(rule, RangedRule):
        counts = rule.signed(rule.counts(padded, corner))
    else:
        counts, alive = np.zeros((height, width), np.int64), _alive(padded, rule)
        for across, down in _neighbours(rule):
            counts += alive[1 + down :, 1 + across :][:height, :width]

    was, lives = _alive(now, rule), _alive(after, rule)
    cases = [was & lives, was, lives, now > 1]
    fates = np.select(cases, [Fate.SURVIVES, Fate.DIES, Fate.IS_BORN, Fate.FADES], Fate.STAYS_DEAD)
    return Forecast(fates.astype(np.uint8), counts, padded, after)


def _alive(states: States, rule: Rule) -> NDArray[np.bool_]:
    alive: NDArray[np.bool_] = states % 2 == 1 if rule.markings else states == 1
    return alive


def _neighbours(rule: Rule) -> list[tuple[int, int]]:
    if rule.tree:
        return [offset for offset in rule.tree.order if any(offset)]
    return [(x - 1, y - 1) for x, y in product(range(3), repeat=2) if rule.neighbourhood[y][x]]


def _with_neighbours(universe: Universe, window: Rect) -> States:
    """A window's states with a border of neighbours, taken from across any joined edge."""
    grid, (x, y, width, height) = universe.rule.grid, grown(window, universe.rule.reach)
    states = np.zeros((height, width), np.uint8)
    is_torus = grid.wraps and not grid.twisted
    laps = [{-side, 0, side} if is_torus else {0} for side in (grid.width, grid.height)]
    for across, down in product(*laps):
        states |= universe.render(x + across, y + down, width, height)
    if grid.twisted:
        rows, columns = np.indices(states.shape, np.int64)
        columns, rows = columns + (x - grid.left), rows + (y - grid.top)
        beyond = (columns % grid.width != columns) | (rows % grid.height != rows)
        sources = np.transpose(grid.joined(columns[beyond], rows[beyond])).tolist()
        cells = (universe.render(i + grid.left, j + grid.top, 1, 1) for i, j in sources)
        states[beyond] = [cell[0, 0] for cell in cells]
    return states


def explain(universe: Universe, x: int, y: int) -> str:
    """One cell's fate, with the part of the rule that decides it."""
    seen, rule = forecast(universe, (x, y, 1, 1)), universe.rule
    state, after = int(seen.padded[rule.reach, rule.reach]), int(seen.next_states[0, 0])
    if isinstance(rule, TabledRule):
        end = "stays so" if state == after else f"goes to {_called(rule, after)}"
        return f"This cell is in {_called(rule, state)}, and {end}."
    if rule.markings:
        beside = {int(seen.padded[1 + down, 1 + across]) for across, down in _neighbours(rule)}
        if state == BOUNDARY:
            return "This is a boundary. It never comes alive, and kills the live cells beside it."
        if state % 2 and BOUNDARY in beside:
            return "This live cell is beside a boundary cell, so it dies."
    elif state > 1:
        return "This cell is fading. It counts as no neighbour, and nothing can be born here yet."
    return _by_its_count(seen, rule, alive=state % 2 == 1, lives=after % 2 == 1)


def _by_its_count(seen: Forecast, rule: Rule, *, alive: bool, lives: bool) -> str:
    count, letter = int(seen.counts[0, 0]), ""
    if isinstance(rule, RangedRule):
        amount = f"a count of {count}"
    else:
        amount = f"{count} neighbour{'s' * (count != 1)}"
        letter = _letter(rule, int(around(_alive(seen.padded, rule))[0, 0]))
    cell = f"This {'live' if alive else 'dead'} cell has {amount}"
    end = ("survives" if lives else "dies") if alive else "is born" if lives else "stays dead"
    if _is_inverted(rule) or rule.name.startswith("MAP"):
        return f"{cell}, and {end}."
    condition = f"{'S' if alive else 'B'}{count}{letter}"
    return f"{cell}. The rule {'has' if lives else 'has no'} {condition}, so it {end}."


def _called(rule: Rule, state: int) -> str:
    return f"state {state} ({name})" if (name := rule.state_names[state]) else f"state {state}"


def _is_inverted(rule: Rule) -> bool:
    return rule.fills_space if isinstance(rule, RangedRule) else bool(rule.table & 1)


def _letter(rule: Rule, cells: int) -> str:
    """The letter for an arrangement of neighbours, if the rule cares about it."""
    if any(0 in row[::2] for row in rule.neighbourhood):
        return ""
    count = (cells & MOORE).bit_count()
    letters = ARRANGEMENTS.get(min(count, 8 - count), {})
    arrangements = {letter: read_conditions(f"{count}{letter}", "", "") for letter in letters}
    table = rule.table >> (cells & CENTRE)
    if len({bool(table & cases) for cases in arrangements.values()}) < 2:
        return ""
    return next(letter for letter, cases in arrangements.items() if cases >> (cells & MOORE) & 1)


@lru_cache(maxsize=4)
def in_words(rule: Rule) -> str:
    """How to read the numbers, under this rule."""
    if isinstance(rule, TabledRule):
        return "A dot shows the state that the rule’s table gives a cell next."
    numbers = "A number counts a cell’s live neighbours."
    if isinstance(rule, RangedRule):
        itself = ", the cell itself included" if rule.middle else ""
        how = ", each by its weight" if rule.code[0] in "GW" else itself
        numbers = f"A number counts the live cells within range {rule.range}{how}."
    if _is_inverted(rule):
        return f"{numbers} Under B0, a generation in which empty space is alive is shown inverted."
    if isinstance(rule, RangedRule):
        births, survivals = (listed(it) or "none" for it in (rule.births, rule.survivals))
        return f"{numbers} A dead cell is born with {births}. A live one survives with {survivals}."
    if not (conditions := write_conditions(rule.table)):
        return numbers
    births, survivals = (_listed(half) for half in conditions[:2])
    return f"{numbers} A dead cell is born with {births}. A live one survives with {survivals}."


def _listed(conditions: str) -> str:
    *others, last = re.findall(r"[0-9][^0-9]*", conditions) or ["no number of them"]
    return f"{', '.join(others)} or {last}" if others else last
