"""Larger than Life and HROT: a cell lives by the number of live cells within a range of it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError
from gridarium.life.cells.tiles import States
from gridarium.life.families.lifelike import Rule, Tiling, aged
from gridarium.life.families.neighbourhoods import Neighbourhood, neighbourhood
from gridarium.life.families.sums import Counts, Summer

Spans = tuple[tuple[int, int], ...]  # The least and the greatest of each run of counts.

_N = "[0-9]{1,9}"
_LIST = f"(?:{_N}(?:-{_N})?(?:,{_N}(?:-{_N})?)*)?"
_LARGER = re.compile(rf"R({_N}),C({_N}),M([01]),S({_N}\.\.{_N}),B({_N}\.\.{_N})(?:,N(.+))?")
_HROT = re.compile(f"R({_N}),C({_N}),()S({_LIST}),B({_LIST}),?(?:,N(.+))?")
_EVANS = re.compile(",".join([f"({_N})"] * 5))
_CATAGOLUE = re.compile(f"(?:G({_N}))?R({_N})B({_N})T({_N})S({_N})T({_N})")


@dataclass(frozen=True, repr=False)
class RangedRule(Rule):
    """A rule with a range. `middle` is the M of Larger than Life's notation, and None in HROT's."""

    range: int = 1
    survivals: Spans = ()
    births: Spans = ()
    code: str = "M"
    middle: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        by_state, grid = self.shape.state_weights, self.grid
        if by_state and len(by_state) != self.states:
            raise InputError(f"it needs a weight for each of its {self.states} states")
        if self.fills_space and (self.states > 2 or by_state):
            raise InputError("with more than two states, or weights for them, it cannot have B0")
        if max((high for _, high in self.survivals + self.births), default=0) > self._most + 1:
            raise InputError(f"no count can be higher than {self._most}")
        if grid.twisted:
            raise InputError(f"Larger than Life cannot run on a {grid.surface}.", "rule")
        if grid.bounded:  # As in Golly, a small grid grows to the size of a neighbourhood.
            width, height = (max(side, 2 * self.reach) for side in (grid.width, grid.height))
            object.__setattr__(self, "grid", replace(grid, width=width, height=height))

    def _spelling(self) -> str:
        start = f"R{self.range},C{self.states if self.states > 2 else 0}"
        code = re.sub("(?<=.)[A-F]", lambda digit: digit[0].lower(), self.code)
        if self.middle is not None:
            counts = "S{}..{},B{}..{}".format(*self.survivals[0], *self.births[0])
            return f"{start},M{self.middle},{counts},N{code}"
        shape = f",N{code}" if code != "M" else ""
        return f"{start},S{listed(self.survivals)},B{listed(self.births)}{shape}"

    @property
    def shape(self) -> Neighbourhood:
        return neighbourhood(self.code, self.range, bool(self.middle))

    @property
    def reach(self) -> int:
        return len(self.shape.weights) // 2

    @property
    def tiling(self) -> Tiling:
        return self.shape.tiling

    @cached_property
    def _most(self) -> int:
        return int(self.shape.weights.clip(0).sum()) * max(self.shape.state_weights, default=1)

    @cached_property
    def _full(self) -> int:
        """The count where every cell is alive."""
        return int(self.shape.weights.sum())

    @property
    def fills_space(self) -> bool:
        """Whether the rule has B0, so that empty space comes alive."""
        return _has(self.births, self._full * (*self.shape.state_weights, 0)[0])

    @property
    def strobes(self) -> bool:
        return self.fills_space and not _has(self.survivals, self._full)

    def stored_spans(self, generation: int) -> tuple[Spans, Spans, bool]:
        """Births and survivals for the cells as they are stored, and whether to invert the result.

        As under other rules with B0, a generation in which empty space is alive is stored inverted.
        """
        odd = generation % 2 == 1
        inverted_next = self.fills_space and not (self.strobes and odd)
        if not self.fills_space or (self.strobes and not odd):
            return self.births, self.survivals, inverted_next
        births, survivals = (
            tuple((self._full - high, self._full - low) for low, high in spans)
            for spans in (self.survivals, self.births)
        )
        return births, survivals, inverted_next

    @cached_property
    def _summers(self) -> list[Summer]:
        weights = self.shape.weights
        spread = int(abs(weights).sum()) * max(self.shape.state_weights, default=1)
        kind = np.uint8 if spread < 255 else np.uint16 if spread < 65_535 else np.uint32
        kinds = (weights, weights[::-1]) if self.tiling == "triangles" else (weights,)
        return [Summer(each, kind) for each in kinds]

    def counts(self, padded: States, corner: int = 0) -> Counts:
        """The count of each cell that `step` would step."""
        by_state = np.array(self.shape.state_weights, np.uint8)
        values = by_state.take(padded) if len(by_state) else (padded == 1).view(np.uint8)
        counts = self._summers[0](values)
        for summer in self._summers[1:]:
            upright, odd = summer(values), (corner + 1) % 2
            counts[::2, odd::2] = upright[::2, odd::2]
            counts[1::2, 1 - odd :: 2] = upright[1::2, 1 - odd :: 2]
        return counts

    def signed(self, counts: Counts) -> NDArray[np.int64]:
        """Counts with their signs restored.

        Negative weights give counts that have wrapped round.
        """
        wide = counts.astype(np.int64)
        return np.where(wide > self._most, wide - 256**counts.itemsize, wide)

    def step(self, padded: States, generation: int = 0, corner: int = 0) -> States:
        now, counts = (
            padded[self.reach : -self.reach, self.reach : -self.reach],
            self.counts(padded, corner),
        )
        births, survivals, inverting = self.stored_spans(generation)
        alive = now == 1
        lives = _within(counts, survivals) & alive | _within(counts, births) & ~alive
        return aged(now, (~lives if inverting else lives).view(np.uint8), self.states)


def parse(name: str) -> RangedRule | None:
    name = name.upper()
    if evans := _EVANS.fullmatch(name):
        name = "R{0},C0,M1,S{3}..{4},B{1}..{2}".format(*evans.groups())
    elif catagolue := _CATAGOLUE.fullmatch(name):
        name = "R{1},C{0},M1,S{4}..{5},B{2}..{3}".format(*catagolue.groups("0"))
    if not (found := _LARGER.fullmatch(name) or _HROT.fullmatch(name)):
        if re.match("R[0-9]+,", name):
            raise InputError("it is not like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S5-9,B7,8,NN")
        return None
    return RangedRule(
        table=0,
        states=max(int(found[2]), 2),
        range=int(found[1]),
        survivals=_spans(found[4]),
        births=_spans(found[5]),
        code=found[6] or "M",
        middle=int(found[3]) if found[3] else None,
    )


def listed(spans: Spans) -> str:
    return ",".join(f"{low}-{high}" if low < high else str(low) for low, high in spans)


def _spans(text: str) -> Spans:
    """The spans of counts in some text, in order, with those that touch joined."""
    given = re.findall(r"([0-9]+)(?:(?:-|\.\.)([0-9]+))?", text)
    spans: list[tuple[int, int]] = []
    for low, high in sorted((int(low), int(high or low)) for low, high in given):
        if low > high:
            raise InputError(f"the counts from {low} to {high} run backwards")
        if spans and low <= spans[-1][1] + 1:
            spans[-1] = spans[-1][0], max(high, spans[-1][1])
        else:
            spans.append((low, high))
    return tuple(spans)


def _has(spans: Spans, count: int) -> bool:
    return any(low <= count <= high for low, high in spans)


def _within(counts: Counts, spans: Spans) -> NDArray[np.bool_]:
    inside, kind = np.zeros(counts.shape, np.bool_), counts.dtype.type
    for low, high in spans:
        inside |= counts - kind(low % 256**counts.itemsize) <= high - low
    return inside
