"""A pattern's timeline: what it starts as, and each edit at its generation.

Life cannot be run backwards, so the cells of any generation are found by running the timeline.
Going back past an edit does not remove it: it is made again when its generation comes. A new edit
there does remove it, since it was made to cells that will now be different.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

from gridarium.core.snapshot import pack, pack_json
from gridarium.life.editing.edits import Edit
from gridarium.life.pattern import Pattern


@dataclass(frozen=True)
class Timeline:
    """A start and its edits. `source` is the packed text of `start`, unless settings name it."""

    start: Pattern = field(compare=False)
    source: str = ""
    edits: tuple[tuple[int, Edit], ...] = ()

    @cached_property
    def packed_edits(self) -> str:
        return pack_json(self.edits) if self.edits else ""

    @cached_property
    def packed_rule(self) -> str:
        """The file of the first rule, if it needs one and there is no source to hold it."""
        return pack(self.start.rule.file) if self.start.rule.file and not self.source else ""

    @cached_property
    def drawn_on(self) -> bool:
        return any(edit[0] != "rule" for _, edit in self.edits)

    def made_by(self, generation: int) -> int:
        """How many of the edits have been made by a generation."""
        return sum(at <= generation for at, _ in self.edits)

    def edited(self, generation: int, edit: Edit, *, replacing_last: bool = False) -> "Timeline":
        before = self.edits[: self.made_by(generation) - replacing_last]
        return replace(self, edits=(*before, (generation, edit)))

    def rule_file_at(self, generation: int) -> str:
        """The file of the rule that is then in force, if it has one."""
        changes = [edit for at, edit in self.edits if at <= generation and edit[0] == "rule"]
        return "".join(map(str, changes[-1][2:])) if changes else self.start.rule.file
