"""The rule files that the visitor has opened, which are kept for the patterns that need them."""

from gridarium.core.errors import InputError
from gridarium.core.snapshot import pack, packing, unpack
from gridarium.core.work import Work
from gridarium.life.families.names import simplified
from gridarium.life.families.tabled import TabledRule
from gridarium.life.rules import Finder, Rule, in_text, parsing_rule
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page

_PREFIX = "life/rule/"


class RuleFiles:
    """The visitor's rule files. Each is stored, so it is there after a reload and in other tabs."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def names(self) -> list[str]:
        return sorted(self._page.records.within(_PREFIX))

    def find(self, name: str) -> str | None:
        alike = [each for each in self.names() if simplified(each) == simplified(name)]
        if not alike:
            return None
        return unpack(self._page.records.get(_PREFIX + (name if name in alike else alike[0])))

    def finder(self, in_force: str) -> Finder:
        """A function that finds a rule's file among these, or else in the rule that is in force."""
        return lambda name: self.find(name) or in_text(in_force)(name)

    def remember(self, rule: Rule) -> None:
        """Keep the rule that a link or a pattern has brought, unless one of its name is kept."""
        if isinstance(rule, TabledRule) and rule.file and rule.title not in self.names():
            Draft(self._page, _PREFIX + rule.title).replace(pack(rule.file))

    def keeping(self, name: str, text: str) -> Work[Rule]:
        """Checks a file, and stores what is used of it."""
        rule = yield from parsing_rule(
            name, lambda wanted: text if wanted == name else self.find(wanted)
        )
        if not isinstance(rule, TabledRule):
            raise InputError(f"Gridarium runs {rule} by itself, and has no use for this file.")
        if self.find(name) != rule.text:
            Draft(self._page, _PREFIX + name).replace((yield from packing(rule.text)))
        return rule
