"""The rule files that the visitor has opened, which are kept for the patterns that need them."""

from gridarium.core.errors import InputError
from gridarium.core.snapshot import pack, unpack
from gridarium.core.work import Work
from gridarium.life.families.names import simplified
from gridarium.life.families.tabled import TabledRule
from gridarium.life.rules import Finder, Rule, in_text, parsing_rule
from gridarium.toys.common.page import Page

LONGEST_STORED = 300_000  # Characters, packed. A longer file is kept until the tab is closed.
_PREFIX = "life/rule/"


class RuleFiles:
    """Each is a record, so that it is there after a reload and in other tabs."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._long: dict[str, str] = {}

    def names(self) -> list[str]:
        stored = (key for key, text in self._page.records.items() if text)
        own = {key.removeprefix(_PREFIX) for key in stored if key.startswith(_PREFIX)}
        return sorted(own | self._long.keys())

    def find(self, name: str) -> str | None:
        alike = [each for each in self.names() if simplified(each) == simplified(name)]
        if not alike:
            return None
        name = name if name in alike else alike[0]
        return self._long.get(name) or unpack(self._page.records[_PREFIX + name])

    def finder(self, in_force: Rule) -> Finder:
        """Finds these, and failing that, the rule in force, which may have come in a link."""
        return lambda name: self.find(name) or in_text(in_force.file)(name)

    def keeping(self, name: str, text: str) -> Work[Rule]:
        """Checks a file, and stores what is used of it."""
        rule = yield from parsing_rule(
            name, lambda wanted: text if wanted == name else self.find(wanted)
        )
        if not isinstance(rule, TabledRule):
            raise InputError(f"Gridarium runs {rule} by itself, and has no use for this file.")
        packed = pack(rule.text)
        self._long.pop(name, None)
        if len(packed) > LONGEST_STORED:
            self._long[name], packed = rule.text, ""
        self._page.store(_PREFIX + name, packed)
        return rule
