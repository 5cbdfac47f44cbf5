"""How the mazes of a set differ: levels that rise, shapes that take turns, and children's names."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.maze import Mask, MazeSettings, choices
from gridarium.maze.levels.bands import LEVELS
from gridarium.pictures.maze.lettering import short_enough

MIXED = "mixed"
BOOK_LEVELS = "age-6", "teen"
BOOK_MAZES = 40
_TURNS = "square", "circle", "hex", "triangle"

Spell = Callable[[str], Work[Mask]]
"""Makes a mask of some text."""


@dataclass(frozen=True)
class Series:
    """How a set's mazes vary.

    Levels rise from the settings' own to `last_level`, and with `spell` each name shapes its maze.
    """

    last_level: str = ""
    mixed: bool = False
    names: tuple[str, ...] = ()
    spell: Spell | None = None

    def levels(self, settings: MazeSettings) -> list[str]:
        if not settings.level:
            return []
        order = list(LEVELS)
        first, last = order.index(settings.level), order.index(self.last_level or settings.level)
        if last < first:
            message = f"Levels must rise, and {self.last_level} is easier than {settings.level}."
            raise InputError(message, "level")
        return order[first : last + 1]

    def level_of(self, settings: MazeSettings, index: int, count: int) -> str | None:
        """The level of one maze in a set.

        Each level gets an equal share, and a set too short for that still ends on the last level.
        """
        levels = self.levels(settings)
        if 1 < count < len(levels):
            return levels[index * (len(levels) - 1) // (count - 1)]
        return levels[index * len(levels) // count] if levels else None

    def settings_of(self, settings: MazeSettings, index: int, count: int) -> Work[MazeSettings]:
        """The settings of one maze of `count`, all but its seed."""
        settings = replace(settings, level=self.level_of(settings, index, count))
        if self.mixed:
            shapes = _in_every_shape(settings)
            settings = shapes[index % len(shapes)]
        if self.spell:
            mask = yield from self.spell(short_enough(self.names[index]))
            settings = choices.changed(settings, {"mask": mask.code()})
        return settings


def _in_every_shape(settings: MazeSettings) -> list[MazeSettings]:
    """The settings in each shape of grid that their algorithm, and any weave, can work on."""
    found = []
    for shape in _TURNS:
        with suppress(InputError):
            found.append(replace(settings, shape=shape))
    return found
