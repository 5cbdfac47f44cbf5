"""From the name of a rule to the rule, whatever its family."""

import re
from pathlib import Path

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.life.families import lifelike, marked, ranged, tabled
from gridarium.life.families.lifelike import Rule
from gridarium.life.families.names import NAMED_RULES, spelled_out
from gridarium.life.families.rule_file import LONGEST_FILE, OLD_SUFFIXES, START, as_rule_file
from gridarium.life.families.tabled import Finder
from gridarium.life.grid import parse_grid

__all__ = [
    "LIFE",
    "NAMED_RULES",
    "Finder",
    "MissingRuleError",
    "Rule",
    "in_folders",
    "in_text",
    "parse_rule",
    "parsing_rule",
]

# The families whose names say everything. Any other name is that of a file, or a common name.
FAMILIES = (lifelike.parse, marked.parse, ranged.parse)
LONGEST_NAME = 8_000

NOT_RUN = {
    "jvn29|nobili32|hutton32": "it is of von Neumann’s 29-state family",
    "3d[0-9,.]*/.*|busyboxes[mw]?|3d": "it is a rule for three dimensions",
    ".*/.*investigator": "it is one of Golly’s Investigator rules",
    "m(s,d)?([0-9]+[,;]){15}[0-9]+|bbm|critters|tron": "it is a Margolus rule, of 2 by 2 blocks",
    "2pca4,.*|pca_[0-9]+": "it is a partitioned cellular automaton",
    ".*/.*[|].*/.*": "it is two rules that alternate",
    ".*/.*[0-9s]l[evio]?": "it is in LifeViewer’s notation for triangles",
    ".*[2-4]-?[omp].*/.*h|.*/.*[2-4]-?[omp].*h": "it is an isotropic hexagonal rule",
}


class MissingRuleError(InputError):
    """The rule may be in a file that has not been given."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"Gridarium does not run the rule {quoted(name)} without its file, {name}.rule. Open "
            "or drop that file too. For the command, put it beside the pattern or use --rules."
        )
        self.name = name


def parse_rule(text: str, find: Finder | None = None) -> Rule:
    """A rule in any usual spelling. `find` gives the text of a rule file, by the rule's name."""
    return finish(parsing_rule(text, find))


def parsing_rule(text: str, find: Finder | None = None) -> Work[Rule]:
    """`parse_rule`, with a rule file's table built a slice at a time."""
    name, _, grid = "".join(text.split()).partition(":")
    try:
        rule = yield from _named(name, find or (lambda _: None))
    except InputError as reason:
        cause = str(reason) if str(reason).endswith("?") else f"{reason}."
        raise InputError(
            f"Gridarium does not run the rule {quoted(text.strip())}: {cause}", "rule"
        ) from None
    if not rule:
        raise MissingRuleError(name)
    return rule.on(parse_grid(grid)) if grid else rule


def _named(name: str, find: Finder) -> Work[Rule | None]:
    if len(name) > LONGEST_NAME:
        raise InputError("it is too long")
    try:
        rule = _self_contained(name)
    except InputError:
        # A name that looks like a spelling, such as W31 or Maple-Leaf, may still be that of a file.
        if not (rule := (yield from tabled.parsing(name, find))):
            _refuse_by_family(name)
            raise
    if rule := rule or (yield from tabled.parsing(name, find)):
        return rule
    spelling = spelled_out(name)
    if rule := _self_contained(spelling) or (yield from tabled.parsing(spelling, find)):
        return rule
    _refuse_by_family(name)
    if not tabled.NAME.fullmatch(name):
        raise InputError("it is not written like B3/S23, B2-a/S12, B2/S34H or 345/2/4")
    return None


def _refuse_by_family(name: str) -> None:
    for names, reason in NOT_RUN.items():
        if re.fullmatch(names, name.lower()):
            raise InputError(reason)


def _self_contained(name: str) -> Rule | None:
    return next(filter(None, (parse(name) for parse in FAMILIES)), None)


def in_text(file: str) -> Finder:
    """Finds the rule that one file's text defines, and no other."""
    start = START.match(file)
    return lambda name: file if start and start[1] == name else None


def in_folders(*folders: str | Path) -> Finder:
    """Looks in each folder in turn for NAME.rule, or else NAME.table or .tree, in any case."""

    def find(name: str) -> str | None:
        wanted = [name + suffix for suffix in (".rule", *OLD_SUFFIXES)]
        try:
            paths = [path for folder in folders for path in Path(folder).glob("*.[rRtT]*")]
            found = [path for it in wanted for path in paths if path.name.lower() == it.lower()]
            if not found:
                return None
            path = min(found, key=lambda path: path.name not in wanted[:1])
            with path.open(encoding="utf-8", errors="replace") as file:
                return as_rule_file(path.name, file.read(LONGEST_FILE + 1))
        except OSError as error:
            raise InputError(f"its file cannot be read ({error.strerror})") from None

    return find


LIFE = parse_rule("B3/S23")
