"""Life's board: the pattern on screen, and how it came to be there.

Life cannot be run backwards, so an earlier generation is found by replay from a keyframe. The same
goes for a save, which is the last keyframe and a number of generations.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from gridarium.core.work import finish
from gridarium.life.formats import writing_compactly
from gridarium.life.pattern import Pattern
from gridarium.toys.common.snapshot import State
from gridarium.toys.life.edits import Edit

MOST_KEYFRAMES = 20
MOST_COMMENT_SHOWN = 20_000  # Characters.
SMALL_POPULATION = 3_000
LARGEST_SAVE = 3_000_000  # Characters, before they are packed.


@dataclass(frozen=True, eq=False)
class Keyframe:
    """A pattern as it was opened or last edited.

    It is what `edits`, each at its generation, made of the file whose text is `source`; or with no
    source, of the pattern that the toy's settings name.
    """

    pattern: Pattern
    source: str = ""
    edits: tuple[tuple[int, Edit], ...] = ()

    @cached_property
    def comments(self) -> str:
        return "\n".join(self.pattern.comments).strip()[:MOST_COMMENT_SHOWN]

    @cached_property
    def saved(self) -> State:
        if self.edits and self.pattern.cells.population <= SMALL_POPULATION:
            return {"text": finish(writing_compactly(self.pattern))}
        if len(self.source) + sum(len(str(edit)) for edit in self.edits) > LARGEST_SAVE:
            return {"too-large": True}
        parts = {"text": self.source, "edits": self.edits}
        return {key: part for key, part in parts.items() if part}


@dataclass(frozen=True)
class Story:
    keyframes: tuple[Keyframe, ...]
    now: Pattern

    @classmethod
    def starting(cls, pattern: Pattern, source: str = "") -> "Story":
        return cls((Keyframe(pattern, source),), pattern)

    @property
    def first_generation(self) -> int:
        return self.keyframes[0].pattern.generation

    def edited(self, edit: Edit, result: Pattern) -> "Story":
        last = self.keyframes[-1]
        new = Keyframe(result, last.source, (*last.edits, (result.generation, edit)))
        earlier = [each for each in self.keyframes if each.pattern.generation < result.generation]
        return Story((*earlier[:1], *earlier[1:][2 - MOST_KEYFRAMES :], new), result)

    def rewound(self, generation: int) -> "Story":
        """At the last keyframe that is no later than a generation."""
        kept = tuple(each for each in self.keyframes if each.pattern.generation <= generation)
        return Story(kept, replace(kept[-1].pattern, notices=()))
