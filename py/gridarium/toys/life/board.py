"""A board of Life: a timeline, the generation on screen, the selection and the labels."""

from dataclasses import dataclass, replace

from gridarium.life.annotations import Annotations
from gridarium.life.editing.timeline import Timeline
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.settings import LifeSettings


@dataclass(frozen=True)
class LifeBoard:
    """A Life board. While the selection is `floating`, moving it again amends the last edit.

    So the cells that it passes over are left as they were. The `annotations` belong to no
    generation, and take the place of those that the pattern began with.
    """

    settings: LifeSettings
    timeline: Timeline
    generation: int
    selection: Rect | None = None
    floating: bool = False
    annotations: Annotations = ()

    @classmethod
    def at_start(cls, settings: LifeSettings, pattern: Pattern, source: str = "") -> "LifeBoard":
        return cls(
            settings, Timeline(pattern, source), pattern.generation, annotations=pattern.annotations
        )

    def at(self, generation: int) -> "LifeBoard":
        if generation == self.generation:
            return self
        return replace(self, generation=generation, floating=False)
