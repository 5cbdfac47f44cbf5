"""A rule: what becomes of a cell, how many states it has, and on what grid."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.life import notation
from gridarium.life.grid import Grid, parse_grid
from gridarium.life.tiles import States

NAMED_RULES = {
    "Life": "B3/S23",
    "HighLife": "B36/S23",
    "Day & Night": "B3678/S34678",
    "Seeds": "B2/S",
    "Life without Death": "B3/S012345678",
    "Diamoeba": "B35678/S5678",
    "Morley": "B368/S245",
    "Replicator": "B1357/S1357",
    "Just Friends": "B2-a/S12",
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
}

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


@dataclass(frozen=True)
class Rule:
    """`table` is as in `notation`. With more than two states, dying cells linger: Generations."""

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

    def on(self, grid: Grid) -> "Rule":
        return replace(self, grid=grid)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"parse_rule({self.name!r})"

    @cached_property
    def name(self) -> str:
        """The one spelling that Golly would give it."""
        states = f"/{self.states}" if self.states > 2 else ""
        if spelling := notation.write_conditions(self.table):
            births, survivals, suffix = spelling
            halves = f"{survivals}/{births}" if states else f"B{births}/S{survivals}"
            return halves + states + suffix + self.grid.suffix
        return f"MAP{notation.write_map(self.table)}{states}{self.grid.suffix}"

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
        packed = np.frombuffer(self.stored_table(generation).to_bytes(64, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little")


def parse_rule(text: str) -> Rule:
    """A rule in any usual spelling. One that we do not run is refused by name."""
    name, _, grid = "".join(text.split()).partition(":")
    try:
        rule = _parse_name(name)
    except InputError as reason:
        raise InputError(
            f"Gridarium does not run the rule {quoted(text.strip())}: {reason}.", "rule"
        ) from None
    return rule.on(parse_grid(grid)) if grid else rule


def _parse_name(name: str) -> Rule:
    if len(name) > LONGEST_NAME:
        raise InputError("it is too long")
    if found := re.fullmatch(r"(?i:map)(.{86}|.{22}|.{6})(?:==)?(?:/([0-9]{1,9}))?", name):
        return Rule(notation.read_map(found[1]), int(found[2] or 2))
    name = _ALIASES.get(_plain(name), name).lower()
    if found := re.fullmatch("w([0-9]{1,3})", name):
        return _elementary(int(found[1]))
    for spelling in SPELLINGS:
        if found := re.fullmatch(spelling, name):
            table = notation.read_conditions(
                found["births"], found["survivals"], found["suffix"].upper()
            )
            return Rule(table, int(found["states"] or 2))
    if re.match("r[0-9]+,", name):
        raise InputError("it is a Larger than Life rule")
    raise InputError("it is not written like B3/S23, B2-a/S12, B2/S34H or 345/2/4")


def _elementary(number: int) -> Rule:
    """One of Stephen Wolfram's rules for a line of cells, each generation drawn below the last."""
    if number % 2 or number > 254:
        raise InputError("W takes an even number up to 254")
    return Rule(
        notation.tabulate(lambda cells: cells & notation.CENTRE or number >> (cells >> 6) & 1)
    )


def _plain(name: str) -> str:
    return re.sub("['’ _-]", "", name.lower().replace("&", "and"))


_ALIASES = {_plain(name): rule for name, rule in NAMED_RULES.items()}
_ALIASES |= dict.fromkeys(("conway", "conwayslife"), NAMED_RULES["Life"])

LIFE = parse_rule("B3/S23")
