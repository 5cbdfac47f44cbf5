"""The census of one pattern."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from gridarium.core.errors import InputError
from gridarium.core.work import Work, finish
from gridarium.life.census.arena.dish import Arena, ArenaFullError
from gridarium.life.census.bounded import watching_bounded
from gridarium.life.census.catalogue import Catalogue, Object
from gridarium.life.census.dishes import UniverseDish
from gridarium.life.census.settling import live_part, most_cells
from gridarium.life.census.watching import EXPLODING, GROWING, PATIENCE, RESTLESS, Outcome, watching
from gridarium.life.formats import apgcode
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE, Rule

MOST_COUNTED, LONGEST_RANGE = 3_000_000, 16  # Cells.
_REFUSALS = {
    GROWING: "The pattern does not settle: at generation {:,} it is growing steadily.",
    EXPLODING: "The pattern does not settle: by generation {:,} it has exploded.",
    RESTLESS: "By generation {:,} the pattern has not settled into objects that can be told apart.",
}


@dataclass(frozen=True)
class Census:
    """The objects that a pattern has become by `generation`, and where each then is."""

    generation: int
    objects: tuple[Object, ...]
    rule: Rule = LIFE

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many there are of each apgcode, the commonest first."""
        return commonest_first(self.objects)

    def boxes(self, code: str, generation: int) -> list[Rect]:
        """Where the objects of one kind are, then or later."""
        boxes = []
        for each in self.objects:
            if each.code == code:
                (x, y, width, height), (across, down) = each.box, each.shift
                laps = (generation - self.generation) // each.period
                boxes.append((x + laps * across, y + laps * down, width, height))
        return boxes


def commonest_first(objects: Iterable[Object]) -> dict[str, int]:
    counts = Counter(each.code for each in objects)
    return dict(sorted(counts.items(), key=lambda item: (-item[1], apgcode.order(item[0]))))


def take_census(pattern: Pattern, patience: int = PATIENCE) -> Census:
    """The objects that a pattern settles into.

    It must settle within `patience` generations, and no wait is longer than 50 million.
    """
    return finish(taking_census(pattern, patience))


def taking_census(pattern: Pattern, patience: int = PATIENCE) -> Work[Census]:
    pattern = live_part(pattern)
    check_rule(pattern.rule)
    if pattern.cells.population > MOST_COUNTED:
        raise InputError(f"A census takes patterns of up to {MOST_COUNTED:,} cells.")
    if pattern.rule.strobes and pattern.generation % 2:
        pattern = pattern.after(1)
    age, ash, unsettled = yield from _watching(pattern, patience)
    generation = pattern.generation + age
    if unsettled:
        raise InputError(_REFUSALS[unsettled].format(generation))
    objects = (each.moved(x, y) for x, y, specimen in ash for each in specimen.objects)
    return Census(generation, tuple(objects), pattern.rule)


def check_rule(rule: Rule) -> None:
    if not apgcode.suits(rule):
        raise InputError(
            f"There is no census under {rule}: objects under a rule file or on triangles have no "
            "apgcodes here."
        )
    if rule.reach > LONGEST_RANGE:
        raise InputError(f"A census needs a rule with a range of at most {LONGEST_RANGE}.")
    if rule.grid.twisted:
        raise InputError("A census needs a plane or a plain torus, and this dish is twisted.")


def _watching(pattern: Pattern, patience: int) -> Work[Outcome]:
    catalogue = Catalogue(pattern.rule)
    if pattern.rule.grid.bounded:
        return (yield from watching_bounded(pattern, catalogue, patience))
    limits = max(pattern.extent[2:]), most_cells(pattern), patience
    with suppress(ArenaFullError):
        if arena := Arena.holding(pattern):
            return (yield from watching(arena, catalogue, *limits))
    return (yield from watching(UniverseDish(pattern), catalogue, *limits))
