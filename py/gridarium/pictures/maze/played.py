"""A maze in Play: the start's picture walks to the finish's, perhaps by the light of a lantern."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gridarium.draw.outline import circle, rectangle
from gridarium.draw.scene import Box, Path, Point, Scene, Shape
from gridarium.maze.grid import Cell
from gridarium.maze.play.walk import Walk
from gridarium.pictures.maze import ends, marks, obstacles
from gridarium.pictures.maze.still import described
from gridarium.pictures.stars import GOLD, rosette, star

LIGHT = 2.8  # How far the lantern shines, in passages.
_MARGIN = 0.3
NIGHT = "#12100e"
_FADES = 10
_FLYING = 0, 0, 6, 18  # How many stars fly at a win, by the number of stars earned.


class Show(NamedTuple):
    """What to draw besides the walk.

    `stars` are those that a win earned, and `stars_left` runs from 1 to 0 as they fly.
    """

    lantern: bool = False
    way: bool = False
    stars: int = 0
    stars_left: float = 0


def played_scene(walk: Walk, board: Sequence[Shape], show: Show) -> Scene:
    """The picture of a walk in Play, drawn over `board`, which is the floor and the walls."""
    maze, course = walk.maze, walk.course
    box, here = marks.extent(maze.grid).grown(_MARGIN), maze.grid.centre(walk.at)
    shapes = [*board, *obstacles.ice(course)]
    shapes.append(marks.trail(maze, walk.since_last_key(), marks.FOOTSTEPS))
    if show.way:
        shapes.append(marks.trail(maze, _way_on(walk)))
    shapes += obstacles.fittings(course, walk.place.keys)
    if (show.lantern or course.obstacles.dark) and not (walk.won or show.way):
        shapes += _darkness(box, here)
    shapes += [] if walk.won else [ends.figure_in(maze, maze.exit, 1)]
    shapes.append(ends.figure_in(maze, walk.at, 0))
    if show.stars_left:
        shapes += _stars(here, show.stars_left, _FLYING[show.stars])
    if show.stars:
        shapes.append(rosette(box, show.stars))
    return Scene(box, tuple(shapes), described(maze))


def _way_on(walk: Walk) -> list[Cell]:
    """The way to show a player: to the next key, or else to the exit.

    After a win it starts from the entrance.
    """
    start = walk.course.start if walk.won else walk.place
    cells = [start.cell]
    for step in walk.course.way(start):
        cells += step.cells
        if step.to.keys != start.keys and not walk.won:
            break
    return cells


def _darkness(box: Box, lantern: Point) -> list[Path]:
    """The night round a lantern: layers with ever smaller holes, so that the light fades."""
    radii = [LIGHT * (1 - 0.04 * fade) for fade in range(_FADES)]
    everywhere = rectangle(*box.grown(10 * (box.width + box.height)))
    glow = Path(circle(*lantern, LIGHT), GOLD, opacity=0.16)
    return [glow] + [
        Path(everywhere + circle(*lantern, r), NIGHT, opacity=1 if r == LIGHT else 0.16, holes=True)
        for r in radii
    ]


def _stars(centre: Point, stars_left: float, count: int) -> list[Path]:
    flown, stars = 1 - stars_left * stars_left, []
    for number in range(count):
        angle, reach = number * math.tau / count, flown * (1.4 + number % 3 * 0.7)
        x, y = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
        colour = ("accent", GOLD, "cool")[number % 3]
        stars.append(Path(star(x, y, 0.3 * math.sqrt(stars_left)), colour))
    return stars
