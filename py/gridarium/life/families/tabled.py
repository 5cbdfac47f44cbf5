"""Rules that a `.rule` file defines, by a table or a tree, with up to 256 states."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from gridarium.core.errors import InputError
from gridarium.core.work import Work, finish
from gridarium.life.cells.tiles import States
from gridarium.life.families import built_in
from gridarium.life.families.decision_tree import DecisionTree
from gridarium.life.families.lifelike import Rule, Tiling
from gridarium.life.families.rule_file import Section, sections
from gridarium.life.families.tables import NEIGHBOURS, reading_table
from gridarium.life.families.trees import reading_tree

Finder = Callable[[str], str | None]
"""Gives the text of the rule file of a name, if it has one."""

Rgb = tuple[int, int, int]

NAME = re.compile(r"\w[\w.+~()&'-]{0,199}")
MOST_TREES_KEPT = 4

_trees: dict[Section, DecisionTree] = {}  # A cache of built trees, with the latest used at the end.


@dataclass(frozen=True, repr=False)
class TabledRule(Rule):
    """A rule from a rule file. `text` is the file, without the sections that are not used."""

    title: str = ""
    text: str = ""

    @cached_property
    def _sections(self) -> dict[str, Section]:
        return dict.fromkeys(("NAMES", "COLORS"), Section(0, ())) | sections(self.text)

    def _spelling(self) -> str:
        return self.title

    @property
    def tiling(self) -> Tiling:
        return "hexagons" if self.tree.order[1:] == NEIGHBOURS["hexagonal"] else "squares"

    @cached_property
    def tree(self) -> DecisionTree:
        return finish(_building(self._sections.get("TABLE") or self._sections["TREE"]))

    @property
    def file(self) -> str:
        return "" if self.text == built_in.FILES.get(self.title) else self.text

    @cached_property
    def state_names(self) -> tuple[str, ...]:
        return _names(self._sections["NAMES"], self.states)

    @property
    def colours(self) -> dict[int, Rgb]:
        """The colours that the rule's file gives to its states."""
        return _colours(self._sections["COLORS"], self.states)

    def step(self, padded: States, generation: int = 0, corner: int = 0) -> States:
        return self.tree.step(padded)


def parsing(name: str, find: Finder) -> Work[TabledRule | None]:
    """Read a rule by name. Missing names and colours come from a file such as Worm-shared.rule."""
    if not NAME.fullmatch(name):
        return None
    shared = find(shared_name(name)) if "-" in name else None
    if not (found := _assembled(name, find(name) or "", shared or "")):
        return None
    steps, text = found
    return TabledRule(0, (yield from _building(steps)).states, title=name, text=text)


def shared_name(name: str) -> str:
    return f"{name.rpartition('-')[0]}-shared"


@lru_cache(maxsize=8)
def _assembled(name: str, text: str, shared: str) -> tuple[Section, str] | None:
    """The rule's table or tree, and the text of one file with all that is used."""
    parts = sections(text)
    # A file with neither may still give a built-in rule other colours.
    if not parts.keys() & {"TABLE", "TREE"}:
        parts = sections(built_in.FILES.get(name, "")) | parts
    if not (steps := parts.get("TABLE") or parts.get("TREE")):
        return None
    extra = {key: part for key, part in sections(shared).items() if key in ("NAMES", "COLORS")}
    parts |= {key: part for key, part in extra.items() if key not in parts}
    about = parts.pop("RULE").lines[1:] if "RULE" in parts else ()
    blocks = [(f"@RULE {name}", *about), *(part.lines for part in parts.values())]
    return steps, "\n\n".join(map("\n".join, blocks)) + "\n"


def _building(steps: Section) -> Work[DecisionTree]:
    """Build a table's tree. A large table takes seconds, so the last few trees are kept."""
    if not (tree := _trees.pop(steps, None)):
        is_table = steps.lines[0].upper().startswith("@TABLE")
        tree = yield from (reading_table if is_table else reading_tree)(steps)
        if tree.step(np.zeros((3, 3), np.uint8)).any():
            raise InputError("it brings empty space to life, which a table or a tree may not")
    _trees[steps] = tree
    if len(_trees) > MOST_TREES_KEPT:
        del _trees[next(iter(_trees))]
    return tree


def _names(section: Section, states: int) -> tuple[str, ...]:
    lines = (re.fullmatch(r"([0-9]{1,3})\s+(.+)", text) for _, text in section.statements())
    names = {int(line[1]): line[2][:60] for line in lines if line}
    return tuple(names.get(state, "") for state in range(states))


def _colours(section: Section, states: int) -> dict[int, Rgb]:
    """Read @COLORS. Four numbers are a state and its colour, and six a gradient over the states."""
    colours: dict[int, Rgb] = {}
    for _, text in section.statements():
        leading = re.split(r"[^0-9\s,]", text, maxsplit=1)[0]
        match [min(int(number), 255) for number in re.findall("[0-9]{1,9}", leading)][:6]:
            case [_, _, _, _, _, _] as ends:
                gradient = np.linspace(ends[:3], ends[3:], states - 1).round().astype(int)
                colours |= dict(enumerate(map(tuple, gradient.tolist()), 1))
            case [state, red, green, blue, *_] if state < states:
                colours[state] = red, green, blue
    return colours
