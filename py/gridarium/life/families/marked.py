"""History and Super: a two-state rule, with more states that mark cells and leave trails.

Odd states are alive. Only the boundary state changes how a pattern runs.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States
from gridarium.life.families import lifelike
from gridarium.life.families.decision_tree import DecisionTree
from gridarium.life.families.lifelike import Rule
from gridarium.life.families.names import spelled_out

HISTORY, SUPER = 7, 26  # Numbers of states.
BOUNDARY = 6
NAMES = (
    "dead", "alive", "trail", "marked, alive", "marked, dead", "alive from the start", "boundary",
    "trail’s end, alive", "trail’s end, dead", "alive, second trail", "second trail",
    "alive, third trail", "third trail", "alive, no trail 1", "vanishing label",
    "alive, no trail 2", "removable label", "alive, no trail 3", "cycling label 1",
    "alive, no trail 4", "cycling label 2", "alive, no trail 5", "cycling label 3",
    "alive, no trail 6", "hidden label", "alive, no trail 7",
)  # fmt: skip

_ALIVE, _TRAILLESS = frozenset(range(1, SUPER, 2)), frozenset(range(13, SUPER, 2))
_DEATHS = {1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12}
_FIXED_BIRTHS = {4: 3, BOUNDARY: BOUNDARY, 8: 7}
# The neighbours that change a label, and what they change it to.
_LABELS = {
    16: (_ALIVE | {14}, 14),
    18: (frozenset({22}), 22),
    20: (frozenset({18}), 18),
    22: (frozenset({20}), 20),
    24: (_ALIVE | {14, 18}, 18),
}

Seen = tuple[int, frozenset[int]]  # A cell's state, and those of its neighbours that matter to it.


@dataclass(frozen=True, repr=False)
class MarkedRule(Rule):
    def __post_init__(self) -> None:
        if self.strobes:
            raise InputError("History and Super cannot have B0, unless they have S8 too", "rule")

    def _spelling(self) -> str:
        base = Rule(self.table).name
        kind = "History" if self.states == HISTORY else "Super"
        return ("Life" if base == "B3/S23" else base) + kind

    @property
    def tree(self) -> DecisionTree:
        return _tree(self.table, self.states)

    @property
    def markings(self) -> bool:
        return True

    @property
    def state_names(self) -> tuple[str, ...]:
        return NAMES[: self.states]

    def step(self, padded: States, generation: int = 0, corner: int = 0) -> States:
        return self.tree.step(padded)


def parse(name: str) -> MarkedRule | None:
    found = re.fullmatch("(.+?)-?(history|super)", name, re.IGNORECASE)
    if not found or not (base := lifelike.parse(spelled_out(found[1]))):
        return None
    if base.states > 2:
        raise InputError("History and Super need a rule of two states")
    return MarkedRule(base.table, HISTORY if found[2].lower() == "history" else SUPER)


def live(cells: Cells, rule: Rule) -> Cells:
    """Cells without their markings, if the rule has any."""
    return cells.recoloured([state % 2 for state in range(SUPER)]) if rule.markings else cells


def carried_over(cells: Cells, old: Rule, new: Rule) -> Cells:
    """Cells with each state changed to the one that means the same under another rule."""
    if old.markings and not new.markings:
        return live(cells, old)
    if old.markings and new.states < old.states:
        return cells.recoloured([*range(HISTORY), 3, 4, 1, 2, 1, 2, *[1, 0] * len(_TRAILLESS)])
    if new.markings and not old.markings and old.states > 2:
        return cells.recoloured([0, 1])
    return cells


def next_state(cell: int, neighbours: frozenset[int], lives: bool) -> int:
    """A cell's next state. `lives` is whether the two-state rule makes it alive."""
    if BOUNDARY in neighbours and (cell in (7, 8) or cell >= 13):
        return 0
    if cell % 2:
        return cell if lives and BOUNDARY not in neighbours else _DEATHS.get(cell, 0)
    if lives:
        return _FIXED_BIRTHS.get(cell) or _child_of(neighbours & _ALIVE)
    causes, changed = _LABELS.get(cell, (frozenset(), cell))
    return 0 if cell == 14 else changed if neighbours & causes else cell


def _child_of(parents: frozenset[int]) -> int:
    """A newborn cell's state. Parents of one colour hand it on; a marked one may count as any."""
    for ignored, colours in ((3, _TRAILLESS), (7, frozenset({9, 11}))):
        if len(others := parents - {ignored}) == 1 and others <= colours:
            return min(others)
    return 13 if parents and parents <= _TRAILLESS | {7} else 1


def _having_seen(seen: Seen, neighbour: int) -> Seen:
    """What has been seen after one more neighbour, without what cannot change `next_state`."""
    cell, neighbours = seen[0], seen[1] | {neighbour}
    if cell % 2 or cell in _FIXED_BIRTHS:
        return cell, neighbours & {BOUNDARY}
    if cell >= 13 and BOUNDARY in neighbours:
        return cell, frozenset({BOUNDARY})
    parents, causes = neighbours & _ALIVE, _LABELS.get(cell, (frozenset(), cell))[0]
    if len(parents - {3, 7}) > 1 or len(parents) > 2 or parents & {1, 5}:
        parents = frozenset({13, 15} if _child_of(parents) == 13 else {1})
    return cell, parents | (neighbours & causes) - _ALIVE


@lru_cache(maxsize=2)
def _marking(states: int) -> tuple[States, NDArray[np.int32]]:
    """Number every value of `Seen`. The first `states` numbers are cells with no neighbour seen.

    Returns each one's next state if it dies or lives, and where each further neighbour leads.
    """
    cases: list[Seen] = [(cell, frozenset()) for cell in range(states)]
    numbers = {seen: number for number, seen in enumerate(cases)}
    leads = []
    for seen in cases:
        for neighbour in range(states):
            if (after := _having_seen(seen, neighbour)) not in numbers:
                numbers[after] = len(cases)
                cases.append(after)
            leads.append(numbers[after])
    ends = [[next_state(*seen, lives) for lives in (False, True)] for seen in cases]
    return np.array(ends, np.uint8), np.array(leads, np.int32).reshape(-1, states)


@lru_cache(maxsize=4)
def _tree(table: int, states: int) -> DecisionTree:
    """The rule's decision tree, which reads a cell and then its neighbours one by one.

    Each node stands for two things: the part of the two-state `table` that the cells read so far
    leave possible, and the `Seen` value that sums up their states.
    """
    base = Rule(table)
    cells = [(x - 1, y - 1) for y in range(3) for x in range(3) if base.neighbourhood[y][x]]
    order = ((0, 0), *cells)
    neighbourhoods = [0]
    for x, y in order:
        bit = 256 >> 3 * (y + 1) + x + 1
        neighbourhoods = [known | alive for known in neighbourhoods for alive in (0, bit)]
    ends, leads = _marking(states)

    rests, seen = [base.outcomes()[neighbourhoods].tobytes()], np.arange(states, dtype=np.int32)
    levels: list[NDArray[np.integer]] = []
    for _ in order:
        halves = [(rest[: len(rest) // 2], rest[len(rest) // 2 :]) for rest in rests]
        rests = sorted({half for pair in halves for half in pair})
        if len(rests[0]) == 1:
            lives = np.array([[half[0] for half in pair] for pair in halves])
            levels.append(ends[seen, lives[:, None, np.arange(states) % 2]])
        else:
            left = np.array([[rests.index(half) for half in pair] for pair in halves], np.int32)
            nodes = left[:, None, np.arange(states) % 2] * len(leads) + seen
            levels.append(sum(level.size for level in levels) + nodes.size + nodes * states)
        seen = leads
    branches = np.concatenate([level.ravel() for level in levels], dtype=np.int32)
    return DecisionTree(states, order, branches, 0)
