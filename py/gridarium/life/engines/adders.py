"""Larger than Life as a circuit of adders, which steps as many cells at once as a plane has bits.

A count is a list of planes: its binary digits, the lowest first. Each row of cells is added up
once, and then serves every neighbourhood that takes in that row.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import and_, or_

from gridarium.life.conway import Plane, add
from gridarium.life.families.ranged import RangedRule, Spans

Count = list[Plane]


class Adders:
    """The circuit of one rule. Its three stages are `signals`, `along` and `lives`."""

    def __init__(self, rule: RangedRule) -> None:
        self._rule, rows = rule, list(map(tuple, rule.shape.weights.tolist()))
        self._kinds = list(dict.fromkeys(filter(any, rows)))  # The different rows of weights.
        self._rows = [(y, self._kinds.index(row)) for y, row in enumerate(rows) if any(row)]
        self._by_state = rule.shape.state_weights or (0, 1)
        self._places = range(max(*self._by_state, 1).bit_length())
        # A cell of negative weight is counted where it is absent, which raises every count by this.
        self._excess = -int(rule.shape.weights.clip(None, 0).sum()) * (2 ** len(self._places) - 1)

    @property
    def planes_added(self) -> int:
        """How many planes `along` adds up."""
        return len(self._places) * sum(weight.bit_count() for row in self._kinds for weight in row)

    def signals(self, in_state: Callable[[int], Plane]) -> Count:
        """What each cell counts for, given a function that finds the cells in a state."""
        weighty = [(in_state(state), it) for state, it in enumerate(self._by_state) if it]
        return [
            _any([cells for cells, weight in weighty if weight >> place & 1], like=in_state(1))
            for place in self._places
        ]

    def along(self, signals: Sequence[Sequence[Plane]]) -> list[Count]:
        """A row's sum under each row of weights. Each signal comes shifted, west to east."""
        return [
            _total(
                (place + more, plane if weight > 0 else ~plane)
                for place, planes in enumerate(signals)
                for plane, weight in zip(planes, weights, strict=True)
                for more in range(abs(weight).bit_length())
                if abs(weight) >> more & 1
            )
            for weights in self._kinds
        ]

    def lives(self, sums: Callable[[int, int], Count], alive: Plane, generation: int) -> Plane:
        """The cells that are born or survive.

        `sums(y, n)` is the nth result of `along`, for row y of the neighbourhood.
        """
        count = _total(digit for row in self._rows for digit in enumerate(sums(*row))) or [
            alive ^ alive
        ]
        births, survivals, inverting = self._rule.stored_spans(generation)
        lives = self._within(count, survivals) & alive | self._within(count, births) & ~alive
        return ~lives if inverting else lives

    def _within(self, count: Count, spans: Spans) -> Plane:
        tests = [
            _at_least(count, low + self._excess) & ~_at_least(count, high + self._excess + 1)
            for low, high in spans
        ]
        return _any(tests, like=count[0])


def spelling(digits: Sequence[Plane], number: int) -> Plane:
    """The cells in which some planes, as binary digits, spell a number."""
    return reduce(and_, (it if number >> place & 1 else ~it for place, it in enumerate(digits)))


def _any(planes: Sequence[Plane], like: Plane) -> Plane:
    return reduce(or_, planes) if planes else like ^ like


def _total(digits: Iterable[tuple[int, Plane]]) -> Count:
    """The sum of some planes, each with its binary place. Three in a place make one and a carry."""
    columns, count = defaultdict[int, deque[Plane]](deque), Count()
    for place, plane in digits:
        columns[place].append(plane)
    while columns:
        column = columns.pop(len(count), None) or deque([_any([], like=plane)])
        while len(column) > 1:
            one, other = column.popleft(), column.popleft()
            ones, carry = (
                add(one, column.popleft(), other) if column else (one ^ other, one & other)
            )
            column.append(ones)
            columns[len(count) + 1].append(carry)
        count.append(column[0])
    return count


def _at_least(count: Count, least: int) -> Plane:
    nothing = count[0] ^ count[0]
    if least >= 2 ** len(count):
        return nothing
    enough = ~nothing
    for place, digit in enumerate(count):
        enough = digit & enough if max(least, 0) >> place & 1 else digit | enough
    return enough
