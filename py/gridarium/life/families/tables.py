"""A rule file's @TABLE: transitions such as `0,1,a,a,b,3`, of which the first that matches wins."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.families.decision_tree import DecisionTree, Order
from gridarium.life.families.matching import TOO_LARGE, Transitions, tree_of
from gridarium.life.families.rule_file import Section, on_line

MOST_BINDINGS = 300_000  # Transitions, once each variable that is used twice has had each value.
MOST_TRANSITIONS = 4_000_000  # The most transitions once they have been turned and reflected too.

_N, _NE, _E, _SE = (0, -1), (1, -1), (1, 0), (1, 1)
_S, _SW, _W, _NW = (0, 1), (-1, 1), (-1, 0), (-1, -1)
NEIGHBOURS: dict[str, Order] = {
    "vonneumann": (_N, _E, _S, _W),
    "moore": (_N, _NE, _E, _SE, _S, _SW, _W, _NW),
    "hexagonal": (_N, _E, _SE, _S, _W, _NW),
    "onedimensional": (_W, _E),
}
_DESCRIPTOR = re.compile(r"(n_states|neighbou?rhood|symmetries)\s*[:=]\s*(.*)", re.IGNORECASE)
_VARIABLE = re.compile(r"var\s+([^\s=,{}]+)\s*=?(.*)", re.IGNORECASE)
_SYMMETRY = re.compile(r"none|permute|reflect(?:_horizontal)?|rotate([2-8])(reflect)?")


def reading_table(section: Section) -> Work[DecisionTree]:
    said: dict[str, tuple[int, str]] = {}
    table = None
    for number, text in section.statements():
        if descriptor := _DESCRIPTOR.fullmatch(text):
            said[descriptor[1].lower().replace("ou", "o")] = number, descriptor[2].lower()
            continue
        table = table or _Table(said, number)
        try:
            yield from table.taking(text)
        except InputError as error:
            raise on_line(number, str(error)) from None
    return (yield from (table or _Table(said, section.number)).building())


class _Table:
    def __init__(self, said: dict[str, tuple[int, str]], first_line: int) -> None:
        for needed in ("n_states", "neighborhood", "symmetries"):
            if needed not in said:
                raise on_line(first_line, f"the table has not yet given its {needed}")
        number, text = said["n_states"]
        if not re.fullmatch("[0-9]{1,3}", text) or not 2 <= int(text) <= 256:
            raise on_line(number, "n_states must be from 2 to 256")
        self._states = int(text)
        number, text = said["neighborhood"]
        if text not in NEIGHBOURS:
            raise on_line(number, "it must be vonNeumann, Moore, hexagonal or oneDimensional")
        self._neighbours = NEIGHBOURS[text]
        number, self._symmetry = said["symmetries"]
        found = _SYMMETRY.fullmatch(self._symmetry)
        if not found or len(self._neighbours) % int(found[1] or 1):
            raise on_line(number, f"this neighbourhood has no symmetry {quoted(self._symmetry)}")
        self._variables: dict[str, tuple[int, ...]] = {}
        self._sets: dict[frozenset[int], int] = {}  # The sets of states that inputs allow.
        self._rows: list[NDArray[np.int32]] = []
        self._bindings = self._transitions = 0

    def taking(self, text: str) -> Work[None]:
        if variable := _VARIABLE.fullmatch(text):
            if not (words := re.findall(r"[^\s=,{}]+", variable[2])):
                raise InputError("the variable has no states")
            states = (state for word in words for state in self._values(word))
            self._variables[variable[1]] = tuple(dict.fromkeys(states))
            return
        words, needed = re.findall(r"[^\s,]+", text), len(self._neighbours) + 2
        if len(words[0]) >= needed and words[0].isdecimal() and self._states <= 10:
            words = list(words[0])
        if len(words) < needed:
            raise InputError(f"a transition needs {needed} entries, not {len(words)}")
        yield from self._adding(words[:needed])

    def _values(self, word: str) -> tuple[int, ...]:
        if word in self._variables:
            return self._variables[word]
        if not re.fullmatch("[0-9]{1,9}", word):
            raise InputError(f"{quoted(word)} is neither a state nor a variable")
        if int(word) >= self._states:
            raise InputError(f"there is no state {word}, only 0 to {self._states - 1}")
        return (int(word),)

    def _number(self, states: tuple[int, ...]) -> int:
        return self._sets.setdefault(frozenset(states), len(self._sets))

    def _adding(self, words: list[str]) -> Work[None]:
        """Add a line of the table.

        A variable that is used twice has one value, so each of its values gets a transition.
        """
        values = {word: self._values(word) for word in words}
        bound = sorted(word for word in values if words.count(word) > 1 or word == words[-1])
        if len(values[words[-1]]) > 1 and words[-1] not in words[:-1]:
            raise InputError(f"the result {quoted(words[-1])} must be one of the inputs too")
        self._bindings += prod(len(values[word]) for word in bound)
        if self._bindings > MOST_BINDINGS:
            raise InputError(TOO_LARGE)
        numbers = {word: self._number(values[word]) for word in values}
        # As in Golly, the first name varies fastest, which decides between turned copies.
        for chosen in product(*(values[word] for word in reversed(bound))):
            binding = dict(zip(reversed(bound), chosen, strict=True))
            numbers |= {word: self._number((state,)) for word, state in binding.items()}
            row = [*(numbers[word] for word in words[:-1]), binding[words[-1]]]
            kinds = tuple(row.index(each, 1) for each in row[1:-1])
            self._rows.append(np.array(row, np.int32)[_arrangements(self._symmetry, kinds)])
            self._transitions += len(self._rows[-1])
            if self._transitions > MOST_TRANSITIONS:
                raise InputError(TOO_LARGE)
            if len(self._rows) % 32 == 0:
                yield None

    def building(self) -> Work[DecisionTree]:
        allowed = np.zeros((len(self._sets), self._states), np.bool_)
        for states, number in self._sets.items():
            allowed[number, list(states)] = True
        rows = np.concatenate([np.zeros((0, len(self._neighbours) + 2), np.int32), *self._rows])
        transitions = Transitions(allowed, rows[:, :-1], rows[:, -1].astype(np.uint8))
        return tree_of(transitions, self._neighbours, unordered=self._symmetry == "permute")


@lru_cache(maxsize=4096)
def _arrangements(symmetry: str, kinds: tuple[int, ...]) -> NDArray[np.intp]:
    """Each distinct copy of a transition, as places in it. Equal neighbours have one place."""
    if symmetry == "permute":
        copies = set(_permutations(kinds))
    else:
        turns = int(re.sub("[^0-9]", "", symmetry) or 1)
        copies = {kinds[at:] + kinds[:at] for at in range(0, len(kinds), len(kinds) // turns)}
        if "reflect" in symmetry:  # North stays where it is, but a line has no north.
            stays = int(len(kinds) > 2)
            copies |= {copy[:stays] + copy[stays:][::-1] for copy in copies}
    return np.array([(0, *copy, len(kinds) + 1) for copy in sorted(copies)], np.intp)


def _permutations(kinds: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The distinct orders of some kinds.

    The last kind goes into each choice of places among the others.
    """
    if not kinds:
        yield ()
        return
    kind, count = Counter(kinds).popitem()
    for others in _permutations(tuple(each for each in kinds if each != kind)):
        for places in combinations(range(len(kinds)), count):
            copy = list(others)
            for place in places:
                copy.insert(place, kind)
            yield tuple(copy)
