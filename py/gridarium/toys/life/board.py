"""A board of Life: a timeline, the generation on screen, and the selection."""

from dataclasses import dataclass, replace

from gridarium.life.editing.timeline import Timeline
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.settings import LifeSettings


@dataclass(frozen=True)
class LifeBoard:
    """While the selection is `floating`, moving it again amends the last edit.

    So the cells that it passes over are left as they were.
    """

    settings: LifeSettings
    timeline: Timeline
    generation: int
    selection: Rect | None = None
    floating: bool = False

    @classmethod
    def at_start(cls, settings: LifeSettings, pattern: Pattern, source: str = "") -> "LifeBoard":
        return cls(settings, Timeline(pattern, source), pattern.generation)

    def at(self, generation: int) -> "LifeBoard":
        if generation == self.generation:
            return self
        return replace(self, generation=generation, floating=False)
