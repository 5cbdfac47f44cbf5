"""The daily mazes of format 2, which stored only their dates."""

import math
from dataclasses import replace
from datetime import date

from gridarium.core.work import Work
from gridarium.maze.growth import making
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import SHAPES

_WIDTH, _HEIGHT = 11, 15
_STAGES = 10, 11, 12, 13, 14, 15, 17  # From Monday to Sunday.
_MOST_TRIALS = 150
_PICTURES = "mouse", "rocket", "bee", "rabbit", "ship"
_KINDS = (
    MazeSettings("growing-tree"),
    MazeSettings("growing-tree", "hex"),
    MazeSettings("growing-tree", entrance="top-left", exit="bottom-right"),
    MazeSettings("growing-tree", "circle", entrance="bottom", exit="centre"),
    MazeSettings("backtracker", weave=1),
    MazeSettings("growing-tree", "triangle"),
)


def daily_maze(day: date) -> Work[MazeSettings]:
    """The first maze whose answer has the length of that weekday, or else the nearest."""
    stage = _STAGES[day.weekday()]
    steps = 8 + 3 * stage
    kinds = _kinds_for(stage, steps)
    misses: dict[MazeSettings, int] = {}
    for trial in range(_MOST_TRIALS):
        settings = replace(kinds[trial % len(kinds)], seed=1000 * day.toordinal() + trial)
        extra = len((yield from making(settings)).solution()) - 1 - steps
        if 0 <= extra < 3:
            return settings
        misses[settings] = abs(extra)
    return min(misses, key=misses.__getitem__)


def _kinds_for(stage: int, steps: int) -> list[MazeSettings]:
    across = 2.6 + steps / 5
    stretch = math.sqrt(_WIDTH / _HEIGHT)
    width, height = min(across * stretch, _WIDTH), min(across / stretch, _HEIGHT)
    kind, cramped = _KINDS[(stage - 1) % len(_KINDS)], width * height < 0.8 * across * across
    if kind.shape == "circle":
        width = height = across
    if kind.shape == "triangle":
        width = min(width, _WIDTH - 1)
    rows, columns = SHAPES[kind.shape].size_for(width, height)
    grid = SHAPES[kind.shape](rows, columns)
    if grid.width > _WIDTH + 0.5 or grid.height > _HEIGHT + 0.5:
        kind, rows, columns = _KINDS[0], round(min(height, _HEIGHT)), round(min(width, _WIDTH))
    pictures = _PICTURES[(stage - 1) % len(_PICTURES)]
    kind = replace(kind, rows=rows, columns=columns, pictures=pictures)
    if not cramped:
        return [kind]
    rows, columns = round(min(across, _HEIGHT)), round(min(across, _WIDTH))
    winding = MazeSettings("wriggle", rows=rows, columns=columns, pictures=pictures)
    return [
        replace(kind, algorithm="backtracker"),
        *(replace(winding, bulge=n) for n in (10, 30, 70)),
    ]
