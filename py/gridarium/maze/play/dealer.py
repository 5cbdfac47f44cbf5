"""Deals the maze of a round: of several fair ones, that which is nearest its stage's difficulty.

The mazes grow until they fill a phone's screen, and no further on a larger one, so that a stage is
as hard everywhere. From there on, obstacles make them harder.
"""

import math
from dataclasses import replace
from itertools import count, pairwise
from typing import NamedTuple

from gridarium.core.chance import LARGEST_SEED, Chance
from gridarium.core.work import Work
from gridarium.maze.ends import PICTURES
from gridarium.maze.formats.kept import KeptMaze, Obstacles
from gridarium.maze.growth import making
from gridarium.maze.maze import Maze
from gridarium.maze.play.course import Course
from gridarium.maze.play.model_player import effort
from gridarium.maze.play.obstacles import add_bridges, with_locks, with_pond, with_roundabouts
from gridarium.maze.play.rounds import Recipe, Round, day_of, recipe_of, stage_of
from gridarium.maze.settings import MazeSettings
from gridarium.maze.shapes import SHAPES

Room = tuple[float, float]
"""The width and height that there is for a maze, in passages."""


class Aim(NamedTuple):
    """The size of a stage's maze, its par, and the moves that the model player should need."""

    cells: float
    par: float
    effort: float


AIMS = {
    1: Aim(20, 10, 11),
    10: Aim(85, 36, 55),
    20: Aim(165, 62, 115),
    30: Aim(198, 95, 175),
    60: Aim(198, 200, 365),
    99: Aim(198, 370, 610),
}
"""The aims of some stages. Those of the stages between are interpolated."""

_DAILY_ROOM = 11, 15  # A daily maze has this room everywhere, so that it fits a phone.
_CELLS_TRIED = 5000  # The most cells in all the candidates for one round.
_NEAR_ENOUGH = 0.05
_WALKS = 10
_SHAPES = "square", "hex", "square", "circle", "triangle"
_ENDS = (
    ("bottom-left", "top-right"),
    ("top-left", "bottom-right"),
    ("bottom", "top"),
    ("top-right", "bottom-left"),
)


def dealing(played: Round, seed: int, room: Room) -> Work[tuple[MazeSettings, KeptMaze]]:
    """Choose the maze of a round. A daily is the same for everyone, whatever the seed and room."""
    stage = turn = stage_of(played)
    if played.daily:
        turn = day_of(played.daily).toordinal()
        seed, room = 1000 * turn, _DAILY_ROOM
    aim, recipe = aim_of(stage), recipe_of(stage)
    kind = _kind(recipe, aim.cells, turn, room)
    best: tuple[float, Course] | None = None
    for trial in count():
        if best and (best[0] < _NEAR_ENOUGH or trial * kind.rough_cells > _CELLS_TRIED):
            break
        # A backtracker's answer is long, and a growing tree has more wrong turns.
        algorithm = "backtracker" if trial % 3 else "growing-tree"
        settings = replace(kind, algorithm=algorithm, seed=(seed + trial) % (LARGEST_SEED + 1))
        chance = Chance(f"stage/{settings.seed}")
        course = _laid_out((yield from making(settings)), recipe, chance)
        if not course.is_fair:
            continue
        miss = _lacking(course.obstacles, recipe) + abs(course.par / aim.par - 1) / 2
        # The model player is slow and can only add to the miss, so it walks only a likely winner.
        if not best or miss < best[0]:
            yield None
            miss += abs(effort(course, chance, _WALKS) / aim.effort - 1)
        if not best or miss < best[0]:
            best = miss, course
    assert best
    return best[1].maze.settings, KeptMaze.of(best[1].maze, obstacles=best[1].obstacles)


def aim_of(stage: int) -> Aim:
    low, high = next(pair for pair in pairwise(AIMS) if stage <= pair[1])
    share = (stage - low) / (high - low)
    return Aim(*(a + (b - a) * share for a, b in zip(AIMS[low], AIMS[high], strict=True)))


def _laid_out(maze: Maze, recipe: Recipe, chance: Chance) -> Course:
    obstacles = Obstacles(dark=recipe.dark)
    if recipe.bridges:
        add_bridges(maze, chance)
    for _ in range(recipe.ponds):
        obstacles = with_pond(maze, obstacles, chance)
    obstacles = with_locks(maze, obstacles, chance, recipe.locks)
    return Course(maze, with_roundabouts(maze, obstacles, chance, recipe.roundabouts))


def _lacking(obstacles: Obstacles, recipe: Recipe) -> int:
    """How many of the things that a stage promises found no place in a maze."""
    no_ice, no_arrows = not obstacles.ice, not obstacles.one_ways
    missing = recipe.locks - len(obstacles.locks)
    return missing + bool(recipe.ponds and no_ice) + bool(recipe.roundabouts and no_arrows)


def _kind(recipe: Recipe, cells: float, turn: int, room: Room) -> MazeSettings:
    """The settings for a round's maze, in which shapes, ends and pictures take turns.

    A shape that would not fit the room loses its turn.
    """
    shape = _SHAPES[(turn - 1) % len(_SHAPES)]
    if recipe.ponds or (recipe.first > 1 and shape != "hex"):
        shape = "square"
    stretch = min(max(room[0] / room[1], 0.7), 1.45)
    width = min(math.sqrt(cells * stretch), room[0])
    height = min(cells / width, room[1])
    width = min(cells / height, room[0])
    if shape == "circle":
        width = height = math.sqrt(cells)
    rows, columns = SHAPES[shape].size_for(width, height)
    grid = SHAPES[shape](rows, columns)
    if shape != "square" and (grid.width > room[0] + 0.5 or grid.height > room[1] + 0.5):
        return _kind(recipe, cells, turn + 1, room)
    entrance, exit_ = ("bottom", "centre") if shape == "circle" else _ENDS[(turn - 1) % len(_ENDS)]
    return MazeSettings(
        "growing-tree",
        shape,
        rows,
        columns,
        entrance=entrance,
        exit=exit_,
        pictures=list(PICTURES)[(turn - 1 + (turn - 1) // len(_SHAPES)) % len(PICTURES)],
    )
