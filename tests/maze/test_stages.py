"""The stages of Play: their obstacles, their proof and par, and how hard they are."""

from itertools import pairwise
from statistics import mean

import pytest

from gridarium.core.chance import Chance
from gridarium.core.work import finish
from gridarium.maze import Maze, MazeSettings
from gridarium.maze.formats.kept import KeptMaze, Obstacles
from gridarium.maze.play.course import Course
from gridarium.maze.play.dealer import dealing
from gridarium.maze.play.model_player import effort
from gridarium.maze.play.rounds import LAST_STAGE, RECIPES, Round
from gridarium.maze.play.walk import Walk
from gridarium.maze.shapes import EAST, NORTH, SOUTH, WEST, SquareGrid

PHONE = 11, 18


def dealt(stage, seed=1, room=PHONE):
    settings, kept = finish(dealing(Round(stage), seed, room))
    kept = KeptMaze.read(kept.packed, settings)
    return Course(kept.maze(settings), kept.obstacles)


def fork(**obstacles):
    """0 1 2 3 4   A corridor from 0 to 4,
    5 6 7 8 9   with a dead end from 2 down to 7."""
    maze = Maze(SquareGrid(2, 5), MazeSettings(entrance="0,0", exit="0,4"))
    for passage in *pairwise(range(5)), (2, 7):
        maze.link(*passage)
    return Course(maze, Obstacles(**obstacles))


def walked(course, *sides):
    walk = Walk(course)
    return walk.at if walk.retrace(sides) else None


def test_a_door_opens_only_to_its_key():
    course = fork(locks=((7, 3, 4),))
    assert walked(course, EAST, EAST, EAST, EAST) is None
    assert walked(course, EAST, EAST, SOUTH, NORTH, EAST, EAST) == 4
    assert (course.is_fair, course.par) == (True, 6)
    assert not fork(locks=((7, 0, 1),)).is_fair


def test_an_arrow_is_passed_one_way_and_must_trap_nobody():
    assert walked(fork(one_ways=((0, 1),)), EAST, WEST) is None
    assert [fork(one_ways=(it,)).is_fair for it in [(0, 1), (1, 0), (2, 7)]] == [True, False, False]


def test_ice_carries_a_walker_past_a_turning_in_one_move():
    course = fork(ice=(1, 2))
    assert (walked(course, EAST), course.par) == (3, 2)
    assert not fork(ice=(1, 2), locks=((7, 3, 4),)).is_fair


def par_by_layers(course):
    """The rules again, written plainly."""
    maze, (locks, one_ways, ice, _) = course.maze, vars(course.obstacles).values()

    def moved(cell, keys, side):
        onward = maze.beyond(cell, side)
        shut = [{a, b} for key, a, b in locks if key not in keys]
        if onward < 0 or {cell, onward} in shut or (onward, cell) in one_ways:
            return cell, keys
        keys |= {key for key, _, _ in locks if key == onward}
        return moved(onward, keys, side) if onward in ice else (onward, keys)

    layer = seen = {(maze.entrance, frozenset())}
    moves = 0
    while layer and all(cell != maze.exit for cell, _ in layer):
        layer = {moved(*it, side) for it in layer for side in maze.open_sides(it[0])} - seen
        seen, moves = seen | layer, moves + 1
    return moves


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.first)
def test_a_stage_has_what_it_promises_and_can_be_walked_in_par(recipe):
    course = dealt(recipe.first)
    has, walk, way = course.obstacles, Walk(course), course.way(course.start)
    assert (len(has.locks), has.dark) == (recipe.locks, recipe.dark)
    wanted = recipe.bridges, recipe.ponds, recipe.roundabouts
    assert [*map(bool, (course.maze.tunnels, has.ice, has.one_ways))] == [*map(bool, wanted)]
    assert walk.retrace([step.side for step in way])
    assert (course.is_fair, walk.won, walk.place.keys) == (True, True, 2**recipe.locks - 1)
    assert walk.moves == course.par == par_by_layers(course)


def hardness(stages, seeds):
    """Measured with other luck than the dealer's."""
    return mean(
        effort(dealt(it, 1000 * it + seed), Chance("test"), 8) for it in stages for seed in seeds
    )


def test_the_stages_get_harder():
    assert all(a < b for a, b in pairwise(hardness([it], [0]) for it in (1, 8, 16, 33, 56, 95)))


@pytest.mark.sweep
def test_every_ten_stages_are_harder_than_the_last():
    runs = (range(max(first, 1), first + 10) for first in range(0, LAST_STAGE, 10))
    assert all(a < b for a, b in pairwise(hardness(run, [0]) for run in runs))


@pytest.mark.parametrize("stage", [1, 52, 92])
def test_the_smallest_screen_gets_a_fair_stage(stage):
    assert dealt(stage, room=(5, 5)).is_fair
