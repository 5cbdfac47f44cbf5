"""A maze in Play: the start's picture walks to the finish's, perhaps by the light of a lantern."""

import math
from collections.abc import Sequence

from gridarium.draw.outline import circle, rectangle
from gridarium.draw.scene import Box, Path, Point, Scene, Shape
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.pictures.maze import ends, marks
from gridarium.pictures.maze.still import described

LIGHT = 2.8  # How far the lantern shines, in passages.
_MARGIN = 0.3
NIGHT = "#12100e"
_GOLD = "#f0b429"
_FADES = 10


def played_scene(
    maze: Maze, board: Sequence[Shape], trail: Sequence[Cell], *, lantern: bool, stars_left: float
) -> Scene:
    """`board` is the floor and the walls. `stars_left` runs from 1 to 0 after a win."""
    box, at = marks.extent(maze.grid).grown(_MARGIN), trail[-1]
    shapes = [*board, marks.trail(maze, trail, marks.FOOTSTEPS)]
    if lantern and at != maze.exit:
        shapes += _darkness(box, maze.grid.centre(at))
    shapes += [] if at == maze.exit else [ends.figure_in(maze, maze.exit, 1)]
    shapes.append(ends.figure_in(maze, at, 0))
    if stars_left:
        shapes += _stars(maze.grid.centre(at), stars_left)
    return Scene(box, tuple(shapes), described(maze))


def _darkness(box: Box, lantern: Point) -> list[Path]:
    """Sheets with ever smaller holes, so that the light fades toward its edge."""
    radii = [LIGHT * (1 - 0.04 * fade) for fade in range(_FADES)]
    everywhere = rectangle(*box.grown(10 * (box.width + box.height)))
    glow = Path(circle(*lantern, LIGHT), _GOLD, opacity=0.16)
    return [glow] + [
        Path(everywhere + circle(*lantern, r), NIGHT, opacity=1 if r == LIGHT else 0.16, holes=True)
        for r in radii
    ]


def _stars(centre: Point, stars_left: float) -> list[Path]:
    flown, stars = 1 - stars_left * stars_left, []
    for number in range(18):
        angle, reach = number * math.tau / 18, flown * (1.4 + number % 3 * 0.7)
        x, y = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
        colour = ("accent", _GOLD, "cool")[number % 3]
        stars.append(Path(ends.star(x, y, 0.3 * math.sqrt(stars_left)), colour))
    return stars
