"""The mazes of Play. Each stage has a slightly longer answer than the last, and fits the screen."""

import math
from dataclasses import dataclass, replace
from datetime import date

from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import Settings, setting
from gridarium.core.work import Work
from gridarium.maze.ends import PICTURES
from gridarium.maze.growth import making
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import SHAPES

LAST_STAGE = 99
STEPS_TO_A_STAGE = 3
_MOST_TRIALS = 150
_DAILY_ROOM = 11, 15  # It fits a phone.
_DAILY_STAGES = 10, 11, 12, 13, 14, 15, 17  # From Monday to Sunday.
_KINDS = (
    MazeSettings("growing-tree"),
    MazeSettings("growing-tree", "hex"),
    MazeSettings("growing-tree", entrance="top-left", exit="bottom-right"),
    MazeSettings("growing-tree", "circle", entrance="bottom", exit="centre"),
    MazeSettings("backtracker", weave=1),
    MazeSettings("growing-tree", "triangle"),
)

Room = tuple[float, float]
"""The width and height that there is for a maze, in passages."""


@dataclass(frozen=True)
class Round(Settings):
    stage: int = setting(1, "How far into Play the maze is.", low=1, high=LAST_STAGE)
    daily: str = setting("", "The date of a daily maze, as 2030-01-31.", high=10)
    lantern: bool = setting(False, "Show only what is near.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.daily:
            _day(self.daily)

    @property
    def name(self) -> str:
        return f"Daily maze, {self.daily}" if self.daily else f"Stage {self.stage}"


def dealing(played: Round, seed: int, room: Room) -> Work[MazeSettings]:
    """The maze of a round. A daily one is the same for everyone, whatever the seed and room."""
    stage = played.stage
    if played.daily:
        day = _day(played.daily)
        stage, seed, room = _DAILY_STAGES[day.weekday()], 1000 * day.toordinal(), _DAILY_ROOM
    steps = 8 + STEPS_TO_A_STAGE * stage
    kinds = _kinds_for(stage, steps, room)
    steps = min(steps, int(0.8 * room[0] * room[1]))
    misses: dict[MazeSettings, int] = {}
    for trial in range(_MOST_TRIALS):
        settings = replace(kinds[trial % len(kinds)], seed=seed + trial)
        extra = len((yield from making(settings)).solution()) - 1 - steps
        if 0 <= extra < STEPS_TO_A_STAGE:
            return settings
        misses[settings] = abs(extra)
    return min(misses, key=misses.__getitem__)


def _kinds_for(stage: int, steps: int, room: Room) -> list[MazeSettings]:
    """Shapes take turns. Once the screen is full, the answer must wind more instead."""
    across = 2.6 + steps / 5  # Of a square maze whose answer is usually this long.
    stretch = math.sqrt(min(max(room[0] / room[1], 0.7), 1.5))
    width, height = min(across * stretch, room[0]), min(across / stretch, room[1])
    kind, cramped = _KINDS[(stage - 1) % len(_KINDS)], width * height < 0.8 * across * across
    if kind.shape == "circle":
        width = height = across
    if kind.shape == "triangle":
        width = min(width, room[0] - 1)
    rows, columns = SHAPES[kind.shape].size_for(width, height)
    grid = SHAPES[kind.shape](rows, columns)
    if grid.width > room[0] + 0.5 or grid.height > room[1] + 0.5:
        kind, rows, columns = _KINDS[0], round(min(height, room[1])), round(min(width, room[0]))
    pictures = list(PICTURES)[(stage - 1) % len(PICTURES)]
    kind = replace(kind, rows=rows, columns=columns, pictures=pictures)
    if not cramped:
        return [kind]
    rows, columns = round(min(across, room[1])), round(min(across, room[0]))
    winding = MazeSettings("wriggle", rows=rows, columns=columns, pictures=pictures)
    return [
        replace(kind, algorithm="backtracker"),
        *(replace(winding, bulge=n) for n in (10, 30, 70)),
    ]


def _day(text: str) -> date:
    try:
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise InputError(f"Daily must be a date such as 2030-01-31, not {quoted(text)}.", "daily")
