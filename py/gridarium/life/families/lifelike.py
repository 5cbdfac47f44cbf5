"""Rules of the eight nearest cells and two states, and Generations, which adds dying states."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError
from gridarium.life.cells.tiles import States
from gridarium.life.families import notation
from gridarium.life.families.decision_tree import DecisionTree
from gridarium.life.grid import Grid

Tiling = Literal["squares", "hexagons", "triangles"]

HALF = r"(?:[0-9]-?[aceijknqrtwyz]*)*"
BIRTHS, SURVIVALS = f"(?P<births>{HALF})", f"(?P<survivals>{HALF})"
STATES, SUFFIX = "(?P<states>[0-9]{1,9})", "(?P<suffix>[hv]?)"
SPELLINGS = (
    f"b{BIRTHS}(?:[/_]?s|/|(?=[hv]?$)){SURVIVALS}(?:[/_][cg]?{STATES})?{SUFFIX}",  # B3/S23, B2/S/C3
    f"s{SURVIVALS}(?:[/_]?b|/|(?=[hv]?$)){BIRTHS}(?:[/_][cg]?{STATES})?{SUFFIX}",  # S23/B3
    f"{SURVIVALS}[/_]b?{BIRTHS}(?:[/_][cg]?{STATES})?{SUFFIX}",  # 23/3, 345/2/4
    f"{BIRTHS}[/_]s{SURVIVALS}(?:[/_][cg]?{STATES})?{SUFFIX}",  # 3/S23
    f"b{BIRTHS}[/_]?s{SURVIVALS}{SUFFIX}[/_][cg]?{STATES}",  # B2/S34H/C3
    f"{SURVIVALS}[/_]{BIRTHS}{SUFFIX}[/_]{STATES}",  # 34/2H/3
    f"g{STATES}[/_]?b{BIRTHS}[/_]?s{SURVIVALS}{SUFFIX}",  # g4b2s345
)
LONGEST_NAME = 200
_HEXAGONAL = ((1, 1, 0), (1, 0, 1), (0, 1, 1))


@dataclass(frozen=True)
class Rule:
    """What becomes of a cell, how many states it has, and on what grid.

    `table` is as in `notation`. With more than two states, dying cells linger: Generations. The
    other families are subclasses, and those that have no such table leave it 0.
    """

    table: int
    states: int = 2
    grid: Grid = field(default_factory=Grid)

    def __post_init__(self) -> None:
        if not 2 <= self.states <= 256:
            raise InputError("a rule has from 2 to 256 states", "rule")
        if self.states > 2 and self.table & 1:
            raise InputError("a Generations rule cannot have B0", "rule")

    @classmethod
    def from_function(cls, lives: Callable[..., object]) -> "Rule":
        """The rule for `lives(nw, n, ne, w, c, e, sw, s, se)`, whose arguments are 0 or 1."""
        return cls(notation.tabulate(lambda cells: lives(*map(int, f"{cells:09b}"))))

    def on(self, grid: Grid) -> Self:
        return replace(self, grid=grid)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"parse_rule({self.name!r})"

    @cached_property
    def name(self) -> str:
        """The rule's name, as Golly would spell it."""
        return self._spelling() + self.grid.suffix

    def _spelling(self) -> str:
        states = f"/{self.states}" if self.states > 2 else ""
        if spelling := notation.write_conditions(self.table):
            births, survivals, suffix = spelling
            halves = f"{survivals}/{births}" if states else f"B{births}/S{survivals}"
            return halves + states + suffix
        return f"MAP{notation.write_map(self.table)}{states}"

    @property
    def lifelike(self) -> bool:
        """Whether `table` and `states` describe the whole rule."""
        return type(self) is Rule

    @property
    def reach(self) -> int:
        """How many cells away a cell's furthest neighbours are."""
        return 1

    @property
    def tiling(self) -> Tiling:
        return "hexagons" if self.neighbourhood == _HEXAGONAL else "squares"

    @property
    def tree(self) -> DecisionTree | None:
        """The rule as a decision tree, if HashLife needs one to run it."""
        return None

    @property
    def file(self) -> str:
        """The text of the rule's file, if its name alone does not define it."""
        return ""

    @property
    def markings(self) -> bool:
        """Whether the rule's even states are dead, and only mark cells."""
        return False

    @property
    def state_names(self) -> tuple[str, ...]:
        return ("dead", "alive", *["dying"] * (self.states - 2))

    def step(self, padded: States, generation: int = 0, corner: int = 0) -> States:
        """The next generation of the cells that are at least `reach` from the array's edges.

        `corner` is x + y of the first of them, which tells the triangles' two kinds apart.
        """
        return aged(
            padded[1:-1, 1:-1], self.outcomes(generation).take(around(padded == 1)), self.states
        )

    @cached_property
    def neighbourhood(self) -> tuple[tuple[int, ...], ...]:
        """Three rows of three, with 1 for each neighbour that counts."""
        spelling = notation.write_conditions(self.table)
        bits = f"{notation.NEIGHBOURS[spelling[2] if spelling else '']:09b}"
        return tuple(tuple(map(int, bits[row : row + 3])) for row in (0, 3, 6))

    @property
    def strobes(self) -> bool:
        """Whether empty space comes alive on odd generations and dies on even ones."""
        return bool(self.table & 1) and not self.table >> 511

    def stored_table(self, generation: int) -> int:
        """The table that steps a generation's cells as they are stored.

        Under B0 the whole plane comes alive. Like Golly, we store such a generation inverted, so
        that a pattern is always finite.
        """
        if not self.table & 1:
            return self.table
        inverted_now = not self.strobes or generation % 2 == 1
        inverted_next = not self.strobes or generation % 2 == 0
        flip = 511 * inverted_now
        return notation.tabulate(lambda cells: self.table >> (cells ^ flip) & 1 != inverted_next)

    def outcomes(self, generation: int = 0) -> States:
        """`stored_table` as an array: 1 for each neighbourhood that gives a live cell."""
        return self._outcomes[generation % 2, :].copy()

    @cached_property
    def _outcomes(self) -> States:
        tables = b"".join(self.stored_table(phase).to_bytes(64, "little") for phase in (0, 1))
        return np.unpackbits(np.frombuffer(tables, np.uint8), bitorder="little").reshape(2, 512)


def around(alive: NDArray[np.bool_]) -> NDArray[np.uint16]:
    """The neighbourhood of all but the outermost cells, numbered as in `notation`."""
    cells = alive.astype(np.uint16)
    rows = cells[:, :-2] << 2 | cells[:, 1:-1] << 1 | cells[:, 2:]
    return (rows[:-2] << 6 | rows[1:-1] << 3 | rows[2:]).astype(np.uint16, copy=False)


def aged(now: States, lives: States, states: int) -> States:
    """The next states. A cell that does not live on goes through the higher ones, and then to 0."""
    if states == 2:
        return lives
    older = now + (now > 0)
    older[now == states - 1] = 0
    older[(now < 2) & (lives == 1)] = 1
    return older


def parse(name: str) -> Rule | None:
    if len(name) > LONGEST_NAME:
        return None
    if found := re.fullmatch(r"(?i:map)(.{86}|.{22}|.{6})(?:==)?(?:/([0-9]{1,9}))?", name):
        return Rule(notation.read_map(found[1]), int(found[2] or 2))
    name = name.lower()
    if found := re.fullmatch("w([0-9]{1,3})", name):
        return _elementary(int(found[1]))
    for spelling in SPELLINGS:
        if found := re.fullmatch(spelling, name):
            table = notation.read_conditions(
                found["births"], found["survivals"], found["suffix"].upper()
            )
            return Rule(table, int(found["states"] or 2))
    return None


def _elementary(number: int) -> Rule:
    """One of Stephen Wolfram's rules for a line of cells, each generation drawn below the last."""
    if number % 2 or number > 254:
        raise InputError("W takes an even number up to 254")
    return Rule(
        notation.tabulate(lambda cells: cells & notation.CENTRE or number >> (cells >> 6) & 1)
    )
