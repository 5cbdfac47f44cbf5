"""A race of solvers: the same maze several times over, each with one solver in it."""

from math import ceil

from gridarium.draw.camera import Screen
from gridarium.draw.scene import Box, Scene, Shape, Text
from gridarium.maze.play.playout import Playout
from gridarium.maze.solving.race import Race
from gridarium.maze.solving.solvers import Solving
from gridarium.pictures.maze.watched import Drawing

_PLACES = "1st", "2nd", "3rd", "4th", "5th"
_CAPTION = 20  # The height of a caption, in pixels.
_NARROW_LANE = 230


def standing(race: Race, runner: Solving) -> str:
    """A solver's place in the race, in words; empty while it is still searching."""
    if runner.path is None:
        return ""
    return _PLACES[place - 1] if (place := race.place(runner)) else "lost"


class RaceDrawing:
    """Draws a race.

    The scene's unit is a screen pixel, so that captions are legible at any size.
    """

    def __init__(self, playout: Playout, race: Race) -> None:
        self.race = race
        self._lanes = [Drawing(playout.lane(runner)) for runner in race.runners]

    @property
    def behind(self) -> bool:
        return any(lane.behind for lane in self._lanes)

    def scene(self, screen: Screen, seconds: float) -> Scene:
        frames = _frames(len(self._lanes), self._lanes[0].box, screen)
        shapes: list[Shape] = []
        for runner, lane, frame in zip(self.race.runners, self._lanes, frames, strict=True):
            maze = lane.scene(None, seconds / len(frames), None, heat=False)
            shapes += maze.fitted(frame), self._caption(runner, frame)
        title = "A race of " + ", ".join(runner.label for runner in self.race.runners)
        return Scene(Box(0, 0, screen.width, screen.height), tuple(shapes), title)

    def _caption(self, runner: Solving, frame: Box) -> Text:
        narrow, won = frame.width < _NARROW_LANE, self.race.place(runner) == 1
        steps = f"{runner.steps:,}" + " steps" * (not narrow)
        place = standing(self.race, runner)
        words = f"{runner.label}: " + (
            (place if narrow else f"{place}, {steps}") if place else steps
        )
        x, y = frame.x + frame.width / 2, frame.y - _CAPTION / 3
        return Text(words, x, y, 11 if narrow else 14, "accent" if won else "ink", bold=won)


def _frames(count: int, maze: Box, screen: Screen) -> list[Box]:
    """Places for the mazes, in as many columns as makes them largest."""

    def scale(columns: int) -> float:
        height = screen.height / ceil(count / columns) - _CAPTION
        return max(min(screen.width / columns / maze.width, height / maze.height), 1e-6)

    columns = max(range(1, count + 1), key=scale)
    width, height = screen.width / columns, maze.height * scale(columns)
    top = (screen.height - ceil(count / columns) * (height + _CAPTION)) / 2 + _CAPTION
    return [
        Box(lane % columns * width, top + lane // columns * (height + _CAPTION), width, height)
        for lane in range(count)
    ]
