"""The rounds of Play: the stages, what each brings, and the dailies."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import Settings, setting

LAST_STAGE = 99
_DAILY_STAGES = 14, 17, 22, 30, 40, 45, 50  # From Monday to Sunday.


class Recipe(NamedTuple):
    """What the mazes hold from stage `first` on. `news` tells the player of anything new."""

    first: int
    news: str = ""
    bridges: bool = False
    locks: int = 0
    roundabouts: int = 0
    ponds: int = 0
    dark: bool = False


RECIPES = (
    Recipe(1),
    Recipe(20, "Passages cross over and under each other.", bridges=True),
    Recipe(30, "A door is locked: fetch its key first.", locks=1),
    Recipe(35, bridges=True, locks=1),
    Recipe(40, "Arrows can be passed only one way.", locks=1, roundabouts=3),
    Recipe(45, bridges=True, locks=2, roundabouts=2),
    Recipe(50, "On ice you slide until something stops you.", locks=2, ponds=1),
    Recipe(55, locks=3, roundabouts=2, ponds=1),
    Recipe(60, "Night has fallen, and you have only a lantern.", locks=2, dark=True),
    Recipe(65, bridges=True, locks=3, dark=True),
    Recipe(70, "It is day again, and there are four doors.", locks=4, roundabouts=1),
    Recipe(80, "There is ice in the dark.", locks=4, ponds=1, dark=True),
    Recipe(90, "Five doors, by lantern.", locks=5, roundabouts=1, dark=True),
)


@dataclass(frozen=True)
class Round(Settings):
    stage: int = setting(1, "How far into Play the maze is.", low=1, high=LAST_STAGE)
    daily: str = setting("", "The date of a daily maze, as 2030-01-31.", high=10)
    lantern: bool = setting(False, "Show only what is near.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.daily:
            day_of(self.daily)

    @property
    def name(self) -> str:
        return f"Daily maze, {self.daily}" if self.daily else f"Stage {self.stage}"


def stage_of(played: Round) -> int:
    """The stage whose difficulty a round has. A daily's stage rises as the week goes on."""
    return _DAILY_STAGES[day_of(played.daily).weekday()] if played.daily else played.stage


def recipe_of(stage: int) -> Recipe:
    return next(recipe for recipe in reversed(RECIPES) if recipe.first <= stage)


def day_of(text: str) -> date:
    try:
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise InputError(f"Daily must be a date such as 2030-01-31, not {quoted(text)}.", "daily")
