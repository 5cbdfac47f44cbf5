"""The ice, arrows, doors and keys of a stage. A key and its door share a colour and a shape."""

import math
from functools import lru_cache

from gridarium.draw.outline import circle, line, polygon, rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Group, Path, Point, Shape
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.maze.play.course import Course
from gridarium.pictures.stars import star

_PEN, _ICE = "#3a2f28", "#58b7e6"
_BADGES = (
    ("#f8cf4a", circle(0, 0, 0.2)),
    ("#ee7b68", rectangle(-0.18, -0.18, 0.36, 0.36)),
    ("#86c872", polygon((0, -0.24), (0.24, 0.18), (-0.24, 0.18))),
    ("#6db8e0", polygon((0, -0.25), (0.21, 0), (0, 0.25), (-0.21, 0))),
    ("#cba2ea", star(0, 0, 0.28)),
)
_SHAFT = "M-.1 0L.37 0L.37 .15M.22 0L.22 .13"


@lru_cache(maxsize=1)
def ice(course: Course) -> tuple[Shape, ...]:
    """The ice, which lies under the trail.

    Each cell has a glint, so colour is not its only sign.
    """
    grid, cells = course.maze.grid, course.obstacles.ice
    tiles = "".join(rectangle(x - 0.42, y - 0.42, 0.84, 0.84) for x, y in map(grid.centre, cells))
    glints = "".join(
        line((x - 0.24, y + 0.04), (x + 0.04, y - 0.24)) + line((x, y + 0.2), (x + 0.2, y))
        for x, y in map(grid.centre, cells)
    )
    return Path(tiles, Mix("card", _ICE, 0.38)), Path(glints, stroke="card", width=0.06)


@lru_cache(maxsize=1)
def fittings(course: Course, held: int) -> tuple[Shape, ...]:
    """The arrows, and the keys and doors that are left once the keys `held` have been taken."""
    maze = course.maze
    arrows = "".join(_arrow(maze, *passage) for passage in course.obstacles.one_ways)
    shapes: list[Shape] = [Path(arrows, stroke="cool", width=0.11)]
    for number, (key, before, behind) in enumerate(course.obstacles.locks):
        if not held >> number & 1:
            colour, badge = _BADGES[number]
            bow = Path(badge, colour, _PEN, 0.05)
            bar = line(*(_in_gap(maze, before, behind, 0, aside) for aside in (-0.38, 0.38)))
            shapes += [
                Path(bar, stroke=_PEN, width=0.3),
                Path(bar, stroke=colour, width=0.2),
                Group((bow, Path(circle(0, 0.01, 0.06), _PEN)), *_in_gap(maze, before, behind)),
                Group(_key(colour, bow), *maze.grid.centre(key)),
            ]
    return tuple(shapes)


def _key(colour: str, bow: Path) -> tuple[Shape, ...]:
    shaft = Path(_SHAFT, stroke=_PEN, width=0.17), Path(_SHAFT, stroke=colour, width=0.08)
    return *shaft, Group((bow,), -0.18, 0, 0.95)


def _arrow(maze: Maze, tail: Cell, head: Cell) -> str:
    return "".join(
        line(*(_in_gap(maze, tail, head, tip - abs(aside), aside) for aside in (-0.2, 0, 0.2)))
        for tip in (-0.03, 0.23)
    )


def _in_gap(maze: Maze, cell: Cell, onward: Cell, along: float = 0, aside: float = 0) -> Point:
    """A point measured from the middle of the side by which a passage leaves a cell."""
    centre = maze.grid.centre(cell)
    x, y = maze.grid.side_middle(cell, maze.side_towards(cell, onward))
    length = math.dist(centre, (x, y))
    right, down = (x - centre[0]) / length, (y - centre[1]) / length
    return x + along * right - aside * down, y + along * down + aside * right
