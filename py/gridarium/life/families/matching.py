"""Turns a list of transitions into a decision tree.

A node stands for the transitions that still match, kept as the bits of one integer. Looking at
one more cell clears the bits of those that do not allow its state.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.cells.tiles import States
from gridarium.life.families.decision_tree import DecisionTree, Order

MOST_BRANCHES = 16_000_000
# In branches tried, which cost more the more transitions there are. The limit for one state of the
# cell itself ends a hopeless table sooner.
MOST_EFFORT, MOST_FOR_A_STATE = 3_000_000, 800_000
TOO_LARGE = "the table is too large to build"


class Transitions(NamedTuple):
    """A table's transitions. `inputs` gives a row of `allowed` for the cell and each neighbour."""

    allowed: NDArray[np.bool_]  # Indexed [set, state].
    inputs: NDArray[np.int32]
    results: States


def tree_of(transitions: Transitions, neighbours: Order, *, unordered: bool) -> Work[DecisionTree]:
    """The tree for some transitions.

    `unordered` promises that the neighbours' order is irrelevant.
    """
    allowed, inputs, results = transitions
    builder = _Builder(allowed, len(neighbours), unordered)
    children = []
    for state in range(allowed.shape[1]):
        own = allowed[inputs[:, 0], state]
        outcomes = results[own].tobytes() + bytes([state])
        children.append((yield from builder.subtree(inputs[own, 1:], outcomes)))
    root = builder.node(np.array(children, np.int32))
    branches = np.frombuffer(b"".join(builder.nodes), np.int32)
    return DecisionTree(allowed.shape[1], ((0, 0), *neighbours), branches, root)


class _Builder:
    def __init__(self, allowed: NDArray[np.bool_], depth: int, unordered: bool) -> None:
        self._allowed, self._depth, self._unordered = allowed, depth, unordered
        self._states = allowed.shape[1]
        self.nodes: dict[bytes, int] = {}
        self._effort = self._limit = 0

    def node(self, children: NDArray[np.int32]) -> int:
        if len(self.nodes) * self._states > MOST_BRANCHES:
            raise InputError(TOO_LARGE)
        return self.nodes.setdefault(children.tobytes(), len(self.nodes) * self._states)

    def _spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > self._limit:
            raise InputError(TOO_LARGE)

    def subtree(self, inputs: NDArray[np.int32], results: bytes) -> Work[int]:
        """The tree for one state of the cell itself.

        The last result is for when nothing matches.
        """
        self._limit = min(self._effort + MOST_FOR_A_STATE, MOST_EFFORT)
        levels = []
        for depth in range(self._depth):
            levels.append(self._sorting(inputs[:, depth]))
            yield None
        everything = (1 << len(results)) - 1
        # At each depth, the transitions that match whatever is yet to be seen.
        certain, is_any = [everything], self._allowed.sum(axis=1) == self._states
        for depth in reversed(range(self._depth)):
            certain.insert(0, certain[0] & _bits(is_any[inputs[:, depth]]))
        by_bits: dict[tuple[int, int], int] = {}
        by_kinds: dict[tuple[int, ...], int] = {}

        def visit(depth: int, matching: int, seen: tuple[int, ...]) -> Work[int]:
            sure = matching & certain[depth]
            if depth == self._depth:
                return results[(sure & -sure).bit_length() - 1]
            if self._unordered and (seen := tuple(sorted(seen))) in by_kinds:
                return by_kinds[seen]
            matching &= sure ^ sure - 1  # Nothing after the first certain match can win.
            if (found := by_bits.get((depth, matching))) is None:
                kinds, spread = levels[depth]
                rests = [matching & bits for bits in kinds]
                distinct = {rest: kind for kind, rest in enumerate(rests)}
                self._spend((4 + len(distinct) + len(kinds) // 6) * (1 + len(results) // 4000))
                if len(by_bits) % 32 == 0:
                    yield None
                below = {}
                for rest, kind in distinct.items():
                    below[rest] = yield from visit(depth + 1, rest, (*seen, kind))
                children = np.array([below[rest] for rest in rests], np.int32)
                found = by_bits[depth, matching] = self.node(children.take(spread))
            if self._unordered:
                by_kinds[seen] = found
            return found

        return (yield from visit(0, everything, ()))

    def _sorting(self, sets: NDArray[np.int32]) -> tuple[list[int], NDArray[np.intp]]:
        """Sorts the states into the kinds that one neighbour's inputs tell apart.

        Returns each kind's transitions, and each state's kind.
        """
        used = np.bincount(sets, minlength=len(self._allowed)) > 0
        signatures = [column.tobytes() for column in self._allowed[used].T]
        examples = {signature: state for state, signature in enumerate(signatures)}
        self._spend(len(examples) * (1 + len(sets) // 200))
        kinds = {signature: kind for kind, signature in enumerate(examples)}
        bits = [_bits(self._allowed[:, state].take(sets)) for state in examples.values()]
        return bits, np.array([kinds[signature] for signature in signatures], np.intp)


def _bits(flags: NDArray[np.bool_]) -> int:
    """Flags as an integer, with one more bit for the transition that changes nothing."""
    packed = np.packbits(flags, bitorder="little").tobytes()
    return int.from_bytes(packed, "little") | 1 << len(flags)
