"""What a small pattern leads to, in a few words."""

from collections import Counter

from gridarium.core.work import Work
from gridarium.life.analysis.search import Searcher
from gridarium.life.cells.cells import Cells
from gridarium.life.census.names import common_name, name_of
from gridarium.life.census.taking import commonest_first
from gridarium.life.census.watching import EXPLODING, GROWING
from gridarium.life.formats import apgcode
from gridarium.life.rules import Rule
from gridarium.life.universe import Universe, advancing

MOST_KINDS = 3  # An outcome with more kinds of object than this is only counted.
LARGEST_GROUP = 6  # Objects that may have one name together, as a honey farm does.
# What the commonest explosions leave, in the words of `_listed`.
_ASHES = {
    "6 × Block + 5 × Blinker + 2 × Pond": "Pi-heptomino’s ash",
    "3 × Block + 2 × Glider + Ship": "B-heptomino’s ash",
}
_UNSETTLED = {GROWING: "Endless growth", EXPLODING: "An explosion"}


class Outcomes:
    """Finds what patterns lead to, and remembers the rule's objects between patterns."""

    def __init__(self, rule: Rule) -> None:
        self.rule, self._searcher = rule, Searcher(rule)

    def finding(self, cells: Cells) -> Work[tuple[dict[str, int], str]]:
        """How many of each object some cells settle into, by apgcode, and the same in words."""
        age, ash, unsettled = yield from self._searcher.settling(cells)
        if unsettled:
            return {}, _UNSETTLED.get(unsettled, "No end in sight")
        counts = Counter(commonest_first(each for _, _, it in ash for each in it.objects))
        is_group = len(counts) == 1 and 1 < counts.total() <= LARGEST_GROUP
        name = None
        if is_group and all(specimen.is_quiet for _, _, specimen in ash):
            name = yield from self._naming_group(cells, age, min(counts).partition("_")[0])
        words = name or self._listed(counts)
        return dict(counts.most_common()), _ASHES.get(words, words)

    def _naming_group(self, cells: Cells, age: int, prefix: str) -> Work[str | None]:
        universe, codes = Universe(cells, self.rule), []
        for generation in (age, age + 1):
            yield from advancing(universe, generation)
            if not (bounds := universe.bounds) or max(bounds[2:]) > apgcode.LARGEST_CODED:
                return None
            codes.append(apgcode.least_code(universe.render(*bounds), self.rule))
        prefix = f"xs{universe.population}" if prefix.startswith("xs") else prefix
        return common_name(f"{prefix}_{min(codes, key=apgcode.order)}", self.rule)

    def _listed(self, counts: Counter[str]) -> str:
        if len(counts) > MOST_KINDS:
            return f"A mess of {counts.total():,} objects"
        parts = [
            f"{count} × " * (count > 1) + name_of(code, self.rule)
            for code, count in counts.most_common()
        ]
        return " + ".join(parts) or "Nothing"
